"""Reasoning about a clue that counts, or adds up, the numbers in one part of the house."""

from functools import lru_cache
from itertools import combinations

from ..house import House
from ..question import Question
from ..question import tree as t
from ..question.maths import enough
from ..question.number_sets import candidates, is_fixed
from ..solver.house_sets import Options, anywhere
from .notes import Clue, Counting, Effort, Tally
from .reasoners import Finding, Reasoner

FEW_WAYS = 4  # the most that are worth listing

Numbers = tuple[int, ...]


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


class TallyReasoner(Reasoner):
    def __init__(self, clue: Clue, tally: Tally) -> None:
        super().__init__(clue)
        self._tally = tally
        self._outside = self._anywhere[0] - tally.area
        most = tally.total(tally.members)
        self._by_parity = tally.adds and tally.totals in ({*range(0, most + 1, 2)}, {*range(1, most + 1, 2)})

    def _relevant(self, options: Options) -> Options:
        area, outside = self._tally.area, self._outside
        return tuple((area if mask & area else 0) | (outside if mask & outside else 0) for mask in options)

    def _find(self, notes: Options) -> Finding | None:
        members = [n for n in self._tally.members if n % 2 or not self._by_parity]
        ins = tuple(n for n in members if notes[n - 1] == self._tally.area)
        outs = tuple(n for n in members if notes[n - 1] == self._outside)
        loose = tuple(n for n in members if n not in ins and n not in outs)
        if self._by_parity:
            return self._last_odd(ins, outs, loose)
        return (
            self._too_much((), loose)
            or self._too_little((), loose)
            or self._too_much(ins, loose)
            or self._too_little(outs, loose)
            or self._few_ways(ins, outs, loose)
        )

    def _too_much(self, ins: Numbers, loose: Numbers) -> Finding | None:
        spare = max(self._tally.totals) - self._tally.total(ins)
        barred = tuple(n for n in loose if self._tally.total([n]) > spare)
        if spare >= 0 and not barred:
            return None
        shown = dict.fromkeys(barred, self._outside) if spare >= 0 else {}
        return Finding(self._effort(ins), shown, Counting("too much", self._tally, ins, (), barred))

    def _too_little(self, outs: Numbers, loose: Numbers) -> Finding | None:
        most = self._tally.total(n for n in self._tally.members if n not in outs)
        spare = most - min(self._tally.totals)
        wanted = tuple(n for n in loose if self._tally.total([n]) > spare)
        if spare >= 0 and not wanted:
            return None
        shown = dict.fromkeys(wanted, self._tally.area) if spare >= 0 else {}
        return Finding(self._effort(outs), shown, Counting("too little", self._tally, (), outs, wanted))

    def _few_ways(self, ins: Numbers, outs: Numbers, loose: Numbers) -> Finding | None:
        so_far = self._tally.total(ins)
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
        effort = Effort.WORKING if len(ways) <= FEW_WAYS else Effort.SEARCHING
        return Finding(
            effort, shown if ways else {}, Counting("few ways", self._tally, ins, outs, loose, tuple(ways))
        )

    def _last_odd(self, ins: Numbers, outs: Numbers, loose: Numbers) -> Finding | None:
        right = self._tally.total(ins) in self._tally.totals
        if len(loose) > 1 or (right and not loose):
            return None
        shown = dict.fromkeys(loose, self._outside if right else self._tally.area)
        return Finding(Effort.WORKING, shown, Counting("last odd", self._tally, ins, outs, loose))

    def _effort(self, used: Numbers) -> Effort:
        if self._tally.adds:
            return Effort.WORKING
        if not used:
            return Effort.READING
        at_a_glance = len(self._tally.members) <= 2 or self.clue.seq is None  # a pair, or a room that is full
        return Effort.LINKING if at_a_glance else Effort.WORKING
