"""What every game's coach can do: play, know, hint, rate and set puzzles.

A coach sees a view or a list of clues, never a secret. Its work is heavy, so callers keep it off
the event loop. Results are plain frozen data, which can cross between processes.
"""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic

from ..core.fields import Json
from ..core.state import A, Exchange, Level, Q, R, View
from .deductions import Hint
from .facts import Fact, Knowledge
from .proofs import none_to_spare
from .puzzles import Grade, Puzzle
from .ratings import Preview, Rating
from .situation import Situation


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
    def knowledge(self, situation: Situation[R, Q, A]) -> Knowledge: ...

    @abstractmethod
    def choose(self, view: View[R, Q, A], level: Level, rng: Random) -> Json:
        """The asking move that a computer player of this level makes."""

    @abstractmethod
    def hint(self, situation: Situation[R, Q, A], noted: frozenset[Fact]) -> Hint:
        """Something true that is not yet `noted`; failing that, advice on what to ask."""

    @abstractmethod
    def preview(self, situation: Situation[R, Q, A], question: Q) -> Preview[A]:
        """Only answers that can still be given are listed, so one outcome means it is already known."""

    @abstractmethod
    def rate(self, situation: Situation[R, Q, A], asked: Exchange[Q, A]) -> Rating:
        """Judge the usable exchange `asked`, given the `clues` that came before it."""

    @abstractmethod
    def puzzle(self, rules: R, grade: Grade, rng: Random) -> Puzzle[Q, A]:
        """A new puzzle of that grade, or of the nearest grade that these rules allow."""

    def tracker(self, rules: R) -> "Tracker[Q, A]":
        return _Recounting(self, rules)

    def proof(self, situation: Situation[R, Q, A], fact: Fact) -> tuple[int, ...]:
        """The `seq` of some clues that prove the fact, with none to spare. The clues must prove it."""
        chosen = none_to_spare(
            situation.clues, lambda some: self.knowledge(situation.with_clues(some)).proves(fact)
        )
        return tuple(clue.seq for clue in chosen)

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
