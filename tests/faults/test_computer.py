"""Heavy jobs that fail, crash or never end take nothing else down with them."""

import asyncio
import os
import time
from collections import Counter
from contextlib import closing

import pytest

from numbersleuth.games.registry import GAMES
from numbersleuth.play.matches.runner import Player
from numbersleuth.play.refusals import Busy
from numbersleuth.server.work import computer
from numbersleuth.server.work.hub import Hub
from numbersleuth.server.work.lane import Lane
from numbersleuth.store import match_rows
from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.support import stored


def in_lane(jobs, **settings):
    """Queue the jobs together. Gives each one's result, or the code of its refusal."""

    async def run():
        with closing(Lane(niceness=0, **{"queue_limit": 10, "job_seconds": None, **settings})) as lane:
            return await asyncio.gather(*(lane.run(*job) for job in jobs), return_exceptions=True)

    return [result.code if isinstance(result, Busy) else result for result in asyncio.run(run())]


def test_a_job_that_kills_its_process_fails_alone():
    assert in_lane([(abs, -1), (os._exit, 1), (abs, -3)]) == [1, "busy", 3]


def test_a_job_that_never_ends_is_stopped():
    assert in_lane([(time.sleep, 3600), (time.sleep, 3600)], job_seconds=0.5) == ["too_long"] * 2


def test_a_full_queue_refuses_at_once():
    assert in_lane([(abs, -1), (abs, -2), (abs, -3)], queue_limit=2) == [1, 2, "busy"]


@pytest.mark.parametrize(("most_megabytes", "processes"), [(1, 2), (1000, 1)])
def test_a_process_that_has_grown_too_big_is_replaced(most_megabytes, processes):
    async def run():
        with closing(Lane(0, queue_limit=1, job_seconds=None, most_megabytes=most_megabytes)) as lane:
            return {await lane.run(os.getpid), await lane.run(os.getpid)}

    assert len(asyncio.run(run())) == processes


class Unreliable:
    """A lane that can't think of a move for a player named Jinx, and takes its time to say so."""

    def __init__(self):
        self.failures = Counter()

    async def run(self, _job, view):
        if view.seats[0].name.startswith("Jinx"):
            self.failures[view.seats[0].name] += 1
            await asyncio.sleep(0.01)
            raise ZeroDivisionError
        return {"type": "guess", "code": view.setup.rules["length"] * "1"}


@pytest.fixture
def matches(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        yield Matches(database)


def test_turns_that_keep_failing_rest_longer_each_time_and_starve_nobody(matches, monkeypatch, caplog):
    monkeypatch.setattr(computer, "LOOK_SECONDS", 0.05)
    lane, setup = Unreliable(), GAMES["codebreaker"].setup(mode="stump")
    names = [*(f"Jinx {n}" for n in range(2 * computer.AT_ONCE)), "Fox"]
    *jinxed, sound = (
        stored.create(matches, setup, [Player(n, dealt=True), Player(level="easy")]).code for n in names
    )

    async def run():
        taking = asyncio.create_task(computer.Computer(matches, lane).take_turns(Hub()))
        async with asyncio.timeout(60):
            while not matches.get(sound).state.history or "again in 3 s" not in caplog.text:
                await asyncio.sleep(0.05)
        taking.cancel()

    asyncio.run(run())
    assert len(lane.failures) == len(jinxed)
    assert f"turn in {jinxed[0]} failed. It will be tried again in 1 s" in caplog.text
    with matches.database.reading() as connection:
        assert all(match_rows.find(connection, code)[0].computer_due for code in jinxed)
