"""A yes/no question about a house: one tree, whether it was typed, tapped or made by the computer."""

import pickle
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from ...core.fields import Json
from ..house import Board, House
from . import stored
from . import tree as t
from .evaluate import Scene
from .focus import named_in
from .negation import negate
from .read_back.sentences import read_back, statement
from .type_check import is_sound
from .varying import Samples
from .workload import Survey, survey

__all__ = ["Question"]


@dataclass(frozen=True)
class Question:
    """A claim about a house on `board`. Its `str` is the read-back, in plain English.

    If it was read from text, `passed_over` has the typed words and signs that this reading makes no use of.
    What takes a walk of the tree is worked out once, since a match's questions are used again and again.
    """

    board: Board
    claim: t.Claim
    passed_over: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def place(cls, board: Board, number: int, room: int) -> "Question":
        """Is this number in this room?"""
        return cls(board, t.Is(t.Number(number), t.inside(t.Area(frozenset({room})))))

    @classmethod
    def from_json(cls, data: object, board: Board) -> "Question":
        """Raises `Malformed` unless `data` is a sound question for this board, and quick for one house."""
        if not isinstance(data, dict) or data.keys() != {"claim"}:
            raise stored.bad_question()
        return _checked(cls(board, stored.decode(data["claim"])), repr(data))

    def to_json(self) -> Json:
        return {"claim": stored.encode(self.claim)}

    def answer(self, house: House) -> bool:
        return bool(Scene(self.board, [1 << room for room in house.rooms]).truth(self.claim))

    def negated(self) -> "Question":
        """The question whose answer is always the opposite."""
        return Question(self.board, negate(self.claim), self.passed_over)

    def placement(self) -> tuple[int, int] | None:
        """(number, room) if all that it asks is whether that number is in that room, however worded."""
        return self._placement

    def focus(self) -> tuple[frozenset[int], frozenset[int]]:
        """The rooms and the numbers that it names."""
        return named_in(self.claim, self.board)

    def statement(self) -> str:
        """What a Yes would mean, as a clause to quote: `8 is outside the top left`."""
        return statement(self.claim, self.board, names_the_pets=True)

    def __str__(self) -> str:
        return self._read_back

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """For a notebook, where the whole tree would hide the words."""
        printer.text(f"<Question: {self}>")

    def depends_on(self) -> frozenset[int]:
        """The numbers whose rooms may matter to the answer. Raises `Malformed` if it is too much work."""
        return self.work.numbers

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, (self._packed,)

    @cached_property
    def work(self) -> Survey:
        return survey(self.claim, self.board)

    @cached_property
    def _placement(self) -> tuple[int, int] | None:
        if len(self.depends_on()) != 1:
            return None
        (number,) = self.depends_on()
        anywhere = Samples([1 << room for room in range(self.board.rooms)])
        truth = Scene(self.board, [anywhere] * self.board.numbers).truth(self.claim)
        rooms = [room for room, yes in enumerate(truth.each) if yes]
        return (number, rooms[0]) if len(rooms) == 1 else None

    @cached_property
    def _read_back(self) -> str:
        return read_back(self.claim, self.board)

    @cached_property
    def _hash(self) -> int:
        return hash((self.board, self.claim))

    @cached_property
    def _packed(self) -> bytes:
        """For a worker, whose hashes differ. Every job about a match is sent all of its questions."""
        return pickle.dumps((self.board, self.claim, self.passed_over, vars(self).get("work")))


@lru_cache(maxsize=512)
def _checked(question: Question, spelling: str) -> Question:
    """A repeat gets the first one back, with all that it has worked out. `spelling` tells 3 from 3.0."""
    if not is_sound(question.claim, question.board):
        raise stored.bad_question()
    question.depends_on()
    return question


@lru_cache(maxsize=4096)
def _unpacked(packed: bytes) -> Question:
    *fields, work = pickle.loads(packed)
    question = Question(*fields)
    if work:
        vars(question)["work"] = work
    return question
