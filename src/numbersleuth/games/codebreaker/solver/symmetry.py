"""Renaming digits and slots changes no clue. So sets of one shape have one total, and guesses come in kinds.

Codes are given by their numbers in `all_codes`. A symmetry that is missed costs time, but never accuracy.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, permutations, product

import numpy as np

from ..codes import Rules
from .code_sets import Integers, all_codes

# For each cell, which is a digit in a slot: what it adds to the renamed code, read as a number.
Renaming = Integers


class Symmetry:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._base = rules, len(rules.digits)
        codes, self._slots = all_codes(rules), range(rules.length)
        having = [[codes.having(slot, digit) for digit in rules.digits] for slot in self._slots]
        self._digits = np.argmax(having, axis=1)
        self._cells = self._digits + self._base * np.arange(rules.length)[:, None]
        self._powers = self._base ** np.arange(rules.length)[::-1]
        self._numbers = np.zeros(self._base**rules.length, np.intp)
        self._numbers[self._powers @ self._digits] = self.every = np.arange(len(codes))
        names = list(range(self._base))
        swaps = ([*names[:low], low + 1, low, *names[low + 2 :]] for low in names[:-1])
        self._swaps = [self.renamed(self.every, self._renaming(self._slots, swap)) for swap in swaps]

    def renamed(self, codes: Integers, renaming: Renaming) -> Integers:
        return np.asarray(self._numbers.take(renaming.take(self._cells.take(codes, 1)).sum(axis=0)))

    def standard(self, codes: Integers) -> tuple[Integers, Renaming]:
        """The set under names that are chosen from its shape alone, and the renaming that gives it."""
        images = ((np.sort(self.renamed(codes, way)), way) for way in self._tidyings(self._counts(codes)))
        return min(images, key=lambda image: image[0].tolist())

    def distinct_guesses(self, codes: Integers) -> Integers:
        """At least one guess of every kind, for a set under its standard names."""
        counts, kept = self._counts(codes), np.ones(len(self.every), np.bool_)
        uses, inside = list(zip(*counts, strict=True)), np.zeros(len(self.every), np.bool_)
        inside[codes], swaps = True, []
        for low, swapped in enumerate(self._swaps):
            if self._rules.repeats and not any(uses[low] + uses[low + 1]):
                kept &= (self._digits != low + 1).all(axis=0)  # one ruled-out digit stands for them all
            elif uses[low] == uses[low + 1] and inside[swapped[codes]].all():
                kept &= swapped >= self.every
                swaps.append(swapped)
        guesses = np.flatnonzero(kept)
        _unchanged, *others = self._tidyings(counts)
        for renaming in others:
            if inside[self.renamed(codes, renaming)].all():
                guesses = guesses[_lowered(self.renamed(guesses, renaming), swaps) >= guesses]
        return guesses

    def _counts(self, codes: Integers) -> list[list[int]]:
        """How many of the codes have each digit, for each slot.

        To break ties, each code is counted with a weight that depends on how common its cells are.
        """
        cells = self._cells.take(codes, 1)
        weights = (np.bincount(cells.ravel()).take(cells) ** 2).sum(axis=0) ** 2 % 1_000_003 + 1
        counts = np.bincount(cells.T.ravel(), weights.repeat(len(cells)), len(cells) * self._base)
        return list(counts.astype(np.int64).reshape(-1, self._base).tolist())

    def _tidyings(self, counts: list[list[int]]) -> Iterator[Renaming]:
        """The renamings that sort a table of counts: one for each order of the slots that ties for best."""
        profile = [sorted(row) for row in counts].__getitem__
        ties = (permutations(tied) for _, tied in groupby(sorted(self._slots, key=profile), profile))
        tables = []
        for orders in product(*ties):
            slots = list(chain(*orders))
            uses = list(zip(*(counts[slot] for slot in slots), strict=True))
            tables.append((sorted(uses), slots, sorted(range(self._base), key=uses.__getitem__)))
        best = min(tables)[0]
        return (self._renaming(slots, digits) for table, slots, digits in tables if table == best)

    def _renaming(self, slots: Sequence[int], digits: Sequence[int]) -> Renaming:
        """The renaming that puts the slots, and the digits, in these orders."""
        powers = [self._base ** (len(slots) - 1 - slots.index(slot)) for slot in self._slots]
        names = [digits.index(digit) for digit in range(self._base)]
        return np.array([power * name for power in powers for name in names])


def _lowered(guesses: Integers, swaps: list[Integers]) -> Integers:
    """The lowest guesses that swaps of neighbouring digits lead to, as in an insertion sort."""
    for last in range(len(swaps)):
        for swapped in swaps[last::-1]:
            guesses = np.minimum(guesses, swapped.take(guesses))
    return guesses
