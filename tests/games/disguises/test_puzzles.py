from random import Random

import numpy as np
import pytest

from numbersleuth.games.coaching.puzzles import GRADES
from numbersleuth.games.disguises.coach import COACH
from numbersleuth.games.disguises.letters import Rules


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("size", [6, 10])
def test_one_solution_no_spare_clue_and_a_worked_solution(reference, size, grade, seed):
    puzzle = COACH.puzzle(Rules(size), grade, Random(seed))
    misses = np.array([~reference.fits(size, clue) for clue in puzzle.clues])
    missed = misses.sum(axis=0, dtype=np.int8)
    (only,) = reference.every_secret(size)[:, missed == 0].T
    assert "".join(map(str, only)) == puzzle.solution
    # A clue is needed if some secret fits all the others.
    assert misses[:, missed == 1].any(axis=1).all()

    assert puzzle.grade == grade
    assert [clue.seq for clue in puzzle.clues] == list(range(1, len(puzzle.clues) + 1))
    facts = [fact for step in puzzle.steps for fact in step.facts]
    assert all((puzzle.solution[fact.slot] == fact.value) == fact.holds for fact in facts)
    assert sorted(fact.slot for fact in facts if fact.holds) == list(range(size))
    assert {seq for step in puzzle.steps for seq in step.clues} == {clue.seq for clue in puzzle.clues}
    assert any(step.steps[0].stage == "suppose" for step in puzzle.steps) == (grade == "hard")


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("size", [4, 7])
def test_puzzles_with_no_zero(reference, size, grade):
    puzzle = COACH.puzzle(Rules(size, 1), grade, Random(size))
    assert reference.fitting(size, puzzle.clues, 1) == [puzzle.solution]
    for spare in puzzle.clues:
        assert reference.fitting(size, [clue for clue in puzzle.clues if clue is not spare], 1)[1:]
    placed = {fact.slot: fact.value for step in puzzle.steps for fact in step.facts if fact.holds}
    assert placed == dict(enumerate(puzzle.solution))
