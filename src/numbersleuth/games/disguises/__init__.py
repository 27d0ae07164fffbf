"""Digit Disguises: unmask the digits behind the letters by asking for calculations."""

from .notation import answer
from .position import Position

__all__ = ["Position", "answer"]
