from contextlib import closing
from typing import Annotated

import typer

from ..games.core.phrases import listed
from ..games.core.refusals import Malformed
from ..games.core.text import plain
from ..play.matches.cast import CAST
from .options import Options

_RIVALS = [f"{level} ({rival.name})" for level, rival in CAST.items()]


def command(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="The game to play.")] = None,
    code: Annotated[str | None, typer.Argument(metavar="CODE", help="The match to --resume.")] = None,
    preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="The size of game. The default is classic.")
    ] = None,
    option: Options = None,
    mode: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="solo: find the computer's secret. stump: it finds yours. versus: both at once. "
            "two: two people at this keyboard.",
        ),
    ] = None,
    level: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"The computer: {listed(_RIVALS, 'or')}.")
    ] = None,
    answers: Annotated[
        str | None,
        typer.Option(metavar="WHO", help="players: work out your own answers. automatic: the referee does."),
    ] = None,
    paperless: Annotated[bool, typer.Option("--paperless", help="Show only the latest clue.")] = False,
    name: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help="Your name. Give it twice for two people.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Carry on with a match. Without a CODE, list them.")
    ] = False,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="A SQLAlchemy URL. The default is a SQLite file.")
    ] = None,
) -> None:
    """Play in this terminal. Every move is saved, so Ctrl-C loses nothing."""
    from .terminal.options import plan_match
    from .terminal.screen import Screen

    screen = Screen()
    words = [plain(word) for word in (game, code) if word]
    if resume and (preset or option or mode or level or answers or paperless or name):
        raise Malformed("bad_option", "A resumed game keeps its settings. Give --resume just a code.")
    plan = (
        None
        if resume
        else plan_match(words, preset, option or [], mode, level, answers, paperless, name or [])
    )

    from ..store.database import Database
    from ..store.matches import Matches
    from .terminal.device import Device
    from .terminal.sitting import Sitting

    with closing(Database(database)) as opened:
        device = Device(Matches(opened), database)
        match = device.start(plan) if plan else device.pick(screen, words)
        if match:
            raise typer.Exit(Sitting(screen, device, match).run())
