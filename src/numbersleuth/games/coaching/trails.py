"""A match as its searches for a secret, with what was known at each move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from operator import or_
from typing import Any

from ..core.game import AnyView
from ..core.state import Row
from .facts import Knowledge
from .situation import seeks_alone


@dataclass(frozen=True)
class Search:
    """Every question about one secret. Only in a group does more than one seat ask them."""

    game: str
    rules: Any
    round: int
    target: int
    rows: tuple[Row, ...]
    alone: bool = False  # as in a `Situation`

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
    alone = seeks_alone(view.setup)
    found = (
        Search(view.setup.game, view.rules_of(key[1]), *key, tuple(some), alone) for key, some in rows.items()
    )
    return sorted(found, key=lambda search: (search.round, search.seekers))
