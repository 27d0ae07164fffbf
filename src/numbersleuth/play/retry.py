"""“Try it from here”: a solo match with an old match's secret, and some of its clues already in the log."""

from collections.abc import Sequence

from ..games.core import referee
from ..games.core.state import Row, Setup
from ..games.registry import find_game
from ..store import match_rows
from . import keys, names, notebooks
from .draft import Draft
from .match import Match
from .matches import Matches, held_seats


def name_and_marks(matches: Matches, old: Match, row: Row, visitor: str | None) -> tuple[str, dict[str, str]]:
    """Who is trying, and their notes just before `row`. `visitor`, a token, may have played in `old`."""
    with matches.database.reading() as connection:
        held = held_seats(connection, old, visitor)
        seat = held[0] if held and row.seat not in held else row.seat
        # Notes are private, and are about the secret that their own seat was seeking.
        own = held and seat != row.target
        past = match_rows.marks_before(connection, old.row.id, notebooks.owner(old, seat), row.seq)
    facts = notebooks.noted_facts(past, row.round) if own else ()
    player = old.state.seats[seat]
    marks = {f"mark:0:{fact.slot}:{fact.value}": "yes" if fact.holds else "no" for fact in facts}
    return names.free_name([names.COMPUTER], None if player.level else player.name), marks


def drafted(setup: Setup, name: str, secret: str, clues: Sequence[Row]) -> Draft:
    """It can be slow."""
    game = find_game(setup.game)
    rules = {**setup.rules, **game.all_on_show}  # the clues are there to be read
    draft = Draft(game.setup(setup.preset, "solo", "automatic", rules))
    draft.add(0, {"type": "join", "name": name})
    draft.add(1, {"type": "join", "name": names.COMPUTER, "level": "expert"})
    draft.add(1, game.hide_move(secret))
    for clue in clues:
        move = game.question_move(clue.question)
        asked = referee.apply(game, draft.state, 0, move)
        answer = referee.automatic_move(game, asked)
        # Turns fall differently with one seeker, so an old question might end the new match.
        if answer and not referee.apply(game, asked, *answer).finished:
            draft.add(0, move)
            draft.add(*answer)
    draft.add(0, {"type": "handover", "name": name})  # so that nobody is praised for the clues handed to them
    return draft


def begin(matches: Matches, old: Match, row: Row, draft: Draft, marks: dict[str, str], token: str) -> Match:
    match = draft.store(matches, [keys.digest(token)])
    notebooks.write(matches, match.code, token, 0, marks)
    with matches.database.writing() as connection:
        return matches.save(
            connection,
            match,
            tried_from={"review": old.row.review_id, "move": row.seq},
            tried_in_lesson=old.row.lesson or old.row.tried_in_lesson,
        )
