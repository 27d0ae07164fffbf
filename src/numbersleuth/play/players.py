"""What a player on a device can earn in a match, and the file that carries players to another device.

The browser keeps the players themselves: see static/js/players/records.js.
"""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from ..games.core.fields import Json, flag_field, text_field, whole_field
from ..games.core.game import AnyGame, AnyView
from ..games.core.phrases import counted
from ..games.core.refusals import Malformed, Refusal
from ..games.core.text import plain, tidy_name
from .files import FileKind, damaged, line_of

MOST_BYTES = 2 * 1024 * 1024
_LONGEST = 80  # letters in an id, a key or a best's words
_FOREIGN = "This is not a file of players. Choose one that was saved from this page."
_FILE = FileKind("numbersleuth-players", 1, "not_players", _FOREIGN, "file")


def feats(game: AnyGame, view: AnyView, seat: int) -> Json:
    """What a seat has earned in a finished match: a `best` to compare, and a rival `beaten`."""
    own = view.seats[seat]
    # Someone who took a seat over, or began from given clues, did not play it all.
    if own.level or own.replaced or view.setup.mode == "group":
        return {}
    earned: Json = {}
    if own.solved and (preset := game.preset_played(view.setup.sought_by(seat))):
        rows = [row for row in view.history if row.seat == seat and row.answer is not None]
        words = game.setbacks(rows) or counted(own.took, game.words.question, game.words.questions)
        earned["bests"] = [f"{game.key} {preset}", {"turns": len({row.turn for row in rows}), "words": words}]
    rival = view.seats[1 - seat] if view.setup.mode == "versus" and view.winner == seat else None
    if rival and rival.level and not rival.replaced:
        earned["beaten"] = [f"{game.key} {rival.level}", True]
    return earned


def read_file(path: Path) -> list[Json]:
    return read(path.read_bytes())


def read(data: bytes) -> list[Json]:
    """Every player in the file, or else none. Raises `Malformed`, naming the cause and the line."""
    saved, text = _FILE.read(data)
    if not isinstance(entries := saved.get("players"), list) or not entries:
        raise damaged("Its list of players is missing.")
    players = []
    for index, entry in enumerate(entries):
        try:
            players.append(_player(_object(entry, "A player")))
        except Refusal as refusal:
            place = f"Player {index + 1}, who starts on line {line_of(text, 'players', index):,},"
            raise damaged(f"{place} is not right. {refusal.message}") from None
    return players


def _player(entry: Json) -> Json:
    who = {"id": _short(entry, "id"), "name": tidy_name(text_field(entry, "name"))}
    looks = {"chosen": flag_field(entry, "chosen", True), "picture": _short(entry, "picture")}
    return who | looks | {kind: dict(_each(entry, kind)) for kind in _EARNED if kind in entry}


def _each(entry: Json, kind: str) -> Iterator[tuple[str, object]]:
    held = _object(entry[kind], f"“{kind}”")
    for key in held:
        if len(key) > _LONGEST:
            raise Malformed("bad_field", f"A name in “{kind}” is too long.")
        yield key, _EARNED[kind](held, key)


def _object(value: object, name: str) -> Json:
    if not isinstance(value, dict):
        raise Malformed("bad_field", f"{name} must be an object, between {{ and }}.")
    return value


def _short(fields: Json, name: str) -> str:
    if not 0 < len(text := plain(text_field(fields, name))) <= _LONGEST:
        raise Malformed("bad_field", f"“{name}” must have from 1 to {_LONGEST} letters.")
    return text


def _best(held: Json, key: str) -> Json:
    best = _object(held[key], f"“{key}”")
    return {"turns": whole_field(best, "turns", 1), "words": _short(best, "words")}


def _day(held: Json, key: str) -> Json:
    day = _object(held[key], f"“{key}”")
    return {name: whole_field(day, name) for name in ("hints", "tries")} | {"shown": flag_field(day, "shown")}


_EARNED: Mapping[str, Callable[[Json, str], object]] = {
    "stars": lambda held, key: whole_field(held, key, 1, 3),
    "bests": _best,
    "beaten": flag_field,
    "days": _day,
    "met": flag_field,
}
