"""The pocket edition in Chromium: how soon it starts, how fast it plays, and its size and memory.

Run `python -m benchmarks.pocket DIR` on what `./pocket DIR` built. Times are by the clock.
"""

import argparse
import gzip
import json
import time
from collections import defaultdict
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from numbersleuth.games.registry import GAMES
from tests.games.where.english.labels import corpus
from tests.support.pocket import Host

from .chromium import browser_processes, in_background, slowed, started
from .timing import p95

MEGABYTE = 10**6
OPENINGS = 5
GAMES_AND_MOVES = {"where": (2, 25), "codebreaker": (6, 6), "disguises": (4, 10)}
TARGETS = {"move": 100, "read-back": 250, "hint": 1000, "computer move": 1000}


@contextmanager
def tab_at(profile, url, slow):
    with started(profile) as tab, slowed() if slow else nullcontext():
        tab.send("Page.enable")
        tab.send(
            "Page.addScriptToEvaluateOnNewDocument", source=Path(__file__).with_suffix(".js").read_text()
        )
        tab.send("Page.navigate", url=url)
        yield tab


def report_openings(profile, name, url, slow):
    times = []
    for _ in range(OPENINGS):
        with tab_at(profile, url, slow) as tab:
            times.append(tab.value_of("bench.opening()"))
    home, clue = (median(each[part] for each in times) / 1000 for part in ("home", "clue"))
    print(f"  {name}: home screen {home:.2f} s (target 1), first clue {clue:.2f} s (target 5)")


def play(tab, key):
    game, rng, times = GAMES[key], Random(1), defaultdict(list)
    rules, (games, moves) = game.rules(), GAMES_AND_MOVES[key]
    parts = [("readBacks", rng.sample([entry.text for entry in corpus()], 200))] * (key == "where")
    for _ in range(games):
        questions = dict.fromkeys(game.say_question(game.random_question(rules, rng)) for _ in range(moves))
        parts += [
            ("solo", [key, [*questions]]),
            ("computer", [key, game.hide_move(game.random_secret(rules, rng))]),
        ]
    for part, given in parts:
        for name, each in tab.value_of(f"bench.{part}({json.dumps(given)})").items():
            times[name] += each
    return times


def report_play(profile, url, key, slow):
    with tab_at(profile, url, slow) as tab:
        tab.value_of("bench.settle().then(bench.longestBlock)")
        times = play(tab, key)
        print(f"  {key}: the page's longest block was {tab.value_of('bench.longestBlock()'):.0f} ms")
    for name, each in times.items():
        figures = f"median {median(each):.0f}, p95 {p95(each):.0f}, most {max(each):.0f} ms"
        print(f"    {name}: {figures} of {len(each)} (target {TARGETS[name]})")


def report_memory(profile, url):
    """Of the tab's process, with its workers: what it shares with no other."""
    sizes = []

    def weigh():
        with suppress(psutil.Error):
            sizes.append(max(each.memory_full_info().uss for each in browser_processes("--type=renderer")))
        time.sleep(0.2)

    with tab_at(profile, url, slow=False) as tab, in_background(weigh):
        tab.value_of("bench.settle()")
        play(tab, "where")
        time.sleep(30)
    print(
        f"  memory: {max(sizes) / MEGABYTE:.0f} MB at most (target 300), {sizes[-1] / MEGABYTE:.0f} at rest"
    )


def report_sizes(single):
    site = sum(len(gzip.compress(path.read_bytes())) for path in single.parent.iterdir() if path != single)
    print(f"The download is {site / MEGABYTE:.1f} MB (target 15).")
    print(f"The single file is {single.stat().st_size / MEGABYTE:.1f} MB (target 25).")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=["opening", "memory", *GAMES])
    parser.add_argument("--slow", action="store_true", help="With the CPU slowed four times.")
    folder, only, slow = vars(parser.parse_args()).values()
    report_sizes(single := folder.resolve() / "number-sleuth.html")
    with TemporaryDirectory() as profile:
        with Host(folder) as host, tab_at(profile, host.url, slow=False) as tab:
            first = tab.value_of("bench.installed()")
            print(f"On a first visit, over loopback, the home screen took {first / 1000:.2f} s.")
            usual = tab.value_of("bench.yardstick()")
            with slowed() if slow else nullcontext():
                factor = tab.value_of("bench.yardstick()") / usual
        print(f"With the host stopped, and a worker taking {factor:.1f} times as long as usual:")
        if only in (None, "opening"):
            report_openings(profile, "the installed site", host.url, slow)
            report_openings(profile, "the single file", single.as_uri(), slow)
        for key in GAMES:
            if only in (None, key):
                report_play(profile, host.url, key, slow)
        if only in (None, "memory") and not slow:
            report_memory(profile, host.url)


if __name__ == "__main__":
    main()
