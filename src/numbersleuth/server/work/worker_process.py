"""One process that runs one job at a time, and can be ended at any moment."""

import asyncio
import ctypes
import gc
import mmap
import multiprocessing
import os
import pickle
import signal
import socket
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...play.refusals import Busy

BIG_JOB_SECONDS = 0.05
SMALL_BYTES = 64 * 1024
_LENGTH = 8  # the bytes that say how long a message is


class WorkerProcess:
    """Pickling is done in a thread, since a long history is slow, unless all the jobs are small."""

    def __init__(self, niceness: int, small_jobs: bool) -> None:
        self._small_jobs = small_jobs
        self._socket, far_end = socket.socketpair()
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        context = multiprocessing.get_context("spawn")
        self._process = context.Process(target=_serve, args=(far_end, niceness), daemon=True)
        with far_end:
            self._process.start()
        self.alive = True
        self.cpu_seconds = 0.0  # of its latest job

    async def run(self, job: Callable[[], Any]) -> Any:
        await self.send(job)
        return await self.receive()

    async def send(self, *jobs: Callable[[], Any]) -> None:
        """They are run in order, and each has a `receive` of its own."""
        requests = [_framed(j) if self._small_jobs else await asyncio.to_thread(_framed, j) for j in jobs]
        with suppress(OSError):  # `receive` finds that the process is lost
            if self.alive and not self._streams:
                self._streams = await asyncio.open_connection(sock=self._socket)
            if self.alive and self._streams and not self._streams[1].is_closing():
                self._streams[1].write(b"".join(requests))

    async def receive(self) -> Any:
        """The next job's result. Raises what the job raises, or `Busy` if the process is lost."""
        try:
            if not (self.alive and self._streams):
                raise EOFError
            reader = self._streams[0]
            reply = await reader.readexactly(int.from_bytes(await reader.readexactly(_LENGTH)))
        except (EOFError, OSError):
            self.end()
            raise Busy("busy", "The computer lost its train of thought. Try again.") from None
        small = len(reply) < SMALL_BYTES
        outcome = pickle.loads(reply) if small else await asyncio.to_thread(pickle.loads, reply)
        error, result, self.cpu_seconds = outcome
        if error:
            raise error
        return result

    def end(self) -> None:
        """A worker holds nothing that needs saving, and may be deep in a long job."""
        if self.alive:
            self.alive = False
            self._process.kill()
            threading.Thread(target=self._process.join).start()
        if self._streams:
            self._streams[1].close()

    def megabytes(self) -> float:
        """Resident memory, where the system has a /proc to tell it."""
        with suppress(OSError):
            return int(Path(f"/proc/{self._process.pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6
        return 0


def _framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(_LENGTH) + data


def _serve(server: socket.socket, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # a process is one core's worth of work
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_server, daemon=True).start()
    gc.set_threshold(10_000, 5, 50)  # scanning grammars and tables makes long pauses
    with suppress(ConnectionError), server.makefile("rb") as requests:
        while length := int.from_bytes(requests.read(_LENGTH)):
            began = time.process_time()
            server.sendall(_outcome(requests.read(length)))
            # glibc keeps what a big job has freed, unless it is asked to give it back.
            if sys.platform == "linux" and time.process_time() - began > BIG_JOB_SECONDS:
                with suppress(AttributeError):
                    ctypes.CDLL(None).malloc_trim(0)


def _outcome(job: bytes) -> bytes:
    began = time.process_time()
    try:
        return _framed((None, pickle.loads(job)(), time.process_time() - began))
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback can't be pickled
        return _framed((error, None, time.process_time() - began))


def _leave_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
