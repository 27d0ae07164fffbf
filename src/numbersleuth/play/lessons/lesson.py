"""One lesson inside one transaction, and the keys that open it.

A change locks the lesson's row before any of its matches, and a move locks only its own match,
so neither can wait on the other in a circle.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Literal

from sqlalchemy import Connection

from ...games.core.game import AnyGame
from ...games.core.state import Answers, Level, Setup
from ...games.registry import find_game
from ...store import lesson_rows
from ...store.database import announce
from ...store.lesson_rows import DeviceRow, LessonRow, SeatRow, TeamRow
from .. import keys
from ..match import Controls, Match, lesson_topic, match_topic
from ..matches import Matches
from ..refusals import Forbidden, NotFound, Unauthorised

Link = Literal["key_hash", "projector_hash"]

LIVE_SECONDS = 80  # how long a device counts as there after it was last seen


@dataclass(frozen=True, slots=True)
class Plan:
    """What the teams play in a round. `level` is the computer's, for a team with nobody else to play."""

    game: str
    preset: str = "classic"
    answers: Answers = "players"
    level: Level = "easy"

    @property
    def setup(self) -> Setup:
        """Raises `Malformed` for an unknown game or preset."""
        return find_game(self.game).setup(self.preset, "versus", self.answers)

    @property
    def title(self) -> str:
        return title_of(self.setup)


def title_of(setup: Setup) -> str:
    game = find_game(setup.game)
    preset = game.presets.get(setup.preset)
    return f"{game.title}: {preset.title}" if preset else game.title


def roster_topic(code: str) -> str:
    """Changes to the lesson itself. Its `lesson_topic` also hears of every move."""
    return f"roster:{code}"


def projector_key(teacher_key: str) -> str:
    """The desk can work it out, so it need not be stored; the teacher's key can't be had from it."""
    return keys.digest(f"projector {teacher_key}")[:24]


def is_live(device: DeviceRow, within: float = LIVE_SECONDS) -> bool:
    return device.seen_at is not None and time.time() - device.seen_at < within


class Lesson:
    """Its methods that change things may be used only under `changing` or `teaching`."""

    def __init__(self, matches: Matches, connection: Connection, row: LessonRow, *, locked: bool) -> None:
        self.matches = matches
        self.connection = connection
        self.row = row
        self.code = row.code
        self._locked = locked

    @property
    def plan(self) -> Plan:
        return Plan(**self.row.plan)

    @property
    def game(self) -> AnyGame:
        return find_game(self.plan.game)

    @property
    def controls(self) -> Controls:
        return Controls(**self.row.controls)

    @cached_property
    def every_team(self) -> dict[int, TeamRow]:
        """By id, in the order that they joined, those removed included."""
        return {team.id: team for team in lesson_rows.teams_of(self.connection, self.code)}

    @property
    def teams(self) -> list[TeamRow]:
        return [team for team in self.every_team.values() if not team.removed]

    def team(self, team_id: int) -> TeamRow:
        team = self.every_team.get(team_id)
        if team is None or team.removed:
            raise NotFound("unknown_team", "That team is not in this lesson any more.")
        return team

    def rival(self, team: TeamRow) -> TeamRow | None:
        """The team that is in the same match, if there still is one."""
        others = (other for other in self.teams if other.id != team.id)
        return next((other for other in others if team.match and other.match == team.match), None)

    def devices(self) -> list[DeviceRow]:
        """Those that are signed in."""
        return [each for each in lesson_rows.devices_of(self.connection, self.code) if not each.signed_out]

    def holders(self, team: TeamRow) -> list[str]:
        return [device.token_hash for device in self.devices() if device.team_id == team.id]

    def here(self) -> set[int]:
        """The ids of the teams that have one of the lesson's pages open."""
        return {device.team_id for device in self.devices() if is_live(device)}

    def pairable(self) -> list[TeamRow]:
        here = self.here()
        return [team for team in self.teams if team.id in here] if self.on_pages else self.teams

    @property
    def on_pages(self) -> bool:
        """Whether any team has ever opened a page. Where only programs play, every team counts as here."""
        return any(each.seen_at is not None for each in lesson_rows.devices_of(self.connection, self.code))

    def seats(self) -> list[SeatRow]:
        """Only those of `every_team`: a reader holds no lock, so more teams may have joined since."""
        teams = self.every_team
        return [seat for seat in lesson_rows.seats_of(self.connection, self.code) if seat.team_id in teams]

    def seat_of(self, team: TeamRow, match: Match) -> int:
        return next(s.seat for s in self.seats() if (s.team_id, s.match_id) == (team.id, match.row.id))

    def match(self, code: str) -> Match:
        """Another lesson's match is refused just as an unknown one is, so codes can't be tested here."""
        with suppress(NotFound):
            match = self.matches.load(self.connection, code, lock=self._locked)
            if match.row.lesson == self.code:
                return match
        raise NotFound("unknown_match", "That game is not part of this lesson.")

    def match_of(self, team: TeamRow) -> Match | None:
        return self.match(team.match) if team.match else None

    def every_match(self) -> dict[int, Match]:
        """By id, oldest first. They are not locked, so they are only for looking at."""
        rows = lesson_rows.matches_of(self.connection, self.code)
        return {row.id: self.matches.replay(self.connection, row) for row in rows}

    def require_teacher(self, key: str | None, *, or_projector: bool = False) -> None:
        if key is None:
            raise Unauthorised("no_key", "Only the teacher can do that, from the lesson’s desk.")
        if keys.digest(key) not in (self.row.key_hash, or_projector and self.row.projector_hash):
            raise Forbidden("not_teacher", "Only the teacher can do that, from the lesson’s desk.")

    def change(self, **values: Any) -> None:
        values["updated_at"] = time.time()
        lesson_rows.change(self.connection, self.code, **values)
        self.row = replace(self.row, **values)
        self._announce()

    def change_team(self, team: TeamRow, **values: Any) -> TeamRow:
        lesson_rows.change_team(self.connection, team.id, **values)
        self.every_team[team.id] = replace(self.every_team[team.id], **values)
        self.change()
        return self.every_team[team.id]

    def halt(self, match: Match) -> None:
        """End a match with no winner, unless it has ended already."""
        if not match.state.finished:
            self.matches.play(self.connection, match, 0, {"type": "halt"})

    def renew_key(self) -> str:
        """A new key for the teacher, and with it one for the projector. The old links stop working."""
        key = keys.new_token()
        projector_hash = keys.digest(projector_key(key))
        lesson_rows.replace_holder(self.connection, self.row.projector_hash, projector_hash)
        self.change(key_hash=keys.digest(key), projector_hash=projector_hash)
        return key

    def delete(self) -> None:
        """Its teams, matches, moves and notes go with it, and so do tries that copied from them."""
        announce(self.connection, *map(match_topic, lesson_rows.remove(self.connection, self.code)))
        self._announce()

    def _announce(self) -> None:
        announce(self.connection, lesson_topic(self.code), roster_topic(self.code))


def create(matches: Matches, plan: Plan) -> tuple[str, str]:
    """The new lesson's code, and the teacher's key."""
    key, setup = keys.new_token(), plan.setup
    with matches.database.writing() as connection:
        code = keys.new_code(lambda code: bool(lesson_rows.find(connection, "code", code)), lesson=True)
        lesson_rows.add(
            connection,
            code=code,
            key_hash=keys.digest(key),
            projector_hash=keys.digest(projector_key(key)),
            plan=asdict(replace(plan, game=setup.game)),
            controls=asdict(Controls()),
            projection={},
        )
    return code, key


def _open(matches: Matches, connection: Connection, code: str, *, lock: bool) -> Lesson:
    code = keys.tidy_code(code)
    row = lesson_rows.find(connection, "code", code, lock=lock)
    if row is None:
        message = f"There is no lesson with the code “{code}”. Check it, or ask if the lesson has ended."
        raise NotFound("unknown_code", message)
    return Lesson(matches, connection, row, locked=lock)


@contextmanager
def reading(matches: Matches, code: str) -> Iterator[Lesson]:
    with matches.database.reading() as connection:
        yield _open(matches, connection, code, lock=False)


@contextmanager
def linked(matches: Matches, link: Link, key: str) -> Iterator[Lesson]:
    """Read the lesson behind a desk's link or a projector's."""
    with matches.database.reading() as connection:
        row = lesson_rows.find(connection, link, keys.digest(key))
        if row is None:
            message = "No lesson has this link. Check that it is complete. The lesson may have been deleted."
            raise NotFound("unknown_link", message)
        yield Lesson(matches, connection, row, locked=False)


@contextmanager
def changing(matches: Matches, code: str) -> Iterator[Lesson]:
    with matches.database.writing() as connection:
        yield _open(matches, connection, code, lock=True)


@contextmanager
def teaching(matches: Matches, code: str, key: str | None) -> Iterator[Lesson]:
    """Change the lesson, if this is its teacher's key."""
    with changing(matches, code) as lesson:
        lesson.require_teacher(key)
        yield lesson
