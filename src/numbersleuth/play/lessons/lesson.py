"""One lesson at one moment, and the keys that open it."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from ...games.core.game import AnyGame
from ...games.core.refusals import Illegal
from ...games.registry import find_game
from .. import keys
from ..matches.match import Controls, Match
from ..refusals import Forbidden, NotFound, Unauthorised
from .plan import Plan, Support
from .records import Device, LessonRecord, Records, Team, TeamSeat

LIVE_SECONDS = 80  # how long a device counts as there after it was last seen


@dataclass(frozen=True, slots=True)
class Meeting:
    """One time that the class meets. It may follow a `ready` lesson, and have reached a `step` of it."""

    began_at: float
    after_round: int = 0  # rounds are numbered through every meeting, and so are matches and teams
    after_match: int = 0
    after_team: int = 0
    ready: str | None = None
    step: int | None = None
    left: bool = False  # whether the teacher has left its plan
    over: bool = False


def projector_key(teacher_key: str, serial: int = 0) -> str:
    """The desk can work it out, so it need not be stored; the teacher's key can't be had from it."""
    return keys.digest(f"projector {teacher_key}{f' {serial}' if serial else ''}")[:24]


def is_live(device: Device, now: float, within: float = LIVE_SECONDS) -> bool:
    return device.seen_at is not None and now - device.seen_at < within


def new_lesson(code: str, plan: Plan, now: float, ready: str | None = None) -> tuple[LessonRecord, str]:
    """With the teacher's key."""
    key = keys.new_token()
    record = LessonRecord(
        code,
        **_hashes(key),
        plan=asdict(plan.checked()),
        round=0,
        pairing=None,
        controls=asdict(Controls()),
        locked=False,
        projection={},
        resumed_at=now,
        created_at=now,
        updated_at=now,
        meetings=[asdict(Meeting(now, ready=ready, step=0 if ready else None))],
    )
    return record, key


def _hashes(key: str) -> dict[str, Any]:
    return {"key_hash": keys.digest(key), "projector_hash": keys.digest(projector_key(key))}


class Lesson:
    def __init__(self, record: LessonRecord, records: Records, now: float) -> None:
        self.record = record
        self.records = records
        self.now = now
        self.code = record.code

    @property
    def plan(self) -> Plan:
        return Plan(**self.record.plan)

    @property
    def game(self) -> AnyGame:
        return find_game(self.plan.game)

    @property
    def controls(self) -> Controls:
        return Controls(**self.record.controls)

    def controls_of(self, team: Team) -> Controls:
        return replace(self.controls, **Support(**team.support).controls)

    @property
    def meetings(self) -> list[Meeting]:
        return [Meeting(**each) for each in self.record.meetings] or [Meeting(self.record.created_at)]

    @property
    def meeting(self) -> Meeting:
        return self.meetings[-1]

    def place_of_round(self, number: int) -> tuple[int, int]:
        """Which meeting it was in, and which round of that. Both count from 1."""
        before = [each.after_round for each in self.meetings if each.after_round < number]
        return len(before), number - before[-1]

    def todays_matches(self) -> dict[int, Match]:
        return self.records.every_match(self.meeting.after_match)

    @cached_property
    def every_team(self) -> dict[int, Team]:
        """By id, in the order that they joined, those removed included."""
        return {team.id: team for team in self.records.teams()}

    @property
    def teams(self) -> list[Team]:
        return [team for team in self.every_team.values() if not team.removed]

    def team(self, team_id: int) -> Team:
        team = self.every_team.get(team_id)
        if team is None or team.removed:
            raise NotFound("unknown_team", "That team is not in this lesson any more.")
        return team

    def rival(self, team: Team) -> Team | None:
        """The team that is in the same match, if there still is one."""
        others = (other for other in self.teams if other.id != team.id)
        return next((other for other in others if team.match and other.match == team.match), None)

    def devices(self) -> list[Device]:
        """Those that are signed in."""
        return [each for each in self.records.devices() if not each.signed_out]

    def holders(self, team: Team) -> list[str]:
        return [device.token_hash for device in self.devices() if device.team_id == team.id]

    def here(self) -> set[int]:
        """The ids of the teams that have one of the lesson's pages open."""
        return {device.team_id for device in self.devices() if is_live(device, self.now)}

    @property
    def arrived(self) -> list[Team]:
        """Not those from an earlier meeting that are still to pick up a device."""
        return [team for team in self.teams if not team.expected]

    def pairable(self) -> list[Team]:
        here = self.here()
        return [team for team in self.teams if team.id in here] if self.on_pages else self.arrived

    @property
    def on_pages(self) -> bool:
        """Whether any team has ever opened a page. Where only programs play, every team counts as here."""
        return any(each.seen_at is not None for each in self.records.devices())

    def seats(self) -> list[TeamSeat]:
        """Only those of `every_team`: a reader holds no lock, so more teams may have joined since."""
        teams = self.every_team
        return [seat for seat in self.records.seats() if seat.team_id in teams]

    def seat_of(self, team: Team, match: Match) -> int:
        return next(s.seat for s in self.seats() if (s.team_id, s.match_id) == (team.id, match.id))

    def match(self, code: str) -> Match:
        """Another lesson's match is refused just as an unknown one is, so codes can't be tested here."""
        with suppress(NotFound):
            match = self.records.match(code)
            if match.lesson == self.code:
                return match
        raise NotFound("unknown_match", "That game is not part of this lesson.")

    def match_of(self, team: Team) -> Match | None:
        return self.match(team.match) if team.match else None

    def require_teacher(self, key: str | None, *, or_projector: bool = False) -> None:
        if key is None:
            raise Unauthorised("no_key", "Only the teacher can do that, from the lesson’s desk.")
        if keys.digest(key) not in (self.record.key_hash, or_projector and self.record.projector_hash):
            raise Forbidden("not_teacher", "Only the teacher can do that, from the lesson’s desk.")

    def require_unpaused(self) -> None:
        if self.controls.paused:
            raise Illegal("paused", "Your teacher has paused the lesson. Try again afterwards.")

    def change(self, **values: Any) -> None:
        self.records.change(**values, updated_at=self.now)
        self.record = replace(self.record, **values)

    def change_meeting(self, **values: Any) -> None:
        *earlier, latest = self.meetings
        self.change(meetings=[asdict(each) for each in (*earlier, replace(latest, **values))])

    def change_team(self, team: Team, **values: Any) -> Team:
        self.records.change_team(team, **values)
        self.every_team[team.id] = replace(self.every_team[team.id], **values)
        self.change()
        return self.every_team[team.id]

    def renew_key(self) -> str:
        """A new key for the teacher, and with it one for the projector. The old links stop working."""
        hashes = _hashes(key := keys.new_token())
        self.records.replace_holder(self.record.projector_hash, hashes["projector_hash"])
        self.change(**hashes, projector_serial=0)
        return key

    def renew_projector(self, teacher_key: str) -> str:
        """A new key for the projector alone. The old one can no longer see it, or move in the class game."""
        serial = self.record.projector_serial + 1
        new_hash = keys.digest(key := projector_key(teacher_key, serial))
        self.records.replace_holder(self.record.projector_hash, new_hash)
        self.change(projector_hash=new_hash, projector_serial=serial)
        return key
