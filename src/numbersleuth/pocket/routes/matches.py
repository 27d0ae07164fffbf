"""Starting and playing a match, with its hints."""

from typing import Any

from ...games.core.fields import Json
from ...play import hints, jobs
from ...play.matches import runner
from ...play.matches.names import given_name
from ...present.match import aids, pages
from ...present.match.screen import MatchScreen
from ..device import Device
from ..routing import Reply, redirect, route
from ..storage import notebooks
from ..storage.matches import HOLDER


def _screen(device: Device, code: str, wanted: int | None) -> MatchScreen:
    match, _, _ = stored = device.matches.stored(code)
    device.attend_to(match)
    if not stored.held:  # it came from a file
        return MatchScreen.of(match, None)
    _, seat = device.matches.seated(code, wanted if wanted in stored.held else None)
    return MatchScreen.of(match, seat, notebooks.read(device.shelf, match, seat), held=stored.held)


@route("GET", "/m/{code}")
def match_page(device: Device, code: str, seat: int | None = None) -> str:
    return pages.match_page(_screen(device, code, seat), uncovered=seat is not None)


@route("GET", "/m/{code}/live")
def follow_match(device: Device, code: str, seat: int | None = None) -> Json:
    return _screen(device, code, seat).snapshot()


@route("GET", "/j/{code}")
def latest_rematch(device: Device, code: str) -> Reply:
    return redirect(f"/j/{rematch}" if (rematch := device.matches.get(code).rematch) else f"/m/{code}")


@route("POST", "/api/matches")
async def create_match(device: Device, **order: Any) -> Json:
    match = runner.as_ordered(HOLDER, **order)
    return {"code": (await device.shelf.change(lambda: device.matches.save(match))).code}


@route("POST", "/api/matches/{code}/players")
async def add_player(device: Device, code: str, name: str) -> None:
    def add() -> None:
        stored, player = device.matches.stored(code), runner.Player(given_name(name), [HOLDER])
        device.matches.save(runner.add_player(stored.match, stored.held, player)[0])

    await device.shelf.change(add)


@route("POST", "/api/matches/{code}/rematch")
async def start_rematch(device: Device, code: str) -> Json:
    return {"code": await device.shelf.change(lambda: device.matches.rematch(code))}


@route("POST", "/api/matches/{code}/moves")
async def make_move(device: Device, code: str, id: str, move: Json, seat: int | None = None) -> None:
    await device.shelf.change(lambda: device.matches.move(code, seat, id, move))


@route("POST", "/api/matches/{code}/notes")
async def write_notes(device: Device, code: str, cells: dict[str, str], seat: int | None = None) -> None:
    await device.shelf.change(
        lambda: notebooks.write(device.shelf, *device.matches.seated(code, seat), cells)
    )


@route("POST", "/api/matches/{code}/readings")
async def read_question(device: Device, code: str, text: str, seat: int | None = None) -> Json:
    match, seat = device.matches.seated(code, seat)
    return await device.lane.run(jobs.read, jobs.Typist.of(match.view(seat)), text)


@route("POST", "/api/matches/{code}/taps")
def read_taps(device: Device, code: str, seat: int | None = None, **taps: Any) -> Json:
    match, seat = device.matches.seated(code, seat)
    return pages.tapped(match.game, match.state.rules_for(seat), taps)


@route("POST", "/api/matches/{code}/hints")
async def give_hint(device: Device, code: str, cells: dict[str, str], seat: int | None = None) -> Json:
    return await aids.hint(device.lane, *device.matches.seated(code, seat), cells)


@route("GET", "/api/matches/{code}/knowledge")
async def tell_knowledge(device: Device, code: str, seat: int | None = None) -> Json:
    return await aids.knowledge(device.lane, *device.matches.seated(code, seat))


@route("GET", "/api/matches/{code}/proof")
async def prove_fact(device: Device, code: str, slot: int, value: str, seat: int | None = None) -> Json:
    return await aids.proof(device.lane, *device.matches.seated(code, seat), slot, value)


@route("POST", "/api/matches/{code}/warnings")
async def warn_of_move(device: Device, code: str, move: Json, seat: int | None = None) -> Json:
    match, seat = device.matches.seated(code, seat)
    view = aids.aided_view(match, seat)
    return {"warning": await device.lane.run(hints.warning, view, runner.would_ask(match, seat, move))}
