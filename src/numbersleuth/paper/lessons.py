"""A ready lesson, as its template reads it."""

from dataclasses import asdict

from ..games.coaching.puzzle_sets import PuzzleSet, puzzle_fields
from ..games.core.fields import Json
from ..games.registry import find_coach
from ..play.lessons import pacing, unit
from ..play.lessons.explaining import Posed

PUZZLES = PuzzleSet(2, ("easy", "medium"), seed=1)  # for a lesson with a puzzle in it


def fields(key: str) -> Json:
    ready = unit.find(key)
    game, closing = ready.game, next(step for step in ready.steps if step.kind == "explain")
    posed = Posed.of(pacing.prepare_step(ready, closing))
    slip = {
        "claim": posed.claim,
        "rules": game.summary(posed.rules),
        "clues": [[game.say_question(clue.question), game.say_answer(clue.answer)] for clue in posed.clues],
        "proof": " ".join(posed.steps),
    }
    has_puzzle = any(step.kind == "puzzle" for step in ready.steps)
    puzzles = PUZZLES.make(find_coach(game.key), game.rules(ready.preset)) if has_puzzle else ()
    steps = [asdict(step) | {"opening": ready.opening_of(step)} for step in ready.steps]
    return {
        "lesson": asdict(ready)
        | {"steps": steps, "minutes": ready.minutes, "of": len(unit.lessons()), "slip": slip},
        "puzzles": [puzzle_fields(game, puzzle) for puzzle in puzzles],
        "seed": str(PUZZLES.seed),
    }
