"""A seat's private notebook: marks on the grid, chosen aids and a team's proposed questions.

It lives outside the log, is written cell by cell, and never reaches the other side.
"""

import re
import secrets
from collections.abc import Mapping

from sqlalchemy import Connection

from ..games.coaching.facts import Fact
from ..games.core.refusals import Malformed
from ..games.core.text import plain
from ..store import match_rows
from ..store.database import announce
from .match import Match
from .matches import Matches, choose_seat
from .recent import Recent

CELL = re.compile(r"[A-Za-z0-9:_-]{1,40}")
MARK = re.compile(r"mark:([0-9]{1,4}):([0-9]{1,2}):(.)")  # round, slot, value
VALUE_LIMIT = 300
CELL_LIMIT = 5000
CACHED_CELLS = 60_000

# Every write leaves a new stamp in a cell that no player can name, so one row shows if a copy is up to date.
_STAMP = "#stamp"
_copies: Recent[tuple[str, int], tuple[str, dict[str, str]]] = Recent(CACHED_CELLS)


def owner(match: Match, seat: int) -> int:
    """A group round one screen keeps one set of notes."""
    return 0 if match.row.shared and match.state.setup.mode == "group" else seat


def topic(match: Match, seat: int) -> str:
    return f"notes:{match.code}:{owner(match, seat)}"


def read(connection: Connection, match: Match, seat: int) -> dict[str, str]:
    whose = owner(match, seat)
    stamp, cells = _copies.get((match.row.review_id, whose)) or (None, {})
    if stamp is None or stamp != match_rows.read_note(connection, match.row.id, whose, _STAMP):
        cells = match_rows.read_notes(connection, match.row.id, whose)
        if stamp := cells.pop(_STAMP, None):
            _keep(match, whose, stamp, cells)
    return dict(cells)


def _keep(match: Match, whose: int, stamp: str, cells: dict[str, str]) -> None:
    _copies.put((match.row.review_id, whose), (stamp, cells), 5 + len(cells))


def write(matches: Matches, code: str, token: str | None, seat: int | None, cells: Mapping[str, str]) -> None:
    """Set some cells and leave the rest. An empty value clears its cell."""
    if not all(CELL.fullmatch(cell) for cell in cells):
        raise Malformed("bad_note", "A note’s cell is up to 40 letters, digits, colons and dashes.")
    if any(len(value) > VALUE_LIMIT for value in cells.values()):
        raise Malformed("bad_note", f"A note can hold {VALUE_LIMIT} letters at most.")
    cells, stamp = {cell: plain(value) for cell, value in cells.items()}, secrets.token_hex(8)
    matches.get(code)  # any replaying of its log is done outside the write lock
    with matches.database.writing() as connection:
        match, held = matches.enter(connection, code, token, lock=True)
        seat = choose_seat(match, held, seat)
        after = read(connection, match, seat) | cells
        for cell in (cell for cell, value in cells.items() if not value):
            del after[cell]
        if len(after) > CELL_LIMIT:
            raise Malformed("notes_full", "Your notes are full. Rub some out first.")
        match_rows.write_notes(connection, match.row.id, owner(match, seat), cells | {_STAMP: stamp})
        _keep(match, owner(match, seat), stamp, after)
        announce(connection, topic(match, seat))


def noted_facts(cells: Mapping[str, str], round_number: int) -> frozenset[Fact]:
    """What the marks of one round claim, rightly or not."""
    marks = ((MARK.fullmatch(cell), value) for cell, value in cells.items() if value in ("yes", "no"))
    return frozenset(Fact(int(m[2]), m[3], v == "yes") for m, v in marks if m and int(m[1]) == round_number)
