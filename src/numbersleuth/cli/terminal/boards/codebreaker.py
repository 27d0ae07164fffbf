"""Codebreaker: digit tiles, smileys and circles."""

import re
from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ....games.codebreaker.codes import Clue, Rules
from ....games.refusals import Malformed
from ....games.typed import symbols
from .base import Board

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_COUNT = r"([0-9]{1,2}) ?"
_IN_WORDS = re.compile(rf"(?:{_COUNT}s(?:mil[a-z]*)?)?(?:[ ,]|and)*(?:{_COUNT}c(?:irc[a-z]*)?)?")
_DRAWN = re.compile(r"(?:☺|:\)|[o○ ])+")
_NOTHING = ("no match", "none", "nothing", "no", "n")


class CodebreakerBoard(Board[Rules, str, Clue]):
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
        """Smileys and then circles when asked; or both at once, as `1 2`, in words, or drawn."""
        typed, digits = line.lower().rstrip(".!"), symbols(line)
        if typed in _NOTHING:
            return Clue(0, 0)
        if _DRAWN.fullmatch(typed):
            exact, misplaced = typed.count("☺") + typed.count(":)"), typed.count("o") + typed.count("○")
            return self.rules.check_clue(exact, misplaced)
        if (said := _IN_WORDS.fullmatch(typed)) and any(said.groups()):
            return self.rules.check_clue(int(said[1] or 0), int(said[2] or 0))
        if re.fullmatch("[0-9]", digits):
            if self.rules.check_clue(int(digits), 0).exact == self.rules.length:
                return Clue(self.rules.length, 0)
            circles = self.screen.ask("How many circles?")
            if not circles:
                return None
            digits += "0" if circles.lower() in _NOTHING else symbols(circles)
        if not re.fullmatch("[0-9]{2}", digits):
            raise Malformed("bad_clue", f"Type how many there are: a number from 0 to {self.rules.length}.")
        return self.rules.check_clue(int(digits[0]), int(digits[1]))


BOARD = CodebreakerBoard
