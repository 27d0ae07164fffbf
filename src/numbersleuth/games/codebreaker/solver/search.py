"""Look-ahead: branch and bound for the fewest guesses in total, within a width and an amount of work.

Unlike `proof`, it needs no table of the whole game, so it serves games of any size.
Sets of codes are renamed (see `kernels.renaming`) and remembered, so each shape is searched once.
Import this only if `can_compile`.
"""

import math
from dataclasses import dataclass

import numpy as np

from ..codes import Rules
from . import kernels
from .code_sets import Codes, Integers, code_text
from .greedy import OUTLOOK, obvious_guess
from .trees import NO_LIMIT, Progress, floors

COUNT_BITS = 5  # the low bits of a guess's cost count its parts, which saves a pass
STEP_WORK = 1000  # what the interpreter spends on a step, in the solver's units of work
NEAR = 1.05  # look-ahead ignores guesses whose outlook is this much worse than the best


class OutOfWork(Exception):
    """The search has used up the work that it was allowed."""


@dataclass(slots=True)
class _Known:
    """A set's total if it has a `guess`; otherwise a floor under its total."""

    total: int
    guess: int = 0


@dataclass(slots=True)
class _Part:
    key: bytes
    floor: int


class Search:
    """Searches subsets of at most `largest` codes, trying `width` guesses for each, or else all of them.

    Once `work` is spent, `guess` raises `OutOfWork`.
    """

    def __init__(
        self,
        rules: Rules,
        largest: int,
        width: int | None = None,
        work: float = math.inf,
    ) -> None:
        self.work = work
        self._rules, self._width = rules, width
        self._progress: Progress | None = None
        self._shape = (rules.length, rules.lowest, rules.highest)
        sizes = np.arange(largest + 1)
        self._outlook = OUTLOOK.weigh(sizes) << COUNT_BITS | (sizes > 0)
        self._floors: dict[int, Integers] = {}
        self._known: dict[bytes, _Known] = {}
        self._parts, self._ends = np.empty(largest, np.int64), np.empty(1 << COUNT_BITS, np.int64)

    def guess(self, codes: Codes, progress: Progress | None = None) -> str:
        """The first guess of the best tree found for these codes."""
        if obvious := obvious_guess(codes):
            return obvious
        names, renamed = kernels.renaming(*self._shape, codes.places), codes.places.copy()
        kernels.rename(renamed, names)
        self._progress = progress
        self._total(key := renamed.tobytes(), NO_LIMIT, 0, 1)
        guess = np.array([self._known[key].guess])
        kernels.rename(guess, np.argsort(names))
        return code_text(int(guess[0]), codes.length)

    def _total(self, key: bytes, limit: int, start: float, share: float) -> int:
        """The set's total if that is under `limit`; otherwise a floor that is at least `limit`."""
        known = self._known.get(key)
        if known and (known.guess or known.total >= limit):
            return known.total
        codes = np.frombuffer(key, np.int64).copy()
        # A guess that can't win costs at least 2n, so a code that costs no more than that is best.
        total, best = kernels.nearly_perfect(codes)
        if best:
            self._known[key] = _Known(total, best)
            return total
        guesses, guess_floors, part_floors, lowest = self._shortlist(codes, limit)
        for index, (guess, total) in enumerate(zip(guesses, guess_floors, strict=True)):
            if total < limit:
                # The first guesses take longest: they set the limit that cuts the others short.
                before, after = (share * math.log(i + 1, len(guesses) + 1) for i in (index, index + 1))
                total = self._try(codes, guess, total, part_floors, limit, start + before, after - before)
            if total < limit:
                best, limit = guess, total
            lowest = min(lowest, total)
        self._known[key] = _Known(lowest, best)
        return lowest

    def _try(
        self,
        codes: Integers,
        guess: int,
        total: int,
        by_size: Integers,
        limit: int,
        start: float,
        share: float,
    ) -> int:
        """Raise a guess's floor `total` part by part, cheap evidence first, until exact or at `limit`."""
        self._spend(STEP_WORK)
        count = kernels.split(*self._shape, codes, guess, self._parts, self._ends)
        parts, first = [], 0
        for end in self._ends[:count].tolist():
            part = _Part(self._parts[first:end].tobytes(), by_size.item(end - first))
            if (known := self._known.get(part.key)) and known.total > part.floor:
                total, part.floor = total + known.total - part.floor, known.total
            parts.append(part)
            first = end
        parts.sort(key=lambda part: -len(part.key))
        # A limit of 0 costs one pass over the guesses. That pays in a proof, where most guesses fail.
        for glance in (True, False) if self._width is None else (False,):
            for part in parts:
                if total >= limit:
                    return total
                step = 0 if glance else share * len(part.key) / codes.nbytes
                found = self._total(part.key, 0 if glance else limit - total + part.floor, start, step)
                total, part.floor = total + max(found - part.floor, 0), max(found, part.floor)
                start += step
                if step and self._progress:
                    self._progress(start)
        return total

    def _shortlist(self, codes: Integers, limit: int) -> tuple[list[int], list[int], Integers, int]:
        """Guesses to try, best first; their floors; floors by size of part; and the others' least floor."""
        length, size = self._rules.length, len(codes)
        places, bags = kernels.distinct_guesses(*self._shape, self._rules.repeats, codes)
        self._spend(3 * STEP_WORK + len(places) * (size // 64 + 2))
        outlooks = kernels.costs(length, codes, places, bags, self._outlook, False)
        # No guess can split a part into more pieces than the most that any guess splits the whole into.
        branching = int((outlooks & (1 << COUNT_BITS) - 1).max())
        if branching not in self._floors:
            self._floors[branching] = floors(len(self._parts), branching)
        by_size = self._floors[branching]
        if self._width is not None:
            near = np.flatnonzero(outlooks <= outlooks.min() * NEAR)
            chosen = near[np.unique(outlooks[near], return_index=True)[1][: self._width]]
            places, bags, outlooks = places[chosen], bags[chosen], outlooks[chosen]
        totals = size + kernels.costs(length, codes, places, bags, by_size, False)
        others = int(totals[totals >= limit].min(initial=NO_LIMIT))
        chosen = np.flatnonzero((totals < limit) & (outlooks != self._outlook[size]))
        if self._width is None and len(chosen):
            prints = kernels.fingerprints(length, codes, places[chosen], bags[chosen])
            chosen = chosen[np.unique(prints, return_index=True)[1]]
            chosen = chosen[np.lexsort((chosen, outlooks[chosen]))]
        return places[chosen].tolist(), totals[chosen].tolist(), by_size, others

    def _spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise OutOfWork
