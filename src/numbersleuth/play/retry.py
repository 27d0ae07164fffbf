"""“Try it from here”: a solo match with an old match's secret, and some of its clues already in the log."""

from collections.abc import Sequence

from ..games.typed import Json
from . import names
from .match import Match
from .matches import Matches, Player
from .review import Row


def try_from(matches: Matches, old: Match, secret: str, clues: Sequence[Row], player: Player) -> Match:
    game, setup = old.game, old.state.setup
    # The clues are there to be read, so a paperless match gets its chart.
    rules = {name: False if name == "paperless" else value for name, value in setup.rules.items()}
    setup = game.setup(setup.preset, "solo", "automatic", rules)
    with matches.database.writing() as connection:
        match = matches.open(connection, setup, [player])
        match = matches.play(
            connection, match, 1, {"type": "join", "name": names.COMPUTER, "level": "expert"}
        )
        match = matches.play(connection, match, 1, game.hide_move(secret))
        for clue in clues:
            move = game.question_move(clue.question)
            if not _ends(match, move):
                match = matches.play(connection, match, 0, move)
    return match


def _ends(match: Match, move: Json) -> bool:
    """Turns fall differently with one seeker, so an old question might end the new match."""
    state = match.game.apply(match.state, 0, move)
    answer = match.game.automatic_move(state)
    return answer is not None and match.game.apply(state, *answer).finished
