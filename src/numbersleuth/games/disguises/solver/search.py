"""How every calculation would split the secrets that remain, and which one is best to ask."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..letters import LETTERS, NO_LETTER, SIGNS, Calculation, calculations, result, true_answer
from . import kernels
from .worlds import Counts, Rows, Worlds

SEARCH_LIMIT = 30_000  # with more secrets than this, there is no time to look ahead during a game
EXACT_LIMIT = 48  # up to here the search is exhaustive, and so optimal
EFFORT = 250_000  # a search's time grows as its secrets times its width squared


@dataclass(frozen=True, slots=True, eq=False)
class _Tables:
    """The arithmetic of one size of game, laid out as `kernels` describes."""

    facts: Rows
    numbering: Counts
    asks: Counts
    makes: Rows


@lru_cache(maxsize=len(LETTERS))
def _tables(size: int) -> _Tables:
    signs = list(SIGNS)
    asks = [(signs.index(c.sign), LETTERS.index(c.left), LETTERS.index(c.right)) for c in calculations(size)]
    numbering = np.zeros((len(signs), size, size), dtype=np.int64)
    makes = np.full(numbering.shape, size, dtype=np.uint8)
    facts = []
    for index, (sign, x, y) in enumerate(asks):
        made = result(size, x, signs[sign], y)
        for cell in ((sign, x, y), (sign, y, x)) if signs[sign] in "+*" else ((sign, x, y),):
            numbering[cell], makes[cell] = index, size if made is None else made
        if made is not None:
            facts.append((sign, x, y, made))
    return _Tables(np.array(facts, dtype=np.uint8), numbering, np.array(asks, dtype=np.int64), makes)


def answers(size: int) -> tuple[str, ...]:
    """The answers that the columns of `splits` stand for."""
    return (*LETTERS[:size], NO_LETTER)


@lru_cache(maxsize=256)
def _kinds(size: int, fresh: tuple[int, ...]) -> Counts:
    firsts: dict[tuple[int, ...], int] = {}
    kinds: list[int] = []
    for sign, left, right in _tables(size).asks.tolist():
        for answer in range(size + 1):
            pair = [left, right]
            if list(SIGNS)[sign] in "+*":
                pair.sort(key=lambda slot: (slot in fresh, slot in fresh and slot != answer))
            named = (*pair, answer)
            kind = (sign, *(-1 - named.index(slot) if slot in fresh else slot for slot in named))
            kinds.append(firsts.setdefault(kind, len(kinds)))
    return np.array(kinds, dtype=np.int64).reshape(-1, size + 1)


@lru_cache(maxsize=len(LETTERS))
def _kinds_by_named(size: int) -> Counts:
    return np.stack([_kinds(size, tuple(range(named, size))) for named in range(size + 1)])


def splits(worlds: Worlds) -> Counts:
    """Exactly how many secrets give each answer (across) to each of `calculations` (down)."""
    size, tables, fresh = worlds.size, _tables(worlds.size), worlds.fresh
    counts = kernels.tally(worlds.rows, len(fresh), tables.facts, tables.numbering, _kinds(size, fresh))
    for secret in worlds.struck:
        for index, calculation in enumerate(calculations(size)):
            counts[index, answers(size).index(true_answer(secret, calculation))] -= 1
    return counts


def bits(counts: Counts) -> NDArray[np.float64]:
    """The information that each calculation is expected to give. It is 0 only if the answer is known."""
    shares = np.sort(counts, axis=-1) / counts.sum(axis=-1, keepdims=True)  # sorted, so that ties are exact
    return np.asarray(-(shares * np.log2(np.where(shares > 0, shares, 1))).sum(axis=-1))


def play_out(worlds: Worlds, width: int) -> tuple[int, Calculation]:
    """The questions needed, summed over two or more secrets, and the one to ask first."""
    size, tables = worlds.size, _tables(worlds.size)
    rows, fresh = (worlds.spelled_out(), ()) if worlds.struck else (worlds.rows, worlds.fresh)
    order = sorted(range(size), key=lambda slot: slot in fresh)
    arithmetic = (tables.facts, tables.numbering, _kinds_by_named(size), tables.asks, tables.makes)
    rows = np.ascontiguousarray(rows[:, order])
    total, first = kernels.search(rows, size - len(fresh), width, kernels.UNLIMITED, *arithmetic)
    sign, left, right = tables.asks[first]
    return total, Calculation(LETTERS[order[left]], list(SIGNS)[sign], LETTERS[order[right]])


def fewest_questions(worlds: Worlds) -> int:
    """What perfect play needs to leave one secret, summed over at most `EXACT_LIMIT` of them."""
    return play_out(worlds, kernels.EXHAUSTIVE)[0] if worlds.count > 1 else 0


def advised_question(worlds: Worlds, counts: Counts) -> Calculation:
    """The perfect one among few secrets, and otherwise the one that tells most. `counts` are the `splits`."""
    if worlds.count <= EXACT_LIMIT:
        return best_question(worlds)
    return calculations(worlds.size)[int(bits(counts).argmax())]


def best_question(worlds: Worlds) -> Calculation:
    """Looks as far ahead as time allows. At least two secrets must remain."""
    if worlds.count > SEARCH_LIMIT:
        return calculations(worlds.size)[int(bits(splits(worlds)).argmax())]
    width = kernels.EXHAUSTIVE if worlds.count <= EXACT_LIMIT else math.isqrt(EFFORT // worlds.count)
    return play_out(worlds, width)[1]
