"""The coach for Digit Disguises.

Players and ratings are imported when first needed, so that puzzles never wait for compiled code.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from ...coaching.coach import Coach, Deduction, Fact, Grade, Hint, Knowledge, Preview, Puzzle, Rating
from ...core.fields import Json
from ...core.state import Exchange, Level, View
from ..letters import Clue, Question, Rules
from ..rules import GAME
from ..solver.worlds import fitting
from .hints import find_hint
from .puzzles import make_puzzle


@lru_cache(maxsize=512)
def _known(size: int, clues: tuple[Clue, ...]) -> Knowledge:
    """There are only 360 calculations, so a long match's review meets the same ones again and again."""
    return fitting(size, clues).knowledge()


class DisguisesCoach(Coach[Rules, Question, str]):
    def warm_up(self) -> None:
        from ..solver.search import best_question

        for preset in GAME.presets:
            best_question(fitting(GAME.rules(preset).size, ()))

    def knowledge(self, rules: Rules, clues: Sequence[Clue]) -> Knowledge:
        return _known(rules.size, tuple(Exchange(0, clue.question, clue.answer) for clue in clues))

    def choose(self, view: View[Rules, Question, str], level: Level, rng: Random) -> Json:
        from .players import choose_question

        return GAME.question_move(choose_question(view, level, rng))

    def hint(self, rules: Rules, clues: Sequence[Clue], noted: frozenset[Fact]) -> Hint:
        worlds = fitting(rules.size, clues)
        if worlds.count:
            return find_hint(worlds, clues, noted)
        text = "No code fits all of these answers, so one of them must be a slip."
        return Hint("Can all the answers be true?", Deduction(text, self.conflict(rules, clues)))

    def preview(self, rules: Rules, clues: Sequence[Clue], question: Question) -> Preview:
        from .ratings import preview

        return preview(rules.size, clues, question)

    def rate(self, rules: Rules, clues: Sequence[Clue], asked: Clue) -> Rating:
        from .ratings import rate

        return rate(rules.size, clues, asked)

    def puzzle(self, rules: Rules, grade: Grade, rng: Random) -> Puzzle[Question, str]:
        return make_puzzle(rules, grade, rng)


COACH = DisguisesCoach()
