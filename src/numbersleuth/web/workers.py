"""Processes for heavy work. Threads would not do: pure Python in one holds up every move."""

import asyncio
import ctypes
import logging
import mmap
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

from ..play import thinking
from ..play.refusals import Busy

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

BIG_JOB_SECONDS = 0.05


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


def _run_job(job: Callable[[], T]) -> T:
    began = time.process_time()
    try:
        return job()
    finally:
        # glibc keeps what a big job has freed, unless it is asked to give it back.
        if sys.platform == "linux" and time.process_time() - began > BIG_JOB_SECONDS:
            with suppress(AttributeError):
                ctypes.CDLL(None).malloc_trim(0)


class Lane:
    """One process, started on first use, with a bounded queue.

    It is handed one job at a time, so a job that kills it or never ends fails alone.
    Once it has nothing to do, a process that holds over `most_megabytes` is ended, to free them.
    """

    def __init__(
        self, niceness: int, queue_limit: int, job_seconds: float | None, most_megabytes: int | None = None
    ) -> None:
        self._niceness = niceness
        self._queue_limit = queue_limit
        self._job_seconds = job_seconds
        self._most_megabytes = most_megabytes
        self._queued = 0
        self._turn = asyncio.Lock()
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises `Busy` if the queue is full, or if the job overruns or loses its process."""
        if self._queued >= self._queue_limit:
            raise Busy("busy", "The computer has a lot to think about. Try again in a moment.")
        self._queued += 1
        try:
            async with self._turn:
                return await self._work(partial(job, *args, **kwargs))
        finally:
            self._queued -= 1
            if not self._queued and self._most_megabytes and self._megabytes() > self._most_megabytes:
                self.close()

    def close(self) -> None:
        if pool := self._pool:
            self._pool = None
            # A worker holds nothing that needs saving, and may be deep in a long job.
            for process in list(pool._processes.values()):
                process.kill()
            pool.shutdown(cancel_futures=True)

    def _megabytes(self) -> float:
        """Resident memory, where the system has a /proc to tell it."""
        for pid in list(self._pool._processes) if self._pool else ():
            with suppress(OSError):
                return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6
        return 0

    async def _work(self, job: Callable[[], T]) -> T:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, _start_worker, (self._niceness,))
        try:
            async with asyncio.timeout(self._job_seconds):
                return await asyncio.get_running_loop().run_in_executor(self._pool, _run_job, job)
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
        # Puzzles and sheets. Typst's caches grow with every document, and can't be cleared.
        self.craft = Lane(niceness=8, queue_limit=40, job_seconds=300, most_megabytes=210)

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
