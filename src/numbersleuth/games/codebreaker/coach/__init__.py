"""Codebreaker's coach: it plays, knows, hints, rates and sets puzzles."""

from functools import lru_cache
from random import Random

from ...coaching.coach import Coach
from ...coaching.facts import Knowledge
from ...coaching.situation import Situation
from ...core.fields import Json
from ...core.state import Level, View
from ..codes import Clue, Rules
from ..rules import GAME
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
    game = GAME

    warm_up = staticmethod(advice.warm_up)
    argue = staticmethod(hints.argue)
    by_trying = staticmethod(hints.by_trying)
    derive = staticmethod(hints.derive)
    cases = staticmethod(hints.cases)
    advise = staticmethod(hints.advise)
    preview = staticmethod(ratings.preview)
    rate = staticmethod(ratings.rate)
    ideas = staticmethod(ratings.ideas)
    drafts = staticmethod(puzzles.drafts)
    work = staticmethod(puzzles.work)
    grade = staticmethod(puzzles.graded)

    def knowledge(self, situation: Situation[Rules, str, Clue]) -> Knowledge:
        rules, clues = situation.rules, situation.clues
        return knowledge_of(_before(rules, pairs(clues[:-1])).fitting(pairs(clues[-1:])))

    def choose(self, view: View[Rules, str, Clue], level: Level, rng: Random) -> Json:
        situation = Situation.of(view)
        rules, rows = situation.rules, situation.clues
        return GAME.question_move(players.choose(rules, remaining(rules, rows), pairs(rows), level, rng))


COACH = CodebreakerCoach()
