"""Hints, and the steps of reasoning behind them."""

import re
from random import Random

import pytest

from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.coaching.hints import next_hint
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.where import Board, understand
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.reasoning.deductions import reasoner
from numbersleuth.games.where.reasoning.notes import Clue
from numbersleuth.games.where.rules import Rules
from numbersleuth.games.where.wording.steps import worked
from tests.games.where import plain_houses as plain

CLASSIC = Rules(Board())


def all_hints(rules, clues, noted=frozenset()):
    """Each hint in turn, with the notes that it was given for, down to the one that only advises."""
    while True:
        hint = next_hint(COACH, Situation(rules, clues), noted)
        yield hint, noted
        if not hint.deduction.facts:
            return
        assert not noted.issuperset(hint.deduction.facts)
        noted = noted.union(hint.deduction.facts)


@pytest.mark.parametrize("board", plain.SMALL_BOARDS, ids=str)
def test_hints_are_true_rest_on_no_spare_clue_and_reach_all_that_can_be_known(board):
    for seed in range(8):
        _, clues = plain.random_clues(board, 3 + seed, seed)
        *steps, (_, noted) = all_hints(Rules(board), clues)
        for hint, _ in steps:
            facts, used = hint.deduction.facts, [c for c in clues if c.seq in hint.deduction.clues]
            assert plain.proved(board, used, facts)
            assert not any(plain.proved(board, fewer, facts) for fewer in plain.without_each(used))
        assert noted == {fact for fact in plain.every_fact(board) if plain.proved(board, clues, [fact])}


@pytest.mark.parametrize("board", plain.LARGE_BOARDS, ids=str)
def test_hints_on_full_boards_are_true_and_in_whole_sentences(board):
    house, clues = plain.random_clues(board, 22, 3)
    for hint, _ in all_hints(Rules(board), clues):
        words = f"{hint.prompt} {hint.deduction.text}"
        assert all(plain.true_of(house, fact) for fact in hint.deduction.facts)
        assert not re.search(r"  | \.|\. [a-z]|None|\[", words), words
        if board.theme == "picture" and hint.deduction.facts:
            ours = re.sub("“.*?”", "", words)  # a question is quoted as it was asked
            assert not re.search(r"\d|number|\bsum\b", ours), words


@pytest.mark.parametrize("board", [Board(2, 4), Board(2, 5), Board(3, 4)], ids=str)
def test_one_clue_at_a_time_finds_exactly_what_a_plain_list_does(board):
    rng = Random(4)
    for clue in plain.random_clues(board, 40, 4)[1]:
        houses, way = plain.fitting(board, [clue]), reasoner(Clue.of(clue))
        for _ in range(6):
            notes = tuple(
                rng.randrange(2**board.rooms) & rng.randrange(2**board.rooms) or 1 for _ in houses[0].rooms
            )
            left = [h.rooms for h in houses if all(m >> r & 1 for m, r in zip(notes, h.rooms, strict=True))]
            while notes[0] and (step := way.step(notes)):
                assert step.broken or all(len(short.text.split()) <= 35 for short in worked(step))
                assert step.broken or worked(step)[-1].text.endswith(".")
                notes = step.after
            assert notes == tuple(sum({1 << rooms[slot] for rooms in left}) for slot in range(board.numbers))


@pytest.mark.parametrize("board", [Board(2, 3, theme="picture"), Board(theme="picture")], ids=str)
def test_the_picture_house_suggests_an_open_question_about_one_character(board):
    for seed in range(4):
        _, clues = plain.random_clues(board, seed, seed)
        *_, (hint, _) = all_hints(Rules(board), clues)
        question = hint.suggestion.meaning
        assert len(question.depends_on()) == 1
        assert hint.deduction.text == f"You could ask “{question}”"
        assert len(COACH.preview(Situation(Rules(board), clues), hint.suggestion).outcomes) == 2


def test_the_simplest_comes_first_and_later_hints_build_on_the_notes():
    clues = plain.typed("Is 3 in the same room as 5? Yes", "Is 1 next to 2? Yes", "Is 5 in the top left? Yes")
    first, second = (hint.deduction for hint, _ in list(all_hints(CLASSIC, clues))[:2])
    assert (first.clues, first.facts[0]) == ((3,), Fact(4, "0", True))
    assert "We know that 5 is in the top left." in second.text
    assert (second.clues, second.facts[0]) == ((1, 3), Fact(2, "0", True))


def test_a_sum_is_explained_by_adding_up():
    clues = plain.typed("Is 4 in the top row? Yes", "Is the sum of the top row 9? Yes")
    texts = [hint.deduction.text for hint, _ in all_hints(CLASSIC, clues)]
    assert "Adding 6, 7 or 8 would make the sum too big. So 6, 7 and 8 must be in the bottom row." in texts[1]
    assert "The only way to finish the sum is with 5 or 2 + 3. So 1 must be in the bottom row." in texts[2]


def test_two_clues_together_are_explained_by_supposing():
    clues = plain.typed("Is 1 in the same room as 2? Yes", "Is 1 or 2 in the top row? Yes")
    deduction = next_hint(COACH, Situation(CLASSIC, clues), frozenset()).deduction
    assert deduction.text.startswith("Suppose that 1 is in the bottom row.")
    assert deduction.clues == (1, 2)


def test_a_full_room_is_a_reason():
    board = Board(capacity=2)
    *_, (last, _), _ = all_hints(Rules(board), plain.placed("00123451", [1, 2], board))
    assert "space for only two" in last.deduction.text
    assert Fact(7, "0", False) in last.deduction.facts


def test_a_wrong_note_is_held_against_a_no_that_is_spelled_out():
    clues = plain.typed("Is 1 or 2 in the top row? No")
    text = next_hint(COACH, Situation(CLASSIC, clues), frozenset({Fact(1, "0", True)})).deduction.text
    assert text.endswith(
        "was No. That means neither 1 nor 2 is in the top row. So 2 must be in the bottom row."
    )


def test_a_guess_in_the_notes_is_not_built_on():
    clues = plain.typed("Is 3 in the same room as 5? Yes")
    assert next_hint(COACH, Situation(CLASSIC, clues), frozenset({Fact(4, "0", True)})).deduction.facts == ()


def test_with_nothing_to_deduce_it_teaches_turning_a_question_round():
    text = next_hint(COACH, Situation(CLASSIC), frozenset()).deduction.text
    safe, turned = (understand(quoted)[0] for quoted in re.findall("“(.*?)”", text))
    assert str(safe.negated()) == str(turned)
    assert "5 in 6" in text
    assert "just the same" in text


def test_a_known_house_is_to_be_claimed():
    *_, (last, _) = all_hints(CLASSIC, plain.placed("01234501", range(1, 9)))
    assert "whole house" in last.deduction.text
