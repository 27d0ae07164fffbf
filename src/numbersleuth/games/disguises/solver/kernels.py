"""The solver's hot loops, compiled by Numba. Import this only when they are needed, and if `can_compile`.

They share one file, and repeat the widths' constants, because Numba's cache misses edits to other files.
Rows are as in `code_sets`, and in `search` the fresh letters come after the `named` ones. `tables`
describes the other arrays.
"""

import math

import numpy as np
from numpy.typing import NDArray

from ...core.compiling import compiled

Rows = NDArray[np.uint8]
Table = NDArray[np.int64]

EXHAUSTIVE = 1000  # a width that tries every calculation, at every depth
NARROWING = 4  # each level of look-ahead tries this many times fewer than the level above
UNLIMITED = 1 << 50

_FACTORIAL = np.array([math.factorial(n) for n in range(11)])
_LOG = np.log(np.maximum(np.arange(2048), 1))


@compiled("i8[:, ::1](u1[:, ::1], i8, u1[:, ::1], i8[:, :, ::1], i8[:, ::1])")
def tally(rows: Rows, fresh: int, facts: Rows, numbering: Table, kinds: Table) -> Table:
    """For each calculation, how many secrets give each letter, and last how many give none.

    Most calculations make no letter, so walking the facts is quicker than walking the calculations.
    """
    count, size = rows.shape
    counts = np.zeros(kinds.shape, np.int64)
    holder = np.empty(size, np.uint8)
    for row in range(count):
        for letter in range(size):
            holder[rows[row, letter]] = letter
        for fact in range(len(facts)):
            question = numbering[facts[fact, 0], holder[facts[fact, 1]], holder[facts[fact, 2]]]
            counts[np.uint64(question), holder[facts[fact, 3]]] += 1
    for question in range(len(kinds)):
        rest = count
        for letter in range(size):
            rest -= counts[question, letter]
        counts[question, size] = rest
    if fresh > 1:
        # Shuffling the fresh letters spreads each kind's count evenly over its members.
        cells, firsts, members = counts.ravel(), kinds.ravel(), np.ones(kinds.size, np.int64)
        for cell in range(len(cells)):
            if firsts[cell] != cell:
                cells[firsts[cell]] += cells[cell]
                members[firsts[cell]] += 1
        for cell in range(len(cells)):
            if firsts[cell] != cell:
                cells[cell] = cells[firsts[cell]]
            elif cells[cell]:
                cells[cell] = cells[cell] * _FACTORIAL[fresh] // members[cell]
    return counts


@compiled("i8(i8)")
def _rough_cost(count: int) -> int:
    """A guess at the total for so many secrets, in 1,024ths of a question.

    Two secrets need one question each, and each further question copes with about six times as many.
    """
    if count < 4:
        return (0, 0, 2048, 3164)[count]
    return int(1024 * count * (0.4 + 0.55 * (_LOG[count] if count < len(_LOG) else math.log(count))))


@compiled("i8(i8, i8)")
def _floor(count: int, size: int) -> int:
    """No strategy's total is lower: one question can single out only so many secrets."""
    return 0 if count < 2 else count if count <= size + 1 else 2 * count - size


@compiled("u1[:, ::1](u1[:, ::1], i8)")
def _name_next(rows: Rows, named: int) -> Rows:
    """A row for each digit that the first fresh letter could take."""
    count, size = rows.shape
    more = np.empty((count * (size - named), size), np.uint8)
    for index in range(len(more)):
        row, other = index // (size - named), named + index % (size - named)
        for letter in range(size):
            more[index, letter] = rows[row, letter]
        more[index, named], more[index, other] = rows[row, other], rows[row, named]
    return more


@compiled("u1[:, ::1](u1[:, ::1], i8, u1[:, ::1], i8, i8, i8)")
def _giving(rows: Rows, named: int, makes: Rows, left: int, right: int, answer: int) -> Rows:
    """The rows that give an answer. If it is fresh, the first fresh letter takes the digit that is made."""
    count, size = rows.shape
    kept = np.empty((count, size), np.uint8)
    found = 0
    for row in range(count):
        made, holder = makes[rows[row, left], rows[row, right]], answer
        while named <= holder < size - 1 and rows[row, holder] != made:
            holder += 1
        if made == (size if answer == size else rows[row, holder]):
            for letter in range(size):
                kept[found, letter] = rows[row, letter]
            if holder != answer:
                kept[found, answer], kept[found, holder] = made, rows[row, answer]
            found += 1
    return kept[:found]


@compiled(
    "UniTuple(i8, 2)(u1[:, ::1], i8, i8, i8,"
    " u1[:, ::1], i8[:, :, ::1], i8[:, :, ::1], i8[:, ::1], u1[:, :, ::1])"
)
def search(
    rows: Rows,
    named: int,
    width: int,
    budget: int,
    facts: Rows,
    numbering: Table,
    kinds_by_named: Table,
    asks: Table,
    makes: Rows,
) -> tuple[int, int]:
    """The questions needed to find each secret, summed over the secrets, and the one to ask first.

    It plays out the `width` calculations that look cheapest. If none comes in
    under `budget`, it returns (`budget`, -1).
    """
    size, kinds = rows.shape[1], kinds_by_named[named]
    count = len(rows) * _FACTORIAL[size - named]
    counts = tally(rows, size - named, facts, numbering, kinds)
    looks = np.full(len(asks), UNLIMITED)
    for question in range(len(asks)):
        if kinds[question, size] == question * (size + 1) + size:
            look = 0
            for answer in range(size + 1):
                look += (
                    UNLIMITED if counts[question, answer] == count else _rough_cost(counts[question, answer])
                )
            looks[question] = look
    narrower = width if width == EXHAUSTIVE else max(1, width // NARROWING)
    chosen = -1
    for _ in range(width):
        question = 0
        for other in range(len(asks)):
            if looks[other] < looks[question]:
                question = other
        look = looks[question]
        if look >= UNLIMITED or budget <= _floor(count, size):
            break
        for other in range(len(asks)):
            # Calculations that look exactly alike are nearly always mirror images.
            if other == question or (looks[other] == look and width != EXHAUSTIVE):
                looks[other] = UNLIMITED
        total = count
        for answer in range(size + 1):
            total += _floor(counts[question, answer], size)
        if total >= budget:
            continue
        sign, left, right = asks[question, 0], asks[question, 1], asks[question, 2]
        asked, known = rows, named
        while known <= max(left, right):
            asked, known = _name_next(asked, known), known + 1
        for answer in range(size + 1):
            part = counts[question, answer]
            if part <= 2 or known < answer < size or total >= budget:
                continue
            # One fresh answer stands for them all.
            alike, after = (size - known, known + 1) if answer == known < size else (1, known)
            total -= alike * _floor(part, size)
            some = _giving(asked, known, makes[sign], left, right, answer)
            share = (budget - total + alike - 1) // alike
            total += (
                alike * search(some, after, narrower, share, facts, numbering, kinds_by_named, asks, makes)[0]
            )
        if total < budget:
            budget, chosen = total, question
    return budget, chosen
