"""Reasoning by trial: suppose something, follow it for a few steps, and watch it go wrong."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...core.phrases import counted
from ..rules import PLACES
from ..solver.code_sets import BAG_BITS, Codes
from .deductions import ONE_CLUE, earners, fits, limits, misfits
from .notes import Board, Claim, Effort, Step, say, several

SWEEPS = 2  # how often each kind of reasoning is tried under a supposition
LONGEST = 3  # steps between a supposition and its failure that a child can be asked to follow
PROMPT = "Pick something that you are not sure of, and suppose that it is true. Do all the clues still work?"


class _Clash(NamedTuple):
    text: str
    uses: Sequence[Claim]
    rows: Sequence[int] = ()


def _clashes(board: Board) -> Iterator[_Clash]:
    """The ways in which the board can't be right."""
    for digit, least in board.least.items():
        if least > board.most[digit]:
            yield _Clash(
                f"we know that {say([board.ceiling(digit)])}", [board.floor(digit), board.ceiling(digit)]
            )
        elif least and least > sum(digit in digits for digits in board.open):
            barred = [board.obstacle(digit, slot) for slot in board.slots if digit not in board.open[slot]]
            yield _Clash(
                f"{say(barred)}, which leaves no room for {several(digit, least)}",
                [board.floor(digit), *barred],
            )
    if sum(board.least.values()) > board.rules.length:
        uses = [board.floor(digit) for digit, least in board.least.items() if least]
        yield _Clash(f"now {say(uses)}, which is too many for {board.rules.length} places", uses)
    for slot in board.slots:
        if not board.open[slot]:
            uses = [Claim("not", digit, slot) for digit in board.rules.digits]
            yield _Clash(f"now no digit is left for {PLACES[slot]} place", uses)
    for line in board.lines:
        fewest = most = 0
        for digit, copies in line.copies.items():
            fewest += min(copies, board.least[digit])
            most += min(copies, board.most[digit])
        if len(uses := fits(board, line)) > line.clue.exact:
            would = f"would get at least {counted(len(uses), 'smiley')}"
        elif fewest > line.marks:
            would, uses = f"would get at least {counted(fewest, 'mark')}", earners(board, line)
        elif most < line.marks:
            would, uses = _at_most(most, "mark"), limits(board, line)
        elif (able := len(board.open_slots(line.guess))) < line.clue.exact:
            would, uses = _at_most(able, "smiley"), misfits(board, line)
        else:
            continue
        yield _Clash(
            f"if {say(uses)}, then {line.guess} {would}, and really it got {line.clue}", uses, [line.seq]
        )


def _at_most(count: int, mark: str) -> str:
    return f"could get only {counted(count, mark)}" if count else f"could get no {mark}s"


def _wrong_ideas(board: Board, codes: Codes) -> Iterator[tuple[Claim, Claim]]:
    """Things to suppose that none of the codes bears out, each with what its failure would show."""
    some, every = int(np.bitwise_or.reduce(codes.bags)), int(np.bitwise_and.reduce(codes.bags))
    for digit, least in board.least.items():
        if least < board.most[digit]:
            more, no_more = Claim("least", digit, least + 1), Claim("most", digit, least)
            if not some >> BAG_BITS * int(digit) + least & 1:
                yield more, no_more
            elif every >> BAG_BITS * int(digit) + least & 1:
                yield no_more, more
    for slot, possible in enumerate(codes.possible()):
        for digit in board.open[slot]:
            if digit not in possible:
                yield Claim("is", digit, slot), Claim("not", digit, slot)


def _follow(board: Board, idea: Claim, lesson: Claim) -> tuple[int, Step] | None:
    """The step that refutes the idea, and how many steps lie inside it, if a few are enough."""
    trial = board.fork()
    trial.learn(Step("", f"Suppose that {say([idea])}.", [idea]))
    onward = (step for _ in range(SWEEPS) for way in ONE_CLUE for step in way(trial))
    while not (clashes := list(_clashes(trial))):
        if (step := next(onward, None)) is None:
            return None
        trial.learn(step)
    chain, clash = min(((trial.leading_to(c.uses), c) for c in clashes), key=lambda pair: len(pair[0]))
    if len(chain) > LONGEST + 1:
        return None
    story = " ".join(
        step.text.replace(" We know that ", " Now ").replace("We know that ", "Now ") for step in chain
    )
    text = f"{story} But {clash.text}. That can’t be right, so {say([lesson])}."
    rows = dict.fromkeys([*(seq for step in chain for seq in step.rows), *clash.rows])
    used = [*(claim for step in chain for claim in step.uses), *clash.uses]
    # A count that rose during the trial may rest on places that were known before it.
    counts = [claim.digit for claim in used if claim.kind == "least" and not board.knows(claim)]
    uses = [*filter(board.knows, used), *(home for digit in counts for home in board.homes(digit))]
    return len(chain), Step(PROMPT, text, [lesson], list(rows), uses, Effort.SUPPOSING)


def suppose(board: Board, codes: Codes) -> Step | None:
    """The shortest refutation of a wrong idea. `codes` are those that fit the board's rows."""
    best = None
    for idea, lesson in _wrong_ideas(board, codes):
        found = _follow(board, idea, lesson)
        if found and (best is None or found[0] < best[0]):
            best = found
            if best[0] <= 2:
                break
    return best[1] if best else None
