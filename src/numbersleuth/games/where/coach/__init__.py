"""Which Number Where's coach: it plays, knows, hints, rates and sets puzzles."""

from random import Random

from ...coaching.coach import Coach, Tracker
from ...coaching.deductions import Hint
from ...coaching.facts import Fact, Knowledge
from ...coaching.puzzles import Grade, Puzzle
from ...coaching.ratings import Preview, Rating
from ...coaching.situation import Situation, spent_of_turn
from ...core.fields import Json
from ...core.state import Level, View
from ..house import CLASSIC
from ..question.maths import BITS
from ..rules import GAME, Asked, Row, Rules
from ..solver.house_sets import HouseSet, every_house, houses_left, told
from ..solver.search import PRICE, best_question, price_now
from . import hints, puzzles, ratings
from .players import PLAYERS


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
    def warm_up(self) -> None:
        best_question(every_house(CLASSIC), PRICE, Random(0))

    def knowledge(self, situation: Situation[Rules, Asked, bool]) -> Knowledge:
        rules, clues = situation.rules, situation.clues
        return _knowledge(houses_left(rules.board, clues))

    def tracker(self, rules: Rules) -> Tracker[Asked, bool]:
        return _Narrowing(every_house(rules.board))

    def proof(self, situation: Situation[Rules, Asked, bool], fact: Fact) -> tuple[int, ...]:
        rules, clues = situation.rules, situation.clues
        return hints.proof(rules.board, clues, fact)

    def conflict(self, situation: Situation[Rules, Asked, bool]) -> tuple[int, ...]:
        rules, clues = situation.rules, situation.clues
        return () if houses_left(rules.board, clues) else hints.ruling_out(every_house(rules.board), clues)

    def choose(self, view: View[Rules, Asked, bool], level: Level, rng: Random) -> Json:
        houses = houses_left(view.rules.board, view.clues)
        if len(houses) == 1:
            return GAME.claim_move(houses.first())
        price = price_now(view.rules, spent_of_turn(view.about(view.target), view.turn))
        question = PLAYERS[level](houses, price, rng)
        return GAME.question_move(Asked.of(question))

    def hint(self, situation: Situation[Rules, Asked, bool], noted: frozenset[Fact]) -> Hint:
        rules, clues = situation.rules, situation.clues
        return hints.hint(rules, situation.spent, clues, noted)

    def preview(self, situation: Situation[Rules, Asked, bool], question: Asked) -> Preview[bool]:
        rules, clues = situation.rules, situation.clues
        return ratings.preview(rules, situation.spent, clues, question)

    def rate(self, situation: Situation[Rules, Asked, bool], asked: Row) -> Rating:
        rules, clues = situation.rules, situation.clues
        return ratings.rate(rules, situation.spent, clues, asked)

    def puzzle(self, rules: Rules, grade: Grade, rng: Random) -> Puzzle[Asked, bool]:
        return puzzles.puzzle(rules, grade, rng)


COACH = WhereCoach()
