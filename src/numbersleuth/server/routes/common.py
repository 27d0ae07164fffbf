"""What the modules of the JSON API share."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from ...games.core.fields import Json
from ...play import keys
from ...play.matches.match import Match
from ...play.matches.permissions import choose_seat
from ...play.refusals import Unauthorised
from ..devices import cookie_token, from_page
from ..site import Site


class Problem(BaseModel):
    error: str
    message: str


class Words(BaseModel):
    text: str


class Cells(BaseModel):
    cells: dict[str, str] = Field(max_length=500, description="An empty value clears its cell")


def api_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=prefix, responses={"4XX": {"model": Problem, "description": "A refusal"}})


def new_holder(request: Request) -> tuple[str, Json]:
    """The token that will hold a new seat, and what to say of it: a browser's stays in its cookie."""
    if not from_page(request):
        token = keys.new_token()
        return token, {"token": token}
    if cookie := cookie_token(request):
        return cookie, {}
    raise Unauthorised("no_cookie", "This browser is blocking cookies. Allow them, then reload the page.")


def seated(site: Site, code: str, token: str | None, seat: int | None) -> tuple[Match, int]:
    match, held = site.matches.visit(code, token)
    return match, choose_seat(match, held, seat)
