"""What one running server is made of."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from ..play.matches import Matches
from .hub import Hub
from .reviewer import Reviewer
from .workers import Workers


@dataclass(frozen=True, slots=True)
class Settings:
    port: int = 8000
    lan: bool = False
    public_url: str | None = None
    keep_days: int | None = None


@dataclass(frozen=True, slots=True)
class Site:
    settings: Settings
    matches: Matches
    hub: Hub
    workers: Workers
    reviewer: Reviewer


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _site(connection: HTTPConnection) -> Site:
    # Async, because FastAPI would send a plain function to a thread.
    return site_of(connection)


TheSite = Annotated[Site, Depends(_site)]
