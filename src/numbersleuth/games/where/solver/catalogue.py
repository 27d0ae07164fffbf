"""Thousands of one-clause questions, and how many houses would say Yes to each.

Each looks at one spot, such as the top row or the rooms next to 3, and depends only on which numbers are
there. So its form is a table over the sets of numbers, and one product of matrices weighs them all.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ..house import Board
from ..question import Question
from ..question import tree as t
from ..question.evaluate import Scene
from ..question.maths import measure_numbers, reach
from ..question.negation import negate
from ..question.number_sets import candidates
from ..question.varying import Samples
from .repertoire import named_areas, named_groups

BIGGEST_PRODUCT = 60  # that an answerer may be left to work out
_SELDOM = 0.02  # how often a question may turn on whether an empty place's 0 is even, or a square


@dataclass(frozen=True, slots=True)
class _Spot:
    """Some rooms, or else the rooms to which the room of `number` is related so."""

    rooms: frozenset[int] = frozenset()
    number: int = 0
    relation: t.Relation = "same room"

    @property
    def place(self) -> t.Thing:
        return t.Home("room", t.Number(self.number)) if self.number else t.Area(self.rooms)

    def numbers_there(self, board: Board, rooms: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """In each house, as a mask."""
        if self.number:
            reaches = [reach(self.relation, board.columns, 1 << room) for room in range(board.rooms)]
            there = np.array(reaches, np.uint8)[rooms] >> rooms[self.number - 1] & 1
        else:
            there = np.uint8(sum(1 << room for room in self.rooms)) >> rooms & 1
        return np.asarray(np.bitwise_or.reduce(there << np.arange(board.numbers, dtype=np.uint8)[:, None]))


Form = Callable[[_Spot], t.Claim]
_FIRST_ROOM = _Spot(frozenset({0}))


def _present(who: t.Thing, spot: _Spot) -> t.Claim:
    """Is a prime in the top row? Is 3 next to a prime?"""
    if spot.number:
        return t.Is(t.Number(spot.number), t.At(spot.relation, who))
    return t.Is(who, t.inside(spot.place))


def _measuring(name: t.MeasureName, test: t.Test, spot: _Spot) -> t.Claim:
    return t.Is(t.Measure(name, spot.place), test)


def _vacant(spot: _Spot) -> t.Claim:
    return t.Is(t.Number(spot.number), t.ALONE) if spot.number else t.Is(spot.place, t.EMPTY)


def _turned(form: Form, spot: _Spot) -> t.Claim:
    return negate(form(spot))


@lru_cache(maxsize=1024)
def _table(board: Board, claim: t.Claim) -> list[bool]:
    """Its answer for each set of numbers in the first room."""
    spots = [
        Samples([1 if mask >> bit & 1 else 2 for mask in range(2**board.numbers)])
        for bit in range(board.numbers)
    ]
    answers: list[bool] = Scene(board, spots).truth(claim).each
    return answers


class Shelf:
    """Some forms of question, each of which can be asked of each of some spots."""

    def __init__(
        self, board: Board, spots: Sequence[_Spot], forms: Sequence[Form], apart: bool = False
    ) -> None:
        """With `apart`, a spot's own number is not one of those that are there."""
        self._board, self._spots, self._forms, self._apart = board, spots, forms, apart
        claims = [form(_FIRST_ROOM) for form in forms]
        self._tables = np.array([_table(board, claim) for claim in claims], np.float32)
        self._doubts = np.array([_doubts(board, claim) for claim in claims], np.float32)
        # "Is 3 next to a prime?" would leave a child to wonder whether 3 counts.
        named = [_named(board, claim) for claim in claims]
        self._clear = np.array([[spot.number not in each for each in named] for spot in spots])
        self.examples = [self.question(0, form) for form in range(len(forms))]  # any spot shows a form

    def question(self, spot: int, form: int) -> Question:
        return Question(self._board, self._forms[form](self._spots[spot]))

    def yeses(self, rooms: NDArray[np.uint8], sampled: bool) -> NDArray[np.int64]:
        """By spot and form, among these houses. It is 0 for any that could be hard to answer.

        `rooms[n - 1]` are the rooms of the number n. `sampled` says that other houses are possible too.
        """
        found = []
        for spot in self._spots:
            there = spot.numbers_there(self._board, rooms)
            if self._apart:
                there &= ~np.uint8(1 << spot.number - 1)
            found.append(np.bincount(there, minlength=2**self._board.numbers))
        counts, size = np.array(found, np.float32), rooms.shape[1]
        fair = _summed(counts, self._doubts) <= _SELDOM * size
        if sampled:  # a house that is not in the sample could be the hard one
            fair &= self._doubts.max(1) <= 1
        return np.asarray(_summed(counts, self._tables).astype(np.int64) * (fair & self._clear))


def _summed(counts: NDArray[np.float32], tables: NDArray[np.float32]) -> NDArray[np.float32]:
    """`@` would start threads for a millisecond's work."""
    return np.asarray(np.einsum("sm,fm->sf", counts, tables))


def _doubts(board: Board, claim: t.Claim) -> Sequence[float]:
    """For each set of numbers: 0 if the claim is easy to answer, 1 if it is odd, and far more if unfair."""
    masks, unfair = range(2**board.numbers), 1e6
    match claim:
        case t.Is(
            t.Measure("sum"), t.Kind() | t.Compare("multiple") | t.Not(t.Kind() | t.Compare("multiple"))
        ):
            return [not mask for mask in masks]
        case t.Is(t.Measure("product")):
            products = (measure_numbers("product", mask) or 0 for mask in masks)
            return [
                unfair * (not mask or p > BIGGEST_PRODUCT) for mask, p in zip(masks, products, strict=True)
            ]
        case t.Is(t.Measure("largest" | "smallest")):
            return [unfair * (not mask) for mask in masks]
    return [0] * len(masks)


def _named(board: Board, claim: t.Claim) -> set[int]:
    """The numbers that its subject picks out from the rest."""
    match claim:
        case t.Is(t.Number(value)):
            return {int(value)}
        case t.Is(t.Several(_, parts), test):
            return {number for part in parts for number in _named(board, t.Is(part, test))}
        case t.Is(t.Some(_, _, group)) if group.tests:
            return set(candidates(group, board))
    return set()


def _amounts(board: Board) -> list[Form]:
    """Sums, products, largest and smallest."""

    def either_side(amounts: Iterable[int]) -> list[t.Test]:
        return [t.bound(sign, amount) for amount in amounts for sign in ("<", ">")]

    numbers, parities = range(1, board.numbers + 1), [t.Kind("even"), t.Kind("odd")]
    sums = range(2, sum(numbers))
    kinds: list[t.Test] = [
        t.Kind("prime"),
        t.Kind("square"),
        *(t.bound("multiple", n) for n in (3, 4, 5, 10)),
    ]
    exact: list[t.Test] = [*kinds, *map(t.equals, sums)]
    tests: dict[t.MeasureName, list[t.Test]] = {
        "sum": [*parities, *either_side(sums), *exact, *map(t.Not, exact)],
        "product": [*parities, *either_side((5, 8, 10, 12, 15, 20, 25, 30, 40)), t.bound("multiple", 3)],
        "largest": [*parities, *either_side(numbers[1:-1])],
        "smallest": [*parities, *either_side(numbers[1:-1])],
    }
    return [partial(_measuring, name, test) for name, some in tests.items() for test in some]


def _counts(board: Board, groups: Iterable[t.Group]) -> Iterator[t.Some]:
    for group in groups:
        for count in range(1, len(candidates(group, board))):
            yield t.Some("exactly", count, group)
            yield t.Some("at least", count + 1, group)
            yield t.Some("fewer than", count + 1, group)


def _any_of(things: Iterable[t.Thing]) -> list[Form]:
    return [partial(_present, thing) for thing in things]


def _both_ways(forms: list[Form]) -> list[Form]:
    return [*forms, *(partial(_turned, form) for form in forms)]


@lru_cache(maxsize=8)
def shelves(board: Board) -> tuple[Shelf, ...]:
    """Only what reads well is turned round. The picture house has no arithmetic, and no left or right."""
    numbers, reckons = range(1, board.numbers + 1), board.theme == "numbers"
    areas = [_Spot(area) for area in named_areas(board)[: None if reckons else board.rooms + 2]]
    rooms, lines = areas[: board.rooms], areas[board.rooms :]
    homes = [_Spot(number=number) for number in numbers]

    def beside(relation: t.Relation, forms: list[Form]) -> Shelf:
        return Shelf(board, [_Spot(number=n, relation=relation) for n in numbers], forms, apart=True)

    groups = [group for group in named_groups(board) if t.Kind("power of 2") not in group.tests]
    pairs = list(combinations(map(t.Number, numbers), 2))
    one, either = _any_of(map(t.Number, numbers)), _any_of(t.Several("or", pair) for pair in pairs)
    some, every = _any_of(map(t.some, groups)), _any_of(map(t.every, groups))
    some_or_none = _both_ways(some) if reckons else some
    found = [
        Shelf(board, areas, _both_ways(one) + either + some_or_none),
        Shelf(board, lines, every + _any_of(t.Several("and", pair) for pair in pairs)),
        Shelf(board, rooms, [_vacant]),
        beside("same room", _both_ways([*one, *either, _vacant]) + some_or_none),
        beside("next to", _both_ways(one) + either + some),
        beside("same row", _both_ways(one) + either + some),
        beside("directly above", one),
        beside("directly below", one),
    ]
    if reckons:
        found += [
            beside("same column", _both_ways(one) + some),
            *(beside(side, one) for side in ("left", "right", "directly left", "directly right")),
            Shelf(board, areas, _any_of(_counts(board, [t.NUMBERS, *groups])) + _amounts(board)),
            Shelf(board, homes, _amounts(board)),
        ]
    return tuple(found)
