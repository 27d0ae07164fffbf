"""“Try it from here”: a solo match with an old match's secret, and some of its clues already in the log."""

from ..store import match_rows
from . import keys, names, notebooks
from .draft import Draft
from .match import Match
from .matches import Matches, held_seats
from .review import Search


def try_from(
    matches: Matches, old: Match, search: Search, step: int, secret: str, visitor: str | None, token: str
) -> Match:
    """Start just before row `step`, held by `token`. `visitor` is the token that may have played in `old`."""
    game, setup, row = old.game, old.state.setup, search.rows[step]
    with matches.database.reading() as connection:
        held = held_seats(connection, old, visitor)
        seat = held[0] if held and row.seat not in held else row.seat
        # Notes are private, and are about the secret that their own seat was seeking.
        own = held and seat != row.target
        past = match_rows.marks_before(connection, old.row.id, notebooks.owner(old, seat), row.seq)
    facts = notebooks.noted_facts(past, row.round) if own else ()
    player = old.state.seats[seat]
    name = names.free_name([names.COMPUTER], None if player.level else player.name)

    rules = {**setup.rules, **game.all_on_show}  # the clues are there to be read
    draft = Draft(game.setup(setup.preset, "solo", "automatic", rules))
    draft.add(0, {"type": "join", "name": name})
    draft.add(1, {"type": "join", "name": names.COMPUTER, "level": "expert"})
    draft.add(1, game.hide_move(secret))
    for clue in search.clues_before(step):
        move = game.question_move(clue.question)
        asked = game.apply(draft.state, 0, move)
        answer = game.automatic_move(asked)
        # Turns fall differently with one seeker, so an old question might end the new match.
        if answer and not game.apply(asked, *answer).finished:
            draft.add(0, move)
            draft.add(*answer)
    draft.add(0, {"type": "handover", "name": name})  # so that nobody is praised for the clues handed to them

    match = draft.store(matches, [keys.digest(token)])
    marks = {f"mark:0:{fact.slot}:{fact.value}": "yes" if fact.holds else "no" for fact in facts}
    notebooks.write(matches, match.code, token, 0, marks)
    with matches.database.writing() as connection:
        return matches.save(
            connection,
            match,
            tried_from={"review": old.row.review_id, "move": row.seq},
            tried_in_lesson=old.row.lesson or old.row.tried_in_lesson,
        )
