"""Puzzles, checked by brute force that shares nothing with the generator."""

import re
from functools import cache
from random import Random

import numpy as np
import pytest

from numbersleuth.games.coaching.puzzles import GRADES
from numbersleuth.games.where import Board, House
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.rules import Rules
from numbersleuth.games.where.solver.worlds import worlds_of
from tests.games.where import plain_houses as plain


@cache
def made(board, grade, seed=0):
    return COACH.puzzle(Rules(board), grade, Random(seed))


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("board", plain.SMALL_BOARDS, ids=str)
def test_small_puzzles_house_by_house(board, grade):
    for seed in range(2):
        puzzle = made(board, grade, seed)
        assert list(map(str, plain.fitting(board, puzzle.clues))) == [puzzle.solution]
        assert all(len(plain.fitting(board, fewer)) > 1 for fewer in plain.without_each(puzzle.clues))
        facts = []
        for step in puzzle.steps:
            used = [clue for clue in puzzle.clues if clue.seq in step.clues]
            left = [h for h in plain.fitting(board, used) if all(plain.true_of(h, fact) for fact in facts)]
            assert all(plain.true_of(house, fact) for house in left for fact in step.facts), step.text
            facts += step.facts


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("board", plain.LARGE_BOARDS, ids=str)
def test_full_puzzles_have_one_solution_and_no_spare_clue(board, grade):
    puzzle, worlds = made(board, grade), worlds_of(board)
    fits = np.array([plain.fits(clue) for clue in puzzle.clues])
    misses = (~fits).sum(0, dtype=np.uint8)
    assert [str(worlds.house(index)) for index in np.flatnonzero(misses == 0)] == [puzzle.solution]
    assert (~fits[:, misses == 1]).any(1).all(), "each clue is the only one to rule out some house"
    assert puzzle.grade == grade
    assert [clue.seq for clue in puzzle.clues] == list(range(1, len(puzzle.clues) + 1))
    assert {clue.answer for clue in puzzle.clues} == {True, False}
    for clue in puzzle.clues:
        assert len(clue.question.text.split()) <= 25
        assert plain.reads_back(clue.question), clue.question.text


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("board", plain.LARGE_BOARDS, ids=str)
def test_the_steps_use_every_clue_and_place_every_number(board, grade):
    puzzle = made(board, grade)
    facts = [fact for step in puzzle.steps for fact in step.facts]
    assert all(plain.true_of(House.parse(puzzle.solution, board), fact) for fact in facts)
    assert sorted(fact.slot for fact in facts if fact.holds) == list(range(board.numbers))
    assert {seq for step in puzzle.steps for seq in step.clues} == {clue.seq for clue in puzzle.clues}
    for step in puzzle.steps:
        assert set(map(int, re.findall(r"Clue (\d+)", step.text))) == set(step.clues)
    words = " ".join(step.text for step in puzzle.steps)
    assert ("Suppose" in words) == (grade == "hard")
    if grade == "easy" or board.theme == "picture":
        assert "sum" not in words
    if board.theme == "picture":
        assert "number" not in words
    if (board.theme, grade) == ("picture", "easy"):
        assert not re.search(r"column|left|right|\bor\b", " ".join(c.question.text for c in puzzle.clues))


def test_a_picture_puzzle_says_that_the_pets_are_counted():
    puzzles = [made(Board(theme="picture"), grade, seed) for grade in GRADES[1:] for seed in range(8)]
    clues = [clue.question for puzzle in puzzles for clue in puzzle.clues]
    counts = [clue.text for clue in clues if "character" in clue.text]
    assert len(counts) > 5
    assert all(re.search(r"characters \(people and pets\)|character \(person or pet\)", t) for t in counts)
    words = [*(clue.text for clue in clues), *(step.text for puzzle in puzzles for step in puzzle.steps)]
    assert not re.search("family|someone|nobody|everyone", " ".join(words))
