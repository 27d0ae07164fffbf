"""The fewest guesses in total, proved by branch and bound over every guess.

A guess's floor rises in steps, each dearer than the last: from the sizes of its parts, from a glance at each
part (see `clue_table`), and from searching the parts. Nineteen guesses in twenty fail at the glance.
Codes are given by their numbers in `all_codes`.
"""

import math
from typing import NamedTuple

import numpy as np

from ....caches import SharedCache
from ..codes import Rules
from .clue_table import ClueTable
from .code_sets import Codes, Integers, all_codes
from .greedy import OUTLOOK, obvious_guess
from .symmetry import Symmetry
from .trees import NO_LIMIT, Progress, floors

MEMORY = 128 * 2**20  # bytes, for the sets that are remembered
ENTRY_BYTES = 640  # the most that Python spends on remembering a set, apart from its codes
LARGE = 50  # a glance says little of a part this large, so the sizes of its own parts are counted too


class _Known(NamedTuple):
    """A set's total if it has a `guess`; otherwise a floor under its total."""

    total: int
    guess: int | None


class _Span(NamedTuple):
    """A stretch of the progress bar."""

    start: float
    end: float

    def between(self, first: float, last: float) -> "_Span":
        width = self.end - self.start
        return _Span(self.start + first * width, self.start + last * width)


class Proof:
    """Finds optimal guesses: the same ones with Numba or without, and however small its `memory`."""

    def __init__(self, rules: Rules, memory: int = MEMORY) -> None:
        self._codes, self._table, self._symmetry = all_codes(rules), ClueTable(rules), Symmetry(rules)
        self._known = SharedCache[bytes, _Known](memory)
        self._outlook = OUTLOOK.weigh(np.arange(rules.size + 1))
        self._floors = [floors(rules.size, branching) for branching in range(self._table.clue_count)]
        self._progress: Progress | None = None

    def guess(self, codes: Codes, progress: Progress | None = None) -> str:
        """The first guess of a tree with the lowest total for these codes."""
        if obvious := obvious_guess(codes):
            return obvious
        self._progress = progress
        standard, renaming = self._symmetry.standard(np.searchsorted(self._codes.places, codes.places))
        guess = self._recall(standard, NO_LIMIT, _Span(0, 1)).guess
        return self._codes[int(np.argmax(self._symmetry.renamed(self._symmetry.every, renaming) == guess))]

    def _total(self, codes: Integers, limit: int, span: _Span | None) -> int:
        """The set's total if that is under `limit`; otherwise a floor that is at least `limit`."""
        return self._table.evident_total(codes) or (
            self._recall(self._symmetry.standard(codes)[0], limit, span).total
        )

    def _recall(self, codes: Integers, limit: int, span: _Span | None) -> _Known:
        """Search a set under its standard names, unless enough is known of it already."""
        known = self._known.get(key := codes.astype(np.uint16).tobytes())
        if known is None or (known.guess is None and known.total < limit):
            known = self._search(codes, limit, span)
            self._known.put(key, known, len(key) + ENTRY_BYTES)
        return known

    def _search(self, codes: Integers, limit: int, span: _Span | None) -> _Known:
        guesses = self._symmetry.distinct_guesses(codes)
        sizes = self._table.sizes(codes, guesses)
        # No guess can split a part into more pieces than the most that any guess splits the whole into.
        by_size = self._floors[np.count_nonzero(sizes, axis=0).max()]
        totals = len(codes) + by_size.take(sizes).sum(axis=0)
        lowest, best = int(totals[totals >= limit].min(initial=NO_LIMIT)), None
        hopeful = np.flatnonzero((totals < limit) & (sizes.max(axis=0) < len(codes)))
        outlooks = self._outlook.take(sizes.take(hopeful, 1)).sum(axis=0)
        ranked = hopeful[np.argsort(outlooks, kind="stable")]
        guesses, totals, sizes = guesses[ranked], totals[ranked], sizes.T.take(ranked, 0)
        part_floors = by_size.take(sizes)
        for rank, total in enumerate(totals.tolist()):
            if total >= limit:
                continue
            guess = guesses.item(rank)
            total += self._table.glance(codes, guess, sizes[rank], part_floors[rank], limit - total)
            if total < limit:
                # The first guesses take longest: they set the limit that cuts the others short.
                step = span and span.between(*(math.log(rank + i, len(ranked) + 1) for i in (1, 2)))
                total = self._try(codes, guess, total, part_floors[rank].tolist(), limit, step)
            if total < limit:
                best, limit = guess, total
            lowest = min(lowest, total)
        return _Known(lowest, best)

    def _try(
        self, codes: Integers, guess: int, total: int, part_floors: list[int], limit: int, span: _Span | None
    ) -> int:
        """Raise a guess's floor `total` part by part, largest first, until it is exact or at `limit`."""
        parts, done = self._table.parts(codes, guess), 0
        for clue, part in parts:
            if total < limit and len(part) >= LARGE:
                gain = max(self._total(part, 0, None) - part_floors[clue], 0)
                total, part_floors[clue] = total + gain, part_floors[clue] + gain
        for clue, part in parts:
            if total >= limit:
                break
            step = span and span.between(done / len(codes), (done := done + len(part)) / len(codes))
            others = total - part_floors[clue]
            total = others + self._total(part, limit - others, step)
            if step and self._progress:
                self._progress(step.end)
        return total
