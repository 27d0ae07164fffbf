"""How often one network address may do something. A whole school may be behind one."""

import time
from collections.abc import Callable
from typing import Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from ...caches import SharedCache
from ...play.refusals import Busy
from ..devices import address_of

PER_HOUR = {"games": 10_000, "lessons": 1000, "puzzles": 5000}
KEPT_ADDRESSES = 10_000


class Allowance:
    """Each address may spend `most` at once, and gets that much back over `seconds`."""

    def __init__(self, most: int, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._most = most
        self._per_second = most / seconds
        self._clock = clock
        self._left: SharedCache[str, tuple[float, float]] = SharedCache(KEPT_ADDRESSES)  # how much, and when

    def spend(self, address: str) -> bool:
        """False if there was nothing left to spend."""
        now = self._clock()
        left, then = self._left.get(address) or (self._most, now)
        left = min(self._most, left + (now - then) * self._per_second)
        if left >= 1:
            self._left.put(address, (left - 1, now))
        return left >= 1


def creation_allowances() -> dict[str, Allowance]:
    return {things: Allowance(most, 3600) for things, most in PER_HOUR.items()}


def creates(things: str) -> Any:
    """For the `dependencies` of a route that stores one of the things in `PER_HOUR`."""
    message = f"This network has made {PER_HOUR[things]:,} {things} lately. Wait a minute, then try again."

    async def spend(connection: HTTPConnection) -> None:
        if not connection.app.state.creations[things].spend(address_of(connection)):
            raise Busy("too_many_created", message)

    return Depends(spend)
