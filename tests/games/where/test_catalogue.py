"""The catalogue weighs its questions by tables. The questions themselves must bear those out."""

from random import Random

import numpy as np
import pytest

from numbersleuth.games.where import Board, understand
from numbersleuth.games.where.rules import Asked
from numbersleuth.games.where.solver.catalogue import shelves
from numbersleuth.games.where.solver.families import family_of
from numbersleuth.games.where.solver.house_sets import houses_left
from numbersleuth.games.where.solver.repertoire import is_sayable
from numbersleuth.present.games.pictograms import LISTEN, pictogram
from tests.games.where import plain_houses as plain

PICTURES = Board(theme="picture"), Board(2, 3, theme="picture")


def on_offer(houses, each, rng):
    """Some questions from every shelf, with the Yeses that it counts for them."""
    for shelf in shelves(houses.board):
        yeses = shelf.yeses(houses.sample_rooms(), sampled=False)
        offered = np.argwhere(yeses).tolist()
        for spot, form in rng.sample(offered, min(each, len(offered))):
            yield shelf.question(spot, form), yeses[spot, form]


@pytest.mark.parametrize("board", [Board(), Board(2, 5, 2), *PICTURES], ids=str)
def test_the_tables_count_what_the_questions_would_be_answered(board):
    houses = houses_left(board, plain.random_clues(board, board.numbers - 3, 0)[1])
    for question, yeses in on_offer(houses, 25, Random(0)):
        assert houses.sample_answers(question).sum() == yeses, str(question)


@pytest.mark.parametrize("board", [Board(), *PICTURES], ids=str)
def test_its_questions_can_be_said_typed_back_in_and_drawn(board):
    for question, _ in on_offer(houses_left(board, []), 8, Random(0)):
        assert is_sayable(question)
        assert plain.reads_back(Asked.of(question)), str(question)
        assert board.theme != "picture" or pictogram(question) != LISTEN, str(question)


@pytest.mark.parametrize(
    ("text", "family"),
    [
        ("is 4 outside the bottom left", "places"),
        ("is 3 or 5 in the top row", "places"),
        ("is 1 in the top row or is 3 outside the right column", "places"),
        ("is 3 next to 5", "neighbours"),
        ("is the top left empty", "counts"),
        ("is there a number bigger than 5 in the top row", "sizes"),
        ("is the largest number in the top row even", "sizes"),
        ("is there a prime next to 4", "kinds"),
        ("is the sum of the top row prime", "sums"),
        ("is the product of the left column even", "products"),
    ],
)
def test_a_question_has_one_family(text, family):
    assert family_of(understand(text)[0]) == family
