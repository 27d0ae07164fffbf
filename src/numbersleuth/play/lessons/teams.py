"""Teams and their devices: joining, coming and going, and the teacher's renaming, moving and removing."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ...games.core.refusals import Illegal
from ...games.core.text import tidy_name
from .. import keys
from ..matches import cast, names, permissions, runner
from ..matches.match import Match
from ..refusals import Forbidden, NotFound, Unauthorised
from . import rounds
from .lesson import LIVE_SECONDS, Lesson, is_live
from .records import Device, Team

TEAM_LIMIT = 60
DEVICE_LIMIT = 8
RENEW_SECONDS = LIVE_SECONDS / 3  # how often a device that is here is noted again


@dataclass(frozen=True, slots=True)
class Place:
    """Where a device stands in a lesson. It has a `team` only while it is in one."""

    standing: Literal["new", "in", "moved", "removed"]
    team: Team | None = None


def place_of(lesson: Lesson, token: str | None) -> Place:
    device = _device(lesson, token)
    team = lesson.every_team.get(device.team_id) if device else None
    if device is None or team is None:
        return Place("new")
    return Place("removed") if team.removed else Place("moved") if device.signed_out else Place("in", team)


def team_of(lesson: Lesson, token: str | None) -> Team:
    if team := place_of(lesson, token).team:
        return team
    raise Unauthorised("no_team", "This device is not in a team. Join the lesson first.")


def join(lesson: Lesson, token: str, name: str | None) -> Team:
    """Make a new team. A device that has one already keeps it."""
    if team := place_of(lesson, token).team:
        return team
    if lesson.record.locked:
        raise _locked()
    if lesson.meeting.over:
        raise Illegal("lesson_over", "Wait for your teacher to start the next lesson.")
    if len(lesson.teams) >= TEAM_LIMIT:
        raise Illegal(
            "lesson_full", f"This lesson has {TEAM_LIMIT} teams, the most there can be. Tell your teacher."
        )
    if name:
        permissions.require_typing(lesson.controls, "Leave the name empty to be given one.")
    taken = [*cast.NAMES, *(team.name for team in lesson.every_team.values())]
    name = _unused_name(lesson, name) if name else names.free_name(taken)
    team = lesson.records.add_team(name, _new_team_code(lesson))
    lesson.every_team[team.id] = team
    lesson.records.add_device(team, keys.digest(token))
    lesson.change()
    rounds.pair_waiting(lesson)
    return lesson.team(team.id)


def add_device(lesson: Lesson, token: str, team_code: str) -> Team:
    """Join a team by its own code. A device that has a team already keeps it."""
    if team := place_of(lesson, token).team:
        return team
    typed = keys.tidy_code(team_code)
    team = next((team for team in lesson.teams if team.code == typed), None)
    if team is None:
        message = "No team has that code. Look for it on your team’s screen, or ask your teacher."
        raise NotFound("unknown_team_code", message)
    _admit(lesson, team, token)
    return lesson.team(team.id)


def claim(lesson: Lesson, token: str, team_id: int) -> Team:
    """Be the first device of a team from an earlier meeting. A device that has a team already keeps it."""
    if team := place_of(lesson, token).team:
        return team
    if not (team := lesson.team(team_id)).expected:
        message = f"{team.name} has a device already. Ask them for the team code, or tell your teacher."
        raise Illegal("team_taken", message)
    if lesson.record.locked:
        raise _locked()
    _admit(lesson, team, token)
    return lesson.team(team.id)


def release(lesson: Lesson, team: Team, *, in_play: bool) -> None:
    """Sign the team out, for any device to claim, unless that would give away a secret that is `in_play`."""
    for holder in lesson.holders(team):
        lesson.records.remove_device(team, holder)
    lesson.change_team(team, code=_new_team_code(lesson), expected=not in_play)


def rename(lesson: Lesson, team: Team, name: str) -> None:
    """In all its games too, finished or not."""
    old_name, team = team.name, lesson.change_team(team, name=_unused_name(lesson, name, team))
    seats = {seat.match_id: seat.seat for seat in lesson.seats() if seat.team_id == team.id}
    played = [(match.code, seats[id_]) for id_, match in lesson.records.every_match().items() if id_ in seats]
    tried = [(code, 0) for code in lesson.records.tries()]
    for code, seat in played + tried:
        match = lesson.records.match(code)
        sitter = match.state.seats[seat]
        if not sitter.level and (match.lesson or sitter.name == old_name):
            lesson.records.keep(runner.play(match, seat, {"type": "rename", "name": team.name}))


def move(lesson: Lesson, team: Team) -> Team:
    """Sign the team's devices out, and give it a new code to sign another in. Its game waits."""
    lesson.records.sign_out(team)
    return lesson.change_team(team, code=_new_team_code(lesson))


def remove(lesson: Lesson, team: Team) -> None:
    rounds.unpair(lesson, move(lesson, team), for_good=True)
    lesson.change_team(team, removed=True)
    rounds.pair_waiting(lesson)


def ghosts(lesson: Lesson, matches: Iterable[Match]) -> list[Team]:
    """New teams that nobody is using: they have no page open, and have played none of today's matches."""
    played = {match.id for match in matches if match.state.history}
    real = lesson.here() | {seat.team_id for seat in lesson.seats() if seat.match_id in played}
    return [team for team in lesson.teams if team.id not in real and not is_returning(lesson, team)]


def is_returning(lesson: Lesson, team: Team) -> bool:
    return team.id <= lesson.meeting.after_team


def clear_ghosts(lesson: Lesson) -> None:
    gone = ghosts(lesson, lesson.todays_matches().values())
    for team in gone:
        lesson.change_team(team, removed=True)
    for team in gone:
        rounds.unpair(lesson, move(lesson, team), for_good=True)
    rounds.pair_waiting(lesson)


def leave(lesson: Lesson, token: str | None) -> None:
    """One device leaves its team. If it was the last, the team's rival is not left waiting."""
    if not token or not (team := place_of(lesson, token).team):
        return
    lesson.records.remove_device(team, keys.digest(token))
    lesson.change()
    if lesson.holders(team):
        return
    if not is_returning(lesson, team):
        remove(lesson, team)
        return
    # It may only have been the wrong name that was tapped, and the team has a history to keep.
    rounds.unpair(lesson, team, for_good=True)
    seated = {seat.match_id for seat in lesson.seats() if seat.team_id == team.id}
    in_play = any(id_ in seated and not m.state.finished for id_, m in lesson.todays_matches().items())
    release(lesson, lesson.team(team.id), in_play=in_play)
    rounds.pair_waiting(lesson)


def see(lesson: Lesson, device: Device) -> None:
    """The device has one of the lesson's pages open. If it hadn't before, its team is fitted in."""
    arrived = not is_live(device, lesson.now)
    lesson.records.see_device(device, lesson.now, news=arrived)
    if arrived:
        rounds.pair_waiting(lesson)


def miss(lesson: Lesson, token: str, seconds: float) -> None:
    """Its page closed that long ago. Unless another has opened since, the device has gone."""
    device = _device(lesson, token)
    if device and not device.signed_out and not is_live(device, lesson.now, seconds):
        lesson.records.see_device(device, 0, news=True)


def _device(lesson: Lesson, token: str | None) -> Device | None:
    digest = token and keys.digest(token)
    return next((device for device in lesson.records.devices() if device.token_hash == digest), None)


def _admit(lesson: Lesson, team: Team, token: str) -> None:
    devices = len(lesson.holders(team))
    # A team with no device has been moved by the teacher, so the lock doesn't stand in its way.
    if lesson.record.locked and devices:
        raise _locked()
    if devices >= DEVICE_LIMIT:
        raise Illegal("team_full", f"{team.name} has {DEVICE_LIMIT} devices already. Share one of those.")
    lesson.records.add_device(team, keys.digest(token))
    lesson.change_team(team, expected=False)


def _locked() -> Forbidden:
    return Forbidden("lesson_locked", "Your teacher has locked this lesson. Ask them to let you in.")


def _unused_name(lesson: Lesson, wanted: str, owner: Team | None = None) -> str:
    name = tidy_name(wanted)
    taken = [*cast.NAMES, *(team.name for team in lesson.teams if team != owner)]
    if names.free_name(taken, name) != name:
        raise Illegal("name_taken", f"The name “{name}” is taken. Choose another.")
    return name


def _new_team_code(lesson: Lesson) -> str:
    return keys.new_team_code({team.code for team in lesson.every_team.values()})
