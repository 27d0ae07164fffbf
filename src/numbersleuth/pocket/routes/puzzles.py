"""Making a puzzle, and playing it."""

from dataclasses import asdict

from ...games.core.fields import Json
from ...play import keys
from ...play.puzzles import Posed, ordered, posed
from ...play.refusals import NotFound
from ...present import puzzle_pages
from ...present.invitations import Addresses
from ..device import Device
from ..routing import Reply, redirect, route


def _posed(device: Device, puzzle_id: str) -> Posed:
    if record := device.shelf.read(f"puzzle {puzzle_id}"):
        return posed(record["puzzle"])
    raise NotFound("unknown_puzzle", "This browser doesn’t have that puzzle. Pick a new one.")


@route("POST", "/puzzles")
async def order_puzzle(device: Device, game: str, preset: str, grade: str, options: str) -> Json:
    puzzle, puzzle_id = await ordered(device.lane, game, preset, grade, options), keys.new_link_id()
    await device.shelf.change(lambda: device.shelf.write(f"puzzle {puzzle_id}", {"puzzle": puzzle}))
    return {"id": puzzle_id}


@route("GET", "/puzzles/new")
async def new_puzzle(
    device: Device, game: str, preset: str = "classic", grade: str = "easy", options: str = ""
) -> Reply:
    made = await order_puzzle(device, game, preset, grade, options)
    return redirect(f"/p/{made['id']}")


@route("GET", "/p/{puzzle_id}")
def puzzle_page(device: Device, puzzle_id: str) -> str:
    return puzzle_pages.puzzle(puzzle_id, _posed(device, puzzle_id), Addresses(""))


@route("POST", "/p/{puzzle_id}/check")
def check(device: Device, puzzle_id: str, answer: str) -> Json:
    return asdict(_posed(device, puzzle_id).check(answer))


@route("POST", "/p/{puzzle_id}/hint")
async def hint(device: Device, puzzle_id: str, marks: dict[str, str], start: int) -> Json:
    return puzzle_pages.hint(await _posed(device, puzzle_id).in_short_steps(device.lane), marks, start)


@route("GET", "/p/{puzzle_id}/solution")
async def solution(device: Device, puzzle_id: str) -> Json:
    return puzzle_pages.solution(await _posed(device, puzzle_id).in_short_steps(device.lane))
