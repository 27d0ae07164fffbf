"""Reading a PDF back, as a printer would see it."""

import re
from dataclasses import dataclass
from io import BytesIO

from pypdf import PageObject, PdfReader

MM = 72 / 25.4


@dataclass(frozen=True)
class Run:
    """Some text, with where it starts in millimetres from the bottom left."""

    text: str
    x: float
    y: float
    upside_down: bool


def pages(document: bytes) -> list[PageObject]:
    return list(PdfReader(BytesIO(document)).pages)


def words(*some: PageObject) -> str:
    return " ".join(" ".join(page.extract_text() for page in some).split())


def runs(page: PageObject) -> list[Run]:
    found = []

    def note(text, canvas, line, _font, _size):
        x = line[4] * canvas[0] + line[5] * canvas[2] + canvas[4]
        y = line[4] * canvas[1] + line[5] * canvas[3] + canvas[5]
        if text.strip():
            found.append(Run(text.strip(), x / MM, y / MM, line[0] * canvas[0] < 0))

    page.extract_text(visitor_text=note)
    return found


def paints(page: PageObject) -> set[tuple[float, ...]]:
    """Every colour that the page sets."""
    found = re.findall(rb"\b((?:[0-9.]+ )+)(?:scn?|SCN?|g|G|rg|RG)\b", page.get_contents().get_data())
    assert found
    return {tuple(map(float, values.split())) for values in found}
