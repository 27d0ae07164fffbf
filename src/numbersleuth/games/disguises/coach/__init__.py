"""The coach for Digit Disguises."""

from functools import lru_cache
from random import Random

from ...coaching.coach import Coach
from ...coaching.facts import Knowledge
from ...coaching.situation import Situation
from ...core.fields import Json
from ...core.state import Exchange, Level, View
from ..letters import Clue, Question, Rules
from ..rules import GAME
from ..solver import advice
from ..solver.code_sets import fitting
from . import hints, players, puzzles, ratings


@lru_cache(maxsize=512)
def _known(rules: Rules, clues: tuple[Clue, ...]) -> Knowledge:
    """There are only 360 calculations, so a long match's review meets the same ones again and again."""
    return fitting(rules, clues).knowledge()


class DisguisesCoach(Coach[Rules, Question, str]):
    game = GAME
    each_value_once = True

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

    def knowledge(self, situation: Situation[Rules, Question, str]) -> Knowledge:
        rules, clues = situation.rules, situation.clues
        return _known(rules, tuple(Exchange(0, clue.question, clue.answer) for clue in clues))

    def choose(self, view: View[Rules, Question, str], level: Level, rng: Random) -> Json:
        return GAME.question_move(players.choose(view, level, rng))


COACH = DisguisesCoach()
