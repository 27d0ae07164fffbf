"""What every game's coach can do: play, know, hint, rate and set puzzles.

A coach sees a view or a list of clues, never a secret. Its work is heavy, so callers keep it off
the event loop. Results are plain frozen data, which can cross between processes.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeVar

from ..core.fields import Json
from ..core.state import A, Exchange, Level, Q, R, Row, View

T = TypeVar("T")

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")


@dataclass(frozen=True, slots=True)
class Fact:
    """Slot number `slot` of the secret holds the symbol `value`, or does not."""

    slot: int
    value: str
    holds: bool


@dataclass(frozen=True, slots=True)
class Knowledge:
    """Exactly what some clues leave open."""

    remaining: int
    possible: tuple[str, ...]  # for each slot, the symbols that it can still hold

    def proves(self, fact: Fact) -> bool:
        options = self.possible[fact.slot]
        return options == fact.value if fact.holds else fact.value not in options


@dataclass(frozen=True, slots=True)
class Deduction:
    """One step of reasoning: what follows, from which clues (by `seq`), and why."""

    text: str
    clues: tuple[int, ...] = ()
    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True, slots=True)
class Hint:
    """Given away in three steps: the prompt, the deduction's clues, the deduction itself."""

    prompt: str
    deduction: Deduction


@dataclass(frozen=True, slots=True)
class Preview:
    """What a question would reveal: each possible answer in words, with the worlds that it leaves."""

    outcomes: tuple[tuple[str, int], ...]
    remark: str


@dataclass(frozen=True, slots=True)
class Rating:
    """One move, with the choice judged apart from how the answer happened to fall."""

    choice: Literal["best", "good", "fair", "known"]  # known: the answer could have been worked out
    luck: Literal["lucky", "even", "unlucky"]
    remarks: tuple[str, ...]  # whole sentences, kind in tone
    better: str | None = None  # a better question, in words
    kinds: tuple[str, ...] = ()  # the reasoning it shows, such as "negation" or "parity"
    sampled: bool = False  # whether any figure in it is an estimate


@dataclass(frozen=True, slots=True)
class Puzzle(Generic[Q, A]):
    """Clues with one solution and none to spare. Their `seq` counts from 1."""

    clues: tuple[Exchange[Q, A], ...]
    solution: str
    grade: Grade
    steps: tuple[Deduction, ...]


def spent_of_turn(rows: Iterable[Row], turn: int) -> int:
    """How many questions the turn has had, those that are no clues included."""
    return sum(row.turn == turn and row.standing != "withdrawn" for row in rows)


def without_repeats(clues: Iterable[Exchange[Q, A]]) -> list[Exchange[Q, A]]:
    first: dict[tuple[Q, A | None], Exchange[Q, A]] = {}
    for clue in clues:
        first.setdefault((clue.question, clue.answer), clue)
    return list(first.values())


def none_to_spare(items: Sequence[T], enough: Callable[[Sequence[T]], bool]) -> list[T]:
    """A subset that is still `enough`, and stops being so if any one item is dropped.

    `enough` must hold for `items`, and for every superset of a set that it holds for.
    Halving (QuickXplain) needs few tests when few items matter, and favours the early ones.
    """

    def needed(kept: list[T], open_items: list[T], grown: bool) -> list[T]:
        if grown and enough(kept):
            return []
        if len(open_items) <= 1:
            return open_items
        early, late = open_items[: len(open_items) // 2], open_items[len(open_items) // 2 :]
        late = needed(kept + early, late, True)
        return needed(kept + late, early, bool(late)) + late

    return needed([], list(items), True)


class Tracker(ABC, Generic[Q, A]):
    """What is `known` of one secret as its clues come, at a cost that doesn't grow. It can be pickled."""

    known: Knowledge

    @abstractmethod
    def add(self, clue: Exchange[Q, A]) -> None: ...


class Coach(ABC, Generic[R, Q, A]):
    """`clues` are always usable exchanges about one secret, oldest first.

    They can contradict each other when that secret is on paper. Only `choose` may assume they don't.
    """

    @abstractmethod
    def warm_up(self) -> None:
        """Compile and load whatever would make a first call slow."""

    @abstractmethod
    def knowledge(self, rules: R, clues: Sequence[Exchange[Q, A]]) -> Knowledge: ...

    @abstractmethod
    def choose(self, view: View[R, Q, A], level: Level, rng: Random) -> Json:
        """The asking move that a computer player of this level makes."""

    @abstractmethod
    def hint(self, rules: R, clues: Sequence[Exchange[Q, A]], noted: frozenset[Fact]) -> Hint:
        """Something true that is not yet `noted`; failing that, advice on what to ask."""

    @abstractmethod
    def preview(self, rules: R, clues: Sequence[Exchange[Q, A]], question: Q) -> Preview:
        """Only answers that can still be given are listed, so one outcome means it is already known."""

    @abstractmethod
    def rate(self, rules: R, clues: Sequence[Exchange[Q, A]], asked: Exchange[Q, A]) -> Rating:
        """Judge the usable exchange `asked`, given the `clues` that came before it."""

    @abstractmethod
    def puzzle(self, rules: R, grade: Grade, rng: Random) -> Puzzle[Q, A]:
        """A new puzzle of that grade, or of the nearest grade that these rules allow."""

    def in_turn(self, spent: int) -> "Coach[R, Q, A]":
        """The coach for a turn that has had so many questions, in a game where that changes its advice."""
        return self

    def tracker(self, rules: R) -> "Tracker[Q, A]":
        return _Recounting(self, rules)

    def proof(self, rules: R, clues: Sequence[Exchange[Q, A]], fact: Fact) -> tuple[int, ...]:
        """The `seq` of some clues that prove the fact, with none to spare. The clues must prove it."""
        chosen = none_to_spare(clues, lambda some: self.knowledge(rules, some).proves(fact))
        return tuple(clue.seq for clue in chosen)

    def conflict(self, rules: R, clues: Sequence[Exchange[Q, A]]) -> tuple[int, ...]:
        """The `seq` of some clues that cannot all be true, with none to spare. Empty if all can be."""
        if self.knowledge(rules, clues).remaining:
            return ()
        chosen = none_to_spare(clues, lambda some: not self.knowledge(rules, some).remaining)
        return tuple(clue.seq for clue in chosen)

    def move(self, view: View[R, Q, A], level: Level, rng: Random) -> Json:
        """A computer player's turn: a question, or a challenge to answers that contradict each other."""
        on_paper = view.target is not None and view.seats[view.target].paper
        disputed = self.conflict(view.rules, view.clues) if on_paper else ()
        return {"type": "challenge", "clues": list(disputed)} if disputed else self.choose(view, level, rng)


AnyCoach = Coach[Any, Any, Any]


class _Recounting(Tracker[Q, A], Generic[R, Q, A]):
    """For games in which only a few clues can rule anything out. The rest follow from those."""

    def __init__(self, coach: Coach[R, Q, A], rules: R) -> None:
        self._coach, self._rules = coach, rules
        self._telling: list[Exchange[Q, A]] = []
        self.known = coach.knowledge(rules, ())

    def add(self, clue: Exchange[Q, A]) -> None:
        known = self._coach.knowledge(self._rules, [*self._telling, clue])
        if known.remaining < self.known.remaining:
            self._telling.append(clue)
            self.known = known
