"""Reasoning by trial: suppose something, follow it for a few steps, and watch it go wrong."""

from collections.abc import Iterator, Sequence

from .deductions import plain_steps
from .notes import FEW, Digits, Idea, Line, Notes, Step

LONGEST_TRIAL = 4  # the most steps between a supposition and its dead end


def _dead_end(notes: Notes, clues: Sequence[Line]) -> Step | None:
    for slot in notes.open_slots:
        if not notes.options[slot]:
            return Step(Idea.LAST_DIGIT, notes, {}, about=(slot,))
    return next((Step(Idea.FEW_WAYS, notes, {}, line) for line in clues if not notes.ways(line)), None)


def _trial(notes: Notes, clues: Sequence[Line], slot: int, digits: Digits) -> tuple[Step, ...]:
    """The steps from supposing one of the digits to a dead end, if simple ones get there soon."""
    start = len(notes.steps)
    notes = notes.after(Step(Idea.SUPPOSE, notes, {slot: digits}))
    while (end := _dead_end(notes, clues)) is None:
        forced = [step for step in plain_steps(clues, Idea.FEW_WAYS, notes) if step.places]
        if not forced:
            return ()
        step = forced[0]
        notes = notes.after(
            Step(step.idea, notes, {s: step.keeps[s] for s in step.places}, step.line, step.about)
        )
    needed = [step for step in notes.steps[start + 1 :] if step in end.needs]
    return (notes.steps[start], *needed, end) if len(needed) <= LONGEST_TRIAL else ()


def by_refuting(clues: Sequence[Line], notes: Notes, slot: int, digits: Digits) -> Step | None:
    """The step which shows that the letter is one of the digits, by supposing that it is not."""
    trial = _trial(notes, clues, slot, notes.digits - digits)
    return Step(Idea.SUPPOSE, notes, {slot: digits}, trial=trial) if trial else None


def suppose(clues: Sequence[Line], notes: Notes) -> Iterator[Step]:
    """Trials of the letters with the fewest digits left, the shortest first."""
    for count in range(2, FEW + 1):
        steps = [
            Step(
                Idea.SUPPOSE,
                notes,
                {slot: (notes.options[slot] if count == 2 else notes.digits) - {digit}},
                trial=trial,
            )
            for slot in notes.open_slots
            if len(notes.options[slot]) == count
            for digit in sorted(notes.options[slot])
            if (trial := _trial(notes, clues, slot, frozenset({digit})))
        ]
        yield from sorted(steps, key=lambda step: len(step.trial))
