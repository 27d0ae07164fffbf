"""Deleting old matches, lessons and puzzles, for servers that ask for it."""

from contextlib import suppress

from ..store import stale_rows
from ..store.database import announce
from .lessons.lesson import changing
from .match import match_topic
from .matches import Matches
from .refusals import NotFound

BATCH = 200  # matches to a transaction, so that moves are never held up for long


def expire(matches: Matches, since: float) -> None:
    """Delete all that has not been used since that time."""
    with matches.database.reading() as connection:
        codes = stale_rows.stale_lessons(connection, since)
    for code in codes:
        # Another process may have deleted it, or a teacher have come back to it.
        with suppress(NotFound), changing(matches, code) as lesson:
            if code in stale_rows.stale_lessons(lesson.connection, since):
                lesson.delete()
    with matches.database.writing() as connection:
        stale_rows.remove_puzzles(connection, since)
    while True:
        with matches.database.writing() as connection:
            gone = stale_rows.remove_matches(connection, since, BATCH)
            announce(connection, *map(match_topic, gone))
        if len(gone) < BATCH:
            return
