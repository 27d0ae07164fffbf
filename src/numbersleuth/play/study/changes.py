"""Changing a study, as a page asks. Reading clues is heavy work, for a worker process."""

from dataclasses import replace

from ...games.coaching.situation import Situation
from ...games.core.fields import Json, text_field, whole_field
from ...games.core.refusals import Malformed
from ...games.core.state import Exchange, Row, Setup
from ...games.registry import find_position
from .study import MOST_CLUES, Study

LONGEST_PASTE = 20_000


def changed(study: Study, change: Json) -> Study:
    """Raises `Malformed`, naming the cause."""
    match change.get("type"):
        case "tell":
            return _told(study, change)
        case "paste":
            return _pasted(study, text_field(change, "text"))
        case "switch":
            return study.switching(whole_field(change, "clue"))
        case "remove":
            return study.without(whole_field(change, "clue"))
        case "clear":
            return study.cleared()
    raise Malformed("bad_change", "A study board can’t be changed in that way.")


def _part(change: Json, name: str) -> Json:
    if not isinstance(part := change.get(name), dict):
        raise Malformed("bad_field", f"“{name}” must be given as an object.")
    return part


def _told(study: Study, change: Json) -> Study:
    """A new clue, or one in place of number `clue`."""
    game, rules = study.game, study.rules
    question = game.parse_question(rules, _part(change, "question"))
    clue: Row = Exchange(0, question, game.parse_answer(rules, question, _part(change, "answer")))
    if change.get("clue") is None:
        return study.adding([clue]).vetted()
    return study.replacing(whole_field(change, "clue"), clue).vetted()


def _pasted(study: Study, text: str) -> Study:
    """All of the clues, or none."""
    if len(text) > LONGEST_PASTE or sum(bool(line.strip()) for line in text.splitlines()) > MOST_CLUES:
        raise Malformed("study_full", f"That is too much to paste. A study board holds {MOST_CLUES} clues.")
    position = find_position(study.game.key).of(Situation(study.rules, study.clues)).read(text)
    if not (new := position.situation.clues[len(study.clues) :]):
        raise Malformed("no_clues", "There are no clues in that. Put one on each line.")
    return study.adding(new)


def under(setup: Setup, study: Study) -> Study:
    """The same clues under other rules. They go by their words, since each size numbers its rooms anew."""
    moved, old = Study(setup), study.position
    for clue in study.clues:
        try:
            read = moved.position.read_line(old.line(clue)).situation.clues[-1]
        except Malformed as refusal:
            raise Malformed(
                refusal.code, f"Clue {clue.seq} doesn’t fit those rules. {refusal.message}"
            ) from None
        moved = moved.adding([read])
    return replace(moved, off=study.off)
