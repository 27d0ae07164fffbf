"""A page of notes as a person would keep it, which remembers the step behind every mark."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cached_property, lru_cache

from ...coaching.facts import Fact
from ..letters import Calculation, Clue, Equation, Rules, equation

FEW = 4  # the most ways or digits that are worth listing

Digits = frozenset[int]
Ways = tuple[tuple[int, ...], ...]


class Idea(IntEnum):
    """The kinds of reasoning, simplest first."""

    UNCHANGED = auto()  # A + B = A
    FILL_IN = auto()  # 1 + 2 = C
    LAST_DIGIT = auto()  # a letter has one digit left
    FEW_WAYS = auto()  # A × B = C is 2 × 3 = 6 or 2 × 4 = 8
    LAST_LETTER = auto()  # a digit has one letter left
    NOT_ZERO = auto()  # A + B = C has no 0 in it
    AT_LEAST = auto()
    AT_MOST = auto()
    NO_PARTNER = auto()  # a digit fits a clue with none of the digits left for the other letters
    SHARED = auto()  # two letters use up two digits between them
    SUPPOSE = auto()  # try a digit, and follow it to a dead end


@dataclass(frozen=True, slots=True)
class Line:
    """A calculation and its answer."""

    seq: int
    asked: Calculation
    answer: str
    equation: Equation


def lines(rules: Rules, clues: Sequence[Clue]) -> list[Line]:
    return [
        Line(clue.seq, clue.question, clue.answer, equation(rules, clue.question, clue.answer))
        for clue in clues
        if isinstance(clue.question, Calculation) and clue.answer
    ]


def one_way_round(line: Line, ways: Ways) -> Ways:
    """Half of the ways, if the rest are the same ones swapped round. Otherwise all of them."""
    mirrored = line.asked.sign in "+*" and all((way[1], way[0], *way[2:]) in ways for way in ways)
    return tuple(way for way in ways if way[0] < way[1]) if mirrored else ways


@lru_cache(maxsize=4096)
def _within(ways: Ways, options: tuple[Digits, ...]) -> Ways:
    return tuple(way for way in ways if all(map(frozenset.__contains__, options, way)))


@dataclass(frozen=True)
class Notes:
    """`marks` holds the digits not crossed out for each letter. A digit is taken once it is `placed`."""

    digits: Digits  # all that are in play
    marks: tuple[Digits, ...]
    placed: Mapping[int, int] = field(default_factory=dict)
    steps: tuple["Step", ...] = ()

    @classmethod
    def blank(cls, rules: Rules) -> "Notes":
        digits = frozenset(rules.numbers)
        return cls(digits, (digits,) * rules.size)

    @cached_property
    def options(self) -> tuple[Digits, ...]:
        taken = set(self.placed.values())
        return tuple(marks if slot in self.placed else marks - taken for slot, marks in enumerate(self.marks))

    @property
    def solved(self) -> bool:
        return len(self.placed) == len(self.marks)

    @property
    def open_slots(self) -> list[int]:
        return [slot for slot in range(len(self.marks)) if slot not in self.placed]

    def ways(self, line: Line) -> Ways:
        return _within(line.equation.ways, tuple(self.options[slot] for slot in line.equation.slots))

    def after(self, step: "Step") -> "Notes":
        marks = tuple(marks & step.keeps.get(slot, marks) for slot, marks in enumerate(self.marks))
        return Notes(self.digits, marks, {**self.placed, **step.places}, (*self.steps, step))

    def sources(self, slot: int, digits: Iterable[int]) -> set["Step"]:
        """The steps that first ruled out these digits for a letter."""
        return {next(step for step in self.steps if step.rules_out(slot, digit)) for digit in digits}


@dataclass(frozen=True, slots=True)
class Premises:
    """As little of the notes as an argument about one clue needs."""

    marks: Mapping[int, Digits]
    taken: Digits

    def ways(self, line: Line, digits: Digits) -> Ways:
        return _within(
            line.equation.ways, tuple(self.marks.get(s, digits) - self.taken for s in line.equation.slots)
        )


def _premises(notes: Notes, line: Line, enough: Callable[[Ways], bool]) -> Premises:
    """Forget whatever the argument can do without, trying the least memorable marks first."""
    slots, digits = line.equation.slots, notes.digits
    kept = Premises(
        {slot: notes.marks[slot] for slot in slots},
        frozenset(digit for slot, digit in notes.placed.items() if slot not in slots),
    )

    def forget(marks: Mapping[int, Digits], taken: Digits) -> Premises:
        looser = Premises({**kept.marks, **marks}, kept.taken - taken)
        return looser if enough(looser.ways(line, digits)) else kept

    for slot in sorted(slots, key=lambda slot: -len(notes.marks[slot])):
        if slot not in notes.placed:
            kept = forget({slot: digits}, frozenset())
    for digit in sorted(kept.taken):
        kept = forget({}, frozenset({digit}))
    for slot in slots:
        kept = forget({slot: digits}, frozenset())
        if len(kept.marks[slot]) > FEW:
            for digit in sorted(digits - kept.marks[slot]):
                kept = forget({slot: kept.marks[slot] | {digit}}, frozenset())
    return Premises({slot: marks for slot, marks in kept.marks.items() if marks != digits}, kept.taken)


@dataclass(frozen=True, eq=False)
class Step:
    """Given the `notes`, each letter in `keeps` must be one of those digits.

    A step with nothing in `keeps` is a dead end: `line` has no way left, or its
    one letter in `about` has no digit.
    """

    idea: Idea
    notes: Notes
    keeps: Mapping[int, Digits]
    line: Line | None = None
    about: tuple[int, ...] = ()  # the letters that the reason is about, where no clue says so
    trial: tuple["Step", ...] = ()  # a supposition, what follows from it, and the dead end

    @cached_property
    def places(self) -> dict[int, int]:
        return {slot: min(digits) for slot, digits in self.keeps.items() if len(digits) == 1}

    @property
    def listed(self) -> int:
        """How many ways the step writes out."""
        if self.line is None or self.idea is not Idea.FEW_WAYS:
            return 0
        return len(one_way_round(self.line, self.notes.ways(self.line)))

    def rules_out(self, slot: int, digit: int) -> bool:
        return digit not in self.keeps[slot] if slot in self.keeps else digit in self.places.values()

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        """What is new."""
        crossed = (
            Fact(slot, str(digit), False)
            for slot, digits in self.keeps.items()
            if slot not in self.places
            for digit in sorted(self.notes.options[slot] - digits)
        )
        return (*(Fact(slot, str(digit), True) for slot, digit in self.places.items()), *crossed)

    @cached_property
    def premises(self) -> Premises:
        assert self.line is not None
        slots, live = self.line.equation.slots, self.notes.ways(self.line)
        if self.idea in (Idea.FILL_IN, Idea.FEW_WAYS):
            if self.idea is Idea.FILL_IN and self.keeps:
                return Premises({s: self.notes.marks[s] for s in slots if s not in self.keeps}, frozenset())
            return _premises(self.notes, self.line, lambda ways: ways == live)
        kept = [(slots.index(slot), digits) for slot, digits in self.keeps.items()]
        return _premises(self.notes, self.line, lambda ways: all(w[p] in d for w in ways for p, d in kept))

    @cached_property
    def needs(self) -> frozenset["Step"]:
        """The earlier steps that this one rests on, directly or not."""
        notes = self.notes
        if self.trial:
            direct = {step for step in self.trial[-1].needs if step in notes.steps}
            if self.trial[0].places:  # ruling one digit out places a letter only with its other crosses
                direct.update(*(self._marking(slot, notes.options[slot]) for slot in self.places))
        elif self.line:
            given = self.premises
            direct = {step for step in notes.steps if given.taken.intersection(step.places.values())}
            for slot, marks in given.marks.items():
                direct |= self._marking(slot, marks)
        elif self.idea is Idea.LAST_LETTER:
            ((holder, digit),) = self.places.items()
            others = (slot for slot in range(len(notes.marks)) if slot != holder)
            direct = {s for slot in others for s in notes.sources(slot, [digit])}
        else:
            direct = {s for slot in self.about for s in self._marking(slot, notes.options[slot])}
        return frozenset(direct).union(*(step.needs for step in direct))

    def _marking(self, slot: int, left: Digits) -> set["Step"]:
        if slot in self.notes.placed and len(left) == 1:
            return {step for step in self.notes.steps if slot in step.places}
        return self.notes.sources(slot, self.notes.digits - left)

    @property
    def cites(self) -> tuple[int, ...]:
        """The `seq` of the clues that this step itself reads."""
        return tuple(sorted({step.line.seq for step in (self, *self.trial) if step.line}))
