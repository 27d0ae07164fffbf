"""Takes the computer's turns as they fall due, in whichever process gets to them first."""

import asyncio
import logging
import time
from collections.abc import Hashable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from ...games.core.fields import Json
from ...games.core.game import AnyView
from ...play import jobs
from ...play.refusals import NotFound
from ...store.errors import StoreError
from ...store.matches import Matches
from ...store.topics import COMPUTER_TOPIC
from .callers import ERRAND, Caller, Errand
from .database_outages import report
from .hub import Hub
from .lane import Lane

log = logging.getLogger(__name__)

# Leases that have run out announce nothing, so they are looked for.
LOOK_SECONDS = 1.0
AT_ONCE = 32  # a class's worth, for the lane to put in order
SHARED_ROWS = 8  # after this many, matches have gone their own ways
LONGEST_REST = 3600
KEPT_FAILURES = 1000


class Computer:
    def __init__(self, matches: Matches, lane: Lane) -> None:
        self._matches = matches
        self._lane = lane
        self._taking: set[str] = set()
        self._rests: dict[str, float] = {}  # how long each failing match was last put off
        self._working_out: dict[Hashable, asyncio.Task[Json]] = {}

    async def take_turns(self, hub: Hub) -> None:
        with hub.watch(COMPUTER_TOPIC) as due:
            async with asyncio.TaskGroup() as turns:
                while True:
                    due.clear()
                    for code in await self._lease():
                        self._taking.add(code)
                        turns.create_task(self._attempt(code)).add_done_callback(lambda _: due.set())
                    with suppress(TimeoutError):
                        async with asyncio.timeout(LOOK_SECONDS):
                            await due.wait()

    async def _lease(self) -> list[str]:
        if room := AT_ONCE - len(self._taking):
            try:
                return await run_in_threadpool(self._matches.lease_computer_turns, room, tuple(self._taking))
            except StoreError as error:
                report(error)
            except Exception:
                log.exception("Looking for computer turns failed.")
        return []

    async def _attempt(self, code: str) -> None:
        ERRAND.set(Errand(Caller("computer", code)))
        began = time.monotonic()
        try:
            await self._take_turn(code)
            self._rests.pop(code, None)
        except StoreError as error:
            report(error)  # the lease will run out
        except Exception:
            await self._put_off(code, time.monotonic() - began)
        finally:
            self._taking.discard(code)

    async def _take_turn(self, code: str) -> None:
        with suppress(NotFound):  # deleted with its lesson
            match = await run_in_threadpool(self._matches.get, code)
            if (seat := match.computer_to_move) is not None:
                move = await self._think(match.view(seat))
                await run_in_threadpool(self._matches.computer_move, match, move)

    async def _think(self, view: AnyView) -> Json:
        """Experts who are in the same position at the same time share the work. A class starts that way."""
        position = _position(view)
        if position not in self._working_out:
            task = asyncio.create_task(self._lane.run(jobs.computer_move, view))
            task.add_done_callback(lambda _: self._working_out.pop(position))
            self._working_out[position] = task
        return await self._working_out[position]

    async def _put_off(self, code: str, wasted: float) -> None:
        """A turn that fails again rests for longer each time, so that it can't crowd out the others."""
        earlier = self._rests.pop(code, None)
        rest = self._rests[code] = min(max(3 * earlier, 10 * wasted), LONGEST_REST) if earlier else 1.0
        if len(self._rests) > KEPT_FAILURES:
            del self._rests[next(iter(self._rests))]
        log.exception("The computer’s turn in %s failed. It will be tried again in %d s.", code, rest)
        with suppress(StoreError):
            await run_in_threadpool(self._matches.put_off_computer, code, rest)


def _position(view: AnyView) -> Hashable:
    """All that an expert's early move rests on. Any other position is equal to no other."""
    assert view.seat is not None
    assert view.target is not None
    if view.seats[view.seat].level != "expert" or len(view.history) > SHARED_ROWS:
        return object()
    return view.setup.game, view.rules, view.seats[view.target].paper, view.turn, view.clues
