"""The clue between every two codes of a game, and the floors that can be read off it.

A part of n codes takes at least 2n - 1 more guesses. So a guess with p parts takes at least 3n - p in all,
and one fewer if it can win. A *glance* at a set finds the least of that over every guess, by one OR for each
of its codes. Codes are given by their numbers in `all_codes`.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..codes import Rules
from ..rules import GAME
from .code_sets import MARKS, Integers, all_codes, mark_of
from .greedy import compiles

Clues = NDArray[np.uint8]  # clues by number, of which the win is the last
Flags = NDArray[np.unsignedinteger[Any]]  # each clue as a bit of its own, and the win as two

BATCH = 64  # rows that stay in the processor's cache together, and that one byte can count


class ClueTable:
    """It takes three bytes for each pair of codes, or five if they have five digits or more."""

    def __init__(self, rules: Rules) -> None:
        codes = all_codes(rules)
        marks = sorted(map(mark_of, GAME.possible_answers(rules, codes[0])))
        self.clue_count = len(marks)
        numbers = np.zeros(MARKS, np.uint8)
        numbers[marks] = range(len(marks))
        bits = (1 << np.arange(len(marks))).astype(np.uint16 if len(marks) < 16 else np.uint32)
        bits[-1] *= 3
        self.clues: Clues = np.empty((len(codes), len(codes)), np.uint8)
        self.flags: Flags = np.empty(self.clues.shape, bits.dtype)
        for number, code in enumerate(codes):
            self.clues[number] = numbers.take(codes.marks(code))
            self.flags[number] = bits.take(self.clues[number])
        self._losing = np.arange(len(marks) - 1, dtype=np.uint8)[:, None, None]
        self._glance: Callable[[Flags, Clues, Integers, Integers, Integers, int], int] = plain_glance
        if compiles(rules):
            from . import kernels

            self._glance = kernels.glance

    def sizes(self, codes: Integers, guesses: Integers) -> Integers:
        """`sizes[clue, g]` is how many of the codes give guess `g` that clue. The win is left out."""
        sizes = np.zeros((len(self._losing), len(guesses)), np.intp)
        for start in range(0, len(codes), BATCH):
            clues = self.clues.take(codes[start : start + BATCH], 0).take(guesses, 1)
            sizes += (clues == self._losing).view(np.uint8).sum(axis=1, dtype=np.uint8)
        return sizes

    def parts(self, codes: Integers, guess: int) -> list[tuple[int, Integers]]:
        """The guess's parts of three codes or more, each after its clue. The largest are first."""
        clues = self.clues[guess].take(codes)
        sizes = np.bincount(clues).tolist()
        ranked = sorted(range(len(sizes)), key=sizes.__getitem__, reverse=True)
        return [(clue, codes[clues == clue]) for clue in ranked if sizes[clue] > 2]

    def glance(self, codes: Integers, guess: int, sizes: Integers, floors: Integers, enough: int) -> int:
        """Raise the `floors` of the guess's parts, largest first, until they have gained `enough` in all.

        Returns what they gained.
        """
        return self._glance(self.flags, self.clues[guess], codes, sizes, floors, enough)

    def evident_total(self, codes: Integers) -> int | None:
        """The total of a small set, if a guess reaches the floor that a glance finds. Most often one does."""
        if len(codes) <= self.clue_count + 1 and (total := self._among_themselves(codes)) <= 2 * len(codes):
            return total  # a guess that can't win costs at least 2n
        if len(codes) > 2 * self.clue_count:
            return None
        total, guess = _least_floor(self.flags.take(codes, 0))
        perfect = (self._among_themselves(part) < 2 * len(part) for _, part in self.parts(codes, guess))
        return total if all(perfect) else None

    def _among_themselves(self, codes: Integers) -> int:
        return _least_floor(self.flags[codes[:, None], codes])[0]


def _least_floor(flags: Flags) -> tuple[int, int]:
    """From a row for each code and a column for each guess: the least floor, and its column."""
    counts = np.bitwise_count(np.bitwise_or.reduce(flags))
    column = int(counts.argmax())
    return 3 * len(flags) - counts.item(column), column


def plain_glance(
    flags: Flags, clues: Clues, codes: Integers, sizes: Integers, floors: Integers, enough: int
) -> int:
    """What `kernels.glance` does, in NumPy."""
    gained, given = 0, clues.take(codes)
    for clue in (-sizes).argsort(kind="stable").tolist():
        if gained >= enough or sizes.item(clue) < 3:
            break
        gain = _least_floor(flags.take(codes[given == clue], 0))[0] - floors.item(clue)
        if gain > 0:
            gained += gain
            floors[clue] += gain
    return gained
