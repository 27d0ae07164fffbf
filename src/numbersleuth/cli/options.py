"""The `--option` parameter, which every command that takes a preset shares."""

from typing import Annotated

import typer

from ..games.registry import GAMES

_NAMES = " ".join(f"{key}: {', '.join(game.presets['classic'].rules)}." for key, game in GAMES.items())

Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help=f"Change one rule. It can be repeated. {_NAMES}"),
]
