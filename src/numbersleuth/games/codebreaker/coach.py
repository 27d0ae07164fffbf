"""Codebreaker's coach: it plays, knows, hints, rates and sets puzzles."""

from collections.abc import Sequence
from random import Random

from ..coaching import Coach, Deduction, Fact, Grade, Hint, Knowledge, Preview, Puzzle, Rating, none_to_spare
from ..state import Exchange, Level, View
from ..typed import Json, counted
from .codes import Clue, Rules, score
from .rules import GAME, PLACES, Row
from .space import Codes, all_codes


def _left(rules: Rules, clues: Sequence[Row]) -> Codes:
    return all_codes(rules).fitting((row.question, row.answer) for row in clues if row.answer is not None)


class CodebreakerCoach(Coach[Rules, str, Clue]):
    def warm_up(self) -> None:
        all_codes(Rules())

    def knowledge(self, rules: Rules, clues: Sequence[Row]) -> Knowledge:
        codes = _left(rules, clues)
        return Knowledge(len(codes), codes.possible())

    def choose(self, view: View[Rules, str, Clue], level: Level, rng: Random) -> Json:
        codes = _left(view.rules, view.clues)
        return GAME.question_move(codes[rng.randrange(len(codes))])

    def hint(self, rules: Rules, clues: Sequence[Row], noted: frozenset[Fact]) -> Hint:
        known = self.knowledge(rules, clues)
        if not known.remaining:
            return Hint(
                "Check the clues.", Deduction("These clues can’t all be true.", self.conflict(rules, clues))
            )
        for slot in range(rules.length):
            for fact in (Fact(slot, digit, False) for digit in rules.digits):
                if known.proves(fact) and fact not in noted:
                    text = f"The {PLACES[slot]} digit can’t be {fact.value}."
                    return Hint(
                        "What can you cross out?", Deduction(text, self.proof(rules, clues, fact), (fact,))
                    )
        return Hint("Which code fits every clue?", Deduction(f"Try {_left(rules, clues)[0]}."))

    def preview(self, rules: Rules, clues: Sequence[Row], question: str) -> Preview:
        sizes = _left(rules, clues).sizes(question)
        remark = f"It leaves at most {counted(max(sizes.values(), default=0), 'code')}."
        return Preview(tuple((str(clue), size) for clue, size in sizes.items()), remark)

    def rate(self, rules: Rules, clues: Sequence[Row], asked: Row) -> Rating:
        codes = _left(rules, clues)
        remark = f"It left {counted(len(_left(rules, [*clues, asked])), 'code')}."
        return Rating("good" if asked.question in codes else "fair", "even", (remark,))

    def puzzle(self, rules: Rules, grade: Grade, rng: Random) -> Puzzle[str, Clue]:
        secret = GAME.random_secret(rules, rng)
        rows: list[Row] = []
        while len(_left(rules, rows)) > 1:
            if (guess := GAME.random_secret(rules, rng)) != secret:
                rows.append(Exchange(0, guess, score(secret, guess)))
        rows = none_to_spare(rows, lambda some: len(_left(rules, some)) == 1)
        clues = tuple(Exchange(seq, row.question, row.answer) for seq, row in enumerate(rows, 1))
        step = Deduction(f"Only {secret} fits every clue.", tuple(row.seq for row in clues))
        return Puzzle(clues, secret, grade, (step,))


COACH = CodebreakerCoach()
