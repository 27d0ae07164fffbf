import pytest

from numbersleuth.games.where import Board, understand
from numbersleuth.games.where.english import LONGEST_TEXT
from tests.games.where.random_trees import BOARDS, answers, houses, questions

CLASSIC, SMALL, PICTURE = Board(), Board(2, 4), Board(theme="picture")


@pytest.mark.parametrize("board", BOARDS)
def test_a_read_back_and_its_opposite_read_back_to_the_same_meaning(board):
    tried = houses(board, 40)
    for first in (*questions(board, 25, seed=5, depth=0), *questions(board, 12, seed=5, depth=1)):
        for question in (first, first.negated()):
            if len(text := str(question)) <= LONGEST_TEXT:
                assert answers(understand(text, board)[0], tried) == answers(question, tried), text


@pytest.mark.parametrize(
    ("text", "board", "read_back", "opposite"),
    [
        ("is ur 8 outside the top left", CLASSIC, "Is 8 outside the top left?", "Is 8 in the top left?"),
        ("any empty rooms", CLASSIC, "Is any room empty?", "Is every room in use?"),
        ("3 with 5?", CLASSIC, "Is 3 in the same room as 5?", "Is 3 in a different room from 5?"),
        (
            "are an odd number of the top left, the top middle, the top right and the bottom left empty",
            CLASSIC,
            "Are an odd number of the top left, the top middle, the top right and the bottom left empty?",
            "Are an even number of the top left, the top middle, the top right and the bottom left empty?",
        ),
        ("7 alone?", CLASSIC, "Is 7 alone in its room?", "Is 7 in the same room as another number?"),
        (
            "any primes upstairs",
            CLASSIC,
            "Is there a prime (2, 3, 5, 7) in the top row?",
            "Is every prime (2, 3, 5, 7) outside the top row?",
        ),
        (
            "any primes on the right",
            SMALL,
            "Is there a prime (2, 3) in the right column?",
            "Is every prime (2, 3) outside the right column?",
        ),
        ("is the cat upstairs", PICTURE, "Is the cat upstairs?", "Is the cat downstairs?"),
        (
            "is granny in the loo",
            PICTURE,
            "Is Grandma in the bathroom?",
            "Is Grandma anywhere but the bathroom?",
        ),
        ("is anybody in the garage", PICTURE, "Is there someone in the garage?", "Is the garage empty?"),
    ],
)
def test_read_backs_are_plain_both_ways_round(text, board, read_back, opposite):
    question = understand(text, board)[0]
    assert (str(question), str(question.negated())) == (read_back, opposite)
