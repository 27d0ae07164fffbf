"""Looking back at a match: what was known at each move, and how good a choice the move was.

The functions that ask a coach are jobs: plain functions of plain data, each short enough to share
a process with the computer's turns.
"""

import pickle
import time
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import or_
from typing import Any

from ..games.coaching.coach import Knowledge, Rating, spent_of_turn
from ..games.core.game import AnyView
from ..games.core.state import Row
from ..games.registry import find_coach, find_game
from .hints import left_out
from .refusals import NotFound

JOB_SECONDS = 0.05
JOB_CLUES = 100
RECENT_ROWS = 100  # more than any cap on a turn's questions


@dataclass(frozen=True)
class Search:
    """Every question about one secret. Only in a group does more than one seat ask them."""

    game: str
    rules: Any
    round: int
    target: int
    rows: tuple[Row, ...]

    @cached_property
    def clues(self) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if row.usable)

    @cached_property
    def seekers(self) -> list[int]:
        return sorted({row.seat for row in self.rows})

    def clues_before(self, step: int) -> tuple[Row, ...]:
        """What could be reasoned from after the first `step` rows."""
        return tuple(row for row in self.rows[:step] if row.usable)


@dataclass(frozen=True)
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

    @cached_property
    def counts(self) -> list[int]:
        return [known.remaining for known in self.known]

    @cached_property
    def exact(self) -> list[bool]:
        """For each count, whether it is all that was known. If an answer is left out, fewer may be left."""
        missed = accumulate((row.answer is not None and not row.usable for row in self.search.rows), or_)
        return [count < 2 or not gap for count, gap in zip(self.counts, (False, *missed), strict=True)]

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


def count_further(
    game: str, rules: Any, carried: bytes | None, clues: Sequence[Row]
) -> tuple[list[Knowledge], bytes]:
    """What is known after each of as many clues as one short job can take, and what the next job carries on.

    With nothing `carried`, the list begins with what is known before any clue.
    """
    until = time.monotonic() + JOB_SECONDS
    tracker = pickle.loads(zlib.decompress(carried)) if carried else find_coach(game).tracker(rules)
    known = [] if carried else [tracker.known]
    for clue in clues:
        tracker.add(clue)
        known.append(tracker.known)
        if time.monotonic() > until:
            break
    return known, zlib.compress(pickle.dumps(tracker), 1)


def for_rating(trail: Trail) -> bytes:
    """Packed once, since the job for each of its moves is sent all of it."""
    return pickle.dumps((trail.search, trail.counts))


def rate(packed: bytes, step: int) -> Rating:
    """Judge a usable row. Of the clues from long before it, only those that ruled something out matter."""
    search, telling = _unpacked(packed)
    rows, since = search.rows, max(step // RECENT_ROWS - 1, 0) * RECENT_ROWS
    recent = rows[since:step]
    if step == len(rows) - 1:  # a final guess is told how many of all the clues it fitted
        since, recent = 0, rows[:step]
    clues = [*(rows[early] for early in telling if early < since), *(row for row in recent if row.usable)]
    game, spent = find_game(search.game), spent_of_turn(recent, rows[step].turn)
    rating = find_coach(game.key).in_turn(spent).rate(search.rules, clues, rows[step])
    if missing := left_out(game, rows[:step]):
        return replace(rating, remarks=(*rating.remarks, f"{missing} So the chances and counts may be off."))
    return rating


@lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> tuple[Search, list[int]]:
    search, counts = pickle.loads(packed)
    return search, [step for step in range(len(search.rows)) if counts[step + 1] < counts[step]]
