"""A school's load on one server with SQLite: `python -m benchmarks.load [PART ...]`.

The parts are start, memory, stored, late and crowd; all run by default. The server is a real process on
loopback, and the devices share its machine. They use the pages' own sockets unless a line says "API".
"""

import asyncio
import gc
import json
import socket
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
import uvloop

from numbersleuth.games.base import AnyGame
from numbersleuth.games.registry import GAMES
from numbersleuth.play.matches import Matches
from numbersleuth.store.database import Database
from numbersleuth.web.app import WARM_UP_DELAY
from numbersleuth.web.server import allow_many_connections
from tests.support.crowd import Device, Pair
from tests.support.server import Server

PARTS = ("start", "memory", "stored", "late", "crowd")
DEVICES = 1000
MOVES_A_SECOND = 100
CROWD_SECONDS = 20
EXPERT_MATCHES = 15
STORED = 100_000
MB = 1e6

missed: list[str] = []


def report(what: str, figure: float, unit: str, most: float | None = None, note: str = "") -> None:
    verdict = "" if most is None else f"at most {most:,g} {unit}: {'met' if figure <= most else 'MISSED'}"
    if most is not None and figure > most:
        missed.append(what)
    shown = f"{figure:,.0f}" if figure >= 100 or figure == int(figure) else f"{figure:.3g}"
    print(f"{what:58} {shown:>6} {unit:2}  {verdict:25} {note}".rstrip(), flush=True)


class Bench:
    def __init__(self, folder: Path) -> None:
        self.server = Server(folder)
        self.url = f"sqlite:///{folder / 'numbersleuth.db'}"

    @property
    def processes(self) -> list[psutil.Process]:
        server = psutil.Process(self.server.process.pid)
        return [server, *server.children(recursive=True)]

    def cpu(self) -> float:
        """Seconds that the server's own process has used, all threads together."""
        return sum(psutil.Process(self.server.process.pid).cpu_times()[:2])

    def memory(self) -> float:
        """Resident MB, with libraries that the processes share counted once for each."""
        total = 0
        for process in self.processes:
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / MB

    def settle(self) -> None:
        """Wait until the workers have warmed up."""
        time.sleep(WARM_UP_DELAY + 0.5)
        quiet = 0
        while quiet < 10:
            time.sleep(0.1)
            with suppress(psutil.NoSuchProcess):
                quiet = 0 if any(p.status() != "sleeping" for p in self.processes[1:]) else quiet + 1

    def pairs(self, games: list[AnyGame], moves: int, *, page: bool = True) -> list[Pair]:
        with closing(Database(self.url)) as database, database.writing() as connection:
            matches = Matches(database)
            pairs = (Pair(game, self.server.port, seed, page=page) for seed, game in enumerate(games))
            return [pair.store(matches, connection, moves) for pair in pairs]


def mixed(count: int) -> list[AnyGame]:
    return list(islice(cycle(GAMES.values()), count))


def start() -> None:
    for what in ("a new database", "that database again"):
        seconds = []
        for _ in range(3):
            with tempfile.TemporaryDirectory() as folder:
                if what != "a new database":
                    Database(f"sqlite:///{folder}/numbersleuth.db").close()
                seconds.append(_until_home_page(Server(Path(folder))))
        report(f"Start to home page, {what}", median(seconds), "s", 3, "median of 3")


def _until_home_page(server: Server) -> float:
    began = time.perf_counter()
    server.launch()
    try:
        while server.process.poll() is None:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", server.port)) as client:
                client.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
                assert client.recv(12) == b"HTTP/1.1 200"
                return time.perf_counter() - began
            time.sleep(0.02)
        raise RuntimeError(server.log.read_text())
    finally:
        server.stop()


async def memory(bench: Bench) -> None:
    """The computer plays every preset, and makes puzzles and sheets. The most held between requests."""
    for game in GAMES.values():
        for preset in game.presets:
            await play_expert(bench, game, preset, Random(0), questions=3, pause=0)
    sizes = []
    with bench.server.client(follow_redirects=True) as http:
        for key, game in GAMES.items():
            puzzles = [f"/puzzles/new?game={key}&preset={preset}" for preset in game.presets]
            for path in (*puzzles, f"/print/{key}/puzzles.pdf?count=6"):
                http.get(path).raise_for_status()
                sizes.append([process.memory_info().rss / MB for process in bench.processes])
    most = max(sizes, key=sum)
    each = " + ".join(f"{size:.0f}" for size in most)
    report("Memory with every game's tables loaded", sum(most), "MB", 600, f"by process: {each}")


async def play_expert(
    bench: Bench, game: AnyGame, preset: str, rng: Random, questions: int, pause: float
) -> None:
    """A person who asks at random plays the expert. They walk away after this many questions."""
    device, rules = Device(bench.server.port), game.rules(preset)
    settings = {
        "game": game.key,
        "preset": preset,
        "mode": "versus",
        "answers": "automatic",
        "level": "expert",
    }
    status, reply = await device.post("/api/matches", settings)
    assert status == 201, reply
    code = json.loads(reply)["code"]
    try:
        await device.follow(code)
        move, made = game.hide_move(game.random_secret(rules, rng)), 0
        while not device.finished and made <= questions:
            await asyncio.sleep(pause)
            before = device.seq
            status, reply = await device.send(code, str(made), move)
            assert status == 200, reply
            await device.until(lambda before=before: device.seq > before and (device.owes or device.finished))
            move, made = game.question_move(game.random_question(rules, rng)), made + 1
    finally:
        await device.close()


async def one_by_one(groups: list[tuple[Bench, list[Pair]]], rounds: int) -> list[tuple[float, float]]:
    """For each group, a move's median milliseconds and its mean CPU in the server. The groups take turns."""
    times: list[list[float]] = [[] for _ in groups]
    cpu = [0.0 for _ in groups]
    pairs = [pair for _, group in groups for pair in group]
    for pair in pairs:
        await pair.follow()
        await pair.move()
    for _ in range(rounds):
        for index, (bench, group) in enumerate(groups):
            cpu[index] -= bench.cpu()
            for pair in group * 10:
                began = time.perf_counter()
                await pair.move()
                times[index].append(time.perf_counter() - began)
            cpu[index] += bench.cpu()
    for pair in pairs:
        await pair.close()
    return [(1000 * median(each), 1000 * used / len(each)) for each, used in zip(times, cpu, strict=True)]


def compare(what: str, first: tuple[float, float], second: tuple[float, float], most: float) -> None:
    note = f"{second[0]:.1f} against {first[0]:.1f} ms; CPU {second[1]:.1f} against {first[1]:.1f} ms"
    report(what, second[0] / first[0], "×", most, note)


async def stored(bench: Bench) -> None:
    """The two servers take turns, because a machine's speed drifts."""
    _copy_matches(bench, STORED)
    with running() as small:
        small.pairs(mixed(100), 20)
        few, many = await one_by_one([(each, each.pairs(mixed(12), 10)) for each in (small, bench)], 3)
    compare(f"A move with {STORED:,} stored matches, against 100", few, many, 1.25)


def _copy_matches(bench: Bench, count: int) -> None:
    """Copy one match of 24 moves, with its seats, until there are this many more."""
    (pair,) = bench.pairs(mixed(1), 20)
    same = "log_format, setup, seq, finished, shared, controls, tally, created_at, updated_at"
    with closing(Database(bench.url)) as database, database.writing() as connection:
        run = connection.exec_driver_sql
        model = run("SELECT id FROM matches WHERE code = ?", (pair.code,)).scalar_one()
        run(
            f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count}) "
            f"INSERT INTO matches (code, review_id, {same}) "
            f"SELECT hex(randomblob(8)), hex(randomblob(11)), {same} FROM n, matches WHERE id = {model}"
        )
        copies = f"FROM matches CROSS JOIN {{}} WHERE id > {model} AND match_id = {model}"
        run(
            "INSERT INTO moves (match_id, seq, seat, move, move_id, fingerprint, made_at) "
            "SELECT id, moves.seq, seat, move, hex(randomblob(32)), hex(randomblob(32)), made_at "
            + copies.format("moves")
        )
        run(
            "INSERT INTO holders (match_id, token_hash, seat) "
            f"SELECT id, hex(randomblob(32)), seat {copies.format('holders')}"
        )


async def late(bench: Bench) -> None:
    for page in (True, False):
        for game in GAMES.values():
            groups = [(bench, bench.pairs([game] * 2, moves, page=page)) for moves in (0, 450)]
            early, later = await one_by_one(groups, 5)
            compare(f"Moves 451-500 against 1-50, {game.key}{'' if page else ', API'}", early, later, 2)


async def crowd(bench: Bench) -> None:
    for page in (True, False):
        pairs = bench.pairs(mixed(DEVICES // 2), 20, page=page)
        for first in range(0, len(pairs), 25):
            await asyncio.gather(*(pair.follow() for pair in pairs[first : first + 25]))
        gc.freeze()
        name = f"{DEVICES:,} devices{'' if page else ', API'}"
        await steady_moves(bench, pairs, name, CROWD_SECONDS if page else CROWD_SECONDS // 2, 100)
        if page:
            await beside_experts(bench, pairs)
        for first in range(0, len(pairs), 25):
            await asyncio.gather(*(pair.close() for pair in pairs[first : first + 25]))


async def beside_experts(bench: Bench, pairs: list[Pair]) -> None:
    async def keep_playing(game: AnyGame, rng: Random) -> None:
        while True:
            await play_expert(bench, game, "classic", rng, questions=40, pause=rng.uniform(0.5, 1.5))

    def expert_moves() -> list[int]:
        """How many questions the expert has asked in each match."""
        with closing(Database(bench.url)) as database, database.reading() as connection:
            query = "SELECT count(*) FROM moves WHERE match_id > ? AND seat = 1 AND move_id IS NULL"
            asking = " AND json_extract(move, '$.to') IS NULL AND seq > 4 GROUP BY match_id"
            return list(connection.exec_driver_sql(query + asking, (newest,)).scalars())

    with closing(Database(bench.url)) as database, database.reading() as connection:
        newest = connection.exec_driver_sql("SELECT max(id) FROM matches").scalar_one()
    games = enumerate(mixed(EXPERT_MATCHES))
    experts = [asyncio.create_task(keep_playing(game, Random(seed))) for seed, game in games]
    await steady_moves(bench, pairs, f"The same beside {EXPERT_MATCHES} expert matches", CROWD_SECONDS, 250)
    for task in experts:
        task.cancel()
    endings = await asyncio.gather(*experts, return_exceptions=True)
    failed = sum(not isinstance(ending, asyncio.CancelledError) for ending in endings)
    asked = expert_moves()
    idle = max(0, EXPERT_MATCHES - len(asked))
    report(
        "  expert matches that failed or never began",
        failed + idle,
        "",
        0,
        f"it asked {sum(asked)} questions",
    )


async def steady_moves(bench: Bench, pairs: list[Pair], name: str, seconds: int, most: float) -> None:
    """Moves fall due by the clock, and are timed from then, so a slow server can't lighten its own load."""

    async def timed(pair: Pair, due: float) -> float:
        return 1000 * (await pair.move() - due)

    began, cpu, peak, moves = time.perf_counter(), bench.cpu(), 0.0, []
    for index, pair in enumerate(islice(cycle(pairs), seconds * MOVES_A_SECOND)):
        due = began + index / MOVES_A_SECOND
        await asyncio.sleep(due - time.perf_counter())
        moves.append(asyncio.create_task(timed(pair, min(due, time.perf_counter()))))
        if index % (2 * MOVES_A_SECOND) == 0:
            peak = max(peak, await asyncio.to_thread(bench.memory))
    results = await asyncio.gather(*moves, return_exceptions=True)
    rate, cpu = len(moves) / (time.perf_counter() - began), 1000 * (bench.cpu() - cpu) / len(moves)
    times = [result for result in results if isinstance(result, float)]
    dropped = sum(device.dropped for pair in pairs for device in pair.devices)
    note = f"median {median(times):.0f}, worst {max(times):.0f} ms; {rate:.0f} moves/s at {cpu:.1f} ms of CPU"
    report(f"{name}: p95 to the opponent", quantiles(times, n=20)[-1], "ms", most, note)
    report("  errors and dropped sockets", len(results) - len(times) + dropped, "", 0)
    report("  memory, workers included", max(peak, bench.memory()), "MB", 1000)


@contextmanager
def running() -> Iterator[Bench]:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        with bench.server:
            bench.settle()
            yield bench
        report("Tracebacks in the server's log", bench.server.log.read_text().count("Traceback"), "", 0)


def main() -> int:
    wanted = sys.argv[1:] or PARTS
    if unknown := set(wanted) - set(PARTS):
        sys.exit(f"There is no part called {unknown.pop()}. The parts are {', '.join(PARTS)}.")
    allow_many_connections()
    if "start" in wanted:
        start()
    if parts := [part for part in (memory, stored, late, crowd) if part.__name__ in wanted]:
        with running() as bench:
            for part in parts:
                uvloop.run(part(bench))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
