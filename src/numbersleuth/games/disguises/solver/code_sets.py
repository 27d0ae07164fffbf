"""The secrets that fit some clues, counted exactly without ever listing all 10! of them.

Letters that no clue has named are interchangeable, so one row stands for every way of
sharing out the digits that the named letters leave over.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from random import Random

import numpy as np
from numpy.typing import NDArray

from ...coaching.facts import Knowledge
from ..letters import DIGITS, RIGHT, Clue, Equation, Guess, Rules, equations, true_answer

Rows = NDArray[np.uint8]  # one secret to a row, and one letter's digit to a column
Counts = NDArray[np.int64]

_BIT = (1 << np.arange(len(DIGITS))).astype(np.uint16)
_MEMBERS = (np.arange(1 << len(DIGITS))[:, None] & _BIT) > 0  # the digits in each set of bits
_ASCENDING = np.argsort(~_MEMBERS, axis=1, kind="stable").astype(np.uint8)


def _row(secret: str) -> Rows:
    return np.array([int(digit) for digit in secret], dtype=np.uint8)


@dataclass(frozen=True, slots=True, eq=False)
class Worlds:
    rules: Rules
    rows: Rows
    fresh: tuple[int, ...]  # the letters that no clue has named
    struck: tuple[str, ...] = ()  # wrong guesses that the rows would otherwise include

    @property
    def size(self) -> int:
        return self.rules.size

    def ranked(self, rows: Rows) -> Rows:
        """Rows as `tables` and the kernels read them, with the lowest digit in play as 0."""
        return rows - np.uint8(self.rules.lowest) if self.rules.lowest else rows

    @property
    def weight(self) -> int:
        """How many secrets each row stands for."""
        return math.factorial(len(self.fresh))

    @property
    def count(self) -> int:
        return len(self.rows) * self.weight - len(self.struck)

    def knowledge(self) -> Knowledge:
        counts = (
            np.stack([np.bincount(column, minlength=len(DIGITS)) for column in self.rows.T]) * self.weight
        )
        if fresh := list(self.fresh):
            counts[fresh] = counts[fresh].sum(axis=0) // len(fresh)
        for secret in self.struck:
            counts[np.arange(self.size), _row(secret)] -= 1
        return Knowledge(self.count, tuple("".join(DIGITS[d] for d in np.flatnonzero(c)) for c in counts))

    def spelled_out(self) -> Rows:
        """Every secret in a row of its own. Meant for when there are few."""
        orders = np.tile(np.arange(self.size), (self.weight, 1))
        orders[:, list(self.fresh)] = list(permutations(self.fresh))
        rows = self.rows[:, orders].reshape(-1, self.size)
        for secret in self.struck:
            rows = rows[(rows != _row(secret)).any(axis=1)]
        return np.ascontiguousarray(rows)

    def random_secret(self, rng: Random) -> str:
        """Each is as likely as any other. At least one must remain."""
        while True:
            row = self.rows[rng.randrange(len(self.rows))].copy()
            row[list(self.fresh)] = row[rng.sample(self.fresh, len(self.fresh))]
            if (secret := "".join(map(str, row))) not in self.struck:
                return secret


@lru_cache(maxsize=512)
def _choices(ways: tuple[tuple[int, ...], ...], given: tuple[int, ...], place: int) -> NDArray[np.uint16]:
    """For the digits at an equation's `given` places, the set of digits that fit at `place`."""
    table = np.zeros((len(DIGITS),) * len(given), dtype=np.uint16)
    for way in ways:
        table[tuple(way[known] for known in given)] |= _BIT[way[place]]
    return table


def _fit(rules: Rules, ordered: Sequence[Equation]) -> Worlds:
    """Name one letter at a time, keeping only the rows that its equation allows."""
    size = rules.size
    rows = np.zeros((1, size), dtype=np.uint8)
    spare = np.array([((1 << size) - 1) << rules.lowest], dtype=np.uint16)
    named: set[int] = set()
    for equation in ordered:
        slots = equation.slots
        places = sorted(range(len(slots)), key=lambda place: slots[place] not in named)
        first = min(len(named.intersection(slots)), len(slots) - 1)
        for done in range(first, len(slots)):
            given, slot = tuple(places[:done]), slots[places[done]]
            allowed = _choices(equation.ways, given, places[done])[tuple(rows[:, slots[p]] for p in given)]
            if slot in named:
                fits = allowed & _BIT[rows[:, slot]] > 0
                rows, spare = rows[fits], spare[fits]
                continue
            options = allowed & spare
            repeats = np.bitwise_count(options)
            digits = _ASCENDING[options][np.arange(len(DIGITS)) < repeats[:, None]]
            rows, spare = np.repeat(rows, repeats, axis=0), np.repeat(spare, repeats) ^ _BIT[digits]
            rows[:, slot] = digits
            named.add(slot)
    fresh = tuple(slot for slot in range(size) if slot not in named)
    rows[:, list(fresh)] = _ASCENDING[spare, : len(fresh)]
    return Worlds(rules, rows, fresh)


def fitting(rules: Rules, clues: Sequence[Clue]) -> Worlds:
    guesses = [(clue.question.digits, clue.answer) for clue in clues if isinstance(clue.question, Guess)]
    sums = [clue for clue in clues if not isinstance(clue.question, Guess)]

    def fits(secret: str, some: Sequence[Clue]) -> bool:
        return all(true_answer(secret, clue.question) == clue.answer for clue in some)

    for secret, answer in guesses:
        if answer == RIGHT:
            return Worlds(rules, _row(secret)[None, :][: fits(secret, clues)], ())
    worlds = _fit(rules, equations(rules, sums))
    struck = tuple(dict.fromkeys(secret for secret, _ in guesses if fits(secret, sums)))
    return Worlds(rules, worlds.rows, worlds.fresh, struck)
