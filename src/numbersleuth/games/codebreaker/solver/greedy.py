"""One guess at a time: a metric weighs the parts that each guess makes, and the lightest guess wins."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...core.compiling import can_compile
from ..codes import Rules
from .code_sets import EVERY_SLOT, MARK_BASE, MARKS, Codes, Integers, all_codes

UNIT = 4096  # weights are whole numbers of 64 bits, so that ties are the same on every machine
UNCOMPILED_LIMIT = 1296  # games with no more codes than this never wait for Numba
MOVE_WORK = 4_000_000  # guesses × words of 64 codes; every position of up to four digits needs less
MOST_PARTS = 27
CHUNK = 1 << 16  # marks that NumPy counts together, so that they stay in the processor's cache


@dataclass(frozen=True, slots=True)
class Metric:
    """A guess costs the sum of its parts' weights, or with `worst` the largest. A win weighs nothing."""

    weigh: Callable[[Integers], Integers]  # from the sizes of parts
    worst: bool = False


def _entropy(sizes: Integers) -> Integers:
    return np.asarray(np.rint(np.int64(UNIT) * sizes * np.log2(np.maximum(sizes, 1))), np.int64)


def _guesses_to_go(sizes: Integers) -> Integers:
    """Roughly the total still to spend on a part: each guess after the first finds about 2.5 bits."""
    return np.int64(UNIT) * sizes + _entropy(sizes) * 2 // 5


KNUTH = Metric(lambda sizes: sizes, worst=True)
PARTS = Metric(lambda sizes: np.maximum(sizes - 1, 0))
ENTROPY = Metric(_entropy)
OUTLOOK = Metric(_guesses_to_go)
METRICS = {"knuth": KNUTH, "parts": PARTS, "entropy": ENTROPY}


class Choice(NamedTuple):
    guess: str
    sampled: bool = False  # whether some guesses were dropped on the evidence of a sample


def compiles(rules: Rules) -> bool:
    return rules.size > UNCOMPILED_LIMIT and can_compile()


def plain_costs(codes: Codes, guesses: Codes, metric: Metric) -> Integers:
    """What each guess costs."""
    weights, costs = metric.weigh(np.arange(len(codes) + 1)), np.empty(len(guesses), np.int64)
    step = max(1, CHUNK // max(len(codes), MARKS))
    for start in range(0, len(guesses), step):
        some = slice(start, start + step)
        exact = np.bitwise_count(guesses.places[some, None] & codes.places)
        marks = exact * np.uint8(MARK_BASE) + np.bitwise_count(guesses.bags[some, None] & codes.bags)
        cells = marks + MARKS * np.arange(len(marks))[:, None]
        sizes = np.bincount(cells.ravel(), minlength=MARKS * len(marks)).reshape(-1, MARKS)
        parts = weights[sizes[:, : codes.length * (MARK_BASE + 1)]]
        costs[some] = parts.max(axis=1) if metric.worst else parts.sum(axis=1)
    return costs


def compiled_costs(codes: Codes, guesses: Codes, metric: Metric) -> Integers:
    """The same, about ten times sooner."""
    from . import kernels

    weights = metric.weigh(np.arange(len(codes) + 1))
    return kernels.costs(codes.length, codes.places, guesses.places, guesses.bags, weights, metric.worst)


def obvious_guess(codes: Codes) -> str | None:
    """The lowest of the codes that tells all the others apart, if any does. No guess can do better."""
    if len(codes) <= 2:
        return codes[0]
    if len(codes) > MOST_PARTS:
        return None
    costs = plain_costs(codes, codes, PARTS)
    return None if costs.min() else codes[int(costs.argmin())]


def worthwhile_guesses(rules: Rules, codes: Codes) -> Codes:
    """Legal guesses that between them split the codes in every way that any guess can."""
    if not compiles(rules):
        return distinct_guesses(rules, codes)
    from . import kernels

    shape = rules.length, rules.lowest, rules.highest, rules.repeats
    return Codes(rules.length, *kernels.distinct_guesses(*shape, codes.places))


def distinct_guesses(rules: Rules, codes: Codes) -> Codes:
    """What `kernels.distinct_guesses` lists, in NumPy."""

    def slots(some: Codes, digit: int) -> Integers:
        """Where each code has the digit. The earlier that it first comes, the larger the number."""
        return some.places >> digit & EVERY_SLOT

    def swappable(low: int, high: int) -> bool:
        differing = slots(codes, low) ^ slots(codes, high)
        return np.array_equal(np.sort(codes.places ^ differing << low ^ differing << high), codes.places)

    guesses, digits = all_codes(rules), range(rules.lowest, rules.highest + 1)
    uses = {digit: int(slots(codes, digit).sum()) for digit in digits}  # a cheap first test
    for high in reversed(digits):
        lower = reversed(range(rules.lowest, high))
        low = next((low for low in lower if uses[low] == uses[high] and swappable(low, high)), None)
        if low is not None:
            earliest = slots(guesses, low) if uses[high] or not rules.repeats else 0
            guesses = guesses.take(np.flatnonzero(slots(guesses, high) <= earliest))
    return guesses


def greedy_guess(rules: Rules, codes: Codes, metric: Metric, work: float = MOVE_WORK) -> Choice:
    """The cheapest guess. Ties go to one that could be the code, and then to the lowest.

    Where that takes more than `work`, rounds on samples of the codes thin out the guesses first.
    """
    if obvious := obvious_guess(codes):
        return Choice(obvious)
    guesses, sampled = worthwhile_guesses(rules, codes), False
    costs_of = compiled_costs if compiles(rules) else plain_costs
    # Infinite work is allowed, and `//` would make that NaN.
    while len(guesses) > 1 and len(codes) > (affordable := 64 * max(1, np.floor(work / len(guesses)))):
        costs = costs_of(codes.sample(int(affordable)), guesses, metric)
        kept = len(guesses) // 64
        cutoff = np.partition(costs, kept)[kept]
        ahead, level = np.flatnonzero(costs < cutoff), np.flatnonzero(costs == cutoff)
        guesses = guesses.take(np.union1d(ahead, level[: kept + 1 - len(ahead)]))
        sampled, work = True, work / 2
    return Choice(_cheapest(codes, guesses, costs_of(codes, guesses, metric)), sampled)


def _cheapest(codes: Codes, guesses: Codes, costs: Integers) -> str:
    tied = guesses.take(np.flatnonzero(costs == costs.min()))
    nearest = np.minimum(np.searchsorted(codes.places, tied.places), len(codes) - 1)
    return tied[int((codes.places[nearest] == tied.places).argmax())]
