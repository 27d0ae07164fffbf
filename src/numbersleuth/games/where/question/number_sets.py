"""What can be told from a tree without seeing any house."""

from collections.abc import Iterable
from functools import lru_cache

from ..house import Board
from . import tree as t
from .evaluate import Scene, areas_of

_FIXED_NODES = (t.Kind, t.Compare, t.Not, t.Mix, t.Number, t.Several)


def is_fixed(test: t.Test) -> bool:
    """Whether it looks only at a number itself, as "prime" and "more than 5" do."""
    return all(isinstance(node, _FIXED_NODES) for node in t.walk(test))


def passing(test: t.Test, values: Iterable[int | float], board: Board) -> list[int]:
    """The whole numbers among `values` that pass a fixed test."""
    return [int(v) for v in values if Scene(board, [1] * board.numbers).truth(t.Is(t.Number(v), test))]


@lru_cache(maxsize=1024)
def candidates(group: t.Group, board: Board) -> tuple[int, ...]:
    """The numbers that could be in a group of numbers."""
    test = t.Mix("and", tuple(filter(is_fixed, group.tests)))
    return tuple(passing(test, sorted(group.among or range(1, board.numbers + 1)), board))


def concerns(claim: t.Claim, board: Board) -> tuple[frozenset[int], frozenset[int]]:
    """The rooms and the numbers that a claim names."""
    rooms: set[int] = set()
    numbers: set[int] = set()
    for node in t.walk(claim):
        match node:
            case t.Area():
                rooms |= node.rooms
            case t.Group("number") if len(candidates(node, board)) < board.numbers:
                numbers.update(candidates(node, board))
            case t.Group(unit, _, among) if among and unit != "number":
                rooms.update(*(areas_of(unit, board)[index] for index in among))
            case t.Is(thing) | t.At(_, thing) | t.Holds(thing) | t.Home(_, thing) | t.Measure(_, thing):
                numbers |= _named(thing)
            case t.Calc("steps" | "column steps", left, right):
                numbers |= _named(left) | _named(right)
    return frozenset(rooms), frozenset(n for n in numbers if 1 <= n <= board.numbers)


def _named(thing: t.Thing) -> set[int]:
    if isinstance(thing, t.Several):
        return set().union(*map(_named, thing.parts))
    return {int(thing.value)} if isinstance(thing, t.Number) else set()
