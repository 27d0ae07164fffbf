"""Looking at one cell of a notebook, which may have thousands."""

from sqlalchemy import Connection, bindparam, select

from .tables import notes

_CELL = select(notes.c.value).filter_by(
    match_id=bindparam("match"), seat=bindparam("seat"), cell=bindparam("cell")
)


def read_cell(connection: Connection, match_id: int, seat: int, cell: str) -> str | None:
    value: str | None = connection.scalar(_CELL, {"match": match_id, "seat": seat, "cell": cell})
    return value
