"""The coach for Digit Disguises."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from ...coaching.coach import Coach, Deduction, Fact, Grade, Hint, Knowledge, Preview, Puzzle, Rating
from ...core.fields import Json
from ...core.state import Exchange, Level, View
from ..letters import Clue, Question, Rules
from ..rules import GAME
from ..solver import advice
from ..solver.code_sets import fitting
from .hints import find_hint
from .players import choose_question
from .puzzles import make_puzzle
from .ratings import preview, rate


@lru_cache(maxsize=512)
def _known(size: int, clues: tuple[Clue, ...]) -> Knowledge:
    """There are only 360 calculations, so a long match's review meets the same ones again and again."""
    return fitting(size, clues).knowledge()


class DisguisesCoach(Coach[Rules, Question, str]):
    def warm_up(self) -> None:
        advice.warm_up()

    def knowledge(self, rules: Rules, clues: Sequence[Clue]) -> Knowledge:
        return _known(rules.size, tuple(Exchange(0, clue.question, clue.answer) for clue in clues))

    def choose(self, view: View[Rules, Question, str], level: Level, rng: Random) -> Json:
        return GAME.question_move(choose_question(view, level, rng))

    def hint(self, rules: Rules, clues: Sequence[Clue], noted: frozenset[Fact]) -> Hint:
        worlds = fitting(rules.size, clues)
        if worlds.count:
            return find_hint(worlds, clues, noted)
        text = "No code fits all of these answers, so one of them must be a slip."
        return Hint("Can all the answers be true?", Deduction(text, self.conflict(rules, clues)))

    def preview(self, rules: Rules, clues: Sequence[Clue], question: Question) -> Preview:
        return preview(rules.size, clues, question)

    def rate(self, rules: Rules, clues: Sequence[Clue], asked: Clue) -> Rating:
        return rate(rules.size, clues, asked)

    def puzzle(self, rules: Rules, grade: Grade, rng: Random) -> Puzzle[Question, str]:
        return make_puzzle(rules, grade, rng)


COACH = DisguisesCoach()
