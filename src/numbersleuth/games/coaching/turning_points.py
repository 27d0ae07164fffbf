"""The moment of a search that mattered most. Like praise, it needs only the counts of worlds."""

from collections.abc import Collection
from fractions import Fraction
from itertools import groupby
from math import prod
from typing import NamedTuple

from ..core.game import AnyView
from .trails import Trail
from .wording import Turning


class TurningPoint(NamedTuple):
    step: int
    why: Turning
    before: int  # worlds: before and after the question, or for a run, the whole turn
    after: int
    run: int = 1  # the useful questions in that turn


def turning_point(view: AnyView, trail: Trail, seats: Collection[int] = ()) -> TurningPoint | None:
    """Among the moves of these seats, if they made any. None if nothing was ever ruled out.

    What cost the game comes first. Otherwise it is in the turn that left the smallest share of the worlds.
    """
    rows, counts = trail.search.rows, trail.counts
    if 0 in counts:
        step = counts.index(0) - 1
        return TurningPoint(step, "slip", counts[step], 0)
    if view.ending == "missed" and rows[-1] == view.history[-1]:
        return TurningPoint(len(rows) - 1, "missed", counts[-2], counts[-1])
    useful = [step for step in range(len(rows)) if counts[step + 1] < counts[step]]
    # A try starts with clues that it was handed, and a seat can change hands.
    made = [step for step in useful if rows[step].seq > view.seats[rows[step].seat].since]
    own = [step for step in made if rows[step].seat in seats]
    if not (steps := own or made or useful):
        return None
    seeker = view.seats[rows[-1].seat]
    if counts[steps[-1] + 1] == 1 and view.setup.mode != "group" and not seeker.solved:
        return TurningPoint(steps[-1], "enough", counts[steps[-1]], 1)

    def share(step: int) -> Fraction:
        return Fraction(counts[step + 1], counts[step])

    turns = (list(turn) for _, turn in groupby(steps, lambda s: s if trail.search.alone else rows[s].turn))
    best = min(turns, key=lambda turn: prod(map(share, turn)))
    before, after = counts[best[0]], counts[best[-1] + 1]
    if len(best) > 1:  # its last question is likely to be the one that lost the turn
        return TurningPoint(min(best[:-1], key=share), "run", before, after, len(best))
    found = trail.search.round < view.round or (view.setup.mode != "group" and seeker.solved)
    return TurningPoint(best[0], "win" if found and best[0] == len(rows) - 1 else "cut", before, after)
