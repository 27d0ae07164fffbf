"""Every game hands the driver steps that are plain data, and words them afterwards."""

import pickle
from random import Random

import pytest

from numbersleuth.games.coaching import deductions
from numbersleuth.games.coaching.deductions import rationed, work_out


class Countdown(int):
    @property
    def solved(self):
        return not self

    def after(self, step):
        return Countdown(self - step)


def evens(left):
    return [2] if left % 4 == 2 else []


def ones(left):
    return [1]


def test_a_harder_technique_is_used_only_when_the_simpler_has_nothing():
    assert list(work_out(Countdown(7), [evens, ones])) == [1, 2, 1, 1, 2]
    assert list(work_out(Countdown(6), [evens])) == [2]
    assert list(work_out(Countdown(7), [evens, rationed(ones, 2)])) == [1, 2, 1]


@pytest.mark.parametrize("grade", ["medium", "hard"])
def test_steps_can_cross_between_processes_and_hold_no_explanation(small, grade, monkeypatch):
    steps, next_step = [], deductions.next_step

    def watched(notes, techniques):
        steps.append(next_step(notes, techniques))
        return steps[-1]

    monkeypatch.setattr(deductions, "next_step", watched)
    puzzle = small.coach.puzzle(small.rules, grade, Random(0))
    taken = list(filter(None, steps))
    packed = pickle.dumps(taken)
    assert len(taken) >= len(puzzle.steps) - 1
    assert [step.cites for step in pickle.loads(packed)] == [step.cites for step in taken]
    assert not any(words in packed for words in (b"So ", b"Suppose", b"know"))
    with pytest.raises(AttributeError):
        taken[0].trial = ()
