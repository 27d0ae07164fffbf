"""A class starts against the strongest computer player all at once, and a puzzle waits behind a class set."""

import asyncio
import time
from random import Random

from numbersleuth.games.core.game import AnyGame
from numbersleuth.games.registry import GAMES
from tests.support.crowd import Device

from .bench import Bench, report

DEVICES = 30
TURNS = 5


class Challenger:
    """A person who asks the expert questions at random."""

    def __init__(self, bench: Bench, game: AnyGame, preset: str, seed: int) -> None:
        self.device, self.game, self.preset = Device(bench.server.port), game, preset
        self.rules, self.rng = game.rules(preset), Random(seed)

    async def start(self) -> None:
        settings = {"mode": "versus", "answers": "automatic", "level": "expert"}
        made = await self.device.ask(
            "/api/matches", {"game": self.game.key, "preset": self.preset, **settings}
        )
        self.code = made["code"]
        await self.device.follow(self.code)
        await self._move(self.game.hide_move(self.game.random_secret(self.rules, self.rng)))

    async def turn(self) -> None:
        """Ask, and wait for the expert to have its turn."""
        if not self.device.finished:
            await self._move(self.game.question_move(self.game.random_question(self.rules, self.rng)))

    async def play(self, turns: int) -> None:
        await self.start()
        for _ in range(turns):
            await self.turn()
        await self.device.close()

    async def _move(self, move: object) -> None:
        device, before = self.device, self.device.seq
        await device.ask(f"/api/matches/{self.code}/moves", {"id": str(before), "move": move})
        await device.until(lambda: device.seq > before and (device.owes or device.finished))


async def experts(bench: Bench) -> None:
    challengers = [Challenger(bench, GAMES["codebreaker"], "advanced-6", seed) for seed in range(DEVICES)]

    async def play(challenger: Challenger, turn: int) -> None:
        if turn == 1:
            await challenger.start()
        await challenger.turn()

    for turn in range(1, TURNS + 1):
        began, cpu = time.perf_counter(), bench.cpu() + bench.workers_cpu()
        await asyncio.gather(*(play(each, turn) for each in challengers))
        what = (
            f"{DEVICES} start against expert, advanced-6: last reply"
            if turn == 1
            else f"  all guess again at once, turn {turn}"
        )
        note = f"{bench.cpu() + bench.workers_cpu() - cpu:.1f} s of CPU"
        report(what, time.perf_counter() - began, "s", 5 if turn == 1 else None, note)
    await asyncio.gather(*(each.device.close() for each in challengers))
    await _puzzle_behind_class_set(bench)


async def _puzzle_behind_class_set(bench: Bench) -> None:
    teacher, pupil = Device(bench.server.port), Device(bench.server.port)
    printing = asyncio.create_task(teacher.request("GET", "/print/where/puzzles.pdf?count=120&seed=1"))
    await asyncio.sleep(1)
    for key in GAMES:
        began = time.perf_counter()
        status, reply = await pupil.request("GET", f"/puzzles/new?game={key}")
        assert status == 303, reply
        assert not printing.done()
        report(f"A puzzle behind a class set of 120, {key}", time.perf_counter() - began, "s", 1)
    status, reply = await printing
    assert status == 200, reply
    await asyncio.gather(teacher.close(), pupil.close())
