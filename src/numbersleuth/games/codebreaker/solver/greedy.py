"""One guess at a time: a metric weighs the parts that each guess makes, and the lightest guess wins."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..codes import Rules
from .code_sets import MARK_BASE, MARKS, Codes, Integers, all_codes

UNIT = 4096  # weights are whole numbers, so that ties are the same on every machine
UNCOMPILED_LIMIT = 1296  # games with no more codes than this never wait for Numba
MOVE_WORK = 4_000_000  # guesses × words of 64 codes; every position of up to four digits needs less
MOST_PARTS = 27


@dataclass(frozen=True, slots=True)
class Metric:
    """A guess costs the sum of its parts' weights, or with `worst` the largest. A win weighs nothing."""

    weigh: Callable[[Integers], Integers]  # from the sizes of parts
    worst: bool = False


def _entropy(sizes: Integers) -> Integers:
    return np.asarray(np.rint(UNIT * sizes * np.log2(np.maximum(sizes, 1))), np.int64)


def _guesses_to_go(sizes: Integers) -> Integers:
    """Roughly the total still to spend on a part: each guess after the first finds about 2.5 bits."""
    return UNIT * sizes + _entropy(sizes) * 2 // 5


KNUTH = Metric(lambda sizes: sizes, worst=True)
PARTS = Metric(lambda sizes: np.maximum(sizes - 1, 0))
ENTROPY = Metric(_entropy)
OUTLOOK = Metric(_guesses_to_go)
METRICS = {"knuth": KNUTH, "parts": PARTS, "entropy": ENTROPY}


class Choice(NamedTuple):
    guess: str
    sampled: bool = False  # whether some guesses were dropped on the evidence of a sample


def plain_costs(codes: Codes, guesses: Codes, metric: Metric) -> Integers:
    """What each guess costs, without compiled code. Memory grows with codes × guesses."""
    exact = np.bitwise_count(guesses.places[:, None] & codes.places)
    marks = exact * np.uint8(MARK_BASE) + np.bitwise_count(guesses.bags[:, None] & codes.bags)
    cells = marks + MARKS * np.arange(len(guesses))[:, None]
    sizes = np.bincount(cells.ravel(), minlength=MARKS * len(guesses)).reshape(-1, MARKS)
    weights = metric.weigh(np.arange(sizes.max() + 1))[sizes[:, : codes.length * (MARK_BASE + 1)]]
    return np.asarray(weights.max(axis=1) if metric.worst else weights.sum(axis=1))


def compiled_costs(codes: Codes, guesses: Codes, metric: Metric) -> Integers:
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
    if rules.size <= UNCOMPILED_LIMIT:
        return all_codes(rules)
    from . import kernels

    shape = rules.length, rules.lowest, rules.highest, rules.repeats
    return Codes(rules.length, *kernels.distinct_guesses(*shape, codes.places))


def greedy_guess(rules: Rules, codes: Codes, metric: Metric, work: float = MOVE_WORK) -> Choice:
    """The cheapest guess. Ties go to one that could be the code, and then to the lowest.

    Where that takes more than `work`, rounds on samples of the codes thin out the guesses first.
    """
    if obvious := obvious_guess(codes):
        return Choice(obvious)
    guesses = worthwhile_guesses(rules, codes)
    if rules.size <= UNCOMPILED_LIMIT:
        return Choice(_cheapest(codes, guesses, plain_costs(codes, guesses, metric)))
    sampled = False
    while len(guesses) > 1 and len(codes) > (affordable := 64 * max(1, work // len(guesses))):
        costs = compiled_costs(codes.sample(int(affordable)), guesses, metric)
        kept = len(guesses) // 64
        cutoff = np.partition(costs, kept)[kept]
        ahead, level = np.flatnonzero(costs < cutoff), np.flatnonzero(costs == cutoff)
        guesses = guesses.take(np.union1d(ahead, level[: kept + 1 - len(ahead)]))
        sampled, work = True, work / 2
    return Choice(_cheapest(codes, guesses, compiled_costs(codes, guesses, metric)), sampled)


def _cheapest(codes: Codes, guesses: Codes, costs: Integers) -> str:
    tied = guesses.take(np.flatnonzero(costs == costs.min()))
    nearest = np.minimum(np.searchsorted(codes.places, tied.places), len(codes) - 1)
    return tied[int((codes.places[nearest] == tied.places).argmax())]
