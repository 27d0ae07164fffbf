"""Reasoning about a clue that counts, or adds up, the numbers in one part of the house."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from ...core.phrases import listed
from ..house import House
from ..question import Question
from ..question import tree as t
from ..question.maths import enough
from ..question.number_sets import candidates, is_fixed
from ..question.read_back.names import COUNT_WORDS
from ..solver.house_sets import Options, anywhere
from ..wording.phrases import be, names, within
from .steps import Effort, Finding, Reasoner, recall

_FEW_WAYS = 4


@dataclass(frozen=True, slots=True)
class Tally:
    """The `members` that are in the `area` number, or add up to, one of the `totals`."""

    area: int
    members: tuple[int, ...]
    totals: frozenset[int]
    adds: bool


@lru_cache(maxsize=1024)
def as_tally(question: Question, answer: bool) -> Tally | None:
    """What the answer says, if it can be put that way."""
    board, claim = question.board, question.claim
    if not isinstance(claim, t.Is):
        return None
    subject, test = claim.subject, claim.test
    if isinstance(test, t.Not) and isinstance(subject, t.Area | t.Measure):
        test, answer = test.test, not answer
    match subject, test:
        case (t.Measure("sum" | "count" as name, t.Area(rooms)), inner) | (
            t.Area(rooms),
            t.Has("sum" | "count" as name, inner),
        ) if is_fixed(inner):
            members, adds = tuple(range(1, board.numbers + 1)), name == "sum"
            house = House((0,) * board.numbers)
            tries = range((sum(members) if adds else len(members)) + 1)
            passes = [Question(board, t.Is(t.Number(total), inner)).answer(house) for total in tries]
        case (t.Some(how, int(count), group), t.At("in", t.Area(rooms))) | (
            t.Area(rooms),
            t.Holds(t.Some(how, int(count), group)),
        ) if (group.unit, group.size, group.other) == ("number", 1, False) and all(
            map(is_fixed, group.tests)
        ):
            members, adds = candidates(group, board), False
            tries = range(len(members) + 1)
            passes = [
                total == len(members) if how == "every" else enough(how, total, count) for total in tries
            ]
        case _:
            return None
    totals = frozenset(total for total in tries if passes[total] == answer)
    area = sum(1 << room for room in rooms)
    return Tally(area, members, totals, adds) if totals and area != anywhere(board)[0] else None


class TallyClue(Reasoner):
    def __init__(self, question: Question, answer: bool, seq: int | None, text: str, tally: Tally) -> None:
        super().__init__(question, answer, seq, text)
        self._tally = tally
        self._outside = self._anywhere[0] - tally.area
        most = self._total(tally.members)
        self._by_parity = tally.adds and tally.totals in ({*range(0, most + 1, 2)}, {*range(1, most + 1, 2)})

    def _total(self, numbers: Iterable[int]) -> int:
        return sum(number if self._tally.adds else 1 for number in numbers)

    def _relevant(self, options: Options) -> Options:
        area, outside = self._tally.area, self._outside
        return tuple((area if mask & area else 0) | (outside if mask & outside else 0) for mask in options)

    def _find(self, notes: Options) -> Finding | None:
        members = [n for n in self._tally.members if n % 2 or not self._by_parity]
        ins = [n for n in members if notes[n - 1] == self._tally.area]
        outs = [n for n in members if notes[n - 1] == self._outside]
        loose = [n for n in members if n not in ins and n not in outs]
        if self._by_parity:
            return self._last_odd(ins, outs, loose)
        return (
            self._too_much([], loose)
            or self._too_little([], loose)
            or self._too_much(ins, loose)
            or self._too_little(outs, loose)
            or self._few_ways(ins, outs, loose)
        )

    def _too_much(self, ins: list[int], loose: list[int]) -> Finding | None:
        spare = max(self._tally.totals) - self._total(ins)
        barred = [n for n in loose if self._total([n]) > spare]
        if spare >= 0 and not barred:
            return None

        def reason(supposing: bool) -> str:
            known = self._known(ins, [], supposing)
            if spare < 0:
                return f"{known} That is too {'much' if self._tally.adds else 'many'}."
            if self._tally.adds and max(self._tally.totals):
                return f"{known} Adding {names(self.board, barred, 'or')} would make the sum too big."
            if ins and len(ins) + 1 == len(self._tally.members):
                return f"{known} They can’t {'both' if len(ins) == 1 else 'all'} be there."
            return f"{known} Any more would be too many." if ins else ""

        shown = dict.fromkeys(barred, self._outside) if spare >= 0 else {}
        return Finding(self._effort(ins), shown, reason)

    def _too_little(self, outs: list[int], loose: list[int]) -> Finding | None:
        others = [n for n in self._tally.members if n not in outs]
        most = self._total(others)
        spare = most - min(self._tally.totals)
        wanted = [n for n in loose if self._total([n]) > spare]
        if spare >= 0 and not wanted:
            return None

        def reason(supposing: bool) -> str:
            known = self._known([], outs, supposing)
            if not others:
                return known
            if not self._tally.adds:
                return f"{known} Only {names(self.board, others)} {be(others)} left." if outs else ""
            adding = " + ".join(map(str, others)) + f" = {most}" * (len(others) > 1)
            verdict = f"Without {names(self.board, wanted, 'or')} it would be" if spare >= 0 else "That is"
            return f"{known} The most that the sum can be is {adding}. {verdict} too small."

        shown = dict.fromkeys(wanted, self._tally.area) if spare >= 0 else {}
        return Finding(self._effort(outs), shown, reason)

    def _few_ways(self, ins: list[int], outs: list[int], loose: list[int]) -> Finding | None:
        so_far = self._total(ins)
        ways = [
            way
            for size in range(len(loose) + 1)
            for way in combinations(loose, size)
            if so_far + (sum(way) if self._tally.adds else size) in self._tally.totals
        ]
        shown = {n: self._tally.area for n in loose if all(n in way for way in ways)}
        shown |= {n: self._outside for n in loose if not any(n in way for way in ways)}
        if ways and not shown:
            return None

        def reason(supposing: bool) -> str:
            known = self._known(ins, outs, supposing)
            if not ways:
                return f"{known} {'Nothing that is left can put that right.' * bool(loose)}"
            if not self._tally.adds:
                joins = bool(ways[0])
                count = COUNT_WORDS[so_far + (not joins)]
                change = f"{'Leaving out' if joins else 'Adding'} {names(self.board, loose)}"
                return f"{known} {change} would make {count}, which doesn’t fit."
            if len(ways) > _FEW_WAYS:
                return f"{known} Try all the ways to make the sum, and see what they share."
            sums = listed((" + ".join(map(str, way)) or "nothing" for way in ways), "or")
            return f"{known} The only way to {'finish' if ins else 'make'} the sum is with {sums}."

        effort = Effort.WORKING if len(ways) <= _FEW_WAYS else Effort.SEARCHING
        return Finding(effort, shown if ways else {}, reason)

    def _last_odd(self, ins: list[int], outs: list[int], loose: list[int]) -> Finding | None:
        right = self._total(ins) in self._tally.totals
        if len(loose) > 1 or (right and not loose):
            return None

        def reason(supposing: bool) -> str:
            known = f"Only odd numbers can change that. {self._known(ins, outs, supposing)}"
            if not loose:
                return known
            result = "even" if self._total(ins) % 2 else "odd"
            return f"{known} The last odd number is {loose[0]}, and adding it would make the sum {result}."

        shown = dict.fromkeys(loose, self._outside if right else self._tally.area)
        return Finding(Effort.WORKING, shown, reason)

    def _effort(self, used: list[int]) -> Effort:
        if self._tally.adds:
            return Effort.WORKING
        if not used:
            return Effort.READING
        at_a_glance = len(self._tally.members) <= 2 or self.seq is None  # a pair, or a room that is full
        return Effort.LINKING if at_a_glance else Effort.WORKING

    def _known(self, ins: list[int], outs: list[int], supposing: bool) -> str:
        """`We know that 2 and 4 are in the top row, making 6, and that 5 is not.`"""
        board, there = self.board, within(self.board, self._tally.area)
        total = self._total(ins)
        making = f", making {total if self._tally.adds else COUNT_WORDS[total]}" * (len(ins) > 1)
        parts = [f"{names(board, ins)} {be(ins)} {there}{making}"] if ins else []
        if outs:
            parts.append(f"{names(board, outs)} {be(outs)} not {'there' if ins else there}")
        return recall(", but ".join(parts), supposing) if parts else ""
