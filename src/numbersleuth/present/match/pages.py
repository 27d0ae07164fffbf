"""The pages on which a match is joined and played."""

from typing import Any

from ...games.core.fields import Json
from ...games.core.game import AnyGame
from ...games.core.seating import open_seats
from ...play.matches import names, permissions
from ...play.matches.match import Match
from ..rendering import board, render
from .screen import MatchScreen


def match_page(screen: MatchScreen, *, uncovered: bool, watch: bool = False) -> str:
    """A device that is passed between rivals shows a cover until one of them has said that it is theirs."""
    if screen.shared and not screen.group and not screen.view.finished and not uncovered:
        return render("match/cover.html", s=screen)
    return render("match/page.html", s=screen, snapshot=screen.snapshot(), watch=watch)


def tapped(game: AnyGame, rules: Any, taps: Json) -> Json:
    """What has been tapped on the board so far, with a `picture` of each reading."""
    read = game.read_taps(rules, taps)
    drawing: Any = board(game)
    for reading in read["readings"]:
        reading["picture"] = drawing.picture(rules, game.parse_question(rules, reading["move"])).strip()
    return read


def join_page(match: Match, known_as: str | None) -> str:
    name = names.free_name((seat.name for seat in match.state.seats), known_as)
    is_open = open_seats(match.state) and permissions.open_to_devices(match)
    return render(
        "match/join.html", s=MatchScreen.of(match, None), name=name, made_up=not known_as, is_open=is_open
    )
