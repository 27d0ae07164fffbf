"""Branch and bound for the fewest questions in total: perfect play at full width, look-ahead at less."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...core.compiling import can_compile
from ..letters import LETTERS, SIGNS, Calculation
from .code_sets import Counts, Rows, Worlds
from .tables import Tables, kinds_by_named, tables

EXHAUSTIVE = 1000  # a width that tries every calculation, at every depth
NARROWING = 4  # each level of look-ahead tries this many times fewer than the level above


def play_out(worlds: Worlds, width: int) -> tuple[int, Calculation]:
    """The questions needed, summed over two or more secrets, and the one to ask first.

    It tries the `width` calculations that look cheapest.
    """
    size, table = worlds.size, tables(worlds.rules)
    rows, fresh = (worlds.spelled_out(), ()) if worlds.struck else (worlds.rows, worlds.fresh)
    order = sorted(range(size), key=lambda slot: slot in fresh)
    if can_compile():
        from . import kernels

        arithmetic = (table.facts, table.numbering, kinds_by_named(size), table.asks, table.makes)
        rows = np.ascontiguousarray(worlds.ranked(rows)[:, order])
        total, first = kernels.search(rows, size - len(fresh), width, kernels.UNLIMITED, *arithmetic)
    else:
        total, first = _plain_search(worlds.ranked(worlds.spelled_out())[:, order], table, width)
    sign, left, right = table.asks[first]
    return total, Calculation(LETTERS[order[left]], list(SIGNS)[sign], LETTERS[order[right]])


@lru_cache(maxsize=64)
def _floors(largest: int, branching: int) -> Counts:
    """For each number of secrets, the least total if no question has more than `branching` answers."""
    sizes = np.arange(largest + 1)
    totals, leaves = np.zeros_like(sizes), 1
    while leaves < largest:
        # Each leaf that is split to make room for extra secrets goes a level down with them.
        extra = np.maximum(sizes - leaves, 0)
        totals += np.minimum(sizes, extra + (extra + branching - 2) // (branching - 1))
        leaves *= branching
    return totals


def _plain_search(secrets: Rows, table: Tables, width: int) -> tuple[int, int]:
    """What `kernels.search` finds, in NumPy. Every secret has a row, so it suits a few thousand at most.

    Short of `EXHAUSTIVE`, it may break a tie the other way, since it doesn't rename fresh letters as it goes.
    """
    count, size = secrets.shape
    sign, left, right = table.asks.T
    made = table.makes[sign, secrets[:, left], secrets[:, right]]
    holder = np.column_stack([secrets.argsort(axis=1), np.full(count, size)])
    # Each secret's answer to each calculation, as a cell of the table that `greedy.splits` gives.
    cells = np.take_along_axis(holder, made, axis=1) + (size + 1) * np.arange(len(sign))
    sizes = np.arange(count + 1)  # `kernels._rough_cost` explains these
    rough = (1024 * sizes * (0.4 + 0.55 * np.log(np.maximum(sizes, 1)))).astype(np.int64)
    rough[:4] = (0, 0, 2048, 3164)[: count + 1]
    known: dict[tuple[bytes, int], tuple[int, int]] = {}

    def best(some: NDArray[np.intp], width: int, budget: int) -> tuple[int, int]:
        """The total and the first question; or else a floor of at least `budget`, and -1."""
        total, chosen = known.get(key := (some.tobytes(), width), (0, -1))
        if chosen >= 0 or total >= budget:
            return total, chosen
        said = cells[some]
        parts = np.bincount(said.ravel(), minlength=len(sign) * (size + 1)).reshape(len(sign), -1)
        branches = (parts > 0).sum(axis=1)
        useful = np.flatnonzero(branches > 1)
        looks = rough[parts[useful]].sum(axis=1)
        if width == EXHAUSTIVE:
            ranked, narrower = looks.argsort(kind="stable"), width
        else:  # calculations that look exactly alike are nearly always mirror images
            ranked, narrower = np.unique(looks, return_index=True)[1], max(1, width // NARROWING)
        # No question can split a part into more pieces than the most that any splits the whole into.
        tried, floor = useful[ranked[:width]], _floors(count, int(branches.max()))
        totals = len(some) + floor[parts[tried]].sum(axis=1)
        for question, total in zip(tried.tolist(), totals.tolist(), strict=True):
            for answer, part in enumerate(parts[question].tolist() if total < budget else ()):
                if part > 2 and total < budget:
                    total -= floor.item(part)
                    giving = some[said[:, question] == question * (size + 1) + answer]
                    total += max(floor.item(part), best(giving, narrower, budget - total)[0])
            if total < budget:
                budget, chosen = total, question
        known[key] = budget, chosen
        return budget, chosen

    return best(np.arange(count), width, count**2)
