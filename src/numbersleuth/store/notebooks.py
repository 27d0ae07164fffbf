"""Notebooks in the database."""

import secrets
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select

from ..caches import SharedCache
from ..play.matches import notes
from ..play.matches.match import Match
from ..play.matches.permissions import choose_seat
from . import tables
from .database import announce
from .matches import Matches
from .tables import past_marks
from .topics import notes_topic

CACHED_CELLS = 60_000

# Every write leaves a new stamp in a cell that no player can name, so one row shows if a copy is up to date.
_STAMP = "#stamp"
_copies: SharedCache[tuple[str, int], tuple[str, dict[str, str]]] = SharedCache(CACHED_CELLS)

# Built once: these run on every tap, and building a statement costs more than running it.
_WHOSE: dict[str, Any] = {"match_id": bindparam("match_id"), "seat": bindparam("seat")}
_CELLS = select(tables.notes.c.cell, tables.notes.c.value).filter_by(**_WHOSE)
_LATEST_STAMP = select(tables.notes.c.value).filter_by(**_WHOSE, cell=_STAMP)
_CLEAR_CELLS, _CLEAR_MARKS = (
    delete(table).filter_by(**keys).where(table.c.cell.in_(bindparam("cells", expanding=True)))
    for table, keys in ((tables.notes, _WHOSE), (past_marks, _WHOSE | {"seq": bindparam("seq")}))
)
_ADD_CELLS, _ADD_MARKS = insert(tables.notes), insert(past_marks)


def read(connection: Connection, match: Match, seat: int) -> dict[str, str]:
    whose = {"match_id": match.id, "seat": notes.owner(match, seat)}
    stamp, cells = _copies.get((match.review_id, whose["seat"])) or (None, {})
    if stamp is None or stamp != connection.scalar(_LATEST_STAMP, whose):
        cells = {row.cell: row.value for row in connection.execute(_CELLS, whose)}
        if stamp := cells.pop(_STAMP, None):
            _keep(match, whose["seat"], stamp, cells)
    return dict(cells)


def of(matches: Matches, match: Match, seat: int) -> dict[str, str]:
    with matches.database.reading() as connection:
        return read(connection, match, seat)


def write(matches: Matches, code: str, token: str | None, seat: int | None, cells: Mapping[str, str]) -> None:
    """Set some cells and leave the rest. A mark's past is kept, for trying the game again from any move."""
    cells, stamp = notes.tidied(cells), secrets.token_hex(8)
    with matches.changing(code, token) as (connection, match, held):
        seat = choose_seat(match, held, seat)
        after = notes.written(read(connection, match, seat), cells)
        whose, cells = {"match_id": match.id, "seat": notes.owner(match, seat)}, cells | {_STAMP: stamp}
        connection.execute(_CLEAR_CELLS, whose | {"cells": list(cells)})
        connection.execute(_ADD_CELLS, [whose | {"cell": c, "value": v} for c, v in cells.items() if v])
        if marks := list(filter(notes.MARK.fullmatch, cells)):
            now = whose | {"seq": match.state.seq}
            connection.execute(_CLEAR_MARKS, now | {"cells": marks})
            connection.execute(_ADD_MARKS, [now | {"cell": cell, "value": cells[cell]} for cell in marks])
        _keep(match, whose["seat"], stamp, after)
        announce(connection, notes_topic(match, seat))


def marks_before(matches: Matches, match: Match, owner: int, seq: int) -> dict[str, str]:
    """The marks as they stood just before that move. One that had been rubbed out is empty."""
    earlier = select(past_marks).filter_by(match_id=match.id, seat=owner).where(past_marks.c.seq < seq)
    with matches.database.reading() as connection:
        return {row.cell: row.value for row in connection.execute(earlier.order_by(past_marks.c.seq))}


def _keep(match: Match, owner: int, stamp: str, cells: dict[str, str]) -> None:
    _copies.put((match.review_id, owner), (stamp, cells), 5 + len(cells))
