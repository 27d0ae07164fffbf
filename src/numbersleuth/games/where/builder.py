"""Questions made by tapping the board: some numbers, some rooms, and perhaps an idea with blanks to fill.

    build(board, Taps(numbers=(8,), rooms=(0, 1, 2)))                 Is 8 in the top row?
    build(board, Taps(rooms=(0,), idea="sum", picks={"sum": "odd"}))  Is the sum of the top left odd?

A blank that is left alone takes its first pick, so every tap leaves a whole question where there can be
one. With no rooms, an idea is about any room. The words on the buttons are in `present/games/where.py`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, TypeVar

from ..core.fields import Json, flag_field
from ..core.refusals import Malformed
from .house import Board
from .question import Question
from .question import tree as t
from .question.number_sets import candidates
from .question.tree import every, inside, numbers, some

T = TypeVar("T")

_BOUNDS: dict[str, t.How] = {"=": "exactly", ">": "more than", "<": "fewer than"}
_SHARED: tuple[t.Relation, ...] = ("same room", "same row", "same column")
_BESIDE: tuple[t.Relation, ...] = ("next to", "directly above", "directly below", "left", "right")


@dataclass(frozen=True, slots=True)
class Taps:
    numbers: Sequence[int] = ()  # in the order that they were tapped
    rooms: Sequence[int] = ()
    idea: str = ""
    picks: Mapping[str, str] = field(default_factory=dict)  # by blank; any that don't apply are passed over
    turned: bool = False

    @classmethod
    def parse(cls, fields: Json, board: Board) -> "Taps":
        """Raises `Malformed` for anything that is not on this board."""
        idea, picks = fields.get("idea", ""), fields.get("picks", {})
        if idea != "" and idea not in ideas(board):
            raise Malformed("bad_tap", f"This house has no idea called “{str(idea)[:30]}”.")
        if not isinstance(picks, dict) or not all(isinstance(pick, str) for pick in picks.values()):
            raise Malformed("bad_tap", "“picks” must have some text for each blank.")
        tapped = _among(fields, "numbers", range(1, board.numbers + 1))
        rooms = _among(fields, "rooms", range(board.rooms))
        return cls(tapped, rooms, idea, picks, flag_field(fields, "turned", False))


def _among(fields: Json, name: str, allowed: range) -> list[int]:
    given = fields.get(name, [])
    if not isinstance(given, list) or not all(type(each) is int and each in allowed for each in given):
        raise Malformed("bad_tap", f"“{name}” must be a list of some of {allowed[0]} to {allowed[-1]}.")
    return list(dict.fromkeys(given))


@dataclass(frozen=True, slots=True)
class Blank:
    offered: tuple[str, ...]
    chosen: str


@dataclass(frozen=True, slots=True)
class Built:
    question: Question | None  # None until there is enough to go on
    blanks: Mapping[str, Blank]


def ideas(board: Board) -> tuple[str, ...]:
    if board.theme == "picture":
        return ("kind", "empty", "alone")
    return ("sum", "count", "kind", "empty", "alone")


def kinds(board: Board) -> dict[str, t.Group]:
    """Those that have a member on this board."""
    tests: dict[str, t.Test]
    if board.theme == "picture":
        family: tuple[t.KindName, ...] = ("pet", "child", "parent", "grandparent")
        tests = {name: t.Kind(name) for name in family}
    else:
        named: tuple[t.KindName, ...] = ("even", "odd", "prime", "square", "power of 2")
        tests = {name: t.Kind(name) for name in named}
        tests["multiple of 3"] = t.bound("multiple", 3)
        tests["big"], tests["small"] = t.bound(">", board.numbers // 2), t.bound("<", board.numbers // 2 + 1)
    return {name: numbers(test) for name, test in tests.items() if candidates(numbers(test), board)}


def build(board: Board, taps: Taps) -> Built:
    draft = _Draft(board, taps)
    claim = draft.claim()
    question = None if claim is None else Question(board, claim)
    return Built(question.negated() if question and taps.turned else question, draft.blanks)


def variations(board: Board, taps: Taps) -> Iterator[tuple[Taps, Built]]:
    """The question with its blanks filled in every way."""
    built = build(board, taps)
    blank = next((blank for blank in built.blanks if blank not in taps.picks), None)
    if blank is None:
        yield taps, built
        return
    for pick in built.blanks[blank].offered:
        yield from variations(board, replace(taps, picks={**taps.picks, blank: pick}))


def every_pick(board: Board) -> dict[str, list[str]]:
    """All that each blank can offer on this board, for drawing its buttons."""
    starts = [Taps(numbers=(1, 2)), Taps((1, 2), (0,)), *(Taps(idea=idea) for idea in ideas(board))]
    picks: dict[str, dict[str, None]] = {}
    for _, built in chain.from_iterable(variations(board, taps) for taps in starts):
        for name, blank in built.blanks.items():
            picks.setdefault(name, {}).update(dict.fromkeys(blank.offered))
    return {name: list(offered) for name, offered in picks.items()}


class _Draft:
    """Makes the tree, and notes each blank that it comes to on the way."""

    def __init__(self, board: Board, taps: Taps) -> None:
        self.board, self.taps = board, taps
        self.area = t.Area(frozenset(taps.rooms)) if 0 < len(taps.rooms) < board.rooms else None
        self.blanks: dict[str, Blank] = {}

    def claim(self) -> t.Claim | None:
        by_idea: dict[str, Callable[[], t.Claim | None]] = {
            "sum": self._sum,
            "count": lambda: self._held(self._so_many("count", ("=", ">", "<", "even", "odd"), t.NUMBERS)),
            "kind": lambda: self._held(self._share_of(self._pick("kind", kinds(self.board)), ("any", "all"))),
            "empty": self._empty,
            "alone": self._alone,
        }
        return by_idea.get(self.taps.idea, self._plain)()

    def _pick(self, blank: str, options: Mapping[str, T], usual: str | None = None) -> T:
        chosen = self.taps.picks.get(blank, "")
        if chosen not in options:
            chosen = usual if usual is not None and usual in options else next(iter(options))
        self.blanks[blank] = Blank(tuple(options), chosen)
        return options[chosen]

    def _word(self, blank: str, words: Sequence[Any]) -> Any:
        return self._pick(blank, {word: word for word in words})

    def _amount(self, blank: str, low: int, high: int, usual: int) -> int:
        return self._pick(blank, {str(amount): amount for amount in range(low, high + 1)}, str(usual))

    def _plain(self) -> t.Claim | None:
        tapped, pictured = self.taps.numbers, self.board.theme == "picture"
        group = t.Group(among=frozenset(tapped))
        if self.area and not tapped:
            return self._empty()
        if self.area:
            who = self._share_of(group, ("all", "any")) if tapped[1:] else t.Number(tapped[0])
            return t.Is(who, inside(self.area))
        if not tapped[1:]:
            return None
        offered = ("same room", "next to") if pictured else _SHARED + _BESIDE
        relation = self._word("relation", [each for each in offered if each in _SHARED or not tapped[2:]])
        if relation in _SHARED:
            return t.Is(t.Whole(group), t.Mutual(relation))
        return t.Is(t.Number(tapped[0]), t.At(relation, t.Number(tapped[1])))

    def _alone(self) -> t.Claim | None:
        return t.Is(t.Number(self.taps.numbers[-1]), t.ALONE) if self.taps.numbers else None

    def _held(self, what: t.Some) -> t.Claim:
        return t.Is(what, inside(self.area)) if self.area else t.Is(some(t.ROOMS), t.Holds(what))

    def _share_of(self, group: t.Group, first: tuple[str, ...]) -> t.Some:
        several = len(candidates(group, self.board)) > 1
        bounds = tuple(_BOUNDS) if self.board.theme == "numbers" else ()
        return self._so_many("share", first + bounds, group) if several else some(group)

    def _so_many(self, blank: str, words: Sequence[str], group: t.Group) -> t.Some:
        word = self._word(blank, words)
        if word in _BOUNDS:
            most = len(candidates(group, self.board)) if group.unit == "number" else self.board.rooms - 1
            # "More than all" and "fewer than one" would be a wasted question and a clumsy one.
            amount = self._amount("amount", 1 + (word == "<"), most - (word == ">"), 1 if most < 4 else 2)
            return t.Some(_BOUNDS[word], amount, group)
        return some(group) if word == "any" else every(group) if word == "all" else t.Some(word, 0, group)

    def _empty(self) -> t.Claim:
        if self.area:
            return t.Is(self.area, t.EMPTY)
        if self.board.theme == "picture":
            return t.Is(some(t.ROOMS), t.EMPTY)
        return t.Is(self._so_many("empty rooms", ("any", *_BOUNDS), t.ROOMS), t.EMPTY)

    def _sum(self) -> t.Claim:
        word = self._word("sum", ("even", "odd", *_BOUNDS, "multiple", "prime"))
        whole = sum(range(self.board.numbers + 1))
        test: t.Test
        if word == "multiple":
            test = t.bound(word, self._amount("factor", 3, min(whole, 10), 3))
        elif word in _BOUNDS:
            fair_share = whole * (len(self.area.rooms) if self.area else 1) // self.board.rooms
            test = t.bound(word, self._amount("total", 1, whole - (word == ">"), fair_share))
        else:
            test = t.Kind(word)
        return (
            t.Is(t.Measure("sum", self.area), test) if self.area else t.Is(some(t.ROOMS), t.Has("sum", test))
        )
