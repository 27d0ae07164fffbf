"""Windows' way of accepting connections, on Linux. The loop that accepts, and gives up, is Python's own."""

import asyncio
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace

import uvicorn

HANGS_UP = "127.0.0.2"  # a device that is always gone by the time that it is accepted


class WindowsLoop(asyncio.SelectorEventLoop):
    _start_serving = BaseProactorEventLoop._start_serving
    _stop_serving = BaseProactorEventLoop._stop_serving

    def __init__(self):
        super().__init__()
        self._accept_futures = {}
        self._proactor = SimpleNamespace(
            accept=lambda listener: self.create_task(self._accept(listener)),
            _stop_serving=self.remove_reader,
        )

    async def _accept(self, listener):
        connection, address = await self.sock_accept(listener)
        if address[0] == HANGS_UP:
            connection.close()
            raise OSError(22, "The specified network name is no longer available")
        return connection, address


def install():
    uvicorn.Config.get_loop_factory = lambda _: WindowsLoop
