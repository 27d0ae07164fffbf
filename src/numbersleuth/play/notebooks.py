"""A seat's private notebook: marks on the grid, chosen aids and a team's proposed questions.

It lives outside the log, is written cell by cell, and never reaches the other side.
"""

import re
from collections.abc import Mapping

from sqlalchemy import Connection

from ..games.coaching import Fact
from ..games.refusals import Malformed
from ..games.typed import plain
from ..store import match_rows
from ..store.database import announce
from .match import Match
from .matches import Matches, choose_seat, held_seats

CELL = re.compile(r"[A-Za-z0-9:_-]{1,40}")
MARK = re.compile(r"mark:([0-9]{1,4}):([0-9]{1,2}):(.)")  # round, slot, value
VALUE_LIMIT = 300
CELL_LIMIT = 5000


def owner(match: Match, seat: int) -> int:
    """A group round one screen keeps one set of notes."""
    return 0 if match.row.shared and match.state.setup.mode == "group" else seat


def topic(match: Match, seat: int) -> str:
    return f"notes:{match.code}:{owner(match, seat)}"


def read(connection: Connection, match: Match, seat: int) -> dict[str, str]:
    return match_rows.read_notes(connection, match.row.id, owner(match, seat))


def write(matches: Matches, code: str, token: str | None, seat: int | None, cells: Mapping[str, str]) -> None:
    """Set some cells and leave the rest. An empty value clears its cell."""
    if not all(CELL.fullmatch(cell) for cell in cells):
        raise Malformed("bad_note", "A note’s cell is up to 40 letters, digits, colons and dashes.")
    if any(len(value) > VALUE_LIMIT for value in cells.values()):
        raise Malformed("bad_note", f"A note can hold {VALUE_LIMIT} letters at most.")
    with matches.database.writing() as connection:
        match = matches.load(connection, code, lock=True)
        seat = choose_seat(match, held_seats(connection, match, token), seat)
        after = read(connection, match, seat) | {cell: plain(value) for cell, value in cells.items()}
        if sum(map(bool, after.values())) > CELL_LIMIT:
            raise Malformed("notes_full", "Your notes are full. Rub some out first.")
        match_rows.write_notes(connection, match.row.id, owner(match, seat), {c: after[c] for c in cells})
        announce(connection, topic(match, seat))


def noted_facts(cells: Mapping[str, str], round_number: int) -> frozenset[Fact]:
    """What the marks of one round claim, rightly or not."""
    marks = ((MARK.fullmatch(cell), value) for cell, value in cells.items() if value in ("yes", "no"))
    return frozenset(Fact(int(m[2]), m[3], v == "yes") for m, v in marks if m and int(m[1]) == round_number)
