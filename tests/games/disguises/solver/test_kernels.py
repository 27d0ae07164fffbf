"""The compiled loops, against the NumPy that stands in for them."""

from random import Random

import pytest

from numbersleuth.games.core.state import Exchange
from numbersleuth.games.disguises.letters import WRONG, Guess, Rules
from numbersleuth.games.disguises.solver import greedy, search
from numbersleuth.games.disguises.solver.code_sets import Worlds, fitting
from numbersleuth.games.disguises.solver.endgame import EXACT_LIMIT


def positions(reference, seed):
    """What fits after each question of a random game, which now and then has a wrong guess."""
    rng = Random(seed)
    size = 4 + seed % 7
    rules = Rules(size, seed // 7 % 2 if size < 10 else 0)
    clues = reference.random_clues(size, 2 * size, rng, rules.lowest)
    for asked in range(len(clues) + 1):
        worlds = fitting(rules, clues[:asked])
        if worlds.count > 2 and rng.random() < 0.2:
            worlds = fitting(rules, [*clues[:asked], Exchange(0, Guess(worlds.random_secret(rng)), WRONG)])
        if worlds.count > 1:
            yield worlds


def both_searches(monkeypatch, worlds, width):
    with monkeypatch.context() as patch:
        patch.setattr(search, "can_compile", lambda: False)
        plain = search.play_out(worlds, width)
    assert search.can_compile()
    return plain, search.play_out(worlds, width)


@pytest.mark.parametrize("seed", range(14))
def test_the_tallies_are_equal(reference, seed):
    for worlds in positions(reference, seed):
        assert greedy.plain_tally(worlds).tolist() == greedy.compiled_tally(worlds).tolist()


def test_perfect_play_is_equal(reference, monkeypatch):
    few = [w for seed in range(21) for w in positions(reference, seed) if w.count <= EXACT_LIMIT]
    assert any(len(worlds.fresh) > 1 for worlds in few)
    for worlds in few:
        plain, compiled = both_searches(monkeypatch, worlds, search.EXHAUSTIVE)
        assert plain == compiled


@pytest.mark.parametrize("width", [1, 3, 9])
def test_look_ahead_is_equal_once_every_letter_is_named(reference, monkeypatch, width):
    some = [w for seed in range(11) for w in positions(reference, seed) if EXACT_LIMIT < w.count <= 500]
    assert some
    for worlds in some:
        plain, compiled = both_searches(monkeypatch, Worlds(worlds.rules, worlds.spelled_out(), ()), width)
        assert plain == compiled
