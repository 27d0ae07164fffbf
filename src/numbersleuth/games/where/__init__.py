"""Which Number Where: find where the numbers are hidden by asking any yes/no question."""

from .english import NotUnderstood, understand
from .house import Board, House
from .position import Position
from .question import Question

__all__ = ["Board", "House", "NotUnderstood", "Position", "Question", "understand"]
