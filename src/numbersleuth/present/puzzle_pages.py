"""Picking a puzzle, and playing it."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from typing import Any

from ..games.coaching.puzzles import GRADES
from ..games.core.fields import Json
from ..games.registry import find_game
from ..play.matches import notes
from ..play.puzzles import Posed
from ..play.study import links
from ..play.study.study import Study
from .game_picker import picked
from .invitations import Addresses, qr_code
from .rendering import macros, render


def picker(key: str, preset: str, options: str = "") -> str:
    return render("puzzles/picker.html", **picked(key, preset, options), grades=GRADES)


def today(key: str) -> str:
    """Only the browser knows what day it is there, so this page goes on to that day's."""
    return render("puzzles/today.html", game=find_game(key))


def puzzle(puzzle_id: str, posed: Posed, addresses: Addresses) -> str:
    """The template is given the clues, and neither the solution nor its steps."""
    path = f"/daily/{posed.game.key}/{posed.day}" if posed.day else f"/p/{puzzle_id}"
    link = addresses.best + path
    return render(
        "puzzles/puzzle.html",
        puzzle_id=puzzle_id,
        game=posed.game,
        setup=posed.setup,
        spare=posed.spare,
        day=posed.day,
        path=path,
        rules=posed.rules,
        clues=posed.puzzle.clues,
        grade=posed.puzzle.grade,
        grades=GRADES,
        link=link,
        by_its_clues=partial(_by_its_clues, posed),
        qr=qr_code(link) if addresses.public else None,
    )


def _by_its_clues(posed: Posed) -> str:
    """A path that makes the same puzzle where this one is not stored."""
    study = Study(posed.setup).adding(posed.puzzle.clues)
    return f"/study/{posed.game.key}/puzzle?at={links.write(study)}"


def hint(posed: Posed, marks: Mapping[str, str], start: int) -> Json:
    """`marks` are by "slot:value". The steps before `start` have been given already."""
    noted = notes.noted_facts({f"mark:0:{cell}": mark for cell, mark in marks.items()}, 0)
    return asdict(posed.hint(noted, start))


def solution(posed: Posed) -> Json:
    parts: Any = macros("puzzles/parts.html")
    return {
        "secret": parts.secret(posed),
        "steps": [asdict(step) for each in posed.puzzle.steps for step in each.steps],
    }
