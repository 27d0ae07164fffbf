"""Runs reviews' jobs on the think lane without ever crowding out a game, and remembers what they found."""

import asyncio
import time
from collections.abc import Hashable, Sequence
from dataclasses import asdict
from typing import NamedTuple

from ...caches import SharedCache
from ...games.coaching.facts import Knowledge
from ...games.coaching.ratings import Rating
from ...games.coaching.trails import Search, Trail
from ...games.core.fields import Json
from ...games.core.refusals import Illegal
from ...play import hints
from ...play.jobs import Lane
from ...play.matches.match import Match
from ...play.reviews import review
from ...play.reviews.retry import Retry
from ...play.study import links
from ...play.study.study import MOST_CLUES, Study
from .screen import LookBack

JOB_SECONDS = 0.05
KEPT_BYTES = 16 * 2**20  # of counts, and as much again of searches that are being rated
KEPT_RATINGS = 10_000
_COUNT_BYTES = 600


class _Counted(NamedTuple):
    """What is known after 0, 1, 2 … clues, and what the next job carries on from."""

    known: tuple[Knowledge, ...] = ()
    carried: bytes | None = None


class Reviewer:
    """It queues one job of counting and one of rating at most, however many reviews are open.

    So a computer's turn waits for two short jobs at worst, and a first screen never waits for ratings.
    It serves running matches too.
    """

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._counting = asyncio.Lock()
        self._rating = asyncio.Lock()
        self._counts: SharedCache[Hashable, _Counted] = SharedCache(KEPT_BYTES)
        self._packed: SharedCache[Hashable, bytes] = SharedCache(KEPT_BYTES)
        self._ideas: SharedCache[Hashable, dict[int, tuple[str, ...]]] = SharedCache(KEPT_RATINGS)
        self._ratings: SharedCache[Hashable, Rating] = SharedCache(KEPT_RATINGS)

    async def look_back(self, match: Match, round_number: int = 0) -> LookBack:
        found = review.searches_in(match.view(None), round_number)
        trails = [await self.trail(match, search) for search in found]
        ideas = {seq: each for search in found for seq, each in (await self._ideas_in(match, search)).items()}
        return LookBack.of(match, round_number, trails, ideas)

    async def opened_at(self, match: Match, round_number: int, move: int | None) -> LookBack:
        """`move` is the `seq` of a question, in whichever round it is. Without one, rounds count from 1."""
        shown = round_number - 1 if move is None else review.find_move(match.view(None), move)[0].round
        return await self.look_back(match, shown)

    async def proof(self, match: Match, move: int, after: bool, slot: int, value: str) -> Json:
        """Of one mark, from what was known just before or `after` a question."""
        search, step = review.find_move(match.view(None), move)
        rows = search.rows[: step + after]
        return await self._lane.run(hints.proof, search.game, search.rules, rows, slot, value)

    async def study(self, match: Match, move: int, after: bool) -> str:
        """The path of a study board with the clues just before or `after` a question."""
        search, step = review.find_move(match.view(None), move)
        clues = search.clues_before(step + after)
        if len(clues) > MOST_CLUES:  # those that ruled nothing out can go, and leave the same worlds
            counts = (await self.trail(match, search)).counts
            clues = tuple(search.rows[at] for at in range(step + after) if counts[at + 1] < counts[at])
        return await self._lane.run(
            links.path, Study(match.state.setup.sought_by(search.seekers[0])).adding(clues)
        )

    async def verdict(self, match: Match, seq: int) -> Json:
        if rating := await self.rating(match, *review.find_move(match.view(None), seq)):
            return asdict(rating)
        raise Illegal("not_rated", "Only a question with a checked answer can be rated.")

    async def retry(self, match: Match, before: int, held: Sequence[int]) -> Retry:
        search, step = review.find_move(match.view(None), before)
        return Retry.of(match, await self.trail(match, search), step, held)

    async def _ideas_in(self, match: Match, search: Search) -> dict[int, tuple[str, ...]]:
        clues = search.clues[: review.JOB_CLUES]
        if (ideas := self._ideas.get(key := (_key(match, search), len(clues)))) is None:
            async with self._counting:
                ideas = await self._lane.run(review.ideas_in, search.game, clues)
            self._ideas.put(key, ideas, weight=1 + len(ideas))
        return ideas

    async def trail(self, match: Match, search: Search) -> Trail:
        """What was known along a search. Only clues that are new since the last call cost any work."""
        key, wanted = _key(match, search), len(search.clues) + 1
        counted = self._counts.get(key) or _Counted()
        while len(counted.known) < wanted:
            async with self._counting:
                counted = max(counted, self._counts.get(key) or counted, key=lambda each: len(each.known))
                if len(counted.known) < wanted:
                    counted = await self._count_further(key, search, counted)
        return Trail.of(search, counted.known)

    async def _count_further(self, key: Hashable, search: Search, counted: _Counted) -> _Counted:
        done = max(len(counted.known) - 1, 0)
        clues = search.clues[done : done + review.JOB_CLUES]
        more, carried = await self._lane.run(
            review.count_further,
            search.game,
            search.rules,
            counted.carried,
            clues,
            time.monotonic,
            JOB_SECONDS,
        )
        counted = _Counted((*counted.known, *more), carried)
        self._counts.put(key, counted, weight=len(counted.known) * _COUNT_BYTES + len(carried))
        return counted

    async def rating(self, match: Match, search: Search, step: int) -> Rating | None:
        """None for a row that is no clue."""
        if not search.rows[step].usable:
            return None
        key = _key(match, search)
        if found := self._ratings.get((key, step)):
            return found
        packed = await self._for_rating((key, len(search.rows), search.rows[-1].usable), match, search)
        async with self._rating:
            found = self._ratings.get((key, step)) or await self._lane.run(review.rate, packed, step)
            self._ratings.put((key, step), found)
        return found

    async def _for_rating(self, key: Hashable, match: Match, search: Search) -> bytes:
        if not (packed := self._packed.get(key)):
            packed = await asyncio.to_thread(review.for_rating, await self.trail(match, search))
            self._packed.put(key, packed, weight=len(packed))
        return packed


def _key(match: Match, search: Search) -> Hashable:
    """A search only ever grows, unless an answer is corrected."""
    corrections = tuple((row.seq, row.answer, row.standing) for row in search.rows if row.corrected)
    return match.id, search.round, search.target, corrections
