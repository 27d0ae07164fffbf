"""`numbersleuth puzzle`: puzzles as text or JSON."""

import json
from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from ..games.coaching.puzzle_sets import (
    MIXED,
    AnyPuzzle,
    PuzzleSet,
    for_puzzles,
    new_seed,
    parse_grade,
    puzzle_fields,
)
from ..games.core.game import AnyGame
from ..games.core.options import read_options
from ..games.core.phrases import listed
from ..games.core.refusals import Malformed
from ..games.core.state import Grid
from ..games.registry import GAMES, find_coach, find_game
from .options import Options

COUNT_LIMIT = 10_000


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    preset: Annotated[str, typer.Option(metavar="NAME", help="Which version of the game.")] = "classic",
    option: Options = None,
    count: Annotated[int, typer.Option(metavar="N", help="How many different puzzles.")] = 1,
    grade: Annotated[str, typer.Option(metavar="NAME", help="easy, medium, hard or mixed.")] = MIXED,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same set.")] = None,
    worked: Annotated[bool, typer.Option("--worked", help="Show the steps to each solution.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with the steps.")] = False,
) -> None:
    """Make puzzles that have exactly one solution and no spare clue."""
    from .progress import counting

    found = find_game(game)
    setup = for_puzzles(found, found.setup(preset, options=read_options(found, option)))
    rules = found.parse_rules(setup.rules)
    if not 1 <= count <= COUNT_LIMIT:
        raise Malformed("bad_count", f"--count must be from 1 to {COUNT_LIMIT:,}.")
    wanted = PuzzleSet(count, parse_grade(grade, MIXED), new_seed() if seed is None else seed)
    puzzles = []
    with counting("Making puzzles", count) as advance:
        for puzzle in wanted.make(find_coach(found.key), rules):
            puzzles.append(puzzle)
            advance()
    if as_json:
        fields = [puzzle_fields(found, puzzle) for puzzle in puzzles]
        about = {"game": found.key, "preset": preset, "rules": dict(setup.rules), "seed": wanted.seed}
        typer.echo(json.dumps(about | {"puzzles": fields}))
        return
    typer.echo(f"{found.title}: {found.described(setup).summary} (seed {wanted.seed})")
    typer.echo("\n".join([*_clues(found, puzzles), *_solutions(found.grid(rules), puzzles, worked)]))


def _clues(game: AnyGame, puzzles: Sequence[AnyPuzzle]) -> Iterator[str]:
    for number, puzzle in enumerate(puzzles, 1):
        yield f"\nPuzzle {number} ({puzzle.grade})"
        for clue in puzzle.clues:
            yield f"{clue.seq:4}. {game.say_question(clue.question)}  ->  {game.say_answer(clue.answer)}"


def _solutions(grid: Grid, puzzles: Sequence[AnyPuzzle], worked: bool) -> Iterator[str]:
    """They come last, so that nobody sees one by accident."""
    names = dict(zip(grid.values, grid.value_names, strict=True))
    yield "\nSolutions"
    for number, puzzle in enumerate(puzzles, 1):
        slots = (f"{slot}: {names[value]}" for slot, value in zip(grid.slots, puzzle.solution, strict=True))
        yield f"{number:4}. {puzzle.solution}  ({', '.join(slots)})"
        for step in (step for deduction in puzzle.steps for step in deduction.steps) if worked else ():
            source = f" [{', '.join(map(str, step.clues))}]" if step.clues else ""
            yield f"      {'  ' * (step.stage in ('follow', 'clash'))}- {step.text}{source}"
