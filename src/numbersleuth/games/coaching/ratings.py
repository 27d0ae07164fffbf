"""How a question is judged: what it finds out, its ideas and the choice as a whole, apart from luck."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal, NamedTuple, TypedDict

from ..core.game import Words
from ..core.state import A
from . import wording

Choice = Literal["best", "good", "fair", "known"]  # known: the answer could have been worked out
Luck = Literal["lucky", "even", "unlucky"]
Caution = Literal["misfit", "long_shot"]

LIKELY = Fraction(3, 5)  # clearly more than the toss of a coin
_FINDING = (0.35, 0.7, 0.95)  # the shares of the most information at which the levels 2, 3 and 4 begin


@dataclass(frozen=True, slots=True)
class Preview(Generic[A]):
    """What a question would reveal: each answer that can still be given, with the worlds that it leaves."""

    outcomes: tuple[tuple[A, int], ...]
    remark: str


class Gauge(TypedDict):
    """One side of a rating, as a picture and in words. A plain dict, since ratings are stored as JSON."""

    level: int  # from 0 to 4
    words: str


@dataclass(frozen=True, slots=True)
class Rating:
    choice: Choice
    luck: Luck
    remarks: tuple[str, ...]  # whole sentences, kind in tone
    better: str | None = None  # a better question, in words
    kinds: tuple[str, ...] = ()  # the reasoning it shows, such as "negation" or "parity"
    sampled: bool = False  # whether any figure in it is an estimate
    caution: Caution | None = None  # for a final guess, what to show in place of the choice
    title: str = ""  # the choice in words
    found: Gauge | None = None  # how much it finds out, whatever its answer
    kept: Gauge | None = None  # how well it keeps the turn, where that is worth anything
    ideas: tuple[str, ...] = ()  # in a child's words
    new_ideas: tuple[str, ...] = ()  # those that no earlier question had
    why_better: str | None = None  # the one of the remarks that goes with `better`


class Bands(NamedTuple):
    """How far a choice may fall behind the coach's own, in whatever unit a game's search counts."""

    best: float
    good: float

    def choice(self, loss: float) -> Choice:
        return "best" if loss <= self.best else "good" if loss <= self.good else "fair"


def bits(sizes: Collection[int]) -> float:
    """The information in an answer, on average, if the answers leave so many worlds."""
    total = sum(sizes)
    return sum(size / total * math.log2(total / size) for size in sizes if size)


def finding(own: float, most: float, *, proved: bool = True) -> Gauge:
    """For `own` bits, beside the `most` that a question gives. Unless `proved`, another may give more."""
    level = 1 + sum(own >= edge * most for edge in _FINDING) if own > 0 else 0
    return {"level": level, "words": wording.finding(level, unbeaten=proved and own >= 0.999 * most)}


NOTHING_NEW = finding(0, 1)


def first_uses(ideas: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    """Of the ideas in each question so far, those that only the last one has."""
    *earlier, last = ideas
    used = set[str]().union(*earlier)
    return tuple(idea for idea in last if idea not in used)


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
    return Rating("fair", "even", (wording.cannot_judge(words),), kinds=kinds, title=wording.UNJUDGED)
