"""A plain reference for Digit Disguises, which shares no arithmetic with the game."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import pytest

from numbersleuth.games.core import referee
from numbersleuth.games.core.state import Exchange
from numbersleuth.games.disguises.letters import Calculation, Guess, Rules
from numbersleuth.games.disguises.rules import GAME

LETTERS = "ABCDEFGHIJ"


def value(x: int, sign: str, y: int) -> Fraction | int:
    return {"+": x + y, "-": x - y, "*": x * y, "/": Fraction(x, y) if y else -1}[sign]


@cache
def every_secret(size: int) -> np.ndarray:
    """One secret to a column."""
    if size <= 8:
        return np.array(list(permutations(range(size))), dtype=np.int8).T.copy()
    shorter = every_secret(size - 1)
    return np.hstack([np.insert(shorter, place, size - 1, axis=0) for place in range(size)])


class Reference:
    @staticmethod
    def answer(secret: str, question) -> str:
        if isinstance(question, Guess):
            return "right" if question.digits == secret else "wrong"
        digits = dict(zip(LETTERS, map(int, secret), strict=False))
        made = value(digits[question.left], question.sign, digits[question.right])
        return next((letter for letter, digit in digits.items() if digit == made), "none")

    @classmethod
    def fitting(cls, size: int, clues: Sequence[Exchange], lowest: int = 0) -> list[str]:
        secrets = ("".join(digits) for digits in permutations("0123456789"[lowest:][:size]))
        return [s for s in secrets if all(cls.answer(s, clue.question) == clue.answer for clue in clues)]

    @staticmethod
    def fits(size: int, clue: Exchange) -> np.ndarray:
        """For each of `every_secret`, whether it fits a calculation. Quick enough for all 10! of them."""
        asked, secrets = clue.question, every_secret(size)
        made = [value(x, asked.sign, y) for x in range(size) for y in range(size)]
        table = np.array([int(m) if m in range(size) else -1 for m in made], dtype=np.int8)
        results = table[secrets[LETTERS.index(asked.left)] * size + secrets[LETTERS.index(asked.right)]]
        return results == (-1 if clue.answer == "none" else secrets[LETTERS.index(clue.answer)])

    every_secret = staticmethod(every_secret)

    @classmethod
    def random_clues(cls, size: int, count: int, rng: Random, lowest: int = 0) -> list[Exchange]:
        secret = GAME.random_secret(Rules(size, lowest), rng)
        pairs = (rng.sample(LETTERS[:size], 2) for _ in range(count))
        asked = (Calculation(left, rng.choice("++--*/"), right) for left, right in pairs)
        return [
            Exchange(seq, question, cls.answer(secret, question)) for seq, question in enumerate(asked, 1)
        ]

    @staticmethod
    def clues(text: str) -> list[Exchange]:
        """From text such as "A+B=C D/A=none"."""
        return [Exchange(seq, Calculation(*word[:3]), word[4:]) for seq, word in enumerate(text.split(), 1)]


@pytest.fixture(scope="package")
def reference():
    yield Reference
    every_secret.cache_clear()


class Table:
    """A match, with every move sent through the referee."""

    def __init__(self, mode, secrets, levels=(None, None), preset="classic", answers="automatic"):
        self.state = GAME.start(GAME.setup(preset, mode, answers))
        for seat, level in enumerate(levels):
            self.send(seat, type="join", name=f"Seat {seat}", level=level)
        for seat, secret in secrets.items():
            self.send(seat, type="hide", **({"digits": secret} if secret else {"paper": True}))

    def send(self, seat, **move):
        self.state = referee.apply(GAME, self.state, seat, referee.check(GAME, self.state, seat, move))
        if automatic := referee.automatic_move(GAME, self.state):
            self.state = referee.apply(GAME, self.state, *automatic)

    def view(self, seat):
        return referee.view(GAME, self.state, seat)

    def answer(self, answer):
        pending = self.state.pending
        self.send(pending.target, **GAME.answer_move(pending.seq, answer))


@pytest.fixture
def table():
    return Table
