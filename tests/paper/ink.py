"""Where a page's words and lines fall, from its drawing commands, to find any that run into each other."""

from dataclasses import dataclass
from itertools import combinations, pairwise

from pypdf import PageObject, Transformation
from pypdf.generic import ContentStream

LETTER_HEIGHT = 0.66  # of the font's size


@dataclass(frozen=True)
class Box:
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, *points):
        across, up = zip(*points, strict=True)
        return cls(min(across), min(up), max(across), max(up))

    def meets(self, other, slack=0.0):
        sideways = self.left + slack < other.right and other.left + slack < self.right
        return sideways and self.bottom + slack < other.top and other.bottom + slack < self.top


def _widths(font):
    """Each glyph's width, in thousandths of the font's size."""
    described = font["/DescendantFonts"][0].get_object()
    entries = list(described["/W"])
    spans = zip(entries[::3], entries[1::3], entries[2::3], strict=True)
    return {glyph: float(width) for first, last, width in spans for glyph in range(first, last + 1)}


def _advance(shown, widths):
    if isinstance(shown, int | float):
        return -float(shown)
    data = shown.original_bytes
    return sum(widths.get(high * 256 + low, 0) for high, low in zip(data[::2], data[1::2], strict=True))


def ink(page: PageObject) -> tuple[list[Box], list[Box]]:
    """A box round each run of text, and each level or upright line that is not dashed."""
    fonts = {name: _widths(font) for name, font in page["/Resources"]["/Font"].items()}
    texts, lines, path, saved = [], [], [], []
    canvas, dashed, pen = Transformation(), False, None
    for values, command in ContentStream(page.get_contents(), page.pdf).operations:
        match command:
            case b"q":
                saved.append((canvas, dashed))
            case b"Q":
                canvas, dashed = saved.pop()
            case b"cm":
                canvas = Transformation(tuple(map(float, values))).transform(canvas)
            case b"d":
                dashed = bool(values[0])
            case b"Tf":
                widths, size = fonts[values[0]], float(values[1])
            case b"Tm":
                line = Transformation(tuple(map(float, values))).transform(canvas)
            case b"TJ" | b"Tj":
                parts = values[0] if command == b"TJ" else values
                width = sum(_advance(part, widths) for part in parts) * size / 1000
                texts.append(Box.around(line.apply_on((0, 0)), line.apply_on((width, size * LETTER_HEIGHT))))
            case b"m" | b"l" | b"c":
                start, pen = pen, canvas.apply_on(tuple(map(float, values[-2:])))
                if command == b"m":
                    first = pen
                elif command == b"l":
                    path.append(Box.around(start, pen))
            case b"h":
                path.append(Box.around(pen, first))
            case b"re":
                x, y, across, up = map(float, values)
                corners = [(x, y), (x + across, y), (x + across, y + up), (x, y + up), (x, y)]
                path += [Box.around(*ends) for ends in pairwise(map(canvas.apply_on, corners))]
            case b"S" | b"B" if not dashed:
                lines += [box for box in path if min(box.right - box.left, box.top - box.bottom) < 0.1]
                path = []
            case b"S" | b"B" | b"f" | b"f*" | b"n":
                path = []
    return texts, lines


def collisions(page: PageObject) -> list[tuple[Box, Box]]:
    """Text that is printed over other text, or has a line through it."""
    texts, lines = ink(page)
    assert texts
    struck = [(text, line) for text in texts for line in lines if text.meets(line)]
    return struck + [pair for pair in combinations(texts, 2) if pair[0].meets(pair[1], slack=1)]
