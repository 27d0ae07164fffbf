"""Leaving answers to the referee: by choice, and once a game is won."""

from dataclasses import replace

import pytest

from numbersleuth.games.core.refusals import Illegal, Malformed
from numbersleuth.play.matches import runner
from tests.support.table import Table


def face_to_face(answers="players"):
    return Table("codebreaker", answers=answers).hide("123", "456")


def test_delegating_answers_the_waiting_question_and_later_ones_until_it_is_taken_back():
    table = face_to_face()
    table.ask(0, "465")
    table.play(1, "delegate", on=True)
    assert table.last.answer == (1, 2)
    table.ask(1, "999")
    assert table.duties == ("answer", None)
    table.play(0, "clue", to=table.last.seq, exact=0, misplaced=0)
    table.ask(0, "400")
    assert table.last.answer == (1, 0)
    table.play(1, "delegate", on=False)
    table.play(0, "delegate", on=True)
    table.ask(1, "888")
    table.ask(0, "777")
    assert table.duties == (None, "answer")


def test_a_player_can_take_the_answers_from_an_automatic_game():
    table = face_to_face("automatic")
    table.play(1, "delegate", on=False)
    table.ask(0, "465")
    assert table.duties == (None, "answer")


def test_a_question_that_the_referee_cannot_read_still_goes_to_the_player():
    table = Table("where", "small", answers="players").hide("0123", "3210")
    table.play(1, "delegate", on=True)
    table.play(0, "ask", text="is it cosy", meaning=None)
    assert table.duties == (None, "answer")


def test_a_winner_is_offered_a_rest_once_no_clue_could_draw_and_it_lasts_one_game():
    match = runner.begin(face_to_face().setup, [runner.Player("Fox"), runner.Player("Owl")])

    def play(seat, kind, **fields):
        nonlocal match
        to = {"to": match.state.history[-1].seq} if kind == "clue" else {}
        match = runner.play(match, seat, {"type": kind, **to, **fields})
        return [runner.sparing_move(match.view(each)) for each in (0, 1, None)]

    play(0, "hide", code="123"), play(1, "hide", code="456")
    play(0, "guess", code="456"), play(1, "clue", exact=3, misplaced=0)
    assert play(1, "guess", code="999") == [None] * 3
    assert play(0, "clue", exact=0, misplaced=0) == [{"type": "delegate", "on": True}, None, None]
    play(1, "guess", code="132")
    assert match.state.pending, "a program that never takes the offer goes on answering"
    assert play(0, "delegate", on=True) == [None] * 3
    assert match.state.history[-1].answer == (1, 2)
    assert play(0, "delegate", on=False) == [None] * 3
    play(0, "delegate", on=True), play(1, "guess", code="123")
    assert [(seat.delegates, seat.spared) for seat in runner.rematch(match, {}).state.seats] == [
        (None, None)
    ] * 2


def test_delegating_is_refused_where_the_referee_cannot_see_or_only_it_can():
    paper = Table("codebreaker", mode="stump", answers="players", levels=(None, "easy"))
    paper.play(0, "hide", paper=True)
    with pytest.raises(Illegal, match="on paper"):
        paper.play(0, "delegate", on=True)
    sealed = face_to_face("automatic")
    sealed.state = replace(sealed.state, setup=replace(sealed.setup, sealed=True))
    with pytest.raises(Illegal, match="Only the referee"):
        sealed.play(0, "delegate", on=False)
    with pytest.raises(Malformed, match="true or false"):
        face_to_face().play(0, "delegate")


def test_the_choice_lasts_into_a_rematch():
    match = runner.begin(face_to_face().setup, [runner.Player("Fox"), runner.Player("Owl")])
    match = runner.play(runner.play(match, 1, {"type": "delegate", "on": True}), 0, {"type": "resign"})
    assert [seat.delegates for seat in runner.rematch(match, {}).state.seats] == [None, True]
