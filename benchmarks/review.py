"""How soon a long match's review opens: `python -m benchmarks.review`.

Each match is the longest of several between two equal levels. It is played here and loaded into a real
server, which has worked out nothing about it. The clock runs until Chromium shows the chart and the notes.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil
from playwright.sync_api import sync_playwright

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


def cpu_seconds(server: Server) -> float:
    """Of the server and its workers."""
    main = psutil.Process(server.process.pid)
    return sum(sum(process.cpu_times()[:4]) for process in (main, *main.children(recursive=True)))


def wait_until_warm(server: Server) -> None:
    """A server loads its coaches just after it starts."""
    before = -1.0
    while (now := cpu_seconds(server)) - before > 0.1:
        before = now
        time.sleep(3)


def main() -> int:
    print(f"A review's first screen. Target: {TARGET_SECONDS} s. Ratings come afterwards, one by one.")
    print(f"{'match':32} {'questions':>9} {'first screen':>13} {'server CPU':>11} {'a rating, p95':>14}")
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
            review, page = upload(http, table), devices.new()
            page.route("**/ratings/*", lambda route: route.abort())
            page.goto("/")

            clock, cpu = time.perf_counter(), cpu_seconds(server)
            page.goto(f"/r/{review}", wait_until="commit")
            page.wait_for_selector("[data-left]:has-text('left')")
            clock, cpu = time.perf_counter() - clock, cpu_seconds(server) - cpu
            page.close()

            replies = (http.get(f"/api/reviews/{review}/ratings/{row.seq}") for row in table.state.history)
            waits = [reply.raise_for_status().elapsed.total_seconds() for reply in replies]
            rating = statistics.quantiles(waits, n=20, method="inclusive")[-1]
            missed |= clock > TARGET_SECONDS
            print(
                f"{f'{game} {preset}, {level}':32} {len(waits):9} {clock:11.2f} s {cpu:9.2f} s "
                f"{rating * 1000:11.0f} ms  {'MISSED' if clock > TARGET_SECONDS else 'met'}",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
