"""Start-up, memory, and whether a move costs more in a big database or a long match."""

import socket
import tempfile
import time
from contextlib import closing, suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from numbersleuth.games.core.game import AnyGame
from numbersleuth.games.registry import GAMES
from numbersleuth.store.database import Database
from tests.support.crowd import Pair
from tests.support.server import Server

from .bench import MB, Bench, report, running
from .experts import Challenger

STORED = 100_000


def mixed(count: int) -> list[AnyGame]:
    return list(islice(cycle(GAMES.values()), count))


async def start(_: Bench) -> None:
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
            await Challenger(bench, game, preset, seed=0).play(turns=3)
    sizes = []
    with bench.server.client(follow_redirects=True) as http:
        for key, game in GAMES.items():
            puzzles = [f"/puzzles/new?game={key}&preset={preset}" for preset in game.presets]
            for path in (*puzzles, f"/print/{key}/puzzles.pdf?count=6"):
                http.get(path).raise_for_status()
                time.sleep(0.5)  # for a worker that is being ended to go
                sizes.append([process.memory_info().rss / MB for process in bench.processes])
    most = max(sizes, key=sum)
    each = " + ".join(f"{size:.0f}" for size in most)
    report("Memory with every game's tables loaded", sum(most), "MB", 600, f"by process: {each}")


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
