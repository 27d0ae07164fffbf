"""Hints and aids during a match. Each is made from the seat's own view, so none can leak a secret."""

from typing import Annotated, Any

from fastapi import Body, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from ...games.core.fields import Json
from ...games.core.game import AnyView
from ...play import hints
from ...play.matches import notes, permissions, runner
from ...play.matches.match import Match
from ...present.match.pages import drawn_hint
from ...store import notebooks
from ..devices import api_token
from ..site import Site, TheSite
from .common import api_router, seated

router = api_router("/api/matches")


class Noted(BaseModel):
    cells: dict[str, str] | None = Field(None, max_length=500, description="Left out, the stored notes")


class PlannedMove(BaseModel):
    move: dict[str, Any]


async def _helped(site: Site, code: str, request: Request, seat: int | None) -> tuple[Match, int, AnyView]:
    match, seat = await run_in_threadpool(seated, site, code, api_token(request), seat)
    view = match.view(seat)
    permissions.require_aids(view, match.controls)
    return match, seat, view


@router.post("/{code}/hints")
async def give_hint(
    code: str,
    request: Request,
    site: TheSite,
    body: Annotated[Noted | None, Body()] = None,
    seat: int | None = None,
) -> Json:
    """A `prompt`, `clues` to reread, and a `deduction` that the notes (sent, or stored) lack, in `steps`."""
    match, seat = await run_in_threadpool(seated, site, code, api_token(request), seat)
    view, cells = match.view(seat), body.cells if body else None
    permissions.require_hint(view, match.controls)
    if cells is None:
        cells = await run_in_threadpool(notebooks.of, site.matches, match, seat)
    noted = notes.noted_facts(cells, view.round)
    hint = await site.workers.think.run(hints.hint, view, noted, bool(cells.get(notes.AUTOMATIC_NOTES)))
    return drawn_hint(match, hint)


@router.get("/{code}/knowledge")
async def tell_knowledge(code: str, request: Request, site: TheSite, seat: int | None = None) -> Json:
    """How many secrets are `remaining`, the `facts` that are certain, and any clues in `conflict`."""
    *_, view = await _helped(site, code, request, seat)
    return await site.workers.think.run(hints.knowledge, view)


@router.get("/{code}/proof")
async def prove_fact(
    code: str, request: Request, site: TheSite, slot: int, value: str, seat: int | None = None
) -> Json:
    """Whether a slot `holds` a value (null if still open), and the `clues` and `steps` that prove it."""
    match, _, view = await _helped(site, code, request, seat)
    rows = view.about(view.target)
    return await site.workers.think.run(hints.proof, match.game.key, view.rules, rows, slot, value)


@router.post("/{code}/warnings")
async def warn_of_move(
    code: str, body: PlannedMove, request: Request, site: TheSite, seat: int | None = None
) -> Json:
    """Try an asking move without making it. Gives a `warning` if its answer is known already, or null."""
    match, seat, view = await _helped(site, code, request, seat)
    move = body.move
    if match.game.needs_reading(move):
        move = await site.workers.read.run(runner.with_meaning, match.game.key, match.state.rules, move)
    questions = await run_in_threadpool(runner.would_ask, match, seat, move)
    return {"warning": await site.workers.think.run(hints.warning, view, questions)}
