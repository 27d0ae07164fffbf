"""Two sides that hunt secrets of different sizes."""

from itertools import permutations
from random import Random

import pytest

from numbersleuth.games.coaching.trails import searches
from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.registry import GAMES
from numbersleuth.play import jobs
from numbersleuth.play.matches import runner
from numbersleuth.play.matches.runner import Player
from numbersleuth.play.reviews import saved

PAIRS = [(game, *pair) for game in GAMES.values() for pair in permutations([*game.sizes.values()][:3], 2)]


@pytest.mark.parametrize(("game", "first", "second"), PAIRS, ids=lambda each: getattr(each, "key", ""))
def test_each_side_finds_a_secret_of_its_own_size_and_the_file_keeps_both(game, first, second):
    setup, rng = game.handicapped(game.setup("classic", "versus", options=first), second), Random(1)
    match = runner.begin(setup, [Player(level="hard")] * 2)
    while (seat := match.computer_to_move) is not None:
        match = runner.play(match, seat, jobs.computer_move(match.view(seat), rng))
    sought = [game.rules(options=first), game.rules(options=second)]
    assert match.state.ending == "solved"
    assert [match.view(seat).rules for seat in (0, 1)] == sought
    for hider, secret in enumerate(match.state.secrets):
        assert game.parse_secret(sought[1 - hider], secret) == secret
    for search in searches(match.view(None)):
        secret = match.state.secrets[search.target]
        assert search.rules == sought[search.seekers[0]]
        assert all(game.truth(search.rules, secret, row.question) == row.answer for row in search.clues)
    assert saved.read(saved.save(match, match.unsaved).encode()).state == match.state
    assert runner.rematch(match, {}).state.sizes == match.state.sizes


def test_a_secret_or_a_guess_of_the_other_size_is_refused():
    order = {"mode": "versus", "handicap": {"length": 4}, "shared_with": ["Owl"]}
    match = runner.as_ordered("device", "codebreaker", **order)
    with pytest.raises(Malformed, match="4 digits"):
        runner.play(match, 0, {"type": "hide", "code": "123"})
    for seat, code in enumerate(("1234", "567")):
        match = runner.play(match, seat, {"type": "hide", "code": code})
    with pytest.raises(Malformed, match="3 digits"):
        runner.play(match, 0, {"type": "guess", "code": "1234"})


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"mode": "solo", "handicap": {"numbers": 4}}, "needs two sides"),
        ({"mode": "versus", "handicap": {"theme": "picture"}}, "can’t change “theme”"),
        ({"mode": "versus", "handicap": {"numbers": 99}}, "numbers"),
    ],
)
def test_a_handicap_that_makes_no_game_is_refused(order, cause):
    with pytest.raises(Malformed, match=cause):
        runner.as_ordered("device", "where", **order)


@pytest.mark.parametrize(
    ("game", "preset", "step", "summary"),
    [
        ("where", "classic", -1, "1 to 4 in 4 rooms"),
        ("where", "classic", 1, "1 to 8 in 6 rooms"),
        ("where", "picture", -1, "a family of 3 in 4 rooms"),
        ("codebreaker", "pegs", -1, "3 digits, 0 to 9"),
        ("codebreaker", "beginner", 1, "3 digits, 0 to 9"),
        ("disguises", "small", -1, "1 to 4, disguised as A to D"),
    ],
)
def test_the_next_size_down_or_up(game, preset, step, summary):
    game = GAMES[game]
    assert game.summary(game.rules(preset, game.resized(game.setup(preset), step))) == summary
