"""The server under test, and figures beside their targets."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil

from numbersleuth.games.core.game import AnyGame
from numbersleuth.server.app import WARM_UP_DELAY
from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.support.crowd import Pair
from tests.support.server import Server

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

    def workers_cpu(self) -> float:
        """The same for its workers, those that have ended included."""
        total = 0.0
        for process in self.processes:
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
        return total - self.cpu()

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


@contextmanager
def running() -> Iterator[Bench]:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        with bench.server:
            bench.settle()
            yield bench
        report("Tracebacks in the server's log", bench.server.log.read_text().count("Traceback"), "", 0)
