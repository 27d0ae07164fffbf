"""How a go at a stage stands, as the coach sees it. It is worked out afresh from the clues and the notes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ...games.coaching.coach import AnyCoach
from ...games.coaching.facts import Fact, Knowledge, certain
from ...games.coaching.ratings import LIKELY
from ...games.coaching.situation import AnySituation, Situation
from ...games.coaching.stages import Ask, Find, Mark, Stage, Task
from ...games.core.game import AnyView
from ...games.core.state import Exchange, Row
from ...games.registry import find_coach


@dataclass(frozen=True)
class Attempt:
    stage: Stage
    view: AnyView
    noted: frozenset[Fact] = frozenset()

    @cached_property
    def coach(self) -> AnyCoach:
        return find_coach(self.view.setup.game)

    @cached_property
    def situation(self) -> AnySituation:
        clues = tuple(row for row in self.view.history if row.seat == 0 and row.usable)
        return replace(Situation.of(self.view), clues=clues)

    @cached_property
    def known(self) -> Knowledge:
        return self.coach.knowledge(self.situation)

    @cached_property
    def asked(self) -> list[Row]:
        """The player's own questions. A claim or a final guess that was sure to be right isn't one."""
        own = (row for row in self.situation.clues if row.seq > self.view.seats[0].since)
        return [row for row in own if not self.is_free(row)]

    @property
    def solved(self) -> bool:
        return self.view.seats[0].solved > 0

    def trying(self, question: Any) -> Row:
        """The question as the next row, with some answer that it could get."""
        row: Row = Exchange(self.view.seq + 1, question, turn=self.view.turn)
        return replace(row, answer=next(iter(self.outcomes(row)), None))

    def outcomes(self, row: Row) -> dict[Any, int]:
        """The worlds that each answer would have left, when the row was asked."""
        return dict(self.coach.preview(self._before(row), row.question).outcomes)

    def values_left(self, row: Row, slot: int) -> list[int]:
        """How many values the slot could still hold, after each answer that the question could get."""
        before = self._before(row)
        cases = (before.with_clues((*before.clues, replace(row, answer=each))) for each in self.outcomes(row))
        return [len(self.coach.knowledge(case).possible[slot]) for case in cases]

    def is_free(self, row: Row) -> bool:
        return self.coach.game.referee_answers(row.question) and [*self.outcomes(row)] == [self._yes(row)]

    def is_banned(self, row: Row) -> bool:
        return bool(self.stage.banned) and self._has_any(row, self.stage.banned)

    def counts_for(self, task: Ask, row: Row) -> bool:
        """It must find something out, unless it finds the secret itself."""
        if len(outcomes := self.outcomes(row)) < 2 and not self.coach.game.finds(self.view.rules, row.answer):
            return False
        if task.likely and outcomes[self._yes(row)] < LIKELY * sum(outcomes.values()):
            return False
        if task.about is not None:
            before = self.coach.knowledge(self._before(row)).possible[task.about]
            if min(self.values_left(row, task.about)) == len(before):
                return False
        return not task.traits or self._has_any(row, task.traits)

    @cached_property
    def standing(self) -> tuple[Task | None, Sequence[Row]]:
        """The first task still to do, and the questions that no earlier task has used."""
        rows = self.asked
        for task in self.stage.tasks:
            if isinstance(task, Ask):
                good = next((index for index, row in enumerate(rows) if self.counts_for(task, row)), None)
                if good is None:
                    return task, rows
                rows = rows[good + 1 :]
            elif not self._has_done(task):
                return task, rows
        return None, rows

    def missing(self, task: Mark | Find) -> list[Fact]:
        """The marks that the task still wants. A ring saves the crosses around it."""
        slots = self._slots(task)
        facts = [f for f in certain(self.coach.game.grid(self.view.rules), self.known) if f.slot in slots]
        ringed = {fact.slot for fact in facts if fact.holds}
        wanted = (f for f in facts if f.holds or (f.slot not in ringed and isinstance(task, Mark)))
        return [fact for fact in wanted if fact not in self.noted]

    def unproved(self, task: Mark | Find) -> list[Fact]:
        """The player's marks, among or beside those that the task is about, that the clues don't bear out."""
        grid, slots = self.coach.game.grid(self.view.rules), self._slots(task)
        sought = task.value if isinstance(task, Find) else ""
        marks = (f for f in self.noted if f.slot < len(grid.slots) and f.value in grid.values)
        unproved = (f for f in marks if not self.known.proves(f))
        wrong = (f for f in unproved if f.slot in slots or f.value == sought or self._refutes(task, f))
        return sorted(wrong, key=lambda fact: (fact.slot, fact.value))

    def _refutes(self, task: Mark | Find, mark: Fact) -> bool:
        return isinstance(task, Mark) and self.known.proves(mark.opposite)

    def is_sure(self, task: Find) -> bool:
        return any(len(self.known.possible[slot]) == 1 for slot in self._slots(task))

    def _slots(self, task: Mark | Find) -> Sequence[int]:
        if isinstance(task, Mark):
            return task.slots
        return [
            slot for slot, left in enumerate(self.known.possible) if slot == task.slot or left == task.value
        ]

    def _has_done(self, task: Task) -> bool:
        if isinstance(task, Mark):
            return bool(self.asked) or self.solved or not (self.missing(task) or self.unproved(task))
        if isinstance(task, Find):
            return self.is_sure(task) and not (self.missing(task) or self.unproved(task))
        return self.view.finished and (self.solved or (self.stage.rival and self.view.ending != "resigned"))

    def _yes(self, row: Row) -> Any:
        return self.coach.game.possible_answers(self.view.rules, row.question)[0]

    def _has_any(self, row: Row, traits: Sequence[str]) -> bool:
        return not self.coach.traits(self._before(row), row).isdisjoint(traits)

    def _before(self, row: Row) -> AnySituation:
        return self.situation.with_clues(clue for clue in self.situation.clues if clue.seq < row.seq)
