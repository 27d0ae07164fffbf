"""Branch and bound for the fewest questions in total: perfect play at full width, look-ahead at less."""

from functools import cache

import numpy as np

from ...core.compiling import can_compile
from ..letters import LETTERS, SIGNS, Calculation
from .code_sets import Rows, Worlds
from .tables import kinds_by_named, tables

EXHAUSTIVE = 1000  # a width that tries every calculation, at every depth
NARROWING = 4  # each level of look-ahead tries this many times fewer than the level above


def play_out(worlds: Worlds, width: int) -> tuple[int, Calculation]:
    """The questions needed, summed over two or more secrets, and the one to ask first.

    It tries the `width` calculations that look cheapest.
    """
    size, table = worlds.size, tables(worlds.size)
    rows, fresh = (worlds.spelled_out(), ()) if worlds.struck else (worlds.rows, worlds.fresh)
    order = sorted(range(size), key=lambda slot: slot in fresh)
    if can_compile():
        from . import kernels

        arithmetic = (table.facts, table.numbering, kinds_by_named(size), table.asks, table.makes)
        rows = np.ascontiguousarray(rows[:, order])
        total, first = kernels.search(rows, size - len(fresh), width, kernels.UNLIMITED, *arithmetic)
    else:
        total, first = _plain_search(worlds.spelled_out()[:, order], width)
    sign, left, right = table.asks[first]
    return total, Calculation(LETTERS[order[left]], list(SIGNS)[sign], LETTERS[order[right]])


def _plain_search(secrets: Rows, width: int) -> tuple[int, int]:
    """What `kernels.search` finds, in NumPy. Every secret has a row, so it suits a few thousand at most."""
    count, size = secrets.shape
    sign, left, right = tables(size).asks.T
    made = tables(size).makes[sign, secrets[:, left], secrets[:, right]]
    holder = np.column_stack([secrets.argsort(axis=1), np.full(count, size)])
    cells = np.take_along_axis(holder, made, axis=1) + (size + 1) * np.arange(len(sign))
    sizes = np.arange(count + 1)
    rough = (1024 * sizes * (0.4 + 0.55 * np.log(np.maximum(sizes, 1)))).astype(np.int64)
    rough[:4] = (0, 0, 2048, 3164)[: count + 1]
    floor = np.where(sizes <= size + 1, sizes * (sizes > 1), 2 * sizes - size)

    @cache
    def best(key: bytes, width: int) -> tuple[int, int]:
        some = np.frombuffer(key, np.intp)
        said = cells[some]
        counts = np.bincount(said.ravel(), minlength=len(sign) * (size + 1))
        parts = counts.reshape(len(sign), -1)
        looks, floors = rough[parts].sum(axis=1), len(some) + floor[parts].sum(axis=1)
        useful = np.flatnonzero(counts[said[0]] < len(some))
        if width == EXHAUSTIVE:
            ranked, narrower = looks[useful].argsort(kind="stable"), width
        else:  # calculations that look exactly alike are nearly always mirror images
            ranked, narrower = np.unique(looks[useful], return_index=True)[1], max(1, width // NARROWING)
        tried, least, chosen = useful[ranked[:width]], len(some) ** 2, -1
        for question, total in zip(tried.tolist(), floors[tried].tolist(), strict=True):
            for answer, part in enumerate(parts[question].tolist() if total < least else ()):
                if part > 2 and total < least:
                    giving = some[said[:, question] == question * (size + 1) + answer]
                    total += best(giving.tobytes(), narrower)[0] - floor.item(part)
            if total < least:
                least, chosen = total, question
        return least, chosen

    return best(np.arange(count, dtype=np.intp).tobytes(), width)
