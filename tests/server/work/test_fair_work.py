"""Heavy work is shared out fairly, uses the cores there are, and stops when nobody waits for it."""

import asyncio
import json
import os
import socket
import time
from contextlib import closing
from itertools import count

import httpx
import psutil
import pytest

from numbersleuth.games.registry import GAMES
from numbersleuth.play import keys
from numbersleuth.play.matches.runner import Player
from numbersleuth.play.refusals import Busy
from numbersleuth.server.app import create_app
from numbersleuth.server.site import LONG_MATCH, Settings, Site
from numbersleuth.server.work import callers, computer, lane
from numbersleuth.server.work.callers import ERRAND, Caller, Callers, Errand
from numbersleuth.server.work.hub import Hub
from numbersleuth.server.work.lane import Lane
from numbersleuth.store import match_rows
from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.support import api, stored
from tests.support.gates import Gate, work_for
from tests.support.reviews import as_saved, solo
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.fixture
def gates(tmp_path):
    return (Gate(tmp_path / str(number)) for number in count())


def on_a_lane(steps, queue_limit=50, **settings):
    """`steps` is given a way to queue a job for a named device, and the lane."""

    async def run():
        with closing(Lane(0, queue_limit, None, **settings)) as queue:

            async def work(name, job, *arguments, overtaking=False):
                ERRAND.set(Errand(Caller("school", name)))
                if overtaking:
                    queue.overtake(job)
                return await queue.run(job, *arguments)

            async with asyncio.timeout(120):
                return await steps(lambda *job, **how: asyncio.create_task(work(*job, **how)), queue)

    return asyncio.run(run())


def test_waiting_jobs_put_every_core_to_work(gates):
    async def steps(send, _):
        held = [next(gates) for _ in range(3)]
        jobs = [send(name, gate) for name, gate in zip("abc", held, strict=True)]
        for gate in held:
            await gate.reached()
        for gate in held:
            gate.open()
        return set(await asyncio.gather(*jobs))

    assert len(on_a_lane(steps, cores=3)) == 3


def test_a_backlog_of_small_jobs_goes_in_batches_and_each_gets_its_own_outcome(gates, monkeypatch):
    batches, hand_over = [], lane.WorkerProcess.send
    monkeypatch.setattr(
        lane.WorkerProcess, "send", lambda self, *jobs: batches.append(len(jobs)) or hand_over(self, *jobs)
    )
    monkeypatch.setattr(lane, "LONG_SECONDS", 3600)

    async def steps(send, _):
        for name in "abc":
            await send(name, int)
        send("d", gate := next(gates))
        await gate.reached()
        jobs = [send(name, int, text) for name, text in zip("abc", ("1", "x", "3"), strict=True)]
        await asyncio.sleep(0)
        gate.open()
        return await asyncio.gather(*jobs, return_exceptions=True)

    first, second, third = on_a_lane(steps, small_jobs=True)
    assert (first, type(second), third, batches[-1]) == (1, ValueError, 3, 3)


@pytest.mark.parametrize("cores", [1, 2])
def test_a_short_job_gets_past_one_devices_long_ones(gates, cores):
    async def steps(send, _):
        class_set = next(gates)
        long = [send("teacher", class_set) for _ in range(5)]
        await class_set.reached()
        return await send("pupil", abs, -1), [job.done() for job in long]

    assert on_a_lane(steps, cores=cores) == (1, [False] * 5)


def test_devices_whose_jobs_have_been_long_leave_a_process_for_the_others(gates, monkeypatch):
    monkeypatch.setattr(lane, "HALF_LIFE_SECONDS", 3600)

    async def steps(send, queue):
        queue.keep_ready(2)
        for name in "ab":
            await send(name, work_for, 2 * lane.HEAVY_SECONDS)
        first, second = next(gates), next(gates)
        send("a", first)
        await first.reached()
        send("b", second)
        await send("c", int)
        return second.pid

    assert not on_a_lane(steps, cores=2)


def test_whoever_has_had_least_goes_first(gates, monkeypatch):
    for name in ("LONG_SECONDS", "HALF_LIFE_SECONDS"):
        monkeypatch.setattr(lane, name, 3600)

    async def steps(send, _):
        gate = next(gates)
        await send("greedy", work_for, 0.1)
        send("another", gate)
        await gate.reached()
        jobs = {name: send(name, time.monotonic_ns) for name in ("greedy", "modest")}
        await asyncio.sleep(0)
        gate.open()
        return await jobs["modest"] < await jobs["greedy"]

    assert on_a_lane(steps)


def test_a_full_queue_refuses_whoever_has_filled_it():
    async def steps(send, _):
        jobs = [send(name, str, name) for name in ("greedy", "greedy", "greedy", "modest")]
        return [getattr(each, "code", each) for each in await asyncio.gather(*jobs, return_exceptions=True)]

    assert on_a_lane(steps, queue_limit=3) == ["greedy", "greedy", "busy", "modest"]


@pytest.mark.parametrize("stale", [False, True])
def test_text_that_has_been_typed_over_goes_last_and_is_dropped_if_that_takes_long(monkeypatch, stale):
    monkeypatch.setattr(lane, "STALE_SECONDS", -1 if stale else 3600)

    async def steps(send, _):
        jobs = [send(name, time.monotonic_ns, overtaking=True) for name in ("typist", "other", "typist")]
        return await asyncio.gather(*jobs, return_exceptions=True)

    old, others, new = on_a_lane(steps)
    assert others < new
    assert isinstance(old, Busy) if stale else new < old


def test_a_device_goes_back_to_the_process_that_knows_its_text(gates, monkeypatch):
    monkeypatch.setattr(lane, "HEAVY_SECONDS", 3600)
    monkeypatch.setattr(lane, "LOYAL_SECONDS", 3600)

    async def steps(send, queue):
        queue.keep_ready(2)
        gate = next(gates)
        held = send("a", gate)
        await gate.reached()
        other = await send("b", os.getpid)
        gate.open()
        return [await held, other], [await send(name, os.getpid) for name in "ab"]

    first, again = on_a_lane(steps, cores=2)
    assert (len(set(first)), again) == (2, first)


def test_a_job_that_nobody_waits_for_is_dropped_or_stopped(gates):
    async def steps(send, _):
        running, queued = next(gates), next(gates)
        jobs = [send("a", running), send("a", queued)]
        await running.reached()
        for job in jobs:
            job.cancel()
        return await send("a", os.getpid) != running.pid, queued.pid

    assert on_a_lane(steps) == (True, 0)


def test_a_device_has_only_a_few_requests_going_but_those_in_a_lane_dont_count(monkeypatch):
    monkeypatch.setattr(callers, "PLACE_SECONDS", 3600)

    async def run(in_lane):
        begun, never = [], asyncio.get_running_loop().create_future()

        async def app(scope, *_):
            begun.append(scope["path"])
            await (ERRAND.get().wait_for(never) if in_lane else never)

        def request(name):
            headers = [(b"authorization", f"Bearer {name}".encode())]
            scope = {"type": "http", "method": "POST", "path": name, "headers": headers}
            return asyncio.create_task(guarded(scope, asyncio.Event().wait, None))

        guarded = Callers(app)
        requests = [request(name) for name in ["greedy"] * 20 + ["modest"]]
        await asyncio.wait(requests, timeout=0.1)
        return begun.count("greedy"), begun.count("modest")

    assert asyncio.run(run(in_lane=False)) == (callers.REQUESTS_AT_ONCE, 1)
    assert asyncio.run(run(in_lane=True)) == (20, 1)


def test_a_request_that_is_held_up_doesnt_keep_the_next_out_for_long():
    async def run():
        begun = asyncio.Queue()

        async def app(scope, *_):
            begun.put_nowait(scope["number"])
            await asyncio.Event().wait()

        guarded, scope = Callers(app), {"type": "http", "method": "GET", "path": "/", "headers": []}
        requests = [asyncio.create_task(guarded(scope | {"number": n}, None, None)) for n in range(5)]
        return [await asyncio.wait_for(begun.get(), 60) for _ in requests]

    assert asyncio.run(run()) == [0, 1, 2, 3, 4]


def test_long_matches_are_gone_through_one_at_a_time_and_short_ones_dont_wait(gates):
    async def run():
        site, first, second = Site(*[None] * 5), next(gates), next(gates)
        long = [asyncio.create_task(site.go_through(LONG_MATCH + 1, gate)) for gate in (first, second)]
        await first.reached()
        seen = await site.go_through(LONG_MATCH, lambda: second.pid)
        first.open()
        second.open()
        await asyncio.gather(*long)
        return seen

    assert not asyncio.run(run())


@pytest.mark.parametrize(
    ("route", "body"),
    [("moves", {"id": "1", "move": {"type": "guess", "code": "123"}}), ("notes", {"cells": {"a": "b"}})],
)
def test_a_log_is_never_replayed_inside_the_write_lock(tmp_path, monkeypatch, route, body):
    writing, moves_between = [], match_rows.moves_between

    def watched(connection, *rest):
        writing.append("topics" in connection.info)
        return moves_between(connection, *rest)

    with closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        players = [Player(holders=[keys.digest("fox")]), Player(level="easy")]
        code = stored.create(Matches(database), GAMES["codebreaker"].setup(), players).code
        monkeypatch.setattr(match_rows, "moves_between", watched)
        transport = httpx.ASGITransport(create_app(database, Settings()))
        client = httpx.AsyncClient(transport=transport, base_url="http://localhost")
        request = client.post(
            f"/api/matches/{code}/{route}", json=body, headers={"Authorization": "Bearer fox"}
        )
        assert (asyncio.run(request).is_success, writing) == (True, [False])


def test_a_class_that_starts_against_the_expert_shares_its_thinking(tmp_path):
    class Slow:
        """Runs the real job, once every match has come to think."""

        def __init__(self):
            self.levels, self.go = [], asyncio.Event()

        async def run(self, job, view):
            self.levels.append(view.seats[view.seat].level)
            await self.go.wait()
            return job(view)

    class Counted(computer.Computer):
        thinkers = 0

        async def _think(self, view):
            self.thinkers += 1
            if self.thinkers == len(codes):
                slow.go.set()
            return await super()._think(view)

    async def run():
        taking = asyncio.create_task(Counted(matches, slow).take_turns(Hub()))
        async with asyncio.timeout(90):
            while not all(matches.get(code).state.history for code in codes):
                await asyncio.sleep(0.05)
        taking.cancel()

    with closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        matches, slow, setup = Matches(database), Slow(), GAMES["codebreaker"].setup("beginner", "stump")
        levels = ["expert"] * 30 + ["easy"] * 2
        codes = [
            stored.create(matches, setup, [Player(dealt=True), Player(level=level)]).code for level in levels
        ]
        asyncio.run(run())
    assert sorted(slow.levels) == ["easy", "easy", "expert"]


HELD_UP = """
import sys
sys.path.append({root!r})
from pathlib import Path
from numbersleuth.{package} import {module}
from tests.support.gates import Gate
{module}.{job} = Gate(Path({gate!r}))
"""


def test_a_saved_file_is_read_by_a_worker_which_stops_when_the_sender_leaves(tmp_path, pytestconfig):
    gate, body = Gate(tmp_path / "gate"), json.dumps(as_saved(solo("codebreaker", "007"))).encode()
    where = {"root": str(pytestconfig.rootpath), "gate": str(tmp_path / "gate")}
    prelude = HELD_UP.format(package="play.reviews", module="saved", job="read_file", **where)
    with Server(tmp_path, warm=False, prelude=prelude) as server:
        with socket.create_connection(("127.0.0.1", server.port)) as client:
            head = f"POST /api/reviews/load HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n"
            client.sendall(head.encode() + body)
            eventually(lambda: gate.pid)
            assert psutil.Process(gate.pid).ppid() == server.process.pid
        eventually(lambda: not psutil.pid_exists(gate.pid))
    assert "Traceback" not in server.log.read_text()


def test_a_puzzle_a_hint_and_a_saved_file_dont_wait_for_a_class_set(tmp_path, pytestconfig):
    gate, body = Gate(tmp_path / "gate"), json.dumps(as_saved(solo("codebreaker", "007")))
    where = {"root": str(pytestconfig.rootpath), "gate": str(tmp_path / "gate")}
    prelude = HELD_UP.format(package="paper", module="press", job="pdf", **where)
    with (
        Server(tmp_path, warm=False, prelude=prelude) as server,
        server.client() as http,
        socket.create_connection(("127.0.0.1", server.port)) as teacher,
    ):
        teacher.sendall(b"GET /print/where/puzzles.pdf?count=120 HTTP/1.1\r\nHost: localhost\r\n\r\n")
        eventually(lambda: gate.pid)
        pupil = api.create(http, preset="beginner")
        assert http.get("/puzzles/new?game=where&preset=small").status_code == 303
        assert pupil.post("hints", {"cells": {}}).status_code == 200
        assert http.post("/api/reviews/load", content=body, headers=pupil.headers).status_code == 201
        assert psutil.pid_exists(gate.pid)
