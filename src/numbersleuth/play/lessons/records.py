"""What is kept about a lesson, and what a front end must supply to keep it."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from ...games.core.fields import Json
from ..matches.match import Match


@dataclass(frozen=True, slots=True)
class LessonRecord:
    code: str
    key_hash: str
    projector_hash: str
    plan: Json
    round: int
    pairing: str | None
    controls: Json
    locked: bool
    projection: Json
    resumed_at: float
    created_at: float
    updated_at: float
    meetings: list[Json] = field(default_factory=list)
    standings: bool = False
    projector_serial: int = 0


@dataclass(frozen=True, slots=True)
class Team:
    id: int
    lesson: str
    name: str
    code: str
    match: str | None
    wants_rematch: bool
    removed: bool
    progress: Json
    odd_one_out: bool
    support: Json
    expected: bool


@dataclass(frozen=True, slots=True)
class Device:
    lesson: str
    token_hash: str
    team_id: int
    signed_out: bool
    seen_at: float | None


@dataclass(frozen=True, slots=True)
class TeamSeat:
    match_id: int
    seat: int
    team_id: int
    round: int


class Records(Protocol):
    """One lesson's records. A team's devices hold every seat that the team has had."""

    def teams(self) -> list[Team]:
        """In the order that they joined, those removed included."""

    def devices(self) -> list[Device]: ...

    def seats(self) -> list[TeamSeat]: ...

    def ratings(self) -> dict[TeamSeat, Json]: ...

    def match(self, code: str) -> Match:
        """Any match at all. Raises `NotFound`."""

    def every_match(self, after: int = 0) -> dict[int, Match]:
        """By id, oldest first, from `after` that one. They are only for looking at."""

    def tries(self) -> list[str]:
        """The codes of the matches that were tried again from the lesson's."""

    def move_times(self, match: Match) -> dict[int, float]: ...

    def notes(self, match: Match, seat: int) -> dict[str, str]: ...

    def task(self, round_number: int) -> Json | None: ...

    def responses(self, prompt: str) -> dict[int, Json]:
        """By team id."""

    def keep(self, match: Match) -> Match:
        """Store a new or changed match."""

    def change(self, **values: Any) -> None: ...

    def add_team(self, name: str, code: str) -> Team: ...

    def change_team(self, team: Team, **values: Any) -> None: ...

    def add_device(self, team: Team, token_hash: str) -> None: ...

    def see_device(self, device: Device, when: float, *, news: bool) -> None:
        """It is `news` if the device has come or gone."""

    def remove_device(self, team: Team, token_hash: str) -> None: ...

    def sign_out(self, team: Team) -> None: ...

    def replace_holder(self, old_hash: str, new_hash: str) -> None: ...

    def add_seat(self, seat: TeamSeat) -> None: ...

    def vacate(self, match: Match, seat: int, *, forget: bool) -> None:
        """Its holders lose it, and their notes go. With `forget`, so does the record that the team had it."""

    def add_ratings(self, seat: TeamSeat, ratings: Json) -> None: ...

    def add_task(self, round_number: int, task: Json) -> None: ...

    def respond(self, team: Team, prompt: str, response: Json) -> None:
        """It takes the place of any that the team gave before."""
