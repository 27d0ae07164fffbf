"""What is fit to say is told from a question's tree. Its read-back must bear that out."""

import re
from random import Random

import pytest

from numbersleuth.games.where import Board, understand
from numbersleuth.games.where.solver.repertoire import Ideas, is_clumsy, is_plain
from tests.games.where import plain_houses as plain

PICTURE = Board(theme="picture")


def reads_clumsily(question):
    return "[" in str(question) or (question.board == PICTURE and "number" in str(question))


@pytest.mark.parametrize("board", [Board(), PICTURE, Board(2, 4)], ids=str)
def test_the_computers_own_questions_are_judged_as_their_words_would_be(board):
    rng, seen = Random(0), set()
    ideas = Ideas(board, plain.random_house(board, rng), range(1, board.numbers + 1), rng)
    for asked in {ideas.question(plain.EVERY_IDEA) for _ in range(300)}:
        for question in asked, asked.negated():
            denies = re.search(r"\b(not|no|neither|nobody|different from)\b", str(question))
            assert is_clumsy(question) == reads_clumsily(question), str(question)
            assert is_plain(question) == (not denies and not is_clumsy(question)), str(question)
            seen.add(is_plain(question))
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("text", "board", "clumsy"),
    [
        ("is 3 in the top row and next to 5", Board(), False),
        ("is the sum of the top row plus the sum of the left column even", Board(), False),
        ("if 1 is in the top row and 2 is in the left column then is 3 in the bottom row", Board(), True),
        ("is there an odd number of pets upstairs", PICTURE, True),
    ],
)
def test_typed_questions_are_too(text, board, clumsy):
    question = understand(text, board)[0]
    assert is_clumsy(question) == reads_clumsily(question) == clumsy
