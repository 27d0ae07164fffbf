"""What a question costs.

A No costs a turn. A question itself has a small price too, or the best play would be to rule out one
house at a time, for ever. At the usual price the ideal question gets a No about one time in seven.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..rules import Rules

PRICE = 0.085  # in turns; `python -m benchmarks.where` shows what it trades
FREE_NO = float("inf")  # the price when a No costs nothing, and halving the houses is best
_QUESTION = 0.5  # what a question then counts as, in Noes, for judging how far one falls short
_EXACT = 256  # costs are worked out up to this many houses, and grow with the logarithm from there

Costs = NDArray[np.float64]


def questions_left(rules: Rules, spent: int) -> int | None:
    """How many the cap still allows in the turn of the next question, that one included."""
    return None if rules.cap is None else rules.cap - spent % rules.cap


def price_now(rules: Rules, spent: int) -> float:
    """A question's price, in Noes. Under a cap, a No loses only what is left of the turn."""
    left = questions_left(rules, spent)
    if left == 1:
        return FREE_NO
    return PRICE if left is None else max(PRICE, 1 / (left - 1))


@lru_cache(maxsize=16)
def _ideal_costs(price: float, no: int) -> tuple[Costs, float]:
    """The cost of finding one house among n if any split could be worded (a Varn code), and of one bit."""
    costs = np.zeros(_EXACT + 1)
    for size in range(2, _EXACT + 1):
        noes = np.arange(1, size)
        costs[size] = price + (noes * (costs[noes] + no) + (size - noes) * costs[size - noes]).min() / size
    chance = np.linspace(0.001, 0.5, 500)
    bits = -chance * np.log2(chance) - (1 - chance) * np.log2(1 - chance)
    return costs, float(((chance * no + price) / bits).min())


def waste(size: int, noes: Costs, price: float) -> Costs:
    """What it costs beyond the ideal, in Noes, to ask a question to which `noes` of `size` houses say No."""
    price, no = (_QUESTION, 0) if price == FREE_NO else (price, 1)
    table, per_bit = _ideal_costs(price, no)

    def cost(houses: Costs) -> Costs:
        beyond = per_bit * np.log2(np.maximum(houses, _EXACT) / _EXACT)
        return np.asarray(np.interp(houses, np.arange(_EXACT + 1), table) + beyond)

    after = (noes * (cost(noes) + no) + (size - noes) * cost(size - noes)) / size
    return np.asarray(price + after - cost(np.array(float(size))))
