"""What one running server is made of."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Annotated, TypeVar
from urllib.parse import urlsplit

from fastapi import Depends
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from ..present.review.reviewer import Reviewer
from ..store.matches import Matches
from .work.hub import Hub
from .work.workers import Workers

T = TypeVar("T")

LONG_MATCH = 400  # moves


@dataclass(frozen=True, slots=True)
class Settings:
    port: int = 8000
    lan: bool = False
    public_url: str | None = None
    keep_days: int | None = None

    @property
    def root(self) -> str:
        """The path that the site is hosted under, if any."""
        return urlsplit(self.public_url or "").path

    @property
    def public_origin(self) -> str | None:
        return self.public_url and self.public_url.removesuffix(self.root)


@dataclass(frozen=True, slots=True)
class Site:
    settings: Settings
    matches: Matches
    hub: Hub
    workers: Workers
    reviewer: Reviewer
    _long_matches: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def go_through(self, moves: int, job: Callable[[], T]) -> T:
        """Run a job over a whole match. Long matches take turns, as each busy thread slows play."""
        async with self._long_matches if moves > LONG_MATCH else nullcontext():
            return await run_in_threadpool(job)


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _site(connection: HTTPConnection) -> Site:
    # Async, because FastAPI would send a plain function to a thread.
    return site_of(connection)


TheSite = Annotated[Site, Depends(_site)]
