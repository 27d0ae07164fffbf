"""Puzzles and their grades."""

from dataclasses import dataclass
from typing import Generic, Literal

from ..core.state import A, Exchange, Q
from .deductions import Deduction

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")


@dataclass(frozen=True, slots=True)
class Puzzle(Generic[Q, A]):
    """Clues with one solution and none to spare. Their `seq` counts from 1."""

    clues: tuple[Exchange[Q, A], ...]
    solution: str
    grade: Grade
    steps: tuple[Deduction, ...]
