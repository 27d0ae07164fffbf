"""Picking out the clues that matter."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ..core.state import A, Exchange, Q

T = TypeVar("T")


def without_repeats(clues: Iterable[Exchange[Q, A]]) -> list[Exchange[Q, A]]:
    first: dict[tuple[Q, A | None], Exchange[Q, A]] = {}
    for clue in clues:
        first.setdefault((clue.question, clue.answer), clue)
    return list(first.values())


def none_to_spare(items: Sequence[T], enough: Callable[[Sequence[T]], bool]) -> list[T]:
    """A subset that is still `enough`, and stops being so if any one item is dropped.

    `enough` must hold for `items`, and for every superset of a set that it holds for.
    Halving (QuickXplain) needs few tests when few items matter, and favours the early ones.
    """

    def needed(kept: list[T], open_items: list[T], grown: bool) -> list[T]:
        if grown and enough(kept):
            return []
        if len(open_items) <= 1:
            return open_items
        early, late = open_items[: len(open_items) // 2], open_items[len(open_items) // 2 :]
        late = needed(kept + early, late, True)
        return needed(kept + late, early, bool(late)) + late

    return needed([], list(items), True)


def each_spare(items: Sequence[T], enough: Callable[[Sequence[T]], bool]) -> list[T]:
    """The items without any one of which the rest are still `enough`, which is as for `none_to_spare`.

    A whole run that can go takes one test. Tests in a row share their first items, which suits a cache.
    """

    def among(others: list[T], run: list[T]) -> list[T]:
        if not run or enough(others):
            return run
        if len(run) == 1:
            return []
        early, late = run[: len(run) // 2], run[len(run) // 2 :]
        return among(others + late, early) + among(others + early, late)

    return among([], list(items))
