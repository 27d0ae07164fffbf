"""Positions as a notebook shows them. Each brings its own paper and ink, so it reads on any background."""

from collections.abc import Sequence
from html import escape

from ..core.state import Grid

PAPER, INK, FAINT, ACCENT, WARNING = "#fdf6e6", "#33291d", "#776b58", "#0f6b68", "#b3261e"
FONT = "system-ui,sans-serif"
_CELL = f"padding:2px;border:0;background:{PAPER};color:{INK};text-align:center"
_PIECE = "display:inline-block;width:26px;line-height:26px;border-radius:15px;border:2px solid transparent"
_LOOKS = {
    "certain": f"background:{ACCENT};color:#fff;font-weight:700",
    "possible": f"border-color:{INK};font-weight:600",
    "ruled out": f"color:{FAINT};text-decoration:line-through",
}


def notes(grid: Grid, possible: Sequence[str]) -> str:
    """A row for each slot, with its values crossed out, open or filled in."""
    rows = (
        f'<tr><th style="{_CELL};text-align:right;padding-right:8px">{escape(slot.capitalize())}</th>'
        f"{''.join(_cell(value, left) for value in grid.values)}</tr>"
        for slot, left in zip(grid.slots, possible, strict=True)
    )
    return f'<table style="border-collapse:collapse;margin:0;font:inherit;width:auto">{"".join(rows)}</table>'


def _cell(value: str, left: str) -> str:
    """The tags say it too, for viewers that strip styles."""
    look, tag = (
        ("certain", "b") if left == value else ("possible", "span") if value in left else ("ruled out", "s")
    )
    return f'<td style="{_CELL}"><{tag} title="{look}" style="{_PIECE};{_LOOKS[look]}">{value}</{tag}></td>'


def card(heading: str, picture: str, clues: Sequence[tuple[int, str, bool]]) -> str:
    """`picture` is markup. Each clue has its number, its text and whether it is in a conflict."""
    warning = f' <b style="color:{WARNING}">(conflicts)</b>'
    items = (f'<li value="{seq}">{escape(text)}{warning * clashes}</li>' for seq, text, clashes in clues)
    return (
        f'<div style="display:inline-flex;flex-wrap:wrap;gap:8px 16px;padding:12px 16px;border-radius:12px;'
        f'border:2px solid {INK};background:{PAPER};color:{INK};font:15px/1.5 {FONT}">'
        f'<div style="overflow-x:auto">{picture}</div><div><b style="font-size:18px">{escape(heading)}</b>'
        f'<ol style="margin:4px 0 0;padding-left:2em">{"".join(items)}</ol></div></div>'
    )
