"""Codes, the rules that say which codes are allowed, and the clue that a guess earns."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ..core.phrases import counted
from ..core.refusals import Malformed
from ..core.text import symbols

DIGITS = "0123456789"


class Clue(NamedTuple):
    """Smileys (`exact`) and circles (`misplaced`)."""

    exact: int
    misplaced: int

    def __str__(self) -> str:
        marks = ((self.exact, "smiley"), (self.misplaced, "circle"))
        return " and ".join(counted(count, mark) for count, mark in marks if count) or "no match"


def _digits(text: str, name: str) -> str:
    if isinstance(text, str) and text.isascii() and text.isdigit():
        return text
    if not (code := symbols(text, name)):
        raise Malformed("wrong_length", f"The {name} has no digits.")
    if stray := next((symbol for symbol in code if symbol not in DIGITS), None):
        raise Malformed("bad_digit", f"The {name} has “{stray}”, which is not a digit.")
    return code


def score(secret: str, guess: str) -> Clue:
    """The clue for a guess. Each digit of the secret matches at most one digit, right places first.

    Both are strings of digits, in any script, and perhaps spaced out. Raises `ValueError`, naming the
    cause, if either is not, or if they differ in length.
    """
    secret, guess = _digits(secret, "secret"), _digits(guess, "guess")
    if len(secret) != len(guess):
        message = f"The code has {counted(len(secret), 'digit')}, but the guess has {len(guess)}."
        raise Malformed("wrong_length", message)
    exact = sum(hidden == guessed for hidden, guessed in zip(secret, guess, strict=True))
    matches = sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess))
    return Clue(exact, matches - exact)


@dataclass(frozen=True, slots=True)
class Rules:
    """Codes of `length` digits, each from `lowest` to `highest`."""

    length: int = 3
    lowest: int = 0
    highest: int = 9
    repeats: bool = True
    paperless: bool = False

    @property
    def digits(self) -> str:
        return DIGITS[self.lowest : self.highest + 1]

    @property
    def size(self) -> int:
        """How many codes there are."""
        values = len(self.digits)
        return int(values**self.length) if self.repeats else math.perm(values, self.length)

    def parse_code(self, text: str) -> str:
        """A code from text as a person types it. Raises `Malformed`, naming what is wrong."""
        code = symbols(text)
        span = f"Use the digits {self.lowest} to {self.highest}."
        for symbol in code:
            if symbol not in DIGITS:
                raise Malformed("bad_digit", f"“{symbol}” is not a digit. {span}")
            if symbol not in self.digits:
                raise Malformed("bad_digit", f"{symbol} is not in this game. {span}")
        if len(code) != self.length:
            raise Malformed("wrong_length", f"A code needs {self.length} digits, and that has {len(code)}.")
        repeated = next((digit for digit in code if code.count(digit) > 1), None)
        if repeated and not self.repeats:
            message = f"{repeated} is repeated. In this game, every digit must be different."
            raise Malformed("repeated_digit", message)
        return code

    def check_clue(self, exact: int, misplaced: int) -> Clue:
        """Raises `Malformed` for a clue that no guess could ever earn."""
        clue = Clue(exact, misplaced)
        if min(clue) < 0 or sum(clue) > self.length:
            reason = f"a code has {self.length} digits, and each earns one mark at most"
        elif clue == (self.length - 1, 1):
            reason = "if all the other digits are in the right place, the last has nowhere else to go"
        else:
            return clue
        raise Malformed("impossible_clue", f"A clue can’t be {clue}: {reason}.")
