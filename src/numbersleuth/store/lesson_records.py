"""One lesson's records, inside one transaction."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, Delete, bindparam, delete, insert, select, update

from ..games.core.fields import Json
from ..play.lessons.records import Device, Team, TeamSeat
from ..play.matches.match import Match
from . import notebooks, tables
from .database import announce
from .matches import Matches
from .tables import holders, lessons, moves, responses, tasks, team_devices, team_seats, teams
from .topics import lesson_topic, match_topic, roster_topic

# Built once, since every device of every class comes for these twice a minute.
_TEAMS = select(teams).where(teams.c.lesson == bindparam("code")).order_by(teams.c.id)
_DEVICES = select(team_devices).where(team_devices.c.lesson == bindparam("code"))
_DEVICE = _DEVICES.where(team_devices.c.token_hash == bindparam("token"))
_SEATS = (
    select(team_seats.c.match_id, team_seats.c.seat, team_seats.c.team_id, team_seats.c.round)
    .join(teams)
    .where(teams.c.lesson == bindparam("code"))
    .order_by(team_seats.c.match_id, team_seats.c.seat)
)


@dataclass(frozen=True, slots=True)
class StoredRecords:
    """`play.lessons.records.Records` says what each method does."""

    matches: Matches
    connection: Connection
    code: str
    locked: bool = False

    def teams(self) -> list[Team]:
        return [Team(*row) for row in self.connection.execute(_TEAMS, {"code": self.code})]

    def devices(self) -> list[Device]:
        return [Device(*row) for row in self.connection.execute(_DEVICES, {"code": self.code})]

    def device(self, token_hash: str) -> Device | None:
        row = self.connection.execute(_DEVICE, {"code": self.code, "token": token_hash}).first()
        return Device(*row) if row else None

    def seats(self) -> list[TeamSeat]:
        return [TeamSeat(*row) for row in self.connection.execute(_SEATS, {"code": self.code})]

    def ratings(self) -> dict[TeamSeat, Json]:
        """Read apart from the seats, since they are large and only summaries want them."""
        rows = self.connection.execute(_SEATS.add_columns(team_seats.c.ratings), {"code": self.code})
        return {TeamSeat(*row[:-1]): row.ratings for row in rows}

    def match(self, code: str) -> Match:
        return self.matches.enter(self.connection, code, lock=self.locked)[0]

    def every_match(self, after: int = 0) -> dict[int, Match]:
        query = select(tables.matches).filter_by(lesson=self.code).where(tables.matches.c.id > after)
        rows = self.connection.execute(query.order_by(tables.matches.c.id)).all()
        return {row.id: self.matches.replay(self.connection, row) for row in rows}

    def tries(self) -> list[str]:
        query = select(tables.matches.c.code).filter_by(tried_in_lesson=self.code)
        return list(self.connection.scalars(query))

    def move_times(self, match: Match) -> dict[int, float]:
        rows = self.connection.execute(select(moves.c.seq, moves.c.made_at).filter_by(match_id=match.id))
        return {row.seq: row.made_at for row in rows}

    def notes(self, match: Match, seat: int) -> dict[str, str]:
        return notebooks.read(self.connection, match, seat)

    def task(self, round_number: int) -> Json | None:
        query = select(tasks.c.task).filter_by(lesson=self.code, round=round_number)
        task: Json | None = self.connection.scalar(query)
        return task

    def responses(self, prompt: str) -> dict[int, Json]:
        query = select(responses).filter_by(prompt=prompt).join(teams).filter_by(lesson=self.code)
        return {row.team_id: row.response for row in self.connection.execute(query.order_by(teams.c.id))}

    def keep(self, match: Match) -> Match:
        return self.matches.save(self.connection, match)

    def change(self, **values: Any) -> None:
        self.connection.execute(update(lessons).filter_by(code=self.code).values(values))
        announce(self.connection, lesson_topic(self.code), roster_topic(self.code))

    def add_team(self, name: str, code: str) -> Team:
        values = {"lesson": self.code, "name": name, "code": code, "wants_rematch": False, "removed": False}
        added = self.connection.execute(insert(teams).returning(teams), values | {"progress": {}})
        return Team(**added.one()._asdict())

    def change_team(self, team: Team, **values: Any) -> None:
        self.connection.execute(update(teams).filter_by(id=team.id).values(values))
        announce(self.connection, lesson_topic(self.code))

    def add_device(self, team: Team, token_hash: str) -> None:
        device = {"lesson": self.code, "token_hash": token_hash}
        self.connection.execute(delete(team_devices).filter_by(**device))
        self.connection.execute(insert(team_devices), device | {"team_id": team.id, "signed_out": False})
        for seat in self.connection.execute(select(team_seats).filter_by(team_id=team.id)).all():
            held = {"match_id": seat.match_id, "seat": seat.seat, "token_hash": token_hash}
            self.connection.execute(insert(holders), held)

    def see_device(self, device: Device, when: float, *, news: bool) -> None:
        this = update(team_devices).filter_by(lesson=self.code, token_hash=device.token_hash)
        self.connection.execute(this.values(seen_at=when))
        if news:
            announce(self.connection, lesson_topic(self.code))

    def remove_device(self, team: Team, token_hash: str) -> None:
        self.connection.execute(delete(team_devices).filter_by(lesson=self.code, token_hash=token_hash))
        self.connection.execute(_giving_up_seats(team).where(holders.c.token_hash == token_hash))

    def sign_out(self, team: Team) -> None:
        self.connection.execute(update(team_devices).filter_by(team_id=team.id).values(signed_out=True))
        self.connection.execute(_giving_up_seats(team))
        if team.match:
            announce(self.connection, match_topic(team.match))

    def replace_holder(self, old_hash: str, new_hash: str) -> None:
        self.connection.execute(update(holders).filter_by(token_hash=old_hash).values(token_hash=new_hash))

    def add_seat(self, seat: TeamSeat) -> None:
        self.connection.execute(insert(team_seats), asdict(seat) | {"ratings": {}})

    def vacate(self, match: Match, seat: int, *, forget: bool) -> None:
        for table in (holders, tables.notes, tables.past_marks, *[team_seats] * forget):
            self.connection.execute(delete(table).filter_by(match_id=match.id, seat=seat))

    def add_ratings(self, seat: TeamSeat, ratings: Json) -> None:
        this = {"match_id": seat.match_id, "seat": seat.seat}
        earlier = self.connection.scalar(select(team_seats.c.ratings).filter_by(**this)) or {}
        self.connection.execute(update(team_seats).filter_by(**this).values(ratings=earlier | ratings))

    def add_task(self, round_number: int, task: Json) -> None:
        self.connection.execute(insert(tasks), {"lesson": self.code, "round": round_number, "task": task})

    def respond(self, team: Team, prompt: str, response: Json) -> None:
        this = {"team_id": team.id, "prompt": prompt}
        self.connection.execute(delete(responses).filter_by(**this))
        self.connection.execute(insert(responses), this | {"response": response})
        announce(self.connection, lesson_topic(self.code), roster_topic(self.code))


def _giving_up_seats(team: Team) -> Delete:
    theirs = select(team_seats).where(
        team_seats.c.team_id == team.id,
        team_seats.c.match_id == holders.c.match_id,
        team_seats.c.seat == holders.c.seat,
    )
    return delete(holders).where(theirs.exists())
