"""Hints that are no step of reasoning: trying cases, and what to ask. Each is a prompt and a text."""

from collections.abc import Sequence

from ...coaching.facts import Fact
from ...core.phrases import counted, listed
from ..letters import LETTERS, Calculation
from ..reasoning.notes import FEW, Line
from ..solver.code_sets import Rows
from .phrases import either, names, say_clue

ALL_FOUND = (
    "Is there anything left to find out?",
    "Your notes give every letter its digit. Check them against the clues, then give the whole code.",
)


def listing(lines: Sequence[Line], ways: Rows, facts: Sequence[Fact], left_over: bool) -> tuple[str, str]:
    """The facts are about one letter. It is `left_over` if none of the lines names it."""
    letter, digits = LETTERS[facts[0].slot], [fact.value for fact in facts]
    if facts[0].holds and left_over:
        found = f"Every way leaves just {digits[0]} over, so {letter} must be {digits[0]}."
    elif facts[0].holds:
        found = f"In every way, {letter} is {digits[0]}."
    elif left_over:
        found = f"Every way uses up {listed(digits)}, so no other letter can be {either(digits)}."
    else:
        found = f"{letter} is never {either(digits)}."
    return f"Put some clues together. What do they tell you about {letter}?", f"{_ways(lines, ways)} {found}"


def _ways(lines: Sequence[Line], ways: Rows) -> str:
    if not lines:
        return "Think about the guesses that were wrong."
    first, *rest = (f"“{say_clue(line)}”" for line in sorted(lines, key=lambda line: len(line.equation.ways)))
    text = f"This one takes patience. List all the ways to make {first} true"
    text += f", and keep the ones that also fit {listed(rest)}." if rest else "."
    if len(ways) > FEW:
        return text
    slots = sorted({slot for line in lines for slot in line.equation.slots})
    each = listed((f"({', '.join(str(way[slot]) for slot in slots)})" for way in ways), "or")
    return f"{text} Then {names(slots)} can only be {each}."


def advice(asked: Calculation, answers: int) -> tuple[str, str]:
    text = (
        f"Try asking {asked}. It could get {counted(answers, 'different answer')}, so it should help a lot."
    )
    return "Time for a new question. Which one could get lots of different answers?", text
