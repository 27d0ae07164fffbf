"""Hands this game's techniques to the deduction driver."""

from collections.abc import Iterator, Sequence
from functools import partial

from ...coaching.deductions import Technique, work_out
from ..letters import Rules
from .deductions import plain_steps, shared_digits
from .notes import Digits, Idea, Line, Notes, Step
from .supposing import by_refuting, suppose


def solve(notes: Notes, clues: Sequence[Line], hardest: Idea = Idea.SUPPOSE) -> Iterator[Step]:
    """Step after step, until no idea up to `hardest` adds anything. The clues must not conflict."""
    techniques: dict[Idea, Technique[Notes, Step]] = {
        min(Idea): partial(plain_steps, clues, hardest),
        Idea.SHARED: shared_digits,
        Idea.SUPPOSE: partial(suppose, clues),
    }
    return work_out(notes, [technique for idea, technique in techniques.items() if idea <= hardest])


def ways_to(slot: int, digits: Digits, rules: Rules, clues: Sequence[Line]) -> Iterator[list[Step]]:
    """Chains of steps which show that the letter is one of the digits: by supposing not, and then head on."""
    steps = solve(notes := Notes.blank(rules), clues)
    while True:
        if not notes.options[slot] <= digits and (refuting := by_refuting(clues, notes, slot, digits)):
            yield _with_needs(refuting)
        if (step := next(steps, None)) is None:
            return
        notes = step.notes.after(step)
        if slot in notes.placed if len(digits) == 1 else notes.options[slot] <= digits:
            yield _with_needs(step)
            return


def _with_needs(step: Step) -> list[Step]:
    return [*(earlier for earlier in step.notes.steps if earlier in step.needs), step]
