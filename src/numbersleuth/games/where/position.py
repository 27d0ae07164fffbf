"""A position in Which Number Where."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Self

from ..coaching import position
from ..coaching.coach import Coach
from ..core.fields import Json
from ..core.refusals import Malformed
from . import clue_lines
from .house import House
from .question import Question
from .question.allowance import Allowance
from .rules import GAME, Asked, Row, Rules


class Position(position.Position[Rules, Asked, bool, House]):
    """A question is text, which may follow up the last clue, or a `Question`. An answer is True or False.

    >>> Position().tell("is 3 upstairs", True).chance("is 3 in the top left")
    Fraction(1, 3)
    """

    game = GAME
    line = staticmethod(clue_lines.write_line)

    @property
    def _coach(self) -> Coach[Rules, Asked, bool]:
        from .coach import COACH

        return COACH

    def worlds(self) -> Iterator[House]:
        from .solver.house_sets import houses_left

        return iter(houses_left(self.situation.rules.board, self.situation.clues))

    def _good_questions(self) -> Iterator[Asked]:
        from .coach.choices import good_questions

        return map(Asked.of, good_questions(self.situation))

    def _question(self, given: Any) -> Asked:
        board = self.situation.rules.board
        if isinstance(given, str):
            asked = clue_lines.read_question(board, given, self._latest)
        elif not isinstance(given, Question):
            kind = type(given).__name__
            message = f"A question must be text or one Question, such as understand(text)[0], not {kind}."
            raise Malformed("bad_question", message)
        elif replace(given.board, capacity=board.capacity) != board:
            raise Malformed("bad_question", f"“{given}” is about another size or kind of house.")
        else:
            asked = Asked.of(given if given.board == board else Question(board, given.claim))
        _require_light(Allowance(), asked)
        return asked

    def _answer(self, question: Asked, given: Any) -> bool:
        answer = clue_lines.read_answer(given) if isinstance(given, str) else True if given is ... else given
        if not isinstance(answer, bool):
            raise Malformed("bad_answer", f"The answer must be True or False, not {given!r:.30}.")
        return answer

    def _clues_in(self, line: str) -> list[tuple[Asked, bool]]:
        return [clue_lines.read_line(self.situation.rules.board, line, self._latest)]

    def _with(self, question: Asked, answer: bool) -> Self:
        return super()._with(self._affordable(question), answer)

    def move(self, question: Any) -> Json:
        if isinstance(question, House):
            return GAME.claim_move(House.parse(str(question), self.situation.rules.board))
        return GAME.question_move(self._affordable(self._question(question)))

    def _affordable(self, asked: Asked) -> Asked:
        """The clues share an allowance, as they do in a match."""
        allowance = Allowance()
        for earlier, _ in self.clues:
            allowance = allowance.after(earlier) or allowance
        _require_light(allowance, asked)
        return asked

    @property
    def _latest(self) -> Question | None:
        clues: tuple[Row, ...] = self.situation.clues
        return clues[-1].question.meaning if clues else None

    def _public_question(self, question: Asked) -> Question | None:
        return question.meaning

    def _picture(self) -> str:
        return self.situation.rules.board.svg(self.possible)


def _require_light(allowance: Allowance, asked: Asked) -> None:
    if asked.meaning and not allowance.after(asked.meaning):
        beside = ", on top of the clues before it" if allowance.paid_for else ""
        message = f"“{asked.text[:60]}” would take too long to try on every house{beside}. Make it simpler."
        raise Malformed("too_hard", message)
