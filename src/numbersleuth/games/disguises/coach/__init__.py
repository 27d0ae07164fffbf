"""The coach for Digit Disguises."""

from functools import lru_cache
from random import Random

from ...coaching.coach import Coach
from ...coaching.deductions import Deduction, Hint
from ...coaching.facts import Fact, Knowledge
from ...coaching.puzzles import Grade, Puzzle
from ...coaching.ratings import Preview, Rating
from ...coaching.situation import Situation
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

    def knowledge(self, situation: Situation[Rules, Question, str]) -> Knowledge:
        rules, clues = situation.rules, situation.clues
        return _known(rules.size, tuple(Exchange(0, clue.question, clue.answer) for clue in clues))

    def choose(self, view: View[Rules, Question, str], level: Level, rng: Random) -> Json:
        return GAME.question_move(choose_question(view, level, rng))

    def hint(self, situation: Situation[Rules, Question, str], noted: frozenset[Fact]) -> Hint:
        rules, clues = situation.rules, situation.clues
        worlds = fitting(rules.size, clues)
        if worlds.count:
            return find_hint(worlds, clues, noted)
        text = "No code fits all of these answers, so one of them must be a slip."
        return Hint("Can all the answers be true?", Deduction(text, self.conflict(situation)))

    def preview(self, situation: Situation[Rules, Question, str], question: Question) -> Preview[str]:
        rules, clues = situation.rules, situation.clues
        return preview(rules.size, clues, question)

    def rate(self, situation: Situation[Rules, Question, str], asked: Clue) -> Rating:
        rules, clues = situation.rules, situation.clues
        return rate(rules.size, clues, asked)

    def puzzle(self, rules: Rules, grade: Grade, rng: Random) -> Puzzle[Question, str]:
        return make_puzzle(rules, grade, rng)


COACH = DisguisesCoach()
