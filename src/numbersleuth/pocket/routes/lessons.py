"""A lesson on one screen: the whole-class game, the spotlight and replays. Its code is its key too."""

from dataclasses import asdict
from typing import Any

from ...games.core.fields import Json
from ...games.core.state import Level
from ...play.lessons import projector
from ...play.lessons.lesson import Lesson
from ...play.lessons.plan import Plan
from ...present.lessons import screens
from ..device import Device
from ..routing import route
from ..storage import lessons


def _lesson(device: Device, code: str) -> Lesson:
    return lessons.find(device.shelf, device.matches, code)


def _shown(device: Device, code: str) -> screens.Shown:
    shown = screens.wall_alone(_lesson(device, code))
    if shown.game:
        device.attend_to(shown.game)
    return shown


@route("POST", "/api/lessons")
async def create_lesson(device: Device, game: str, preset: str, options: Json | None = None) -> Json:
    plan = Plan(game, preset, options=options or {})
    code = await device.shelf.change(lambda: lessons.create(device.shelf, plan))
    return {"code": code, "key": code}


@route("GET", "/desk/{code}")
async def projector_page(device: Device, code: str) -> str:
    shown = _shown(device, code)
    replayed = shown.context.get("replayed")
    return shown.html(look_back=replayed and await device.reviewer.look_back(replayed))


@route("GET", "/desk/{code}/live")
def follow_projector(device: Device, code: str) -> Json:
    return _shown(device, code).snapshot


@route("POST", "/api/lessons/{code}/class-games")
async def start_class_game(
    device: Device,
    code: str,
    game: str,
    preset: str,
    way: projector.Way,
    level: Level,
    options: Json | None = None,
) -> None:
    def start() -> None:
        lesson = _lesson(device, code)
        projector.start_class_game(lesson, game, preset, way, level, options)
        # With no teams, spotlights are about this game.
        lesson.change(plan=asdict(Plan(game, preset, options=options or {})))

    await device.shelf.change(start)


@route("POST", "/api/lessons/{code}/projector")
async def show_on_projector(device: Device, code: str, **changes: Any) -> None:
    await device.shelf.change(lambda: projector.project(_lesson(device, code), **changes))


@route("POST", "/api/lessons/{code}/spotlights")
async def add_spotlight(device: Device, code: str, text: str) -> None:
    asking = await projector.read_into(device.lane, projector.stage(_lesson(device, code)), text)
    weighed = await device.lane.run(projector.weigh, asking)
    await device.shelf.change(lambda: projector.spotlight(_lesson(device, code), weighed))


@route("POST", "/api/lessons/{code}/spotlights/remove")
async def remove_spotlight(device: Device, code: str, text: str) -> None:
    await device.shelf.change(lambda: projector.drop_spotlight(_lesson(device, code), text))
