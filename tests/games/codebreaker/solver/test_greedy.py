import math
from random import Random

import pytest

from numbersleuth.games.codebreaker import score
from numbersleuth.games.codebreaker.rules import GAME
from numbersleuth.games.codebreaker.solver.code_sets import Codes, all_codes
from numbersleuth.games.codebreaker.solver.greedy import (
    ENTROPY,
    METRICS,
    compiled_costs,
    greedy_guess,
    plain_costs,
)
from tests.support.codebreaker import every_code


@pytest.mark.parametrize("method", METRICS)
def test_symmetry_never_changes_a_greedy_choice(method):
    rules, metric, rng = GAME.rules("bulls-and-cows"), METRICS[method], Random(1)
    for _ in range(5):
        secret, *guesses = rng.sample(every_code(rules), 3)
        codes = all_codes(rules).fitting((guess, score(secret, guess)) for guess in guesses)
        costs = plain_costs(codes, all_codes(rules), metric).tolist()
        left = set(codes)
        ranked = (
            (cost, guess not in left, guess) for cost, guess in zip(costs, every_code(rules), strict=True)
        )
        assert greedy_guess(rules, codes, metric) == (min(ranked)[2], False)


def test_a_sampled_choice_says_so_and_is_nearly_as_good():
    rules = GAME.rules("advanced-4")
    codes = all_codes(rules).fitting([("0123", score("1045", "0123"))])
    rough, exact = greedy_guess(rules, codes, ENTROPY, work=8000), greedy_guess(rules, codes, ENTROPY)
    assert (rough.sampled, exact.sampled) == (True, False)
    costs = compiled_costs(codes, Codes.of([rough.guess, exact.guess]), ENTROPY)
    assert costs[1] <= costs[0] <= costs[1] * 1.01


def test_unlimited_work_never_samples():
    rules = GAME.rules("advanced-4")
    assert not greedy_guess(rules, all_codes(rules), ENTROPY, math.inf).sampled
