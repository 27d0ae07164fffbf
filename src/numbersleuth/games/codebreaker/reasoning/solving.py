"""Hands this game's techniques to the deduction driver. `codes` are those that fit the notes' rows."""

from collections.abc import Iterable, Iterator
from functools import partial

from ...coaching.deductions import Technique, rationed, work_out
from ...coaching.facts import Fact
from ..solver.code_sets import Codes
from ..solver.remaining import knowledge_of
from .deductions import DIRECT
from .notes import Claim, Idea, Notes, Step
from .supposing import suppose


def solve(notes: Notes, codes: Codes, suppositions: int) -> list[Step]:
    """The steps that lead to the code, or none if they don't get there."""
    list(work_out(notes, (*DIRECT, rationed(partial(suppose, codes), suppositions))))
    if not notes.solved:
        return []
    return notes.leading_to(home for digit in notes.placed for home in notes.homes(digit))


def steps_to(fact: Fact, notes: Notes, codes: Codes) -> list[Step]:
    """The steps that lead to the fact, or none if they don't get there."""
    claim = Claim.of(fact)
    supposing: Technique[Notes, Step] = partial(suppose, codes)
    for _ in work_out(notes, (*DIRECT, supposing)):
        if notes.knows(claim):
            return notes.leading_to([claim])
    return []


def steps_beyond(noted: Iterable[Fact], notes: Notes, codes: Codes) -> Iterator[Step]:
    """Once the direct steps run out, take what is `noted` as read, which saves working it out again."""
    yield from work_out(notes, DIRECT)
    proved = filter(knowledge_of(codes).proves, noted)
    notes.after(Step(Idea.NOTED, list(map(Claim.of, proved))))
    supposing: Technique[Notes, Step] = partial(suppose, codes)
    yield from work_out(notes, (*DIRECT, supposing))
