"""`python -m benchmarks.load [SCENARIO ...]`. Each has a new server, whose machine the devices share."""

import argparse
import sys
from functools import partial

import uvloop

from numbersleuth.server.listening import allow_many_connections

from . import size
from .bench import missed, running
from .classes import classes
from .experts import experts
from .files import files
from .greedy import greedy


def main() -> int:
    scenarios = {
        each.__name__: each
        for each in (classes, experts, greedy, files, size.start, size.memory, size.stored, size.late)
    }
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    parser.add_argument("wanted", nargs="*", metavar="SCENARIO", help=f"{', '.join(scenarios)}; default all")
    parser.add_argument("--classes", type=int, default=10, help="how many play at once")
    parser.add_argument("--seconds", type=int, default=100, help="how long classes or greedy is timed")
    parser.add_argument("--every-key", action="store_true", help="read back in mid-word too")
    options = parser.parse_args()
    if unknown := set(options.wanted) - set(scenarios):
        parser.error(f"There is no scenario called {unknown.pop()}. They are {', '.join(scenarios)}.")
    scenarios["classes"] = partial(
        classes, count=options.classes, seconds=options.seconds, every_key=options.every_key
    )
    scenarios["greedy"] = partial(greedy, seconds=options.seconds)
    allow_many_connections()
    for name in options.wanted or scenarios:
        with running() as bench:
            uvloop.run(scenarios[name](bench))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
