"""How soon a long match's review opens: `python -m benchmarks.review`.

Each match is the longest of several between two equal levels. It is played here and loaded into a real
server, which has worked out nothing about it. The clock runs until Chromium shows the chart and the notes.

With `--growth` it compares the server's CPU time for a review and a hint at two lengths of match.
With `--better` it counts how often a question of the corpus is shown a better one in its own style.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import httpx
import psutil
from playwright.sync_api import Page, sync_playwright

from numbersleuth.games import where
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core.state import Exchange
from numbersleuth.games.where.coach import ratings as judging
from numbersleuth.games.where.coach.better import cost_of
from numbersleuth.games.where.question.allowance import HEAVIEST
from numbersleuth.games.where.rules import GAME, Asked, Row
from numbersleuth.games.where.solver.house_sets import houses_left
from tests.games.where.english.labels import corpus
from tests.support.browser import Devices, launch
from tests.support.reviews import drawn_out, played_out, retry, upload, whole_house_question
from tests.support.server import Server
from tests.support.table import Table

from .timing import p95, timed

TARGET_SECONDS = 2
SEEDS = range(8)
MATCHES = (
    ("codebreaker", "classic", "easy"),
    ("codebreaker", "advanced-6", "easy"),
    ("where", "classic", "easy"),
    ("where", "classic", "medium"),
    ("where", "classic", "expert"),
    ("disguises", "classic", "easy"),
)
LENGTHS = (200, 2000)
MOST_GROWTH = 12  # "about ten times"
RATED = 20
STAGES = {"early": 10**7, "middle": 5000, "late": 30}  # the most houses that are left
LONG_MATCHES = {
    "where, safe questions": partial(drawn_out, "where"),
    "where, sums": partial(drawn_out, "where", invent=whole_house_question),
    "codebreaker classic": partial(drawn_out, "codebreaker"),
    "codebreaker advanced-6": partial(drawn_out, "codebreaker", preset="advanced-6"),
    "disguises": partial(drawn_out, "disguises"),
}


def cpu_seconds(pid: int | None = None) -> float:
    """Of a process and all that it started. For this one, that takes in the server and the browser."""
    main = psutil.Process(pid)
    total = 0.0
    for process in (main, *main.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def wait_until_warm(server: Server) -> None:
    """A server loads its coaches just after it starts."""
    before = -1.0
    while (now := cpu_seconds(server.process.pid)) - before > 0.1:
        before = now
        time.sleep(3)


def first_screen(page: Page, server: Server, review: str) -> tuple[float, float, float]:
    """Seconds on the clock, of the server's CPU, and of CPU with the browser's included."""
    page.goto("/")
    before = time.perf_counter(), cpu_seconds(server.process.pid), cpu_seconds()
    page.goto(f"/r/{review}", wait_until="commit")
    page.wait_for_selector("[data-left]:has-text('left')")
    after = time.perf_counter(), cpu_seconds(server.process.pid), cpu_seconds()
    page.close()
    return after[0] - before[0], after[1] - before[1], after[2] - before[2]


def costs(server: Server, http: httpx.Client, table: Table) -> list[float]:
    """Of two hints, with blank notes and full ones; the review's page; and some evenly spread ratings."""

    def cost(*requests: Callable[[], httpx.Response]) -> float:
        before = cpu_seconds(server.process.pid)
        for request in requests:
            request().raise_for_status()
        return max(cpu_seconds(server.process.pid) - before, 0.01)  # one tick of the clock

    table.play(0, "resign")
    review, clues = upload(http, table), [row for row in table.state.history if row.usable]
    page = cost(partial(http.get, f"/r/{review}"))
    rated = (clues[len(clues) * index // RATED].seq for index in range(RATED))
    ratings = cost(*(partial(http.get, f"/api/reviews/{review}/ratings/{seq}") for seq in rated))
    seat = retry(http, table)
    notes = ({}, {"aid:notes": "on"})
    return [cost(*(partial(seat.post, "hints", {"cells": cells}) for cells in notes)), page, ratings]


def growth() -> int:
    print(f"Server CPU seconds at {LENGTHS[0]:,} and {LENGTHS[1]:,} questions. Target: about ten times.")
    print(f"{'match':24}{'two hints':>22}{'the review':>22}{f'{RATED} ratings':>22}")
    missed = False
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        httpx.Client(base_url=server.url, timeout=120) as http,
    ):
        wait_until_warm(server)
        for name, make in LONG_MATCHES.items():
            # The first match only warms the server up.
            _, short, long = (costs(server, http, make(n, seed=n)) for n in (RATED, *LENGTHS))
            pairs = list(zip(short, long, strict=True))
            over = any(after > MOST_GROWTH * before for before, after in pairs)
            missed |= over
            cells = (f"{before:.2f}, {after:.2f}: {after / before:4.1f}×" for before, after in pairs)
            print(f"{name:24}{''.join(f'{c:>22}' for c in cells)}  {'MISSED' if over else 'met'}", flush=True)
    return int(missed)


def position(questions: list[where.Question], most: int, rng: Random) -> tuple[where.House, tuple[Row, ...]]:
    """A house, and answers to random questions until from 2 to `most` houses are left."""
    while True:
        house, clues = where.House.parse(GAME.random_secret(GAME.rules(), rng)), list[Row]()
        while (size := len(houses_left(where.Board(), clues))) > most:
            question = rng.choice(questions)
            clues.append(Exchange(len(clues), Asked.of(question), question.answer(house)))
        if size > 1:
            return house, tuple(clues)


def better_questions() -> int:
    rng, questions = Random(0), []
    for case in corpus()[::3]:
        with suppress(where.NotUnderstood):
            questions += [q for q in where.understand(case.text)[:1] if q.work.price <= HEAVIEST]
    print(f"{len(questions)} questions. Of those that were not sound already, how many got a better one:")
    for stage, most in STAGES.items():
        found, times = list[bool](), list[float]()
        for index, question in enumerate(questions):
            if index % RATED == 0:
                house, clues = position(questions, most, rng)
            houses = houses_left(question.board, clues)
            cost = cost_of(len(houses.where(question, True)), len(houses), judging.PRICE)
            asked = Exchange(len(clues), Asked.of(question), question.answer(house))
            with timed(times):
                rating = judging.rate(Situation(GAME.rules(), clues), asked)
            if cost > judging.dearest_sound(len(houses), judging.PRICE):
                found.append(bool(rating.better))
        speed = (
            f"median {statistics.median(times):.0f} ms, p95 {p95(times):.0f} ms, worst {max(times):.0f} ms"
        )
        print(f"{stage:7}{sum(found)} of {len(found)} ({statistics.mean(found):.0%}); a rating: {speed}")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--growth", action="store_true", help="compare a match with one ten times as long")
    parser.add_argument("--better", action="store_true", help="count the better questions that are found")
    if (asked := parser.parse_args()).growth or asked.better:
        return growth() if asked.growth else better_questions()
    print(f"A review's first screen. Target: {TARGET_SECONDS} s. Ratings come afterwards, one by one.")
    print(f"{'match':32} questions  first screen  server CPU  all CPU  a rating, p95")
    missed = False
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        httpx.Client(base_url=server.url, timeout=120) as http,
        sync_playwright() as playwright,
    ):
        devices = Devices(launch(playwright), server.url)
        for game, preset, level in MATCHES:
            tables = (played_out(game, preset, seed=seed, levels=(level, level)) for seed in SEEDS)
            table = max(tables, key=lambda table: len(table.state.history))
            wait_until_warm(server)
            clock, serving, cpu = first_screen(devices.new(), server, upload(http, table))
            review = upload(http, table)  # a second copy, none of whose moves has been rated
            replies = (http.get(f"/api/reviews/{review}/ratings/{row.seq}") for row in table.state.history)
            waits = [reply.raise_for_status().elapsed.total_seconds() for reply in replies]
            rating = statistics.quantiles(waits, n=20, method="inclusive")[-1]
            missed |= clock > TARGET_SECONDS
            print(
                f"{f'{game} {preset}, {level}':32} {len(waits):9} {clock:11.2f} s {serving:9.2f} s "
                f"{cpu:6.2f} s {rating * 1000:11.0f} ms  {'MISSED' if clock > TARGET_SECONDS else 'met'}",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
