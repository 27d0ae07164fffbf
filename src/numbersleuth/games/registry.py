"""Every game, in the order that the home page shows them."""

from importlib import import_module

from .coaching.coach import AnyCoach
from .coaching.position import AnyPosition
from .core.game import AnyGame
from .core.phrases import listed
from .core.refusals import Malformed

FOLDERS = ("where", "codebreaker", "disguises")

GAMES: dict[str, AnyGame] = {key: import_module(f"{__package__}.{key}.rules").GAME for key in FOLDERS}


def find_game(key: str) -> AnyGame:
    """Raises `Malformed` if there is no such game."""
    try:
        return GAMES[key.strip().lower()]
    except KeyError:
        message = f"There is no game called “{key[:30]}”. Choose {listed(GAMES, 'or')}."
        raise Malformed("unknown_game", message) from None


def find_coach(key: str) -> AnyCoach:
    """Imported on first use, so that the rules load without NumPy."""
    coach: AnyCoach = import_module(f"{__package__}.{find_game(key).key}.coach").COACH
    return coach


def find_position(key: str) -> type[AnyPosition]:
    position: type[AnyPosition] = import_module(f"{__package__}.{find_game(key).key}").Position
    return position
