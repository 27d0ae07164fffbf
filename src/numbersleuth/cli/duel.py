"""`numbersleuth duel`: two computer players or bots, many games."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Annotated, Any

import typer

from ..games.coaching.puzzle_sets import new_seed
from ..games.core import seating
from ..games.core.fields import Json
from ..games.core.game import AnyGame
from ..games.core.options import options_text, read_options
from ..games.core.phrases import counted, listed
from ..games.core.refusals import Malformed
from ..games.core.state import LEVELS, Exchange, Level
from ..games.registry import GAMES, find_game
from ..play import jobs
from ..play.matches import runner
from ..play.matches.match import Match
from .bots import Bot, BotFault, BotSeat, names_a_bot
from .options import Options

GAME_LIMIT = 100_000
_PLAYER_HELP = f"{listed(LEVELS, 'or')}, or a bot’s file, such as mybot.py."


@dataclass(frozen=True, slots=True)
class Bout:
    """One game. Seat i hides `secrets[i]`, and has found the other secret if `solved[i]`."""

    secrets: tuple[str, ...]
    winner: int | None
    solved: tuple[bool, ...]
    history: tuple[Exchange[Any, Any], ...]


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    first: Annotated[str, typer.Argument(metavar="PLAYER", help=f"Seat 0: {_PLAYER_HELP}")],
    second: Annotated[str, typer.Argument(metavar="PLAYER", help=f"Seat 1: {_PLAYER_HELP}")],
    games: Annotated[int, typer.Option(metavar="N", help="How many games. Just 1 shows every move.")] = 20,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same games.")] = None,
    preset: Annotated[str, typer.Option(metavar="NAME", help="Which version of the game.")] = "classic",
    option: Options = None,
    play_out: Annotated[bool, typer.Option("--play-out", help="Let the loser finish too.")] = False,
    time_limit: Annotated[
        int, typer.Option(metavar="SECONDS", min=0, max=86_400, help="For each move of a bot. 0 is no limit.")
    ] = 60,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every move.")] = False,
) -> None:
    """Play computer levels or your own bots against each other."""
    from .progress import counting

    found = find_game(game)
    options = read_options(found, option)
    setup = found.setup(preset, options=options)
    if not 1 <= games <= GAME_LIMIT:
        raise Malformed("bad_count", f"--games must be from 1 to {GAME_LIMIT:,}.")
    seed = new_seed() if seed is None else seed
    random.seed(seed)  # for bots, which may use it as they load
    sides, bouts = [_side(name, time_limit) for name in (first, second)], []
    try:
        with counting("Playing", games) as advance:
            for index in range(games):
                bouts.append(play(found, preset, sides, seed, index, play_out, options))
                advance()
    except BotFault as fault:
        message = f"The duel stopped in game {len(bouts) + 1:,} of {games:,} (seed {seed}). {fault}"
        raise Malformed(fault.code, message) from None
    finally:  # neither a bot's fault nor Ctrl-C loses the games so far
        if bouts and as_json:
            typer.echo(json.dumps({"seed": seed, "games": [_fields(found, bout) for bout in bouts]}))
        elif bouts:
            rules = " with ".join(filter(None, [preset, options_text(found, setup)]))
            typer.echo(f"{found.title}, {rules}: {counted(len(bouts), 'game')} (seed {seed})\n")
            names = list(map(str, sides))
            moves = _moves(found, names, bouts[0]) if games == 1 else ()
            typer.echo("\n".join([*moves, *_summary(found, names, bouts)]))


def play(
    game: AnyGame,
    preset: str,
    sides: Sequence[Level | Bot],
    seed: int,
    index: int,
    play_out: bool,
    options: Json | None = None,
) -> Bout:
    """Game number `index` of a duel. Every move passes the referee, and each player sees only its view."""
    rng = random.Random(f"{seed}/{index}")
    setup = game.setup(preset, "versus", "automatic", options, opener=index % 2)
    secrets = tuple(game.random_secret(game.parse_rules(setup.rules), rng) for _ in sides)
    bots = {seat: BotSeat(side, seat) for seat, side in enumerate(sides) if isinstance(side, Bot)}
    if bots:
        random.seed(f"{seed}/{index}/bots")  # not as `rng` is, or a bot's dice would draw the secrets

    def finished(match: Match) -> Match:
        while (seat := match.computer_to_move) is not None:
            if seat in bots:
                match = bots[seat].play(match)
            else:
                match = runner.play(match, seat, jobs.computer_move(match.view(seat), rng))
        return match

    # A rival takes a bot for an expert, since neither lets a chance to finish go by.
    players = (
        runner.Player(level="expert" if isinstance(side, Bot) else side, secret=secret)
        for side, secret in zip(sides, secrets, strict=True)
    )
    state = finished(runner.begin(setup, players)).state
    winner = state.winner
    if play_out and state.ending == "solved" and not all(seat.solved for seat in state.seats):
        state = finished(Match(seating.pass_turn(replace(state, ending=None, winner=None)))).state
    return Bout(secrets, winner, tuple(seat.solved > 0 for seat in state.seats), state.history)


def _side(name: str, time_limit: int) -> Level | Bot:
    for level in LEVELS:
        if level == name.strip().lower():
            return level
    if names_a_bot(name):
        return Bot(name, time_limit)
    raise Malformed("unknown_level", f"There is no level called “{name[:30]}”. Choose {_PLAYER_HELP}")


def _moves(game: AnyGame, names: Sequence[str], bout: Bout) -> Iterator[str]:
    width = max(7, *map(len, names))
    for row in bout.history:
        said = f"{game.say_question(row.question)}  ->  {game.say_answer(row.answer)}"
        yield f"{row.seat} {names[row.seat]:<{width}} {said}"
    yield ""


def _fields(game: AnyGame, bout: Bout) -> Json:
    log = [
        {
            "seat": row.seat,
            "text": game.say_question(row.question),
            **game.answer_fields(row.answer),
            "claim": game.referee_answers(row.question),
        }
        for row in bout.history
    ]
    return {game.words.worlds: bout.secrets, "winner": bout.winner, "log": log}


def _summary(game: AnyGame, names: Sequence[str], bouts: Sequence[Bout]) -> Iterator[str]:
    yes_or_no = isinstance(bouts[0].history[0].answer, bool)
    table = [["Seat", "Level", "Wins", "Solved", game.words.questions.capitalize(), *["Noes"] * yes_or_no]]
    for seat, name in enumerate(names):
        wins = sum(bout.winner == seat for bout in bouts)
        runs = [
            [
                row.answer
                for row in bout.history
                if row.seat == seat and not game.referee_answers(row.question)
            ]
            for bout in bouts
            if bout.solved[seat]
        ]
        counts = [[len(run) for run in runs], *[[run.count(False) for run in runs]] * yes_or_no]
        means = (f"{fmean(values):.2f}" if values else "-" for values in counts)
        table.append([str(seat), name, f"{wins:,} ({wins / len(bouts):.0%})", f"{len(runs):,}", *means])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for cells in table:
        yield "  ".join(cell.ljust(width) for cell, width in zip(cells, widths, strict=True)).rstrip()
    if draws := sum(bout.winner is None for bout in bouts):
        yield f"Draws: {draws:,}"
    yield "\nMeans are over the games that the seat solved, without final claims."
