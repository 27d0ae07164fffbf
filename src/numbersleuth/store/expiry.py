"""Deleting old matches, lessons and puzzles, for servers that ask for it."""

from sqlalchemy import delete, select

from . import tables
from .database import Database, announce
from .lessons import remove
from .tables import lessons, matches
from .topics import match_topic

BATCH = 200  # matches to a transaction, so that moves are never held up for long


def expire(database: Database, since: float) -> None:
    """Delete all that has not been used since that time. A move in any of its matches keeps a lesson."""
    played = select(matches).where(matches.c.lesson == lessons.c.code, matches.c.updated_at >= since)
    stale_lessons = select(lessons.c.code).where(lessons.c.updated_at < since, ~played.exists())
    with database.reading() as connection:
        codes = connection.scalars(stale_lessons).all()
    for code in codes:
        with database.writing() as connection:
            # Another process may have deleted it, or a teacher have come back to it.
            if connection.scalar(stale_lessons.where(lessons.c.code == code).with_for_update(of=lessons)):
                remove(connection, code)
    with database.writing() as connection:
        connection.execute(delete(tables.puzzles).where(tables.puzzles.c.created_at < since))
    stale = select(matches.c.id).where(matches.c.lesson.is_(None), matches.c.updated_at < since).limit(BATCH)
    removal = delete(matches).where(matches.c.id.in_(stale.with_for_update(skip_locked=True)))
    while True:
        with database.writing() as connection:
            gone = connection.scalars(removal.returning(matches.c.code)).all()
            announce(connection, *map(match_topic, gone))
        if len(gone) < BATCH:
            return
