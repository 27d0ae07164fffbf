"""Praise is true of its match, and is for people alone."""

import re

from numbersleuth.games.coaching.praise import praise
from tests.support.reviews import SMALL, group_rounds, paper_code, played_out, solo, trails


def praised(table):
    return dict(praise(table.game, table.view(), trails(table)))


def test_each_person_gets_a_sentence_of_their_own_with_true_figures(small):
    table = played_out(small.game.key, SMALL[small.game.key], levels=("hard", "hard"))
    said = praised(table)
    assert len({re.sub(r"Fox|Owl|\d+", "", words) for words in said.values()}) == 2
    for seat, name in enumerate(("Fox", "Owl")):
        rows = [row for row in table.state.history if row.seat == seat]
        counts = [len(small.fitting(rows[:step])) for step in range(len(rows) + 1)]
        useful = [row for row, before, after in zip(rows, counts, counts[1:], strict=False) if after < before]
        runs = [sum(row.turn == turn for row in useful) for turn in range(table.state.turn + 1)]
        assert name in said[seat]
        assert set(map(int, re.findall(r"\d+", said[seat]))) <= {
            *counts,
            len(useful),
            max(runs),
            counts[0] - counts[-1],
        }


def test_praise_is_true_and_only_for_people():
    assert praised(solo("codebreaker", "789", "123")) == {
        0: "With one guess, Seat 0 cut 1,000 codes down to 343."
    }
    assert praised(solo("codebreaker", "789", "123", "456", "780", "789")) == {
        0: "Seat 0 found out something new with 4 guesses in a row, until just one code was left."
    }
    assert "in a row" not in praised(solo("codebreaker", "789", "123", "123", "456", "780"))[0]
    assert praised(solo("codebreaker", "789")) == {}


def test_two_sides_are_praised_for_different_things():
    fox, owl = praised(played_out("codebreaker", levels=("hard", "hard"))).values()
    assert "in a row" in fox
    assert owl == "Owl narrowed 1,000 codes down to just one."


def test_a_hider_is_praised_for_clues_that_fit_and_for_mending_a_slip():
    assert "all fitted together" in praised(paper_code(("123", 0, 3), ("231", 3, 0)))[0]
    slipped = paper_code(("123", 0, 0), ("321", 1, 0))
    assert "fitted" not in praised(slipped)[0]
    slipped.play(0, "correct", to=slipped.last.seq, exact=0, misplaced=0)
    assert "put one clue right" in praised(slipped)[0]


def test_in_a_group_the_finder_and_the_hider_get_their_due():
    table = group_rounds()
    said = dict(praise(table.game, table.view(), trails(table)[:1]))
    assert said[0] == "Seat 0 hid a code that took 2 guesses to track down."
    assert said[2] == "Seat 2 was the one who found the code."
