"""Puzzles: clues with one solution and none to spare, graded by the hardest idea that they need."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from ...coaching.deductions import Deduction
from ...coaching.puzzles import Draft, Grade, grade_of
from ...coaching.situation import Situation
from ...core.state import Exchange
from ..letters import NO_LETTER, Calculation, Clue, Question, Rules, calculations, solutions, true_answer
from ..reasoning.deductions import line_step
from ..reasoning.notes import Idea, Notes, Step, lines
from ..reasoning.solving import solve
from ..wording.steps import explain

HARDEST: dict[Grade, Idea] = {"easy": Idea.FEW_WAYS, "medium": Idea.SHARED, "hard": Idea.SUPPOSE}
STEPS_PER_LETTER: dict[Grade, float] = {"easy": 1.4, "medium": 2.0, "hard": 2.4}  # longer is a slog
EASY_LISTS = 2  # an easy puzzle is mostly filling in, with only this many lists of ways
EASY_CHOICES = 3  # clues compared to find a simple one
ATTEMPTS = 400  # before settling for another grade, which only the tiniest games need


def _unique(rules: Rules, clues: Sequence[Clue]) -> bool:
    return len(list(islice(solutions(rules, clues), 2))) == 1


def _true_clues(secret: str, rng: Random) -> list[Clue]:
    """Every calculation with its answer, shuffled. Most make no letter, so those are thinned out."""
    clues: list[Clue] = []
    for asked in calculations(len(secret)):
        answer = true_answer(secret, asked)
        if answer != NO_LETTER or rng.random() < 0.15:
            swap = asked.sign in "+*" and rng.random() < 0.5
            clues.append(
                Exchange(0, Calculation(asked.right, asked.sign, asked.left) if swap else asked, answer)
            )
    rng.shuffle(clues)
    return clues


def _gather(rules: Rules, pool: Sequence[Clue], grade: Grade) -> list[Clue]:
    """Add clues that a solver of this grade could use at once, until it has finished."""
    hardest = min(HARDEST[grade], Idea.SHARED)
    notes, chosen = Notes.blank(rules), list[Clue]()
    offers = list(zip(pool, lines(rules, pool), strict=True))
    while not notes.solved:
        steps = ((clue, line_step(notes, line)) for clue, line in offers)
        useful = ((clue, step) for clue, step in steps if step and step.idea <= hardest)
        if not (choices := list(islice(useful, EASY_CHOICES if grade == "easy" else 1))):
            return []
        clue, _ = min(choices, key=lambda choice: choice[1].idea)
        chosen.append(clue)
        for step in solve(notes, lines(rules, chosen), hardest):
            notes = step.notes.after(step)
    return chosen


def _trimmed(rules: Rules, clues: Sequence[Clue], rng: Random) -> tuple[Clue, ...]:
    kept = list(clues)
    # “Not a letter” says less, so it would nearly always be dropped if it were tried first.
    for clue in sorted(clues, key=lambda clue: clue.answer != NO_LETTER)[::-1]:
        if _unique(rules, rest := [other for other in kept if other is not clue]):
            kept = rest
    rng.shuffle(kept)
    return tuple(replace(clue, seq=seq) for seq, clue in enumerate(kept, 1))


def _solution_steps(rules: Rules, clues: Sequence[Clue], hardest: Idea) -> list[Step]:
    """The steps that lead somewhere, or none if these ideas can't finish the puzzle."""
    steps = list(solve(Notes.blank(rules), lines(rules, clues), hardest))
    placing = [step for step in steps if step.places]
    if sum(len(step.places) for step in placing) < rules.size:
        return []
    needed = set(placing).union(*(step.needs for step in placing))
    return [step for step in steps if step in needed]


def _grade(steps: Sequence[Step]) -> Grade:
    grade = grade_of((step.idea for step in steps), HARDEST)
    return "medium" if grade == "easy" and sum(step.listed > 1 for step in steps) > EASY_LISTS else grade


def drafts(
    rules: Rules, grade: Grade, rng: Random, solution: str | None = None
) -> Iterator[Draft[Question, str]]:
    size = rules.size
    for _ in range(ATTEMPTS):
        secret = solution or "".join(rng.sample(rules.digits, size))
        clues = _trimmed(rules, _gather(rules, _true_clues(secret, rng), grade), rng)
        steps = _solution_steps(rules, clues, HARDEST[grade])
        if steps and len(steps) <= size * STEPS_PER_LETTER[found := _grade(steps)]:
            yield Draft(clues, secret, found, map(Deduction.of, map(explain, steps)))


def work(situation: Situation[Rules, Question, str], _: str) -> Iterator[Deduction]:
    steps = _solution_steps(situation.rules, situation.clues, Idea.SUPPOSE)
    return map(Deduction.of, map(explain, steps))


def graded(situation: Situation[Rules, Question, str], _: str) -> Grade | None:
    steps = _solution_steps(situation.rules, situation.clues, Idea.SUPPOSE)
    return _grade(steps) if steps else None
