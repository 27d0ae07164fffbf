"""Which Number Where: the house, with a letter on each room, and the claim."""

from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ....games.coaching.facts import Fact
from ....games.coaching.situation import spent_of_turn
from ....games.core.fields import Json
from ....games.core.phrases import counted
from ....games.core.refusals import Malformed
from ....games.core.state import View
from ....games.core.text import symbols
from ....games.where.english import LONGEST_TEXT
from ....games.where.house import ROW_NAMES, House
from ....games.where.rules import GAME, Asked, Rules
from ..screen import NO, YES
from .base import TerminalBoard, tidy

ROOM_LETTERS = "ABCDEF"
ROOM_WIDTH = 16  # three rooms and their walls fit 60 columns


class WhereBoard(TerminalBoard[Rules, Asked, bool]):
    rows_shown = 6

    @property
    def _pictures(self) -> bool:
        return self.rules.board.theme == "picture"

    @property
    def _claim(self) -> str:
        """The word for it, which must suit a five-year-old in the picture house."""
        return "solve" if self._pictures else "claim"

    def how_to_play(self) -> str:
        board, cap = self.rules.board, self.rules.cap
        hidden = "A family and their pets" if self._pictures else f"The numbers 1 to {board.numbers}"
        turns = "After a Yes you ask again, and a No ends your turn."
        if cap:
            most = counted(cap, "question")
            turns = f"A turn has {most} at most, unless you {self._claim}. A No always ends it."
        return (
            f"{hidden} are hidden in the rooms of a house. Ask any yes/no question. {turns} "
            f"When you know the whole house, {self._claim} it to win."
        )

    def secret_help(self) -> list[RenderableType]:
        rooms = self._house([Text() for _ in self.grid.values], "Your house", "cyan")
        return [
            rooms,
            f"Where does {self.grid.slots[0]} go? Type a room’s letter. The others come next.",
        ]

    def ask_help(self) -> str:
        examples = (
            ("Is the cat upstairs?", "Is Grandma in the kitchen with a pet?")
            if self._pictures
            else ("Is 3 in the top row?", "Is the sum of the left column even?")
        )
        listing = "".join(f"\n  {example}" for example in examples)
        winning = f"When you know the whole house, type: {self._claim}"
        return f"Type any yes/no question, like:{listing}\n{winning}"

    def ask_prompt(self, view: View[Rules, Asked, bool], number: int) -> str:
        prompt, cap = super().ask_prompt(view, number), self.rules.cap
        used = spent_of_turn(view.history, view.turn)
        return f"{prompt} ({cap - used} left this turn)" if cap else prompt

    def answer_prompt(self, question: Asked) -> str:
        return "Yes or no?"

    def note_examples(self) -> list[tuple[str, str]]:
        label, name, rooms = self.slot_labels[2], self.grid.slots[2], self.grid.value_names
        row, on_row = ("upstairs", "upstairs") if self._pictures else ("top", "in the top row")
        return [
            (f"note {label} in A", f"{name} is in {rooms[0]}"),
            (f"note {label} not B", f"{name} is not in {rooms[1]}"),
            (f"note {label} {row}", f"{name} is {on_row}"),
        ]

    def read_back(self, question: Asked) -> str:
        return str(question.meaning) if question.meaning and self.game.own_words(question) else ""

    def question(self, question: Asked) -> Text:
        return Text(self.game.say_question(question))

    def answer(self, answer: bool) -> Text:
        return Text(self.game.say_answer(answer), "bold green" if answer else "bold red")

    def secret(self, secret: str, title: str, colour: str) -> RenderableType:
        rooms = [
            Text(" ").join(self._tile(slot, colour) for slot, room in enumerate(secret) if room == value)
            for value in self.grid.values
        ]
        return self._house(rooms, title, colour)

    def notes(self, noted: frozenset[Fact], title: str) -> RenderableType:
        """Each room lists who could still be in it, with a tile for anyone ticked."""

        def inside(room: str) -> Text:
            entries = (
                self._tile(slot, "green") if Fact(slot, room, True) in noted else Text(label, "dim")
                for slot, label in enumerate(self.slot_labels)
                if Fact(slot, room, False) not in noted
            )
            return Text(" ").join(entries)

        return self._house([inside(room) for room in self.grid.values], title, "yellow")

    def _tile(self, slot: int, colour: str) -> Text:
        return Text(f"[{self.slot_labels[slot]}]", f"bold {colour}")

    def _house(self, contents: Sequence[Text], title: str, colour: str) -> RenderableType:
        columns = self.rules.board.columns
        width = max(6, min(ROOM_WIDTH, (self.screen.console.width - 1) // columns - 3))
        walls = Table(box=box.SQUARE, show_header=False, show_lines=True, border_style=colour)
        for _ in range(columns):
            walls.add_column(width=width, overflow="fold")
        rooms = [
            Text.assemble((letter, "bold"), (f" {name.removeprefix('the ')}\n", "italic"), inside)
            for letter, name, inside in zip(ROOM_LETTERS, self.grid.value_names, contents, strict=False)
        ]
        walls.add_row(*rooms[:columns])
        walls.add_row(*rooms[columns:])
        span = columns * (width + 3) + 1
        sign = Text(title, "bold")
        sign.align("center", span - 6)
        roof = Text.assemble(
            (f"   {'_' * (span - 13)}|_|____\n  /", colour), sign, (f"\\\n /{'_' * (span - 4)}\\", colour)
        )
        return Group(roof, walls)

    def value_names(self) -> dict[str, str]:
        board, values = self.rules.board, self.grid.values
        names = super().value_names() | dict(zip(ROOM_LETTERS.lower(), values, strict=False))
        areas = {f"{name} column": board.column(index) for index, name in enumerate(board.column_names)}
        areas |= {f"{name} row": board.row(index) for index, name in enumerate(ROW_NAMES)}
        areas |= {name.split()[0]: rooms for name, rooms in areas.items()}
        areas |= {"upstairs": board.row(0), "downstairs": board.row(1), "corners": board.corners}
        return names | {name: "".join(map(str, sorted(rooms))) for name, rooms in areas.items()}

    def _rooms(self, line: str) -> str:
        rooms = self.values_in(tidy(line))
        if not rooms or any(len(room) > 1 for room in rooms):
            last = ROOM_LETTERS[self.rules.board.rooms - 1]
            raise Malformed("bad_room", f"That is not a room. Type a room’s letter, from A to {last}.")
        return "".join(rooms)

    def enter_secret(self, line: str, *, hidden: bool = False) -> str | None:
        """Rooms by letter or name, one at a time or several to a line; or a whole house as digits."""
        slots, digits = self.grid.slots, symbols(line)
        if len(digits) == len(slots) and set(digits) <= set(self.grid.values):
            return self.game.parse_secret(self.rules, digits)
        rooms = self._rooms(line)
        while len(rooms) < len(slots):
            line = self.screen.ask(f"Room for {slots[len(rooms)]}", hidden=hidden)
            if line.lower() in ("", "back"):
                self.screen.say("Let’s leave that house unfinished.")
                return None
            try:
                rooms += self._rooms(line)
            except Malformed as refusal:
                self.screen.problem(f"{refusal.message} Or press Enter to go back.")
        if len(rooms) > len(slots):
            message = f"That makes {counted(len(rooms), 'room')}, and you need {len(slots)}. Start again."
            raise Malformed("wrong_length", message)
        return self.game.parse_secret(self.rules, rooms)

    def enter_answer(self, question: Asked, line: str) -> bool | None:
        typed = line.lower().rstrip(".!")
        return typed in YES if typed in YES | NO else super().enter_answer(question, line)

    def repeats(self, question: Asked, earlier: Asked) -> bool:
        """Asking again for an exact room is how a game is won."""
        meaning = question.meaning
        return meaning is not None and meaning == earlier.meaning and not meaning.placement()

    def unchecked_move(self, text: str) -> Json | None:
        return self.game.question_move(Asked(text, None)) if len(text) <= LONGEST_TEXT else None

    def specials(self, between_people: bool) -> dict[str, str]:
        aloud = {"aloud": "say your question out loud, without typing it"} if between_people else {}
        return {"claim": "", self._claim: "say where everything is, to win", **aloud}

    def special_move(self, name: str, rest: str, noted: frozenset[Fact]) -> Json | None:
        if name == "aloud":
            return self.unchecked_move("")
        screen = self.screen
        if not rest:
            from_notes = self.secret_noted(noted)
            enter = "to use your notes" if from_notes else "to go back"
            screen.say(self.notes(noted, "My notes"), f"Type each room’s letter. Press Enter {enter}.")
            rest = screen.ask(f"Room for {self.grid.slots[0]}") or from_notes or ""
        house = self.enter_secret(rest) if rest else None
        if house is None:
            return None
        screen.say(self.secret(house, "My answer" if self._pictures else "My claim", "yellow"))
        screen.say("Each room is asked in turn. All Yeses win, and the first No ends your turn.")
        screen.aside(f"To ask some first, type them, like: {self.slot_labels[2]} {self.slot_labels[0]}")
        while True:
            reply = tidy(screen.ask(f"{self._claim.capitalize()} it? (Y/n)"))
            if reply in NO:
                return None
            first = [] if reply in YES else self.slots_in(reply)
            if first is not None:
                order = dict.fromkeys([*first, *range(len(house))])
                return GAME.claim_move(House.parse(house, self.rules.board), [slot + 1 for slot in order])
            screen.problem("Type y for yes, or n for no.")


BOARD = WhereBoard
