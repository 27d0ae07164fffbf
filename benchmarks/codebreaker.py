"""Codebreaker: proofs, stored strategies, the four levels, and the coach's speed and memory.

Run `python -m benchmarks.codebreaker [PART...] [--without-numba]`. All times are CPU time.
`--beside CHECKOUT` times the proofs beside another copy of the project, and does nothing else.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, mkdtemp

from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.coaching.hints import next_hint
from numbersleuth.games.coaching.puzzles import GRADES
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.codebreaker.coach import COACH, players
from numbersleuth.games.codebreaker.codes import Rules, score
from numbersleuth.games.codebreaker.rules import GAME, Row
from numbersleuth.games.codebreaker.solver.advice import expert_guess
from numbersleuth.games.codebreaker.solver.code_sets import all_codes
from numbersleuth.games.codebreaker.solver.remaining import pairs, remaining
from numbersleuth.games.codebreaker.solver.trees import Rows, Tree, finishes, grow
from numbersleuth.games.core.state import LEVELS, Exchange, Level

from .timing import p95, timed

Player = Callable[[tuple[Row, ...]], str]

OPTIMA = {"beginner": 196, "classic": 5242, "pegs": 5625, "bulls-and-cows": 26274}
BEST = {**OPTIMA, "advanced-4": "at most 55,900", "advanced-5": "under 610,748"}
GAMES = 300
TIMED_GAMES = 12
TAKEOVERS = 20
TAKEOVER_CODES = 80  # few enough for `expert` to look ahead with five digits
RUNS = 5
# Commit 218aebe has no `--option`, so other rules are asked for through what both versions have.
PROVE = """
import json, sys
from numbersleuth.games.codebreaker.codes import Rules
from numbersleuth.games.codebreaker.strategies import build
print(json.dumps({"tree": build(Rules(4, 1, int(sys.argv[1])), "optimal", fresh=True)}))
"""
COMMAND = ("-m", "numbersleuth", "strategy", "--method", "optimal", "--fresh", "--json", "--preset")
RACES = {
    "pegs": (GAME.rules("pegs"), (*COMMAND, "pegs"), "target 2"),
    "classic": (GAME.rules("classic"), (*COMMAND, "classic"), ""),
    "4 of 1 to 7": (Rules(4, 1, 7), ("-c", PROVE, "7"), "target 2.5"),
}
SLOW_RACES = {
    "4 of 1 to 8": (Rules(4, 1, 8), ("-c", PROVE, "8"), ""),
    "bulls-and-cows": (GAME.rules("bulls-and-cows"), (*COMMAND, "bulls-and-cows"), ""),
}
MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # in the units of `ru_maxrss`


def strategy(*options: str) -> str:
    """The result of the real command, and its time from start-up to exit."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "numbersleuth", "strategy", *options, "--json"]
    found = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return f"total {found['total']:7,}  worst {found['worst']}  {seconds:5.1f} s"


def proofs() -> None:
    print("\nOptimal strategies, searched afresh (target: classic in at most 7 s)")
    for preset, total in OPTIMA.items():
        print(f"{preset:15}{strategy('--preset', preset, '--method', 'optimal', '--fresh')}  target {total}")


def _prove(
    checkout: Path, arguments: tuple[str, ...], bytecode: str, compiled: str
) -> tuple[float, float, Tree]:
    """The seconds and peak megabytes of one process that keeps its caches in these folders, and its tree."""
    folders = {
        "PYTHONPATH": str(checkout / "src"),
        "PYTHONPYCACHEPREFIX": bytecode,
        "NUMBA_CACHE_DIR": compiled,
    }
    environment = os.environ | folders | {"PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, env=environment) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"The proof failed in {checkout}.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MEGABYTE, json.loads(output)["tree"]


def beside(other: Path, slow: bool) -> None:
    checkouts = (other, Path(__file__).parents[1])
    runs = 1 if slow else RUNS
    print(f"Whole processes in {other}, then here. Seconds are the median of {runs}, run in turn.")
    print(f"{'':15}{'Total':>16}{'Seconds':>14}{'Faster':>8}{'First run':>14}{'Peak MB':>12}")
    with TemporaryDirectory() as folder:
        compiled = [mkdtemp(dir=folder) for _ in checkouts]
        for checkout, cache in zip(checkouts, compiled, strict=True):  # fill the caches
            _prove(checkout, RACES["pegs"][1], folder, cache)
        _prove(checkouts[1], RACES["4 of 1 to 7"][1], folder, compiled[1])
        for name, (rules, arguments, target) in (SLOW_RACES if slow else RACES).items():
            first = (
                ""
                if slow
                else "".join(
                    f"{_prove(checkout, arguments, folder, mkdtemp(dir=folder))[0]:7.2f}"
                    for checkout in checkouts
                )
            )
            turns = [
                [
                    _prove(checkout, arguments, folder, cache)
                    for checkout, cache in zip(checkouts, compiled, strict=True)
                ]
                for _ in range(runs)
            ]
            there, here = (statistics.median(turn[side][0] for turn in turns) for side in (0, 1))
            totals = "".join(
                f"{sum(finishes(tree, all_codes(rules)).elements()):8,}" for *_, tree in turns[0]
            )
            peaks = "".join(f"{peak:6.0f}" for _, peak, _ in turns[0])
            print(
                f"{name:15}{totals}{there:7.2f}{here:7.2f}{there / here:7.1f}×{first:14}{peaks}  {target}",
                flush=True,
            )


def stored() -> None:
    print("\nStored strategies, replayed")
    for preset, target in BEST.items():
        print(f"{preset:15}{strategy('--preset', preset, '--method', 'best')}  target {target}")


def computer(rules: Rules, level: Level, rng: Random) -> Player:
    return lambda rows: players.choose(rules, remaining(rules, rows), pairs(rows), level, rng)


def play(player: Player, secret: str) -> tuple[Row, ...]:
    rows: tuple[Row, ...] = ()
    while not rows or rows[-1].question != secret:
        guess = player(rows)
        rows = (*rows, Exchange(len(rows) + 1, guess, score(secret, guess)))
    return rows


def levels() -> None:
    print(f"\nGuesses over {GAMES} seeded secrets: mean ± s.e. (most). Target: advanced-6 expert at most 6.7")
    print(f"{'':15}" + "".join(f"{level:>19}" for level in LEVELS))
    for preset in GAME.presets:
        rules, cells = GAME.rules(preset), []
        for level in LEVELS:
            player = computer(rules, level, Random(0))
            if level == "expert":  # it has no randomness, so a position need be thought about only once
                player = lru_cache(maxsize=4096)(player)
            counts = [len(play(player, GAME.random_secret(rules, Random(seed)))) for seed in range(GAMES)]
            error = statistics.stdev(counts) / GAMES**0.5
            cells.append(f"{statistics.mean(counts):.2f} ± {error:.2f} ({max(counts)})")
        print(f"{preset:15}" + "".join(f"{cell:>19}" for cell in cells), flush=True)


def _taken_over(rules: Rules, rng: Random) -> float:
    """The mean that `expert` needs, over every code that fits, once random guesses have left few."""
    codes, secret, rows = all_codes(rules), GAME.random_secret(rules, rng), Rows()
    while len(codes) > TAKEOVER_CODES:
        guess = GAME.random_secret(rules, rng)
        rows = (*rows, (guess, score(secret, guess)))
        codes = codes.fitting(rows[-1:])
    tree = grow(codes, lambda left, later: expert_guess(rules, left, rows + later).guess)
    return statistics.mean(finishes(tree, codes).elements())


def takeovers() -> None:
    print(f"\nGuesses that expert needs to finish {TAKEOVERS} games begun at random, off its stored strategy")
    for preset in GAME.presets:
        means = [_taken_over(GAME.rules(preset), Random(seed)) for seed in range(TAKEOVERS)]
        print(f"{preset:15}{statistics.mean(means):.3f}", flush=True)


def _time_position(rules: Rules, before: tuple[Row, ...], row: Row, times: dict[str, list[float]]) -> None:
    for level in LEVELS:
        with timed(times[level]):
            computer(rules, level, Random(0))(before)
    with timed(times["rating"]):
        COACH.rate(Situation(rules, before), row)


def _time_hints(rules: Rules, rows: tuple[Row, ...], times: list[float]) -> None:
    """Before each guess, take and note every hint there is, down to the advice on what to guess."""
    noted = frozenset[Fact]()
    for turn in range(len(rows)):
        while True:
            with timed(times):
                facts = next_hint(COACH, Situation(rules, rows[:turn]), noted).deduction.facts
            if not facts:
                break
            noted = noted.union(facts)


def speed() -> None:
    kinds = (*LEVELS, "hint", "rating")
    print("\nMilliseconds, p95 (most). Target: p95 at most 100 up to four digits, and 1,000 at six")
    print(f"{'':15}" + "".join(f"{kind:>12}" for kind in kinds))
    for preset in GAME.presets:
        rules, times = GAME.rules(preset), defaultdict[str, list[float]](list)
        for seed in range(TIMED_GAMES):
            rng = Random(seed)
            rows = play(computer(rules, LEVELS[seed % 3], rng), GAME.random_secret(rules, rng))
            for turn, row in enumerate(rows):
                _time_position(rules, rows[:turn], row, times)
            _time_hints(rules, rows, times["hint"])
        cells = (f"{p95(times[kind]):.0f} ({max(times[kind]):.0f})" for kind in kinds)
        print(f"{preset:15}" + "".join(f"{cell:>12}" for cell in cells), flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MEGABYTE
    print(f"Peak memory, with every preset loaded: {peak:.0f} MB (target: under 600 with the other games)")


def puzzles() -> None:
    print("\nThirty puzzles, ten of each grade (target: printed within 10 s)")
    for preset in GAME.presets:
        rules, rng, start = GAME.rules(preset), Random(0), time.process_time()
        matched = sum(COACH.puzzle(rules, grade, rng).grade == grade for grade in GRADES * 10)
        print(
            f"{preset:15}{time.process_time() - start:5.1f} s, {matched} at the grade asked for", flush=True
        )


def main() -> None:
    parts = {part.__name__: part for part in (proofs, stored, levels, takeovers, speed, puzzles)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; default all")
    parser.add_argument("--without-numba", action="store_true", help="measure the NumPy path")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="the folder of another copy")
    parser.add_argument("--slow", action="store_true", help="with --beside, the proofs that take a minute")
    options = parser.parse_args()
    if options.beside:
        if not (options.beside / "src" / "numbersleuth").is_dir():
            parser.error(f"{options.beside} has no src/numbersleuth")
        beside(options.beside.resolve(), options.slow)
        return
    if options.without_numba:
        sys.modules["numba"] = None  # importing it now fails
        del parts["proofs"], parts["stored"]  # these run the command in another process
    names = options.parts or parts
    if unknown := set(names) - set(parts):
        parser.error(f"there is no part called {min(unknown)}")
    COACH.warm_up()
    for name in names:
        parts[name]()


if __name__ == "__main__":
    main()
