"""Which Number Where's coach: it plays, knows, hints, rates and sets puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from ...coaching.coach import (
    Coach,
    Fact,
    Grade,
    Hint,
    Knowledge,
    Preview,
    Puzzle,
    Rating,
    Tracker,
    spent_of_turn,
)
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


@dataclass(frozen=True)
class WhereCoach(Coach[Rules, Asked, bool]):
    spent: int = 0

    def in_turn(self, spent: int) -> "WhereCoach":
        return WhereCoach(spent)

    def warm_up(self) -> None:
        best_question(every_house(CLASSIC), PRICE, Random(0))

    def knowledge(self, rules: Rules, clues: Sequence[Row]) -> Knowledge:
        return _knowledge(houses_left(rules.board, clues))

    def tracker(self, rules: Rules) -> Tracker[Asked, bool]:
        return _Narrowing(every_house(rules.board))

    def proof(self, rules: Rules, clues: Sequence[Row], fact: Fact) -> tuple[int, ...]:
        return hints.proof(rules.board, clues, fact)

    def conflict(self, rules: Rules, clues: Sequence[Row]) -> tuple[int, ...]:
        return () if houses_left(rules.board, clues) else hints.ruling_out(every_house(rules.board), clues)

    def choose(self, view: View[Rules, Asked, bool], level: Level, rng: Random) -> Json:
        houses = houses_left(view.rules.board, view.clues)
        if len(houses) == 1:
            return GAME.claim_move(houses.first())
        price = price_now(view.rules, spent_of_turn(view.about(view.target), view.turn))
        question = PLAYERS[level](houses, price, rng)
        return GAME.question_move(Asked.of(question))

    def hint(self, rules: Rules, clues: Sequence[Row], noted: frozenset[Fact]) -> Hint:
        return hints.hint(rules, self.spent, clues, noted)

    def preview(self, rules: Rules, clues: Sequence[Row], question: Asked) -> Preview:
        return ratings.preview(rules, self.spent, clues, question)

    def rate(self, rules: Rules, clues: Sequence[Row], asked: Row) -> Rating:
        return ratings.rate(rules, self.spent, clues, asked)

    def puzzle(self, rules: Rules, grade: Grade, rng: Random) -> Puzzle[Asked, bool]:
        return puzzles.puzzle(rules, grade, rng)


COACH = WhereCoach()
