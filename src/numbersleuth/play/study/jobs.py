"""What a front end runs in a lane for the study board. Each starts from a game's key and a link's `at`."""

from ...games.coaching.short_steps import ShortStep
from ...games.core.fields import Json
from ...games.core.options import read_options
from ...games.core.refusals import Malformed
from ...games.core.state import Row
from ...games.registry import find_game
from .. import hints
from . import changes, findings, links, posing
from .findings import Findings, Odds
from .study import Study


def _study(key: str, at: str) -> Study:
    return links.read(find_game(key), at).vetted()


def opened(key: str, at: str | None, preset: str, options: str) -> Findings:
    """With no `at`, an empty board under those rules."""
    game = find_game(key)
    study = Study(game.setup(preset, options=read_options(game, options))) if at is None else _study(key, at)
    return findings.findings(study)


def changed(key: str, at: str, change: Json | None) -> Findings:
    study = _study(key, at)
    return findings.findings(study if change is None else changes.changed(study, change))


def with_rules(key: str, at: str, preset: str, options: Json, keeping: bool) -> str:
    """The path of a board with those rules, and perhaps the same clues."""
    setup = find_game(key).setup(preset, options=options)
    return links.path(changes.under(setup, _study(key, at)) if keeping else Study(setup))


def weighed(key: str, at: str, move: Json | None, number: int | None) -> tuple[Study, Odds, Row | None]:
    """The odds of an asking move, of a clue's own question, or of a move in place of that."""
    study = _study(key, at)
    clue = None if number is None else study.clue(number)
    if move is not None:
        question = study.game.parse_question(study.rules, move)
    elif clue:
        question = clue.question
    else:
        raise Malformed("bad_field", "Give a “question”, or the number of a “clue”.")
    return study, findings.odds(study, question, clue), clue


def tips(key: str, at: str) -> tuple[Study, list[Odds], int]:
    """Good questions, and how many worlds are left."""
    study = _study(key, at)
    return study.cleared(), findings.tips(study), study.position.count


def proof(key: str, at: str, slot: int, value: str) -> Json:
    study = _study(key, at)
    return hints.proof(key, study.rules, study.in_use, slot, value)


def working(key: str, at: str) -> list[ShortStep]:
    return findings.working(_study(key, at))


def puzzle(key: str, at: str) -> Json:
    return posing.record(_study(key, at))


def read(key: str, brief: str, text: str) -> Json:
    """A read-back. The words may lean on the last clue."""
    study = links.read(find_game(key), brief, most_clues=1)
    return study.game.read(study.rules, text, study.clues[-1].question if study.clues else None)
