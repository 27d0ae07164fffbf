"""SIGKILL under load, again and again. `--long` kills 50 times on SQLite and 10 on PostgreSQL."""

import asyncio
from contextlib import closing, suppress
from itertools import cycle, islice
from random import Random

import psutil
import pytest

from numbersleuth.games.registry import GAMES
from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.support import api
from tests.support.crowd import Pair
from tests.support.server import Server
from tests.support.waiting import eventually

PAIRS = 9


async def play_until_killed(pair, acknowledged, unanswered):
    """Move as fast as the server allows. Like a real device, it first repeats what it is unsure of."""
    log = acknowledged[pair]
    with suppress(ConnectionError):
        if log:
            seat, move_id, move = log[-1]
            status, reply = await pair.devices[seat].send(pair.code, move_id, move)
            assert status == 200, reply
        while True:
            if pair not in unanswered:
                seat, move = pair.next_move()
                unanswered[pair] = seat, str(len(log)), move
            seat, move_id, move = unanswered[pair]
            status, reply = await pair.devices[seat].send(pair.code, move_id, move)
            assert status == 200, reply
            log.append(unanswered.pop(pair))
            pair.made(seat, move)


def set_the_computer_going(http):
    """With automatic answers, it plays this match to the end by itself."""
    seat = api.create(http, preset="beginner", mode="stump", answers="automatic", level="easy")
    seat.play("hide", code="142")
    return seat


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize(("kind", "short", "long"), [("sqlite", 3, 50), ("postgresql", 1, 10)])
def test_no_acknowledged_move_is_lost_or_doubled(request, tmp_path, kind, short, long):
    sqlite = f"sqlite:///{tmp_path / 'games.db'}"
    url = sqlite if kind == "sqlite" else request.getfixturevalue("postgres").new_database()
    server, rng = Server(tmp_path, "--database", url, warm=False), Random(1)
    with closing(Database(url)) as database, database.writing() as connection:
        games = enumerate(islice(cycle(GAMES.values()), PAIRS))
        pairs = [Pair(game, server.port, seed).store(Matches(database), connection) for seed, game in games]
    acknowledged, unanswered, stumpers = {pair: [] for pair in pairs}, {}, []

    def kill_mid_move(http, wait_for_computer):
        def moves():
            return sum(map(len, acknowledged.values()))

        try:
            enough = moves() + rng.randint(20, 60)
            stumpers.append(set_the_computer_going(http))
            eventually(lambda: moves() >= enough and psutil.Process(server.process.pid).children())
            if wait_for_computer:
                eventually(lambda: stumpers[-1].view()["history"])
            stumpers.append(set_the_computer_going(http))
            return psutil.Process(server.process.pid).children(recursive=True)
        finally:
            server.kill()

    async def life(http, wait_for_computer):
        playing = [play_until_killed(pair, acknowledged, unanswered) for pair in pairs]
        workers, *_ = await asyncio.gather(
            asyncio.to_thread(kill_mid_move, http, wait_for_computer), *playing
        )
        for pair in pairs:
            await pair.close()
        return workers

    def check_logs():
        """Before any retry could paper over a loss. A move that got no reply may have been saved, once."""
        with closing(Database(url)) as database:
            matches = Matches(database)
            for pair in pairs:
                saved = [(row.seat, row.move) for row in matches.log(matches.get(pair.code))[4:]]
                sent = [*acknowledged[pair], *([unanswered[pair]] if pair in unanswered else [])]
                assert len(acknowledged[pair]) <= len(saved) <= len(sent)
                assert saved == [(seat, move) for seat, _, move in sent[: len(saved)]]

    kills = long if request.config.getoption("long") else short
    with server.client() as http:
        server.start()
        try:
            for kill in range(kills):
                workers = asyncio.run(life(http, wait_for_computer=kill % 5 == 1))
                eventually(lambda workers=workers: not any(map(alive, workers)))
                server.start()
                check_logs()
            for seat in stumpers:
                view = eventually(lambda seat=seat: (view := seat.view())["finished"] and view)
                guesses = [row["guess"] for row in view["history"]]
                assert guesses.index("142") == len(guesses) - 1
        finally:
            server.stop()
    assert "Traceback" not in server.log.read_text()
    print(f"{kills} kills, {sum(map(len, acknowledged.values()))} moves, {len(stumpers)} computer matches")
