"""The JSON API for matches. Our own pages use it too."""

import time
from typing import Any

from fastapi import Request, WebSocket
from pydantic import BaseModel, Field
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from ...games.core.fields import Json
from ...play import jobs, keys, notebooks
from ...play.match import match_topic
from ...play.recent import Recent
from .. import live
from ..devices import api_token, from_page
from ..site import Site, TheSite, site_of
from .common import Cells, Words, api_router, seated

router = api_router("/api/matches")

TYPIST_SECONDS = 4  # between checks that a typist has a seat. A read-back tells nothing about the match.
_typists: Recent[tuple[str, str | None], tuple[float, str, Any]] = Recent(2000)


class NewMove(BaseModel):
    id: str = Field(min_length=1, max_length=200, description="Unique for the seat, so a retry is harmless")
    move: dict[str, Any]


def _reply(view: Json) -> Response:
    """A long history is encoded several times faster this way than by `JSONResponse`."""
    return Response(to_json(view), media_type="application/json")


def _view(site: Site, code: str, token: str | None, seat: int | None) -> Json:
    if token is None and seat is None:
        return site.matches.get(code).view_json(None)
    match, seat = seated(site, code, token, seat)
    return match.view_json(seat)


# First, and with no dependency to solve, since it runs at every key of every typist.
@router.post("/{code}/readings")
async def read_question(code: str, body: Words, request: Request) -> Response:
    """Read a typed question back without asking it: `readings`, best first, or else a `problem`."""
    site, token = site_of(request), api_token(request)
    until, game, rules = _typists.get((code, token)) or (0, "", None)
    if until < time.monotonic():
        match, _ = await run_in_threadpool(seated, site, code, token, None)
        game, rules = match.game.key, match.state.rules
        _typists.put((code, token), (time.monotonic() + TYPIST_SECONDS, game, rules))
    if from_page(request):  # it shows only the latest
        site.workers.read.overtake(jobs.read)
    return _reply(await site.workers.read.run(jobs.read, game, rules, body.text))


@router.post("/{code}/taps", include_in_schema=False)
def read_taps(code: str, taps: dict[str, Any], request: Request, site: TheSite) -> Response:
    """The reading of a question that was built by tapping."""
    match, _ = seated(site, code, api_token(request), None)
    return _reply(match.game.read_taps(match.state.rules, taps))


@router.get("/{code}")
def view_match(code: str, request: Request, site: TheSite, seat: int | None = None) -> Response:
    """The token's view, or a spectator's without one. `seat` chooses, on a shared device."""
    return _reply(_view(site, code, api_token(request), seat))


@router.post("/{code}/moves")
async def make_move(
    code: str, body: NewMove, request: Request, site: TheSite, seat: int | None = None
) -> Response:
    """Make a move. Gives the view that follows."""
    token = api_token(request)
    read = None
    if "meaning" not in body.move and "text" in body.move:
        match, _ = await run_in_threadpool(seated, site, code, token, seat)
        # A repeated id is settled by the log, whatever its words would be read as.
        repeat = await run_in_threadpool(site.matches.has_move, code, token, seat, body.id)
        if match.game.needs_reading(body.move) and not repeat:
            read = await site.workers.read.run(jobs.add_meaning, match.game.key, match.state.rules, body.move)

    def move() -> Response:
        site.matches.get(code)  # any replaying of its log is done outside the write lock
        match, mover = site.matches.move(code, token, seat, body.id, body.move, read)
        return _reply(match.view_json(mover))

    return await run_in_threadpool(move)


@router.get("/{code}/notes")
def read_notes(code: str, request: Request, site: TheSite, seat: int | None = None) -> Cells:
    """The seat's private notes."""
    match, seat = seated(site, code, api_token(request), seat)
    with site.matches.database.reading() as connection:
        return Cells.model_construct(cells=notebooks.read(connection, match, seat))


@router.post("/{code}/notes", status_code=204)
def write_notes(code: str, body: Cells, request: Request, site: TheSite, seat: int | None = None) -> None:
    """Set some cells of the seat's notes, and leave the rest."""
    notebooks.write(site.matches, code, api_token(request), seat, body.cells)


@router.websocket("/{code}/live")
async def follow_match(code: str, socket: WebSocket, site: TheSite, seat: int | None = None) -> None:
    token = api_token(socket)
    await live.stream(socket, [match_topic(keys.tidy_code(code))], lambda: _view(site, code, token, seat))
