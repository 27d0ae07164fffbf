"""Reasoning by trial: suppose something, follow it for a few steps, and watch it go wrong."""

from collections.abc import Iterator

import numpy as np

from ..solver.code_sets import BAG_BITS, Codes
from .deductions import ONE_CLUE, earners, fits, limits, misfits
from .notes import Claim, Clash, Idea, Notes, Step

SWEEPS = 2  # how often each kind of reasoning is tried under a supposition
LONGEST = 3  # steps between a supposition and its failure that a child can be asked to follow


def _clashes(notes: Notes) -> Iterator[Clash]:
    """The ways in which the notes can't be right."""
    for digit, least in notes.least.items():
        if least > notes.most[digit]:
            yield Clash("too often", (notes.floor(digit), notes.ceiling(digit)))
        elif least and least > sum(digit in digits for digits in notes.open):
            barred = [notes.obstacle(digit, slot) for slot in notes.slots if digit not in notes.open[slot]]
            yield Clash("no room", (notes.floor(digit), *barred))
    if sum(notes.least.values()) > notes.rules.length:
        floors = tuple(notes.floor(digit) for digit, least in notes.least.items() if least)
        yield Clash("overfull", floors, amount=notes.rules.length)
    for slot in notes.slots:
        if not notes.open[slot]:
            yield Clash("no digit", tuple(Claim("not", digit, slot) for digit in notes.rules.digits))
    for line in notes.lines:
        fewest = most = 0
        for digit, copies in line.copies.items():
            fewest += min(copies, notes.least[digit])
            most += min(copies, notes.most[digit])
        if len(sure := fits(notes, line)) > line.clue.exact:
            yield Clash("smileys", tuple(sure), line, len(sure))
        elif fewest > line.marks:
            yield Clash("marks", tuple(earners(notes, line)), line, fewest)
        elif most < line.marks:
            yield Clash("marks", tuple(limits(notes, line)), line, most)
        elif (able := len(notes.open_slots(line.guess))) < line.clue.exact:
            yield Clash("smileys", tuple(misfits(notes, line)), line, able)


def _wrong_claims(notes: Notes, codes: Codes) -> Iterator[tuple[Claim, Claim]]:
    """Things to suppose that none of the codes bears out, each with what its failure would show."""
    some, every = int(np.bitwise_or.reduce(codes.bags)), int(np.bitwise_and.reduce(codes.bags))
    for digit, least in notes.least.items():
        if least < notes.most[digit]:
            more, no_more = Claim("least", digit, least + 1), Claim("most", digit, least)
            if not some >> BAG_BITS * int(digit) + least & 1:
                yield more, no_more
            elif every >> BAG_BITS * int(digit) + least & 1:
                yield no_more, more
    for slot, possible in enumerate(codes.possible()):
        for digit in notes.open[slot]:
            if digit not in possible:
                yield Claim("is", digit, slot), Claim("not", digit, slot)


def _follow(notes: Notes, supposed: Claim, lesson: Claim) -> Step | None:
    """The step that refutes what is supposed, if a few steps inside it are enough."""
    trial = notes.fork().after(Step(Idea.NOTED, [supposed]))
    onward = (step for _ in range(SWEEPS) for technique in ONE_CLUE for step in technique(trial))
    while not (clashes := list(_clashes(trial))):
        if (step := next(onward, None)) is None:
            return None
        trial.after(step)
    chain, clash = min(((trial.leading_to(c.uses), c) for c in clashes), key=lambda pair: len(pair[0]))
    if len(chain) > LONGEST + 1:
        return None
    lines = [*(line for step in chain for line in step.lines), *filter(None, [clash.line])]
    used = [*(claim for step in chain for claim in step.uses), *clash.uses]
    # A count that rose during the trial may rest on places that were known before it.
    counts = [claim.digit for claim in used if claim.kind == "least" and not notes.knows(claim)]
    uses = [*filter(notes.knows, used), *(home for digit in counts for home in notes.homes(digit))]
    return Step(Idea.SUPPOSE, [lesson], lines, uses, trial=chain, clash=clash)


def suppose(codes: Codes, notes: Notes) -> list[Step]:
    """Refutations of wrong claims, the shortest first. `codes` are those that fit the notes' rows."""
    found = []
    for supposed, lesson in _wrong_claims(notes, codes):
        if step := _follow(notes, supposed, lesson):
            found.append(step)
            if len(step.trial) <= 2:
                break
    return sorted(found, key=lambda step: len(step.trial))
