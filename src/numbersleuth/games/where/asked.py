"""A question as it was put, and what the referee keeps count of as the answers come."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import reduce

from ..core.state import Exchange
from .question import Question


@dataclass(frozen=True, slots=True)
class Asked:
    """It has no `meaning` if it couldn't be read, and no `text` if it was said aloud."""

    text: str
    meaning: Question | None
    claim: bool = False

    @classmethod
    def of(cls, meaning: Question, *, claim: bool = False) -> "Asked":
        return cls(str(meaning), meaning, claim)


Row = Exchange[Asked, bool]


class HeavyRow(Row):
    """Answered and checked like any other, but too heavy to reason over."""

    __slots__ = ()

    @classmethod
    def of(cls, row: Row) -> "HeavyRow":
        return cls(*(getattr(row, field.name) for field in fields(row)))

    @property
    def usable(self) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class TurnSoFar:
    turn: int = 0
    answers: int = 0
    confirmed: frozenset[int] = frozenset()  # the numbers whose exact room has had a Yes

    @classmethod
    def of(cls, rows: Iterable[Row], turn: int) -> "TurnSoFar":
        answered = (row for row in rows if row.turn == turn and row.answer is not None)
        return reduce(cls.after, answered, cls(turn))

    def after(self, row: Row) -> "TurnSoFar":
        before, meaning = self if row.turn == self.turn else TurnSoFar(), row.question.meaning
        place = meaning.placement() if meaning and row.answer and row.standing != "unchecked" else None
        return TurnSoFar(row.turn, before.answers + 1, before.confirmed.union(place[:1] if place else ()))
