"""One match as it stands: its stored row, and the state that its log leads to."""

from dataclasses import dataclass
from typing import Any

from ..games.core import referee, seating
from ..games.core.fields import Json
from ..games.core.game import AnyGame, AnyView
from ..games.core.seating import AnyState
from ..games.core.state import Exchange
from ..games.registry import find_game
from ..store.match_rows import MatchRow
from .row_cache import RowCache

LOG_FORMAT = 2

_histories: RowCache[Json] = RowCache(most_rows=40_000)


@dataclass(frozen=True, slots=True)
class Controls:
    """What a teacher can switch. These sit outside the log, since they change no rule."""

    paused: bool = False
    hints: bool = True
    typing: bool = True


@dataclass(frozen=True, slots=True)
class Match:
    row: MatchRow
    state: AnyState

    @property
    def code(self) -> str:
        return self.row.code

    @property
    def game(self) -> AnyGame:
        return find_game(self.state.setup.game)

    @property
    def controls(self) -> Controls:
        return Controls(**self.row.controls)

    @property
    def topic(self) -> str:
        return match_topic(self.code)

    @property
    def tally(self) -> list[int]:
        """Each seat's wins in this run of rematches, this match included."""
        before = dict(enumerate(self.row.tally))
        return [before.get(seat, 0) + (seat == self.state.winner) for seat in range(len(self.state.seats))]

    @property
    def open_to_devices(self) -> bool:
        """Whether a free seat may be taken with the join code."""
        return not self.row.lesson and (not self.row.shared or self.state.setup.mode == "group")

    @property
    def computer_to_move(self) -> int | None:
        seats = enumerate(self.state.seats)
        return next((i for i, seat in seats if seat.level and seating.duty(self.state, i) == "ask"), None)

    def view(self, seat: int | None) -> AnyView:
        return referee.view(self.game, self.state, seat)

    def view_json(self, seat: int | None) -> Json:
        """The view as the API gives it."""
        view, game = self.view(seat), self.game
        history = _histories.each((self.code, game.key), view.history, lambda _, e: exchange_json(game, e))
        return {
            "code": self.code,
            "game": game.key,
            "preset": view.setup.preset,
            "mode": view.setup.mode,
            "answers": view.setup.answers,
            "rules": dict(view.setup.rules),
            "seq": view.seq,
            "seat": view.seat,
            "seats": [
                {"name": s.name, "level": s.level, "present": s.present, "solved": s.solved, "owes": owes}
                for s, owes in zip(view.seats, view.duties, strict=True)
            ],
            "your_turn": view.duty is not None,
            "round": view.round,
            "secrets": list(view.secrets),
            "history": history,
            "disputed": list(view.disputed),
            "paused": self.controls.paused,
            "finished": view.finished,
            "ending": view.ending,
            "winner": view.winner,
            "assured": view.assured,
            "tally": self.tally,
            "rematch": None if seat is None else self.row.rematch,
            "review": self.row.review_id if view.finished and seat is not None else None,
        }


def exchange_json(game: AnyGame, exchange: Exchange[Any, Any]) -> Json:
    return {
        "seq": exchange.seq,
        "seat": exchange.seat,
        "round": exchange.round,
        "standing": exchange.standing,
        **game.question_fields(exchange.question),
        **game.answer_fields(exchange.answer),
    }


def match_topic(code: str) -> str:
    return f"match:{code}"


def lesson_topic(code: str) -> str:
    return f"lesson:{code}"
