"""`numbersleuth explain`: why a Which Number Where question is read as it is."""

from typing import Annotated

import typer

from ..games.registry import find_game


def command(
    text: Annotated[str, typer.Argument(metavar="QUESTION", help="The words, in quotes.")],
    after: Annotated[str | None, typer.Option(metavar="QUESTION", help="The question before it.")] = None,
    preset: Annotated[str, typer.Option(metavar="NAME", help="Which version of the game.")] = "classic",
) -> None:
    """Show how a Which Number Where question is read, and why that reading won."""
    from ..games.where import understand
    from ..games.where.english.explaining import explain

    board = find_game("where").rules(preset).board
    for line in explain(text, board, None if after is None else understand(after, board)[0]):
        typer.echo(line)
