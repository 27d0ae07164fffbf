"""Hints and aids during a match."""

from typing import Annotated, Any

from fastapi import Body, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from ...games.core.fields import Json
from ...play import hints, jobs
from ...play.matches import runner
from ...play.matches.match import Match
from ...present.match import aids
from ...store import notebooks
from ..devices import api_token
from ..site import Site, TheSite
from .common import api_router, seated

router = api_router("/api/matches")


class Noted(BaseModel):
    cells: dict[str, str] | None = Field(None, max_length=500, description="Left out, the stored notes")


class PlannedMove(BaseModel):
    move: dict[str, Any]


async def _seated(site: Site, code: str, request: Request, seat: int | None) -> tuple[Match, int]:
    return await run_in_threadpool(seated, site, code, api_token(request), seat)


@router.post("/{code}/hints")
async def give_hint(
    code: str,
    request: Request,
    site: TheSite,
    body: Annotated[Noted | None, Body()] = None,
    seat: int | None = None,
) -> Json:
    """A `prompt`, `clues` to reread, and a `deduction` that the notes (sent, or stored) lack, in `steps`."""
    match, seat = await _seated(site, code, request, seat)
    if (cells := body.cells if body else None) is None:
        cells = await run_in_threadpool(notebooks.of, site.matches, match, seat)
    return await aids.hint(site.workers.think, match, seat, cells)


@router.get("/{code}/knowledge")
async def tell_knowledge(code: str, request: Request, site: TheSite, seat: int | None = None) -> Json:
    """How many secrets are `remaining`, the `facts` that are certain, and any clues in `conflict`."""
    return await aids.knowledge(site.workers.think, *await _seated(site, code, request, seat))


@router.get("/{code}/proof")
async def prove_fact(
    code: str, request: Request, site: TheSite, slot: int, value: str, seat: int | None = None
) -> Json:
    """Whether a slot `holds` a value (null if still open), and the `clues` and `steps` that prove it."""
    return await aids.proof(site.workers.think, *await _seated(site, code, request, seat), slot, value)


@router.post("/{code}/warnings")
async def warn_of_move(
    code: str, body: PlannedMove, request: Request, site: TheSite, seat: int | None = None
) -> Json:
    """Try an asking move without making it. Gives a `warning` if its answer is known already, or null."""
    match, seat = await _seated(site, code, request, seat)
    view, move = aids.aided_view(match, seat), body.move
    if match.game.needs_reading(move):
        move = await site.workers.read.run(jobs.with_meaning, jobs.Typist.of(match.view(seat)), move)
    questions = await run_in_threadpool(runner.would_ask, match, seat, move)
    return {"warning": await site.workers.think.run(hints.warning, view, questions)}
