"""A study's clues as a puzzle. It is heavy work, for a worker process."""

from ...games.coaching.position import AnyPosition
from ...games.coaching.puzzle_sets import AnyPuzzle
from ...games.coaching.puzzles import Puzzle
from ...games.core.fields import Json
from ...games.core.phrases import counted
from ...games.core.refusals import Illegal
from ...games.registry import find_coach
from .. import puzzles
from .study import Study


def solved(position: AnyPosition) -> AnyPuzzle:
    """One world must be left. Clues that beat the usual techniques are hard, and need trying cases."""
    coach, situation, solution = find_coach(position.game.key), position.situation, str(position.solution)
    grade = coach.grade(situation, solution)
    steps = coach.work(situation, solution) if grade else position.explain()
    return Puzzle(situation.clues, solution, grade or "hard", tuple(steps))


def record(study: Study) -> Json:
    """The clues that are switched on, as a puzzle is stored. Raises `Illegal` unless one world fits."""
    position, words = study.cleared().adding(study.in_use).position, study.game.words
    if position.count != 1:
        left = counted(position.count, words.secret, words.worlds)
        raise Illegal(
            "not_one_world", f"A puzzle needs just one {words.secret} to fit, and {left} fit these clues."
        )
    return puzzles.record_of(study.setup, solved(position), spare=bool(position.spare()))
