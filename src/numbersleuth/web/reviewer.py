"""Runs reviews' jobs on the think lane without ever crowding out a game, and remembers what they found."""

import asyncio
from collections.abc import Hashable

from ..games.coaching import Knowledge, Rating
from ..play import review
from ..play.match import Match
from ..play.recent import Recent
from ..play.review import Search, Trail
from .workers import Lane

KEPT_COUNTS = 20_000
KEPT_RATINGS = 10_000


class Reviewer:
    """It queues one job of counting and one of rating at most, however many reviews are open.

    So a computer's turn waits for two short jobs at worst, and a first screen never waits for ratings.
    It serves running matches too.
    """

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._counting = asyncio.Lock()
        self._rating = asyncio.Lock()
        self._counts: Recent[Hashable, list[Knowledge]] = Recent(KEPT_COUNTS)
        self._ratings: Recent[Hashable, Rating] = Recent(KEPT_RATINGS)

    async def trail(self, match: Match, search: Search) -> Trail:
        """What was known along a search. Only clues that are new since the last call cost any work."""
        key, wanted = _key(match, search), len(search.clues) + 1
        known = self._counts.get(key) or []
        while len(known) < wanted:
            async with self._counting:
                known = max(known, self._counts.get(key) or [], key=len)
                if len(known) < wanted:
                    known = await self._lane.run(review.count_further, search, known)
                    self._counts.put(key, known, weight=len(known))
        return Trail.of(search, known)

    async def rating(self, match: Match, search: Search, step: int) -> Rating | None:
        """None for a row that is unchecked, withdrawn or unanswered."""
        if not search.rows[step].usable:
            return None
        key = (_key(match, search), step)
        if found := self._ratings.get(key):
            return found
        async with self._rating:
            found = self._ratings.get(key) or await self._lane.run(review.rate, search, step)
            self._ratings.put(key, found)
        return found


def _key(match: Match, search: Search) -> Hashable:
    """A search only ever grows, unless an answer is corrected."""
    corrections = tuple((row.seq, row.answer, row.standing) for row in search.rows if row.corrected)
    return match.row.id, search.round, search.target, corrections
