"""A lesson's pages: starting one, a team's, the desk and the projector."""

from collections.abc import Callable
from typing import Literal

from fastapi import APIRouter, Request, WebSocket
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse, Response

from ...play.lessons.lesson import Lesson
from ...play.lessons.projector import projection
from ...play.lessons.summary import summarise
from ...present.invitations import Addresses
from ...present.lessons import desk, export, screens
from ...present.rendering import render
from ...store import lessons
from ...store.lessons import linked, reading
from ...store.topics import lesson_topic, match_topic, notes_topic, roster_topic
from ..addresses import addresses_of, at_host
from ..devices import cookie_token, page
from ..live import sockets
from ..live.presence import attending
from ..site import TheSite, site_of

router = APIRouter(include_in_schema=False)

LISTED_LESSONS = 40
DESK_REST = 0.6  # seconds between the desk's updates, however busy the class is


def _team(request: HTTPConnection, code: str) -> screens.Shown:
    with reading(site_of(request).matches, code) as lesson:
        return screens.team(lesson, cookie_token(request))


def _desk(request: HTTPConnection, key: str) -> screens.Shown:
    with linked(site_of(request).matches, "key_hash", key) as lesson:
        return screens.teacher(lesson, key, _addresses(request, lesson))


def _projector(request: HTTPConnection, key: str) -> screens.Shown:
    with linked(site_of(request).matches, "projector_hash", key) as lesson:
        return screens.wall(lesson, key, _addresses(request, lesson))


def _addresses(request: HTTPConnection, lesson: Lesson) -> Addresses:
    return addresses_of(request, projection(lesson).address)


async def _push(
    socket: WebSocket, look: Callable[[], screens.Shown], topic: Callable[[str], str], rest: float = 0
) -> None:
    shown = await run_in_threadpool(look)
    topics = [topic(shown.context["code"])]
    if match := shown.game:
        topics += [match_topic(match.code), notes_topic(match, 0), notes_topic(match, 1)]
    await sockets.stream(socket, topics, lambda: look().snapshot, rest)


@router.get("/teach")
def teach_page(
    request: Request, site: TheSite, game: str = "codebreaker", preset: str = "classic", options: str = ""
) -> Response:
    stored = lessons.latest(site.matches, LISTED_LESSONS) if at_host(request) else []
    return page(request, screens.teach(game, preset, stored, options))


@router.get("/ended")
def ended_page(request: Request) -> Response:
    return page(request, render("lessons/ended.html"))


@router.get("/l/{code}")
def team_page(code: str, request: Request) -> Response:
    shown = _team(request, code)
    if playing := shown.snapshot["data"]["playing"]:
        return RedirectResponse(f"/m/{playing}", 303)
    return page(request, shown.html())


@router.get("/l/{code}/live")
def poll_team(code: str, request: Request, site: TheSite) -> Response:
    if token := cookie_token(request):
        lessons.see(site.matches, code, token)
    return JSONResponse(_team(request, code).snapshot)


@router.websocket("/l/{code}/live")
async def push_team(code: str, socket: WebSocket, site: TheSite) -> None:
    async with attending(site.matches, code, cookie_token(socket)):
        await _push(socket, lambda: _team(socket, code), roster_topic)


@router.get("/desk/{key}")
def desk_page(key: str, request: Request) -> Response:
    return page(request, _desk(request, key).html())


@router.get("/desk/{key}/live")
def poll_desk(key: str, request: Request) -> Response:
    return JSONResponse(_desk(request, key).snapshot)


@router.websocket("/desk/{key}/live")
async def push_desk(key: str, socket: WebSocket) -> None:
    await _push(socket, lambda: _desk(socket, key), lesson_topic, DESK_REST)


@router.get("/desk/{key}/questions")
def questions_page(key: str, request: Request, site: TheSite) -> Response:
    with linked(site.matches, "key_hash", key) as lesson:
        return page(
            request, render("lessons/questions.html", code=lesson.code, key=key, desk=desk.look(lesson))
        )


@router.get("/desk/{key}/summary")
def summary_page(key: str, request: Request, site: TheSite) -> Response:
    with linked(site.matches, "key_hash", key) as lesson:
        return page(
            request, render("lessons/summary.html", code=lesson.code, key=key, drawn=screens.summary(lesson))
        )


@router.get("/desk/{key}/summary/live")
def poll_summary(key: str, site: TheSite) -> Response:
    with linked(site.matches, "key_hash", key) as lesson:
        return JSONResponse({"regions": screens.summary(lesson)})


@router.get("/desk/{key}/{sheet}.csv")
def download_csv(
    key: str, sheet: Literal["teams", "questions", "explanations"], site: TheSite, excel: bool = False
) -> Response:
    with linked(site.matches, "key_hash", key) as lesson:
        code, summaries = lesson.code, summarise(lesson)
    headers = {"Content-Disposition": f'attachment; filename="lesson-{code}-{sheet}.csv"'}
    content = export.spreadsheet(export.SHEETS[sheet](summaries), excel=excel)
    return Response(content, media_type="text/csv" + "; charset=utf-16" * excel, headers=headers)


@router.get("/projector/{key}")
async def projector_page(key: str, request: Request, site: TheSite) -> Response:
    shown = await run_in_threadpool(_projector, request, key)
    replayed = shown.context.get("replayed")
    look_back = replayed and await site.reviewer.look_back(replayed)
    return page(request, await run_in_threadpool(shown.html, look_back=look_back))


@router.get("/projector/{key}/live")
def poll_projector(key: str, request: Request) -> Response:
    return JSONResponse(_projector(request, key).snapshot)


@router.websocket("/projector/{key}/live")
async def push_projector(key: str, socket: WebSocket) -> None:
    await _push(socket, lambda: _projector(socket, key), roster_topic)
