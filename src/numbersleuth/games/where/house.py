"""The board, and one way of putting the numbers in its rooms."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..core.phrases import counted
from ..core.refusals import Malformed
from ..core.text import symbols
from .drawing import Piece, house_svg

Theme = Literal["numbers", "picture"]

ROW_NAMES = ("top", "bottom")
PICTURE_ROOMS = ("bedroom", "bathroom", "playroom", "kitchen", "living room", "garage")
PICTURE_CAST = ("Grandma", "Grandpa", "Mum", "Dad", "the girl", "the boy", "the cat", "the dog")
# By columns and numbers: who lives in a picture house, counted from 1, and which rooms it has, from 0.
_PICTURE_HOUSES = {
    (2, 3): ((1, 7, 8), (0, 1, 3, 5)),
    (3, 8): ((1, 2, 3, 4, 5, 6, 7, 8), (0, 1, 2, 3, 4, 5)),
}


@dataclass(frozen=True, slots=True)
class Board:
    """Two rows of rooms, numbered from 0 along the top and then along the bottom.

    `capacity` is the number of squares in a room, or None for no limit.
    Raises `Malformed` for a board that cannot be played on.
    """

    columns: int = 3
    numbers: int = 8
    capacity: int | None = None
    theme: Theme = "numbers"

    def __post_init__(self) -> None:
        if type(self.columns) is not int or self.columns not in (2, 3):
            raise Malformed("bad_board", "A house has 2 or 3 columns.")
        if type(self.numbers) is not int or not 3 <= self.numbers <= 8:
            raise Malformed("bad_board", "A game has from 3 to 8 numbers.")
        if self.capacity is not None and (type(self.capacity) is not int or self.capacity < 2):
            raise Malformed("bad_board", "A room needs at least 2 squares.")
        if self.theme not in ("numbers", "picture"):
            raise Malformed("bad_board", "The theme must be numbers or picture.")
        if self.theme == "picture" and (self.columns, self.numbers) not in _PICTURE_HOUSES:
            raise Malformed("bad_board", "A picture house has a family of 3 in 4 rooms, or of 8 in 6 rooms.")

    @property
    def rooms(self) -> int:
        return 2 * self.columns

    @property
    def column_names(self) -> tuple[str, ...]:
        return ("left", "middle", "right") if self.columns == 3 else ("left", "right")

    def row(self, index: int) -> frozenset[int]:
        """The rooms of the top row (0) or the bottom row (1)."""
        return frozenset(range(index * self.columns, (index + 1) * self.columns))

    def column(self, index: int) -> frozenset[int]:
        """The rooms of a column, counted from 0 on the left."""
        return frozenset({index, index + self.columns})

    @property
    def corners(self) -> frozenset[int]:
        return self.column(0) | self.column(self.columns - 1)

    @property
    def cast(self) -> tuple[int, ...]:
        """In a picture house, each number's place in `PICTURE_CAST`, counted from 1."""
        return _PICTURE_HOUSES[self.columns, self.numbers][0]

    @property
    def furniture(self) -> tuple[int, ...]:
        """In a picture house, each room's place in `PICTURE_ROOMS`."""
        return _PICTURE_HOUSES[self.columns, self.numbers][1]

    def cast_art(self, number: int) -> str:
        """In a picture house, the name of a number's drawing: `cast-7`."""
        return f"cast-{self.cast[number - 1]}"

    def room_art(self, room: int) -> str:
        """In a picture house, the name of a room's drawing: `room-3`."""
        return f"room-{self.furniture[room]}"

    def room_name(self, room: int) -> str:
        """`the top left`, or `the bedroom`."""
        if self.theme == "picture":
            return f"the {PICTURE_ROOMS[self.furniture[room]]}"
        row, column = divmod(room, self.columns)
        return f"the {ROW_NAMES[row]} {self.column_names[column]}"

    def number_name(self, number: int) -> str:
        """`8`, or `the dog`."""
        return PICTURE_CAST[self.cast[number - 1] - 1] if self.theme == "picture" else str(number)

    def svg(self, possible: Sequence[str]) -> str:
        """A picture of the house, with each number in the rooms that it may be in."""
        rooms = {
            self.room_name(room): [
                Piece(self.number_name(number), certain=len(left) == 1) if str(room) in left else None
                for number, left in enumerate(possible, 1)
            ]
            for room in range(self.rooms)
        }
        return house_svg(rooms, named=self.theme == "picture")


CLASSIC = Board()


@dataclass(frozen=True, slots=True)
class House:
    """One secret: `rooms[n - 1]` is the room of the number n."""

    rooms: tuple[int, ...]
    board: Board = field(default=CLASSIC, compare=False, repr=False)  # only for drawing it

    @classmethod
    def parse(cls, text: str, board: Board = CLASSIC) -> "House":
        """A house from one digit per number. Raises `Malformed`, naming what is wrong."""
        digits = symbols(text)
        for symbol in digits:
            if symbol not in "012345"[: board.rooms]:
                message = f"“{symbol}” is not a room. The rooms are 0 to {board.rooms - 1}."
                raise Malformed("bad_room", message)
        if len(digits) != board.numbers:
            given = counted(len(digits), "room")
            message = f"A house needs a room for each of the {board.numbers} numbers, and that gives {given}."
            raise Malformed("wrong_length", message)
        rooms = tuple(map(int, digits))
        fullest = max(rooms, key=rooms.count)
        if board.capacity is not None and rooms.count(fullest) > board.capacity:
            name = board.room_name(fullest).capitalize()
            message = f"{name} is too full. It has space for {board.capacity}, not {rooms.count(fullest)}."
            raise Malformed("room_full", message)
        return cls(rooms, board)

    def __str__(self) -> str:
        return "".join(map(str, self.rooms))

    def _repr_svg_(self) -> str:
        return self.board.svg(str(self))
