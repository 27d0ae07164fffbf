"""One match as it stands. It is a value: the `runner` makes the next, and a front end keeps it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...games.core import referee, seating
from ...games.core.fields import Json
from ...games.core.game import AnyGame, AnyView
from ...games.core.refusals import Illegal
from ...games.core.seating import AnyState
from ...games.core.state import Row
from ...games.registry import find_game

LOG_FORMAT = 3


def require_known_format(log_format: int) -> None:
    if log_format > LOG_FORMAT:
        raise Illegal("newer_match", "This game was saved by a newer Number Sleuth. Upgrade to open it.")


@dataclass(frozen=True, slots=True)
class Controls:
    """What a teacher can switch. These sit outside the log, since they change no rule."""

    paused: bool = False
    hints: bool = True
    typing: bool = True
    notes: bool = False  # whether the notes fill themselves in
    voice: bool = False  # whether the page is read aloud
    support: Sequence[Json] = ()  # for each seat, any of those that differ

    def at(self, seat: int | None) -> "Controls":
        """What holds for one seat. It tells nothing of the other's support."""
        own = self.support[seat] if seat is not None and seat < len(self.support) else {}
        return replace(self, support=(), **own)


@dataclass(frozen=True, slots=True)
class Logged:
    """A move of the log. One that seats a person says who is to hold the seat."""

    seq: int
    seat: int
    move: Json
    holders: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Match:
    state: AnyState
    unsaved: tuple[Logged, ...] = ()  # the end of the log, which nobody has stored yet
    controls: Controls = Controls()
    shared: bool = False  # played by passing one device round
    lesson: str | None = None
    earlier_wins: Sequence[int] = ()  # by seat, in this run of rematches
    rematch: str | None = None
    tried_from: Json | None = None  # the `review` and the `move` at which "Try it from here" began it
    tried_in_lesson: str | None = None  # the lesson that it copies from, and is deleted with
    # Whoever stores the match fills these in.
    id: int = 0
    code: str = ""
    review_id: str = ""
    moved_at: float = 0

    @property
    def game(self) -> AnyGame:
        return find_game(self.state.setup.game)

    @property
    def tally(self) -> list[int]:
        """Each seat's wins in this run of rematches, this match included."""
        before = dict(enumerate(self.earlier_wins))
        return [before.get(seat, 0) + (seat == self.state.winner) for seat in range(len(self.state.seats))]

    @property
    def computer_to_move(self) -> int | None:
        if self.controls.paused:
            return None
        seats = enumerate(self.state.seats)
        return next((i for i, seat in seats if seat.level and seating.duty(self.state, i) == "ask"), None)

    def own_rows(self, seat: int) -> list[Row]:
        """What people have asked from the seat: not the computer standing in, nor a stage's given clues."""
        sitter = self.state.seats[seat]
        given_until = sitter.since if self.state.setup.stage else 0
        rows = (row for row in self.state.history if row.seat == seat and row.seq > given_until)
        return [row for row in rows if sitter.asked_by_person(row.seq)]

    def view(self, seat: int | None) -> AnyView:
        return referee.view(self.game, self.state, seat)
