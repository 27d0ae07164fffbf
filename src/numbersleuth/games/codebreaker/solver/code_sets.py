"""Many codes at once, as bit masks.

A code is two 64-bit masks. Its *places* have a bit for each (slot, digit), and its *bag* has a bit
for each copy of a digit. Two codes' smileys are the places that they share, and their matches in any
place are the bag bits that they share. Places sort as the codes do.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..codes import DIGITS, Clue, Rules

Masks = NDArray[np.int64]
Integers = NDArray[np.int64]
Evidence = Iterable[tuple[str, Clue]]

SLOT_BITS = 10
BAG_BITS = 6
MARK_BASE = 7  # a clue's *mark* is smileys × 7 + matches in any place
MARKS = MARK_BASE**2
EVERY_SLOT = sum(1 << SLOT_BITS * slot for slot in range(6))  # the places of the digit 0


@lru_cache(maxsize=256)
def masks(code: str) -> tuple[int, int]:
    """One code's places and bag."""
    places = bag = 0
    for slot, digit in enumerate(code):
        places = places << SLOT_BITS | 1 << int(digit)
        bag |= 1 << BAG_BITS * int(digit) + code.count(digit, 0, slot)
    return places, bag


def slot_digits(places: int, length: int) -> tuple[str, ...]:
    """The digits that a mask of places has in each slot."""
    slots = (places >> SLOT_BITS * back for back in reversed(range(length)))
    return tuple("".join(digit for digit in DIGITS if slot >> int(digit) & 1) for slot in slots)


def code_text(places: int, length: int) -> str:
    slots = (places >> SLOT_BITS * back & (1 << SLOT_BITS) - 1 for back in reversed(range(length)))
    return "".join([DIGITS[slot.bit_length() - 1] for slot in slots])


def mark_of(clue: Clue) -> int:
    return clue.exact * MARK_BASE + clue.exact + clue.misplaced


def clue_of(mark: int) -> Clue:
    exact, matches = divmod(mark, MARK_BASE)
    return Clue(exact, matches - exact)


@dataclass(frozen=True, slots=True, eq=False)
class Codes:
    """A list of codes of one length."""

    length: int
    places: Masks
    bags: Masks

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Codes":
        places, bags = np.array([masks(text) for text in texts], np.int64).T.copy()
        return cls(len(texts[0]), places, bags)

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, index: int) -> str:
        return code_text(int(self.places[index]), self.length)

    def __iter__(self) -> Iterator[str]:
        return (code_text(places, self.length) for places in self.places.tolist())

    def __contains__(self, code: str) -> bool:
        return bool((self.places == masks(code)[0]).any())

    def take(self, which: NDArray[np.bool_] | Integers) -> "Codes":
        return Codes(self.length, self.places[which], self.bags[which])

    def without(self, codes: Iterable[str]) -> "Codes":
        kept = np.ones(len(self), np.bool_)
        for code in codes:
            kept &= self.places != masks(code)[0]
        return self.take(kept)

    def having(self, slot: int, digit: str) -> NDArray[np.bool_]:
        """Which of the codes have that digit there."""
        return np.asarray(self.places >> SLOT_BITS * (self.length - 1 - slot) + int(digit) & 1 == 1)

    def sample(self, count: int) -> "Codes":
        """At most `count` of the codes, evenly drawn, and the same ones every time."""
        if len(self) <= count:
            return self
        # Multiples of the golden ratio spread evenly, without falling into step with any digit.
        return self.take((np.arange(count) * 0.6180339887498949 % 1 * len(self)).astype(np.int64))

    def marks(self, guess: str) -> NDArray[np.uint8]:
        """The mark that the guess earns from each code."""
        places, bag = masks(guess)
        exact, matches = np.bitwise_count(self.places & places), np.bitwise_count(self.bags & bag)
        return np.asarray(exact * np.uint8(MARK_BASE) + matches)

    def fitting(self, evidence: Evidence) -> "Codes":
        """The codes that would give each guess its clue."""
        codes = self
        for guess, clue in evidence:
            codes = codes.take(np.flatnonzero(codes.marks(guess) == mark_of(clue)))
        return codes

    def count(self, guess: str, clue: Clue) -> int:
        return int(np.count_nonzero(self.marks(guess) == mark_of(clue)))

    def sizes(self, guess: str) -> dict[Clue, int]:
        """How many codes would give each clue, for the clues that some code would give."""
        counts = np.bincount(self.marks(guess)).tolist()
        return {clue_of(mark): count for mark, count in enumerate(counts) if count}

    def split(self, guess: str) -> dict[Clue, "Codes"]:
        """The codes that would give each clue."""
        marks = self.marks(guess)
        return {clue_of(mark): self.take(marks == mark) for mark in sorted(set(marks.tolist()))}

    def possible(self) -> tuple[str, ...]:
        """For each slot, the digits that some code has there."""
        return slot_digits(int(np.bitwise_or.reduce(self.places)), self.length)


def all_codes(rules: Rules) -> Codes:
    """Every code that the rules allow, in order."""
    return _all_codes(rules.length, rules.lowest, rules.highest, rules.repeats)


@lru_cache(maxsize=8)  # the largest takes 16 MB
def _all_codes(length: int, lowest: int, highest: int, repeats: bool) -> Codes:
    digits = np.arange(lowest, highest + 1, dtype=np.int64)
    first_copy = 1 << BAG_BITS * digits
    places, bags = np.zeros((2, 1, 1), np.int64)
    for _ in range(length):
        copies = bags & first_copy * ((1 << BAG_BITS) - 1)
        kept = (copies == 0) | repeats
        places = (places << SLOT_BITS | 1 << digits)[kept, None]
        bags = (bags | copies + first_copy)[kept, None]
    return Codes(length, places.ravel(), bags.ravel())
