"""The study board."""

from typing import Any

from ...games.core.fields import Json
from ...play.study import jobs
from ...present import study_pages
from ...present.invitations import Addresses
from ..device import Device
from ..routing import Reply, redirect, route
from . import puzzles


@route("GET", "/study/{key}")
async def board_page(
    device: Device, key: str, at: str | None = None, preset: str = "classic", options: str = ""
) -> str:
    return study_pages.page(await device.lane.run(jobs.opened, key, at, preset, options), Addresses(""))


@route("GET", "/r/{code}/study")
async def study_moment(device: Device, code: str, move: int, after: str = "") -> Reply:
    return redirect(await device.reviewer.study(device.matches.reviewed(code), move, after == "true"))


@route("POST", "/study/{key}/changes")
async def change_board(device: Device, key: str, at: str, change: Json | None) -> Json:
    return study_pages.update(await device.lane.run(jobs.changed, key, at, change))


@route("POST", "/study/{key}/rules")
async def change_rules(device: Device, key: str, at: str, preset: str, options: Json, keeping: bool) -> Json:
    return {"path": await device.lane.run(jobs.with_rules, key, at, preset, options, keeping)}


@route("POST", "/study/{key}/odds")
async def weigh_question(
    device: Device, key: str, at: str, question: Json | None = None, clue: int | None = None
) -> Json:
    return study_pages.odds(*await device.lane.run(jobs.weighed, key, at, question, clue))


@route("POST", "/study/{key}/tips")
async def suggest_questions(device: Device, key: str, at: str) -> Json:
    return study_pages.tips(*await device.lane.run(jobs.tips, key, at))


@route("POST", "/study/{key}/proof")
async def prove_mark(device: Device, key: str, at: str, slot: int, value: str) -> Json:
    return await device.lane.run(jobs.proof, key, at, slot, value)


@route("POST", "/study/{key}/working")
async def show_working(device: Device, key: str, at: str) -> Json:
    return study_pages.working(await device.lane.run(jobs.working, key, at))


@route("POST", "/study/{key}/readings")
async def read_question(device: Device, key: str, at: str, text: str) -> Json:
    return await device.lane.run(jobs.read, key, at, text)


@route("POST", "/study/{key}/taps")
def read_taps(_: Device, key: str, at: str, **taps: Any) -> Json:
    return study_pages.tapped(key, at, taps)


@route("GET", "/study/{key}/puzzle")
async def make_puzzle(device: Device, key: str, at: str) -> Reply:
    puzzle_id = await puzzles.keep(device, await device.lane.run(jobs.puzzle, key, at))
    return redirect(f"/p/{puzzle_id}")


@route("GET", "/study/{key}/sheet")
async def sheet_page(device: Device, key: str, at: str) -> str:
    return study_pages.sheet(await device.lane.run(jobs.puzzle, key, at), at)
