"""Making a puzzle, and playing it."""

from dataclasses import asdict

from ...games.core.fields import Json
from ...play import daily, keys
from ...play.puzzles import Posed, ordered, posed
from ...play.refusals import NotFound
from ...present import puzzle_pages
from ...present.invitations import Addresses
from ..device import Device
from ..routing import Reply, redirect, route


async def keep(device: Device, puzzle: Json, puzzle_id: str | None = None) -> str:
    """Gives its id, which is a new one unless it has its own."""
    puzzle_id = puzzle_id or keys.new_link_id()
    await device.shelf.change(lambda: device.shelf.write(f"puzzle {puzzle_id}", {"puzzle": puzzle}))
    return puzzle_id


async def _posed(device: Device, puzzle_id: str) -> Posed:
    if record := device.shelf.read(f"puzzle {puzzle_id}"):
        return posed(record["puzzle"])
    if not (wanted := daily.named_by(puzzle_id)):
        raise NotFound("unknown_puzzle", "This browser doesn’t have that puzzle. Pick a new one.")
    puzzle = await device.lane.run(daily.invent, *wanted)
    await keep(device, puzzle, puzzle_id)
    return posed(puzzle)


async def _explained(device: Device, puzzle_id: str) -> Posed:
    return await (await _posed(device, puzzle_id)).in_short_steps(device.lane)


@route("POST", "/puzzles")
async def order_puzzle(device: Device, game: str, preset: str, grade: str, options: str) -> Json:
    return {"id": await keep(device, await ordered(device.lane, game, preset, grade, options))}


@route("GET", "/puzzles/new")
async def new_puzzle(
    device: Device, game: str, preset: str = "classic", grade: str = "easy", options: str = ""
) -> Reply:
    made = await order_puzzle(device, game, preset, grade, options)
    return redirect(f"/p/{made['id']}")


@route("GET", "/daily/{game}/{date}")
async def daily_page(device: Device, game: str, date: str) -> str:
    return await puzzle_page(device, daily.id_of(game, date))


@route("GET", "/p/{puzzle_id}")
async def puzzle_page(device: Device, puzzle_id: str) -> str:
    return puzzle_pages.puzzle(puzzle_id, await _posed(device, puzzle_id), Addresses(""))


@route("POST", "/p/{puzzle_id}/check")
async def check(device: Device, puzzle_id: str, answer: str) -> Json:
    return asdict((await _posed(device, puzzle_id)).check(answer))


@route("POST", "/p/{puzzle_id}/hint")
async def hint(device: Device, puzzle_id: str, marks: dict[str, str], start: int) -> Json:
    return puzzle_pages.hint(await _explained(device, puzzle_id), marks, start)


@route("GET", "/p/{puzzle_id}/solution")
async def solution(device: Device, puzzle_id: str) -> Json:
    return puzzle_pages.solution(await _explained(device, puzzle_id))
