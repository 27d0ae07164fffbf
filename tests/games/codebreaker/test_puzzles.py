import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from numbersleuth.games.coaching.deductions import work_out
from numbersleuth.games.coaching.puzzles import GRADES
from numbersleuth.games.codebreaker import score
from numbersleuth.games.codebreaker.coach import COACH
from numbersleuth.games.codebreaker.reasoning.deductions import DIRECT, READING
from numbersleuth.games.codebreaker.reasoning.notes import Notes
from numbersleuth.games.codebreaker.rules import GAME
from tests.support.codebreaker import every_code, shapes


def check(rules, puzzle):
    """By brute force: one code breaks no clue, and for each clue some code breaks it alone."""
    broken = Counter()
    for code in every_code(rules):
        wrong = tuple(row.seq for row in puzzle.clues if score(code, row.question) != row.answer)
        broken[wrong] += 1
        assert wrong or code == puzzle.solution
    assert broken[()] == 1
    assert all(broken[seq,] for seq in range(1, len(puzzle.clues) + 1))
    assert all(rules.parse_code(row.question) != puzzle.solution for row in puzzle.clues)
    facts = [fact for step in puzzle.steps for fact in step.facts]
    assert all((puzzle.solution[fact.slot] == fact.value) == fact.holds for fact in facts)
    assert {fact.slot for fact in facts if fact.holds} == set(range(rules.length))
    assert {seq for step in puzzle.steps for seq in step.clues} == {row.seq for row in puzzle.clues}


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize(
    ("preset", "count"), [("beginner", 10), ("classic", 10), ("pegs", 3), ("advanced-4", 1)]
)
def test_puzzles_are_unique_minimal_and_of_their_grade(preset, count, grade):
    rules, rng = GAME.rules(preset), Random(grade)
    for _ in range(count):
        puzzle = COACH.puzzle(rules, grade, rng)
        check(rules, puzzle)
        solved = []
        for ways in (READING, DIRECT):
            list(work_out(notes := Notes(rules, puzzle.clues), ways))
            solved.append(notes.solved)
        assert puzzle.grade == grade == GRADES[solved.count(False)]
        assert any("Suppose" in step.text for step in puzzle.steps) == (grade == "hard")


def test_every_shape_of_game_has_puzzles():
    rng = Random(0)
    for index, rules in enumerate(shapes(3000)):
        check(rules, COACH.puzzle(rules, GRADES[index % 3], rng))


def test_a_seed_gives_the_same_puzzles_in_any_process():
    script = (
        "from random import Random; from numbersleuth.games.codebreaker.rules import GAME;"
        "from numbersleuth.games.codebreaker.coach import COACH;"
        "print([COACH.puzzle(GAME.rules(), grade, Random(7)) for grade in ('easy', 'medium', 'hard')])"
    )
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", script],
        encoding="utf-8",
        env={**os.environ, "PYTHONHASHSEED": "5"},
    )
    assert printed == f"{[COACH.puzzle(GAME.rules(), grade, Random(7)) for grade in GRADES]}\n"
