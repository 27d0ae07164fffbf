"""Which Number Where's coach: it plays, knows, hints, rates and sets puzzles."""

from random import Random

from ...coaching.coach import Coach, Tracker
from ...coaching.facts import Knowledge
from ...coaching.situation import Situation
from ...core.fields import Json
from ...core.state import Level, View
from ..house import CLASSIC
from ..question.maths import BITS
from ..rules import GAME, Asked, Row, Rules
from ..solver.costs import PRICE, price_now
from ..solver.house_sets import HouseSet, every_house, houses_left, ruling_out, told
from . import hints, players, puzzles, ratings


def _knowledge(houses: HouseSet) -> Knowledge:
    return Knowledge(len(houses), tuple("".join(map(str, BITS[mask])) for mask in houses.options()))


class _Narrowing(Tracker[Asked, bool]):
    """It carries the houses along, as thousands of clues can each rule out a few."""

    def __init__(self, houses: HouseSet) -> None:
        self._houses, self.known = houses, _knowledge(houses)

    def add(self, clue: Row) -> None:
        if len(left := self._houses.where(*told(clue))) < len(self._houses):
            self._houses, self.known = left, _knowledge(left)


class WhereCoach(Coach[Rules, Asked, bool]):
    game = GAME

    argue = staticmethod(hints.argue)
    by_trying = staticmethod(hints.by_trying)
    derive = staticmethod(hints.derive)
    cases = staticmethod(hints.cases)
    advise = staticmethod(hints.advise)
    proof = staticmethod(hints.proof)
    preview = staticmethod(ratings.preview)
    rate = staticmethod(ratings.rate)
    ideas = staticmethod(ratings.ideas)
    traits = staticmethod(ratings.traits)
    drafts = staticmethod(puzzles.drafts)
    work = staticmethod(puzzles.work)
    grade = staticmethod(puzzles.graded)

    def warm_up(self) -> None:
        for style in players.STYLES.values():
            players.choose(style, every_house(CLASSIC), (), PRICE, Random(0))

    def knowledge(self, situation: Situation[Rules, Asked, bool]) -> Knowledge:
        return _knowledge(houses_left(situation.rules.board, situation.clues))

    def tracker(self, rules: Rules) -> Tracker[Asked, bool]:
        return _Narrowing(every_house(rules.board))

    def conflict(self, situation: Situation[Rules, Asked, bool]) -> tuple[int, ...]:
        board, clues = situation.rules.board, situation.clues
        return () if houses_left(board, clues) else ruling_out(every_house(board), clues)

    def choose(self, view: View[Rules, Asked, bool], level: Level, rng: Random) -> Json:
        situation = Situation.of(view)
        houses = houses_left(situation.rules.board, situation.clues)
        if len(houses) == 1:
            return GAME.claim_move(houses.first())
        price = price_now(situation.rules, situation.spent)
        question = players.choose(players.STYLES[level], houses, situation.clues, price, rng)
        return GAME.question_move(Asked.of(question))


COACH = WhereCoach()
