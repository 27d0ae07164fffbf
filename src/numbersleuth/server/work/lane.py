"""A few worker processes behind one fair queue."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ParamSpec, TypeVar

from ...caches import SharedCache
from ...play.refusals import Busy
from .callers import ERRAND, Caller
from .worker_process import WorkerProcess

P = ParamSpec("P")
T = TypeVar("T")

HALF_LIFE_SECONDS = 10  # of the memory of what each caller has used
HEAVY_SECONDS = 0.4  # callers whose jobs have lately taken this long must leave a process for the others
LONG_SECONDS = 1.0  # a job that has run for this long is worth starting another process to get past
PATIENCE_SECONDS = 0.15  # a wait that is worth putting an idle core to work for
GRACE_SECONDS = 2.0  # for an abandoned job to end by itself, which saves starting a new process
STALE_SECONDS = 2.0  # for a job that a newer one has overtaken
LOYAL_SECONDS = 0.05  # a wait that is worth it for the process that has the caller's last job in its caches
BATCH = 8  # small jobs that are handed over together, since a busy server is slow to come back with the next
IDLE_SECONDS = 60
KEPT_CALLERS = 10_000


@dataclass(eq=False, slots=True)
class _Account:
    """The seconds of work that a device or an address has had, which are forgotten by halves."""

    used: float = 0.0
    longest: float = 0.0
    home: "_Worker | None" = None
    then: float = 0.0

    def charge(self, seconds: float) -> None:
        now = time.monotonic()
        kept = 0.5 ** ((now - self.then) / HALF_LIFE_SECONDS)
        self.used, self.longest, self.then = (
            self.used * kept + seconds,
            max(self.longest * kept, seconds),
            now,
        )

    @property
    def heavy(self) -> bool:
        return self.longest > HEAVY_SECONDS


@dataclass(eq=False, slots=True)
class _Job:
    work: partial[Any]
    device: _Account
    address: _Account
    outcome: asyncio.Future[Any]
    since: float = field(default_factory=time.monotonic)  # when it began to wait, and then to run
    overtaken: bool = False

    def rank(self) -> tuple[bool, float]:
        """As if it had come later by what its caller has used, so that it is passed but never starved."""
        return self.overtaken, self.since + self.device.used + self.address.used

    def fail(self, error: Exception) -> None:
        if not self.outcome.done():
            self.outcome.set_exception(error)


@dataclass(eq=False, slots=True)
class _Worker:
    process: WorkerProcess
    ready: bool = False
    job: _Job | None = None
    retiring: asyncio.TimerHandle | None = None


class Lane:
    """Whoever has had the least work done lately goes first, and heavy users never hold every process.

    Processes start as they are needed: one for each of `cores`, and one more to get past long jobs. Each
    first runs `prepare`. It is handed one job at a time, so a job that kills it or never ends fails alone.
    A process is ended after a long rest, or at its first rest if it holds over `most_megabytes`.
    `small_jobs` promises that no job or result is slow to pickle, and lets a backlog go in batches.
    """

    def __init__(
        self,
        niceness: int,
        queue_limit: int,
        job_seconds: float | None,
        *,
        cores: int = 1,
        small_jobs: bool = False,
        prepare: Callable[[], object] = int,
        most_megabytes: int | None = None,
    ) -> None:
        self._niceness = niceness
        self._queue_limit = queue_limit
        self._job_seconds = job_seconds
        self._cores = cores
        self._small_jobs = small_jobs
        self._prepare = prepare
        self._most_megabytes = most_megabytes
        self._kept = 0
        self._workers: list[_Worker] = []
        self._waiting: list[_Job] = []
        self._accounts: SharedCache[Caller | str, _Account] = SharedCache(KEPT_CALLERS)
        self._tasks: set[asyncio.Task[None]] = set()
        self._next_look: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises `Busy` if the queue is full, or if the job overruns or loses its process.

        The job is dropped or stopped if this is cancelled, or if the request that it is for is abandoned.
        """
        errand, outcome = ERRAND.get(), asyncio.get_running_loop().create_future()
        accounts = self._account(errand.caller), self._account(errand.caller.address)
        self._waiting.append(_Job(partial(job, *args, **kwargs), *accounts, outcome))
        self._make_room()
        self._hand_out()
        result: T = await errand.wait_for(outcome)
        return result

    def overtake(self, job: Callable[..., Any]) -> None:
        """The caller's waiting calls of `job` are out of date. They go last, and old ones are refused."""
        device = self._accounts.get(ERRAND.get().caller)
        for earlier in self._waiting:
            if earlier.device is device and earlier.work.func is job:
                earlier.overtaken = True
                if time.monotonic() - earlier.since > STALE_SECONDS:
                    earlier.fail(_too_busy())

    def keep_ready(self, processes: int) -> None:
        """Start this many now, and never end them for having nothing to do."""
        self._kept = processes
        self._hand_out()

    def close(self) -> None:
        self._kept = 0
        for job in self._waiting:
            job.outcome.cancel()
        for worker in self._workers:
            worker.process.end()

    def _account(self, who: Caller | str) -> _Account:
        if not (account := self._accounts.get(who)):
            self._accounts.put(who, account := _Account())
        account.charge(0)
        return account

    def _make_room(self) -> None:
        """A full queue refuses the latest job of whoever has the most in it."""
        self._waiting = [job for job in self._waiting if not job.outcome.done()]
        if len(self._waiting) > self._queue_limit:
            counts = Counter(who for job in self._waiting for who in (job.device, job.address))
            max(reversed(self._waiting), key=lambda j: (counts[j.address], counts[j.device])).fail(
                _too_busy()
            )

    def _hand_out(self) -> None:
        self._waiting = [job for job in self._waiting if not job.outcome.done()]
        self._workers = [worker for worker in self._workers if worker.process.alive]
        for worker in self._workers:
            if worker.ready and not worker.job and (job := self._next_job(worker)):
                batch = [job, *self._going_with(job, worker)]
                for each in batch:
                    self._waiting.remove(each)
                    each.device.home = worker
                worker.job, job.since = job, time.monotonic()
                self._begin(self._work(worker, batch))
        while len(self._workers) < self._kept or self._needs_another():
            self._workers.append(_Worker(WorkerProcess(self._niceness, self._small_jobs)))
            self._begin(self._start(self._workers[-1]))
        if self._waiting and not self._next_look:
            self._next_look = asyncio.get_running_loop().call_later(LOYAL_SECONDS, self._look_again)

    def _look_again(self) -> None:
        self._next_look = None
        self._hand_out()

    def _next_job(self, worker: _Worker | None = None) -> _Job | None:
        """Neither one device, nor the heavy ones between them, may hold every process."""
        running = [each.job.device for each in self._workers if each.job]
        most, loyal_after = max(1, len(self._workers) - 1), time.monotonic() - LOYAL_SECONDS
        for job in sorted(self._waiting, key=_Job.rank):
            device = job.device
            # The first process has the most loaded, so it is kept for those who want a quick answer.
            if device.heavy and worker is self._workers[0] and any(w.ready for w in self._workers[1:]):
                continue
            if device.home is not worker and device.home in self._workers and job.since > loyal_after:
                continue
            if sum(other is device or (other.heavy and device.heavy) for other in running) < most:
                return job
        return None

    def _going_with(self, first: _Job, worker: _Worker) -> list[_Job]:
        """One job each from other light callers who are at home on this process."""
        if not self._small_jobs or first.device.heavy:
            return []
        chosen = {first.device: first}
        for job in sorted(self._waiting, key=_Job.rank):
            if job.device.home is worker and not job.device.heavy:
                chosen.setdefault(job.device, job)
        return list(chosen.values())[1:BATCH]

    def _needs_another(self) -> bool:
        workers, now = self._workers, time.monotonic()
        if not workers or not self._waiting:
            return bool(self._waiting)
        if len(workers) > self._cores or not all(worker.job for worker in workers):
            return False
        if len(workers) < self._cores:
            return now - self._waiting[0].since > PATIENCE_SECONDS
        all_long = all(worker.job and now - worker.job.since > LONG_SECONDS for worker in workers)
        return all_long and self._next_job() is not None

    def _begin(self, steps: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(steps)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _start(self, worker: _Worker) -> None:
        try:
            await worker.process.run(self._prepare)
        except Exception as error:
            # Each failure costs a job, so that processes which can't start are not started for ever.
            worker.process.end()
            self._kept = 0
            for job in self._waiting[:1]:
                job.fail(error)
        worker.ready = True
        self._release(worker)

    async def _work(self, worker: _Worker, batch: list[_Job]) -> None:
        try:
            await worker.process.send(*(job.work for job in batch))
        except Exception as error:
            for job in batch:
                job.fail(error)
        else:
            for job in batch:
                await self._see_through(worker, job)
        self._release(worker)

    async def _see_through(self, worker: _Worker, job: _Job) -> None:
        loop = asyncio.get_running_loop()
        worker.job, job.since = job, time.monotonic()

        def stop() -> None:
            if worker.job is job:
                job.fail(Busy("too_long", "The computer thought about that for too long, and has stopped."))
                worker.process.end()

        def stop_if_abandoned(_: object) -> None:
            if worker.job is job:
                loop.call_later(GRACE_SECONDS, stop)

        job.outcome.add_done_callback(stop_if_abandoned)
        limit = loop.call_later(self._job_seconds, stop) if self._job_seconds else None
        try:
            result = await worker.process.receive()
            with suppress(asyncio.InvalidStateError):
                job.outcome.set_result(result)
        except Exception as error:
            job.fail(error)
        if limit:
            limit.cancel()
        # Not by the clock, or a busy machine would make everyone look heavy.
        seconds = worker.process.cpu_seconds if worker.process.alive else time.monotonic() - job.since
        for account in (job.device, job.address):
            account.charge(seconds)

    def _release(self, worker: _Worker) -> None:
        worker.job = None
        if self._most_megabytes and not self._waiting and worker.process.megabytes() > self._most_megabytes:
            worker.process.end()
        if worker.retiring:
            worker.retiring.cancel()
        worker.retiring = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._retire, worker)
        self._hand_out()

    def _retire(self, worker: _Worker) -> None:
        if not worker.job and worker not in self._workers[: self._kept]:
            worker.process.end()


def _too_busy() -> Busy:
    return Busy("busy", "The computer has a lot to think about. Try again in a moment.")
