"""What is on a study board. Every change gives a new study."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from ...games.coaching.position import AnyPosition
from ...games.coaching.situation import Situation
from ...games.core.game import AnyGame
from ...games.core.refusals import Malformed
from ...games.core.state import Exchange, Row, Setup
from ...games.registry import find_game, find_position

MOST_CLUES = 120


@dataclass(frozen=True, slots=True)
class Study:
    """Clues are numbered from 1 by their `seq`. Those that are switched `off` keep their numbers."""

    setup: Setup
    clues: tuple[Row, ...] = ()
    off: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        if len(self.clues) > MOST_CLUES:
            message = f"A study board holds {MOST_CLUES} clues, and that would make {len(self.clues):,}."
            raise Malformed("study_full", message)
        if unread := [clue.seq for clue in self.clues if not self.game.readable(clue.question)]:
            raise Malformed("not_understood", f"The computer can’t read clue {unread[0]}. Try other words.")

    @property
    def game(self) -> AnyGame:
        return find_game(self.setup.game)

    @property
    def rules(self) -> Any:
        return self.game.parse_rules(self.setup.rules)

    @property
    def in_use(self) -> tuple[Row, ...]:
        return tuple(clue for clue in self.clues if clue.seq not in self.off)

    @property
    def position(self) -> AnyPosition:
        """Of the clues that are switched on."""
        return find_position(self.setup.game).of(Situation(self.rules, self.in_use))

    def vetted(self) -> "Study":
        """Raises `Malformed` if the clues, with all switched on, would be too much work to reason over."""
        position = self.cleared().position
        for number, clue in enumerate(replace(self, off=frozenset()).position.clues, 1):
            try:
                position = position.tell(*clue)
            except Malformed as refusal:
                which = f"Clue {number}: " if len(self.clues) > 1 else ""
                raise Malformed(refusal.code, which + refusal.message) from None
        return self

    def clue(self, number: int) -> Row:
        if not 1 <= number <= len(self.clues):
            raise Malformed("unknown_clue", f"There is no clue {number} on this board.")
        return self.clues[number - 1]

    def adding(self, more: Iterable[Row]) -> "Study":
        return replace(self, clues=_numbered((*self.clues, *more)))

    def replacing(self, number: int, new: Row) -> "Study":
        """The new clue is switched on, or nothing would seem to have changed."""
        old = self.clue(number)
        clues = _numbered(new if clue is old else clue for clue in self.clues)
        return replace(self, clues=clues, off=self.off - {number})

    def switching(self, number: int) -> "Study":
        return replace(self, off=self.off ^ {self.clue(number).seq})

    def without(self, number: int) -> "Study":
        old = self.clue(number)
        off = frozenset(seq - (seq > number) for seq in self.off - {number})
        return Study(self.setup, _numbered(clue for clue in self.clues if clue is not old), off)

    def cleared(self) -> "Study":
        return Study(self.setup)


def _numbered(clues: Iterable[Row]) -> tuple[Row, ...]:
    return tuple(Exchange(seq, clue.question, clue.answer) for seq, clue in enumerate(clues, 1))
