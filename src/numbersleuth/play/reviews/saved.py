"""A finished match as a file: its setup and its log. Every later release must open what this one writes."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, get_args

from ...games.core.fields import Json, flag_field, text_field, whole_field
from ...games.core.refusals import Illegal, LookAgain, Malformed, Refusal
from ...games.core.seating import AnyState
from ...games.core.state import Answers, Setup
from ...games.registry import find_game
from ..files import FileKind, damage, damaged, line_of
from ..matches import runner
from ..matches.match import Logged, Match

FORMAT = "numbersleuth-match"
# 2 added the moves drop, return, unhide, handover and recount, and renaming after the end. 3 added delegate,
# and 4 the handicap.
VERSION = 4
MOST_BYTES = 8 * 1024 * 1024  # room for the most moves that a match can have, with long questions
_FOREIGN = "This is not a saved game. Choose a file saved from a review."
_FILE = FileKind(FORMAT, VERSION, "not_a_saved_game", _FOREIGN, "game")


def save(match: Match, log: Iterable[Logged]) -> str:
    """One move to a line, and all in ASCII, which no editor's choice of encoding can spoil."""
    if not match.state.finished:
        raise Illegal(
            "match_unfinished", "Only a finished game can be saved, since the file holds the secrets."
        )
    head = {"format": FORMAT, "version": VERSION, **asdict(match.state.setup)}
    del head["stage"]  # it opens as an ordinary match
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
    saved, text = _FILE.read(data)
    with damage("Its settings are not right."):
        state, log = runner.begin(_setup(saved)).state, []
    if not isinstance(moves := saved.get("moves"), list):
        raise damaged("Its list of moves is missing.")
    for index, entry in enumerate(moves):
        try:
            state, logged = runner.copy_move(state, *_seat_and_move(entry))
        except Refusal as refusal:
            place = f"Move {index + 1:,}, on line {line_of(text, 'moves', index):,},"
            raise damaged(f"{place} {_fault(state, refusal)}") from None
        log.append(logged)
    if not state.finished:
        line = line_of(text, "moves", max(len(moves) - 1, 0))
        message = (
            f"The game in this file stops before its end, at line {line:,}. "
            "A move may be missing. Only a finished game can be opened."
        )
        raise Malformed("unfinished_file", message)
    return Match(state, tuple(log))


def _setup(saved: Json) -> Setup:
    game, rules = find_game(text_field(saved, "game")), saved.get("rules")
    mode: Any = text_field(saved, "mode")
    answers: Any = text_field(saved, "answers")
    if not isinstance(rules, dict):
        raise Malformed("bad_field", "“rules” must be an object.")
    if answers not in get_args(Answers):
        raise Malformed("bad_field", "“answers” must be “players” or “automatic”.")
    setup = game.setup(text_field(saved, "preset"), mode, answers, rules, whole_field(saved, "opener", 0, 1))
    if not isinstance(handicap := saved.get("handicap", {}), dict):
        raise Malformed("bad_field", "“handicap” must be an object.")
    return replace(game.handicapped(setup, handicap), sealed=flag_field(saved, "sealed", False))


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
