"""Clues, letters and digits, in words for a child."""

from collections.abc import Iterable, Mapping

from ...core.phrases import listed
from ..letters import LETTERS, NO_LETTER, SIGNS
from ..reasoning.notes import Line


def worked(line: Line, digits: Mapping[int, int]) -> str:
    """The calculation, with digits in place of the letters that have one."""
    left, right = (digits.get(slot, LETTERS[slot]) for slot in line.equation.slots[:2])
    return f"{left} {SIGNS[line.asked.sign]} {right}"


def filled(line: Line, digits: Mapping[int, int]) -> str:
    """The same with its answer."""
    if line.answer == NO_LETTER:
        return f"{worked(line, digits)} is not a letter"
    return f"{worked(line, digits)} = {digits.get(LETTERS.index(line.answer), line.answer)}"


def say_clue(line: Line) -> str:
    return filled(line, {})


def names(slots: Iterable[int], last: str = "and") -> str:
    return listed((LETTERS[slot] for slot in slots), last)


def either(digits: Iterable[int | str]) -> str:
    return listed(sorted(map(str, digits)), "or")
