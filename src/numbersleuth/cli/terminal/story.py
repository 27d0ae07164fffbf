"""The match in words and pictures: who is playing, what has just happened, and how it ended."""

from dataclasses import replace

from rich.columns import Columns
from rich.panel import Panel
from rich.text import Text

from ...games.core.game import AnyGame, AnyView
from ...games.core.state import Row, Setup
from ...play.matches.cast import CAST
from ...present.match.narration import Narration
from .boards.base import AnyBoard, side


def between_people(view: AnyView) -> bool:
    return not any(seat.level for seat in view.seats)


def narration(game: AnyGame, view: AnyView) -> Narration:
    """The person has the first seat, unless two share the keyboard."""
    return Narration(game, view, None if between_people(view) else 0)


def billing(game: AnyGame, view: AnyView) -> str:
    """`Classic, against Quix (medium)`."""
    first, second = view.seats
    players = {
        "solo": "on your own",
        "stump": f"{second.name} ({second.level}) seeks your {game.words.secret}",
        "versus": f"against {second.name} ({second.level})",
    }[view.setup.mode]
    if between_people(view):
        players = f"{first.name} against {second.name}"
    return f"{_size(game, view.setup)}, {players}"


def _size(game: AnyGame, setup: Setup) -> str:
    title = game.described(replace(setup, rules={**setup.rules, **game.all_on_show})).title
    return f"{title}, paperless" if setup.rules.get("paperless") else title


def welcome(board: AnyBoard, view: AnyView) -> Panel:
    game = board.game
    rival = view.seats[1].level if view.setup.mode != "solo" else None
    style = f"{CAST[rival].name}: {game.loves(view.rules, rival)}.\n" if rival else ""
    text = Text.assemble((billing(game, view), "bold"), "\n", style, board.how_to_play())
    title = Text(f"★ {game.title} ★", "bold magenta")
    return Panel(text, title=title, border_style="magenta", width=min(72, board.screen.console.width))


def news(board: AnyBoard, view: AnyView, row: Row) -> Text:
    """One finished exchange."""
    asker = (f"{narration(board.game, view).who(row.seat)}: ", f"bold {side(row.seat)}")
    return Text.assemble(asker, board.exchange(row))


def finale(board: AnyBoard, view: AnyView) -> None:
    screen, secret, told = board.screen, board.game.words.secret, narration(board.game, view)
    shown = (
        board.secret(text, f"{told.whose(seat)} {secret}", side(seat))
        for seat, text in enumerate(view.secrets)
        if text
    )
    screen.say("", Columns(shown, padding=(1, 4, 0, 0)))
    if any(seat.paper for seat in view.seats):
        screen.say(f"Your {secret} is on your paper.")
    cheer = view.winner is None or not view.seats[view.winner].level
    colour = "green" if cheer else "yellow"
    text = Text.assemble((f"★ {told.result} ★" if cheer else told.result, f"bold {colour}"), justify="center")
    for line in filter(None, (told.summary, told.standard)):
        text.append(f"\n{line}")
    screen.say("", Panel.fit(text, border_style=colour, padding=(0, 3)))
