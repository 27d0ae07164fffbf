import numpy as np
import pytest

from numbersleuth.games.where import Board, House, understand
from numbersleuth.games.where.solver.worlds import worlds_of
from tests.games.where.random_trees import BOARDS, questions


@pytest.mark.parametrize(
    ("capacity", "count"), [(2, 491_400), (3, 1_371_720), (4, 1_633_170), (None, 1_679_616)]
)
def test_worlds_by_squares_per_room(capacity, count):
    assert len(worlds_of(Board(capacity=capacity))) == count


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("1 is in the top row", 839_808),
        ("the top row's sum is even", 839_808),
        ("8 is outside the top left", 1_399_680),
        ("some room is empty", 1_488_096),
        ("some room has at least two even numbers", 1_213_056),
        ("some room has exactly two even numbers", 1_049_760),
    ],
)
def test_known_counts(text, count):
    assert worlds_of(Board()).answers(understand(text)[0]).sum() == count


@pytest.mark.parametrize("board", BOARDS)
def test_all_worlds_and_some_worlds_agree_with_one_house(board):
    worlds = worlds_of(board)
    among = np.random.default_rng(0).integers(len(worlds), size=20)
    tried = [worlds.house(index) for index in among]
    for number, question in enumerate(questions(board, 60, seed=1)):
        expected = [question.answer(house) for house in tried]
        assert worlds.answers(question, among).tolist() == expected, question.claim
        if board.numbers < 8 or number < 12:
            assert worlds.answers(question)[among].tolist() == expected, question.claim


@pytest.mark.parametrize("board", BOARDS)
def test_a_world_and_its_house_name_each_other(board):
    worlds = worlds_of(board)
    for index in (0, 7, len(worlds) // 3, len(worlds) - 1):
        assert worlds.index(worlds.house(index)) == index


def test_an_overfull_house_is_no_world():
    with pytest.raises(ValueError, match="too full"):
        worlds_of(Board(3, 5, capacity=2)).index(House((0, 0, 0, 1, 2)))


def test_no_worlds_give_no_answers():
    board = Board(2, 4)
    assert worlds_of(board).answers(understand("is 1 on top", board)[0], np.array([], int)).shape == (0,)
