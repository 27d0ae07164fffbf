"""Letters, the two kinds of question, and their answers.

A secret is the digits of A, B, C and so on, in that order.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, permutations

from ..core.state import Exchange

LETTERS = "ABCDEFGHIJ"
DIGITS = "0123456789"
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}  # as stored, and as shown

# An answer is a letter or one of these. None would mean that it is still awaited.
NO_LETTER = "none"
RIGHT = "right"
WRONG = "wrong"


@dataclass(frozen=True, slots=True)
class Rules:
    """The first `size` letters disguise the `size` digits from `lowest` up."""

    size: int = 10
    lowest: int = 0

    @property
    def letters(self) -> str:
        return LETTERS[: self.size]

    @property
    def digits(self) -> str:
        return DIGITS[self.lowest : self.lowest + self.size]

    @property
    def numbers(self) -> range:
        return range(self.lowest, self.lowest + self.size)

    @property
    def span(self) -> str:
        return f"{self.lowest} to {self.digits[-1]}"


@dataclass(frozen=True, slots=True)
class Calculation:
    left: str
    sign: str
    right: str

    def __str__(self) -> str:
        return f"{self.left} {SIGNS[self.sign]} {self.right}"

    @property
    def stored(self) -> str:
        return self.left + self.sign + self.right

    @property
    def tidied(self) -> "Calculation":
        """The same for B + A as for A + B."""
        swap = self.sign in "+*" and self.left > self.right
        return Calculation(self.right, self.sign, self.left) if swap else self


@dataclass(frozen=True, slots=True)
class Guess:
    """The one final guess: a digit for every letter."""

    digits: str

    def __str__(self) -> str:
        return ", ".join(f"{letter} = {digit}" for letter, digit in zip(LETTERS, self.digits, strict=False))


Question = Calculation | Guess
Clue = Exchange[Question, str]


def result(in_play: Container[int], left: int, sign: str, right: int) -> int | None:
    """The digit that a calculation on two digits makes, or None if what it makes is not a digit in play."""
    if sign == "/":
        return left // right if right and left % right == 0 else None
    value = left + right if sign == "+" else left - right if sign == "-" else left * right
    return value if value in in_play else None


def true_answer(secret: str, question: Question) -> str:
    if isinstance(question, Guess):
        return RIGHT if question.digits == secret else WRONG
    digits = list(map(int, secret))
    left, right = (digits[LETTERS.index(letter)] for letter in (question.left, question.right))
    value = result(digits, left, question.sign, right)
    return NO_LETTER if value is None else LETTERS[digits.index(value)]


@lru_cache(maxsize=len(LETTERS))
def calculations(size: int) -> tuple[Calculation, ...]:
    """Every different calculation, so A + B but not B + A."""
    return tuple(
        Calculation(left, sign, right)
        for sign in SIGNS
        for left, right in (combinations if sign in "+*" else permutations)(LETTERS[:size], 2)
    )


@dataclass(frozen=True, slots=True)
class Equation:
    """An answered calculation, as the digits that its two or three different letters could be."""

    slots: tuple[int, ...]  # the left letter, the right one, and the answer if it is a third
    ways: tuple[tuple[int, ...], ...]


@lru_cache(maxsize=256)
def _ways(rules: Rules, sign: str, shape: str) -> tuple[tuple[int, ...], ...]:
    made = ((x, y, result(rules.numbers, x, sign, y)) for x, y in permutations(rules.numbers, 2))
    if shape == "third":
        return tuple((x, y, z) for x, y, z in made if z is not None and z not in (x, y))
    return tuple((x, y) for x, y, z in made if z == {"left": x, "right": y, "none": None}[shape])


def equation(rules: Rules, asked: Calculation, answer: str) -> Equation:
    shape = {asked.left: "left", asked.right: "right", NO_LETTER: "none"}.get(answer, "third")
    named = asked.left + asked.right + (answer if shape == "third" else "")
    return Equation(tuple(LETTERS.index(letter) for letter in named), _ways(rules, asked.sign, shape))


def equations(rules: Rules, clues: Sequence[Clue]) -> list[Equation]:
    """The clues' equations, in an order that keeps a search narrow: few ways, and few new letters."""
    waiting = [
        equation(rules, question, answer)
        for question, answer in dict.fromkeys((clue.question, clue.answer) for clue in clues)
        if isinstance(question, Calculation) and answer
    ]
    ordered: list[Equation] = []
    seen: set[int] = set()
    while waiting:
        ordered.append(
            min(waiting, key=lambda e: len(e.ways) / rules.size ** len(seen.intersection(e.slots)))
        )
        waiting.remove(ordered[-1])
        seen.update(ordered[-1].slots)
    return ordered


def solutions(rules: Rules, clues: Sequence[Clue]) -> Iterator[str]:
    """The secrets that fit the clues, one by one. Meant for asking whether there is a second."""
    size, ordered = rules.size, equations(rules, clues)
    guesses = [clue for clue in clues if isinstance(clue.question, Guess)]

    def extend(digits: dict[int, int], done: int) -> Iterator[str]:
        used = set(digits.values())
        if done == len(ordered):
            for spare in map(iter, permutations(d for d in rules.numbers if d not in used)):
                yield "".join(str(digits[slot] if slot in digits else next(spare)) for slot in range(size))
            return
        slots, ways = ordered[done].slots, ordered[done].ways
        for place, slot in enumerate(slots):
            if slot in digits:
                ways = tuple(way for way in ways if way[place] == digits[slot])
        for way in ways:
            if all(slot in digits or digit not in used for slot, digit in zip(slots, way, strict=True)):
                yield from extend(digits | dict(zip(slots, way, strict=True)), done + 1)

    return (s for s in extend({}, 0) if all(true_answer(s, g.question) == g.answer for g in guesses))
