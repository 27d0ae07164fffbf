"""Classes of 30 devices play Which Number Where, each class with a desk and a projector."""

import asyncio
import gc
import json
import time
from collections import Counter, defaultdict
from collections.abc import Coroutine, Iterator
from itertools import cycle
from random import Random
from statistics import median
from typing import Any

from benchmarks.timing import p95
from numbersleuth.games.core.fields import Json
from numbersleuth.games.registry import GAMES
from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.games.where.english.labels import corpus
from tests.support.crowd import Device, Pair

from .bench import Bench, report

GAME = GAMES["where"]
DEVICES = 30
THINKING = (5, 20)  # seconds, like all of these
ANSWERING = (2, 6)
BETWEEN_NOTES = (2, 18)
KEY = 0.3
HINT_CHANCE = 0.2  # for each question
EARLIER_QUESTIONS = 12  # at most, in a match when the clock starts
RAMP = 15  # before timing starts, while the first teams are still thinking
# As in the pages' scripts.
READ_BACK_PAUSE = 0.22
PAUSE_IN_A_WORD = 0.45
CHECK_EVERY = 25
PROGRESS_EVERY = 5


class School:
    """What the classes share: the questions that nobody has typed yet, and the stopwatch."""

    def __init__(self, bench: Bench, every_key: bool) -> None:
        self.every_key = every_key
        self.port, self.matches = bench.server.port, Matches(Database(bench.url))
        self.devices: list[Device] = []
        texts = [case.text for case in corpus()]
        self.texts: Iterator[str] = cycle(Random(0).sample(texts, len(texts)))
        self.times: defaultdict[str, list[float]] = defaultdict(list)
        self.refused: Counter[str] = Counter()
        self.tasks: set[asyncio.Task[Any]] = set()

    def begin(self, steps: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(steps)
        self.tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.refused[repr(error)[:100]] += 1

    async def timed(self, what: str, device: Device, path: str, body: Json | None = None) -> bytes:
        """The reply, or nothing if it is a refusal."""
        began = time.perf_counter()
        status, reply = await (device.request("GET", path) if body is None else device.post(path, body))
        self.times[what].append(1000 * (time.perf_counter() - began))
        if status >= 300:
            self.refused[f"{what} {status}"] += 1
        return reply if status < 300 else b""

    async def repeat(self, seconds: float, *request: Any) -> None:
        await asyncio.sleep(Random(str(request)).uniform(0, seconds))
        while True:
            await self.timed(*request)
            await asyncio.sleep(seconds)


class Rivals(Pair):
    """Two teams. The one on turn thinks and types, and the other answers by hand. Both keep notes."""

    def __init__(self, school: School, code: str, devices: list[Device], seed: int) -> None:
        super().__init__(GAME, school.port, seed)
        self.school, self.code, self.devices = school, code, devices
        self.api = f"/api/matches/{code}"
        self.marks: list[Json] = [{}, {}]

    async def sit_down(self, lesson: str) -> None:
        """Open the match's page, hide, and get some way in."""
        if (await self.devices[0].ask(self.api))["seat"] == 1:
            self.devices.reverse()
        self.state = self.school.matches.get(self.code).state
        for seat in (0, 1):
            await self._unseen(seat, GAME.hide_move(GAME.random_secret(self.state.rules, self.rng)))
        for _ in range(2 * self.rng.randint(0, EARLIER_QUESTIONS)):
            await self._unseen(*self.next_move())
        for device in self.devices:
            await device.follow(self.code)
            await device.listen(f"/l/{lesson}/live")

    async def _unseen(self, seat: int, move: Json) -> None:
        await self.devices[seat].ask(f"{self.api}/moves", {"id": str(self.state.seq), "move": move})
        self.made(seat, move)

    async def play(self) -> None:
        for seat in (0, 1):
            self.school.begin(self._keep_notes(seat))
        # Or nobody would be typing for the first seconds, and then everybody.
        thought = self.rng.random()
        while not self.state.finished:
            seat = self.state.asker
            await asyncio.sleep(self.rng.uniform(*THINKING) * thought)
            thought = 1
            if self.rng.random() < HINT_CHANCE:
                await self.school.timed(
                    "hint", self.devices[seat], f"{self.api}/hints", {"cells": self.marks[seat]}
                )
            await self._timed_move(seat, await self._type(self.devices[seat], next(self.school.texts)))
            await asyncio.sleep(self.rng.uniform(*ANSWERING))
            asked = self.state.pending
            truth = GAME.truth(self.state.rules, self.state.secrets[asked.target], asked.question)
            await self._timed_move(asked.target, GAME.answer_move(asked.seq, bool(truth)))

    async def _type(self, device: Device, text: str) -> Json:
        """The move that the page would send. Keys go by the clock, however slow the read-backs are."""
        began = time.perf_counter()
        for keys in range(1, len(text) + 1):
            in_a_word = text[keys - 1].isalpha() and not self.school.every_key
            pause = PAUSE_IN_A_WORD if in_a_word else READ_BACK_PAUSE
            if pause > KEY and keys < len(text):
                continue
            await asyncio.sleep(began + keys * KEY + pause - time.perf_counter())
            request = self.school.timed("read-back", device, f"{self.api}/readings", {"text": text[:keys]})
            latest = self.school.begin(request)
        readings = json.loads(await latest or "{}").get("readings")
        await asyncio.sleep(1)  # to read it
        return readings[0]["move"] if readings else {"type": "ask", "text": text, "meaning": None}

    async def _timed_move(self, seat: int, move: Json) -> None:
        began = time.perf_counter()
        heard = await self.move(seat, move)
        self.school.times["move"].append(1000 * (heard - began))

    async def _keep_notes(self, seat: int) -> None:
        while True:
            await asyncio.sleep(self.rng.uniform(*BETWEEN_NOTES))
            cells = {f"mark:0:{self.rng.randrange(8)}:{self.rng.randrange(6)}": "no"}
            self.marks[seat] |= cells
            await self.school.timed("note", self.devices[seat], f"{self.api}/notes", {"cells": cells})


async def open_lesson(school: School, number: int) -> list[Coroutine[Any, Any, None]]:
    """A class, some way into its round. Gives all that it does from then on."""
    made = await Device(school.port).ask("/api/lessons", {"game": GAME.key})
    code, desk = made["code"], Device(school.port, page=False, token=made["key"])
    api, devices = f"/api/lessons/{code}", [Device(school.port) for _ in range(DEVICES)]
    for device in devices:
        await device.ask(f"{api}/teams", {})
        await device.listen(f"/l/{code}/live")
    await desk.ask(f"{api}/rounds", {"game": GAME.key})
    tables = defaultdict(list)
    for device in devices:
        tables[(await device.ask(f"{api}/team"))["match"]].append(device)
    doing = []
    for seed, (match, two) in enumerate(tables.items(), start=DEVICES * number):
        rivals = Rivals(school, match, two, seed)
        await rivals.sit_down(code)
        doing.append(rivals.play())
        for device in two:
            doing += [
                school.repeat(CHECK_EVERY, "check", device, f"{page}/live")
                for page in (f"/l/{code}", f"/m/{match}")
            ]
    await desk.ask(f"{api}/progress", {})
    for path in (f"/desk/{made['key']}/live", f"/projector/{made['projector_key']}/live"):
        await desk.listen(path)
    school.devices += [desk, *devices]
    return [*doing, school.repeat(PROGRESS_EVERY, "progress", desk, f"{api}/progress", {})]


async def classes(bench: Bench, count: int, seconds: int, every_key: bool) -> None:
    school = School(bench, every_key)
    for doing in await asyncio.gather(*(open_lesson(school, number) for number in range(count))):
        for steps in doing:
            school.begin(steps)
    gc.freeze()
    await asyncio.sleep(RAMP)
    school.times.clear()
    before = bench.cpu(), bench.workers_cpu(), time.process_time()
    await asyncio.sleep(seconds)
    after = bench.cpu(), bench.workers_cpu(), time.process_time()
    memory, dropped = bench.memory(), sum(device.dropped for device in school.devices)
    for task in school.tasks:
        task.cancel()
    for what, most in (("read-back", 300), ("move", 100), ("hint", None), ("note", None)):
        times = school.times[what]
        note = f"median {median(times):.0f}, worst {max(times):,.0f} ms; {len(times) / seconds:.0f} a second"
        report(f"{count} classes: {what}, p95", p95(times), "ms", most, note)
    report(
        "  refusals, errors and dropped sockets",
        school.refused.total() + dropped,
        "",
        0,
        str(dict(school.refused) or ""),
    )
    server, workers, devices = ((b - a) / seconds for a, b in zip(before, after, strict=True))
    note = f"server {server:.2f}, workers {workers:.2f}, devices {devices:.2f}"
    report("  cores in use", server + workers + devices, "", None, note)
    report("  memory, workers included", memory, "MB", 1000)
    await asyncio.gather(*(device.close() for device in school.devices))
