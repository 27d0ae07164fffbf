"""Processes for heavy work. Threads would not do: pure Python in one holds up every move."""

import asyncio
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

P = ParamSpec("P")
T = TypeVar("T")


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_server, daemon=True).start()


def _leave_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)


class Lane:
    """One process, started on first use, with a bounded queue."""

    def __init__(self, niceness: int, queue_limit: int) -> None:
        self._niceness = niceness
        self._queue_limit = queue_limit
        self._queued = 0
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises `Busy` if the queue is full or the process has died; the next job gets a new one."""
        if self._queued >= self._queue_limit:
            raise Busy("busy", "The computer has a lot to think about. Try again in a moment.")
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, _start_worker, (self._niceness,))
        pool = self._pool
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, partial(job, *args, **kwargs))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise Busy("busy", "The computer lost its train of thought. Try again.") from None
        finally:
            self._queued -= 1

    def close(self) -> None:
        if self._pool:
            # A worker holds nothing that needs saving, and may be deep in a long job.
            for process in list(self._pool._processes.values()):
                process.terminate()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


class Workers:
    """Separate lanes, so that a class set of puzzles never delays a hint, nor a hint a read-back."""

    def __init__(self) -> None:
        self.read = Lane(niceness=2, queue_limit=100)  # read-backs
        self.think = Lane(niceness=5, queue_limit=200)  # computer turns, hints and reviews
        self.craft = Lane(niceness=8, queue_limit=40)  # puzzles and printed sheets

    async def warm_up(self) -> None:
        """Compile in a lane that no game waits on, and then load the result where it is needed."""
        await self.read.run(thinking.warm_up_readers)
        compiler = Lane(niceness=15, queue_limit=1)
        try:
            await compiler.run(thinking.warm_up_coaches)
        finally:
            compiler.close()
        await self.think.run(thinking.warm_up_coaches)

    def close(self) -> None:
        for lane in (self.read, self.think, self.craft):
            lane.close()
