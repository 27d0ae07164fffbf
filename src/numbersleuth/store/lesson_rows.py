"""Reading and writing the rows that make up a lesson."""

import time
from dataclasses import asdict, dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Delete, bindparam, delete, insert, select, update

from .match_rows import MatchRow
from .tables import holders, lessons, matches, moves, team_devices, team_seats, teams


@dataclass(frozen=True, slots=True)
class LessonRow:
    code: str
    key_hash: str
    projector_hash: str
    plan: dict[str, Any]
    round: int
    pairing: str | None
    controls: dict[str, Any]
    locked: bool
    projection: dict[str, Any]
    resumed_at: float
    created_at: float
    updated_at: float


@dataclass(frozen=True, slots=True)
class TeamRow:
    id: int
    lesson: str
    name: str
    code: str
    match: str | None
    wants_rematch: bool
    removed: bool
    progress: dict[str, Any]
    odd_one_out: bool


@dataclass(frozen=True, slots=True)
class DeviceRow:
    lesson: str
    token_hash: str
    team_id: int
    signed_out: bool
    seen_at: float | None


@dataclass(frozen=True, slots=True)
class SeatRow:
    match_id: int
    seat: int
    team_id: int
    round: int


_SEATS = (
    select(team_seats.c.match_id, team_seats.c.seat, team_seats.c.team_id, team_seats.c.round)
    .join(teams)
    .order_by(team_seats.c.match_id, team_seats.c.seat)
)


# Built once, since every device of every class comes for these twice a minute.
_TEAMS = select(teams).where(teams.c.lesson == bindparam("code")).order_by(teams.c.id)
_DEVICES = select(team_devices).where(team_devices.c.lesson == bindparam("code"))
_DEVICE = _DEVICES.where(team_devices.c.token_hash == bindparam("token"))


def find(
    connection: Connection,
    by: Literal["code", "key_hash", "projector_hash"],
    value: str,
    *,
    lock: bool = False,
) -> LessonRow | None:
    query = select(lessons).where(lessons.c[by] == value)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return LessonRow(*row) if row else None


def add(connection: Connection, **values: Any) -> None:
    times = dict.fromkeys(("resumed_at", "created_at", "updated_at"), time.time())
    connection.execute(insert(lessons), {"round": 0, "locked": False, **times, **values})


def change(connection: Connection, code: str, **values: Any) -> None:
    connection.execute(update(lessons).where(lessons.c.code == code).values(values))


def remove(connection: Connection, code: str) -> list[str]:
    """Delete the lesson, its matches and their tries, and all that hangs on them. Gives their codes."""
    theirs = (matches.c.lesson == code) | (matches.c.tried_in_lesson == code)
    gone = list(connection.scalars(delete(matches).where(theirs).returning(matches.c.code)))
    connection.execute(delete(lessons).where(lessons.c.code == code))
    return gone


def every_lesson(connection: Connection, limit: int) -> list[LessonRow]:
    """The most recently used first."""
    rows = connection.execute(select(lessons).order_by(lessons.c.updated_at.desc()).limit(limit))
    return [LessonRow(*row) for row in rows]


def tries_of(connection: Connection, code: str) -> list[str]:
    return list(connection.scalars(select(matches.c.code).where(matches.c.tried_in_lesson == code)))


def matches_of(connection: Connection, code: str) -> list[MatchRow]:
    rows = connection.execute(select(matches).where(matches.c.lesson == code).order_by(matches.c.id))
    return [MatchRow(*row) for row in rows]


def move_times(connection: Connection, match_id: int) -> dict[int, float]:
    rows = connection.execute(select(moves.c.seq, moves.c.made_at).where(moves.c.match_id == match_id))
    return {row.seq: row.made_at for row in rows}


def teams_of(connection: Connection, code: str) -> list[TeamRow]:
    rows = connection.execute(_TEAMS, {"code": code})
    return [TeamRow(*row) for row in rows]


def add_team(connection: Connection, lesson: str, name: str, code: str) -> TeamRow:
    values = {"lesson": lesson, "name": name, "code": code, "wants_rematch": False, "removed": False}
    return TeamRow(
        **connection.execute(insert(teams).returning(teams), values | {"progress": {}}).one()._asdict()
    )


def change_team(connection: Connection, team_id: int, **values: Any) -> None:
    connection.execute(update(teams).where(teams.c.id == team_id).values(values))


def devices_of(connection: Connection, code: str) -> list[DeviceRow]:
    rows = connection.execute(_DEVICES, {"code": code})
    return [DeviceRow(*row) for row in rows]


def find_device(connection: Connection, code: str, token_hash: str) -> DeviceRow | None:
    row = connection.execute(_DEVICE, {"code": code, "token": token_hash}).first()
    return DeviceRow(*row) if row else None


def latest_joined(connection: Connection, token_hash: str) -> str | None:
    """The code of the most recently used lesson in which this device is in a team."""
    joined = select(lessons.c.code).join(team_devices, team_devices.c.lesson == lessons.c.code)
    mine = joined.where(team_devices.c.token_hash == token_hash, ~team_devices.c.signed_out)
    code: str | None = connection.scalar(mine.order_by(lessons.c.updated_at.desc()).limit(1))
    return code


def add_device(connection: Connection, team: TeamRow, token_hash: str) -> None:
    """The device joins the team, and holds every seat that the team has had."""
    connection.execute(delete(team_devices).filter_by(lesson=team.lesson, token_hash=token_hash))
    device = {"lesson": team.lesson, "token_hash": token_hash, "team_id": team.id, "signed_out": False}
    connection.execute(insert(team_devices), device)
    for seat in connection.execute(select(team_seats).where(team_seats.c.team_id == team.id)).all():
        held = {"match_id": seat.match_id, "seat": seat.seat, "token_hash": token_hash}
        connection.execute(insert(holders), held)


def see_device(connection: Connection, device: DeviceRow, when: float) -> None:
    this = update(team_devices).filter_by(lesson=device.lesson, token_hash=device.token_hash)
    connection.execute(this.values(seen_at=when))


def remove_device(connection: Connection, team: TeamRow, token_hash: str) -> None:
    connection.execute(delete(team_devices).filter_by(lesson=team.lesson, token_hash=token_hash))
    connection.execute(_giving_up_seats(team.id).where(holders.c.token_hash == token_hash))


def replace_holder(connection: Connection, old_hash: str, new_hash: str) -> None:
    connection.execute(update(holders).filter_by(token_hash=old_hash).values(token_hash=new_hash))


def sign_out(connection: Connection, team_id: int) -> None:
    """The team's devices lose every seat that they held for it."""
    connection.execute(update(team_devices).where(team_devices.c.team_id == team_id).values(signed_out=True))
    connection.execute(_giving_up_seats(team_id))


def _giving_up_seats(team_id: int) -> Delete:
    theirs = select(team_seats).where(
        team_seats.c.team_id == team_id,
        team_seats.c.match_id == holders.c.match_id,
        team_seats.c.seat == holders.c.seat,
    )
    return delete(holders).where(theirs.exists())


def seats_of(connection: Connection, code: str) -> list[SeatRow]:
    return [SeatRow(*row) for row in connection.execute(_SEATS.where(teams.c.lesson == code))]


def add_seat(connection: Connection, seat: SeatRow) -> None:
    connection.execute(insert(team_seats), asdict(seat) | {"ratings": {}})


def remove_seat(connection: Connection, match_id: int, seat: int) -> None:
    connection.execute(delete(team_seats).filter_by(match_id=match_id, seat=seat))


def ratings_of(connection: Connection, code: str) -> dict[SeatRow, dict[str, Any]]:
    """Read apart from the seats, since they are large and only summaries want them."""
    rows = connection.execute(_SEATS.add_columns(team_seats.c.ratings).where(teams.c.lesson == code))
    return {SeatRow(row.match_id, row.seat, row.team_id, row.round): row.ratings for row in rows}


def add_ratings(connection: Connection, seat: SeatRow, ratings: dict[str, Any]) -> None:
    this = (team_seats.c.match_id == seat.match_id) & (team_seats.c.seat == seat.seat)
    earlier = connection.scalar(select(team_seats.c.ratings).where(this)) or {}
    connection.execute(update(team_seats).where(this).values(ratings=earlier | ratings))
