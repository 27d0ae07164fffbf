"""The kinds of reasoning that a calculation shows, for the teacher's summary."""

from ...coaching.facts import Knowledge
from ..letters import LETTERS, Calculation

OPERATIONS = {"+": "adding", "-": "taking away", "*": "multiplying", "/": "dividing"}


def kinds_of(asked: Calculation, known: Knowledge) -> tuple[str, ...]:
    builds = any(len(known.possible[LETTERS.index(letter)]) == 1 for letter in (asked.left, asked.right))
    return (OPERATIONS[asked.sign], "using a known letter") if builds else (OPERATIONS[asked.sign],)
