"""The fast ways of counting, held equal to trying every secret."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core.state import Exchange
from numbersleuth.games.disguises.coach import COACH
from numbersleuth.games.disguises.letters import Guess, Rules, calculations, solutions
from numbersleuth.games.disguises.solver.code_sets import fitting
from numbersleuth.games.disguises.solver.greedy import answers, splits


def position(reference, seed, lowest):
    """Clues for a small game, at times with a false answer or a guess among them."""
    rng = Random(seed)
    size = rng.choice([4, 5, 6])
    clues = reference.random_clues(size, rng.randrange(6), rng, lowest)
    if seed % 3 == 0:
        guess = Guess(rng.choice(reference.fitting(size, clues, lowest)))
        clues.append(Exchange(9, guess, rng.choice(["wrong", "wrong", "right"])))
    if seed % 4 == 0 and len(clues) > 1:
        clues[0] = replace(clues[0], answer=rng.choice(answers(size)))
    return size, clues


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.parametrize("lowest", [0, 1])
def test_small_positions(reference, seed, lowest):
    size, clues = position(reference, seed, lowest)
    rules = Rules(size, lowest)
    secrets, worlds = reference.fitting(size, clues, lowest), fitting(rules, clues)
    known = COACH.knowledge(Situation(rules, clues))
    assert known.remaining == len(secrets)
    assert known.possible == tuple("".join(sorted({s[slot] for s in secrets})) for slot in range(size))
    assert sorted(solutions(rules, clues)) == secrets
    assert sorted("".join(map(str, row)) for row in worlds.spelled_out()) == secrets
    assert not secrets or worlds.random_secret(Random(seed)) in secrets
    for asked, counts in list(zip(calculations(size), splits(worlds), strict=True))[seed % 7 :: 7]:
        expected = Counter(reference.answer(secret, asked) for secret in secrets)
        assert counts.tolist() == [expected[answer] for answer in answers(size)]


@pytest.mark.parametrize("count", [0, 1, 3, 6, 10])
def test_full_size_positions(reference, count):
    rng = Random(count)
    clues = reference.random_clues(10, count, rng)
    fit = np.ones(3_628_800, dtype=bool)
    for clue in clues:
        fit &= reference.fits(10, clue)
    known = COACH.knowledge(Situation(Rules(), clues))
    assert known.remaining == fit.sum()
    digits = (np.flatnonzero(np.bincount(row[fit])) for row in reference.every_secret(10))
    assert known.possible == tuple("".join(map(str, left)) for left in digits)
    asked = rng.choice(calculations(10))
    expected = [int((fit & reference.fits(10, Exchange(0, asked, answer))).sum()) for answer in answers(10)]
    assert splits(fitting(Rules(), clues))[calculations(10).index(asked)].tolist() == expected


@pytest.mark.parametrize("seed", range(10))
def test_a_conflict_has_no_answer_to_spare(reference, seed):
    rng = Random(seed)
    clues = reference.random_clues(5, 12, rng)
    assert COACH.conflict(Situation(Rules(5), clues)) == ()
    clues += [replace(clue, seq=clue.seq + 12) for clue in reference.random_clues(5, 12, rng)]
    named = [clue for clue in clues if clue.seq in COACH.conflict(Situation(Rules(5), clues))]
    assert not reference.fitting(5, named)
    assert all(reference.fitting(5, [clue for clue in named if clue is not spare]) for spare in named)
