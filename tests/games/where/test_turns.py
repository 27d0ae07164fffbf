"""What the coach says of turns is true of this match, with or without a cap on its questions."""

from random import Random

import pytest

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core.state import LEVELS
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.rules import GAME
from numbersleuth.play import hints
from tests.support.reviews import played_out, ratings
from tests.support.table import Table

LAST = "It was the last question of the turn"
SAFE = [f"Is {number} outside the bottom right?" for number in (1, 2, 3)]
ROOMS = [f"Is {number} in the top left?" for number in (1, 2, 3, 4)]


def match(*texts, cap=None, mode="versus"):
    """Every number is in the top left. The other side's turns are wasted."""
    table = Table("where", "small", mode, levels=(None, "easy" if mode == "solo" else None), cap=cap)
    for seat in (1,) if mode == "solo" else (0, 1):
        table.send(seat, GAME.hide_move("0000"))
    for text in texts:
        table.ask(0, text)
        if table.state.asker and not table.state.finished:
            table.ask(1, "Is 1 in the bottom row?")
    return table


def advice(table):
    hint = hints.hint(table.view(0), frozenset(), automatic_notes=True)
    return f"{hint['prompt']} {hint['deduction']}"


def remarks(table):
    return [" ".join(rating.remarks) for rating in ratings(table)]


def test_a_hint_knows_how_much_of_the_turn_is_left():
    assert "your turn" in advice(match())
    first, last, again = (advice(match(*SAFE[:asked], cap=2)) for asked in range(3))
    for words in first, again:
        assert "A turn has 2 questions at most. This would not be its last" in words
    assert "This would be its last, so a No costs nothing" in last
    assert "The chance of a Yes is 1 in 2" in last
    assert "This would be its last" in advice(match(cap=1))


def test_a_question_that_is_no_clue_still_uses_up_the_turn():
    table = match(cap=2)
    table.play(0, "ask", text="Is it cosy?", meaning=None)
    table.play(1, "answer", to=table.last.seq, answer=True)
    assert "This would be its last" in advice(table)
    table.ask(0, SAFE[0])
    assert LAST in " ".join(ratings(table)[1].remarks)


@pytest.mark.parametrize("mode", ["versus", "solo"])
def test_under_a_cap_the_way_to_win_is_a_claim(mode):
    known = "Are all the numbers in the top left?"
    assert "Ask about each room in turn" in advice(match(known, mode=mode))
    table = match(known, cap=2, mode=mode)
    assert "Say where they all are" in advice(table)
    assert "them all would have won" in remarks(match(known, ROOMS[0], cap=2, mode=mode))[1]
    table.play(0, "claim", house="0000")
    assert table.state.winner == 0
    assert [rating.choice for rating in ratings(table)[1:]] == ["best"] * 4


@pytest.mark.parametrize(("cap", "lasts"), [(None, []), (2, [1]), (3, [2])])
def test_only_a_turns_last_question_is_called_its_last(cap, lasts):
    said = remarks(match(*SAFE, cap=cap))
    assert [index for index, words in enumerate(said) if LAST in words] == lasts
    assert [index for index, words in enumerate(said) if "kept the turn" not in words] == lasts


def test_a_claim_is_never_the_last_question_of_a_capped_turn():
    table = match(cap=1)
    table.play(0, "claim", house="0001")
    assert not any(LAST in words for words in remarks(table))


@pytest.mark.parametrize("cap", [1, 2])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_wins_under_a_cap(level, cap):
    table = played_out("where", "small", levels=(level, level), cap=cap)
    assert (table.state.ending, table.last.question.claim) == ("solved", True)


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_strong_levels_halve_the_houses_with_a_turns_last_question(level):
    view = match(SAFE[0], cap=2).view(0)
    question = GAME.parse_question(view.rules, COACH.move(view, level, Random(0)))
    assert COACH.preview(Situation.of(view), question).outcomes == ((True, 96), (False, 96))
