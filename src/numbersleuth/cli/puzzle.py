"""`numbersleuth puzzle`: puzzles as text or JSON."""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Annotated

import typer

from ..games.coaching.daily import Day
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
from ..games.core.state import Grid, Setup
from ..games.registry import GAMES, find_coach, find_game
from .options import Options

COUNT_LIMIT = 10_000


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    preset: Annotated[str | None, typer.Option(metavar="NAME", help="The default is classic.")] = None,
    option: Options = None,
    count: Annotated[int, typer.Option(metavar="N", help="How many different puzzles.")] = 1,
    grade: Annotated[str | None, typer.Option(metavar="NAME", help="easy, medium, hard or mixed.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same set.")] = None,
    daily: Annotated[
        str | None, typer.Option(metavar="DATE", help="That day's puzzle: 2027-01-04, say, or today.")
    ] = None,
    worked: Annotated[bool, typer.Option("--worked", help="Show the steps to each solution.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with the steps.")] = False,
) -> None:
    """Make puzzles that have exactly one solution and no spare clue."""
    found, day = find_game(game), None
    if daily is None:
        setup = found.setup("classic" if preset is None else preset, options=read_options(found, option))
        setup, seed = for_puzzles(found, setup), new_seed() if seed is None else seed
        puzzles = _make(
            found, setup, PuzzleSet(count, parse_grade(MIXED if grade is None else grade, MIXED), seed)
        )
    elif (preset, option or None, count, grade, seed) != (None, None, 1, None, None):
        message = (
            "A day has one puzzle for everyone, so --daily takes no preset, option, count, grade or seed."
        )
        raise Malformed("bad_option", message)
    else:
        day = Day.parse(str(date.today()) if daily.strip().lower() == "today" else daily)
        setup, puzzle = day.puzzle(find_coach(found.key))
        puzzles = [puzzle]
    if as_json:
        about = {"game": found.key, "preset": setup.preset, "rules": dict(setup.rules), "seed": seed}
        fields = [puzzle_fields(found, puzzle) for puzzle in puzzles]
        typer.echo(json.dumps(about | ({"daily": str(day)} if day else {}) | {"puzzles": fields}))
        return
    which = f"the daily puzzle for {day.in_words}" if day else f"seed {seed}"
    typer.echo(f"{found.title}: {found.described(setup).summary} ({which})")
    grid = found.grid(found.parse_rules(setup.rules))
    typer.echo("\n".join([*_clues(found, puzzles), *_solutions(grid, puzzles, worked)]))


def _make(game: AnyGame, setup: Setup, wanted: PuzzleSet) -> list[AnyPuzzle]:
    from .progress import counting

    if not 1 <= wanted.count <= COUNT_LIMIT:
        raise Malformed("bad_count", f"--count must be from 1 to {COUNT_LIMIT:,}.")
    puzzles = []
    with counting("Making puzzles", wanted.count) as advance:
        for puzzle in wanted.make(find_coach(game.key), game.parse_rules(setup.rules)):
            puzzles.append(puzzle)
            advance()
    return puzzles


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
