"""The picture house's words: only those of its own cast and rooms, and none that a five-year-old lacks."""

import re

import pytest

from numbersleuth.games.where import House, NotUnderstood, understand
from numbersleuth.games.where.rules import Rules
from tests.games.where import plain_houses as plain
from tests.games.where.picture_houses import (
    BIG,
    HOUSES,
    LITTLE,
    computers_questions,
    puzzles,
    tapped_questions,
)
from tests.games.where.random_trees import questions
from tests.games.where.test_hints import all_hints

GROWN_UP_WORDS = re.compile(r"column|\bin use\b|claim", re.IGNORECASE)
NOT_IN_THE_LITTLE_HOUSE = re.compile(r"Grandpa|Mum|Dad|girl|boy|playroom|living room|middle|eight")


def unfit(texts, board):
    patterns = [GROWN_UP_WORDS, NOT_IN_THE_LITTLE_HOUSE][: 1 + (board == LITTLE)]
    return [text for text in texts if any(pattern.search(text) for pattern in patterns)]


@pytest.mark.parametrize("board", HOUSES, ids=str)
def test_questions_are_read_back_in_a_childs_words(board):
    asked = {*tapped_questions(board), *computers_questions(board), *questions(board, 100, seed=3, depth=1)}
    asked |= {question.negated() for question in asked}
    assert unfit([f"{question} {question.statement()}" for question in asked], board) == []


@pytest.mark.parametrize("board", HOUSES, ids=str)
def test_hints_and_solutions_are_in_a_childs_words(board):
    texts = [step.text for puzzle in puzzles(board) for step in puzzle.steps]
    for count, cap in ((2, None), (20, 3)):
        for hint, _ in all_hints(Rules(board, cap), plain.random_clues(board, count, 1)[1]):
            texts += hint.prompt, hint.deduction.text
    assert unfit(texts, board) == []


@pytest.mark.parametrize(
    ("text", "board", "read_back"),
    [
        ("is the cat in the left column", LITTLE, "Is the cat on the left side?"),
        ("is the cat in the middle column", BIG, "Is the cat in the middle?"),
        ("is the cat in the same column as the dog", LITTLE, "Is the cat on the same side as the dog?"),
        ("is mum in the same column as dad", BIG, "Is Mum in the same stack of rooms as Dad?"),
        ("is the garage in use", LITTLE, "Is there someone in the garage?"),
        ("is grand ma in the kitchen", LITTLE, "Is Grandma in the kitchen?"),
    ],
)
def test_grown_up_words_are_understood_and_not_repeated(text, board, read_back):
    assert str(understand(text, board)[0]) == read_back


@pytest.mark.parametrize(
    ("text", "true_in", "false_in"),
    [
        ("are both pets upstairs", "301", "003"),
        ("is a grown-up in the garage", "300", "033"),
        ("is the lady with the dog", "202", "022"),
        ("is the cat in the kitchen", "020", "030"),
    ],
)
def test_the_little_house_has_its_own_pets_and_rooms(text, true_in, false_in):
    question = understand(text, LITTLE)[0]
    assert [question.answer(House.parse(house, LITTLE)) for house in (true_in, false_in)] == [True, False]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("is granpa upstairs", "Grandpa is not in this house. Ask about Grandma, the cat or the dog."),
        ("is the cat in mums room", "Mum is not in this house."),
        ("is the cat in the living room", "This house has no living room. Ask about the bedroom, the bath"),
        ("are the kids upstairs", "This house has no children."),
    ],
)
def test_whoever_is_not_in_the_little_house_is_named(text, reason):
    assert understand(text, BIG)
    with pytest.raises(NotUnderstood) as declined:
        understand(text, LITTLE)
    assert declined.value.message.startswith(reason)
    assert declined.value.suggestions
    assert unfit(declined.value.suggestions, LITTLE) == []
