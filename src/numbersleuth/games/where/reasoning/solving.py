"""Hands this game's techniques to the deduction driver. `truth` holds the rooms that are in fact possible."""

from collections.abc import Sequence
from functools import partial

from ...coaching.deductions import next_step, rationed, work_out
from ...coaching.puzzles import MOST_SUPPOSITIONS
from ..solver.house_sets import Options, anywhere
from .deductions import plain_steps
from .notes import Effort, Notes, Step
from .reasoners import Reasoner
from .supposing import Goal, shortened, suppose, to_the_point


def solve(reasoners: Sequence[Reasoner], truth: Options, hardest: Effort) -> list[Step]:
    """From blank notes, until the house is found or no step is easy enough."""
    plain = partial(plain_steps, reasoners, min(hardest, Effort.WORKING))
    supposing = rationed(
        partial(suppose, reasoners, truth), MOST_SUPPOSITIONS * (hardest >= Effort.SUPPOSING)
    )
    return list(work_out(Notes(anywhere(reasoners[0].board)), (plain, supposing)))


def steps_to(arrived: Goal, reasoners: Sequence[Reasoner], truth: Options) -> list[Step]:
    """From blank notes, just the steps that lead to the goal, or none if they don't get there."""
    options, steps = anywhere(reasoners[0].board), []
    while not arrived(options):
        if (step := step_from(options, reasoners, truth)) is None:
            return []
        steps.append(step)
        options = step.after
    return to_the_point(reasoners, shortened(reasoners, steps, arrived), arrived)


def step_from(options: Options, reasoners: Sequence[Reasoner], truth: Options) -> Step | None:
    if not reasoners:
        return None
    plain, searching = (partial(plain_steps, reasoners, most) for most in (Effort.WORKING, Effort.SEARCHING))
    return next_step(Notes(options), (plain, partial(suppose, reasoners, truth), searching))
