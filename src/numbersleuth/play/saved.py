"""A finished match as a file: its setup and its log. Every later release must open what this one writes."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any, get_args

from ..games.refusals import Illegal, LookAgain, Malformed, Refusal
from ..games.registry import find_game
from ..games.state import Answers, Setup
from ..games.typed import Json, flag_field, text_field, whole_field
from .draft import Draft
from .match import Match
from .matches import Matches

FORMAT = "numbersleuth-match"
VERSION = 1


def save(matches: Matches, match: Match) -> str:
    """One move to a line, and all in ASCII, which no editor's choice of encoding can spoil."""
    if not match.state.finished:
        raise Illegal(
            "match_unfinished", "Only a finished game can be saved, since the file holds the secrets."
        )
    head = {"format": FORMAT, "version": VERSION, **asdict(match.state.setup)}
    fields = "".join(f'  "{name}": {json.dumps(value)},\n' for name, value in head.items())
    moves = ",\n".join(
        f"    {json.dumps({'seat': row.seat, 'move': row.move})}" for row in matches.log(match)
    )
    return f'{{\n{fields}  "moves": [\n{moves}\n  ]\n}}\n'


def load(matches: Matches, data: bytes) -> Match:
    """Store the file's match as a new one, whole or not at all. Raises `Malformed`, naming the cause."""
    saved = _parse(data)
    with _damage("Its settings are not right."):
        draft = Draft(_setup(saved))
    if not isinstance(saved.get("moves"), list):
        raise _damaged("Its list of moves is missing.")
    for number, entry in enumerate(saved["moves"], start=1):
        with _damage(f"Move {number} is not right."):
            _add_move(draft, entry)
    if not draft.state.finished:
        message = "The game in this file stops before its end. Only a finished game can be opened."
        raise Malformed("unfinished_file", message)
    return draft.store(matches)


def _damaged(cause: str) -> Malformed:
    return Malformed("damaged_file", f"This file is damaged. {cause}")


@contextmanager
def _damage(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise _damaged(f"{place} {refusal.message}") from None


def _parse(data: bytes) -> Json:
    text = data.decode(json.detect_encoding(data), "replace")
    if not text.strip():
        raise Malformed("not_a_saved_game", "This file is empty.")
    foreign = Malformed("not_a_saved_game", "This is not a saved game. Choose a file saved from a review.")
    if FORMAT not in text:
        raise foreign
    try:
        saved = json.loads(data)
    except UnicodeDecodeError:
        raise _damaged("Some of its letters can’t be read. Save it again as UTF-8.") from None
    except json.JSONDecodeError as error:
        cut = text.count("{") > text.count("}") and error.lineno > text.rstrip().count("\n")
        raise _damaged("Its end is missing." if cut else f"Line {error.lineno} can’t be read.") from None
    except (ValueError, RecursionError):  # a number or a nesting beyond all reason
        raise _damaged("Part of it can’t be read.") from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise foreign
    with _damage("Its version is not right."):
        version = whole_field(saved, "version", 1)
    if version > VERSION:
        raise Malformed("newer_file", "This game was saved by a newer Number Sleuth. Upgrade to open it.")
    return saved


def _setup(saved: Json) -> Setup:
    game, rules = find_game(text_field(saved, "game")), saved.get("rules")
    mode: Any = text_field(saved, "mode")
    answers: Any = text_field(saved, "answers")
    if not isinstance(rules, dict):
        raise Malformed("bad_field", "“rules” must be an object.")
    if answers not in get_args(Answers):
        raise Malformed("bad_field", "“answers” must be “players” or “automatic”.")
    setup = game.setup(text_field(saved, "preset"), mode, answers, rules, whole_field(saved, "opener", 0, 1))
    return replace(setup, sealed=flag_field(saved, "sealed", False))


def _add_move(draft: Draft, entry: object) -> None:
    """A file is not our own log, so the referee checks each move."""
    if not isinstance(entry, dict) or not isinstance(entry.get("move"), dict):
        raise Malformed("bad_field", "It needs a “seat” and a “move”.")
    try:
        draft.add(whole_field(entry, "seat"), entry["move"])
    except LookAgain:  # its words are for a player, who can look
        words = draft.game.words
        raise Malformed("wrong_answer", f"Its {words.answer} doesn’t fit the {words.secret}.") from None
