"""A yes/no question about a house: one tree, whether it was typed, tapped or made by the computer."""

from dataclasses import dataclass

from ...typed import Json
from ..house import Board, House
from . import stored
from . import tree as t
from .evaluate import Scene
from .fixed import concerns
from .negation import negate
from .readback import read_back, statement
from .sorts import is_sound
from .work import survey

__all__ = ["Question"]


@dataclass(frozen=True, slots=True)
class Question:
    """A claim about a house on `board`. Its `str` is the read-back, in plain English."""

    board: Board
    claim: t.Claim

    @classmethod
    def place(cls, board: Board, number: int, room: int) -> "Question":
        """Is this number in this room?"""
        return cls(board, t.Is(t.Number(number), t.At("in", t.Area(frozenset({room})))))

    @classmethod
    def from_json(cls, data: object, board: Board) -> "Question":
        """Raises `Malformed` unless `data` is a sound question for this board, and quick to answer."""
        if not isinstance(data, dict) or data.keys() != {"claim"}:
            raise stored.bad_question()
        question = cls(board, stored.decode(data["claim"]))
        if not is_sound(question.claim, board):
            raise stored.bad_question()
        question.depends_on()
        return question

    def to_json(self) -> Json:
        return {"claim": stored.encode(self.claim)}

    def answer(self, house: House) -> bool:
        return bool(Scene(self.board, [1 << room for room in house.rooms]).truth(self.claim))

    def negated(self) -> "Question":
        """The question whose answer is always the opposite."""
        return Question(self.board, negate(self.claim))

    def placement(self) -> tuple[int, int] | None:
        """(number, room) if all that it asks is whether that number is in that room, however worded."""
        numbers = self.depends_on()
        if len(numbers) != 1:
            return None
        rooms = [r for r in range(self.board.rooms) if self.answer(House((r,) * self.board.numbers))]
        return (min(numbers), rooms[0]) if len(rooms) == 1 else None

    def focus(self) -> tuple[frozenset[int], frozenset[int]]:
        """The rooms and the numbers that it names."""
        return concerns(self.claim, self.board)

    def statement(self) -> str:
        """What a Yes would mean, as a clause to quote: `8 is outside the top left`."""
        return statement(self.claim, self.board)

    def __str__(self) -> str:
        return read_back(self.claim, self.board)

    def depends_on(self) -> frozenset[int]:
        """The numbers whose rooms may matter to the answer. Raises `Malformed` if it is too much work."""
        return survey(self.claim, self.board).numbers
