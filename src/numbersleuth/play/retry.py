"""“Try it from here”: a solo match with an old match's secret, and some of its clues already in the log."""

from collections.abc import Sequence

from ..games.state import Row
from . import keys, names
from .draft import Draft
from .match import Match
from .matches import Matches


def try_from(matches: Matches, old: Match, secret: str, clues: Sequence[Row], token: str) -> Match:
    game, setup = old.game, old.state.setup
    rules = {**setup.rules, **game.all_on_show}  # the clues are there to be read
    draft = Draft(game.setup(setup.preset, "solo", "automatic", rules))
    draft.add(0, {"type": "join", "name": names.free_name(())})
    draft.add(1, {"type": "join", "name": names.COMPUTER, "level": "expert"})
    draft.add(1, game.hide_move(secret))
    for clue in clues:
        move = game.question_move(clue.question)
        asked = game.apply(draft.state, 0, move)
        answer = game.automatic_move(asked)
        # Turns fall differently with one seeker, so an old question might end the new match.
        if answer and not game.apply(asked, *answer).finished:
            draft.add(0, move)
            draft.add(*answer)
    return draft.store(matches, [keys.digest(token)])
