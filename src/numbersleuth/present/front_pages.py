"""The home page, and the pages that start or explain things."""

from collections.abc import Sequence

from ..games.core.fields import Json
from ..games.core.game import AnyGame
from ..games.core.phrases import listed
from ..games.registry import GAMES
from ..play.matches.match import Match
from ..play.matches.permissions import choose_seat
from ..play.refusals import NotFound
from .match.screen import MatchScreen
from .rendering import Regions, regions, render, templates

LISTED_MATCHES = 12


def home_entry(match: Match, held: Sequence[int]) -> Json:
    """What the home page says of a match in which the device holds seats."""
    screen = MatchScreen.of(match, choose_seat(match, held), held=held)
    names = listed(map(screen.name, range(len(match.state.seats))))
    about = {"title": match.game.title, "names": names, "headline": screen.headline}
    state = {"owes": screen.view.duty is not None, "finished": match.state.finished}
    return {"path": f"/m/{match.code}", **about, **state}


def home_regions(entries: Sequence[Json]) -> Regions:
    return regions("home_regions.html", entries)


def home(entries: Sequence[Json], lesson: str | None) -> str:
    """With the lesson that the device is in."""
    return render("home.html", drawn=home_regions(entries), my_lesson=lesson)


def start(key: str, preset: str) -> str:
    game = game_at(key)
    return render("start.html", game=game, preset=game.setup(preset).preset)


def rules(key: str) -> str:
    return render(f"games/{key}/rules.html", game=game_at(key))


def guide(key: str, topic: str) -> str:
    """Any further pages that a game has, from its `guides` folder."""
    game, template = game_at(key), f"games/{key}/guides/{topic}.html"
    if template not in templates.list_templates():
        raise NotFound("not_found", "There is no page at this address. Try the game’s rules.")
    return render(template, game=game)


def game_at(key: str) -> AnyGame:
    if key not in GAMES:
        raise NotFound("unknown_game", "There is no game at this address. Pick one from the home page.")
    return GAMES[key]
