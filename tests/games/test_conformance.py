"""What must hold for every registered game, preset and mode. No game is exempt from any of it."""

import json
import pickle
from functools import cache
from random import Random

import pytest

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core import referee
from numbersleuth.games.core.refusals import Refusal
from numbersleuth.games.registry import GAMES, find_coach
from tests.support.table import Table

CASES = [
    (game.key, preset, mode) for game in GAMES.values() for preset in game.presets for mode in game.modes
]
LEVELS = {"solo": (None, "hard"), "stump": (None, "hard"), "versus": (None, None), "group": (None,) * 3}
JUNK = (None, -1, 10**30, 1.5, True, "", "zz", "\x00", [], [[]], {}, {"a": None})

every_case = pytest.mark.parametrize(("key", "preset", "mode"), CASES)


def owed_move(table, seat, rng):
    """A random question half the time; otherwise a sensible one, or the match would take for ever."""
    game, view = table.game, table.view(seat)
    if view.duty == "hide":
        return game.hide_move(game.random_secret(view.rules, rng))
    if view.duty == "answer":
        truth = game.truth(view.rules, view.secret, view.pending.question)
        return game.answer_move(view.pending.seq, truth)
    if view.asked[seat] < 2 or rng.random() < 0.3:
        return game.question_move(game.random_question(view.rules, rng))
    return find_coach(game.key).move(view, "hard", rng)


@cache
def played(key, preset, mode):
    """A finished table, and every state that a player saw on the way."""
    rng = Random(f"{key} {preset} {mode}")
    table = Table(key, preset, mode, rng.choice(("players", "automatic")), LEVELS[mode])
    states = []
    while not table.state.finished and len(states) < 600:
        states.append(table.state)
        if table.state.round == 2:
            table.play(0, "stop")
        else:
            seat = rng.choice([seat for seat, duty in enumerate(table.duties) if duty])
            table.send(seat, owed_move(table, seat, rng))
    return table, states


def replay(table, log):
    state = table.game.start(table.setup)
    for seat, move in log:
        state = referee.apply(table.game, state, seat, move)
    return state


@every_case
def test_random_play_ends_with_the_secrets_shown(key, preset, mode):
    table, _ = played(key, preset, mode)
    assert table.state.finished
    assert not any(table.duties)
    assert table.view().secrets == table.state.secrets
    with pytest.raises(Refusal, match="has finished"):
        table.play(0, "resign")


@every_case
def test_replaying_the_stored_log_gives_the_same_state(key, preset, mode):
    table, _ = played(key, preset, mode)
    assert replay(table, json.loads(json.dumps(table.log))) == table.state
    assert pickle.loads(pickle.dumps(table.view(0))) == table.view(0)


@every_case
def test_refusals_change_nothing_and_nothing_else_is_raised(key, preset, mode):
    table, states = played(key, preset, mode)
    game, refused = table.game, 0
    examples = {move["type"]: move for _, move in table.log}
    moves = [{**move, field: junk} for move in examples.values() for field in move for junk in JUNK]
    moves += [{"type": kind} for kind in (*game.asking, "hide", "correct", "rephrase", "challenge", "dance")]
    for state in (*states[:4], states[len(states) // 2], states[-1]):
        before = pickle.dumps(state)
        for seat in range(len(state.seats)):
            for move in moves:
                try:
                    referee.apply(game, state, seat, referee.check(game, state, seat, move))
                except Refusal as refusal:
                    refused += bool(refusal.code and refusal.message.endswith((".", "!", "?", "”")))
        assert pickle.loads(before) == state
    assert refused > len(moves)


@every_case
def test_a_seat_that_owes_nothing_cannot_ask(key, preset, mode):
    table, states = played(key, preset, mode)
    move = table.game.question_move(table.game.random_question(table.state.rules, Random(0)))
    for state in states:
        for seat, duty in enumerate(referee.view(table.game, state, None).duties):
            if duty != "ask":
                with pytest.raises(Refusal, match="not your turn"):
                    referee.apply(table.game, state, seat, move)


@every_case
def test_another_secret_that_fits_the_log_leaves_every_other_view_identical(key, preset, mode):
    table, states = played(key, preset, mode)
    game, rules, rng, swaps = table.game, table.state.rules, Random(1), 0
    for state in states[:12]:
        for hider, secret in enumerate(state.secrets):
            clues = [e for e in referee.view(game, state, hider).about(hider) if e.usable]
            others = (game.random_secret(rules, rng) for _ in range(400 if secret else 0))
            fits = (s for s in others if all(game.truth(rules, s, e.question) == e.answer for e in clues))
            other = next((s for s in fits if s != secret), None)
            if other is None:
                continue
            log = table.log[: state.seq]
            hid = max(at for at, (seat, move) in enumerate(log) if seat == hider and move["type"] == "hide")
            swapped = replay(table, [*log[:hid], (hider, game.hide_move(other)), *log[hid + 1 :]])
            assert referee.view(game, swapped, hider) != referee.view(game, state, hider)
            for seat in (None, *(seat for seat in range(len(state.seats)) if seat != hider)):
                assert referee.view(game, swapped, seat) == referee.view(game, state, seat)
            swaps += bool(clues)
    assert swaps


@pytest.mark.parametrize(("key", "preset"), sorted({case[:2] for case in CASES}))
def test_secrets_questions_and_answers_survive_being_written_down(key, preset):
    game, rng = GAMES[key], Random(2)
    rules = game.rules(preset)
    grid = game.grid(rules)
    for _ in range(10):
        secret, question = game.random_secret(rules, rng), game.random_question(rules, rng)
        assert len(secret) == len(grid.slots)
        assert set(secret) <= set(grid.values)
        assert game.parse_secret(rules, " ".join(secret)) == secret
        assert game.parse_question(rules, game.typed_question(rules, game.say_question(question))) == question
        answer = game.truth(rules, secret, question)
        assert answer in game.possible_answers(rules, question)
        assert game.parse_answer(rules, question, game.answer_move(1, answer)) == answer


@pytest.mark.parametrize(("key", "preset"), sorted({case[:2] for case in CASES}))
def test_the_coach_never_rules_out_the_real_secret(key, preset):
    table, _ = played(key, preset, "solo")
    view = table.view(0)
    for count in (1, len(view.clues) // 2, len(view.clues)):
        known = find_coach(table.game.key).knowledge(Situation(view.rules, view.clues[:count]))
        assert all(symbol in options for symbol, options in zip(view.secrets[1], known.possible, strict=True))
    assert known.remaining == 1
