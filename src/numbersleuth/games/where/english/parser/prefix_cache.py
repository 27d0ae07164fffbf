"""Keeps the parser's work on the start of a text, for the next text that starts the same way."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

_KEPT_STEPS = 400_000
_UPKEEP = 50  # what a column takes to keep before it holds anything, in steps


@dataclass(frozen=True, slots=True)
class Column:
    """All that a chart finds at one position. Nothing in it changes afterwards."""

    phrases: dict[tuple[str, int, int], Any]
    waiting: dict[Any, Any]
    may_begin: frozenset[str]
    steps: int
    steps_so_far: int
    name: object = field(default_factory=object)  # for the next column's key, without keeping this one


class PrefixCache:
    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Column] = OrderedDict()
        self._room = _KEPT_STEPS
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Column | None:
        with self._lock:
            if column := self._kept.get(key):
                self._kept.move_to_end(key)
            return column

    def keep(self, key: Hashable, column: Column) -> Column:
        with self._lock:
            if self._kept.setdefault(key, column) is column:
                self._room -= _UPKEEP + column.steps
            while self._room < 0:
                self._room += _UPKEEP + self._kept.popitem(last=False)[1].steps
        return column


PREFIXES = PrefixCache()
