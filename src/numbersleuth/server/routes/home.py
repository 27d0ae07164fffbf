"""The home page, and the pages that explain things."""

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from ...games.core.game import AnyGame
from ...games.core.refusals import Malformed
from ...games.registry import GAMES
from ...play import keys
from ...play.lessons.teams import TEAM_CODE_LENGTH, lesson_of
from ...play.matches import choose_seat
from ...play.refusals import NotFound
from ...present.match_screen import Screen
from ...present.rendering import page, templates
from ..devices import cookie_token
from ..site import TheSite

router = APIRouter(include_in_schema=False)


def game_at(key: str) -> AnyGame:
    if key not in GAMES:
        raise NotFound("unknown_game", "There is no game at this address. Pick one from the home page.")
    return GAMES[key]


@router.get("/")
def home_page(request: Request, site: TheSite) -> Response:
    token = cookie_token(request)
    held = site.matches.held_by(token) if token else []
    screens = [Screen.of(match, choose_seat(match, seats, None), held=seats) for match, seats in held]
    lesson = lesson_of(site.matches, token) if token else None
    return page(request, "home.html", screens=screens, my_lesson=lesson)


@router.get("/play/{key}")
def start_page(key: str, request: Request, preset: str = "classic") -> Response:
    game = game_at(key)
    return page(request, "start.html", game=game, preset=game.setup(preset).preset)


@router.get("/rules/{key}")
def rules_page(key: str, request: Request) -> Response:
    return page(request, f"games/{game_at(key).key}/rules.html", game=game_at(key))


@router.get("/rules/{key}/{topic}")
def guide_page(key: str, topic: str, request: Request) -> Response:
    """Any further pages that a game has, from its `guides` folder."""
    template = f"games/{game_at(key).key}/guides/{topic}.html"
    if template not in templates.list_templates():
        raise NotFound("not_found", "There is no page at this address. Try the game’s rules.")
    return page(request, template, game=game_at(key))


@router.get("/join")
def join_by_code(code: str = "") -> Response:
    code = keys.tidy_code(code)
    if not code.isalnum():
        raise Malformed("unknown_code", "A join code is made of letters and digits. Check it and try again.")
    if code.isdigit() and len(code) == TEAM_CODE_LENGTH:
        message = "That looks like a team code. First type the lesson’s code, which ends in two letters."
        raise Malformed("unknown_code", message)
    return RedirectResponse(f"/l/{code}" if code[0].isdigit() else f"/j/{code}", 303)


@router.get("/api")
def api_page(request: Request) -> Response:
    return page(request, "api.html", document=request.app.openapi())
