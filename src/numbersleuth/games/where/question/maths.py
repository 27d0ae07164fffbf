"""What the tree's words mean, as plain functions. Sets are bit masks: number n is bit n - 1, room r bit r."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any

from ..house import Board
from .tree import Comparison, How, KindName, MeasureName, Operation, Relation

Amount = int | Fraction | None  # None where there is no such amount, like the largest of no numbers

BITS = tuple(tuple(bit for bit in range(8) if mask >> bit & 1) for mask in range(256))

# By their places in the whole cast, of which a small house has only some.
FAMILIES: dict[KindName, frozenset[int]] = {
    "pet": frozenset({7, 8}),
    "person": frozenset({1, 2, 3, 4, 5, 6}),
    "grown-up": frozenset({1, 2, 3, 4}),
    "child": frozenset({5, 6}),
    "grandparent": frozenset({1, 2}),
    "parent": frozenset({3, 4}),
    "female": frozenset({1, 3, 5}),
    "male": frozenset({2, 4, 6}),
}


def family(name: KindName, board: Board) -> frozenset[int]:
    """The numbers of the pets, or of another of the `FAMILIES`, in this picture house."""
    return frozenset(number for number, who in enumerate(board.cast, 1) if who in FAMILIES[name])


def _is_square(n: int) -> bool:
    return n >= 0 and math.isqrt(n) ** 2 == n


@lru_cache(maxsize=4096)
def _is_prime(n: int) -> bool:
    return n > 1 and all(n % divisor for divisor in range(2, math.isqrt(n) + 1))


_KINDS: dict[KindName, Callable[[int], bool]] = {
    "even": lambda n: n % 2 == 0,
    "odd": lambda n: n % 2 == 1,
    "prime": _is_prime,
    "composite": lambda n: n > 1 and not _is_prime(n),
    "square": _is_square,
    "cube": lambda n: round(math.cbrt(n)) ** 3 == n,
    "power of 2": lambda n: n > 0 and 2**40 % n == 0,
    "power of 3": lambda n: n > 0 and 3**40 % n == 0,
    "triangular": lambda n: n > 0 and _is_square(8 * n + 1),
    "fibonacci": lambda n: n > 0 and (_is_square(5 * n * n + 4) or _is_square(5 * n * n - 4)),
    "whole": lambda n: True,
}


def is_kind(name: KindName, amount: Amount) -> bool:
    if amount is None or amount.denominator != 1:
        return False
    return _KINDS[name](int(amount))


def _divides(a: Any, b: Any) -> bool:
    return bool(b % a == 0 if a else b == 0)


_COMPARISONS: dict[Comparison, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "multiple": lambda a, b: _divides(b, a),
    "factor": _divides,
    "coprime": lambda a, b: a.denominator == b.denominator == 1 and math.gcd(int(a), int(b)) == 1,
    "same parity": lambda a, b: (a - b) % 2 == 0,
    "consecutive": lambda a, b: abs(a - b) == 1,
}


def compare(comparison: Comparison, a: Amount, b: Amount) -> bool:
    return a is not None and b is not None and _COMPARISONS[comparison](a, b)


def outdoes(comparison: Comparison, a: Amount, b: Amount) -> bool:
    """Any number is more than the largest in an empty room, and less than the smallest."""
    return a is not None and (b is None or _COMPARISONS[comparison](a, b))


_OPERATIONS: dict[Operation, Callable[[Any, Any], Amount]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: Fraction(a, b) if b else None,
    "mod": lambda a, b: a % b if b else None,
    "difference": lambda a, b: abs(a - b),
}


def calculate(operation: Operation, a: Amount, b: Amount) -> Amount:
    return None if a is None or b is None else _OPERATIONS[operation](a, b)


_OF_NUMBERS: dict[MeasureName, Callable[[list[int]], Amount]] = {
    "count": len,
    "sum": sum,
    "product": math.prod,
    "largest": lambda ns: ns[-1] if ns else None,
    "smallest": lambda ns: ns[0] if ns else None,
    "second largest": lambda ns: ns[-2] if len(ns) > 1 else None,
    "second smallest": lambda ns: ns[1] if len(ns) > 1 else None,
    "average": lambda ns: Fraction(sum(ns), len(ns)) if ns else None,
    "median": lambda ns: Fraction(ns[len(ns) // 2] + ns[(len(ns) - 1) // 2], 2) if ns else None,
    "range": lambda ns: ns[-1] - ns[0] if ns else None,
    "gcd": lambda ns: math.gcd(*ns) if ns else None,
    "lcm": lambda ns: math.lcm(*ns) if ns else None,
}
POSITIONS = ("row number", "column number")


@lru_cache(maxsize=4096)
def measure_numbers(name: MeasureName, numbers: int) -> Amount:
    return _OF_NUMBERS[name]([bit + 1 for bit in BITS[numbers]])


def position(name: MeasureName, columns: int, rooms: int) -> Amount:
    """Which row or column the rooms are in, counting from 1."""
    lines = {room // columns if name == "row number" else room % columns for room in BITS[rooms]}
    return min(lines) + 1 if len(lines) == 1 else None


def is_run(numbers: int) -> bool:
    """Whether no number is missing between the smallest and the largest."""
    return "0" not in f"{numbers:b}".strip("0")


# Each takes how far down and how far right the first room is from the second, and the last column's index.
_RELATIONS: dict[Relation, Callable[[int, int, int], bool]] = {
    "same room": lambda down, right, _: down == right == 0,
    "same row": lambda down, right, _: down == 0,
    "same column": lambda down, right, _: right == 0,
    "next to": lambda down, right, _: abs(down) + abs(right) == 1,
    "beside": lambda down, right, _: down == 0 and abs(right) == 1,
    "diagonal": lambda down, right, _: abs(down) == abs(right) == 1,
    "opposite corner": lambda down, right, last: down != 0 and abs(right) == last,
    "above": lambda down, right, _: down < 0,
    "below": lambda down, right, _: down > 0,
    "left": lambda down, right, _: right < 0,
    "right": lambda down, right, _: right > 0,
    "directly above": lambda down, right, _: (down, right) == (-1, 0),
    "directly below": lambda down, right, _: (down, right) == (1, 0),
    "directly left": lambda down, right, _: (down, right) == (0, -1),
    "directly right": lambda down, right, _: (down, right) == (0, 1),
}


def _offsets(columns: int, a: int, b: int) -> list[tuple[int, int]]:
    return [(x // columns - y // columns, x % columns - y % columns) for x in BITS[a] for y in BITS[b]]


@lru_cache(maxsize=4096)
def reach(relation: Relation, columns: int, rooms: int) -> int:
    """The rooms that are related so to any of `rooms`."""
    if relation == "in":
        return rooms
    return sum(
        1 << room
        for room in range(2 * columns)
        if any(_RELATIONS[relation](*offset, columns - 1) for offset in _offsets(columns, 1 << room, rooms))
    )


@lru_cache(maxsize=16384)
def placed(relation: Relation, columns: int, a: int, b: int) -> bool:
    """Whether the rooms `a` are all in `b`, or for other relations, whether any is related so."""
    if relation == "in":
        return a != 0 and not a & ~b
    return bool(a & reach(relation, columns, b))


def steps(operation: Operation, columns: int, a: int, b: int) -> Amount:
    """The shortest walk from the rooms `a` to the rooms `b`, or its part that goes sideways."""
    walks = (abs(right) + abs(down) * (operation == "steps") for down, right in _offsets(columns, a, b))
    return min(walks, default=None)


SIGNS: dict[How, Comparison] = {
    "exactly": "=",
    "at least": ">=",
    "at most": "<=",
    "more than": ">",
    "fewer than": "<",
}
HOWS = {sign: how for how, sign in SIGNS.items()}
_ENOUGH: dict[How, Callable[[int, int], bool]] = {
    **{how: _COMPARISONS[sign] for how, sign in SIGNS.items()},
    "not exactly": operator.ne,
    "odd": lambda found, _: found % 2 == 1,
    "even": lambda found, _: found % 2 == 0,
}


def enough(how: How, found: int, wanted: int) -> bool:
    return _ENOUGH[how](found, wanted)
