from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from numbersleuth.games.codebreaker import Clue, score
from numbersleuth.games.codebreaker.coach import COACH
from numbersleuth.games.codebreaker.coach.players import choose
from numbersleuth.games.codebreaker.codes import Rules
from numbersleuth.games.codebreaker.rules import GAME
from numbersleuth.games.codebreaker.solver.code_sets import all_codes
from numbersleuth.games.core import referee
from numbersleuth.games.core.state import LEVELS
from tests.support.codebreaker import every_code, shapes


def play(rules, level, secret, rng, rows=()):
    """The guesses that it takes from these rows on. Each must be legal, and new."""
    guesses = []
    while secret not in guesses:
        guess = choose(rules, all_codes(rules).fitting(rows), rows, level, rng)
        assert rules.parse_code(guess) not in [earlier for earlier, _ in rows]
        guesses.append(guess)
        rows = (*rows, (guess, score(secret, guess)))
    return len(guesses)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finishes_every_shape_of_game_after_someone_elses_guess(level):
    rng = Random(level)
    for rules in shapes(20_000):
        secret, guess = rng.sample(every_code(rules), 2)
        assert play(rules, level, secret, rng, ((guess, score(secret, guess)),)) <= 5 * rules.length + 3


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_cracks_six_digits(level):
    assert play(GAME.rules("advanced-6"), level, "070936", Random(1)) <= (9 if level == "expert" else 30)


@pytest.mark.parametrize(("preset", "slack"), [("beginner", 7), ("classic", 10)])
def test_the_levels_are_in_order_and_easy_leaves_room_to_be_beaten(preset, slack):
    rules, rng = GAME.rules(preset), Random(0)
    secrets = rng.choices(every_code(rules), k=300)
    means = [mean(play(rules, level, secret, rng) for secret in secrets) for level in LEVELS]
    assert all(weaker > stronger for weaker, stronger in pairwise(means[:3]))
    assert means[0] > slack
    assert means[3] < means[2] + 0.05


@pytest.mark.parametrize(("rules", "total"), [(Rules(), 5242), (Rules(3, 1, 4), 206)])
def test_expert_is_perfect_with_a_stored_strategy_and_in_tiny_games(rules, total):
    assert sum(play(rules, "expert", secret, Random(0)) for secret in every_code(rules)) == total


@pytest.mark.parametrize("level", LEVELS)
def test_a_clue_corrected_to_a_win_is_guessed_again(level):
    rows = (("012", Clue(3, 0)), ("345", Clue(0, 0)))
    assert choose(Rules(), all_codes(Rules()).fitting(rows), rows, level, Random(0)) == "012"


def test_the_computer_challenges_a_mis_scored_clue_and_wins_once_it_is_corrected():
    state, rng, lied = GAME.start(GAME.setup("classic", "stump")), Random(0), None
    state = referee.apply(GAME, state, 0, {"type": "join", "name": "Fox", "level": None})
    state = referee.apply(GAME, state, 1, {"type": "join", "name": "Owl", "level": "expert"})
    state = referee.apply(GAME, state, 0, {"type": "hide", "paper": True})
    while not state.finished:
        state = referee.apply(
            GAME,
            state,
            1,
            referee.check(GAME, state, 1, COACH.move(referee.view(GAME, state, 1), "expert", rng)),
        )
        if state.disputed:
            assert lied.seq in state.disputed
            move = {**GAME.answer_move(lied.seq, score("007", lied.question)), "type": "correct"}
        else:
            move = GAME.answer_move(
                state.pending.seq, score("007", state.pending.question) if lied else Clue(0, 0)
            )
            lied = lied or state.pending
        state = referee.apply(GAME, state, 0, referee.check(GAME, state, 0, move))
    assert (state.winner, state.history[0].corrected, state.history[-1].question) == (1, True, "007")
