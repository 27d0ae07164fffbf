"""Which Number Where's coach: it plays, knows, hints, rates and sets puzzles."""

from collections.abc import Sequence
from random import Random

from ..coaching import Coach, Fact, Grade, Hint, Knowledge, Preview, Puzzle, Rating
from ..state import Level, View
from ..typed import Json
from . import hints, puzzles, ratings
from .house import CLASSIC
from .house_sets import every_house, houses_left
from .odds import PRICE, best_question, price_now
from .players import PLAYERS
from .question.maths import BITS
from .rules import GAME, Asked, Row, Rules


class WhereCoach(Coach[Rules, Asked, bool]):
    def warm_up(self) -> None:
        best_question(every_house(CLASSIC), PRICE, Random(0))

    def knowledge(self, rules: Rules, clues: Sequence[Row]) -> Knowledge:
        houses = houses_left(rules.board, clues)
        return Knowledge(len(houses), tuple("".join(map(str, BITS[mask])) for mask in houses.options()))

    def proof(self, rules: Rules, clues: Sequence[Row], fact: Fact) -> tuple[int, ...]:
        return hints.proof(rules.board, clues, fact)

    def conflict(self, rules: Rules, clues: Sequence[Row]) -> tuple[int, ...]:
        return () if houses_left(rules.board, clues) else hints.ruling_out(every_house(rules.board), clues)

    def choose(self, view: View[Rules, Asked, bool], level: Level, rng: Random) -> Json:
        houses = houses_left(view.rules.board, view.clues)
        if len(houses) == 1:
            return GAME.claim_move(houses.first())
        question = PLAYERS[level](houses, price_now(view.rules, view.clues, view.turn), rng)
        return GAME.question_move(Asked.of(question))

    def hint(self, rules: Rules, clues: Sequence[Row], noted: frozenset[Fact]) -> Hint:
        return hints.hint(rules.board, clues, noted)

    def preview(self, rules: Rules, clues: Sequence[Row], question: Asked) -> Preview:
        return ratings.preview(rules, clues, question)

    def rate(self, rules: Rules, clues: Sequence[Row], asked: Row) -> Rating:
        return ratings.rate(rules, clues, asked)

    def puzzle(self, rules: Rules, grade: Grade, rng: Random) -> Puzzle[Asked, bool]:
        return puzzles.puzzle(rules, grade, rng)


COACH = WhereCoach()
