"""The learning paths, and the players on a device."""

from collections.abc import Callable

from fastapi import APIRouter, Request
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from ...games.core.fields import Json
from ...play import keys, players
from ...play.lessons import tasks
from ...play.paths import stages, tutor
from ...present import path_pages
from ...store.lessons import changing
from ..devices import api_token, page
from ..guards.allowances import creates
from ..guards.limits import PLAYERS_PATH, spooled
from ..site import Site, TheSite
from .coach import PlannedMove
from .common import Cells, new_holder, seated

router = APIRouter(include_in_schema=False)


class Learner(BaseModel):
    name: str | None = None


@router.get("/learn/{key}")
def path_page(key: str, request: Request) -> Response:
    return page(request, path_pages.path(key))


@router.post("/learn/{key}/{stage}", dependencies=[creates("games")])
async def start_stage(key: str, stage: str, body: Learner, request: Request, site: TheSite) -> Json:
    token, told = new_holder(request)
    match = await site.workers.think.run(stages.begin, key, stage, body.name, keys.digest(token))
    return {"code": (await run_in_threadpool(site.matches.add, match)).code, **told}


@router.post("/m/{code}/tutor")
async def judge_stage(code: str, body: Cells, request: Request, site: TheSite) -> Json:
    match, seat = await run_in_threadpool(seated, site, code, api_token(request), None)
    found = await path_pages.judged(site.workers.think, match, seat, body.cells)
    if match.lesson and found.goal in ("done", "missed"):
        await run_in_threadpool(_tell_desk, site, match.lesson, tasks.note_verdict, match, found)
    return path_pages.verdict(match, found)


def _tell_desk(site: Site, code: str, note: Callable[..., None], *about: object) -> None:
    with changing(site.matches, code) as lesson:
        note(lesson, *about)


@router.post("/m/{code}/tutor/objections")
async def object_to_move(code: str, body: PlannedMove, request: Request, site: TheSite) -> Json:
    match, seat = await run_in_threadpool(seated, site, code, api_token(request), None)
    objection = await site.workers.think.run(tutor.objection, match, seat, body.move)
    if objection and match.lesson and stages.is_puzzle(match.state.setup):
        await run_in_threadpool(_tell_desk, site, match.lesson, tasks.note_wrong_answer, match)
    return {"objection": objection}


@router.get("/players")
def players_page(request: Request) -> Response:
    return page(request, path_pages.players_page())


@router.post(PLAYERS_PATH)
async def read_players(request: Request, site: TheSite) -> Json:
    """Checks a file and gives its players back. Nothing is stored."""
    async with spooled(request, players.MOST_BYTES) as path:
        return {"players": await site.workers.craft.run(players.read_file, path)}
