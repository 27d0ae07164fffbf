"""Jobs for worker processes that go on until a test lets them end."""

import asyncio
import os
import time
from pathlib import Path


def work_for(seconds):
    """Of CPU."""
    until = time.process_time() + seconds
    while time.process_time() < until:
        pass


class Gate:
    def __init__(self, path: Path):
        self._reached, self._open = path.with_suffix(".reached"), path.with_suffix(".open")

    def __call__(self, *_):
        self._reached.write_text(str(os.getpid()))
        while not self._open.exists():
            time.sleep(0.01)
        return os.getpid()

    @property
    def pid(self):
        """Of the process that is waiting here, if one has come."""
        return int(self._reached.read_text() or 0) if self._reached.exists() else 0

    async def reached(self):
        async with asyncio.timeout(90):
            while not self.pid:
                await asyncio.sleep(0.01)

    def open(self):
        self._open.touch()
