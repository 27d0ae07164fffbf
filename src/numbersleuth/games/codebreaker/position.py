"""A position in Codebreaker."""

from collections.abc import Iterator
from typing import Any

from ..coaching import position
from ..coaching.coach import Coach
from ..core.refusals import Malformed
from ..core.text import require_text
from . import clue_lines
from .codes import Clue, Rules
from .notation import read_clue
from .rules import GAME


class Position(position.Position[Rules, str, Clue, str]):
    """A question is a guess. An answer is (smileys, circles), or text such as "1A2B".

    >>> Position("classic").tell("123", (0, 0)).count
    343
    """

    game = GAME
    line = staticmethod(clue_lines.write_line)

    @property
    def _coach(self) -> Coach[Rules, str, Clue]:
        from .coach import COACH

        return COACH

    def worlds(self) -> Iterator[str]:
        from .solver.remaining import remaining

        return iter(remaining(self.situation.rules, self.situation.clues))

    def expert_choice(self) -> tuple[str, bool]:
        """For front ends: the `best_question`, and whether a sample of the codes helped to choose it."""
        from .solver.advice import expert_guess
        from .solver.remaining import pairs, remaining

        rules, clues = self.situation.rules, self.situation.clues
        return expert_guess(rules, remaining(rules, clues), pairs(clues))

    def _good_questions(self) -> Iterator[str]:
        from .coach.choices import good_guesses

        return good_guesses(self.situation)

    def _question(self, given: Any) -> str:
        return self.situation.rules.parse_code(require_text(given, "guess"))

    def _answer(self, question: str, given: Any) -> Clue:
        rules = self.situation.rules
        match read_clue(given) if isinstance(given, str) else (rules.length, 0) if given is ... else given:
            case (int(exact), int(misplaced)):
                return rules.check_clue(exact, misplaced)
        raise Malformed("bad_clue", f"A clue is (smileys, circles), such as (0, 1), not {given!r:.30}.")

    def _clues_in(self, line: str) -> list[tuple[str, Clue]]:
        return clue_lines.read_line(self.situation.rules, line)
