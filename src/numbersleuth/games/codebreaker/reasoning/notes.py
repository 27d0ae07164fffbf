"""What a person has worked out so far, and which step showed each thing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Literal, NamedTuple, Self

from ...coaching.facts import Fact
from ..codes import Clue, Rules
from ..rules import Row


class Idea(IntEnum):
    """The kinds of reasoning, simplest first."""

    NOTED = auto()  # taken as read
    # One clue, and what is crossed out
    NO_MATCH = auto()
    ALL_MARKED = auto()
    NO_SMILEYS = auto()
    SMILEYS_LEFT = auto()
    LAST_DIGIT = auto()
    LAST_PLACES = auto()
    USED_UP = auto()
    NO_REPEATS = auto()
    ONLY_EARNER = auto()
    MARKS_NEEDED = auto()
    MARKS_LEFT = auto()
    CODE_FULL = auto()
    JUST_ENOUGH = auto()
    NO_PLACE = auto()
    NOWHERE_ELSE = auto()
    # A clue with what is known to be in the code, or several clues together
    MARKS_TAKEN = auto()
    SMILEYS_TAKEN = auto()
    NO_CIRCLES = auto()
    ONE_SLOT_CHANGED = auto()
    DIGITS_CHANGED = auto()
    COUNTING = auto()
    CROWDING = auto()
    # Trying something, and watching it fail
    SUPPOSE = auto()


class Claim(NamedTuple):
    """The digit `is` or is `not` in slot `number`, or is in the code at `least` or at `most` so often."""

    kind: Literal["is", "not", "least", "most"]
    digit: str
    number: int

    @classmethod
    def of(cls, fact: Fact) -> "Claim":
        return cls("is" if fact.holds else "not", fact.value, fact.slot)


@dataclass(frozen=True, slots=True)
class Line:
    """A row of the chart, ready to reason about."""

    seq: int
    guess: str
    clue: Clue
    marks: int
    copies: Mapping[str, int]

    @classmethod
    def of(cls, row: Row) -> "Line":
        assert row.answer is not None
        guess, clue = row.question, row.answer
        return cls(row.seq, guess, clue, sum(clue), Counter(guess))


Copy = tuple[str, int]  # ("7", 2) is a second 7


class Clash(NamedTuple):
    """Why what it `uses` can't all be true. `amount` is the marks that `line` would get, or the places."""

    kind: Literal["too often", "no room", "overfull", "no digit", "smileys", "marks"]
    uses: tuple[Claim, ...]
    line: Line | None = None
    amount: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """`claims` follow from the `lines`, and from the earlier claims that it `uses`."""

    idea: Idea
    claims: Sequence[Claim]
    lines: Sequence[Line] = ()
    uses: Sequence[Claim] = ()
    slots: Sequence[int] = ()  # where a line's marks can be earned
    digits: Sequence[str] = ()  # the digits that are left: for each of the `slots`, if there are any
    gained: Sequence[Copy] = ()  # from the first line to the second
    lost: Sequence[Copy] = ()
    trial: Sequence["Step"] = ()  # a supposition and what follows from it, up to the `clash`
    clash: Clash | None = None

    @property
    def cites(self) -> tuple[int, ...]:
        return tuple(sorted({line.seq for line in self.lines}))


class Notes:
    """Marked in place, since a puzzle tries thousands of steps. To try something out, `fork` them."""

    def __init__(self, rules: Rules, rows: Iterable[Row]) -> None:
        self.rules = rules
        firsts: dict[str, Row] = {}  # a repeated guess adds nothing, and would multiply the combinations
        for row in rows:
            firsts.setdefault(row.question, row)
        self.lines = [Line.of(row) for row in firsts.values()]
        self.slots = range(rules.length)
        self.open = [rules.digits] * rules.length  # the digits that each slot can still hold
        self.placed = [""] * rules.length
        self.least = dict.fromkeys(rules.digits, 0)
        self.most = dict.fromkeys(rules.digits, rules.length if rules.repeats else 1)
        self.steps: list[Step] = []
        self._sources: dict[Claim, tuple[Step, ...]] = {}

    @property
    def solved(self) -> bool:
        return "" not in self.placed

    def fork(self) -> "Notes":
        notes = copy(self)
        notes.open, notes.placed, notes.steps = list(self.open), list(self.placed), []
        notes.least, notes.most, notes._sources = dict(self.least), dict(self.most), dict(self._sources)
        return notes

    def knows(self, claim: Claim) -> bool:
        kind, digit, number = claim
        match kind:
            case "is":
                return self.placed[number] == digit
            case "not":
                return digit not in self.open[number]
            case "least":
                return self.least[digit] >= number
            case "most":
                return self.most[digit] <= number

    def news(self, claims: Iterable[Claim]) -> list[Claim]:
        return [claim for claim in claims if not self.knows(claim)]

    def open_slots(self, guess: str) -> list[int]:
        """Where the guess could still earn a smiley."""
        return [slot for slot, digit in enumerate(guess) if digit in self.open[slot]]

    def after(self, step: Step) -> Self:
        """Take in a step's claims, with whatever goes without saying."""
        self.steps.append(step)
        for claim in step.claims:
            self._note(claim, (step,))
        return self

    def _note(self, claim: Claim, sources: tuple[Step, ...]) -> None:
        if self.knows(claim):
            return
        self._sources[claim] = sources
        kind, digit, number = claim
        if kind == "not":
            self.open[number] = self.open[number].replace(digit, "")
        elif kind == "least":
            self.least[digit] = number
        elif kind == "most":
            self.most[digit] = number
            for slot in self.slots if number == 0 else ():
                self._note(Claim("not", digit, slot), sources)
        else:
            self.placed[number] = digit
            for other in self.open[number].replace(digit, ""):
                self._note(Claim("not", other, number), sources)
            homes = self.homes(digit)
            shown = tuple(step for home in homes for step in self._sources[home])
            self._note(Claim("least", digit, len(homes)), shown)

    def homes(self, digit: str) -> list[Claim]:
        """The slots that the digit is known to be in."""
        return [Claim("is", digit, slot) for slot in self.slots if self.placed[slot] == digit]

    def floor(self, digit: str) -> Claim:
        return Claim("least", digit, self.least[digit])

    def ceiling(self, digit: str) -> Claim:
        return Claim("most", digit, self.most[digit])

    def obstacle(self, digit: str, slot: int) -> Claim:
        """The plainest reason why a digit is crossed out in a slot."""
        if not self.most[digit]:
            return self.ceiling(digit)
        return Claim("is", self.placed[slot], slot) if self.placed[slot] else Claim("not", digit, slot)

    def sources(self, claims: Iterable[Claim]) -> Iterator[Step]:
        return (step for claim in claims for step in self._sources.get(claim, ()))

    def leading_to(self, claims: Iterable[Claim]) -> list[Step]:
        """In order, the steps taken on these notes that the claims rest on."""
        needed = set(self.sources(claims))
        for step in reversed(self.steps):
            if step in needed:
                needed.update(self.sources(step.uses))
        return [step for step in self.steps if step in needed]

    def with_premises(self, step: Step) -> list[Step]:
        """The step, after those behind it that a page can't hold, such as “5 is in the code somewhere”."""
        told = [step]
        for earlier in reversed(self.steps):
            used = any(earlier in self.sources(later.uses) for later in told)
            if used and not self.facts(earlier.claims):
                told.insert(0, earlier)
        return told

    def facts(self, claims: Iterable[Claim]) -> tuple[Fact, ...]:
        """What the claims add to a page of notes."""
        facts: list[Fact] = []
        for kind, digit, number in claims:
            if kind in ("is", "not"):
                facts.append(Fact(number, digit, kind == "is"))
            elif kind == "most" and not number:
                facts.extend(Fact(slot, digit, False) for slot in self.slots)
        return tuple(facts)
