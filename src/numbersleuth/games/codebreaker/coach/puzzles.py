"""Puzzles: clues with one solution and none to spare, graded by the hardest step that they need."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

import numpy as np

from ...coaching.deductions import Deduction, work_out
from ...coaching.portable_random import PortableRandom
from ...coaching.puzzles import MOST_SUPPOSITIONS, Draft, Grade, grade_of
from ...coaching.situation import Situation
from ...core.state import Exchange
from ..codes import Clue, Rules, score
from ..reasoning.deductions import DIRECT, READING
from ..reasoning.notes import Idea, Line, Notes, Step
from ..reasoning.solving import solve
from ..rules import GAME, Row
from ..solver.code_sets import Codes, all_codes, mark_of
from ..wording.steps import explain, the_code_is

HARDEST: dict[Grade, Idea] = {"easy": Idea.NOWHERE_ELSE, "medium": Idea.CROWDING, "hard": Idea.SUPPOSE}
PATIENCE = 300  # charts to start, before the next nearest grade will do
ENDINGS = 3  # ways of finishing one chart to grade
TRIES = 80  # guesses to think of for each clue
FEWEST_CLUES = 3
SAMPLE = 2000


def drafts(
    rules: Rules, grade: Grade, rng: Random, solution: str | None = None
) -> Iterator[Draft[str, Clue]]:
    for _ in range(min(PATIENCE, 5 + rules.size // 2)):
        secret = solution or GAME.random_secret(rules, rng)
        for rows in islice(_charts(rules, secret, grade, rng), ENDINGS):
            notes = Notes(rules, rows)
            steps = solve(notes, Codes.of([secret]), MOST_SUPPOSITIONS * (grade == "hard"))
            if steps and grade_of((step.idea for step in steps), HARDEST) == grade:
                short = len(rows) < min(FEWEST_CLUES, rules.length)
                yield Draft(tuple(rows), secret, grade, _worked(notes, steps, secret), dull=short)


def _charts(rules: Rules, secret: str, grade: Grade, rng: Random) -> Iterator[list[Row]]:
    """Grow a chart a row at a time, and yield each way of finishing it that turns up.

    No row is ever spare, because each keeps some `witnesses`: codes that it alone rules out.
    """
    ideas = {"easy": (rules.length - 1) ** 2, "medium": rules.length, "hard": rules.length - 1}[grade]
    rows: list[Row] = []
    witnesses: list[Codes] = []
    codes, notes = all_codes(rules), Notes(rules, rows)
    while True:
        trials, sample, seen = [], codes.sample(SAMPLE), [some.sample(SAMPLE) for some in witnesses]
        for guess in islice(_ideas(notes, secret, rng), TRIES):
            row = Exchange(len(rows) + 1, guess, clue := score(secret, guess))
            left = sample.count(guess, clue)
            if left == len(sample) or not all(some.count(guess, clue) for some in seen):
                continue
            if grade == "hard" and sum(clue) == rules.length < len(rules.digits):
                continue  # it would leave nothing to do but shuffle
            trial = notes.fork()
            trial.lines = [*notes.lines, Line.of(row)]
            list(work_out(trial, READING if grade == "easy" else DIRECT))
            if left <= 1 and codes.count(guess, clue) == 1:
                if trial.solved != (grade == "hard"):
                    yield [*rows, row]
                continue
            # Favour rows that give a person headway, and which, unless the puzzle is hard, hide little more.
            openness = 0 if grade == "hard" else math.log2(left + 1) / 2
            cost = _doubt(trial) - openness
            # Its last bits vary with Python's version and can break a tie. Seeds in print depend on them.
            trials.append((round(cost, 6) if isinstance(rng, PortableRandom) else cost, trial, row, clue))
            if len(trials) == ideas:
                break
        if not trials:
            return
        _, notes, row, clue = min(trials, key=lambda trial: trial[0])
        fits = codes.marks(row.question) == mark_of(clue)
        witnesses = [
            *(some.fitting([(row.question, clue)]) for some in witnesses),
            codes.take(np.flatnonzero(~fits)),
        ]
        codes = codes.take(np.flatnonzero(fits))
        rows.append(row)


def _ideas(notes: Notes, secret: str, rng: Random) -> Iterator[str]:
    """Wrong guesses, often with ruled-out digits, which make the other digits easy to read."""
    digits = notes.rules.digits
    absent = "".join(digit for digit in digits if not notes.most[digit])
    pool = "".join(
        (source * 60)[:60] for source in (digits, digits, absent or digits, absent or digits, secret)
    )
    while True:
        guess = ""
        while len(guess) < len(secret):
            digit = rng.choice(pool)
            if digit not in guess or (notes.rules.repeats and rng.random() < 0.5):
                guess += digit
        if guess != secret:
            yield guess


def _doubt(notes: Notes) -> float:
    """Roughly the bits that a person has still to find."""
    return sum(math.log2(len(digits)) for digits in notes.open) - sum(notes.least.values())


def work(situation: Situation[Rules, str, Clue], solution: str) -> Iterator[Deduction]:
    notes = Notes(situation.rules, situation.clues)
    return _worked(notes, solve(notes, Codes.of([solution]), MOST_SUPPOSITIONS), solution)


def graded(situation: Situation[Rules, str, Clue], solution: str) -> Grade | None:
    steps = solve(Notes(situation.rules, situation.clues), Codes.of([solution]), MOST_SUPPOSITIONS)
    return grade_of((step.idea for step in steps), HARDEST) if steps else None


def _worked(notes: Notes, steps: Sequence[Step], secret: str) -> Iterator[Deduction]:
    yield from (Deduction.of(explain(step, notes)) for step in steps)
    yield Deduction.of(the_code_is(secret))
