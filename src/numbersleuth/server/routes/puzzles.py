"""Picking a puzzle, and playing it at its link. Progress is kept by the browser."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.responses import RedirectResponse, Response

from ...games.coaching.puzzle_sets import parse_grade
from ...games.coaching.puzzles import GRADES
from ...games.core.fields import Json
from ...games.registry import GAMES, find_game
from ...play import notebooks, puzzles
from ...present.rendering import macros, page
from ..addresses import base_url, qr_code
from ..allowances import creates
from ..site import TheSite

router = APIRouter(include_in_schema=False)


class Answer(BaseModel):
    answer: str = Field(max_length=200)


class Progress(BaseModel):
    marks: dict[Annotated[str, Field(max_length=10)], str] = Field(
        {}, max_length=500
    )  # "slot:value": yes or no
    start: int = Field(0, ge=0)  # steps before this one have been given as hints


def _posed(puzzle_id: str, site: TheSite) -> puzzles.Posed:
    return puzzles.load(site.matches.database, puzzle_id)


ThePuzzle = Annotated[puzzles.Posed, Depends(_posed)]


@router.get("/puzzles")
def picker_page(request: Request, game: str = next(iter(GAMES)), preset: str = "classic") -> Response:
    found = find_game(game)
    return page(request, "puzzles/picker.html", game=found, preset=found.setup(preset).preset, grades=GRADES)


@router.get("/puzzles/new", dependencies=[creates("puzzles")])
async def new_puzzle(site: TheSite, game: str, preset: str = "classic", grade: str = "easy") -> Response:
    setup, (wanted,) = find_game(game).setup(preset), parse_grade(grade)
    record = await site.workers.think.run(puzzles.invent, setup.game, setup.preset, wanted)
    puzzle_id = await run_in_threadpool(puzzles.keep, site.matches.database, record)
    return RedirectResponse(f"/p/{puzzle_id}", 303)


@router.get("/p/{puzzle_id}")
def puzzle_page(puzzle_id: str, request: Request, posed: ThePuzzle) -> Response:
    """The template is given the clues, and neither the solution nor its steps."""
    shared = base_url(request)
    link = f"{shared or str(request.base_url).rstrip('/')}/p/{puzzle_id}"
    return page(
        request,
        "puzzles/puzzle.html",
        puzzle_id=puzzle_id,
        game=posed.game,
        preset=posed.preset,
        rules=posed.rules,
        clues=posed.puzzle.clues,
        grade=posed.puzzle.grade,
        grades=GRADES,
        link=link,
        qr=qr_code(link) if shared else None,
    )


@router.post("/p/{puzzle_id}/check")
def check(posed: ThePuzzle, given: Answer) -> Json:
    return asdict(posed.check(given.answer))


@router.post("/p/{puzzle_id}/hint")
def hint(posed: ThePuzzle, progress: Progress) -> Json:
    noted = notebooks.noted_facts({f"mark:0:{cell}": mark for cell, mark in progress.marks.items()}, 0)
    return asdict(posed.hint(noted, progress.start))


@router.get("/p/{puzzle_id}/solution")
def solution(posed: ThePuzzle) -> Json:
    parts: Any = macros("puzzles/parts.html")
    return {"secret": parts.secret(posed), "steps": parts.steps(posed.puzzle.steps)}
