"""Stored puzzles, and what a player does on a puzzle's page."""

import json
from pathlib import Path

from numbersleuth.store import puzzles
from numbersleuth.store.database import Database
from tests.support.playing import button, name_on_board

# As format 1 stored it. Never change it: links that were shared then must still open.
FROZEN = {
    "format": 1,
    "game": "codebreaker",
    "preset": "classic",
    "rules": {"length": 3, "lowest": 0, "highest": 9, "repeats": True, "paperless": False},
    "grade": "easy",
    "solution": "071",
    "clues": [
        {"question": {"type": "guess", "code": "152"}, "answer": {"exact": 0, "misplaced": 1}},
        {"question": {"type": "guess", "code": "569"}, "answer": {"exact": 0, "misplaced": 0}},
        {"question": {"type": "guess", "code": "175"}, "answer": {"exact": 1, "misplaced": 1}},
        {"question": {"type": "guess", "code": "990"}, "answer": {"exact": 0, "misplaced": 1}},
    ],
    "steps": [
        {"text": "1 can’t go first.", "clues": [1], "facts": [[0, "1", False]]},
        {"text": "The second digit is 7.", "clues": [2, 3], "facts": [[1, "7", True]]},
        {"text": "1 is in the code.", "clues": [3], "facts": []},
        {"text": "The third digit is 1.", "clues": [], "facts": [[2, "1", True]]},
        {"text": "The first digit is 0.", "clues": [2, 4], "facts": [[0, "0", True]]},
        {"text": "The code is 071.", "clues": [], "facts": []},
    ],
}
# A hard puzzle of each game in format 1, whose steps were long.
LONG_WINDED = json.loads((Path(__file__).parents[1] / "fixtures" / "puzzles-format-1.json").read_text())


def in_database(server, job, *arguments):
    database = Database(f"sqlite:///{server.folder / 'numbersleuth.db'}")
    try:
        return job(database, *arguments)
    finally:
        database.close()


def frozen_link(server, **changes):
    return f"/p/{in_database(server, puzzles.keep, FROZEN | changes)}"


def stored(server, link):
    return in_database(server, puzzles.load, link.split("/p/")[1].split("?")[0])


def give_answer(page, secret):
    button(page, "Answer").click()
    name_on_board(page, secret)
    button(page, "Check it").click()


def from_menu(page, name):
    """Choose something that asks to be sure."""
    page.get_by_label("Menu").click()
    button(page, name).click()
    page.wait_for_timeout(400)
    page.locator("[data-confirming]:focus").click()
