"""Slows the guessing of join codes, without shutting out a class that shares the guesser's address.

Delaying only wrong codes would slow nobody, since a guesser need not wait for replies. So once an address
has been wrong too often, every code that is new to it waits in a queue before it is looked up.
"""

import asyncio
import time
from collections.abc import AsyncIterator

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from ...caches import SharedCache
from ...play import keys
from ...play.refusals import Busy, NotFound
from ..devices import address_of, api_token, cookie_token
from ..site import site_of
from ..work.callers import ERRAND
from .allowances import Allowance

MISSES = 100
FORGIVEN_SECONDS = 300
DOUBT_SECONDS = 60
QUEUE_STEP_SECONDS = 0.1
QUEUE_SECONDS = 12  # pages give up after 15
KEPT = 20_000


class Guesses:
    """Used on the event loop only."""

    def __init__(self) -> None:
        self._misses = Allowance(MISSES, FORGIVEN_SECONDS)
        self.found: SharedCache[tuple[str, str], bool] = SharedCache(KEPT)  # by address and code
        self._doubted_until: SharedCache[str, float] = SharedCache(KEPT)
        self._queue_ends: dict[str, float] = {}

    def doubts(self, address: str) -> bool:
        return (self._doubted_until.get(address) or 0) > time.monotonic()

    def missed(self, address: str) -> None:
        if not self._misses.spend(address) or self.doubts(address):
            self._doubted_until.put(address, time.monotonic() + DOUBT_SECONDS)

    async def queue(self, address: str) -> None:
        now = time.monotonic()
        turn = self._queue_ends.get(address, now) + QUEUE_STEP_SECONDS
        if turn - now > QUEUE_SECONDS:
            raise Busy(
                "busy", "This network is trying too many codes at once. Wait a moment, then try again."
            )
        self._queue_ends[address] = turn
        try:
            await asyncio.sleep(turn - now)
        finally:
            if self._queue_ends.get(address) == turn:
                del self._queue_ends[address]


async def slow_guessing(connection: HTTPConnection) -> AsyncIterator[None]:
    """Runs round every route, and acts on those with a `{code}` in their path."""
    if "code" not in connection.path_params:
        yield
        return
    guesses: Guesses = connection.app.state.guesses
    address, code = address_of(connection), keys.tidy_code(connection.path_params["code"][:64])
    if guesses.found.get((address, code)):
        yield
        return
    if guesses.doubts(address) and not await _seated(connection, code):
        ERRAND.get().leave_place()
        await guesses.queue(address)
    try:
        yield
    except NotFound:
        guesses.missed(address)
        if not guesses.doubts(address):
            raise
        message = "That code isn’t right, and this network has tried many wrong ones. Check it carefully."
        raise Busy("too_many_guesses", message) from None
    guesses.found.put((address, code), True)


async def _seated(connection: HTTPConnection, code: str) -> bool:
    token = api_token(connection) or cookie_token(connection)
    return token is not None and await run_in_threadpool(site_of(connection).matches.has_seat, code, token)
