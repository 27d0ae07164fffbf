"""What is no step of reasoning: trying cases, and what to ask."""

from collections.abc import Sequence

from ...coaching.facts import Fact
from ...coaching.short_steps import Sentence, ShortStep, short_steps, spread, tried
from ...coaching.wording import NO_SHORT_WAY
from ...core.phrases import counted, listed
from ..letters import LETTERS, Calculation
from ..reasoning.notes import FEW, Line
from ..solver.code_sets import Rows
from .phrases import either, say_clue

ALL_FOUND = (
    "Is there anything left to find out?",
    "Your notes give every letter its digit. Check them against the clues, then give the whole code.",
)


def put_together(slot: int) -> str:
    return f"Put some clues together. What do they tell you about {LETTERS[slot]}?"


def guessed(seq: int, fact: Fact) -> list[ShortStep]:
    return short_steps(
        ["The final guess was right, so it gave every letter its digit."], [seq], slots=[fact.slot]
    )


def listing(lines: Sequence[Line], ways: Rows, facts: Sequence[Fact], left_over: bool) -> list[ShortStep]:
    """The facts are about one letter, or about all that are `left_over` because no line names them."""
    letter, digits = LETTERS[facts[0].slot], sorted({fact.value for fact in facts})
    if facts[0].holds and left_over:
        found = f"Every way leaves just {digits[0]} over, so {letter} must be {digits[0]}."
    elif facts[0].holds:
        found = f"In every way, {letter} is {digits[0]}."
    elif left_over:
        found = f"Every way uses up {listed(digits)}, so no other letter can be {either(digits)}."
    else:
        found = f"There is no way in which {letter} is {either(digits)}."
    seqs = [line.seq for line in lines]
    return _ways(lines, ways) + short_steps([Sentence(found, tuple(facts))], seqs, slots=[facts[0].slot])


def _ways(lines: Sequence[Line], ways: Rows) -> list[ShortStep]:
    if not lines:
        return short_steps(["Think about the guesses that were wrong."])
    first, *rest = sorted(lines, key=lambda line: len(line.equation.ways))
    opening = [NO_SHORT_WAY, f"List all the ways to make “{say_clue(first)}” true."]
    keep = spread(rest, lambda some: f"Keep those that also fit {listed(f'“{say_clue(s)}”' for s in some)}.")
    left = f"That {'leaves' if rest else 'makes'} {counted(len(ways), 'way')}."
    steps = short_steps(opening, [first.seq], slots=first.equation.slots)
    steps += short_steps([*keep, left], (line.seq for line in rest))
    slots = sorted({slot for line in lines for slot in line.equation.slots})
    leads = ["One way is", *["Another is"] * (FEW - 1)] if len(ways) > 1 else ["It is"]
    for lead, way in zip(leads, ways[: FEW if len(ways) <= FEW else 1], strict=False):
        digits = ", ".join(f"{LETTERS[slot]} = {way[slot]}" for slot in slots)
        rings = (Fact(slot, str(way[slot]), True) for slot in slots)
        steps += tried(short_steps([f"{lead} {digits}."], (line.seq for line in lines)), rings)
    return steps


def advice(asked: Calculation, answers: int) -> tuple[str, str]:
    text = (
        f"Try asking {asked}. It could get {counted(answers, 'different answer')}, so it should help a lot."
    )
    return "Time for a new question. Which one could get lots of different answers?", text
