"""The JSON API for a lesson's projector."""

from fastapi import Request
from pydantic import BaseModel, Field

from ...games.core.fields import Json
from ...games.core.state import Level
from ...play.lessons import projector
from ...play.lessons.lesson import Lesson
from ...store.lessons import changing
from ..devices import api_token
from ..guards.allowances import creates
from ..site import TheSite
from .common import Words, api_router
from .lesson_api import NewLesson
from .teacher import TheTeacher

router = api_router("/api/lessons")


class NewClassGame(NewLesson):
    way: projector.Way = "crack"
    level: Level = "easy"


class Showing(BaseModel):
    scene: projector.Scene | None = None
    revealed: bool | None = Field(None, description="Whether spotlights say what they would reveal")
    proved: bool | None = Field(None, description="Whether a “How do you know?” shows its proof")
    replay: str | None = Field(None, description="A finished match’s code")
    moment: int | None = Field(None, ge=0, le=10**6, description="The `seq` at which the replay opens")
    address: str | None = Field(None, max_length=45, description="Which of the host’s addresses to join at")


class Spotlight(BaseModel):
    text: str = Field("", max_length=1000, description="A question of the teacher’s own")
    match: str | None = Field(None, description="With `seq`, a question that a team has asked")
    seq: int = 0


@router.post("/{code}/class-games", status_code=201, dependencies=[creates("games")])
def start_class_game(code: str, body: NewClassGame, request: Request, site: TheSite) -> Json:
    """Teacher, or a projector with nothing else on show. The projector's key plays the `match` given."""
    with changing(site.matches, code) as lesson:
        projector.require_may_start(lesson, api_token(request))
        preset = body.preset.strip().lower()
        match = projector.start_class_game(lesson, body.game, preset, body.way, body.level, body.options)
        return {"match": match.code}


@router.post("/{code}/projector", status_code=204)
async def show_on_projector(body: Showing, teacher: TheTeacher) -> None:
    """Teacher only. Chooses what the projector shows."""
    changes = body.model_dump(exclude_none=True) | ({"moment": body.moment} if body.replay else {})
    await teacher.change(lambda lesson: projector.project(lesson, **changes))


@router.post("/{code}/projector/key")
async def renew_projector(teacher: TheTeacher) -> Json:
    """Teacher only. Gives a new `projector_key`. The old one stops working at once."""
    return {"projector_key": await teacher.change(Lesson.renew_projector, teacher.key)}


@router.post("/{code}/spotlights", status_code=204)
async def add_spotlight(body: Spotlight, teacher: TheTeacher, site: TheSite) -> None:
    """Teacher only. Shows a question on the projector, beside the one before it."""
    if match := body.match:
        asking = await teacher.read(lambda lesson: projector.picked(lesson, match, body.seq))
    else:
        asking = await projector.read_into(site.workers.read, await teacher.read(projector.stage), body.text)
    await teacher.change(projector.spotlight, await site.workers.think.run(projector.weigh, asking))


@router.post("/{code}/spotlights/remove", status_code=204)
async def remove_spotlight(body: Words, teacher: TheTeacher) -> None:
    """Teacher only."""
    await teacher.change(projector.drop_spotlight, body.text)
