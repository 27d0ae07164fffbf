"""Codebreaker: digit tiles, smileys and circles."""

import re
from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ....games.codebreaker.codes import Clue, Rules
from ....games.codebreaker.notation import read_clue, tidy
from ....games.core.refusals import Malformed
from .base import TerminalBoard

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class CodebreakerBoard(TerminalBoard[Rules, str, Clue]):
    usual_mode = "solo"
    rows_shown = 16
    always_shows_notes = False
    charts_at_end = True

    @property
    def _marks(self) -> tuple[str, str]:
        return (":)", "o") if self.screen.ascii_only else ("☺", "○")

    @property
    def _shape(self) -> str:
        rules = self.rules
        repeats = "Digits can repeat" if rules.repeats else "No digit repeats"
        return f"{rules.length} digits, each from {rules.lowest} to {rules.highest}. {repeats}."

    def how_to_play(self) -> str:
        smiley, circle = self._marks
        memory = "\nThere is no chart, so keep the clues in your head!" * self.rules.paperless
        return (
            f"The code has {self._shape}\n"
            f"{smiley:<2} A smiley is a right digit in the right place.\n"
            f"{circle:<2} A circle is a right digit in the wrong place.\n"
            f"A clue never says which digit earned which.{memory}"
        )

    def secret_help(self) -> list[RenderableType]:
        return [f"Type {self._shape}"]

    def ask_help(self) -> str:
        counting = self.rules.digits[1:] + "0" if self.rules.lowest == 0 else self.rules.digits
        return f"Type a guess, like {(counting * self.rules.length)[: self.rules.length]}."

    def answer_prompt(self, question: str) -> str:
        return "How many smileys?"

    def note_examples(self) -> list[tuple[str, str]]:
        digit = self.rules.digits[-1]
        return [(f"note no {digit}", f"{digit} is not in the code"), *super().note_examples()]

    @property
    def slot_labels(self) -> Sequence[str]:
        return _PLACES[: self.rules.length]

    def slot_names(self) -> dict[str, int]:
        names = super().slot_names()
        return names | {name.removesuffix(" digit"): slot for name, slot in names.items()}

    def question(self, question: str) -> Text:
        return Text(" ".join(question), "bold")

    def answer(self, answer: Clue) -> Text:
        smiley, circle = self._marks
        marks = Text.assemble(
            (f"{smiley} " * answer.exact, "bold green"), (f"{circle} " * answer.misplaced, "bold yellow")
        )
        marks.align("left", (len(smiley) + 1) * self.rules.length)
        return Text.assemble(marks, " ", str(answer))

    def secret(self, secret: str, title: str, colour: str) -> RenderableType:
        tiles = Table(box=box.ROUNDED, border_style=colour, show_header=False)
        tiles.add_row(*(Text(digit, f"bold {colour}") for digit in secret))
        return Group(Text(title, "bold"), tiles)

    def enter_answer(self, question: str, line: str) -> Clue | None:
        """Smileys and then circles when asked; or both at once, in any usual notation."""
        typed = tidy(line)
        if re.fullmatch("[0-9]", typed):
            return self._with_circles(self.rules.check_clue(int(typed), 0))
        clue = Clue(*map(int, typed)) if re.fullmatch("[0-9]{2}", typed) else read_clue(line)
        if clue is None:
            raise self._no_count()
        return self.rules.check_clue(*clue)

    def _with_circles(self, smileys: Clue) -> Clue | None:
        if smileys.exact == self.rules.length:
            return smileys
        if not (line := self.screen.ask("How many circles?")):
            return None
        typed = tidy(line)
        circles = Clue(0, int(typed)) if re.fullmatch("[0-9]", typed) else read_clue(line)
        if circles is None or circles.exact:
            raise self._no_count()
        return self.rules.check_clue(smileys.exact, circles.misplaced)

    def _no_count(self) -> Malformed:
        return Malformed("bad_clue", f"Type how many there are: a number from 0 to {self.rules.length}.")


BOARD = CodebreakerBoard
