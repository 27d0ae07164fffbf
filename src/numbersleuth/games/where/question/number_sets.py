"""Which numbers a test or a group picks out, as far as that can be told without seeing any house."""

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


def member_indexes(group: t.Group, board: Board) -> list[int]:
    """The numbers that could be in a group, or the indexes of its rooms, rows or columns."""
    if group.unit == "number":
        return list(candidates(group, board))
    return sorted(group.among or range(len(areas_of(group.unit, board))))
