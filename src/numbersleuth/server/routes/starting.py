"""The JSON API for starting matches, and for taking a seat in one."""

from typing import Annotated, Any

from fastapi import Body, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from ...games.core.fields import Json
from ...games.core.state import Answers, Level, Mode
from ...play import keys
from ...play.matches import runner
from ...play.matches.names import given_name
from ...play.reviews import retry
from ...store import notebooks
from ..devices import api_token
from ..guards.allowances import creates
from ..site import TheSite
from .common import api_router, new_holder

router = api_router("/api")


class NewMatch(BaseModel):
    game: str = Field(examples=["codebreaker", "where", "disguises"])
    preset: str = "classic"
    mode: Mode = "solo"
    answers: Answers | None = Field(None, description="`players`, or `automatic` on a shared device")
    name: str | None = None
    level: Level | None = Field(None, description="Seats the computer as the other side")
    options: dict[str, Any] = Field({}, description="Rules that differ from the preset’s")
    handicap: dict[str, Any] = Field({}, description="Options that resize the secret that seat 1 seeks")
    shared_with: list[str] = Field([], description="The others on this device; an empty name is generated")


class NewSeat(BaseModel):
    name: str | None = None


class NewTry(BaseModel):
    before: int = Field(description="The `seq` of the first question to leave out")


@router.post("/matches", status_code=201, dependencies=[creates("games")])
def create_match(body: NewMatch, request: Request, site: TheSite) -> Json:
    """Start a match and take its first seat. Gives its `code` and the seat's `token`."""
    token, told = new_holder(request)
    return {"code": site.matches.add(runner.as_ordered(keys.digest(token), **dict(body))).code, **told}


@router.post("/matches/{code}/seats", status_code=201)
def join_match(
    code: str, request: Request, site: TheSite, body: Annotated[NewSeat | None, Body()] = None
) -> Json:
    """Take a free seat. Gives the `seat` and its `token`."""
    token, told = new_holder(request)
    return {"seat": site.matches.seat(code, token, given_name(body.name if body else None)), **told}


@router.post("/matches/{code}/players", status_code=201)
def add_player(code: str, body: NewSeat, request: Request, site: TheSite) -> Json:
    """Add someone to a group round one screen. Gives the `seat`, which the same token holds."""
    return {"seat": site.matches.seat(code, api_token(request), given_name(body.name), runner.add_player)}


@router.post("/matches/{code}/rematch", dependencies=[creates("games")])
def start_rematch(code: str, request: Request, site: TheSite) -> Json:
    """Gives the `code` of the next match between the same players. Their tokens work there too."""
    return {"code": site.matches.rematch(code, api_token(request))}


@router.post("/reviews/{review_id}/tries", status_code=201, dependencies=[creates("games")])
async def try_from_here(review_id: str, body: NewTry, request: Request, site: TheSite) -> Json:
    """Start a solo match with the same secret and the earlier clues. Gives its `code` and `token`."""
    token, told = new_holder(request)
    old = await run_in_threadpool(site.matches.reviewed, review_id)
    _, held = await run_in_threadpool(site.matches.visit, old.code, api_token(request))
    again = await site.reviewer.retry(old, body.before, held)
    unsaved = await site.workers.think.run(retry.begin, again, keys.digest(token))

    def store() -> str:
        code = site.matches.add(unsaved).code
        if again.notes_of is not None:
            past = notebooks.marks_before(site.matches, old, again.notes_of, body.before)
            notebooks.write(site.matches, code, token, 0, again.carried_marks(past))
        return code

    return {"code": await site.go_through(unsaved.state.seq, store), **told}
