"""Printing. Typst doesn't run in a browser, so the build makes the sheets."""

from dataclasses import replace

from ...games.core.game import AnyGame
from ...games.registry import GAMES, find_game
from ...paper.catalogue import PAPERS, Sheet, sheets_of, suited_first
from ...present.rendering import render
from ..device import Device
from ..routing import Reply, route

CLASS_SET_PRESETS = ("classic", "beginner")  # each set adds up to half a megabyte to the download


def ready_made(game: AnyGame) -> list[Sheet]:
    return [
        replace(
            sheet, presets=tuple(p for p in sheet.presets if not sheet.has_puzzles or p in CLASS_SET_PRESETS)
        )
        for sheet in sheets_of(game)
    ]


def file_name(game: str, preset: str, sheet: str, paper: str) -> str:
    return f"{game}-{preset}-{sheet}-{paper}.pdf"


@route("GET", "/print")
def print_page(_: Device, game: str = next(iter(GAMES)), preset: str = "classic") -> str:
    found = find_game(game)
    found.setup(preset)
    sheets = suited_first(ready_made(found), preset)
    return render("print.html", game=found, preset=preset, sheets=sheets, papers=PAPERS)


@route("GET", "/print/{game}/{sheet}.pdf")
def sheet_pdf(_: Device, game: str, sheet: str, preset: str, paper: str) -> Reply:
    name = file_name(game, preset, sheet, paper)
    return Reply(file_name=name, packed=f"/print/{name}")
