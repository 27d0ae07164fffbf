"""Words that lean on the player's previous question."""

from random import Random

import pytest

from numbersleuth.games.where import Board, NotUnderstood, understand
from tests.games.where.english.labels import labelled, misses, verdict
from tests.games.where.random_trees import BOARDS, questions

FOLLOW_UPS = labelled("follow_ups")


def read_backs(before, text, board=None):
    return [str(question) for question in understand(text, after=understand(before, board)[0])]


def test_no_labelled_follow_up_gets_worse():
    verdicts = (f"{verdict(case)} {case.before} {case.text}" for case in FOLLOW_UPS)
    assert [line for line in verdicts if not line.startswith("right") and line not in misses()] == []


@pytest.mark.parametrize(
    ("before", "text", "whole"),
    [
        ("is 3 upstairs", "what about 5?", "Is 5 in the top row?"),
        ("is 3 upstairs", "is it on the left?", "Is 3 in the left column?"),
        ("is 3 upstairs", "is 6 there too", "Is 6 in the top row?"),
        ("is 3 upstairs", "and the other row?", "Is 3 in the bottom row?"),
        ("is 3 in the top left", "is 4 in that row", "Is 4 in the top row?"),
        ("is 3 in the top left", "is 4 in the same column", "Is 4 in the same column as 3?"),
        ("is 3 in the top left", "is 4 next door", "Is 4 next to 3?"),
        ("is 8 outside the top left", "and 7?", "Is 7 outside the top left?"),
        (
            "is the left column's sum even",
            "same for the right column",
            "Is the sum of the right column even?",
        ),
        ("is the left column's sum even", "and the product?", "Is the product of the left column even?"),
        ("is 3 left of 5", "4 instead of 3", "Is 4 further left than 5?"),
        ("is 3 left of 5", "the other way round", "Is 5 further left than 3?"),
        ("is 3 left of 5", "what about next to", "Is 3 next to 5?"),
        ("is 3 left of 5", "is it diagonal", "Is 3 diagonally next to 5?"),
        ("is 3 or 4 upstairs", "is it 3", "Is 3 in the top row?"),
        ("is 1, 2 or 3 upstairs", "is it 1 or 2", "Is 1 or 2 in the top row?"),
        ("is 3 top left or top middle", "top left?", "Is 3 in the top left?"),
        ("is 3 upstairs", "is 4 down there", "Is 4 in the bottom row?"),
        ("is 3 top left", "the one below", "Is 3 in the bottom left?"),
        ("is 3 left of 4", "right?", "Is 3 further right than 4?"),
        ("is 4 downstairs", "no the left", "Is 4 in the left column?"),
        ("is 3 upstairs", "is 4 there instead", "Is 4 in the top row?"),
        ("is 3 with 4", "left?", "Is 3 in the left column?"),
        ("is there a prime upstairs", "is it 7", "Is 7 in the top row?"),
        (
            "are there 2 evens upstairs",
            "odds?",
            "Are there exactly 2 odd numbers (1, 3, 5, 7) in the top row?",
        ),
        ("Is there an empty room?", "is it the top left", "Is the top left empty?"),
    ],
)
def test_the_read_back_spells_the_whole_question_out(before, text, whole):
    assert read_backs(before, text)[0] == whole


def test_real_doubt_is_a_choice():
    assert read_backs("is 3 next to 4", "what about 5?") == ["Is 3 next to 5?", "Is 5 next to 4?"]
    assert read_backs("is 3 next to 4", "is 5?") == ["Is 5 next to 4?"]
    assert read_backs("is 3 in the top left", "and the right?") == [
        "Is 3 in the top right?",
        "Is 3 in the right column?",
    ]


def test_a_follow_up_is_on_the_board_of_the_question_before():
    picture = Board(theme="picture")
    assert read_backs("is the cat in the kitchen", "and the dog?", picture) == ["Is the dog in the kitchen?"]
    with pytest.raises(ValueError, match="another board"):
        understand("and 4?", Board(2, 4), after=understand("is 3 upstairs")[0])
    with pytest.raises(ValueError, match="one Question"):
        understand("and 4?", after=understand("is 3 upstairs"))


@pytest.mark.parametrize("text", ["what about 5?", "is it on the left", "is 6 there too", "is 4 with it"])
def test_a_follow_up_needs_a_question_before_it(text):
    with pytest.raises(NotUnderstood):
        understand(text)


@pytest.mark.parametrize(
    "text",
    ["what about 9?", "is 5 purple", "is 5 in the attic", "where is 5", "were is 2", "thanks", "thats right"],
)
def test_a_question_before_does_not_make_sense_of_everything(text):
    with pytest.raises(NotUnderstood):
        read_backs("is 3 upstairs", text)


def test_a_whole_question_reads_the_same_whatever_came_before():
    rng = Random(4)
    whole = [case.text for case in labelled("corpus") if case.source == "first" and case.labels]
    changed = []
    for text in whole:
        before = rng.choice(whole)
        if read_backs(before, text) != list(map(str, understand(text))):
            changed.append((before, text))
    assert changed == []


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_a_follow_up_to_any_question_is_sound_or_declined(board):
    rng, read = Random(5), 0
    for before in questions(board, 120, seed=6, depth=1):
        text = rng.choice(FOLLOW_UPS).text
        try:
            readings = understand(
                text.replace("3", "the cat") if board.theme == "picture" else text, after=before
            )
        except NotUnderstood:
            continue
        read += 1
        assert all(type(before).from_json(question.to_json(), board) == question for question in readings)
    assert read > 10
