"""How long a class set takes to print: `python -m benchmarks.sheets [GAME ...]`.

Each run is the whole command in a new process, start-up included, with Numba's cache already filled.
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from numbersleuth.games.registry import GAMES

TARGET_SECONDS = 10
SEEDS = (1, 2, 3)
GRADES = ("mixed", "hard")


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def print_set(output: Path, game: str, preset: str, grade: str, seed: int, count: int) -> tuple[float, float]:
    """Seconds on the clock, and seconds of CPU."""
    options = f"{game} --sheet puzzles --preset {preset} --grade {grade} --seed {seed} --count {count}"
    command = [sys.executable, "-m", "numbersleuth", "print", *options.split(), "--output", str(output)]
    clock, cpu = time.perf_counter(), cpu_of_children()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - clock, cpu_of_children() - cpu


def main() -> int:
    print(f"Thirty puzzles and their key; the slowest of {len(SEEDS)} seeds. Target: {TARGET_SECONDS} s.")
    print(f"{'game':12} {'preset':15} {'grade':6} {'clock':>8} {'CPU':>8}")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "set.pdf"
        for game in sys.argv[1:] or GAMES:
            for preset in GAMES[game].presets:
                print_set(output, game, preset, "mixed", 0, 3)
                for grade in GRADES:
                    runs = [print_set(output, game, preset, grade, seed, 30) for seed in SEEDS]
                    clock, cpu = map(max, zip(*runs, strict=True))
                    missed |= clock > TARGET_SECONDS
                    verdict = "MISSED" if clock > TARGET_SECONDS else "met"
                    print(
                        f"{game:12} {preset:15} {grade:6} {clock:6.1f} s {cpu:6.1f} s  {verdict}", flush=True
                    )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
