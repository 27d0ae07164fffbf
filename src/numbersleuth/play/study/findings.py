"""What follows from a study's clues. It is all heavy work, for a worker process."""

import math
from dataclasses import dataclass
from typing import Any, ClassVar

from ...games.coaching import wording
from ...games.coaching.facts import Knowledge
from ...games.coaching.short_steps import ShortStep, short_steps
from ...games.coaching.situation import Situation
from ...games.core.phrases import listed
from ...games.core.state import Exchange, Row
from ...games.registry import find_coach
from . import links, posing
from .study import Study

TIPS = 3


@dataclass(frozen=True, slots=True)
class Findings:
    """`at` is the study as an address has it, and `brief` the same with only the last clue."""

    MOST_LISTED: ClassVar[int] = 50

    study: Study
    at: str
    brief: str
    known: Knowledge
    at_first: int  # the worlds before any clue
    worlds: tuple[str, ...]  # all of them, or none if they are too many
    conflict: tuple[int, ...]
    spare: tuple[int, ...]

    @property
    def progress(self) -> float:
        """The share of the way to one world, on a log scale."""
        left = self.known.remaining
        return 1 - math.log(left) / math.log(self.at_first) if left else 0


@dataclass(frozen=True, slots=True)
class Odds:
    """Every answer that the question can be given, with the worlds that it would leave."""

    question: Any
    outcomes: tuple[tuple[Any, int], ...]

    @property
    def total(self) -> int:
        return sum(left for _, left in self.outcomes)

    @property
    def worst(self) -> int:
        return max(left for _, left in self.outcomes)


def findings(study: Study) -> Findings:
    at, brief = links.write(study), links.write(study.cleared().adding(study.clues[-1:]))
    position = study.position
    listed = position.count <= Findings.MOST_LISTED
    worlds = tuple(sorted(map(str, position.worlds()))) if listed else ()
    at_first = study.cleared().position.count
    return Findings(study, at, brief, position.known, at_first, worlds, position.conflict(), position.spare())


def odds(study: Study, question: Any, instead_of: Row | None = None) -> Odds:
    """A clue that is being changed says nothing about its own odds. Too hard a question is refused."""
    game, others = study.game, tuple(clue for clue in study.in_use if clue is not instead_of)
    answers = game.possible_answers(study.rules, question)
    study.cleared().adding([Exchange(0, question, answers[0])]).vetted()
    left = dict(find_coach(game.key).preview(Situation(study.rules, others), question).outcomes)
    return Odds(question, tuple((answer, left.get(answer, 0)) for answer in answers))


def tips(study: Study) -> list[Odds]:
    return [odds(study, question) for question in study.position.questions_to_ask(TIPS)]


def working(study: Study) -> list[ShortStep]:
    """All that is certain, from a clean board."""
    if not (position := study.position).count:
        return _clash(study)
    deductions = posing.solved(position).steps if position.count == 1 else position.explain()
    steps = [step for deduction in deductions for step in deduction.steps]
    return steps or short_steps(["No mark is certain yet. Add a clue, and see what it rules out."])


def _clash(study: Study) -> list[ShortStep]:
    """What the other clues of a conflict show, and then that its last clue can't be so."""
    game, position, clashing = study.game, study.position, study.position.conflict()
    slip = short_steps(wording.conflict(game.words, len(clashing))[1:], clashing)
    *others, last = (clue for clue in position.situation.clues if clue.seq in clashing)
    if not others:
        return slip
    numbers = [clue.seq for clue in others]
    opening = f"Suppose that we trust {'clues' if others[1:] else 'clue'} {listed(numbers)}."
    trusted = position.of(position.situation.with_clues(others))
    shown = [step for each in trusted.explain() for step in each.steps]
    ending = f"Then clue {last.seq} couldn’t have got “{game.say_answer(last.answer)}”. But it did!"
    return [*short_steps([opening], numbers), *shown, *short_steps([ending], [last.seq]), *slip]
