"""Takes the computer's turns as they fall due, in whichever process gets to them first."""

import asyncio
import logging
import time
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from ..play import thinking
from ..play.matches import COMPUTER_TOPIC, Matches
from ..play.refusals import NotFound
from ..store.errors import StoreError
from .hub import Hub
from .outages import report
from .workers import Lane

log = logging.getLogger(__name__)

# Leases that have run out announce nothing, so they are looked for.
LOOK_SECONDS = 1.0
AT_ONCE = 3  # enough to keep the lane busy, and few enough that a hint never waits long
LONGEST_REST = 3600
KEPT_FAILURES = 1000


class Computer:
    def __init__(self, matches: Matches, lane: Lane) -> None:
        self._matches = matches
        self._lane = lane
        self._taking: set[str] = set()
        self._rests: dict[str, float] = {}  # how long each failing match was last put off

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
                move = await self._lane.run(thinking.computer_move, match.view(seat))
                await run_in_threadpool(self._matches.computer_move, match, seat, move)

    async def _put_off(self, code: str, wasted: float) -> None:
        """A turn that fails again rests for longer each time, so that it can't crowd out the others."""
        earlier = self._rests.pop(code, None)
        rest = self._rests[code] = min(max(3 * earlier, 10 * wasted), LONGEST_REST) if earlier else 1.0
        if len(self._rests) > KEPT_FAILURES:
            del self._rests[next(iter(self._rests))]
        log.exception("The computer’s turn in %s failed. It will be tried again in %d s.", code, rest)
        with suppress(StoreError):
            await run_in_threadpool(self._matches.put_off_computer, code, rest)
