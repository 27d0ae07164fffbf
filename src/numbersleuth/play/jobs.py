"""Heavy jobs, as plain functions of plain data, so that any process can run them."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import Any, NamedTuple, ParamSpec, Protocol, TypeVar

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


class Typist(NamedTuple):
    """All that it takes to read a seat's words, in any process."""

    game: str
    rules: Any
    after: Any = None  # the seat's previous question

    @classmethod
    def of(cls, view: AnyView) -> "Typist":
        return cls(view.setup.game, view.rules, view.previous and view.previous.question)


def read(typist: Typist, text: str) -> Json:
    return find_game(typist.game).read(typist.rules, text, typist.after)


def with_meaning(typist: Typist, move: Json) -> Json:
    return find_game(typist.game).with_meaning(typist.rules, move, typist.after)


def import_coaches() -> None:
    for game in GAMES.values():
        find_coach(game.key)


def warm_up_coaches() -> None:
    for game in GAMES.values():
        find_coach(game.key).warm_up()


def warm_up_readers() -> None:
    for game in GAMES.values():
        game.read(game.rules(), "1")
