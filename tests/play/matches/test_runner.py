"""The runner and the permissions, with nothing stored and no clock but the one that is handed in."""

from dataclasses import replace

import pytest

from numbersleuth.games.core.refusals import Refusal
from numbersleuth.games.core.state import LEVELS
from numbersleuth.games.registry import GAMES
from numbersleuth.play.matches import permissions, runner
from numbersleuth.play.matches.match import Controls
from numbersleuth.play.matches.runner import Player

GUESS = {"type": "guess", "code": "070"}
DROP = {"type": "drop", "seat": 0}


def pair(game="codebreaker", **details):
    players = [Player(name, [name.lower()], dealt=True) for name in ("Fox", "Owl")]
    if game == "codebreaker":
        players = [replace(player, secret="007") for player in players]
    return runner.begin(GAMES[game].setup(mode="versus", answers="automatic"), players, **details)


def refusal(step, *arguments):
    with pytest.raises(Refusal) as refused:
        step(*arguments)
    return refused.value.code


def test_the_unsaved_log_has_the_referees_answers_and_replays_to_the_same_state():
    match = runner.send(pair(), 0, GUESS, 0)
    assert [(each.seq, each.move["type"], list(each.holders)) for each in match.unsaved] == [
        (1, "join", ["fox"]),
        (2, "hide", []),
        (3, "join", ["owl"]),
        (4, "hide", []),
        (5, "guess", []),
        (6, "clue", []),
    ]
    assert runner.catch_up(runner.begin(match.state.setup).state, match.unsaved) == match.state


def test_the_computer_stands_in_only_after_a_minute_and_never_in_a_lesson():
    match = pair(moved_at=1000)
    assert refusal(runner.send, match, 1, DROP, 1059) == "too_soon"
    assert runner.send(match, 1, DROP, 1060).computer_to_move == 0
    assert refusal(runner.send, replace(match, lesson="2345CD"), 1, DROP, 1060) == "no_stand_in"


def test_a_teachers_switches_hold_whatever_the_front_end():
    assert refusal(runner.send, pair(controls=Controls(paused=True)), 0, GUESS, 0) == "paused"
    assert refusal(permissions.require_hint, pair().view(0), Controls(hints=False)) == "hints_off"
    match = pair("where", controls=Controls(typing=False))
    typed = match.game.typed_question(match.state.rules, "is 3 up top")
    assert refusal(runner.send, match, 0, typed, 0) == "typing_off"
    assert runner.send(match, 0, typed | {"text": ""}, 0).state.history


def test_words_are_read_whoever_sends_them():
    asked = runner.send(pair("where"), 0, {"type": "ask", "text": "is 3 up top"}, 0).state.history[0]
    assert (str(asked.question.meaning), asked.standing) == ("Is 3 in the top row?", "checked")


def test_a_computer_move_is_dropped_once_the_match_has_moved_on_or_is_paused():
    match = runner.hand_over(pair(), 0, Player(level="easy"))
    seq, paused = match.state.seq, replace(match, controls=Controls(paused=True))
    assert runner.computer_move(match, seq - 1, GUESS) is match
    assert runner.computer_move(paused, seq, GUESS) is paused
    assert [row.question for row in runner.computer_move(match, seq, GUESS).state.history] == ["070"]


def test_a_rematch_asks_back_someone_for_whom_the_computer_stood_in():
    assert refusal(runner.rematch, pair(), {}) == "match_unfinished"
    match = runner.send(runner.send(pair(), 1, DROP, 60), 1, {"type": "resign"}, 60)
    following = runner.rematch(match, {0: ["fox"], 1: ["owl"]})
    assert [(seat.name, seat.level) for seat in following.state.seats] == [("Fox", None), ("Owl", None)]
    assert (following.tally, following.state.setup.opener) == ([1, 0], 1)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_level_is_a_character_with_its_own_name_and_style(game):
    def names(person, level):
        match = runner.line_up(game.setup(mode="versus"), [Player(person)], level)
        return [seat.name for seat in match.state.seats]

    assert [names("Fox", level)[1] for level in LEVELS] == ["Bimble", "Quix", "Totbot", "Okto"]
    assert names("Okto", "expert") == ["Okto", "Okto 2"]
    for preset in game.presets:
        assert len({game.loves(game.rules(preset), level) for level in LEVELS} - {""}) == len(LEVELS)
