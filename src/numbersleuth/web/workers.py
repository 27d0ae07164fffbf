"""Processes for heavy work. Threads would not do: pure Python in one holds up every move."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from ..play import thinking
from ..play.refusals import Busy

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # a lane is one core's worth of work
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_server, daemon=True).start()


def _leave_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)


class Lane:
    """One process, started on first use, with a bounded queue.

    It is handed one job at a time, so a job that kills it or never ends fails alone.
    `idle_seconds` without work end the process, to give its memory back.
    """

    def __init__(
        self, niceness: int, queue_limit: int, job_seconds: float | None, idle_seconds: float | None = None
    ) -> None:
        self._niceness = niceness
        self._queue_limit = queue_limit
        self._job_seconds = job_seconds
        self._idle_seconds = idle_seconds
        self._queued = 0
        self._turn = asyncio.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._idling: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises `Busy` if the queue is full, or if the job overruns or loses its process."""
        if self._queued >= self._queue_limit:
            raise Busy("busy", "The computer has a lot to think about. Try again in a moment.")
        if self._idling:
            self._idling.cancel()
        self._queued += 1
        try:
            async with self._turn:
                return await self._work(partial(job, *args, **kwargs))
        finally:
            self._queued -= 1
            if self._idle_seconds and not self._queued:
                self._idling = asyncio.get_running_loop().call_later(self._idle_seconds, self.close)

    def close(self) -> None:
        if pool := self._pool:
            self._pool = None
            # A worker holds nothing that needs saving, and may be deep in a long job.
            for process in list(pool._processes.values()):
                process.kill()
            pool.shutdown(cancel_futures=True)

    async def _work(self, job: Callable[[], T]) -> T:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, _start_worker, (self._niceness,))
        try:
            async with asyncio.timeout(self._job_seconds):
                return await asyncio.get_running_loop().run_in_executor(self._pool, job)
        except BrokenProcessPool:
            self.close()
            raise Busy("busy", "The computer lost its train of thought. Try again.") from None
        except TimeoutError:
            self.close()
            raise Busy("too_long", "The computer thought about that for too long, and has stopped.") from None


class Workers:
    """Separate lanes, so that a class set of puzzles never delays a hint, nor a hint a read-back."""

    def __init__(self) -> None:
        self.read = Lane(niceness=2, queue_limit=100, job_seconds=60)  # read-backs
        self.think = Lane(niceness=5, queue_limit=200, job_seconds=120)  # computer turns, hints and reviews
        self.craft = Lane(niceness=8, queue_limit=40, job_seconds=300, idle_seconds=300)  # puzzles and sheets

    async def warm_up(self) -> None:
        """Compile in a lane that no game waits on, and then load the result where it is needed."""
        compiler = Lane(niceness=15, queue_limit=1, job_seconds=None)
        try:
            await self.read.run(thinking.warm_up_readers)
            await compiler.run(thinking.warm_up_coaches)
            compiler.close()
            await self.think.run(thinking.warm_up_coaches)
        except Exception:
            log.exception("The computer players could not warm up, so their first turns will be slow.")
        finally:
            compiler.close()

    def close(self) -> None:
        for lane in (self.read, self.think, self.craft):
            lane.close()
