"""The home page, and the pages that start or explain things."""

from collections.abc import Iterable, Sequence

from ..games.core.game import AnyGame
from ..games.registry import GAMES
from ..play.matches.match import Match
from ..play.matches.permissions import choose_seat
from ..play.refusals import NotFound
from .match.screen import MatchScreen
from .rendering import render, templates


def home(held: Iterable[tuple[Match, Sequence[int]]], lesson: str | None) -> str:
    """With the matches in which the device holds seats, and the lesson that it is in."""
    screens = [MatchScreen.of(match, choose_seat(match, seats), held=seats) for match, seats in held]
    return render("home.html", screens=screens, my_lesson=lesson)


def start(key: str, preset: str) -> str:
    game = _game_at(key)
    return render("start.html", game=game, preset=game.setup(preset).preset)


def rules(key: str) -> str:
    return render(f"games/{key}/rules.html", game=_game_at(key))


def guide(key: str, topic: str) -> str:
    """Any further pages that a game has, from its `guides` folder."""
    game, template = _game_at(key), f"games/{key}/guides/{topic}.html"
    if template not in templates.list_templates():
        raise NotFound("not_found", "There is no page at this address. Try the game’s rules.")
    return render(template, game=game)


def _game_at(key: str) -> AnyGame:
    if key not in GAMES:
        raise NotFound("unknown_game", "There is no game at this address. Pick one from the home page.")
    return GAMES[key]
