"""A game's learning path, the tutor on a stage's match, and the players on a device."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from ..games.core.fields import Json
from ..play import players
from ..play.jobs import Lane
from ..play.matches import notes
from ..play.matches.match import Match
from ..play.paths import tutor
from ..play.paths.stages import stage_of
from .front_pages import game_at
from .rendering import macros, render


def path(key: str) -> str:
    return render("paths/path.html", game=game_at(key))


def players_page() -> str:
    return render("players/page.html", size_limit=players.MOST_BYTES)


async def judged(lane: Lane, match: Match, seat: int, cells: Mapping[str, str]) -> tutor.Verdict:
    """How the stage stands with these notes."""
    return await lane.run(tutor.judge, match.view(seat), notes.noted_facts(cells, 0))


def verdict(match: Match, found: tutor.Verdict) -> Json:
    """With the tutor's `html` for it."""
    parts: Any = macros("paths/tutor.html")
    html = parts.said(match.game, stage_of(match.state.setup), found, match.lesson)
    return asdict(found) | {"html": html.strip()}
