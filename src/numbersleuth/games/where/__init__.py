"""Which Number Where: find where the numbers are hidden by asking any yes/no question."""

from .house import Board, House
from .question import Question

__all__ = ["Board", "House", "Question"]
