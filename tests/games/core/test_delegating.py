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


def test_a_winner_gives_no_more_clues_but_gives_the_one_that_could_draw():
    table = face_to_face()
    table.ask(0, "456")
    table.play(1, "clue", to=table.last.seq, exact=3, misplaced=0)
    table.ask(1, "999")
    assert table.duties == ("answer", None)
    table.play(0, "clue", to=table.last.seq, exact=0, misplaced=0)
    table.ask(1, "132")
    assert (table.last.answer, table.duties) == ((1, 2), (None, "ask"))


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
