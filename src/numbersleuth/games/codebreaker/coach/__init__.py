"""Codebreaker's coach: it plays, knows, hints, rates and sets puzzles."""

from functools import lru_cache
from random import Random

from ...coaching.coach import Coach
from ...coaching.deductions import Hint
from ...coaching.facts import Fact, Knowledge
from ...coaching.puzzles import Grade, Puzzle
from ...coaching.ratings import Preview, Rating
from ...coaching.situation import Situation
from ...core.fields import Json
from ...core.state import Level, View
from ..codes import Clue, Rules
from ..rules import GAME, Row
from ..solver import advice
from ..solver.code_sets import Codes, all_codes
from ..solver.remaining import knowledge_of, pairs, remaining
from ..solver.trees import Rows
from . import hints, players, puzzles, ratings


@lru_cache(maxsize=1)
def _before(rules: Rules, rows: Rows) -> Codes:
    """A review tries each later clue against the same earlier ones."""
    return all_codes(rules).fitting(rows)


class CodebreakerCoach(Coach[Rules, str, Clue]):
    def warm_up(self) -> None:
        advice.warm_up()

    def knowledge(self, situation: Situation[Rules, str, Clue]) -> Knowledge:
        rules, clues = situation.rules, situation.clues
        return knowledge_of(_before(rules, pairs(clues[:-1])).fitting(pairs(clues[-1:])))

    def choose(self, view: View[Rules, str, Clue], level: Level, rng: Random) -> Json:
        codes = remaining(view.rules, view.clues)
        return GAME.question_move(players.choose(view.rules, codes, pairs(view.clues), level, rng))

    def hint(self, situation: Situation[Rules, str, Clue], noted: frozenset[Fact]) -> Hint:
        rules, clues = situation.rules, situation.clues
        return hints.hint(rules, clues, noted)

    def preview(self, situation: Situation[Rules, str, Clue], question: str) -> Preview[Clue]:
        rules, clues = situation.rules, situation.clues
        return ratings.preview(rules, clues, question)

    def rate(self, situation: Situation[Rules, str, Clue], asked: Row) -> Rating:
        rules, clues = situation.rules, situation.clues
        return ratings.rate(rules, clues, asked)

    def puzzle(self, rules: Rules, grade: Grade, rng: Random) -> Puzzle[str, Clue]:
        return puzzles.puzzle(rules, grade, rng)


COACH = CodebreakerCoach()
