"""Puzzles: clues with one solution and none to spare, graded by the hardest step that they need."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

import numpy as np

from ...coaching.deductions import Deduction
from ...coaching.puzzles import GRADES, Grade, Puzzle
from ...core.state import Exchange
from ..codes import Clue, Rules, score
from ..reasoning.deductions import DIRECT, READING, take_steps
from ..reasoning.notes import Board, Line
from ..reasoning.supposing import suppose
from ..rules import GAME, Row
from ..solver.code_sets import Codes, all_codes, mark_of

PATIENCE = 300  # charts to start, before the next nearest grade will do
ENDINGS = 3  # ways of finishing one chart to grade
TRIES = 80  # guesses to think of for each clue
FEWEST_CLUES = 3
MOST_SUPPOSITIONS = 3
SAMPLE = 2000


def puzzle(rules: Rules, grade: Grade, rng: Random) -> Puzzle[str, Clue]:
    """A puzzle of that grade, or of the nearest grade found in a game too small for it."""
    nearest_first = sorted(GRADES, key=lambda other: abs(GRADES.index(other) - GRADES.index(grade)))
    while True:
        for attempted in nearest_first:
            if made := _graded(rules, attempted, rng):
                return made


def _graded(rules: Rules, grade: Grade, rng: Random) -> Puzzle[str, Clue] | None:
    short = None
    for _ in range(min(PATIENCE, 5 + rules.size // 2)):
        secret = GAME.random_secret(rules, rng)
        for rows in islice(_charts(rules, secret, grade, rng), ENDINGS):
            if (made := _worked(rules, rows, secret, grade == "hard")) and made.grade == grade:
                if len(rows) >= min(FEWEST_CLUES, rules.length):
                    return made
                short = made
    return short


def _charts(rules: Rules, secret: str, grade: Grade, rng: Random) -> Iterator[list[Row]]:
    """Grow a chart a row at a time, and yield each way of finishing it that turns up.

    No row is ever spare, because each keeps some `witnesses`: codes that it alone rules out.
    """
    ideas = {"easy": (rules.length - 1) ** 2, "medium": rules.length, "hard": rules.length - 1}[grade]
    rows: list[Row] = []
    witnesses: list[Codes] = []
    codes, board = all_codes(rules), Board(rules, rows)
    while True:
        trials, sample, seen = [], codes.sample(SAMPLE), [some.sample(SAMPLE) for some in witnesses]
        for guess in islice(_ideas(board, secret, rng), TRIES):
            row = Exchange(len(rows) + 1, guess, clue := score(secret, guess))
            left = sample.count(guess, clue)
            if left == len(sample) or not all(some.count(guess, clue) for some in seen):
                continue
            if grade == "hard" and sum(clue) == rules.length < len(rules.digits):
                continue  # it would leave nothing to do but shuffle
            trial = board.fork()
            trial.lines = [*board.lines, Line.of(row)]
            list(take_steps(trial, READING if grade == "easy" else DIRECT))
            if left <= 1 and codes.count(guess, clue) == 1:
                if ("" in trial.placed) == (grade == "hard"):
                    yield [*rows, row]
                continue
            # Favour rows that give a person headway, and which, unless the puzzle is hard, hide little more.
            openness = 0 if grade == "hard" else math.log2(left + 1) / 2
            trials.append((_doubt(trial) - openness, trial, row, clue))
            if len(trials) == ideas:
                break
        if not trials:
            return
        _, board, row, clue = min(trials, key=lambda trial: trial[0])
        fits = codes.marks(row.question) == mark_of(clue)
        witnesses = [
            *(some.fitting([(row.question, clue)]) for some in witnesses),
            codes.take(np.flatnonzero(~fits)),
        ]
        codes = codes.take(np.flatnonzero(fits))
        rows.append(row)


def _ideas(board: Board, secret: str, rng: Random) -> Iterator[str]:
    """Wrong guesses, often with ruled-out digits, which make the other digits easy to read."""
    digits = board.rules.digits
    absent = "".join(digit for digit in digits if not board.most[digit])
    pool = "".join(
        (source * 60)[:60] for source in (digits, digits, absent or digits, absent or digits, secret)
    )
    while True:
        guess = ""
        while len(guess) < len(secret):
            digit = rng.choice(pool)
            if digit not in guess or (board.rules.repeats and rng.random() < 0.5):
                guess += digit
        if guess != secret:
            yield guess


def _doubt(board: Board) -> float:
    """Roughly the bits that a person has still to find."""
    return sum(math.log2(len(digits)) for digits in board.open) - sum(board.least.values())


def _worked(rules: Rules, rows: Sequence[Row], secret: str, supposing: bool) -> Puzzle[str, Clue] | None:
    """The puzzle with its solution in steps, unless it needs more than a child could follow."""
    board = Board(rules, rows)
    list(take_steps(board, DIRECT))
    for _ in range(MOST_SUPPOSITIONS if supposing else 0):
        if "" not in board.placed or (step := suppose(board, Codes.of([secret]))) is None:
            break
        board.learn(step)
        list(take_steps(board, DIRECT))
    if "" in board.placed:
        return None
    steps = board.leading_to(home for digit in secret for home in board.homes(digit))
    told = [Deduction(step.text, tuple(sorted(step.rows)), board.facts(step.claims)) for step in steps]
    told.append(Deduction(f"The code is {secret}."))
    return Puzzle(tuple(rows), secret, GRADES[max(step.effort for step in steps)], tuple(told))
