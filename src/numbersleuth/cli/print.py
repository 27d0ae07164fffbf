"""`numbersleuth print`: a sheet as a PDF."""

from pathlib import Path
from typing import Annotated

import typer

from ..games.core.phrases import listed
from ..games.core.refusals import Malformed
from ..games.core.text import plain
from ..games.registry import GAMES, find_game
from .options import Options


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    output: Annotated[
        Path | None, typer.Option(metavar="FILE.pdf", readable=False, help="Where to save the sheet.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="Which sheet; see --list.")] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    preset: Annotated[str | None, typer.Option(metavar="NAME", help="Which version of the game.")] = None,
    option: Options = None,
    heading: Annotated[str, typer.Option(metavar="TEXT", help="Your own words, such as a class.")] = "",
    count: Annotated[int | None, typer.Option(metavar="N", help="Puzzles in a set; 30 unless told.")] = None,
    grade: Annotated[str | None, typer.Option(metavar="NAME", help="easy, medium, hard or mixed.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same set.")] = None,
    worked: Annotated[bool, typer.Option("--worked", help="Add worked solutions to the key.")] = False,
    show_list: Annotated[bool, typer.Option("--list", help="List the game's sheets.")] = False,
) -> None:
    """Save a game sheet, a class set of puzzles or a lesson guide as a PDF."""
    from ..paper import catalogue
    from ..paper.catalogue import PAPERS
    from ..paper.typesetter import require_typst
    from .progress import counting

    if show_list:
        for entry in catalogue.sheets_of(find_game(game)):
            typer.echo(f"{entry.name}\n    {entry.summary}\n    Presets: {', '.join(entry.presets)}")
        return
    require_typst()
    from ..paper import press

    wanted = press.order(
        game,
        sheet,
        preset,
        paper,
        options=option,
        heading=heading,
        count=count,
        grade=grade,
        seed=seed,
        worked=worked,
    )
    if output is None:
        raise Malformed("no_output", "Say where to save the sheet, with --output FILE.pdf.")
    shown = plain(str(output))
    with counting("Printing", wanted.puzzles.count + 1 if wanted.puzzles else 1) as advance:
        document = press.pdf(wanted, advance)
    try:
        output.write_bytes(document)
    except OSError as error:
        raise Malformed("bad_output", f"Can’t save “{shown}”: {error.strerror}.") from None
    typer.echo(f"Saved {shown} ({wanted.sheet.title}, {PAPERS[wanted.paper]}).", err=True)
