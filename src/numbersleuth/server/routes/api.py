"""The JSON API for matches. Our own pages use it too."""

from typing import Any

from cachetools import TTLCache
from fastapi import Request, WebSocket
from pydantic import BaseModel, Field
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from ...games.core.fields import Json
from ...play import jobs, keys
from ...present.match.api_view import view_json
from ...present.match.pages import tapped
from ...store import notebooks
from ...store.matches import Unread
from ...store.topics import match_topic
from ..devices import api_token, from_page
from ..live import sockets
from ..site import Site, TheSite, site_of
from .common import Cells, Words, api_router, seated

router = api_router("/api/matches")

TYPIST_SECONDS = 4  # between checks that a typist has a seat. A read-back tells nothing about the match.
_typists: TTLCache[tuple[object, ...], jobs.Typist] = TTLCache(2000, TYPIST_SECONDS)


class NewMove(BaseModel):
    id: str = Field(min_length=1, max_length=200, description="Unique for the seat, so a retry is harmless")
    move: dict[str, Any]


def _reply(view: Json) -> Response:
    """A long history is encoded several times faster this way than by `JSONResponse`."""
    return Response(to_json(view), media_type="application/json")


def _view(site: Site, code: str, token: str | None, seat: int | None) -> Json:
    if token is None and seat is None:
        return view_json(site.matches.get(code), None)
    return view_json(*seated(site, code, token, seat))


# First, and with no dependency to solve, since it runs at every key of every typist.
@router.post("/{code}/readings")
async def read_question(code: str, body: Words, request: Request, seat: int | None = None) -> Response:
    """Read a typed question back without asking it: `readings`, best first, or else a `problem`."""
    site, token = site_of(request), api_token(request)
    # A page says which question its seat asked last. Without that, what is kept may be out of date.
    after = request.query_params.get("after")
    key = code, token, seat, after
    if after is None or not (typist := _typists.get(key)):
        match, seat = await run_in_threadpool(seated, site, code, token, seat)
        typist = _typists[key] = jobs.Typist.of(match.view(seat))
    if from_page(request):  # it shows only the latest
        site.workers.read.overtake(jobs.read)
    return _reply(await site.workers.read.run(jobs.read, typist, body.text))


@router.post("/{code}/taps", include_in_schema=False)
def read_taps(
    code: str, taps: dict[str, Any], request: Request, site: TheSite, seat: int | None = None
) -> Response:
    """The reading of a question that was built by tapping."""
    match, seat = seated(site, code, api_token(request), seat)
    return _reply(tapped(match.game, match.state.rules_for(seat), taps))


@router.get("/{code}")
def view_match(code: str, request: Request, site: TheSite, seat: int | None = None) -> Response:
    """The token's view, or a spectator's without one. `seat` chooses, on a shared device."""
    return _reply(_view(site, code, api_token(request), seat))


@router.post("/{code}/moves")
async def make_move(
    code: str, body: NewMove, request: Request, site: TheSite, seat: int | None = None
) -> Response:
    """Make a move. Gives the view that follows."""

    def move(read: Json | None = None) -> Response:
        view = view_json(*site.matches.move(code, api_token(request), seat, body.id, body.move, read))
        return _reply(view | {"passed_over": read["passed_over"]} if read else view)

    try:
        return await run_in_threadpool(move)
    except Unread as unread:
        typist = unread.typist
    return await run_in_threadpool(move, await site.workers.read.run(jobs.with_meaning, typist, body.move))


@router.get("/{code}/notes")
def read_notes(code: str, request: Request, site: TheSite, seat: int | None = None) -> Cells:
    """The seat's private notes."""
    return Cells.model_construct(
        cells=notebooks.of(site.matches, *seated(site, code, api_token(request), seat))
    )


@router.post("/{code}/notes", status_code=204)
def write_notes(code: str, body: Cells, request: Request, site: TheSite, seat: int | None = None) -> None:
    """Set some cells of the seat's notes, and leave the rest."""
    notebooks.write(site.matches, code, api_token(request), seat, body.cells)


@router.websocket("/{code}/live")
async def follow_match(code: str, socket: WebSocket, site: TheSite, seat: int | None = None) -> None:
    token = api_token(socket)
    await sockets.stream(socket, [match_topic(keys.tidy_code(code))], lambda: _view(site, code, token, seat))
