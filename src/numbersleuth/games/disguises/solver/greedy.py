"""One question at a time: how each calculation would split the secrets, and how much that tells."""

import numpy as np
from numpy.typing import NDArray

from ...core.compiling import can_compile
from ..letters import LETTERS, NO_LETTER, SIGNS, Calculation, calculations, true_answer
from .code_sets import Counts, Worlds
from .tables import kinds, tables

CHUNK = 1024  # rows that NumPy counts together, so that memory stays small


def answers(size: int) -> tuple[str, ...]:
    """The answers that the columns of `splits` stand for."""
    return (*LETTERS[:size], NO_LETTER)


def splits(worlds: Worlds) -> Counts:
    """Exactly how many secrets give each answer (across) to each of `calculations` (down)."""
    size = worlds.size
    counts = compiled_tally(worlds) if can_compile() else plain_tally(worlds)
    for secret in worlds.struck:
        for index, calculation in enumerate(calculations(size)):
            counts[index, answers(size).index(true_answer(secret, calculation))] -= 1
    return counts


def compiled_tally(worlds: Worlds) -> Counts:
    from . import kernels

    table, fresh = tables(worlds.rules), worlds.fresh
    rows = worlds.ranked(worlds.rows)
    return kernels.tally(rows, len(fresh), table.facts, table.numbering, kinds(worlds.size, fresh))


def plain_tally(worlds: Worlds) -> Counts:
    """What `kernels.tally` counts, in NumPy."""
    size, table = worlds.size, tables(worlds.rules)
    sign, x, y, made = table.facts.T
    seen = np.zeros(len(SIGNS) * size**3, np.int64)  # by sign, left letter, right letter and answer
    for start in range(0, len(worlds.rows), CHUNK):
        holder = worlds.rows[start : start + CHUNK].argsort(axis=1).T.astype(np.uint16, order="C")
        cells = ((sign[:, None] * size + holder[x]) * size + holder[y]) * size + holder[made]
        seen += np.bincount(cells.ravel(), minlength=len(seen))
    counts = np.zeros((len(table.asks), size + 1), np.int64)
    np.add.at(counts[:, :size], table.numbering.ravel(), seen.reshape(-1, size))
    counts[:, size] = len(worlds.rows) - counts.sum(axis=1)
    # Shuffling the fresh letters spreads each kind's count evenly over its members.
    kind = kinds(size, worlds.fresh).astype(np.intp)
    totals, members = np.bincount(kind.ravel(), counts.ravel()), np.bincount(kind.ravel())
    return np.asarray(totals[kind].astype(np.int64) * worlds.weight // members[kind])


def bits(counts: Counts) -> NDArray[np.float64]:
    """The information that each calculation is expected to give. It is 0 only if the answer is known."""
    shares = np.sort(counts, axis=-1) / counts.sum(axis=-1, keepdims=True)  # sorted, so that ties are exact
    return np.asarray(-(shares * np.log2(np.where(shares > 0, shares, 1))).sum(axis=-1))


def greedy_question(counts: Counts) -> Calculation:
    """The calculation that tells most, by its `splits`."""
    return calculations(counts.shape[1] - 1)[int(bits(counts).argmax())]
