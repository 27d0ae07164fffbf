"""The JSON API for starting matches, and for taking a seat in one."""

from typing import Annotated, Any

from fastapi import Body, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from ...games.core.fields import Json
from ...games.core.refusals import Illegal, Malformed
from ...games.core.seating import GROUP_LIMIT
from ...games.core.state import Answers, Level, Mode
from ...games.registry import find_game
from ...play import keys, retry
from ...play.matches import Player, line_up
from ...play.review import find_move
from ..allowances import creates
from ..devices import api_token
from ..site import TheSite
from .common import api_router, given_name, new_holder

router = api_router("/api")


class NewMatch(BaseModel):
    game: str = Field(examples=["codebreaker", "where", "disguises"])
    preset: str = "classic"
    mode: Mode = "solo"
    answers: Answers | None = Field(None, description="`players`, or `automatic` on a shared device")
    name: str | None = None
    level: Level | None = Field(None, description="Seats the computer as the other side")
    options: dict[str, Any] = Field({}, description="Rules that differ from the preset’s")
    shared_with: list[str] = Field([], description="The others on this device; an empty name is generated")


class NewSeat(BaseModel):
    name: str | None = None


class NewTry(BaseModel):
    before: int = Field(description="The `seq` of the first question to leave out")


@router.post("/matches", status_code=201, dependencies=[creates("games")])
def create_match(body: NewMatch, request: Request, site: TheSite) -> Json:
    """Start a match and take its first seat. Gives its `code` and the seat's `token`."""
    token, told = new_holder(request)
    answers = body.answers or ("automatic" if body.shared_with else "players")
    setup = find_game(body.game).setup(body.preset.strip().lower(), body.mode, answers, body.options)
    people = [Player(given_name(name), [keys.digest(token)]) for name in (body.name, *body.shared_with)]
    players = line_up(setup, people, body.level)
    most = GROUP_LIMIT if body.mode == "group" else 2
    if len(players) > most:
        message = f"That makes {len(players)} players, and this way to play has room for {most}."
        raise Malformed("too_many_players", f"{message} Leave some names out.")
    return {"code": site.matches.create(setup, players, shared=bool(body.shared_with)).code, **told}


@router.post("/matches/{code}/seats", status_code=201)
def join_match(
    code: str, request: Request, site: TheSite, body: Annotated[NewSeat | None, Body()] = None
) -> Json:
    """Take a free seat. Gives the `seat` and its `token`."""
    token, told = new_holder(request)
    _, seat = site.matches.join(code, token, given_name(body.name if body else None))
    return {"seat": seat, **told}


@router.post("/matches/{code}/players", status_code=201)
def add_player(code: str, body: NewSeat, request: Request, site: TheSite) -> Json:
    """Add someone to a group round one screen. Gives the `seat`, which the same token holds."""
    return {"seat": site.matches.add_player(code, api_token(request), given_name(body.name))}


@router.post("/matches/{code}/rematch", dependencies=[creates("games")])
def start_rematch(code: str, request: Request, site: TheSite) -> Json:
    """Gives the `code` of the next match between the same players. Their tokens work there too."""
    return {"code": site.matches.rematch(code, api_token(request)).code}


@router.post("/reviews/{review_id}/tries", status_code=201, dependencies=[creates("games")])
async def try_from_here(review_id: str, body: NewTry, request: Request, site: TheSite) -> Json:
    """Start a solo match with the same secret and the earlier clues. Gives its `code` and `token`."""
    token, told = new_holder(request)
    old = await run_in_threadpool(site.matches.reviewed, review_id)
    view = old.view(None)
    search, step = find_move(view, body.before)
    secret = (await site.reviewer.trail(old, search)).secret(view)
    if secret is None:
        raise Illegal("secret_unknown", "That secret was on paper, and the computer never found it out.")
    row, clues = search.rows[step], search.clues_before(step)
    name, marks = await run_in_threadpool(retry.name_and_marks, site.matches, old, row, api_token(request))
    draft = await site.workers.think.run(retry.drafted, old.state.setup, name, secret, clues)
    match = await site.go_through(
        draft.state.seq, lambda: retry.begin(site.matches, old, row, draft, marks, token)
    )
    return {"code": match.code, **told}
