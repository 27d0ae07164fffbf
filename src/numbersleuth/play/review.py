"""Looking back at a match: what was known at each move, and how good a choice the move was.

The functions that ask a coach are jobs: plain functions of plain data, each short enough to share
a process with the computer's turns.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..games.base import AnyView
from ..games.coaching import Knowledge, Rating
from ..games.registry import find_game
from ..games.state import Row
from .refusals import NotFound

JOB_SECONDS = 0.05


@dataclass(frozen=True, slots=True)
class Search:
    """Every question about one secret. Only in a group does more than one seat ask them."""

    game: str
    rules: Any
    round: int
    target: int
    rows: tuple[Row, ...]

    @property
    def clues(self) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if row.usable)

    @property
    def seekers(self) -> list[int]:
        return sorted({row.seat for row in self.rows})

    def clues_before(self, step: int) -> tuple[Row, ...]:
        """What could be reasoned from after the first `step` rows."""
        return tuple(row for row in self.rows[:step] if row.usable)


@dataclass(frozen=True, slots=True)
class Trail:
    """A search, with what was known along it: `known[step]` comes before `rows[step]`, and one comes last."""

    search: Search
    known: tuple[Knowledge, ...]

    @classmethod
    def of(cls, search: Search, by_clue: Sequence[Knowledge]) -> "Trail":
        following = iter(by_clue)
        known = [next(following)]
        for row in search.rows:
            known.append(next(following) if row.usable else known[-1])
        return cls(search, tuple(known))

    @property
    def counts(self) -> list[int]:
        return [known.remaining for known in self.known]

    def secret(self, view: AnyView) -> str | None:
        """A view holds neither a secret on paper nor an earlier round's, but the clues may give it away."""
        if self.search.round == view.round and (secret := view.secrets[self.search.target]):
            return secret
        return "".join(self.known[-1].possible) if self.known[-1].remaining == 1 else None


def searches(view: AnyView) -> list[Search]:
    """Each secret that was asked about, round by round, and within a round by who sought it."""
    rows: dict[tuple[int, int], list[Row]] = {}
    for row in view.history:
        rows.setdefault((row.round, row.target), []).append(row)
    found = (Search(view.setup.game, view.rules, *key, tuple(some)) for key, some in rows.items())
    return sorted(found, key=lambda search: (search.round, search.seekers))


def find_move(view: AnyView, seq: int) -> tuple[Search, int]:
    """The search that holds a question, and the question's step in it."""
    for search in searches(view):
        for step, row in enumerate(search.rows):
            if row.seq == seq:
                return search, step
    raise NotFound("unknown_move", "There is no such move in this game.")


def count_further(search: Search, by_clue: Sequence[Knowledge]) -> list[Knowledge]:
    """Lengthen a list of what is known after 0, 1, 2 … clues by one short job's worth."""
    coach, clues = find_game(search.game).coach(), search.clues
    until = time.monotonic() + JOB_SECONDS
    known = list(by_clue) or [coach.knowledge(search.rules, ())]
    # A clue that ruled nothing out follows from the others, so it needn't be carried along.
    steps = zip(clues, known, known[1:], strict=False)
    telling = [clue for clue, before, after in steps if after.remaining < before.remaining]
    for clue in clues[len(known) - 1 :]:
        known.append(coach.knowledge(search.rules, [*telling, clue]))
        if known[-1].remaining < known[-2].remaining:
            telling.append(clue)
        if time.monotonic() > until:
            break
    return known


def rate(search: Search, step: int) -> Rating:
    """Judge a usable row."""
    return find_game(search.game).coach().rate(search.rules, search.clues_before(step), search.rows[step])
