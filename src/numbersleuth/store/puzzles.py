"""The puzzles that have links."""

import time

from sqlalchemy import insert, select

from ..games.core.fields import Json
from ..play import keys
from ..play.puzzles import Posed, posed
from ..play.refusals import NotFound
from .database import Database
from .tables import puzzles


def keep(database: Database, record: Json) -> str:
    """Store what `invent` made, and return the id for its link."""
    puzzle_id = keys.new_link_id()
    with database.writing() as connection:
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
