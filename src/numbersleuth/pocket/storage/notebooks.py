"""Notebooks on the shelf. A mark's past is kept, for trying the game again from any move."""

from collections.abc import Mapping

from ...games.core.fields import Json
from ...play.matches import notes
from ...play.matches.match import Match
from .shelf import Shelf


def _name(match: Match, seat: int) -> str:
    return f"notes {match.code} {notes.owner(match, seat)}"


def _record(shelf: Shelf, match: Match, seat: int) -> Json:
    """`past` has the marks that were changed while the match stood at each `seq`, oldest first."""
    return shelf.read(_name(match, seat)) or {"cells": {}, "past": {}}


def read(shelf: Shelf, match: Match, seat: int) -> dict[str, str]:
    return dict(_record(shelf, match, seat)["cells"])


def write(shelf: Shelf, match: Match, seat: int, cells: Mapping[str, str]) -> None:
    record, cells = _record(shelf, match, seat), notes.tidied(cells)
    record["cells"] = notes.written(record["cells"], cells)
    if marks := {cell: value for cell, value in cells.items() if notes.MARK.fullmatch(cell)}:
        record["past"].setdefault(str(match.state.seq), {}).update(marks)
    shelf.write(_name(match, seat), record)


def marks_before(shelf: Shelf, match: Match, seat: int, seq: int) -> dict[str, str]:
    earlier = (marks for at, marks in _record(shelf, match, seat)["past"].items() if int(at) < seq)
    return {cell: value for marks in earlier for cell, value in marks.items()}
