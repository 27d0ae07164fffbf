"""How much work a claim is, found by answering it for a house of which nothing is known."""

import operator
from typing import NamedTuple

from ..house import Board
from . import tree as t
from .evaluate import Scene, too_hard
from .maths import BITS
from .values import Unknown

# Work over all worlds, counted in quick passes over them. A pass takes about a millisecond.
_MOST_PASSES = 2500
_QUICK_STEPS = (operator.and_, operator.or_, operator.add)
_SLOW_STEP = 15


class Survey(NamedTuple):
    numbers: frozenset[int]  # whose rooms may matter to the answer
    tests: int  # the most that one house can take


def survey(claim: t.Claim, board: Board) -> Survey:
    """Raises `Malformed` if the claim is too much work, for one house or for all."""
    first = Unknown(1, [])
    scene = Scene(board, [Unknown(1 << index, first.steps) for index in range(board.numbers)])
    truth = scene.truth(claim)
    passes = sum(
        (1 if step in _QUICK_STEPS else _SLOW_STEP) * 6.0 ** (numbers.bit_count() - 8)
        for step, numbers in first.steps
    )
    if passes > _MOST_PASSES:
        raise too_hard()
    mask = truth.numbers if isinstance(truth, Unknown) else 0
    return Survey(frozenset(bit + 1 for bit in BITS[mask]), scene.tests)
