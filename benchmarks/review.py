"""How soon a long match's review opens: `python -m benchmarks.review`.

Each match is the longest of several between two equal levels. It is played here and loaded into a real
server, which has worked out nothing about it. The clock runs until Chromium shows the chart and the notes.
"""

import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
from playwright.sync_api import Page, sync_playwright

from tests.support.browser import Devices, launch
from tests.support.reviews import played_out, upload
from tests.support.server import Server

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


def main() -> int:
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
