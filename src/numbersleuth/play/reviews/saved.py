"""A finished match as a file: its setup and its log. Every later release must open what this one writes."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, get_args

from ...games.core.fields import Json, flag_field, text_field, whole_field
from ...games.core.refusals import Illegal, LookAgain, Malformed, Refusal
from ...games.core.seating import AnyState
from ...games.core.state import Answers, Setup
from ...games.registry import find_game
from ..matches import runner
from ..matches.match import Logged, Match

FORMAT = "numbersleuth-match"
# 2 added the moves drop, return, unhide, handover and recount, and renaming after the end. 3 added delegate.
VERSION = 3
MOST_BYTES = 8 * 1024 * 1024  # room for the most moves that a match can have, with long questions

_TEXT_OR_MARK = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{},]')


def save(match: Match, log: Iterable[Logged]) -> str:
    """One move to a line, and all in ASCII, which no editor's choice of encoding can spoil."""
    if not match.state.finished:
        raise Illegal(
            "match_unfinished", "Only a finished game can be saved, since the file holds the secrets."
        )
    head = {"format": FORMAT, "version": VERSION, **asdict(match.state.setup)}
    fields = "".join(f'  "{name}": {json.dumps(value)},\n' for name, value in head.items())
    moves = ",\n".join(f"    {json.dumps({'seat': row.seat, 'move': row.move})}" for row in log)
    text = f'{{\n{fields}  "moves": [\n{moves}\n  ]\n}}\n'
    if len(text) + text.count("\n") > MOST_BYTES:  # an editor may double the line endings
        raise Illegal("too_long_to_save", "This game is too long for a file. Keep its review’s link instead.")
    return text


def file_name(match: Match) -> str:
    return f"numbersleuth-{match.game.key}-{match.code}.json"


def read_file(path: Path) -> Match:
    return read(path.read_bytes())


def read(data: bytes) -> Match:
    """The file's match, ready to store. It can be slow. Raises `Malformed`, naming the cause."""
    text = data.decode(json.detect_encoding(data), "replace")
    saved = _parse(data, text)
    with _damage("Its settings are not right."):
        state, log = runner.begin(_setup(saved)).state, []
    if not isinstance(moves := saved.get("moves"), list):
        raise _damaged("Its list of moves is missing.")
    for index, entry in enumerate(moves):
        try:
            state, logged = runner.copy_move(state, *_seat_and_move(entry))
        except Refusal as refusal:
            place = f"Move {index + 1:,}, on line {_line_of(text, index):,},"
            raise _damaged(f"{place} {_fault(state, refusal)}") from None
        log.append(logged)
    if not state.finished:
        line = _line_of(text, max(len(moves) - 1, 0))
        message = (
            f"The game in this file stops before its end, at line {line:,}. "
            "A move may be missing. Only a finished game can be opened."
        )
        raise Malformed("unfinished_file", message)
    return Match(state, tuple(log))


def _damaged(cause: str) -> Malformed:
    return Malformed("damaged_file", f"This file is damaged. {cause}")


@contextmanager
def _damage(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise _damaged(f"{place} {refusal.message}") from None


def _parse(data: bytes, text: str) -> Json:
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


def _seat_and_move(entry: object) -> tuple[int, Json]:
    if not isinstance(entry, dict) or not isinstance(entry.get("move"), dict):
        raise Malformed("bad_field", "It needs a “seat” and a “move”.")
    return whole_field(entry, "seat"), entry["move"]


def _fault(state: AnyState, refusal: Refusal) -> str:
    """The referee's words are for a player, who can wait, look again or try something else."""
    words = find_game(state.setup.game).words
    if state.finished:
        return "comes after the end of the game."
    if refusal.code == "too_many_moves":
        return "is past the most moves that a game can have."
    if isinstance(refusal, LookAgain):
        return f"is not right. Its {words.answer} doesn’t fit the {words.secret}."
    if isinstance(refusal, Malformed):
        return f"is not right. {refusal.message}"
    return "doesn’t follow from the moves above it. One of them may be missing, or out of order."


def _line_of(text: str, index: int) -> int:
    """Where a move starts in sound JSON, however an editor has laid it out."""
    depth, key, passed, start = 0, "", 0, 0
    for found in _TEXT_OR_MARK.finditer(text):
        token = found[0]
        depth += (token in "[{") - (token in "]}")
        if depth == 1 and token[0] == '"':
            key, passed = json.loads(token), 0
        elif depth == 2 and key == "moves" and token in "[,":
            if passed == index:
                start = found.end()
            passed += 1
    return text.count("\n", 0, len(text) - len(text[start:].lstrip())) + 1
