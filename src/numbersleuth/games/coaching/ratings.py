"""How a question is judged: the choice in bands, and apart from that, how its answer happened to fall."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal, NamedTuple

from ..core.game import Words
from ..core.state import A
from . import wording

Choice = Literal["best", "good", "fair", "known"]  # known: the answer could have been worked out
Luck = Literal["lucky", "even", "unlucky"]
Caution = Literal["misfit", "long_shot"]

LIKELY = Fraction(3, 5)  # clearly more than the toss of a coin


@dataclass(frozen=True, slots=True)
class Preview(Generic[A]):
    """What a question would reveal: each answer that can still be given, with the worlds that it leaves."""

    outcomes: tuple[tuple[A, int], ...]
    remark: str


@dataclass(frozen=True, slots=True)
class Rating:
    choice: Choice
    luck: Luck
    remarks: tuple[str, ...]  # whole sentences, kind in tone
    better: str | None = None  # a better question, in words
    kinds: tuple[str, ...] = ()  # the reasoning it shows, such as "negation" or "parity"
    sampled: bool = False  # whether any figure in it is an estimate
    caution: Caution | None = None  # for a final guess, what to show in place of the choice


class Bands(NamedTuple):
    """How far a choice may fall behind the coach's own, in whatever unit a game's search counts."""

    best: float
    good: float

    def choice(self, loss: float) -> Choice:
        return "best" if loss <= self.best else "good" if loss <= self.good else "fair"


def luck_of(outcomes: Mapping[A, int], answer: A | None, setback: Callable[[A], int] | None = None) -> Luck:
    """Lucky if a worse answer was likely, and unlucky if a better one was. `outcomes` count worlds.

    The more worlds an answer leaves, the worse it is, unless the game has a `setback` of its own.
    """
    if answer is None or answer not in outcomes:
        return "even"
    cost, likely = setback or outcomes.__getitem__, LIKELY * sum(outcomes.values())
    if sum(worlds for other, worlds in outcomes.items() if cost(other) > cost(answer)) >= likely:
        return "lucky"
    if sum(worlds for other, worlds in outcomes.items() if cost(other) < cost(answer)) >= likely:
        return "unlucky"
    return "even"


def caution_for(right: int, worlds: int) -> Caution | None:
    """For a guess that loses the game if it is wrong, and is `right` in so many of the worlds."""
    return "misfit" if not right else "long_shot" if worlds - right >= LIKELY * worlds else None


def unjudged(words: Words, kinds: tuple[str, ...] = ()) -> Rating:
    """For a question that came after clues which conflict."""
    return Rating("fair", "even", (wording.cannot_judge(words),), kinds=kinds)
