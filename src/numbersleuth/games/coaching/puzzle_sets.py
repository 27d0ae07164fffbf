"""Sets of different puzzles, for any game. The same seed gives the same set."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from random import Random, SystemRandom
from typing import Any

from ..core.fields import Json
from ..core.game import AnyGame
from ..core.phrases import counted, listed
from ..core.refusals import Malformed
from ..core.state import Setup
from .coach import AnyCoach
from .puzzles import GRADES, Grade, Puzzle

AnyPuzzle = Puzzle[Any, Any]

MIXED = "mixed"
# Neighbours can't copy when their solutions differ, but a small game soon runs out of solutions.
TRIES_FOR_NEW_SOLUTION = 12
TRIES = 200


def parse_grade(text: str, *others: str) -> tuple[Grade, ...]:
    """The grades that a name stands for. Raises `Malformed` unless it is a grade or one of `others`."""
    name = text.strip().lower()
    if name not in (*GRADES, *others):
        known = listed((*GRADES, *others), "or")
        raise Malformed("unknown_grade", f"There is no grade called “{text[:30]}”. Choose {known}.")
    return tuple(grade for grade in GRADES if name in (grade, MIXED))


def for_puzzles(game: AnyGame, setup: Setup) -> Setup:
    """Without any custom rules that mean nothing in a puzzle."""
    usual = game.presets[setup.preset].rules
    return replace(setup, rules={**setup.rules, **{name: usual[name] for name in game.play_only}})


def new_seed() -> int:
    """Short enough to copy from the foot of a printed page."""
    return SystemRandom().randrange(1, 1_000_000)


@dataclass(frozen=True, slots=True)
class PuzzleSet:
    """`count` puzzles, taking the `grades` in turn. A longer set starts with the shorter one."""

    count: int
    grades: tuple[Grade, ...]
    seed: int

    def make(self, coach: AnyCoach, rules: Any) -> Iterator[AnyPuzzle]:
        """Raises `Malformed` if the rules don't allow so many different puzzles."""
        rng = Random(f"puzzles {self.seed}")
        solutions: set[str] = set()
        made: set[frozenset[object]] = set()
        for index in range(self.count):
            for tries in range(TRIES):
                puzzle = coach.puzzle(rules, self.grades[index % len(self.grades)], rng)
                clues = frozenset((clue.question, clue.answer) for clue in puzzle.clues)
                if clues not in made and (
                    puzzle.solution not in solutions or tries >= TRIES_FOR_NEW_SOLUTION
                ):
                    break
            else:
                message = (
                    f"Only {counted(index, 'different puzzle')} turned up for these rules. Ask for fewer."
                )
                raise Malformed("too_many_puzzles", message)
            solutions.add(puzzle.solution)
            made.add(clues)
            yield puzzle


def puzzle_fields(game: AnyGame, puzzle: AnyPuzzle) -> Json:
    """A puzzle as programs and sheets read it. Its clues look like the rows of a match's history."""
    return {
        "clues": [game.question_fields(c.question) | game.answer_fields(c.answer) for c in puzzle.clues],
        "solution": puzzle.solution,
        "grade": puzzle.grade,
        "steps": [asdict(step) for deduction in puzzle.steps for step in deduction.steps],
    }
