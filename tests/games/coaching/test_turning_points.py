"""A turning point is true of its search."""

from fractions import Fraction

from numbersleuth.games.coaching.turning_points import turning_point
from tests.support.reviews import SMALL, group_rounds, paper_code, played_out, solo, trails
from tests.support.table import Table


def point(table, seats=()):
    return turning_point(table.view(), trails(table)[0], seats)


def test_it_is_in_the_turn_that_left_the_smallest_share(small):
    for seed in range(3):
        table = played_out(small.game.key, SMALL[small.game.key], seed=seed, levels=("hard", "easy"))
        rows, found = trails(table)[0].search.rows, point(table)
        before = [len(small.fitting([r for r in rows if r.turn < row.turn])) for row in rows]
        after = [len(small.fitting([r for r in rows if r.turn <= row.turn])) for row in rows]
        if found.why != "enough":
            assert (found.before, found.after) == (before[found.step], after[found.step])
            assert Fraction(found.after, found.before) == min(map(Fraction, after, before))


def test_in_a_long_turn_it_is_a_question_that_kept_the_turn_but_alone_it_is_the_biggest_cut():
    questions = "Is 1 outside the top right?", "Is 2 in the top row?", "Is 3 outside the top left?"
    table = Table("where", "small").hide("0123", "0000")
    for question in questions:
        table.ask(0, question)
    assert point(table) == (1, "run", 256, 24, 3)
    assert point(solo("where", "0000", *questions, preset="small")) == (2, "cut", 96, 24, 1)


def test_what_cost_the_game_comes_first():
    assert point(paper_code(("123", 0, 0), ("321", 1, 0), ("456", 0, 0)))[:2] == (1, "slip")
    assert point(solo("disguises", "012345", "A+B", "102345", preset="small"))[:3] == (1, "missed", 120)
    assert point(solo("codebreaker", "312", "123", "231", "456"))[:2] == (1, "enough")


def test_a_lucky_finish_is_called_one_and_a_search_that_told_nothing_has_none():
    assert point(solo("codebreaker", "789", "123", "789"))[:3] == (1, "win", 343)
    assert point(solo("where", "0000", "Is the sum of the top row less than 11?", preset="small")) is None


def test_in_a_group_it_is_among_the_readers_own_guesses():
    assert [point(group_rounds(), seats).step for seats in ((1,), (2,), ())] == [0, 1, 1]
