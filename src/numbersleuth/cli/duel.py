"""`numbersleuth duel`: two computer players, many games."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from typing import Annotated, Any

import typer

from ..games.coaching.puzzle_sets import new_seed
from ..games.core import seating
from ..games.core.fields import Json
from ..games.core.game import AnyGame
from ..games.core.phrases import counted, listed
from ..games.core.refusals import Malformed
from ..games.core.state import LEVELS, Exchange, Level
from ..games.registry import GAMES, find_game
from ..play import jobs
from ..play.matches import runner
from ..play.matches.match import Match

GAME_LIMIT = 100_000
_LEVEL_HELP = f"{listed(LEVELS, 'or')}."


@dataclass(frozen=True, slots=True)
class Bout:
    """One game. Seat i hides `secrets[i]`, and has found the other secret if `solved[i]`."""

    secrets: tuple[str, ...]
    winner: int | None
    solved: tuple[bool, ...]
    history: tuple[Exchange[Any, Any], ...]


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    first: Annotated[str, typer.Argument(metavar="LEVEL", help=f"Seat 0: {_LEVEL_HELP}")],
    second: Annotated[str, typer.Argument(metavar="LEVEL", help=f"Seat 1: {_LEVEL_HELP}")],
    games: Annotated[int, typer.Option(metavar="N", help="How many games. Just 1 shows every move.")] = 20,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same games.")] = None,
    preset: Annotated[str, typer.Option(metavar="NAME", help="Which version of the game.")] = "classic",
    play_out: Annotated[bool, typer.Option("--play-out", help="Let the loser finish too.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every move.")] = False,
) -> None:
    """Play two computer levels against each other."""
    from .progress import counting

    found, levels = find_game(game), (_level(first), _level(second))
    found.rules(preset)
    if not 1 <= games <= GAME_LIMIT:
        raise Malformed("bad_count", f"--games must be from 1 to {GAME_LIMIT:,}.")
    seed = new_seed() if seed is None else seed
    bouts = []
    with counting("Playing", games) as advance:
        for index in range(games):
            bouts.append(play(found, preset, levels, seed, index, play_out))
            advance()
    if as_json:
        typer.echo(json.dumps({"seed": seed, "games": [_fields(found, bout) for bout in bouts]}))
        return
    typer.echo(f"{found.title}, {preset}: {counted(games, 'game')} (seed {seed})\n")
    for row in bouts[0].history if games == 1 else ():
        said = f"{found.say_question(row.question)}  ->  {found.say_answer(row.answer)}"
        typer.echo(f"{row.seat} {levels[row.seat]:<7} {said}" + "\n" * (row is bouts[0].history[-1]))
    typer.echo("\n".join(_summary(found, levels, bouts)))


def play(game: AnyGame, preset: str, levels: Sequence[Level], seed: int, index: int, play_out: bool) -> Bout:
    """Game number `index` of a duel. Every move passes the referee, and each player sees only its view."""
    rng, setup = Random(f"{seed}/{index}"), game.setup(preset, "versus", "automatic", opener=index % 2)
    secrets = tuple(game.random_secret(game.parse_rules(setup.rules), rng) for _ in levels)

    def finished(match: Match) -> Match:
        while (seat := match.computer_to_move) is not None:
            match = runner.play(match, seat, jobs.computer_move(match.view(seat), rng))
        return match

    players = (
        runner.Player(level=level, secret=secret) for level, secret in zip(levels, secrets, strict=True)
    )
    state = finished(runner.begin(setup, players)).state
    winner = state.winner
    if play_out and state.ending == "solved" and not all(seat.solved for seat in state.seats):
        state = finished(Match(seating.pass_turn(replace(state, ending=None, winner=None)))).state
    return Bout(secrets, winner, tuple(seat.solved > 0 for seat in state.seats), state.history)


def _level(name: str) -> Level:
    for level in LEVELS:
        if level == name.strip().lower():
            return level
    raise Malformed("unknown_level", f"There is no level called “{name[:30]}”. Choose {_LEVEL_HELP}")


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


def _summary(game: AnyGame, levels: Sequence[Level], bouts: Sequence[Bout]) -> Iterator[str]:
    yes_or_no = isinstance(bouts[0].history[0].answer, bool)
    table = [["Seat", "Level", "Wins", "Solved", game.words.questions.capitalize(), *["Noes"] * yes_or_no]]
    for seat, level in enumerate(levels):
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
        table.append([str(seat), level, f"{wins:,} ({wins / len(bouts):.0%})", f"{len(runs):,}", *means])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for cells in table:
        yield "  ".join(cell.ljust(width) for cell, width in zip(cells, widths, strict=True)).rstrip()
    if draws := sum(bout.winner is None for bout in bouts):
        yield f"Draws: {draws:,}"
    yield "\nMeans are over the games that the seat solved, without final claims."
