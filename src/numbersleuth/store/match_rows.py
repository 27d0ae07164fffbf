"""Reading and writing the rows that make up a match."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection, Row, bindparam, insert, select, update

from ..play.matches.match import Logged, Match
from .tables import holders, matches, moves

MatchRow = Row[Any]

# Built once: these run on every move, and building a statement costs more than running it.
_WITH_SEATS = (
    select(matches, holders.c.seat)
    .outerjoin(holders, (holders.c.match_id == matches.c.id) & (holders.c.token_hash == bindparam("token")))
    .where(matches.c.code == bindparam("code"))
    .order_by(holders.c.seat)
)
_WITH_SEATS_LOCKED = _WITH_SEATS.with_for_update(of=matches)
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
_DUE = (
    select(matches.c.id, matches.c.code)
    .where(matches.c.computer_due <= bindparam("now"))
    .where(matches.c.code.not_in(bindparam("besides", expanding=True)))
    .order_by(matches.c.computer_due)
    .limit(bindparam("limit"))
)
_DUE_LOCKED = _DUE.with_for_update(skip_locked=True)


def find(
    connection: Connection, code: str, token_hash: str | None = None, *, lock: bool = False
) -> tuple[MatchRow | None, tuple[int, ...]]:
    """The match, with the seats that the token holds. Every move and every push needs both."""
    query = _WITH_SEATS_LOCKED if lock else _WITH_SEATS
    rows = connection.execute(query, {"code": code, "token": token_hash}).all()
    return rows[0] if rows else None, tuple(row.seat for row in rows if row.seat is not None)


def find_review(connection: Connection, review_id: str) -> MatchRow | None:
    return connection.execute(select(matches).where(matches.c.review_id == review_id)).first()


def held_by(
    connection: Connection, token_hash: str, limit: int, unfinished: bool, game: str | None
) -> Sequence[str]:
    held = select(holders.c.match_id).where(holders.c.token_hash == token_hash)
    ordinary = matches.c.setup["stage"].as_string().is_(None)
    query = select(matches.c.code).where(matches.c.id.in_(held), ordinary)
    if unfinished:
        query = query.where(~matches.c.finished)
    if game:
        query = query.where(matches.c.setup["game"].as_string() == game)
    return connection.scalars(query.order_by(matches.c.updated_at.desc()).limit(limit)).all()


def add(connection: Connection, match: Match, **columns: Any) -> int:
    """Gives its id. `columns` are those that change as it is played."""
    fixed = ("code", "review_id", "shared", "lesson", "tried_from", "tried_in_lesson")
    columns |= {name: getattr(match, name) for name in fixed if getattr(match, name) is not None}
    columns |= {"setup": asdict(match.state.setup), "tally": match.earlier_wins, "created_at": match.moved_at}
    match_id: int = connection.execute(insert(matches).returning(matches.c.id), columns).scalar_one()
    return match_id


def change(connection: Connection, match_id: int, **values: Any) -> None:
    connection.execute(_CHANGE, {"match": match_id, **values})


def moves_between(connection: Connection, match_id: int, after: int, until: int) -> list[Logged]:
    rows = connection.execute(_MOVES, {"match": match_id, "after": after, "until": until})
    return [Logged(*row) for row in rows]


def add_moves(
    connection: Connection, match_id: int, log: Sequence[Logged], sent: tuple[str, str] | None
) -> None:
    """`sent` is the first move's id and fingerprint."""
    common = {"match_id": match_id, "made_at": time.time(), "move_id": None, "fingerprint": None}
    rows = [common | {"seq": each.seq, "seat": each.seat, "move": each.move} for each in log]
    if sent:
        rows[0]["move_id"], rows[0]["fingerprint"] = sent
    connection.execute(_ADD_MOVES, rows)
    if held := [{"seat": each.seat, "token_hash": holder} for each in log for holder in each.holders]:
        connection.execute(insert(holders).values(match_id=match_id), held)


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


def holders_by_seat(connection: Connection, match_id: int) -> dict[int, list[str]]:
    found = defaultdict(list)
    for row in connection.execute(select(holders).filter_by(match_id=match_id)):
        found[row.seat].append(row.token_hash)
    return found
