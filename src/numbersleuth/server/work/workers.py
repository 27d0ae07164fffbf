"""Processes for heavy work. Threads would not do: pure Python in one holds up every move."""

import logging
import os
from contextlib import closing

from ...play import jobs
from .lane import Lane

__all__ = ["Lane", "Workers"]

log = logging.getLogger(__name__)

MOST_CORES = 4  # for one lane. By then the server's own process is the limit, and each costs memory.


class Workers:
    """Separate lanes, so that a class set of puzzles never delays a hint, nor a hint a read-back."""

    def __init__(self) -> None:
        cores = min(os.cpu_count() or 1, MOST_CORES)
        # Read-backs. They are so short that a process spends much of its time waiting for the next.
        self.read = Lane(
            2,
            queue_limit=1000,
            job_seconds=60,
            cores=cores + 1,
            small_jobs=True,
            prepare=jobs.warm_up_readers,
        )
        # Computer turns, hints, reviews and puzzles.
        self.think = Lane(5, queue_limit=400, job_seconds=120, cores=cores, prepare=jobs.import_coaches)
        # Sheets and saved files, for as long as someone waits.
        # Typst's caches grow with every document, and can't be cleared.
        self.craft = Lane(8, queue_limit=40, job_seconds=None, cores=min(cores, 2), most_megabytes=100)

    async def warm_up(self) -> None:
        """Compile in a lane that no game waits on, and then load the result where it is needed."""
        try:
            # With two, one is free while the other is held up.
            self.read.keep_ready(2)
            with closing(Lane(15, queue_limit=1, job_seconds=None)) as compiler:
                await compiler.run(jobs.warm_up_coaches)
            await self.think.run(jobs.warm_up_coaches)
            self.think.keep_ready(2)
        except Exception:
            log.exception("The computer players could not warm up, so their first turns will be slow.")

    def close(self) -> None:
        for lane in (self.read, self.think, self.craft):
            lane.close()
