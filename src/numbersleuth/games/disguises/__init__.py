"""Digit Disguises: unmask the digits behind the letters by asking for calculations."""

from .notation import answer

__all__ = ["answer"]
