"""How much work a claim is, found by answering it for a house of which nothing is known.

The price follows what `worlds.py` does to answer for every house at once: passes over grids, and a
call in Python for each value, or pair of values, that could occur. It is the same on every machine.
"""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, NamedTuple

from ..house import Board
from . import maths
from . import tree as t
from .evaluate import Scene, only_if
from .varying import Value, Varying

SMALL_TABLE = 2048  # over this, only the pairs of values that occur are worked out

# Prices are in nanoseconds, on the high side. `python -m benchmarks.where` compares them with the clock.
_TEST, _STEP = 12_000, 40_000
_QUICK_CELL, _RECODED_CELL, _TABLE_CELL, _BIG_TABLE_CELL = 1, 3, 6, 35
_PLAIN_CALL, _CALL, _FRACTION_CALL = 200, 600, 4000
_SLOW_CALLS: dict[object, int] = {maths.is_kind: 4000, maths.steps: 6000, maths.position: 2000}

_SIGNS: dict[object, str] = {operator.and_: "and", operator.or_: "or", operator.add: "+"}
_GIVING_AMOUNTS = (maths.calculate, operator.add, operator.mul, operator.or_, only_if)


class Survey(NamedTuple):
    numbers: frozenset[int]  # whose rooms may matter to the answer
    tests: int  # the most that one house can take
    price: int  # of answering for every house


def survey(claim: t.Claim, board: Board) -> Survey:
    """Raises `Malformed` if the claim is too much work even for one house."""
    bill, rooms = _Bill(board.rooms), board.rooms
    spots = [_Unknown(bill, 1 << index, rooms, rooms, 1 << rooms - 1) for index in range(board.numbers)]
    scene = Scene(board, spots)
    truth = _unknown(bill, scene.truth(claim))
    truth.recode("bytes")
    bill.total += scene.tests * _TEST + bill.cells(truth.numbers | 0b111) * _QUICK_CELL  # packed into a set
    return Survey(frozenset(bit + 1 for bit in maths.BITS[truth.numbers]), scene.tests, bill.total)


def quick_step(function: Callable[..., Any], a: int | None, b: int | None) -> tuple[str, int] | None:
    """If a step on whole numbers from 0 up to `a` and `b` fits in bytes: its sign, and its largest result."""
    if a is None or b is None or max(a, b) > 255:
        return None
    name, word = _named(function)
    if name in (maths.compare, maths.outdoes) and word in maths.HOWS:
        return word, 1
    top = a + b if name is operator.add else 2 ** (a | b).bit_length() - 1
    return (_SIGNS[name], top) if name in _SIGNS and top < 256 else None


def _named(function: Callable[..., Any]) -> tuple[object, Any]:
    """The function, and the tree's word that says what it is to do."""
    return (function.func, function.args[0]) if isinstance(function, partial) else (function, None)


@cache
def _measured(name: t.MeasureName) -> tuple[int, int | None]:
    amounts = {maths.measure_numbers(name, mask) for mask in range(256)}
    whole = [amount for amount in amounts if isinstance(amount, int)]
    return len(amounts), max(whole) if len(whole) == len(amounts) else None


def _results(name: object, word: Any, a: int | None, b: int | None) -> tuple[int | None, int | None]:
    """How many different results a step can have, if that is known, and their `top`."""
    if name is maths.measure_numbers:
        return _measured(word)
    if name in (maths.steps, maths.position):
        return 5, None
    if name is maths.reach:
        return 64, 63
    if name not in _GIVING_AMOUNTS:
        return 2, 1
    if a is None or b is None or word == "/":
        return None, None
    if name is operator.or_:
        top = 2 ** (a | b).bit_length() - 1
    else:
        top = b if name is only_if else a * b if name is operator.mul or word == "*" else a + b
    return top + 1, None if word in ("-", "mod") else top


@dataclass(slots=True)
class _Bill:
    rooms: int
    total: int = 0

    def cells(self, numbers: int) -> int:
        return int(self.rooms ** numbers.bit_count())


@dataclass(slots=True)
class _Unknown(Varying):
    """A value of which we know only the `numbers` whose rooms decide it, and some upper limits."""

    bill: _Bill
    numbers: int
    listed: int  # the values that its grid lists
    distinct: int  # the different ones among them
    top: int | None  # the largest, if all are whole and none is negative
    fractions: bool = False
    forms: tuple[str, ...] = ()  # those that its grid has been put into already

    def recode(self, form: str) -> None:
        if form not in self.forms:
            self.forms += (form,)
            each = _FRACTION_CALL if self.fractions else _PLAIN_CALL
            self.bill.total += self.bill.cells(self.numbers) * _RECODED_CELL + self.listed * each

    def combine(self, function: Callable[..., Any], values: Sequence[Value]) -> Value:
        bill, (name, word) = self.bill, _named(function)
        a, b = _unknown(bill, values[0]), _unknown(bill, values[-1])
        most, top = _results(name, word, a.top, b.top)
        slow = a.fractions or b.fractions or word == "/"
        fractions = (slow and most is None) or word in ("average", "median")
        call = _SLOW_CALLS.get(name, _CALL if word else _PLAIN_CALL) + _FRACTION_CALL * slow
        if len(values) == 1 or not (a.numbers and b.numbers):
            bill.total += self.listed * call
            forms = self.forms if name is operator.not_ and self.listed == 2 else ()
            distinct = min(self.distinct, most or self.distinct)
            return _Unknown(bill, self.numbers, self.listed, distinct, top, fractions, forms)
        numbers = a.numbers | b.numbers
        cells, quick = bill.cells(numbers), quick_step(function, a.top, b.top)
        pairs = min(a.distinct * b.distinct, cells)
        distinct = min(pairs, most or pairs)
        for side in (a, b):
            side.recode("bytes" if quick else "distinct")
        if quick:
            bill.total += _STEP + cells * _QUICK_CELL
            return _Unknown(bill, numbers, quick[1] + 1, distinct, top, False, ("bytes",))
        cell = _TABLE_CELL if pairs <= SMALL_TABLE else _BIG_TABLE_CELL
        bill.total += 2 * _STEP + cells * cell + pairs * (call + _FRACTION_CALL * fractions)
        return _Unknown(bill, numbers, distinct, distinct, top, fractions, ("bytes",) if top == 1 else ())


def _unknown(bill: _Bill, value: Value) -> _Unknown:
    if type(value) is _Unknown:
        return value
    whole = isinstance(value, int)
    return _Unknown(bill, 0, 1, 1, value if whole and value >= 0 else None, not whole and value is not None)
