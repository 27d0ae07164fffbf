"""Reasoning by trial: suppose something, follow it for a few steps, and watch it go wrong."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ..house import Board
from ..question.maths import BITS
from ..solver.house_sets import Options
from ..solver.repertoire import lines
from .deductions import plain_steps
from .notes import Effort, Step
from .reasoners import Reasoner

_LONGEST_TRIAL = 3  # clues that a supposition may go through
_PLACES_TO_TRY = 16

Goal = Callable[[Options], bool]


def suppose(reasoners: Sequence[Reasoner], truth: Options, options: Options) -> Iterator[Step]:
    """Places to rule out by trying them. `truth` only saves trying those that are in fact possible."""
    for number, mask in islice(_wrong_places(reasoners[0].board, options, truth), _PLACES_TO_TRY):
        yield from _refuting(reasoners, options, number, mask)


def _wrong_places(board: Board, options: Options, truth: Options) -> Iterator[tuple[int, int]]:
    areas = [sum(1 << room for room in line) for line in lines(board)]
    for number, noted in sorted(enumerate(options, 1), key=lambda pair: pair[1].bit_count()):
        masks = dict.fromkeys([*(noted & area for area in areas), *(1 << room for room in BITS[noted])])
        yield from ((number, mask) for mask in masks if mask and not mask & truth[number - 1])


def _with(options: Options, number: int, mask: int) -> Options:
    return *options[: number - 1], mask, *options[number:]


def _refuting(reasoners: Sequence[Reasoner], options: Options, number: int, mask: int) -> list[Step]:
    """The step that shows the number to be in none of those rooms, if there is a short one."""
    start, trial = _with(options, number, mask), list[Step]()
    while not (trial and trial[-1].broken):
        steps = plain_steps(reasoners, Effort.WORKING, trial[-1].after if trial else start)
        if not steps or len(trial) > 2 * _LONGEST_TRIAL:
            return []
        trial.append(steps[0])
    if len(trial := shortened(reasoners, trial, _is_broken)) > _LONGEST_TRIAL:
        return []
    clues = tuple(dict.fromkeys(step.clues[0] for step in trial))
    told = tuple(to_the_point(reasoners, trial, _is_broken))
    after = _with(options, number, options[number - 1] & ~mask)
    shown = {number: 2 ** reasoners[0].board.rooms - 1 - mask}
    return [Step(clues, Effort.SUPPOSING, options, after, shown, {number: mask}, told)]


def to_the_point(reasoners: Sequence[Reasoner], steps: list[Step], arrived: Goal) -> list[Step]:
    """The steps, each showing only the numbers that lead on to the goal."""
    for index in range(len(steps)):
        for number in steps[index].shown:
            if len((step := steps[index]).shown) == 1:
                break
            after = _with(step.after, number, step.before[number - 1])
            rest = _replay(reasoners, steps[index + 1 :], after, arrived)
            if len(rest) == len(steps) - index - 1 and arrived(rest[-1].after if rest else after):
                shown = {other: mask for other, mask in step.shown.items() if other != number}
                steps = [*steps[:index], replace(step, after=after, shown=shown), *rest]
    return steps


def _is_broken(options: Options) -> bool:
    return not options[0]


def shortened(reasoners: Sequence[Reasoner], steps: list[Step], arrived: Goal) -> list[Step]:
    """The steps without those that the rest can do without."""
    for index in reversed(range(len(steps))):
        if index >= len(steps):
            continue
        rest = _replay(reasoners, steps[index + 1 :], steps[index].before, arrived)
        if rest and arrived(rest[-1].after):
            steps = [*steps[:index], *rest]
    return steps


def _replay(
    reasoners: Sequence[Reasoner], steps: Sequence[Step], options: Options, arrived: Goal
) -> list[Step]:
    """Those of the steps that can still be taken, starting from other notes."""
    taken, by_clue = [], {each.clue: each for each in reasoners}
    for old in steps:
        if not arrived(options) and (again := _again([by_clue[clue] for clue in old.clues], old, options)):
            taken.append(again[0])
            options = again[0].after
    return taken


def _again(reasoners: Sequence[Reasoner], old: Step, options: Options) -> list[Step]:
    if old.trial:
        ((number, allowed),) = old.shown.items()
        tried = options[number - 1] & ~allowed
        return _refuting(reasoners, options, number, tried) if tried else []
    return plain_steps(reasoners, max(old.effort, Effort.LINKING), options)
