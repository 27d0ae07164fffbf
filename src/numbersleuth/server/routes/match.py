"""The pages on which a match is joined and played."""

from fastapi import APIRouter, Request, WebSocket
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse, Response

from ...games.core.seating import open_seats
from ...play.matches.match import Match
from ...play.matches.permissions import choose_seat
from ...play.refusals import NotFound
from ...present.match import pages
from ...present.match.screen import MatchScreen
from ...store import notebooks
from ...store.topics import match_topic, notes_topic
from ..addresses import base_url
from ..devices import cookie_token, page
from ..live import sockets
from ..site import TheSite, site_of

router = APIRouter(include_in_schema=False)


def _look(request: HTTPConnection, code: str, wanted: int | None) -> tuple[Match, MatchScreen]:
    """A device without a seat watches."""
    matches = site_of(request).matches
    with matches.database.reading() as connection:
        match, held = matches.enter(connection, code, cookie_token(request))
        if not held:
            return match, MatchScreen.of(match, None)
        seat = choose_seat(match, held, wanted if wanted in held else None)
        notes = notebooks.read(connection, match, seat)
    return match, MatchScreen.of(
        match, seat, notes, base_url(request) if open_seats(match.state) else None, held
    )


@router.get("/m/{code}")
def match_page(code: str, request: Request, seat: int | None = None, watch: bool = False) -> Response:
    try:
        match, screen = _look(request, code, seat)
    except NotFound:
        message = "There is no game at this address. It may have been deleted, or the link may be cut short."
        raise NotFound("unknown_code", message) from None
    if match.lesson and screen.view.seat is None and not watch:
        # A device that has lost its seat is told why there.
        return RedirectResponse(f"/l/{match.lesson}", 303)
    return page(request, pages.match_page(screen, uncovered=seat is not None, watch=watch))


@router.get("/m/{code}/live")
def poll_match(code: str, request: Request, seat: int | None = None) -> Response:
    return JSONResponse(_look(request, code, seat)[1].snapshot())


@router.websocket("/m/{code}/live")
async def push_match(code: str, socket: WebSocket, seat: int | None = None) -> None:
    match, screen = await run_in_threadpool(_look, socket, code, seat)
    topics = [match_topic(match.code)]
    if screen.view.seat is not None:
        topics.append(notes_topic(match, screen.view.seat))
    await sockets.stream(socket, topics, lambda: _look(socket, code, seat)[1].snapshot())


@router.get("/j/{code}")
def join_page(code: str, request: Request, site: TheSite) -> Response:
    """Joining takes a tap, or a chat app that previews the link would take the seat."""
    match, held = site.matches.visit(code, cookie_token(request))
    known_as = None
    while match.rematch:  # an old invitation leads on to the latest game
        known_as = match.state.seats[held[0]].name if held else known_as
        match, held = site.matches.visit(match.rematch, cookie_token(request))
    if held:
        return RedirectResponse(f"/m/{match.code}", 303)
    return page(request, pages.join_page(match, known_as))
