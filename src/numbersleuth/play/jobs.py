"""Heavy jobs, as plain functions of plain data, so that any process can run them."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import Any, ParamSpec, Protocol, TypeVar

from ..games.core.fields import Json
from ..games.core.game import AnyView
from ..games.registry import GAMES, find_coach, find_game

P = ParamSpec("P")
T = TypeVar("T")


class Lane(Protocol):
    """Somewhere that a front end runs jobs, where they block nobody."""

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T: ...


def computer_move(view: AnyView, rng: Random | None = None) -> Json:
    assert view.seat is not None
    level = view.seats[view.seat].level
    assert level is not None
    return find_coach(view.setup.game).move(view, level, rng or SystemRandom())


def read(game: str, rules: Any, text: str) -> Json:
    return find_game(game).read(rules, text)


def import_coaches() -> None:
    for game in GAMES.values():
        find_coach(game.key)


def warm_up_coaches() -> None:
    for game in GAMES.values():
        find_coach(game.key).warm_up()


def warm_up_readers() -> None:
    for game in GAMES.values():
        game.read(game.rules(), "1")
