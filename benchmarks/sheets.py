"""How long a class set takes to print: `python -m benchmarks.sheets [GAME ...]`.

Each run is the whole command in a new process, start-up included. A game's first run has an empty
Numba cache, as just after installing, and fills it for the rest.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time

from numbersleuth.games.registry import GAMES

TARGET_SECONDS = 10
SETS = (("mixed", 1), ("mixed", 2), ("hard", 3))  # grade and seed


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def print_set(folder: str, game: str, preset: str, grade: str, seed: int) -> tuple[float, float]:
    """Seconds on the clock, and seconds of CPU."""
    options = f"{game} --sheet puzzles --count 30 --preset {preset} --grade {grade} --seed {seed}"
    command = [
        sys.executable,
        "-m",
        "numbersleuth",
        "print",
        *options.split(),
        "--output",
        f"{folder}/set.pdf",
    ]
    clock, cpu = time.perf_counter(), cpu_of_children()
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"NUMBA_CACHE_DIR": folder})
    return time.perf_counter() - clock, cpu_of_children() - cpu


def report(game: str, preset: str, runs: list[tuple[float, float]]) -> bool:
    clock, cpu = map(max, zip(*runs, strict=True))
    met = clock <= TARGET_SECONDS
    print(f"{game:12} {preset:20} {clock:6.1f} s {cpu:6.1f} s  {'met' if met else 'MISSED'}", flush=True)
    return met


def main() -> int:
    print(f"Thirty puzzles and their key, the slowest of {len(SETS)} sets. Target: {TARGET_SECONDS} s.")
    print(f"{'game':12} {'preset':20} {'clock':>8} {'CPU':>8}")
    met = True
    for game in sys.argv[1:] or GAMES:
        with tempfile.TemporaryDirectory() as folder:
            met &= report(game, "classic, first run", [print_set(folder, game, "classic", *SETS[0])])
            for preset in GAMES[game].presets:
                met &= report(game, preset, [print_set(folder, game, preset, *each) for each in SETS])
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
