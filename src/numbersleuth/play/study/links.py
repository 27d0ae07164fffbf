"""A study as text for an address.

It spells its rules out and holds each question's meaning, as a match's log does, so that no later preset or
reader can change what a link says. docs/study.md has the format.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from ...games.core.fields import Json
from ...games.core.game import AnyGame
from ...games.core.refusals import Malformed
from ...games.core.state import Exchange, Setup
from .study import MOST_CLUES, Study

FORMAT = 1
LONGEST = 7000  # a server takes addresses of 8 KB
MOST_BYTES = 2**17  # unpacked


def write(study: Study) -> str:
    """Raises `Malformed` if no address could hold it."""
    game = study.game
    clues = [
        [game.question_move(clue.question), game.answer_fields(clue.answer), clue.seq in study.off]
        for clue in study.clues
    ]
    fields = {
        "game": game.key,
        "preset": study.setup.preset,
        "rules": dict(study.setup.rules),
        "clues": clues,
    }
    content = json.dumps(fields, separators=(",", ":")).encode()
    text = f"{FORMAT}.{urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip('=')}"
    if len(text) > LONGEST or len(content) > MOST_BYTES:
        raise Malformed("study_full", "These clues are too long to fit in one link. Remove some first.")
    return text


def path(study: Study) -> str:
    return f"/study/{study.game.key}?at={write(study)}"


def read(game: AnyGame, text: str, most_clues: int = MOST_CLUES) -> Study:
    """Raises `Malformed`. Anyone can make a link, so the study is still to be `vetted`."""
    number, _, packed = text.strip().partition(".")
    if packed and number.isdecimal() and len(number) < 4 and int(number) > FORMAT:
        raise Malformed("newer_study", "A newer Number Sleuth made this link. Update this one to open it.")
    try:
        if number != str(FORMAT):
            raise ValueError(number)
        return _study(game, json.loads(_unpacked(packed)), most_clues)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, zlib.error):
        message = f"This is not a whole link to a {game.title} study board. Was it cut short? Copy it again."
        raise Malformed("damaged_link", message) from None


def _unpacked(packed: str) -> bytes:
    unpacking = zlib.decompressobj()
    content = unpacking.decompress(urlsafe_b64decode(packed + "=="), MOST_BYTES + 1)
    if not unpacking.eof:
        raise ValueError("It is cut short, or too long.")
    return content


def _study(game: AnyGame, fields: Json, most_clues: int) -> Study:
    if fields["game"] != game.key or len(fields["clues"]) > most_clues:
        raise ValueError("No study of this game is written so.")
    game.check_option_names(fields["rules"])
    rules, clues, off = game.parse_rules(fields["rules"]), [], set()
    for seq, (move, answer, switched_off) in enumerate(fields["clues"], 1):
        question = game.parse_question(rules, move)
        clues.append(Exchange(seq, question, game.parse_answer(rules, question, answer)))
        if switched_off:
            off.add(seq)
    preset = fields["preset"] if fields["preset"] in game.presets else "classic"
    return Study(Setup(game.key, preset, fields["rules"]), tuple(clues), frozenset(off))
