"""What a person has worked out so far, which step showed each thing, and how to say it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from ...coaching.facts import Fact
from ...core.phrases import listed
from ..codes import Clue, Rules
from ..rules import PLACES, Row

NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
TIMES = ("", "once", "twice", "three times", "four times", "five times", "six times")


class Effort(IntEnum):
    READING = 0  # one clue, and what is crossed out
    COMBINING = 1  # a clue with what is known to be in the code, or several clues together
    SUPPOSING = 2  # trying something, and watching it fail


class Claim(NamedTuple):
    """The digit `is` or is `not` in slot `number`, or is in the code at `least` or at `most` so often."""

    kind: Literal["is", "not", "least", "most"]
    digit: str
    number: int


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """`claims` follow from the `rows` that the text names, and from the earlier claims that it `uses`."""

    prompt: str
    text: str
    claims: Sequence[Claim]
    rows: Sequence[int] = ()
    uses: Sequence[Claim] = ()
    effort: Effort = Effort.READING


@dataclass(frozen=True, slots=True)
class Line:
    """A row of the chart, ready to reason about."""

    seq: int
    guess: str
    clue: Clue
    marks: int
    copies: Mapping[str, int]
    got: str

    @classmethod
    def of(cls, row: Row) -> "Line":
        assert row.answer is not None
        guess, clue = row.question, row.answer
        return cls(row.seq, guess, clue, sum(clue), Counter(guess), f"{guess} got {clue}")


class Board:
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

    def fork(self) -> "Board":
        board = copy(self)
        board.open, board.placed, board.steps = list(self.open), list(self.placed), []
        board.least, board.most, board._sources = dict(self.least), dict(self.most), dict(self._sources)
        return board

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

    def learn(self, step: Step) -> None:
        """Take in a step's claims, with whatever goes without saying."""
        self.steps.append(step)
        for claim in step.claims:
            self._note(claim, (step,))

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
        """In order, the steps taken on this board that the claims rest on."""
        needed = set(self.sources(claims))
        for step in reversed(self.steps):
            if step in needed:
                needed.update(self.sources(step.uses))
        return [step for step in self.steps if step in needed]

    def facts(self, claims: Iterable[Claim]) -> tuple[Fact, ...]:
        """What the claims add to a page of notes."""
        facts: list[Fact] = []
        for kind, digit, number in claims:
            if kind in ("is", "not"):
                facts.append(Fact(number, digit, kind == "is"))
            elif kind == "most" and not number:
                facts.extend(Fact(slot, digit, False) for slot in self.slots)
        return tuple(facts)


def several(digit: str, count: int) -> str:
    """`a 7`, `an 8`, `two 7s`."""
    return f"{NUMBERS[count]} {digit}s" if count > 1 else f"{'an' if digit == '8' else 'a'} {digit}"


def one_of(options: Mapping[int, Sequence[str]]) -> str:
    """`the first digit is 1 or 2, and the third digit is 7`."""
    return _joined(
        [f"the {PLACES[slot]} digit is {listed(digits, 'or')}" for slot, digits in options.items()]
    )


def say(claims: Iterable[Claim]) -> str:
    """`5 is in the code, and 1 and 7 are not in the code`."""
    ordered = list(dict.fromkeys(claims))
    present = sorted(c.digit for c in ordered if c.kind == "least" and c.number == 1)
    absent = sorted(c.digit for c in ordered if c.kind == "most" and c.number == 0)
    phrases = [f"the {PLACES[c.number]} digit is {c.digit}" for c in ordered if c.kind == "is"]
    if present:
        phrases.append(f"{listed(present)} {'is' if len(present) == 1 else 'are'} in the code")
    phrases += [
        f"{c.digit} is in the code at least {TIMES[c.number]}"
        for c in ordered
        if c.kind == "least" and c.number > 1
    ]
    if absent:
        phrases.append(f"{listed(absent)} {'is' if len(absent) == 1 else 'are'} not in the code")
    capped = (c for c in ordered if c.kind == "most" and c.number)
    phrases += [f"there can’t be {several(c.digit, c.number + 1)}" for c in capped]
    barred: dict[str, list[str]] = {}
    for claim in ordered:
        if claim.kind == "not":
            barred.setdefault(claim.digit, []).append(PLACES[claim.number])
    alike: dict[str, list[str]] = {}
    for digit, places in barred.items():
        alike.setdefault(listed(places, "or"), []).append(digit)
    phrases += [f"{listed(digits)} can’t go {places}" for places, digits in alike.items()]
    return _joined(phrases)


def _joined(phrases: Sequence[str]) -> str:
    if len(phrases) > 1 and any(" and " in phrase or " or " in phrase for phrase in phrases):
        return f"{', '.join(phrases[:-1])}, and {phrases[-1]}"
    return listed(phrases)
