"""A finished match's review, and the file that it can be saved to."""

from ...games.core.fields import Json
from ...play.reviews import retry, saved
from ...present.invitations import Addresses
from ..device import Device
from ..routing import Reply, route
from ..storage import notebooks
from ..storage.matches import HOLDER


@route("GET", "/r/{code}")
async def review_page(
    device: Device, code: str, round: int = 1, move: int | None = None, show: str = ""
) -> str:
    match, held = device.matches.reviewed(code), device.matches.stored(code).held
    look_back = await device.reviewer.opened_at(match, round, move)
    own_match = code if held and not match.lesson else None
    return look_back.read_by(held).page(Addresses(""), move, own_match, projector=bool(show))


@route("GET", "/r/{code}/proof")
async def prove_mark(device: Device, code: str, move: int, after: str, slot: int, value: str) -> Json:
    return await device.reviewer.proof(device.matches.reviewed(code), move, after == "true", slot, value)


@route("GET", "/api/reviews/{code}/ratings/{seq}")
async def rate_move(device: Device, code: str, seq: int) -> Json:
    return await device.reviewer.verdict(device.matches.reviewed(code), seq)


@route("GET", "/api/reviews/{code}/file")
def save_match(device: Device, code: str) -> Reply:
    match, log, _ = device.matches.stored(code)
    return Reply(saved.save(match, log), file_name=saved.file_name(match))


@route("POST", "/api/reviews/load")
async def load_match(device: Device, content: bytes) -> Json:
    match = await device.lane.run(saved.read, content)
    return {"review": (await device.shelf.change(lambda: device.matches.save(match))).review_id}


@route("POST", "/api/reviews/{code}/tries")
async def try_from_here(device: Device, code: str, before: int) -> Json:
    old = device.matches.reviewed(code)
    again = await device.reviewer.retry(old, before, device.matches.stored(code).held)
    unsaved = await device.lane.run(retry.begin, again, HOLDER)

    def store() -> str:
        match = device.matches.save(unsaved)
        if again.notes_of is not None:
            past = notebooks.marks_before(device.shelf, old, again.notes_of, before)
            notebooks.write(device.shelf, match, 0, again.carried_marks(past))
        return match.code

    return {"code": await device.shelf.change(store)}
