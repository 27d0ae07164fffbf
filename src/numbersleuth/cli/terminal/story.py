"""The match in words and pictures: who is playing, what has just happened, and how it ended."""

from typing import Any

from rich.columns import Columns
from rich.panel import Panel
from rich.text import Text

from ...games.base import AnyGame, AnyView
from ...games.state import Exchange
from ...games.typed import counted
from .boards.base import AnyBoard, side

Row = Exchange[Any, Any]


def between_people(view: AnyView) -> bool:
    return not any(seat.level for seat in view.seats)


def is_you(view: AnyView, seat: int) -> bool:
    """At a shared keyboard "you" could be either player, so both go by name."""
    return not between_people(view) and not view.seats[seat].level


def who(view: AnyView, seat: int) -> str:
    return "You" if is_you(view, seat) else view.seats[seat].name


def whose(view: AnyView, seat: int) -> str:
    return "Your" if is_you(view, seat) else f"{view.seats[seat].name}’s"


def billing(game: AnyGame, view: AnyView) -> str:
    """`Classic, against Robot (medium)`."""
    first, second = view.seats
    players = {
        "solo": "on your own",
        "stump": f"{second.name} ({second.level}) seeks your {game.words.secret}",
        "versus": f"against {second.name} ({second.level})",
    }[view.setup.mode]
    preset = game.presets.get(view.setup.preset)
    size = preset.title if preset else view.setup.preset
    return f"{size}, {f'{first.name} against {second.name}' if between_people(view) else players}"


def welcome(board: AnyBoard, view: AnyView) -> Panel:
    game = board.game
    text = Text.assemble((billing(game, view), "bold"), "\n", board.how_to_play())
    title = Text(f"★ {game.title} ★", "bold magenta")
    return Panel(text, title=title, border_style="magenta", width=min(72, board.screen.console.width))


def news(board: AnyBoard, view: AnyView, row: Row) -> Text:
    """One finished exchange."""
    asker = (f"{who(view, row.seat)}: ", f"bold {side(row.seat)}")
    return Text.assemble(asker, board.exchange(row))


def _outcome(game: AnyGame, view: AnyView) -> tuple[str, str]:
    """A headline, and the reason for it."""
    winner, words = view.winner, game.words
    finds = " ".join(
        f"{who(view, index)} took {counted(view.asked[index], words.question, words.questions)}."
        for index, seat in enumerate(view.seats)
        if seat.solved
    )
    if winner is None:
        return "It’s a draw!" if view.ending == "solved" else "Game over", finds
    reason = {
        "resigned": f"{who(view, 1 - winner)} gave up.",
        "missed": f"{whose(view, 1 - winner)} final guess was not quite right.",
    }.get(view.ending or "", finds)
    if view.setup.mode == "solo":
        return "You solved it!" if winner == 0 else "Good try!", reason
    if view.setup.mode == "stump" and view.ending == "solved":
        return f"{who(view, winner)} worked it out!", reason
    return "You win!" if is_you(view, winner) else f"{who(view, winner)} wins!", reason


def finale(board: AnyBoard, view: AnyView) -> None:
    screen, secret = board.screen, board.game.words.secret
    shown = (
        board.secret(text, f"{whose(view, seat)} {secret}", side(seat))
        for seat, text in enumerate(view.secrets)
        if text
    )
    screen.say("", Columns(shown, padding=(1, 4, 0, 0)))
    if any(seat.paper for seat in view.seats):
        screen.say(f"Your {secret} is on your paper.")
    headline, reason = _outcome(board.game, view)
    cheer = view.winner is None or not view.seats[view.winner].level
    colour = "green" if cheer else "yellow"
    text = Text.assemble((f"★ {headline} ★" if cheer else headline, f"bold {colour}"), justify="center")
    if reason:
        text.append(f"\n{reason}")
    screen.say("", Panel.fit(text, border_style=colour, padding=(0, 3)))
