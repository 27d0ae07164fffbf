"""What loading a saved match costs, against one that is ten times as long."""

from collections.abc import Iterator
from itertools import count

from numbersleuth.games.core.fields import Json
from numbersleuth.games.core.referee import MOVE_LIMIT
from tests.support.crowd import Device

from . import heavy
from .bench import Bench, report

MOST_RATIO = 12  # "about ten"


def _plain() -> Iterator[Json]:
    return (heavy.numbered(heavy.PLAIN, serial) for serial in count())


async def files(bench: Bench) -> None:
    """No two questions are the same, so that nothing is saved by a cache."""
    device, plain, weighty = Device(bench.server.port), _plain(), heavy.questions()

    async def load(file: bytes) -> tuple[float, float]:
        """Seconds of CPU in all, and in the server's own process."""
        workers, own = bench.workers_cpu(), bench.cpu()
        status, reply = await device.request("POST", "/api/reviews/load", file)
        assert status == 201, reply
        own = bench.cpu() - own
        return bench.workers_cpu() - workers + own, own

    for what, asking in (("plain", plain), ("heavy", weighty)):
        await load(heavy.saved_match(asking, 10))  # starts a worker
        short, long = [await load(heavy.saved_match(asking, n)) for n in (MOVE_LIMIT // 10, MOVE_LIMIT)]
        note = f"CPU {long[0]:.2f} against {short[0]:.2f} s; {long[1]:.2f} s of it in the server's process"
        name = f"Loading {MOVE_LIMIT:,} moves against {MOVE_LIMIT // 10}, {what} questions"
        report(name, long[0] / short[0], "×", MOST_RATIO, note)
    await device.close()
