"""Picking a puzzle, and playing it at its link. Progress is kept by the browser."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.responses import RedirectResponse, Response

from ...games.core.fields import Json
from ...games.registry import GAMES
from ...play import daily
from ...play.puzzles import Posed, ordered
from ...play.refusals import NotFound
from ...present import puzzle_pages
from ...store import puzzles
from ..addresses import addresses_of
from ..devices import page
from ..guards.allowances import creates
from ..site import TheSite

router = APIRouter(include_in_schema=False)


class Order(BaseModel):
    game: str
    preset: str = "classic"
    grade: str = "easy"
    options: str = ""


class Answer(BaseModel):
    answer: str = Field(max_length=200)


class Progress(BaseModel):
    marks: dict[Annotated[str, Field(max_length=10)], str] = Field(
        {}, max_length=500
    )  # "slot:value": yes or no
    start: int = Field(0, ge=0)  # steps before this one have been given as hints


async def _posed(puzzle_id: str, request: Request, site: TheSite) -> Posed:
    database = site.matches.database
    try:
        return await run_in_threadpool(puzzles.load, database, puzzle_id)
    except NotFound:
        if not (wanted := daily.named_by(puzzle_id)):
            raise
    await creates("puzzles").dependency(request)
    record = await site.workers.think.run(daily.invent, *wanted)
    await run_in_threadpool(puzzles.keep, database, record, puzzle_id)
    return await run_in_threadpool(puzzles.load, database, puzzle_id)


ThePuzzle = Annotated[Posed, Depends(_posed)]


async def _explained(posed: ThePuzzle, site: TheSite) -> Posed:
    return await posed.in_short_steps(site.workers.think)


InShortSteps = Annotated[Posed, Depends(_explained)]


@router.get("/puzzles")
def picker_page(
    request: Request, game: str = next(iter(GAMES)), preset: str = "classic", options: str = ""
) -> Response:
    return page(request, puzzle_pages.picker(game, preset, options))


@router.post("/puzzles", dependencies=[creates("puzzles")])
async def order_puzzle(site: TheSite, order: Order) -> Json:
    record = await ordered(site.workers.think, **dict(order))
    return {"id": await run_in_threadpool(puzzles.keep, site.matches.database, record)}


@router.get("/puzzles/new", dependencies=[creates("puzzles")])
async def new_puzzle(site: TheSite, order: Annotated[Order, Depends()]) -> Response:
    made = await order_puzzle(site, order)
    return RedirectResponse(f"/p/{made['id']}", 303)


@router.get("/daily/{game}")
def today_page(game: str, request: Request) -> Response:
    return page(request, puzzle_pages.today(game))


@router.get("/daily/{game}/{date}")
async def daily_page(game: str, date: str, request: Request, site: TheSite) -> Response:
    puzzle_id = daily.id_of(game, date)
    return await run_in_threadpool(puzzle_page, puzzle_id, request, await _posed(puzzle_id, request, site))


@router.get("/p/{puzzle_id}")
def puzzle_page(puzzle_id: str, request: Request, posed: ThePuzzle) -> Response:
    return page(request, puzzle_pages.puzzle(puzzle_id, posed, addresses_of(request)))


@router.post("/p/{puzzle_id}/check")
def check(posed: ThePuzzle, given: Answer) -> Json:
    return asdict(posed.check(given.answer))


@router.post("/p/{puzzle_id}/hint")
def hint(posed: InShortSteps, progress: Progress) -> Json:
    return puzzle_pages.hint(posed, progress.marks, progress.start)


@router.get("/p/{puzzle_id}/solution")
def solution(posed: InShortSteps) -> Json:
    return puzzle_pages.solution(posed)
