"""All that a coach is told. It holds no secret, and need not come from a match."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic

from ..core.state import A, Exchange, Q, R, Row, Setup, View
from .proofs import without_repeats


@dataclass(frozen=True, slots=True)
class Situation(Generic[R, Q, A]):
    """`clues` are usable exchanges about one secret, oldest first. If it is on paper, they can conflict."""

    rules: R
    clues: tuple[Exchange[Q, A], ...] = ()
    spent: int = 0  # the questions that this turn has had
    alone: bool = False  # whether nobody else is seeking, so that a lost turn comes straight back

    @classmethod
    def of(cls, view: View[R, Q, A]) -> "Situation[R, Q, A]":
        """Where the view's own seat stands."""
        return cls.about(view, view.target)

    @classmethod
    def about(cls, view: View[R, Q, A], target: int | None) -> "Situation[R, Q, A]":
        """Where the search for that seat's secret stands."""
        rows = view.about(target)
        clues = tuple(row for row in rows if row.usable)
        return cls(view.rules_of(target), clues, spent_of_turn(rows, view.turn), seeks_alone(view.setup))

    def with_clues(self, clues: Iterable[Exchange[Q, A]]) -> "Situation[R, Q, A]":
        return Situation(self.rules, tuple(clues), self.spent, self.alone)

    def distinct(self) -> "Situation[R, Q, A]":
        return self.with_clues(without_repeats(self.clues))


AnySituation = Situation[Any, Any, Any]


def seeks_alone(setup: Setup) -> bool:
    return setup.mode in ("solo", "stump")


def spent_of_turn(rows: Iterable[Row], turn: int) -> int:
    """How many questions the turn has had, those that are no clues included."""
    return sum(row.turn == turn and row.standing != "withdrawn" for row in rows)
