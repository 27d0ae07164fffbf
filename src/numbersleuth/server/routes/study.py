"""The study board. Its position is in the address, as `at`, so nothing but a puzzle is ever stored."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.responses import RedirectResponse, Response

from ...games.core.fields import Json
from ...play.study import jobs, links
from ...present import study_pages
from ...store import puzzles
from ..addresses import addresses_of
from ..devices import page
from ..guards.allowances import creates
from ..site import TheSite
from .common import Words

router = APIRouter(include_in_schema=False)


class About(BaseModel):
    at: Annotated[str, Field(max_length=links.LONGEST)]


class Change(About):
    change: dict[str, Any] | None = None


class NewRules(About):
    preset: str = Field(max_length=100)
    options: dict[str, Any] = {}
    keeping: bool = True


class Weighing(About):
    question: dict[str, Any] | None = None
    clue: int | None = None


class Mark(About):
    slot: int
    value: str


@router.get("/study/{key}")
async def board_page(
    key: str,
    request: Request,
    site: TheSite,
    at: str | None = None,
    preset: str = "classic",
    options: str = "",
) -> Response:
    found = await site.workers.think.run(jobs.opened, key, at, preset, options)
    return page(request, await run_in_threadpool(lambda: study_pages.page(found, addresses_of(request))))


@router.get("/r/{review_id}/study")
async def study_moment(review_id: str, site: TheSite, move: int, after: bool = False) -> Response:
    match = await run_in_threadpool(site.matches.reviewed, review_id)
    return RedirectResponse(await site.reviewer.study(match, move, after), 303)


@router.post("/study/{key}/changes")
async def change_board(key: str, body: Change, site: TheSite) -> Json:
    found = await site.workers.think.run(jobs.changed, key, body.at, body.change)
    return await run_in_threadpool(study_pages.update, found)


@router.post("/study/{key}/rules")
async def change_rules(key: str, body: NewRules, site: TheSite) -> Json:
    path = await site.workers.think.run(
        jobs.with_rules, key, body.at, body.preset, body.options, body.keeping
    )
    return {"path": path}


@router.post("/study/{key}/odds")
async def weigh_question(key: str, body: Weighing, site: TheSite) -> Json:
    weighed = await site.workers.think.run(jobs.weighed, key, body.at, body.question, body.clue)
    return await run_in_threadpool(study_pages.odds, *weighed)


@router.post("/study/{key}/tips")
async def suggest_questions(key: str, body: About, site: TheSite) -> Json:
    return await run_in_threadpool(study_pages.tips, *await site.workers.think.run(jobs.tips, key, body.at))


@router.post("/study/{key}/proof")
async def prove_mark(key: str, body: Mark, site: TheSite) -> Json:
    return await site.workers.think.run(jobs.proof, key, body.at, body.slot, body.value)


@router.post("/study/{key}/working")
async def show_working(key: str, body: About, site: TheSite) -> Json:
    return study_pages.working(await site.workers.think.run(jobs.working, key, body.at))


@router.post("/study/{key}/readings")
async def read_question(key: str, at: str, body: Words, site: TheSite) -> Json:
    site.workers.read.overtake(jobs.read)  # the page shows only the latest
    return await site.workers.read.run(jobs.read, key, at, body.text)


@router.post("/study/{key}/taps")
def read_taps(key: str, at: str, taps: dict[str, Any]) -> Json:
    return study_pages.tapped(key, at, taps)


@router.get("/study/{key}/puzzle", dependencies=[creates("puzzles")])
async def make_puzzle(key: str, at: str, site: TheSite) -> Response:
    record = await site.workers.think.run(jobs.puzzle, key, at)
    return RedirectResponse(f"/p/{await run_in_threadpool(puzzles.keep, site.matches.database, record)}", 303)


@router.get("/study/{key}/sheet")
async def sheet_page(key: str, at: str, request: Request, site: TheSite) -> Response:
    record = await site.workers.think.run(jobs.puzzle, key, at)
    return page(request, await run_in_threadpool(study_pages.sheet, record, at))
