"""Keeps a team's device counted as here for as long as it has a socket open."""

import asyncio
import random
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from starlette.concurrency import run_in_threadpool

from ...play.lessons import teams
from ...play.refusals import NotFound
from ...store import lessons
from ...store.errors import StoreError
from ...store.matches import Matches

GRACE_SECONDS = 5  # long enough to go from one page to the next

_sockets: Counter[tuple[str, str]] = Counter()
_watchers: set[asyncio.Task[None]] = set()


def _miss(matches: Matches, code: str, token: str, seconds: float) -> None:
    with lessons.changing(matches, code) as lesson:
        teams.miss(lesson, token, seconds)


@asynccontextmanager
async def attending(matches: Matches, code: str, token: str | None) -> AsyncIterator[None]:
    if token is None:
        yield
        return
    key = code, token

    async def note(step: Callable[[Matches, str, str, float], None], seconds: float) -> None:
        with suppress(NotFound, StoreError):  # the socket itself reports both
            await run_in_threadpool(step, matches, code, token, seconds)

    async def watch() -> None:
        while True:
            await note(lessons.see, 0)
            with suppress(TimeoutError):
                # A class opens its pages together, and must not renew them all at once.
                await asyncio.wait_for(closed.wait(), teams.RENEW_SECONDS * random.uniform(0.5, 1.5))
                break
        await asyncio.sleep(GRACE_SECONDS)
        if key not in _sockets:
            await note(_miss, GRACE_SECONDS)

    closed = asyncio.Event()
    watcher = asyncio.create_task(watch())
    _watchers.add(watcher)
    watcher.add_done_callback(_watchers.discard)
    _sockets[key] += 1
    try:
        yield
    finally:
        closed.set()
        _sockets[key] -= 1
        if not _sockets[key]:
            del _sockets[key]
