"""Reading and writing the rows that make up a match."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from .tables import holders, matches, moves, notes, past_marks


@dataclass(frozen=True, slots=True)
class MatchRow:
    id: int
    code: str
    review_id: str
    log_format: int
    setup: dict[str, Any]
    seq: int
    finished: bool
    shared: bool
    controls: dict[str, Any]
    lesson: str | None
    tally: list[int]
    rematch: str | None
    computer_due: float | None
    created_at: float
    updated_at: float
    tried_from: dict[str, Any] | None
    tried_in_lesson: str | None


@dataclass(frozen=True, slots=True)
class MoveRow:
    seq: int
    seat: int
    move: dict[str, Any]
    move_id: str | None = None
    fingerprint: str | None = None


# Built once: these run on every move, and building a statement costs more than running it.
_BY_CODE = select(matches).where(matches.c.code == bindparam("code"))
_BY_CODE_LOCKED = _BY_CODE.with_for_update()
_WITH_SEATS = (
    select(matches, holders.c.seat)
    .outerjoin(holders, (holders.c.match_id == matches.c.id) & (holders.c.token_hash == bindparam("token")))
    .where(matches.c.code == bindparam("code"))
    .order_by(holders.c.seat)
)
_WITH_SEATS_LOCKED = _WITH_SEATS.with_for_update(of=matches)
_SEQ = select(matches.c.seq).where(matches.c.id == bindparam("match"))
_CHANGE = update(matches).where(matches.c.id == bindparam("match"))
_ADD_MOVES = insert(moves)
_MOVES = (
    select(moves.c.seq, moves.c.seat, moves.c.move)
    .where(moves.c.match_id == bindparam("match"), moves.c.seq > bindparam("after"))
    .where(moves.c.seq <= bindparam("until"))
    .order_by(moves.c.seq)
)
_FINGERPRINT = select(moves.c.fingerprint).where(
    moves.c.match_id == bindparam("match"),
    moves.c.seat == bindparam("seat"),
    moves.c.move_id == bindparam("id"),
)
_SEATS = (
    select(holders.c.seat)
    .where(holders.c.match_id == bindparam("match"), holders.c.token_hash == bindparam("token"))
    .order_by(holders.c.seat)
)
_DUE = (
    select(matches.c.id, matches.c.code)
    .where(matches.c.computer_due <= bindparam("now"))
    .where(matches.c.code.not_in(bindparam("besides", expanding=True)))
    .order_by(matches.c.computer_due)
    .limit(bindparam("limit"))
)
_DUE_LOCKED = _DUE.with_for_update(skip_locked=True)
_NOTES = select(notes.c.cell, notes.c.value).where(
    notes.c.match_id == bindparam("match"), notes.c.seat == bindparam("seat")
)
_CLEAR_NOTES, _CLEAR_MARKS = (
    delete(table)
    .filter_by(**{name: bindparam(name) for name in names})
    .where(table.c.cell.in_(bindparam("cells", expanding=True)))
    for table, names in ((notes, ("match_id", "seat")), (past_marks, ("match_id", "seat", "seq")))
)
_ADD_NOTES, _ADD_MARKS = insert(notes), insert(past_marks)
_NOTE = select(notes.c.value).filter_by(
    match_id=bindparam("match"), seat=bindparam("seat"), cell=bindparam("cell")
)


def find(connection: Connection, code: str, *, lock: bool = False) -> MatchRow | None:
    row = connection.execute(_BY_CODE_LOCKED if lock else _BY_CODE, {"code": code}).first()
    return MatchRow(*row) if row else None


def find_with_seats(
    connection: Connection, code: str, token_hash: str | None, *, lock: bool = False
) -> tuple[MatchRow | None, tuple[int, ...]]:
    """`find` and `seats_held` in one query, since every move and every push needs both."""
    query = _WITH_SEATS_LOCKED if lock else _WITH_SEATS
    rows = connection.execute(query, {"code": code, "token": token_hash}).all()
    return MatchRow(*rows[0][:-1]) if rows else None, tuple(row[-1] for row in rows if row[-1] is not None)


def find_review(connection: Connection, review_id: str) -> MatchRow | None:
    row = connection.execute(select(matches).where(matches.c.review_id == review_id)).first()
    return MatchRow(*row) if row else None


def held_by(connection: Connection, token_hash: str, limit: int) -> list[MatchRow]:
    """A device's matches, the latest first."""
    held = select(holders.c.match_id).where(holders.c.token_hash == token_hash)
    query = select(matches).where(matches.c.id.in_(held)).order_by(matches.c.updated_at.desc()).limit(limit)
    return [MatchRow(*row) for row in connection.execute(query)]


def add(connection: Connection, **values: Any) -> MatchRow:
    now = time.time()
    values = {"seq": 0, "finished": False, "created_at": now, "updated_at": now, **values}
    return MatchRow(**connection.execute(insert(matches).returning(matches), values).one()._asdict())


def change(connection: Connection, match_id: int, **values: Any) -> None:
    connection.execute(_CHANGE, {"match": match_id, **values})


def moves_after(connection: Connection, match: MatchRow, seq: int) -> list[MoveRow]:
    rows = connection.execute(_MOVES, {"match": match.id, "after": seq, "until": match.seq})
    return [MoveRow(*row) for row in rows]


def add_moves(connection: Connection, match_id: int, rows: Sequence[MoveRow]) -> None:
    common = {"match_id": match_id, "made_at": time.time()}
    connection.execute(_ADD_MOVES, [common | {f: getattr(row, f) for f in MoveRow.__slots__} for row in rows])


def fingerprint_of(connection: Connection, match_id: int, seat: int, move_id: str) -> str | None:
    found: str | None = connection.scalar(_FINGERPRINT, {"match": match_id, "seat": seat, "id": move_id})
    return found


def take_due(connection: Connection, lease_seconds: float, limit: int, besides: Sequence[str]) -> list[str]:
    """Lease matches where the computer owes a move. If this process dies, the lease runs out."""
    now = time.time()
    due = connection.execute(_DUE_LOCKED, {"now": now, "limit": limit, "besides": besides}).all()
    for row in due:
        change(connection, row.id, computer_due=now + lease_seconds)
    return [row.code for row in due]


def any_due(connection: Connection, besides: Sequence[str]) -> bool:
    return connection.execute(_DUE, {"now": time.time(), "limit": 1, "besides": besides}).first() is not None


def put_off(connection: Connection, code: str, seconds: float) -> None:
    owed = update(matches).where(matches.c.code == code, matches.c.computer_due.is_not(None))
    connection.execute(owed.values(computer_due=time.time() + seconds))


def seats_held(connection: Connection, match_id: int, token_hash: str) -> tuple[int, ...]:
    return tuple(connection.scalars(_SEATS, {"match": match_id, "token": token_hash}))


def holders_of(connection: Connection, match_id: int, seat: int) -> list[str]:
    query = select(holders.c.token_hash).where(holders.c.match_id == match_id, holders.c.seat == seat)
    return list(connection.scalars(query))


def add_holders(connection: Connection, match_id: int, seat: int, token_hashes: Iterable[str]) -> None:
    for token_hash in token_hashes:
        connection.execute(insert(holders), {"match_id": match_id, "seat": seat, "token_hash": token_hash})


def clear_seat(connection: Connection, match_id: int, seat: int) -> None:
    """Its holders lose it, and their notes are not left for whoever comes next."""
    for table in (holders, notes, past_marks):
        connection.execute(delete(table).filter_by(match_id=match_id, seat=seat))


def read_notes(connection: Connection, match_id: int, seat: int) -> dict[str, str]:
    return {row.cell: row.value for row in connection.execute(_NOTES, {"match": match_id, "seat": seat})}


def read_note(connection: Connection, match_id: int, seat: int, cell: str) -> str | None:
    value: str | None = connection.scalar(_NOTE, {"match": match_id, "seat": seat, "cell": cell})
    return value


def write_notes(connection: Connection, match_id: int, seat: int, cells: Mapping[str, str]) -> None:
    """An empty value clears its cell. A mark's past is kept, for trying the game again from any move."""
    connection.execute(_CLEAR_NOTES, {"match_id": match_id, "seat": seat, "cells": list(cells)})
    rows = [{"match_id": match_id, "seat": seat, "cell": c, "value": v} for c, v in cells.items() if v]
    if rows:
        connection.execute(_ADD_NOTES, rows)
    if marks := [cell for cell in cells if cell.startswith("mark:")]:
        now = {"match_id": match_id, "seat": seat, "seq": connection.scalar(_SEQ, {"match": match_id})}
        connection.execute(_CLEAR_MARKS, now | {"cells": marks})
        connection.execute(_ADD_MARKS, [now | {"cell": cell, "value": cells[cell]} for cell in marks])


def marks_before(connection: Connection, match_id: int, seat: int, seq: int) -> dict[str, str]:
    """The marks as they stood just before that move. One that had been rubbed out is empty."""
    earlier = select(past_marks).filter_by(match_id=match_id, seat=seat).where(past_marks.c.seq < seq)
    return {row.cell: row.value for row in connection.execute(earlier.order_by(past_marks.c.seq))}
