"""Teams and their devices: joining, and the teacher's renaming, moving and removing."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import Literal

from ...games.core.refusals import Illegal
from ...games.core.text import tidy_name
from ...store import lesson_rows
from ...store.database import announce
from ...store.lesson_rows import TeamRow
from .. import keys, names
from ..match import Match
from ..matches import Matches
from ..refusals import Forbidden, NotFound, Unauthorised
from . import rounds
from .lesson import Lesson

TEAM_LIMIT = 60
DEVICE_LIMIT = 8
# Too long to guess, so tries need no limit, with which one pupil could shut out the class.
TEAM_CODE_LENGTH = 12


@dataclass(frozen=True, slots=True)
class Place:
    """Where a device stands in a lesson. It has a `team` only while it is in one."""

    standing: Literal["new", "in", "moved", "removed"]
    team: TeamRow | None = None


def place_of(lesson: Lesson, token: str | None) -> Place:
    digest = token and keys.digest(token)
    devices = lesson_rows.devices_of(lesson.connection, lesson.code)
    device = next((device for device in devices if device.token_hash == digest), None)
    team = lesson.every_team.get(device.team_id) if device else None
    if device is None or team is None:
        return Place("new")
    return Place("removed") if team.removed else Place("moved") if device.signed_out else Place("in", team)


def lesson_of(matches: Matches, token: str) -> str | None:
    """The code of the lesson that a device would want to go back to."""
    with matches.database.reading() as connection:
        return lesson_rows.latest_joined(connection, keys.digest(token))


def team_of(lesson: Lesson, token: str | None) -> TeamRow:
    if team := place_of(lesson, token).team:
        return team
    raise Unauthorised("no_team", "This device is not in a team. Join the lesson first.")


def join(lesson: Lesson, token: str, name: str | None) -> TeamRow:
    """Make a new team. A device that has one already keeps it."""
    if team := place_of(lesson, token).team:
        return team
    if lesson.row.locked:
        raise _locked()
    if len(lesson.teams) >= TEAM_LIMIT:
        raise Illegal(
            "lesson_full", f"This lesson has {TEAM_LIMIT} teams, the most there can be. Tell your teacher."
        )
    if name and not lesson.controls.typing:
        raise Illegal(
            "typing_off", "Your teacher has turned typing off. Leave the name empty to be given one."
        )
    taken = [names.COMPUTER, *(team.name for team in lesson.every_team.values())]
    name = _unused_name(lesson, name) if name else names.free_name(taken)
    team = lesson_rows.add_team(lesson.connection, lesson.code, name, _new_team_code(lesson))
    lesson.every_team[team.id] = team
    lesson_rows.add_device(lesson.connection, team, keys.digest(token))
    lesson.change()
    rounds.pair_waiting(lesson)
    return lesson.team(team.id)


def add_device(lesson: Lesson, token: str, team_code: str) -> TeamRow:
    """Join a team by its own code. A device that has a team already keeps it."""
    if team := place_of(lesson, token).team:
        return team
    typed = keys.tidy_code(team_code)
    team = next((team for team in lesson.teams if team.code == typed), None)
    if team is None:
        message = "No team has that code. Look for it on your team’s screen, or ask your teacher."
        raise NotFound("unknown_team_code", message)
    _admit(lesson, team, token)
    return team


def rename(lesson: Lesson, team: TeamRow, name: str) -> None:
    """In all its games too, finished or not."""
    old_name, team = team.name, lesson.change_team(team, name=_unused_name(lesson, name, team))
    seats = {seat.match_id: seat.seat for seat in lesson.seats() if seat.team_id == team.id}
    played = [(match.code, seats[id_]) for id_, match in lesson.every_match().items() if id_ in seats]
    tried = [(code, 0) for code in lesson_rows.tries_of(lesson.connection, lesson.code)]
    for code, seat in played + tried:
        match = lesson.matches.load(lesson.connection, code, lock=True)
        sitter = match.state.seats[seat]
        if not sitter.level and (match.row.lesson or sitter.name == old_name):
            lesson.matches.play(lesson.connection, match, seat, {"type": "rename", "name": team.name})


def move(lesson: Lesson, team: TeamRow) -> TeamRow:
    """Sign the team's devices out, and give it a new code to sign another in. Its game waits."""
    lesson_rows.sign_out(lesson.connection, team.id)
    if match := lesson.match_of(team):
        announce(lesson.connection, match.topic)
    return lesson.change_team(team, code=_new_team_code(lesson))


def remove(lesson: Lesson, team: TeamRow) -> None:
    rounds.unpair(lesson, move(lesson, team), for_good=True)
    lesson.change_team(team, removed=True)
    rounds.pair_waiting(lesson)


def ghosts(lesson: Lesson, matches: Iterable[Match]) -> list[TeamRow]:
    """Teams that nobody is using: they have no page open, and have played none of these matches."""
    played = {match.row.id for match in matches if match.state.history}
    real = lesson.here() | {seat.team_id for seat in lesson.seats() if seat.match_id in played}
    return [team for team in lesson.teams if team.id not in real]


def clear_ghosts(lesson: Lesson) -> None:
    gone = ghosts(lesson, lesson.every_match().values())
    for team in gone:
        lesson.change_team(team, removed=True)
    for team in gone:
        rounds.unpair(lesson, move(lesson, team), for_good=True)
    rounds.pair_waiting(lesson)


def leave(lesson: Lesson, token: str | None) -> None:
    """One device leaves its team. If it was the last, the team's rival is not left waiting."""
    if not token or not (team := place_of(lesson, token).team):
        return
    lesson_rows.remove_device(lesson.connection, team, keys.digest(token))
    lesson.change()
    if not lesson.holders(team):
        remove(lesson, team)


def _admit(lesson: Lesson, team: TeamRow, token: str) -> None:
    devices = len(lesson.holders(team))
    # A team with no device has been moved by the teacher, so the lock doesn't stand in its way.
    if lesson.row.locked and devices:
        raise _locked()
    if devices >= DEVICE_LIMIT:
        raise Illegal("team_full", f"{team.name} has {DEVICE_LIMIT} devices already. Share one of those.")
    lesson_rows.add_device(lesson.connection, team, keys.digest(token))
    lesson.change()


def _locked() -> Forbidden:
    return Forbidden("lesson_locked", "Your teacher has locked this lesson. Ask them to let you in.")


def _unused_name(lesson: Lesson, wanted: str, owner: TeamRow | None = None) -> str:
    name = tidy_name(wanted)
    taken = [names.COMPUTER, *(team.name for team in lesson.teams if team != owner)]
    if names.free_name(taken, name) != name:
        raise Illegal("name_taken", f"The name “{name}” is taken. Choose another.")
    return name


def _new_team_code(lesson: Lesson) -> str:
    taken = {team.code for team in lesson.every_team.values()}
    codes = ("".join(secrets.choice(keys.DIGITS) for _ in range(TEAM_CODE_LENGTH)) for _ in count())
    return next(code for code in codes if code not in taken)
