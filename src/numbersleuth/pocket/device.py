"""What one tab of the pocket edition is made of, and the work that it does unasked."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any

from ..play import jobs
from ..play.jobs import Lane
from ..play.matches import runner
from ..play.matches.match import Match
from ..present.review.reviewer import Reviewer
from . import thinker
from .storage.matches import Matches
from .storage.shelf import Shelf, Storage


class Device:
    def __init__(self, storage: Storage, lane: Lane) -> None:
        self.shelf = Shelf(storage)
        self.matches = Matches(self.shelf)
        self.lane = lane
        self.reviewer = Reviewer(lane)
        self._errands: dict[Hashable, asyncio.Task[None]] = {}
        self._warm: set[Hashable] = set()

    def attend_to(self, match: Match) -> None:
        """For a match that is on show: take the computer's turn, and get ready for a question or a hint."""
        if (seat := match.computer_to_move) is not None:
            self._start((match.code, match.state.seq), self._take_turn, match, seat)
        if (kind := (match.game.key, match.state.rules)) not in self._warm:
            self._warm.add(kind)
            self._start(kind, self._warm_up, *kind)

    def _start(
        self, key: Hashable, errand: Callable[..., Coroutine[Any, Any, None]], *arguments: Any
    ) -> None:
        if key not in self._errands:
            self._errands[key] = asyncio.create_task(errand(*arguments))
            self._errands[key].add_done_callback(lambda _: self._errands.pop(key))

    async def _take_turn(self, asked: Match, seat: int) -> None:
        move = await self.lane.run(jobs.computer_move, asked.view(seat))
        await self.shelf.change(
            lambda: self.matches.save(
                runner.computer_move(self.matches.get(asked.code), asked.state.seq, move)
            )
        )

    async def _warm_up(self, key: str, rules: Any) -> None:
        """As two jobs, so that a question that is typed meanwhile waits for only one."""
        await self.lane.run(thinker.warm_up_reader, key, rules)
        await self.lane.run(thinker.warm_up_coach, key)
