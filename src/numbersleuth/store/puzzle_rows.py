"""Reading and writing the puzzles that have links."""

import time
from typing import Any

from sqlalchemy import Connection, insert, select

from .tables import puzzles


def add_puzzle(connection: Connection, puzzle_id: str, puzzle: dict[str, Any]) -> None:
    connection.execute(insert(puzzles).values(id=puzzle_id, puzzle=puzzle, created_at=time.time()))


def read_puzzle(connection: Connection, puzzle_id: str) -> dict[str, Any] | None:
    row = connection.execute(select(puzzles.c.puzzle).where(puzzles.c.id == puzzle_id)).first()
    return dict(row.puzzle) if row else None
