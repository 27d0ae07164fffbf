"""The arithmetic of each game, as arrays that count many secrets at once.

A digit is given by its rank, so the lowest in play is 0.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ..letters import LETTERS, SIGNS, Rules, calculations, result
from .code_sets import Counts, Rows


@dataclass(frozen=True, slots=True, eq=False)
class Tables:
    facts: Rows  # each (sign, x, y, digit) where a calculation does make a digit
    numbering: Counts  # at [sign, left, right], a calculation's index
    asks: Counts  # at [index], its (sign, left, right)
    makes: Rows  # at [sign, x, y], the digit that it makes, or the number of letters if it makes none


def _asks(size: int) -> list[tuple[int, int, int]]:
    signs = list(SIGNS)
    return [(signs.index(c.sign), LETTERS.index(c.left), LETTERS.index(c.right)) for c in calculations(size)]


@lru_cache(maxsize=2 * len(LETTERS))
def tables(rules: Rules) -> Tables:
    signs, size, digits, asks = list(SIGNS), rules.size, rules.numbers, _asks(rules.size)
    numbering = np.zeros((len(signs), size, size), dtype=np.int64)
    makes = np.full(numbering.shape, size, dtype=np.uint8)
    facts = []
    for index, (sign, x, y) in enumerate(asks):
        digit = result(digits, digits[x], signs[sign], digits[y])
        made = None if digit is None else digits.index(digit)
        for cell in ((sign, x, y), (sign, y, x)) if signs[sign] in "+*" else ((sign, x, y),):
            numbering[cell], makes[cell] = index, size if made is None else made
        if made is not None:
            facts.append((sign, x, y, made))
    return Tables(np.array(facts, dtype=np.uint8), numbering, np.array(asks, dtype=np.int64), makes)


@lru_cache(maxsize=256)
def kinds(size: int, fresh: tuple[int, ...]) -> Counts:
    """At [index, answer], the first cell, counted row by row, that differs only in its fresh letters."""
    firsts: dict[tuple[int, ...], int] = {}
    found: list[int] = []
    for sign, left, right in _asks(size):
        for answer in range(size + 1):
            pair = [left, right]
            if list(SIGNS)[sign] in "+*":
                pair.sort(key=lambda slot: (slot in fresh, slot in fresh and slot != answer))
            named = (*pair, answer)
            kind = (sign, *(-1 - named.index(slot) if slot in fresh else slot for slot in named))
            found.append(firsts.setdefault(kind, len(found)))
    return np.array(found, dtype=np.int64).reshape(-1, size + 1)


@lru_cache(maxsize=len(LETTERS))
def kinds_by_named(size: int) -> Counts:
    return np.stack([kinds(size, tuple(range(named, size))) for named in range(size + 1)])
