"""On whose behalf work is being done, so that it can be shared out fairly and dropped once they leave."""

import asyncio
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TypeVar
from weakref import WeakValueDictionary

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from .allowances import address_of
from .devices import api_token, cookie_token

T = TypeVar("T")

REQUESTS_AT_ONCE = 3  # from one device. The rest wait, so that it can't take all of the server's threads.


@dataclass(frozen=True, slots=True)
class Caller:
    """Those with no token count as one device for each address."""

    address: str
    token: str | None = None

    @classmethod
    def of(cls, connection: HTTPConnection) -> "Caller":
        return cls(address_of(connection), api_token(connection) or cookie_token(connection))


@dataclass(slots=True)
class Errand:
    """One request, or one piece of the server's own work."""

    caller: Caller
    receive: Receive | None = None
    places: asyncio.Semaphore = field(default_factory=asyncio.Semaphore)
    _placed: bool = False

    async def take_place(self) -> None:
        if self.receive and not self._placed:
            await self.places.acquire()
            self._placed = True

    def leave_place(self) -> None:
        if self._placed:
            self._placed = False
            self.places.release()

    async def wait_for(self, outcome: asyncio.Future[T]) -> T:
        """The device's other requests go ahead meanwhile. Raises `ClientDisconnect` if this one is abandoned.

        The request's body must have been read, if it is wanted.
        """
        if self.receive is None:
            return await outcome
        self.leave_place()
        watching = asyncio.create_task(_fail_on_leaving(self.receive, outcome))
        try:
            result = await outcome
        finally:
            watching.cancel()
        await self.take_place()
        return result


async def _fail_on_leaving(receive: Receive, outcome: asyncio.Future[T]) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    if not outcome.done():
        outcome.set_exception(ClientDisconnect())


_OWN_WORK = Errand(Caller("server"))
ERRAND: ContextVar[Errand] = ContextVar("errand", default=_OWN_WORK)


class Callers:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._places: WeakValueDictionary[Caller, asyncio.Semaphore] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/static/"):
            return await self._app(scope, receive, send)
        caller, places = Caller.of(HTTPConnection(scope)), asyncio.Semaphore(REQUESTS_AT_ONCE)
        # Those with no token may be a whole class.
        errand = Errand(caller, receive, self._places.setdefault(caller, places) if caller.token else places)
        before = ERRAND.set(errand)
        try:
            await errand.take_place()
            return await self._app(scope, receive, send)
        finally:
            errand.leave_place()
            ERRAND.reset(before)
