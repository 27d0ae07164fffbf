"""A house as a notebook shows it."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import NamedTuple

from ..coaching.drawing import ACCENT, FAINT, FONT, INK, PAPER
from ..core.phrases import listed

_MARGIN, _ROOF, _LABEL, _PAD = 8, 34, 20, 5
_ROW = 30  # the height of a piece, with the gap around it
_LINE = f'stroke="{INK}" stroke-width="2" stroke-linejoin="round"'


class Piece(NamedTuple):
    name: str
    certain: bool


def house_svg(rooms: Mapping[str, Sequence[Piece | None]], *, named: bool) -> str:
    """Two rows of rooms, by name. Each piece has the same spot in every room, as on a page of notes.

    `named` pieces are words, which need more width than digits.
    """
    pieces, columns = len(next(iter(rooms.values()))), len(rooms) // 2
    across, step = (2, 88) if named else (min(4, pieces), _ROW)
    wide = max(across * step + 2 * _PAD, 100)
    high = _LABEL + -(-pieces // across) * _ROW + _PAD
    width, height, top = columns * wide + 2 * _MARGIN, 2 * high + _ROOF + 2 * _MARGIN, _MARGIN + _ROOF
    parts = [
        f'<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>',
        f'<path d="M{_MARGIN} {top}L{width / 2} {_MARGIN}L{width - _MARGIN} {top}z" fill="#e2a273" {_LINE}/>',
    ]
    for index, (name, inside) in enumerate(rooms.items()):
        x, y = _MARGIN + index % columns * wide, top + index // columns * high
        parts += [
            f'<rect x="{x}" y="{y}" width="{wide}" height="{high}" fill="#fff" {_LINE}/>',
            f'<text x="{x + wide / 2}" y="{y + 15}" font-size="12" fill="{FAINT}">{_short(name)}</text>',
        ]
        for spot, piece in enumerate(inside):
            if piece:
                left = x + (wide - across * step) // 2 + spot % across * step
                parts += _piece(piece, left, y + _LABEL + spot // across * _ROW, step)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" aria-label="{escape(_in_words(rooms))}"'
        f' font-family="{FONT}" text-anchor="middle">{"".join(parts)}</svg>'
    )


def _piece(piece: Piece, x: int, y: int, step: int) -> Iterator[str]:
    fill, ink, weight = (ACCENT, "#fff", 700) if piece.certain else ("none", INK, 400)
    yield f'<rect x="{x + 2}" y="{y + 2}" width="{step - 4}" height="{_ROW - 4}" rx="13" fill="{fill}"/>'
    yield (
        f'<text x="{x + step / 2}" y="{y + 20}" font-size="14" font-weight="{weight}" fill="{ink}">'
        f"{_short(piece.name)}</text>"
    )


def _short(name: str) -> str:
    return escape(name.removeprefix("the "))


def _in_words(rooms: Mapping[str, Sequence[Piece | None]]) -> str:
    return "; ".join(
        f"{name}: {listed('maybe ' * (not p.certain) + p.name for p in inside if p) or 'empty'}"
        for name, inside in rooms.items()
    )
