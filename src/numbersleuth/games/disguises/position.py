"""A position in Digit Disguises."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any

from ..coaching import position
from ..coaching.coach import Coach
from ..core.refusals import Malformed
from ..core.text import require_text
from . import clue_lines
from .letters import NO_LETTER, RIGHT, WRONG, Guess, Question, Rules
from .notation import parse_line
from .rules import GAME

_PUBLIC: dict[str | None, bool | None] = {NO_LETTER: None, RIGHT: True, WRONG: False}


class Position(position.Position[Rules, Question, str, str]):
    """A calculation's answer is a letter, or None for "not a letter". A final guess's is True or False.

    >>> Position("starter").tell("A+B", "C").count
    4
    """

    game = GAME
    line = staticmethod(clue_lines.write_line)

    @property
    def _coach(self) -> Coach[Rules, Question, str]:
        from .coach import COACH

        return COACH

    def worlds(self) -> Iterator[str]:
        from .solver.code_sets import fitting

        worlds = fitting(self.situation.rules, self.situation.clues)
        for row in worlds.rows:
            digits = list(map(str, row.tolist()))
            for shuffled in permutations([digits[slot] for slot in worlds.fresh]):
                for slot, digit in zip(worlds.fresh, shuffled, strict=True):
                    digits[slot] = digit
                if (secret := "".join(digits)) not in worlds.struck:
                    yield secret

    def _good_questions(self) -> Iterator[Question]:
        from .coach.choices import good_calculations

        return good_calculations(self.situation)

    def _question(self, given: Any) -> Question:
        return parse_line(self.situation.rules, require_text(given, "calculation"))

    def _answer(self, question: Question, given: Any) -> str:
        if isinstance(question, Guess) and (given is ... or isinstance(given, bool)):
            return RIGHT if given else WRONG
        if given is not None and not isinstance(given, str):
            message = f"The answer to {question} must be a letter in quotes, or None for “not a letter”."
            raise Malformed("bad_answer", message)
        return clue_lines.read_answer(self.situation.rules, question, NO_LETTER if given is None else given)

    def _clues_in(self, line: str) -> list[tuple[Question, str]]:
        return clue_lines.read_line(self.situation.rules, line)

    def _public_question(self, question: Question) -> str:
        return question.digits if isinstance(question, Guess) else question.stored

    def _public_answer(self, answer: str | None) -> str | bool | None:
        return _PUBLIC.get(answer, answer)
