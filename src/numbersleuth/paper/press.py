"""Turning an order into a PDF. Data reaches Typst as JSON, so no text can become markup."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any

import font_fredoka_one
import font_source_sans_pro
import typst

from ..games.coaching.puzzle_sets import MIXED, PuzzleSet, for_puzzles, new_seed, parse_grade, puzzle_fields
from ..games.core.fields import Json
from ..games.core.options import read_options
from ..games.core.phrases import listed
from ..games.core.refusals import Malformed
from ..games.core.state import Setup
from ..games.core.text import isolated, letters, plain
from ..games.registry import find_coach, find_game
from . import lessons
from .catalogue import PAPERS, ROOT, Sheet, choose_sheet

HEADING_LIMIT = 40
CLASS_SIZE = 30
PUZZLE_LIMIT = 120
PREVIEW_PPI = 60

# The system's fonts are left out, so that a sheet looks the same on every machine.
_TYPESETTING: dict[str, Any] = {
    "root": str(ROOT),
    "font_paths": [font_fredoka_one.font_directory, font_source_sans_pro.font_directory],
    "ignore_system_fonts": True,
}
# Arabic and the scripts of South and South-East Asia. Typst's spare fonts have some of their letters, but
# can't join and stack them.
_SHAPED = re.compile("[\u0600-\u109f\u1780-\u18af\ufb50-\ufdff\ufe70-\ufefc]")
_UNDRAWABLE = "The sheets’ fonts can’t draw that heading. Use Latin, Greek or Cyrillic letters."


@dataclass(frozen=True, slots=True)
class Order:
    """What to print, already checked. It is plain data, so any process can print it."""

    setup: Setup
    sheet: Sheet
    paper: str
    heading: str
    puzzles: PuzzleSet | None
    worked: bool

    @property
    def file_name(self) -> str:
        seed = [str(self.puzzles.seed)] if self.puzzles else []
        size = "custom" if find_game(self.setup.game).options_of(self.setup) else self.setup.preset
        return "-".join([self.setup.game, size, self.sheet.name, *seed, self.paper]) + ".pdf"


def order(
    game: str,
    sheet: str | None = None,
    preset: str | None = None,
    paper: str = "a4",
    *,
    options: Iterable[str] | str | None = None,
    heading: str = "",
    count: int | None = None,
    grade: str | None = None,
    seed: int | None = None,
    worked: bool = False,
) -> Order:
    """Check a request to print, as it was typed, and fill in what it leaves out. Raises `Malformed`."""
    found = find_game(game)
    chosen, setup = choose_sheet(found, sheet, preset, read_options(found, options))
    if paper.lower() not in PAPERS:
        raise Malformed("unknown_paper", f"There is no paper “{paper[:30]}”. Choose {listed(PAPERS, 'or')}.")
    heading = plain(unicodedata.normalize("NFC", heading))
    if len(letters(heading)) > HEADING_LIMIT or len(heading) > 3 * HEADING_LIMIT:
        raise Malformed("bad_heading", f"That heading is too long. Use {HEADING_LIMIT} letters or fewer.")
    puzzles = None
    if chosen.has_puzzles:
        setup = for_puzzles(found, setup)
        count = CLASS_SIZE if count is None else count
        if not 1 <= count <= PUZZLE_LIMIT:
            raise Malformed("bad_count", f"A printed set holds from 1 to {PUZZLE_LIMIT} puzzles.")
        puzzles = PuzzleSet(count, parse_grade(grade or MIXED, MIXED), new_seed() if seed is None else seed)
    elif worked or (count, grade, seed) != (None, None, None):
        message = f"The sheet “{chosen.name}” has no puzzles, so it takes no count, grade, seed or working."
        raise Malformed("no_puzzles", message)
    return Order(setup, chosen, paper.lower(), heading, puzzles, worked)


def pdf(wanted: Order, on_puzzle: Callable[[], object] = lambda: None) -> bytes:
    """Slow, so keep it off the event loop. Raises `Malformed` if the fonts can't draw the heading."""
    _require_drawable(wanted.heading)
    document: bytes = _compile(wanted, on_puzzle)
    return document


def preview(wanted: Order, ppi: int = PREVIEW_PPI) -> bytes:
    """The first page, as a small PNG."""
    few = replace(wanted, puzzles=wanted.puzzles and replace(wanted.puzzles, count=2, seed=1))
    pages: bytes | list[bytes] = _compile(few, lambda: None, format="png", ppi=ppi)
    return pages[0] if isinstance(pages, list) else pages


def _compile(wanted: Order, on_puzzle: Callable[[], object], **output: Any) -> Any:
    inputs = {"data": json.dumps(_data(wanted, on_puzzle))}
    return typst.compile(str(wanted.sheet.template), sys_inputs=inputs, **_TYPESETTING, **output)


def _data(wanted: Order, on_puzzle: Callable[[], object]) -> Json:
    game = find_game(wanted.setup.game)
    rules = game.parse_rules(wanted.setup.rules)
    puzzles = []
    for puzzle in wanted.puzzles.make(find_coach(game.key), rules) if wanted.puzzles else ():
        puzzles.append(puzzle_fields(game, puzzle))
        on_puzzle()
    preset = game.described(wanted.setup)
    return {
        "game": {"title": game.title, "tagline": game.tagline, "credit": game.credit},
        "preset": {"title": preset.title, "summary": preset.summary},
        "rules": dict(wanted.setup.rules),
        "grid": asdict(game.grid(rules)),
        "sheet": wanted.sheet.title,
        "paper": wanted.paper,
        "heading": isolated(wanted.heading),
        "puzzles": puzzles,
        "seed": str(wanted.puzzles.seed) if wanted.puzzles else None,
        "worked": wanted.worked,
    } | (lessons.fields(wanted.sheet.lesson) if wanted.sheet.lesson else {})


def _require_drawable(heading: str) -> None:
    """An ordinary PDF shows a missing letter as an empty box, whereas PDF/A refuses it."""
    if heading.isascii():
        return
    if _SHAPED.search(heading):
        raise Malformed("bad_heading", _UNDRAWABLE)
    try:
        typst.compile(
            b'#set text(font: "Source Sans Pro"); #sys.inputs.heading',
            sys_inputs={"heading": heading},
            pdf_standards="a-2b",
            timestamp=0,  # PDF/A insists on a date
            **_TYPESETTING,
        )
    except typst.TypstError:
        raise Malformed("bad_heading", _UNDRAWABLE) from None
