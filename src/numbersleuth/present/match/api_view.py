"""A seat's view of a match, as the API gives it."""

from ...games.core.fields import Json
from ...games.core.game import AnyGame
from ...games.core.seating import delegates
from ...games.core.state import Row
from ...play.matches.match import Match
from .row_cache import RowCache

_histories: RowCache[Json] = RowCache(most_rows=40_000)


def view_json(match: Match, seat: int | None) -> Json:
    view, game = match.view(seat), match.game
    return {
        "code": match.code,
        "game": game.key,
        "preset": view.setup.preset,
        "mode": view.setup.mode,
        "answers": view.setup.answers,
        "rules": dict(view.setup.rules),
        "handicap": dict(view.setup.handicap),
        "seq": view.seq,
        "seat": view.seat,
        "seats": [
            {
                "name": s.name,
                "level": s.level,
                "present": s.present,
                "solved": s.solved,
                "owes": owes,
                "delegates": delegates(view.setup, s),
            }
            for s, owes in zip(view.seats, view.duties, strict=True)
        ],
        "your_turn": view.duty is not None,
        "round": view.round,
        "secrets": list(view.secrets),
        "history": _histories.each((match.code, game.key), view.history, lambda _, row: _row_json(game, row)),
        "disputed": list(view.disputed),
        "paused": match.controls.paused,
        "finished": view.finished,
        "ending": view.ending,
        "winner": view.winner,
        "assured": view.assured,
        "tally": match.tally,
        "rematch": None if seat is None else match.rematch,
        "review": match.review_id if view.finished and seat is not None else None,
    }


def _row_json(game: AnyGame, row: Row) -> Json:
    return {
        "seq": row.seq,
        "seat": row.seat,
        "round": row.round,
        "standing": row.standing,
        **game.question_fields(row.question),
        **game.answer_fields(row.answer),
    }
