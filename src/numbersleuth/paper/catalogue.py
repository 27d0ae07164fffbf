"""Which sheets there are. A game's are listed in `templates/<game>/sheets.toml`."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..games.core.game import AnyGame
from ..games.core.phrases import listed
from ..games.core.refusals import Malformed
from ..games.core.state import Setup
from ..play.lessons import unit

ROOT = Path(__file__).parent
PAPERS = {"a4": "A4", "letter": "Letter"}


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    title: str
    summary: str
    template: Path
    presets: tuple[str, ...]  # those that it can be printed for
    has_puzzles: bool
    needs: Mapping[str, Any]  # rules that a game must have for the sheet to suit it
    lesson: str | None = None  # the ready lesson that it prints


@lru_cache(maxsize=32)
def sheets_of(game: AnyGame) -> tuple[Sheet, ...]:
    folder = ROOT / "templates" / game.key
    entries = tomllib.loads((folder / "sheets.toml").read_text(encoding="utf-8"))
    own = (
        Sheet(
            name,
            entry["title"],
            entry["summary"],
            folder / f"{name}.typ",
            tuple(
                key for key, p in game.presets.items() if entry.get("needs", {}).items() <= p.rules.items()
            ),
            entry.get("puzzles", False),
            entry.get("needs", {}),
        )
        for name, entry in entries.items()
    )
    return *own, *(_lesson_sheet(ready) for ready in unit.lessons() if ready.game is game)


def _lesson_sheet(ready: unit.Ready) -> Sheet:
    return Sheet(
        f"lesson-{ready.number}",
        f"Lesson {ready.number}: {ready.title}",
        f"{ready.aim} A plan on two pages, then the sheets for teaching it with no devices.",
        ROOT / "templates" / "lesson.typ",
        (ready.preset,),
        has_puzzles=False,
        needs=ready.game.presets[ready.preset].rules,
        lesson=ready.key,
    )


def suited_first(sheets: Iterable[Sheet], preset: str) -> list[Sheet]:
    return sorted(sheets, key=lambda sheet: preset not in sheet.presets)


def choose_sheet(
    game: AnyGame, name: str | None, preset: str | None, options: Mapping[str, Any] | None
) -> tuple[Sheet, Setup]:
    """A sheet or a preset that is left out is the first to suit the other. Raises `Malformed`."""
    sheets = {sheet.name: sheet for sheet in sheets_of(game)}
    if name is not None and name not in sheets:
        message = f"{game.title} has no sheet “{name[:30]}”. Choose {listed(sheets, 'or')}."
        raise Malformed("unknown_sheet", message)
    if preset is None:
        preset = "classic" if name is None else sheets[name].presets[0]
    setup = game.setup(preset, options=options)
    suited = [sheet.name for sheet in sheets.values() if sheet.needs.items() <= setup.rules.items()]
    if name is not None and name not in suited:
        rules = "those rules" if options else f"the preset “{preset}”"
        message = f"The sheet “{name}” doesn’t suit {rules}. Choose {listed(suited, 'or')}."
        raise Malformed("unsuited_sheet", message)
    return sheets[name or suited[0]], setup
