"""Hands this game's techniques to the deduction driver."""

from collections.abc import Iterator, Sequence
from functools import partial

from ...coaching.deductions import Technique, work_out
from .deductions import plain_steps, shared_digits
from .notes import Idea, Line, Notes, Step
from .supposing import suppose


def solve(notes: Notes, clues: Sequence[Line], hardest: Idea = Idea.SUPPOSE) -> Iterator[Step]:
    """Step after step, until no idea up to `hardest` adds anything. The clues must not conflict."""
    techniques: dict[Idea, Technique[Notes, Step]] = {
        min(Idea): partial(plain_steps, clues, hardest),
        Idea.SHARED: shared_digits,
        Idea.SUPPOSE: partial(suppose, clues),
    }
    return work_out(notes, [technique for idea, technique in techniques.items() if idea <= hardest])
