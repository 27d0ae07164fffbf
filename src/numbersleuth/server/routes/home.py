"""The home page, and the pages that explain things."""

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from ...play import keys
from ...present import front_pages
from ...present.rendering import render
from ...store import lessons
from ..devices import cookie_token, page
from ..site import TheSite

router = APIRouter(include_in_schema=False)


@router.get("/")
def home_page(request: Request, site: TheSite) -> Response:
    token = cookie_token(request)
    held = site.matches.held_by(token, front_pages.LISTED_MATCHES) if token else []
    entries = [front_pages.home_entry(match, seats) for match, seats in held]
    return page(request, front_pages.home(entries, token and lessons.latest_joined(site.matches, token)))


@router.get("/play/{key}")
def start_page(key: str, request: Request, preset: str = "classic") -> Response:
    return page(request, front_pages.start(key, preset))


@router.get("/rules/{key}")
def rules_page(key: str, request: Request) -> Response:
    return page(request, front_pages.rules(key))


@router.get("/rules/{key}/{topic}")
def guide_page(key: str, topic: str, request: Request) -> Response:
    return page(request, front_pages.guide(key, topic))


@router.get("/join")
def join_by_code(code: str = "") -> Response:
    code, is_lesson = keys.read_join_code(code)
    return RedirectResponse(f"/l/{code}" if is_lesson else f"/j/{code}", 303)


@router.get("/api")
def api_page(request: Request) -> Response:
    return page(request, render("api.html", document=request.app.openapi()))
