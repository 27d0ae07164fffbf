"""What a game supplies to be coached: its search, and its deductions in its own words.

A coach sees a situation or a view, never a secret. Its work is heavy, so callers keep it off the
event loop. Results are plain frozen data, which can cross between processes.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from random import Random
from typing import Any, Generic

from ..core.fields import Json
from ..core.game import Game
from ..core.state import A, Exchange, Level, Q, R, View
from .deductions import Argument, Deduction, Hint
from .facts import Fact, Knowledge, Progress
from .proofs import none_to_spare
from .puzzles import Draft, Grade, Puzzle, nearest_puzzle
from .ratings import Preview, Rating
from .short_steps import ShortStep
from .situation import Situation


class Tracker(ABC, Generic[Q, A]):
    """What is `known` of one secret as its clues come, at a cost that doesn't grow. It can be pickled."""

    known: Knowledge

    @abstractmethod
    def add(self, clue: Exchange[Q, A]) -> None: ...


class Coach(ABC, Generic[R, Q, A]):
    """Clues can conflict. Only `choose`, `advise` and the methods that explain may assume that they don't."""

    game: Game[R, Q, A]
    each_value_once = False  # whether it goes without saying that a value, once placed, is nowhere else

    @abstractmethod
    def warm_up(self) -> None:
        """Compile and load whatever would make a first call slow."""

    @abstractmethod
    def knowledge(self, situation: Situation[R, Q, A]) -> Knowledge: ...

    @abstractmethod
    def choose(self, view: View[R, Q, A], level: Level, rng: Random) -> Json:
        """The asking move that a computer player of this level makes."""

    @abstractmethod
    def argue(
        self, situation: Situation[R, Q, A], progress: Progress, quotable: Sequence[Exchange[Q, A]]
    ) -> Argument | None:
        """The simplest way that a person could get from the `quotable` clues to something that is missing."""

    @abstractmethod
    def by_trying(self, situation: Situation[R, Q, A], progress: Progress) -> Hint | None:
        """Something missing that has no short argument, if it is worth the trouble of trying cases."""

    @abstractmethod
    def advise(self, situation: Situation[R, Q, A]) -> Hint:
        """What to ask next."""

    @abstractmethod
    def derive(self, situation: Situation[R, Q, A], fact: Fact) -> list[ShortStep]:
        """How a person could get from blank notes to a certain fact. Empty if the techniques fall short."""

    @abstractmethod
    def cases(self, situation: Situation[R, Q, A], fact: Fact) -> list[ShortStep]:
        """The fact shown by trying cases. The clues prove it, with none to spare."""

    @abstractmethod
    def work(self, situation: Situation[R, Q, A], solution: str, /) -> Iterable[Deduction]:
        """The worked solution of clues that have a `grade`, as every puzzle from `drafts` has."""

    @abstractmethod
    def grade(self, situation: Situation[R, Q, A], solution: str, /) -> Grade | None:
        """Of any clues that leave only the solution. None if the techniques fall short of it."""

    @abstractmethod
    def preview(self, situation: Situation[R, Q, A], question: Q, /) -> Preview[A]: ...

    @abstractmethod
    def rate(self, situation: Situation[R, Q, A], asked: Exchange[Q, A]) -> Rating:
        """Judge the usable exchange that came next."""

    @abstractmethod
    def ideas(self, clues: Sequence[Exchange[Q, A]], /) -> Iterator[tuple[str, ...]]:
        """The ideas in each question, in a child's words. It is quick, and counts no worlds."""

    @abstractmethod
    def drafts(
        self, rules: R, grade: Grade, rng: Random, solution: str | None = None
    ) -> Iterator[Draft[Q, A]]:
        """Puzzles that aim at the grade, for as long as it is worth trying."""

    def puzzle(self, rules: R, grade: Grade, rng: Random, solution: str | None = None) -> Puzzle[Q, A]:
        """A new puzzle of that grade, or the nearest that can be had. `solution` may be another puzzle's."""
        return nearest_puzzle(grade, lambda aim: self.drafts(rules, aim, rng, solution))

    def traits(self, situation: Situation[R, Q, A], asked: Exchange[Q, A], /) -> set[str]:
        """What a stage of a learning path can call for in a question, or ban."""
        return set(self.rate(situation, asked).kinds)

    def tracker(self, rules: R) -> "Tracker[Q, A]":
        return _Recounting(self, rules)

    def proof(
        self, situation: Situation[R, Q, A], facts: Sequence[Fact], favoured: Collection[int] = ()
    ) -> tuple[int, ...]:
        """The `seq` of some clues that prove the facts, with none to spare. The clues must prove them."""
        chosen = none_to_spare(
            sorted(situation.clues, key=lambda clue: clue.seq not in favoured),
            lambda some: all(map(self.knowledge(situation.with_clues(some)).proves, facts)),
        )
        return tuple(sorted(clue.seq for clue in chosen))

    def conflict(self, situation: Situation[R, Q, A]) -> tuple[int, ...]:
        """The `seq` of some clues that cannot all be true, with none to spare. Empty if all can be."""
        if self.knowledge(situation).remaining:
            return ()
        chosen = none_to_spare(
            situation.clues, lambda some: not self.knowledge(situation.with_clues(some)).remaining
        )
        return tuple(clue.seq for clue in chosen)

    def move(self, view: View[R, Q, A], level: Level, rng: Random) -> Json:
        """A computer player's turn: a question, or a challenge to answers that contradict each other."""
        on_paper = view.target is not None and view.seats[view.target].paper
        disputed = self.conflict(Situation.of(view)) if on_paper else ()
        return {"type": "challenge", "clues": list(disputed)} if disputed else self.choose(view, level, rng)


AnyCoach = Coach[Any, Any, Any]


class _Recounting(Tracker[Q, A], Generic[R, Q, A]):
    """For games in which only a few clues can rule anything out. The rest follow from those."""

    def __init__(self, coach: Coach[R, Q, A], rules: R) -> None:
        self._coach, self._rules = coach, rules
        self._telling: list[Exchange[Q, A]] = []
        self.known = coach.knowledge(Situation(rules))

    def add(self, clue: Exchange[Q, A]) -> None:
        known = self._coach.knowledge(Situation(self._rules, (*self._telling, clue)))
        if known.remaining < self.known.remaining:
            self._telling.append(clue)
            self.known = known
