"""Codebreaker: crack a digit code from smileys and circles."""

from .codes import Clue, score

__all__ = ["Clue", "score"]
