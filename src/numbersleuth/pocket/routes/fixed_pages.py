"""Pages that depend on nothing stored. The build draws the usual ones, so they need not wait for Python."""

from ...games.registry import GAMES
from ...play.reviews.saved import MOST_BYTES
from ...present import front_pages, path_pages, puzzle_pages
from ...present.lessons import screens
from ...present.rendering import render
from ..device import Device
from ..routing import route


@route("GET", "/")
def home_page(_: Device) -> str:
    """static/shell.js puts in the list of games."""
    return front_pages.home([], None)


@route("GET", "/play/{key}")
def start_page(_: Device, key: str, preset: str = "classic") -> str:
    return front_pages.start(key, preset)


@route("GET", "/learn/{key}")
def path_page(_: Device, key: str) -> str:
    return path_pages.path(key)


@route("GET", "/players")
def players_page(_: Device) -> str:
    return path_pages.players_page()


@route("GET", "/rules/{key}")
def rules_page(_: Device, key: str) -> str:
    return front_pages.rules(key)


@route("GET", "/rules/{key}/{topic}")
def guide_page(_: Device, key: str, topic: str) -> str:
    return front_pages.guide(key, topic)


@route("GET", "/puzzles")
def picker_page(_: Device, game: str = next(iter(GAMES)), preset: str = "classic", options: str = "") -> str:
    return puzzle_pages.picker(game, preset, options)


@route("GET", "/daily/{game}")
def today_page(_: Device, game: str) -> str:
    return puzzle_pages.today(game)


@route("GET", "/teach")
def teach_page(_: Device, game: str = "codebreaker", preset: str = "classic", options: str = "") -> str:
    return screens.teach(game, preset, [], options)


@route("GET", "/open")
def open_page(_: Device) -> str:
    return render("review/open.html", size_limit=MOST_BYTES)


@route("GET", "/pocket")
def about_page(_: Device) -> str:
    return render("pocket.html")
