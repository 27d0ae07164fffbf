"""Puzzles and their grades. A game drafts puzzles, and this chooses among them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import cycle
from typing import Generic, Literal

from ..core.state import A, Exchange, Q
from .deductions import Deduction

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")
MOST_SUPPOSITIONS = 3  # in one worked solution


@dataclass(frozen=True, slots=True)
class Puzzle(Generic[Q, A]):
    """Clues with one solution and none to spare. Their `seq` counts from 1."""

    clues: tuple[Exchange[Q, A], ...]
    solution: str
    grade: Grade
    steps: tuple[Deduction, ...]


@dataclass(frozen=True, slots=True)
class Draft(Generic[Q, A]):
    clues: tuple[Exchange[Q, A], ...]
    solution: str
    grade: Grade
    steps: Iterable[Deduction]  # lazy, so that only the chosen draft is put into words
    dull: bool = False  # it will do if nothing else of its grade turns up


def grade_of(efforts: Iterable[int], hardest: Mapping[Grade, int]) -> Grade:
    """That of the hardest step, given the `hardest` that each grade allows."""
    most = max(efforts)
    return next(grade for grade in GRADES if most <= hardest[grade])


def nearest_puzzle(wanted: Grade, drafts: Callable[[Grade], Iterable[Draft[Q, A]]]) -> Puzzle[Q, A]:
    """The first good draft of the grade, or else the nearest. If there is none, aim at the next grade.

    Printed seeds depend on how many drafts it takes, and on a tie going to the first, or the last if dull.
    """

    def distance(grade: Grade) -> int:
        return abs(GRADES.index(grade) - GRADES.index(wanted))

    aims, seen = cycle(sorted(GRADES, key=distance)), list[Draft[Q, A]]()
    while not seen:
        for draft in drafts(aim := next(aims)):
            seen.insert(0 if draft.dull else len(seen), draft)
            if draft.grade == aim and not draft.dull:
                break
    best = min(seen, key=lambda draft: (distance(draft.grade), draft.dull))
    return Puzzle(best.clues, best.solution, best.grade, tuple(best.steps))
