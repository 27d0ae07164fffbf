"""Codebreaker: crack a digit code from smileys and circles."""

from .codes import Clue, score
from .position import Position

__all__ = ["Clue", "Position", "score"]
