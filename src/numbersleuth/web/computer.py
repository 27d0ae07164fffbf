"""Takes the computer's turns as they fall due, in whichever process gets to them first."""

import asyncio
import logging
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from ..play import thinking
from ..play.matches import COMPUTER_TOPIC
from ..play.refusals import NotFound
from .site import Site

log = logging.getLogger(__name__)

# Leases that have run out announce nothing, so they are looked for.
LOOK_SECONDS = 1.0


async def take_turns(site: Site) -> None:
    with site.hub.watch(COMPUTER_TOPIC) as due:
        while True:
            due.clear()
            try:
                while codes := await run_in_threadpool(site.matches.lease_computer_turns):
                    await asyncio.gather(*(_take_turn(site, code) for code in codes))
            except Exception:
                log.exception("A computer turn failed. It will be tried again.")
            with suppress(TimeoutError):
                await asyncio.wait_for(due.wait(), LOOK_SECONDS)


async def _take_turn(site: Site, code: str) -> None:
    with suppress(NotFound):  # deleted with its lesson
        match = await run_in_threadpool(site.matches.get, code)
        if (seat := match.computer_to_move) is not None:
            move = await site.workers.think.run(thinking.computer_move, match.view(seat))
            await run_in_threadpool(site.matches.computer_move, match, seat, move)
