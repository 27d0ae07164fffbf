from random import Random

import pytest

from numbersleuth.games.core.state import LEVELS
from numbersleuth.games.disguises.coach import COACH
from numbersleuth.games.disguises.rules import GAME

PLAIN = "0123456789"
TELLS_ALL = ["C-B", "B+C", "B+D", "B+E", "B+F", "B+G", "B+H", "B+I"]


def questions_needed(table, level, preset, seed):
    rng = Random(seed)
    match = table("stump", {0: GAME.random_secret(GAME.rules(preset), rng)}, (None, level), preset)
    while not match.state.finished:
        match.send(1, **COACH.move(match.view(1), level, rng))
    assert (match.state.ending, match.state.winner) == ("solved", 1)
    assert len({e.question for e in match.state.history}) == len(match.state.history)
    return len(match.state.history) - 1


@pytest.mark.parametrize(("preset", "games"), [("classic", 6), ("small", 12), ("starter", 24)])
def test_every_level_finishes_and_higher_levels_need_fewer_questions(table, preset, games):
    easy, medium, hard, expert = (
        sum(questions_needed(table, level, preset, seed) for seed in range(games)) for level in LEVELS
    )
    assert easy > medium > max(hard, expert)
    assert expert / games + 1 == pytest.approx(GAME.pars[preset].mean, abs=0.6), "run the benchmark again"


def race(table, opponent, theirs, mine):
    """The expert, in seat 1, is to move after each side has asked its list."""
    match = table("versus", {0: PLAIN, 1: PLAIN}, (opponent, "expert"))
    for index, calculation in enumerate(theirs):
        match.send(0, type="ask", sum=calculation)
        if index < len(theirs) - 1:
            match.send(1, type="ask", sum=mine[index % len(mine)])
    return COACH.move(match.view(1), "expert", Random(0))["type"]


def test_expert_gambles_only_when_waiting_is_worse(table):
    two_left, many_left = TELLS_ALL[:-1], TELLS_ALL[:2]
    assert race(table, "hard", TELLS_ALL, many_left) == "guess"
    assert race(table, "hard", TELLS_ALL[:4], two_left) == "ask"
    assert race(table, None, TELLS_ALL, many_left) == "ask"
    assert race(table, None, TELLS_ALL, two_left) == "guess"
    assert race(table, None, [*TELLS_ALL, "A+B", "A+C"], two_left) == "ask"
