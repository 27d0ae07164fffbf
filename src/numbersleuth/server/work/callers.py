"""On whose behalf work is being done, so that it can be shared out fairly and dropped once they leave."""

import asyncio
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar
from weakref import WeakValueDictionary

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from ..devices import address_of, api_token, cookie_token

T = TypeVar("T")

REQUESTS_AT_ONCE = 3  # from one device. The rest wait, so that it can't take all of the server's threads.
PLACE_SECONDS = 0.5  # after which a request is probably waiting for something, and stops counting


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
    place: asyncio.Semaphore | None = None

    def leave_place(self) -> None:
        """Let the caller's next request in."""
        if self.place:
            self.place.release()
            self.place = None

    async def wait_for(self, outcome: asyncio.Future[T]) -> T:
        """The device's other requests go ahead meanwhile. Raises `ClientDisconnect` if this one is abandoned.

        The request's body must have been read, if it is wanted.
        """
        if self.receive is None:
            return await outcome
        self.leave_place()
        watching = asyncio.create_task(_fail_on_leaving(self.receive, outcome))
        try:
            return await outcome
        finally:
            watching.cancel()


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
        errand = Errand(Caller.of(HTTPConnection(scope)), receive)
        # Posts with no token start and join games, and a whole class may be sending them.
        if errand.caller.token or scope["method"] == "GET":
            errand.place = self._places.setdefault(errand.caller, asyncio.Semaphore(REQUESTS_AT_ONCE))
            await errand.place.acquire()
        timer = asyncio.get_running_loop().call_later(PLACE_SECONDS, errand.leave_place)
        before = ERRAND.set(errand)
        try:
            return await self._app(scope, receive, send)
        finally:
            ERRAND.reset(before)
            timer.cancel()
            errand.leave_place()
