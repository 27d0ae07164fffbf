"""The puzzles that have links."""

import time
from contextlib import suppress

from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from ..games.core.fields import Json
from ..play import keys
from ..play.puzzles import Posed, posed
from ..play.refusals import NotFound
from .database import Database
from .tables import puzzles


def keep(database: Database, record: Json, puzzle_id: str | None = None) -> str:
    """Return the id for its link. A daily puzzle brings its own, and may just have been stored by another."""
    puzzle_id = puzzle_id or keys.new_link_id()
    with database.writing() as connection, suppress(IntegrityError), connection.begin_nested():
        connection.execute(insert(puzzles).values(id=puzzle_id, puzzle=record, created_at=time.time()))
    return puzzle_id


def load(database: Database, puzzle_id: str) -> Posed:
    """Raises `NotFound`."""
    with database.reading() as connection:
        query = select(puzzles.c.puzzle).filter_by(id=puzzle_id)
        record = connection.scalar(query) if puzzle_id.isprintable() else None
    if record is None:
        raise NotFound("unknown_puzzle", "There is no puzzle at this link. Check it, or pick a new puzzle.")
    return posed(record)
