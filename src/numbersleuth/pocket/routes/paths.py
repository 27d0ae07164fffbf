"""Playing a stage of a learning path, and reading a file of players."""

from ...games.core.fields import Json
from ...play import players
from ...play.paths import stages, tutor
from ...present import path_pages
from ..device import Device
from ..routing import route
from ..storage.matches import HOLDER


@route("POST", "/learn/{key}/{stage}")
async def start_stage(device: Device, key: str, stage: str, name: str) -> Json:
    match = await device.lane.run(stages.begin, key, stage, name, HOLDER)
    return {"code": (await device.shelf.change(lambda: device.matches.save(match))).code}


@route("POST", "/m/{code}/tutor")
async def judge_stage(device: Device, code: str, cells: dict[str, str]) -> Json:
    match, seat = device.matches.seated(code, None)
    return path_pages.verdict(match, await path_pages.judged(device.lane, match, seat, cells))


@route("POST", "/m/{code}/tutor/objections")
async def object_to_move(device: Device, code: str, move: Json) -> Json:
    return {"objection": await device.lane.run(tutor.objection, *device.matches.seated(code, None), move)}


@route("POST", "/players/read")
def read_players(_: Device, content: bytes) -> Json:
    return {"players": players.read(content)}
