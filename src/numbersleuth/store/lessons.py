"""Finding, opening, adding and deleting lessons.

A change locks the lesson's row before any of its matches, and a move locks only its own match,
so neither can wait on the other in a circle.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Literal

from sqlalchemy import Connection, delete, insert, select

from ..play import keys
from ..play.lessons import teams
from ..play.lessons.lesson import Lesson, is_live, new_lesson
from ..play.lessons.plan import Plan
from ..play.lessons.records import LessonRecord
from ..play.refusals import NotFound
from . import tables
from .database import announce
from .lesson_records import StoredRecords
from .matches import Matches
from .tables import lessons, team_devices
from .topics import lesson_topic, match_topic, roster_topic

Link = Literal["key_hash", "projector_hash"]


def create(matches: Matches, plan: Plan, ready: str | None = None) -> tuple[str, str]:
    """The new lesson's code, and the teacher's key."""
    with matches.database.writing() as connection:
        code = keys.new_code(lambda code: bool(_find(connection, "code", code)), lesson=True)
        record, key = new_lesson(code, plan, time.time(), ready)
        connection.execute(insert(lessons), asdict(record))
    return code, key


@contextmanager
def reading(matches: Matches, code: str) -> Iterator[Lesson]:
    with matches.database.reading() as connection:
        yield _open(matches, connection, code, lock=False)


@contextmanager
def linked(matches: Matches, link: Link, key: str) -> Iterator[Lesson]:
    """Read the lesson behind a desk's link or a projector's."""
    with matches.database.reading() as connection:
        record = _find(connection, link, keys.digest(key))
        if record is None:
            message = "No lesson has this link. Check that it is complete. The lesson may have been deleted."
            raise NotFound("unknown_link", message)
        yield Lesson(record, StoredRecords(matches, connection, record.code), time.time())


@contextmanager
def changing(matches: Matches, code: str) -> Iterator[Lesson]:
    with matches.database.writing() as connection:
        yield _open(matches, connection, code, lock=True)


def see(matches: Matches, code: str, token: str, unless_within: float = teams.RENEW_SECONDS) -> None:
    """Note that the device is here. Most calls find that noted already, and take no lock."""
    with matches.database.reading() as connection:
        device = StoredRecords(matches, connection, keys.tidy_code(code)).device(keys.digest(token))
    if device and not device.signed_out and not is_live(device, time.time(), unless_within):
        with changing(matches, code) as lesson:
            teams.see(lesson, device)


def delete_for_teacher(matches: Matches, code: str, key: str | None) -> None:
    with matches.database.writing() as connection:
        lesson = _open(matches, connection, code, lock=True)
        lesson.require_teacher(key)
        remove(connection, lesson.code)


def remove(connection: Connection, code: str) -> None:
    """Its teams, matches, moves and notes go with it, and so do tries that copied from them."""
    theirs = (tables.matches.c.lesson == code) | (tables.matches.c.tried_in_lesson == code)
    gone = connection.scalars(delete(tables.matches).where(theirs).returning(tables.matches.c.code)).all()
    connection.execute(delete(lessons).filter_by(code=code))
    announce(connection, lesson_topic(code), roster_topic(code), *map(match_topic, gone))


def latest(matches: Matches, limit: int) -> list[LessonRecord]:
    """The most recently used first."""
    with matches.database.reading() as connection:
        rows = connection.execute(select(lessons).order_by(lessons.c.updated_at.desc()).limit(limit))
        return [LessonRecord(*row) for row in rows]


def latest_joined(matches: Matches, token: str) -> str | None:
    """The code of the most recently used lesson in which this device is in a team."""
    joined = select(lessons.c.code).join(team_devices, team_devices.c.lesson == lessons.c.code)
    mine = joined.where(team_devices.c.token_hash == keys.digest(token), ~team_devices.c.signed_out)
    with matches.database.reading() as connection:
        code: str | None = connection.scalar(mine.order_by(lessons.c.updated_at.desc()).limit(1))
    return code


def _find(connection: Connection, by: str, value: str, *, lock: bool = False) -> LessonRecord | None:
    query = select(lessons).where(lessons.c[by] == value)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return LessonRecord(*row) if row else None


def _open(matches: Matches, connection: Connection, code: str, *, lock: bool) -> Lesson:
    code = keys.tidy_code(code)
    record = _find(connection, "code", code, lock=lock)
    if record is None:
        message = f"There is no lesson with the code “{code}”. Check it, or ask if the lesson has ended."
        raise NotFound("unknown_code", message)
    return Lesson(record, StoredRecords(matches, connection, code, lock), time.time())
