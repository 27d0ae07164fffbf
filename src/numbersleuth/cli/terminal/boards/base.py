"""The board that any game gets, made from its grid and its `Game` methods alone."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ....games.coaching.facts import Fact
from ....games.core.fields import Json
from ....games.core.game import Game
from ....games.core.phrases import counted, listed
from ....games.core.refusals import Malformed
from ....games.core.state import A, Exchange, Q, R, View
from ..screen import Screen

_FILLER = re.compile(r"\b(?:the|is|are|in|or|and|must be)\b|[=,:;.]")


def side(seat: int) -> str:
    """A seat's colour."""
    return ("cyan", "magenta")[seat % 2]


def tidy(text: str) -> str:
    """Typed names of slots and values, in small letters and without the words between them."""
    folded = re.sub("['’]", "", unicodedata.normalize("NFKC", text).lower())
    return " ".join(_FILLER.sub(" ", folded.replace("-", " ")).split())


def _leading(text: str, names: Mapping[str, Any]) -> str | None:
    return max((name for name in names if name and text.startswith(name)), key=len, default=None)


def _all_named(text: str, names: Mapping[str, Any]) -> list[Any] | None:
    """What each name in the text stands for, or None if part of it is no name."""
    found = []
    while text := text.strip():
        if (name := _leading(text, names)) is None:
            return None
        found.append(names[name])
        text = text[len(name) :]
    return found


class TerminalBoard(Generic[R, Q, A]):
    """Methods that read may ask for more lines. They give None if the player backs out."""

    usual_mode: ClassVar[str] = "versus"
    rows_shown: ClassVar[int] = 12  # of the chart, at the start of a turn
    always_shows_notes: ClassVar[bool] = True
    charts_at_end: ClassVar[bool] = False

    def __init__(self, game: Game[R, Q, A], rules: R, screen: Screen) -> None:
        self.game = game
        self.rules = rules
        self.screen = screen
        self.grid = game.grid(rules)

    # Words

    def how_to_play(self) -> str:
        return self.game.tagline

    def secret_help(self) -> list[RenderableType]:
        return [f"Type it like this: {self.game.random_secret(self.rules, Random(1))}"]

    def ask_help(self) -> str:
        example = self.game.say_question(self.game.random_question(self.rules, Random(1)))
        return f"Type a {self.game.words.question}, like this: {example}"

    def ask_prompt(self, view: View[R, Q, A], number: int) -> str:
        return f"{self.game.words.question.capitalize()} {number}"

    def answer_prompt(self, question: Q) -> str:
        return f"Your {self.game.words.answer}"

    def note_examples(self) -> list[tuple[str, str]]:
        slot, name, value = self.slot_labels[0], self.grid.slots[0], self.grid.value_names[-1]
        return [
            (f"note {slot} is {value}", f"{name} must be {value}"),
            (f"note {slot} not {value}", f"{name} can’t be {value}"),
        ]

    # Drawing

    @property
    def slot_labels(self) -> Sequence[str]:
        return [slot.removeprefix("the ") for slot in self.grid.slots]

    def question(self, question: Q) -> Text:
        return Text(self.game.say_question(question), "bold")

    def read_back(self, question: Q) -> str:
        """What the referee takes the question to mean, where its words are a player's own."""
        return ""

    def answer(self, answer: A) -> Text:
        return Text(self.game.say_answer(answer), "bold")

    def outcome(self, row: Exchange[Q, A]) -> Text:
        if row.answer is None:
            return Text("waiting" if row.awaited else "please put it another way", "italic")
        remarks = " (unchecked)" * (row.standing == "unchecked") + " (corrected)" * row.corrected
        return Text.assemble(self.answer(row.answer), (remarks, "dim"))

    def exchange(self, row: Exchange[Q, A]) -> Text:
        return Text.assemble(self.question(row.question), "  ", self.outcome(row))

    def chart(self, rows: Sequence[Exchange[Q, A]], latest: int | None = None) -> RenderableType:
        words, skipped = self.game.words, max(0, len(rows) - (latest or len(rows)))
        table = Table(box=box.ROUNDED, border_style="dim")
        table.add_column(justify="right", style="dim", no_wrap=True)
        table.add_column(words.questions.capitalize(), overflow="fold")
        table.add_column(f"{words.answer.capitalize()}s", overflow="fold")
        number = 0
        for index, row in enumerate(rows):
            number += row.standing != "withdrawn"
            if index >= skipped:
                label = "" if row.standing == "withdrawn" else str(number)
                table.add_row(label, self.question(row.question), self.outcome(row))
        if skipped:
            table.caption = f"Type chart to see {counted(skipped, 'more', 'more')}."
        return table

    def secret(self, secret: str, title: str, colour: str) -> RenderableType:
        names = dict(zip(self.grid.values, self.grid.value_names, strict=True))
        table = Table(box=box.ROUNDED, border_style=colour)
        for label in self.slot_labels:
            table.add_column(label, justify="center", overflow="fold")
        table.add_row(*(Text(names[value], f"bold {colour}") for value in secret))
        return Group(Text(title, "bold"), table)

    def notes(self, noted: frozenset[Fact], title: str) -> RenderableType:
        """Slots down and values across. A crossed value leaves a dot, and a ticked one stands alone."""
        table = Table("", "Could be", box=box.ROUNDED, border_style="dim")
        for slot, label in enumerate(self.slot_labels):
            cells = []
            for value, name in zip(self.grid.values, self.grid.value_names, strict=True):
                crossed = Fact(slot, value, False) in noted
                style = "bold green" if Fact(slot, value, True) in noted else "dim" if crossed else ""
                cells.append(Text("·" * len(name) if crossed else name, style))
            ticked = any(fact.slot == slot and fact.holds for fact in noted)
            table.add_row(Text(label + " ✓" * ticked, "bold"), Text(" ").join(cells))
        return Group(Text(title, "bold"), table)

    # Reading

    def slot_names(self) -> dict[str, int]:
        labels = (self.grid.slots, self.slot_labels)
        return {tidy(name): slot for names in labels for slot, name in enumerate(names)}

    def value_names(self) -> dict[str, str]:
        """Each name with the values that it stands for: usually one."""
        return dict(zip(map(tidy, self.grid.value_names), self.grid.values, strict=True))

    def slots_in(self, text: str) -> list[int] | None:
        return _all_named(text, self.slot_names())

    def values_in(self, text: str) -> list[str] | None:
        return _all_named(text, self.value_names())

    def first_slot(self, text: str) -> tuple[int, str] | None:
        """The slot that the text starts with, and the rest of the text."""
        names = self.slot_names()
        name = _leading(text, names)
        return None if name is None else (names[name], text[len(name) :])

    def enter_secret(self, line: str, *, hidden: bool = False) -> str | None:
        return self.game.parse_secret(self.rules, line)

    def enter_answer(self, question: Q, line: str) -> A | None:
        """An answer in the game's own words, or enough of their start to tell which is meant."""
        answers = {self.game.say_answer(a): a for a in self.game.possible_answers(self.rules, question)}
        typed = line.casefold().rstrip(".!")
        fitting = [said for said in answers if said.casefold() == typed] or [
            said for said in answers if typed and said.casefold().startswith(typed)
        ]
        if len(fitting) != 1:
            raise Malformed("bad_answer", f"Type {listed(answers, 'or')}.")
        return answers[fitting[0]]

    def confirmed(self, question: Q) -> bool:
        """A last check with the player, for a question that can't be taken back."""
        return True

    def repeats(self, question: Q, earlier: Q) -> bool:
        return question == earlier

    def unchecked_move(self, text: str) -> Json | None:
        """The move that puts words to another person unread, if the game allows it."""
        return None

    def specials(self, between_people: bool) -> dict[str, str]:
        """The game's own commands for asking, each with what it does. One with no words is not listed."""
        return {}

    def special_move(self, name: str, rest: str, noted: frozenset[Fact]) -> Json | None:
        return None

    def secret_noted(self, noted: frozenset[Fact]) -> str | None:
        """The secret, if the notes leave just one value for every slot."""
        secret = ""
        for slot in range(len(self.grid.slots)):
            ticked = [value for value in self.grid.values if Fact(slot, value, True) in noted]
            left = ticked or [value for value in self.grid.values if Fact(slot, value, False) not in noted]
            if len(left) != 1:
                return None
            secret += left[0]
        return secret


AnyBoard = TerminalBoard[Any, Any, Any]
