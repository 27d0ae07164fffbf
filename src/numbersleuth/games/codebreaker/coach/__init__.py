"""Codebreaker's coach: it plays, knows, hints, rates and sets puzzles."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from ...coaching.coach import Coach, Fact, Grade, Hint, Knowledge, Preview, Puzzle, Rating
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

    def knowledge(self, rules: Rules, clues: Sequence[Row]) -> Knowledge:
        return knowledge_of(_before(rules, pairs(clues[:-1])).fitting(pairs(clues[-1:])))

    def choose(self, view: View[Rules, str, Clue], level: Level, rng: Random) -> Json:
        codes = remaining(view.rules, view.clues)
        return GAME.question_move(players.choose(view.rules, codes, pairs(view.clues), level, rng))

    def hint(self, rules: Rules, clues: Sequence[Row], noted: frozenset[Fact]) -> Hint:
        return hints.hint(rules, clues, noted)

    def preview(self, rules: Rules, clues: Sequence[Row], question: str) -> Preview:
        return ratings.preview(rules, clues, question)

    def rate(self, rules: Rules, clues: Sequence[Row], asked: Row) -> Rating:
        return ratings.rate(rules, clues, asked)

    def puzzle(self, rules: Rules, grade: Grade, rng: Random) -> Puzzle[str, Clue]:
        return puzzles.puzzle(rules, grade, rng)


COACH = CodebreakerCoach()
