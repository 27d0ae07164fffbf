"""`numbersleuth strategy`: a whole Codebreaker strategy, with what it costs."""

import json
import os
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from ..games.codebreaker.rules import GAME
from ..games.core.options import read_options

if TYPE_CHECKING:
    from ..games.codebreaker.solver.code_sets import Codes
    from ..games.codebreaker.solver.trees import Progress, Stages, Tree

QUIET_SECONDS = 30  # between lines of progress, when stderr is not a terminal
BAR_WIDTH = 40
# The shared `Options` would load every game, to list rules that this command doesn't take.
OPTION_HELP = "Change one rule. It can be repeated. The rules are length, lowest, highest and repeats."


def command(
    preset: Annotated[str, typer.Option(metavar="NAME", help="Which version of Codebreaker.")] = "classic",
    method: Annotated[
        str, typer.Option(metavar="NAME", help="optimal, best, entropy, parts or knuth.")
    ] = "best",
    fresh: Annotated[bool, typer.Option("--fresh", help="Search now, and read no stored strategy.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with the whole tree.")] = False,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help=OPTION_HELP)] = None,
) -> None:
    """Build a Codebreaker strategy, and count the guesses that it takes to find every code."""
    setup = GAME.setup(preset, options=read_options(GAME, option))
    rules = GAME.parse_rules(setup.rules)
    # Nothing here uses NumPy's BLAS, whose threads would each spin for a tenth of a second as it loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    from ..games.codebreaker.solver.code_sets import all_codes
    from ..games.codebreaker.solver.trees import finishes
    from ..games.codebreaker.strategies import build

    with _progress() as stages:
        tree = build(rules, method, fresh, stages)
    turns = finishes(tree, all_codes(rules))
    total, worst = sum(turn * count for turn, count in turns.items()), max(turns)
    if as_json:
        typer.echo(json.dumps({"total": total, "worst": worst, "tree": tree}))
        return
    name = "with custom rules" if GAME.options_of(setup) else preset
    typer.echo(f"Codebreaker {name} ({GAME.described(setup).summary}), method {method}")
    mean = f"{total / rules.size:.4f} on average"
    typer.echo(f"{total:,} guesses find all {rules.size:,} codes: {mean}, and {worst} at worst.")
    typer.echo("\n".join([*_histogram(turns), *_opening(tree, all_codes(rules))]))


def _histogram(turns: Mapping[int, int]) -> Iterator[str]:
    yield "\nGuesses    Codes"
    for turn, count in sorted(turns.items()):
        yield f"{turn:7}{count:9,}  {'#' * round(BAR_WIDTH * count / max(turns.values()))}".rstrip()


def _opening(tree: "Tree", codes: "Codes") -> Iterator[str]:
    from ..games.codebreaker.solver.trees import branch

    yield f"\nOpen with {tree['guess']}. Then:\n{'Clue':24}{'Codes':>8}  Next guess"
    for clue, part in codes.split(tree["guess"]).items():
        if following := tree["next"].get(branch(clue)):
            label = "" if following["guess"] in part else " (test guess)"
            yield f"{clue!s:24}{len(part):8,}  {following['guess']}{label}"
    yield "\nAdd --json for the whole tree."


@contextmanager
def _progress() -> Iterator["Stages"]:
    """A bar for each stage on a terminal. Elsewhere, a line now and then shows that long work is alive."""
    if not sys.stderr.isatty():
        yield _lines
        return
    from rich import progress as rich_progress
    from rich.console import Console

    columns = (*rich_progress.Progress.get_default_columns(), rich_progress.TimeElapsedColumn())
    with rich_progress.Progress(*columns, console=Console(stderr=True), transient=True) as bars:

        def stage(label: str) -> "Progress":
            task = bars.add_task(label, total=1)
            return lambda done: bars.update(task, completed=done)

        yield stage


def _lines(label: str) -> "Progress":
    spoke = time.monotonic()

    def hear(done: float) -> None:
        nonlocal spoke
        if time.monotonic() - spoke > QUIET_SECONDS:
            typer.echo(f"{label}: {done:.1%}", err=True)
            spoke = time.monotonic()

    return hear
