"""Values that are either plain, or differ from house to house.

The evaluator works only through `lift`, so the same code answers for one house, for a handful of
sample houses, for every world in NumPy, and for no house at all when it is only counting the work.
"""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any

Value = Any  # a plain value, or a `Varying` one


class Varying(ABC):
    __slots__ = ()

    @abstractmethod
    def combine(self, function: Callable[..., Any], values: Sequence[Value]) -> Value:
        """`function` of `values`, house by house. There are one or two, and `self` is among them."""


def lift(function: Callable[..., Any], *values: Value) -> Value:
    for value in values:
        if type(value) not in _PLAIN and isinstance(value, Varying):
            return value.combine(function, values)
    return function(*values)


_PLAIN = frozenset({int, bool})  # checked first, as asking an abstract class is slow


def never(truth: Value) -> bool:
    return type(truth) in _PLAIN and not truth


def both(a: Value, b: Value) -> Value:
    if type(a) in _PLAIN:
        return a and b
    return b and a if type(b) in _PLAIN else lift(operator.and_, a, b)


def either(a: Value, b: Value) -> Value:
    if type(a) in _PLAIN:
        return a or b
    return b or a if type(b) in _PLAIN else lift(operator.or_, a, b)


def opposite(truth: Value) -> Value:
    return lift(operator.not_, truth)


@dataclass(slots=True)
class Samples(Varying):
    """One value for each of a few houses."""

    each: list[Any]

    def combine(self, function: Callable[..., Any], values: Sequence[Value]) -> Value:
        return Samples(list(map(function, *(v.each if type(v) is Samples else repeat(v) for v in values))))
