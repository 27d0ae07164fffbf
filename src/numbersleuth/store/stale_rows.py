"""Finding and deleting what nobody has touched since a given time."""

from sqlalchemy import Connection, delete, select

from .tables import lessons, matches, puzzles


def stale_lessons(connection: Connection, since: float) -> list[str]:
    """A move in any of a lesson's matches keeps the whole lesson."""
    played = select(matches).where(matches.c.lesson == lessons.c.code, matches.c.updated_at >= since)
    return list(
        connection.scalars(select(lessons.c.code).where(lessons.c.updated_at < since, ~played.exists()))
    )


def remove_matches(connection: Connection, since: float, limit: int) -> list[str]:
    """Delete some stale matches that are in no lesson, and give their codes."""
    stale = select(matches.c.id).where(matches.c.lesson.is_(None), matches.c.updated_at < since).limit(limit)
    removal = delete(matches).where(matches.c.id.in_(stale.with_for_update(skip_locked=True)))
    return list(connection.scalars(removal.returning(matches.c.code)))


def remove_puzzles(connection: Connection, since: float) -> None:
    connection.execute(delete(puzzles).where(puzzles.c.created_at < since))
