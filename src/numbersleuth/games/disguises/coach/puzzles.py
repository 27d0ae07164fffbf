"""Puzzles: clues with one solution and none to spare, graded by the hardest idea that they need."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from ...coaching.deductions import Deduction
from ...coaching.puzzles import GRADES, Grade, Puzzle
from ...core.state import Exchange
from ..letters import NO_LETTER, Calculation, Clue, Question, Rules, calculations, solutions, true_answer
from ..reasoning.deductions import line_step, work_out
from ..reasoning.notes import Board, Idea, Step, lines
from ..wording.steps import explain

HARDEST: dict[Grade, Idea] = {"easy": Idea.FEW_WAYS, "medium": Idea.SHARED, "hard": Idea.SUPPOSE}
STEPS_PER_LETTER: dict[Grade, float] = {"easy": 1.4, "medium": 2.0, "hard": 2.4}  # longer is a slog
EASY_LISTS = 2  # an easy puzzle is mostly filling in, with only this many lists of ways
EASY_CHOICES = 3  # clues compared to find a simple one
ATTEMPTS = 400  # before settling for another grade, which only the tiniest games need


def _unique(size: int, clues: Sequence[Clue]) -> bool:
    return len(list(islice(solutions(size, clues), 2))) == 1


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


def _gather(size: int, pool: Sequence[Clue], grade: Grade) -> list[Clue]:
    """Add clues that a solver of this grade could use at once, until it has finished."""
    hardest = min(HARDEST[grade], Idea.SHARED)
    board, chosen = Board.blank(size), list[Clue]()
    offers = list(zip(pool, lines(size, pool), strict=True))
    while board.open_slots:
        steps = ((clue, line_step(board, line)) for clue, line in offers)
        useful = ((clue, step) for clue, step in steps if step and step.idea <= hardest)
        if not (choices := list(islice(useful, EASY_CHOICES if grade == "easy" else 1))):
            return []
        clue, _ = min(choices, key=lambda choice: choice[1].idea)
        chosen.append(clue)
        for step in work_out(board, lines(size, chosen), hardest):
            board = step.board.after(step)
    return chosen


def _trimmed(size: int, clues: Sequence[Clue], rng: Random) -> tuple[Clue, ...]:
    kept = list(clues)
    # “Not a letter” says less, so it would nearly always be dropped if it were tried first.
    for clue in sorted(clues, key=lambda clue: clue.answer != NO_LETTER)[::-1]:
        if _unique(size, rest := [other for other in kept if other is not clue]):
            kept = rest
    rng.shuffle(kept)
    return tuple(replace(clue, seq=seq) for seq, clue in enumerate(kept, 1))


def _solution_steps(size: int, clues: Sequence[Clue], hardest: Idea) -> list[Step]:
    """The steps that lead somewhere, or none if these ideas can't finish the puzzle."""
    steps = list(work_out(Board.blank(size), lines(size, clues), hardest))
    placing = [step for step in steps if step.places]
    if sum(len(step.places) for step in placing) < size:
        return []
    needed = set(placing).union(*(step.needs for step in placing))
    return [step for step in steps if step in needed]


def _grade(steps: Sequence[Step]) -> Grade:
    hardest = max(step.idea for step in steps)
    if hardest <= HARDEST["easy"] and sum(step.listed > 1 for step in steps) <= EASY_LISTS:
        return "easy"
    return "medium" if hardest <= HARDEST["medium"] else "hard"


def make_puzzle(rules: Rules, grade: Grade, rng: Random) -> Puzzle[Question, str]:
    size, attempts = rules.size, 0
    nearest: Puzzle[Question, str] | None = None

    def distance(other: Grade) -> int:
        return abs(GRADES.index(other) - GRADES.index(grade))

    while nearest is None or (nearest.grade != grade and attempts < ATTEMPTS):
        attempts += 1
        secret = "".join(rng.sample(rules.digits, size))
        gathered = _gather(size, _true_clues(secret, rng), grade)
        clues = _trimmed(size, gathered, rng)
        steps = _solution_steps(size, clues, HARDEST[grade if attempts < ATTEMPTS else "hard"])
        if not steps:
            continue
        found = _grade(steps)
        closer = nearest is None or distance(found) < distance(nearest.grade)
        if closer and len(steps) <= size * STEPS_PER_LETTER[found]:
            worked = tuple(Deduction(explain(step), step.cites, step.facts) for step in steps)
            nearest = Puzzle(clues, secret, found, worked)
    return nearest
