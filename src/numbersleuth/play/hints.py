"""Help during a match, made from one seat's view. The functions that ask a coach are jobs for any process."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from ..games.coaching import wording
from ..games.coaching.deductions import Deduction, Hint
from ..games.coaching.explaining import why
from ..games.coaching.facts import Fact, Knowledge, certain
from ..games.coaching.hints import next_hint
from ..games.coaching.proofs import without_repeats
from ..games.coaching.short_steps import short_steps
from ..games.coaching.situation import Situation
from ..games.core.fields import Json
from ..games.core.game import AnyGame, AnyView
from ..games.core.refusals import Malformed
from ..games.core.state import Exchange, Row
from ..games.registry import find_coach, find_game
from .paths import tutor


def hint(view: AnyView, noted: frozenset[Fact], automatic_notes: bool) -> Json:
    """Every stage of a hint. Automatic notes count as made, so that a hint is never old news."""
    game, situation = find_game(view.setup.game), Situation.of(view).distinct()
    known = find_coach(game.key).knowledge(situation)
    grid = game.grid(situation.rules)
    if automatic_notes:
        by_hand = {(fact.slot, fact.value) for fact in noted}
        noted |= {fact for fact in certain(grid, known) if (fact.slot, fact.value) not in by_hand}
    found = find_hint(view, noted)
    return {
        "seq": view.seq,
        "prompt": found.prompt,
        "clues": _quoted(game, view.clues, found.deduction.clues),
        "deduction": found.deduction.text,
        "steps": [asdict(step) for step in found.deduction.steps],
        "facts": [asdict(fact) for fact in found.deduction.facts],
        "notices": _notices(game, view, known),
        "suggestion": found.suggestion and game.question_move(found.suggestion),
    }


def find_hint(view: AnyView, noted: frozenset[Fact]) -> Hint:
    return tutor.hint(view, noted) or next_hint(find_coach(view.setup.game), Situation.of(view), noted)


def knowledge(view: AnyView) -> Json:
    game, situation = find_game(view.setup.game), Situation.of(view).distinct()
    known = find_coach(game.key).knowledge(situation)
    conflict = () if known.remaining else find_coach(game.key).conflict(situation)
    return {
        "seq": view.seq,
        "remaining": known.remaining,
        "facts": [asdict(fact) for fact in certain(game.grid(situation.rules), known)],
        "conflict": _quoted(game, situation.clues, conflict),
        "notices": _notices(game, view, known),
    }


def proof(key: str, rules: Any, rows: Sequence[Row], slot: int, value: str) -> Json:
    """What the clues show about one cell of the notes, how, and which it takes, with none to spare."""
    game, clues = find_game(key), without_repeats(row for row in rows if row.usable)
    grid, coach, situation = game.grid(rules), find_coach(game.key), Situation(rules, tuple(clues))
    if not 0 <= slot < len(grid.slots) or len(value) != 1 or value not in grid.values:
        raise Malformed("unknown_cell", "There is no such place in the notes.")
    known = coach.knowledge(situation)
    fact = next((fact for fact in certain(grid, known) if (fact.slot, fact.value) == (slot, value)), None)
    if fact:
        claim, said = wording.certainly(grid, fact), why(coach, situation, fact)
    elif known.remaining:
        claim = wording.still_open(grid, slot, value)
        said = Deduction.of(short_steps([claim, left_out(game, rows) or ""], slots=[slot]))
    else:
        claim = wording.nothing_certain(game.words)
        said = Deduction.of(short_steps([claim], coach.conflict(situation)))
    return {
        "holds": fact.holds if fact else None,
        "claim": claim,
        "text": said.text,
        "steps": [asdict(step) for step in said.steps],
        "clues": _quoted(game, clues, said.clues),
    }


def warning(view: AnyView, questions: Sequence[Any]) -> str | None:
    """Words about the first of a move's questions whose answer is known already, and does nothing to win."""
    game = find_game(view.setup.game)
    coach, situation = find_coach(game.key), Situation.of(view)
    for question in filter(game.readable, questions):
        preview = coach.preview(situation, question)
        if len(preview.outcomes) != 1:
            continue
        ((answer, _),) = preview.outcomes
        # A winning move is certain too, and only its rating tells it from a wasted one.
        asked: Row = Exchange(view.seq + 1, question, answer, turn=view.turn)
        if coach.rate(situation, asked).choice == "known":
            which = f"“{game.say_question(question)}” " if len(questions) > 1 else ""
            return which + preview.remark
    return None


def left_out(game: AnyGame, rows: Iterable[Row]) -> str | None:
    """Words about the answered questions among the rows that are no clues, if there are any."""
    standings = [row.standing for row in rows if row.answer is not None and not row.usable]
    unchecked = standings.count("unchecked")
    return wording.left_out(game.words, unchecked, len(standings) - unchecked)


def _notices(game: AnyGame, view: AnyView, known: Knowledge) -> list[str]:
    conflict = None if known.remaining else wording.conflict_notice(game.words)
    return [notice for notice in (conflict, left_out(game, view.about(view.target))) if notice]


def _quoted(game: AnyGame, clues: Sequence[Row], wanted: Sequence[int]) -> list[Json]:
    chosen = set(wanted)
    return [
        {
            "seq": clue.seq,
            "question": game.say_question(clue.question),
            "answer": game.say_answer(clue.answer),
        }
        for clue in clues
        if clue.seq in chosen
    ]
