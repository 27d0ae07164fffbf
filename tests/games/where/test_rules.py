from collections import Counter
from random import Random

import pytest

from numbersleuth.games.core.refusals import Illegal, LookAgain, Malformed
from numbersleuth.games.where.rules import GAME
from tests.support.table import Table

MINE, THEIRS = "55555555", "01234501"
ROOMS = ("top left", "top middle", "top right", "bottom left", "bottom middle", "bottom right")


def table_of(**settings):
    return Table("where", **settings).hide(MINE, THEIRS)


def confirm(table, numbers):
    for number in numbers:
        table.ask(0, f"Is {number} in the {ROOMS[int(THEIRS[number - 1])]}?")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Is 4 in a top room?", False),
        ("Is any room empty?", False),
        ("Does any room have two even numbers?", True),
        ("Is the sum in the bottom row even?", False),
        ("Is 8 outside the top left room?", True),
        ("Is 4 not on top?", True),
    ],
)
def test_yes_keeps_the_turn_and_no_passes_it(text, answer):
    table = table_of()
    table.ask(0, text)
    assert table.last.answer is answer
    assert table.duties == (("ask", None) if answer else (None, "ask"))


def test_eight_plain_confirmations_in_one_turn_win():
    table = table_of()
    confirm(table, [8, 8, 1, 2, 3, 4, 5, 6])
    assert not table.state.finished
    confirm(table, [7])
    assert table.state.winner == 0


def test_a_claim_runs_to_its_end_after_earlier_confirmations():
    table = table_of()
    confirm(table, [8])
    table.play(0, "claim", house=THEIRS)
    assert (table.state.winner, len(table.state.history)) == (0, 9)


def test_confirmations_from_an_earlier_turn_do_not_count():
    table = table_of()
    confirm(table, range(1, 8))
    table.ask(0, "Is 8 in the top left?")
    table.ask(1, "Is 8 in the top left?")
    confirm(table, [8])
    assert not table.state.finished


def test_a_claim_goes_in_the_chosen_order_and_stops_at_the_first_no():
    table = table_of(answers="players")
    table.play(0, "claim", house="51234501", order=[8, 3, 1, 2, 4, 5, 6, 7])
    asked = [(row.question.meaning.placement(), row.answer) for row in table.view(0).clues]
    assert asked == [((8, 1), True), ((3, 2), True), ((1, 5), False)]
    assert table.duties == (None, "ask")
    assert table.play(1, "claim", house=MINE).winner == 1


@pytest.mark.parametrize("order", [[1, 2], [1] * 8, "12345678", [True, 2, 3, 4, 5, 6, 7, 8]])
def test_a_claim_names_every_number_once(order):
    with pytest.raises(Malformed, match="each of the numbers"):
        table_of().play(0, "claim", house=THEIRS, order=order)


def test_rephrasing_costs_no_turn():
    table = table_of(answers="players")
    table.play(0, "ask", text="where is 4", meaning=None)
    table.play(1, "rephrase", to=table.last.seq)
    assert table.duties == ("ask", None)
    assert table.view(0).asked == (0, 0)


def test_a_wrong_answer_gets_a_look_again_and_insisting_marks_it_unchecked():
    table = table_of(answers="players")
    table.ask(0, "Is 1 in the top row?")
    with pytest.raises(LookAgain):
        table.play(1, "answer", to=table.last.seq, answer=False)
    table.play(1, "answer", to=table.last.seq, answer=False, insist=True)
    assert (table.last.standing, table.view(0).clues) == ("unchecked", ())


def test_a_correction_changes_the_answer_but_not_past_turns():
    table = table_of()
    table.play(0, "ask", text="", meaning=None)
    assert table.duties == (None, "answer")  # even though answers are automatic
    aloud = table.last.seq
    table.play(1, "answer", to=aloud, answer=False)
    table.play(1, "correct", to=aloud, answer=True)
    assert (table.last.answer, table.last.corrected, table.duties) == (True, True, (None, "ask"))
    table.ask(1, "Is 1 in the top row?")
    with pytest.raises(Illegal, match="was checked"):
        table.play(0, "correct", to=table.last.seq, answer=True)


def test_the_computer_declines_what_it_cannot_read():
    with pytest.raises(Illegal, match="only answer questions that it can read"):
        table_of(levels=(None, "easy")).play(0, "ask", text="Is it pretty?", meaning=None)


def test_the_cap_ends_a_turn_of_yeses_but_not_a_claim():
    table = table_of(cap=2)
    confirm(table, [1, 2])
    assert table.duties == (None, "ask")
    assert table.play(1, "claim", house=MINE).winner == 1


def test_an_overfull_room_is_named():
    with pytest.raises(Malformed, match="bottom right is too full"):
        Table("where", squares=2).hide("55501234")


def test_random_houses_fit_their_rooms_and_favour_none():
    rules, rng = GAME.rules("small", {"squares": 2, "numbers": 3}), Random(0)
    houses = Counter(GAME.random_secret(rules, rng) for _ in range(6000))
    assert len(houses) == 4**3 - 4
    assert max(houses.values()) < 2 * min(houses.values())
