"""A seat's private notebook: marks, tags and jottings, chosen aids and a team's proposed questions.

It lives outside the log, is written cell by cell, and never reaches the other side.
"""

import re
from collections.abc import Mapping

from ...games.coaching.facts import Fact
from ...games.core.refusals import Malformed
from ...games.core.text import plain
from .match import Match
from .permissions import round_one_screen

CELL = re.compile(r"[A-Za-z0-9:_-]{1,40}")
MARK = re.compile(r"mark:([0-9]{1,4}):([0-9]{1,2}):(.)")  # round, slot, value
AUTOMATIC_NOTES = "aid:notes"
VALUE_LIMIT = 300
CELL_LIMIT = 5000

Marks = Mapping[tuple[int, str], bool | None]  # by slot and value: ticked, crossed or rubbed out


def owner(match: Match, seat: int) -> int:
    """The seat whose notebook this seat writes in."""
    return 0 if round_one_screen(match) else seat


def tidied(cells: Mapping[str, str]) -> dict[str, str]:
    """Cells as they are stored. Raises `Malformed`."""
    if not all(CELL.fullmatch(cell) for cell in cells):
        raise Malformed("bad_note", "A note’s cell is up to 40 letters, digits, colons and dashes.")
    if any(len(value) > VALUE_LIMIT for value in cells.values()):
        raise Malformed("bad_note", f"A note can hold {VALUE_LIMIT} letters at most.")
    lines = {cell: [plain(line) for line in value.split("\n")] for cell, value in cells.items()}
    return {cell: "\n".join(each) if any(each) else "" for cell, each in lines.items()}


def written(notebook: dict[str, str], cells: dict[str, str]) -> dict[str, str]:
    """The notebook with these cells set. An empty value clears its cell. Raises `Malformed`."""
    after = notebook | cells
    for cell in (cell for cell, value in cells.items() if not value):
        del after[cell]
    if len(after) > CELL_LIMIT:
        raise Malformed("notes_full", "Your notes are full. Rub some out first.")
    return after


def mark_cells(marks: Marks, round_number: int) -> dict[str, str]:
    words = {True: "yes", False: "no", None: ""}
    return {f"mark:{round_number}:{slot}:{value}": words[mark] for (slot, value), mark in marks.items()}


def noted_facts(cells: Mapping[str, str], round_number: int) -> frozenset[Fact]:
    """What the marks of one round claim, rightly or not."""
    marks = ((MARK.fullmatch(cell), value) for cell, value in cells.items() if value in ("yes", "no"))
    return frozenset(Fact(int(m[2]), m[3], v == "yes") for m, v in marks if m and int(m[1]) == round_number)
