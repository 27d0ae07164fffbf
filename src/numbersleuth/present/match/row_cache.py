"""Keeps what was made of each row of a history, so that a late move costs no more than an early one."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from ...caches import SharedCache
from ...games.core.state import Row

T = TypeVar("T")


class RowCache(Generic[T]):
    def __init__(self, most_rows: int) -> None:
        self._made: SharedCache[Hashable, tuple[Sequence[Row], list[T]]] = SharedCache(most_rows)

    def each(self, key: Hashable, rows: Sequence[Row], make: Callable[[int, Row], T]) -> list[T]:
        """`make(index, row)` for every row. `key` must cover whatever else the results depend on."""
        if not rows:
            return []
        key = key, rows[0].seq  # a match can have several charts
        rows = tuple(rows)
        known, made = self._made.get(key) or ((), [])
        # Usually only the last row has changed. A correction changes an earlier one, and all are made anew.
        kept = next((n for n in (len(known), len(known) - 1) if rows[:n] == known[:n]), 0)
        made = made[:kept] + [make(index, rows[index]) for index in range(kept, len(rows))]
        self._made.put(key, (rows, made), len(rows) + 2)
        return list(made)
