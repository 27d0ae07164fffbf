"""One device sends the heaviest things that the limits allow, while other matches' moves and hints are timed.

It shares their network address, and sends each kind of thing several at a time, without a pause.
"""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from itertools import count, cycle

from numbersleuth.games.core.referee import MOVE_LIMIT
from numbersleuth.games.registry import GAMES
from numbersleuth.play.matches.notes import CELL_LIMIT
from tests.support.crowd import Device, Pair

from . import heavy
from .bench import Bench, report

AT_ONCE = 8
SOCKETS = 200
PAUSE = 1.0  # between each other match's turns

Step = Callable[[], Awaitable[object]]


class Greedy:
    def __init__(self, bench: Bench) -> None:
        self.device, self.replies = Device(bench.server.port), Counter[int]()
        self.serials, self.asking, self.texts = count(), heavy.questions(), cycle(heavy.texts())
        self.files = [heavy.saved_match(self.asking, moves) for moves in (MOVE_LIMIT // 10, MOVE_LIMIT)]

    async def sit_down(self) -> None:
        """Solo, against a house that answers Yes to all of `heavy.questions`."""
        status, reply = await self.device.request("POST", "/api/reviews/load", self.files[0])
        assert status == 201, reply
        self.review = json.loads(reply)["review"]
        self.code = (await self.device.ask(f"/api/reviews/{self.review}/tries", {"before": 4}))["code"]
        self.api = f"/api/matches/{self.code}"

    async def send(self, path: str, body: object = None) -> None:
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        status, _ = await (
            self.device.request("POST", path, data) if body else self.device.request("GET", path)
        )
        self.replies[status] += 1

    async def text(self) -> None:
        await self.send(f"{self.api}/readings", {"text": next(self.texts)})

    async def question(self) -> None:
        await self.send(f"{self.api}/moves", {"id": str(next(self.serials)), "move": next(self.asking)})
        await self.send(f"{self.api}/warnings", {"move": next(self.asking)})
        await self.send(f"{self.api}/hints", {"cells": {}})

    async def file(self) -> None:
        await self.send("/api/reviews/load", self.files[next(self.serials) % 2])

    async def look_back(self) -> None:
        await self.send(f"/api/reviews/{self.review}/file")
        await self.send(f"/r/{self.review}")

    async def notes(self) -> None:
        serial = next(self.serials)
        names = (f"idea:{(400 * serial + n) % CELL_LIMIT}" for n in range(400))
        await self.send(f"{self.api}/notes", {"cells": dict.fromkeys(names, f"{serial:0300}")})
        await self.send(f"/m/{self.code}/live")
        if serial % 4 == 0 and len(self.device.sockets) < SOCKETS:
            await asyncio.gather(*(self.device.listen(f"/m/{self.code}/live") for _ in range(SOCKETS // 10)))


async def _for_ever(step: Step) -> None:
    while True:
        await step()


async def greedy(bench: Bench, seconds: int) -> None:
    hog = Greedy(bench)
    await hog.sit_down()
    pairs = bench.pairs(list(GAMES.values()), 4)
    times: dict[str, list[float]] = {"move": [], "hint": []}

    async def play(pair: Pair) -> None:
        began = time.perf_counter()
        times["move"].append(await pair.move() - began)
        began = time.perf_counter()
        await pair.devices[0].ask(f"/api/matches/{pair.code}/hints", {"cells": {}})
        times["hint"].append(time.perf_counter() - began)
        await asyncio.sleep(PAUSE)

    for pair in pairs:
        await pair.follow()
        await play(pair)
    kinds: dict[str, list[Step]] = {
        "text to read": [hog.text],
        "questions and hints": [hog.question],
        "saved files and reviews": [hog.file, hog.look_back],
        f"notes, with {SOCKETS} sockets": [hog.notes],
    }
    kinds["all of those at once"] = [step for steps in kinds.values() for step in steps]
    peak = 0.0
    for what, steps in kinds.items():
        for each in (*times.values(), hog.replies):
            each.clear()
        until = time.perf_counter() + seconds / len(kinds)

        async def keep_playing(pair: Pair, until: float = until) -> None:
            while time.perf_counter() < until:
                await play(pair)

        async with asyncio.TaskGroup() as group:
            sending = [group.create_task(_for_ever(step)) for step in steps * AT_ONCE]
            await asyncio.gather(*map(keep_playing, pairs))
            peak = max(peak, bench.memory())
            for task in sending:
                task.cancel()
        note = ", ".join(f"{name} {max(each):.2f} s" for name, each in times.items())
        worst = max(map(max, times.values()))
        report(
            f"Slowest move or hint beside {what}", worst, "s", 1, f"{note}; its replies: {dict(hog.replies)}"
        )
    report("  memory, workers included", peak, "MB", 1000)
    await asyncio.gather(hog.device.close(), *(pair.close() for pair in pairs))
