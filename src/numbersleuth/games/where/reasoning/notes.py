"""The rooms that a person has left open for each number, and a step that narrows them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from ...coaching.facts import Fact
from ..asked import Row
from ..question import Question
from ..question.maths import BITS
from ..solver.house_sets import Options, told

Places = Mapping[int, int]  # some numbers, each with a mask of rooms


class Effort(IntEnum):
    READING = 0  # the clue alone
    LINKING = 1  # the clue, and where one other number is
    WORKING = 2  # the clue, and some counting or adding
    SUPPOSING = 3  # trying a room, and meeting a clue that can't be true
    SEARCHING = 4  # more cases than a person would go through


class Clue(NamedTuple):
    """An answer. The size of the rooms is a clue too, with no `seq`."""

    question: Question
    answer: bool
    seq: int | None = None
    typed: str = ""  # the player's own words, to quote

    @classmethod
    def of(cls, row: Row) -> "Clue":
        return cls(*told(row), row.seq, row.question.text)


class Tally(NamedTuple):
    """The `members` that are in the `area` number, or add up to, one of the `totals`."""

    area: int
    members: tuple[int, ...]
    totals: frozenset[int]
    adds: bool

    def total(self, numbers: Iterable[int]) -> int:
        return sum(number if self.adds else 1 for number in numbers)


class Counting(NamedTuple):
    """An argument about a tally, from the members that are known to be in its area or out of it."""

    idea: Literal["too much", "too little", "few ways", "last odd"]
    tally: Tally
    ins: tuple[int, ...]
    outs: tuple[int, ...]
    loose: tuple[int, ...]  # the undecided members that it speaks of
    ways: tuple[tuple[int, ...], ...] = ()  # in which the loose ones could make up a total


@dataclass(frozen=True, slots=True)
class Step:
    """`after` is all zeros if the last of the clues can't be true."""

    clues: tuple[Clue, ...]
    effort: Effort
    before: Options
    after: Options
    shown: Places  # what it shows by itself, which the notes may narrow further
    reason: Places | Counting  # what it needs to know, or what it supposes if it has a `trial`
    trial: tuple["Step", ...] = ()  # what follows from a supposition

    @property
    def broken(self) -> bool:
        return not self.after[0]

    @property
    def cites(self) -> tuple[int, ...]:
        return tuple(sorted(clue.seq for clue in self.clues if clue.seq is not None))

    @property
    def facts(self) -> tuple[Fact, ...]:
        """The rooms newly crossed out, and the numbers newly placed."""
        facts = []
        for slot, (was, left) in enumerate(zip(self.before, self.after, strict=True)):
            if was != left and left.bit_count() == 1:
                facts.append(Fact(slot, str(BITS[left][0]), True))
            facts += [Fact(slot, str(room), False) for room in BITS[was & ~left]]
        return tuple(facts)


class Notes(Options):
    """Options as the deduction driver takes them."""

    @property
    def solved(self) -> bool:
        return all(mask.bit_count() == 1 for mask in self)

    def after(self, step: Step) -> "Notes":
        return Notes(step.after)
