"""Help during a match, made from one seat's view. The functions that ask a coach are jobs for any process."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from ..games.coaching.deductions import Hint
from ..games.coaching.facts import Fact, Knowledge, certain
from ..games.coaching.proofs import without_repeats
from ..games.coaching.situation import Situation
from ..games.core.fields import Json
from ..games.core.game import AnyGame, AnyView
from ..games.core.phrases import counted
from ..games.core.refusals import Malformed
from ..games.core.state import Exchange, Row
from ..games.registry import find_coach, find_game


def hint(view: AnyView, noted: frozenset[Fact], automatic_notes: bool) -> Json:
    """All three steps of a hint. Automatic notes count as made, so that a hint is never old news."""
    game, situation = find_game(view.setup.game), Situation.of(view).distinct()
    known = find_coach(game.key).knowledge(situation)
    grid = game.grid(situation.rules)
    noted = frozenset(fact for fact in noted if fact.slot < len(grid.slots) and fact.value in grid.values)
    if automatic_notes:
        by_hand = {(fact.slot, fact.value) for fact in noted}
        noted |= {fact for fact in certain(grid, known) if (fact.slot, fact.value) not in by_hand}
    found = find_hint(view, noted)
    return {
        "seq": view.seq,
        "prompt": found.prompt,
        "clues": _quoted(game, view.clues, found.deduction.clues),
        "deduction": found.deduction.text,
        "facts": [asdict(fact) for fact in found.deduction.facts],
        "notices": _notices(game, view, known),
    }


def find_hint(view: AnyView, noted: frozenset[Fact]) -> Hint:
    return find_coach(view.setup.game).hint(Situation.of(view).distinct(), noted)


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
    """What the clues show about one cell of the notes, and which of them show it, with none to spare."""
    game, clues = find_game(key), without_repeats(row for row in rows if row.usable)
    grid, coach, situation = game.grid(rules), find_coach(game.key), Situation(rules, tuple(clues))
    if not 0 <= slot < len(grid.slots) or len(value) != 1 or value not in grid.values:
        raise Malformed("unknown_cell", "There is no such place in the notes.")
    known, answer = coach.knowledge(situation), game.words.answer
    if not known.remaining:
        text = f"These {answer}s can’t all be right, so nothing is certain."
        return {"holds": None, "text": text, "clues": _quoted(game, clues, coach.conflict(situation))}
    fact = next((fact for fact in certain(grid, known) if (fact.slot, fact.value) == (slot, value)), None)
    verb = "could still be" if fact is None else "must be" if fact.holds else "can’t be"
    name, value_name = grid.slots[slot], grid.value_names[grid.values.index(value)]
    # A value with a name of its own is a place.
    text = f"{name[0].upper()}{name[1:]} {verb} {value if value_name == value else f'in {value_name}'}."
    if fact is None:
        return {"holds": None, "text": f"{text} {left_out(game, rows) or ''}".rstrip(), "clues": []}
    chosen = coach.proof(situation, fact)
    because = f"This {answer} shows it." if len(chosen) == 1 else f"These {answer}s show it together."
    return {"holds": fact.holds, "text": f"{text} {because}", "clues": _quoted(game, clues, chosen)}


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
    words = game.words
    standings = [row.standing for row in rows if row.answer is not None and not row.usable]
    said = []
    if count := standings.count("unchecked"):
        asked = counted(count, f"unchecked {words.question}", f"unchecked {words.questions}")
        said.append(f"{asked} {'is' if count == 1 else 'are'} left out here.")
    if count := len(standings) - count:
        asked = counted(count, words.question, words.questions)
        said.append(f"The computer has left out {asked} that would take it too long to think through.")
    return " ".join(said) or None


def _notices(game: AnyGame, view: AnyView, known: Knowledge) -> list[str]:
    conflict = None if known.remaining else f"The {game.words.answer}s so far can’t all be right."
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
