"""How often one network address may do something. A whole school may be behind one."""

import time
from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from ..play.recent import Recent
from ..play.refusals import Busy

PER_HOUR = {"games": 10_000, "lessons": 1000, "puzzles": 5000}
KEPT_ADDRESSES = 10_000


class Allowance:
    """Each address may spend `most` at once, and gets that much back over `seconds`."""

    def __init__(self, most: int, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._most = most
        self._per_second = most / seconds
        self._clock = clock
        self._left: Recent[str, tuple[float, float]] = Recent(KEPT_ADDRESSES)  # how much, and when

    def spend(self, address: str) -> bool:
        """False if there was nothing left to spend."""
        now = self._clock()
        left, then = self._left.get(address) or (self._most, now)
        left = min(self._most, left + (now - then) * self._per_second)
        if left >= 1:
            self._left.put(address, (left - 1, now))
        return left >= 1


def address_of(connection: HTTPConnection) -> str:
    return _network(connection.client.host if connection.client else "")


@lru_cache(maxsize=1024)
def _network(host: str) -> str:
    """One IPv6 machine can use any address of its /64."""
    try:
        address = ip_address(host)
    except ValueError:
        return host[:64]
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def creation_allowances() -> dict[str, Allowance]:
    return {things: Allowance(most, 3600) for things, most in PER_HOUR.items()}


def creates(things: str) -> Any:
    """For the `dependencies` of a route that stores one of the things in `PER_HOUR`."""
    message = f"This network has made {PER_HOUR[things]:,} {things} lately. Wait a minute, then try again."

    async def spend(connection: HTTPConnection) -> None:
        if not connection.app.state.creations[things].spend(address_of(connection)):
            raise Busy("too_many_created", message)

    return Depends(spend)
