"""A position: the rules of a game, and some clues about one secret. It is the library's way to a coach."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar, Generic, Self, TypeVar

from ..core.fields import Json
from ..core.game import AnyGame
from ..core.phrases import counted
from ..core.refusals import Malformed
from ..core.state import A, Exchange, Q, R
from ..core.text import plain, require_text
from . import drawing, wording
from .coach import Coach
from .explanations import Explanation, deductions
from .facts import Knowledge
from .proofs import each_spare
from .situation import Situation

W = TypeVar("W")  # a world, as the library gives it

# How a list may start a line: a bullet, or a number such as "1.", "(2)", "#3" or "Clue 4:".
_MARKER = re.compile(
    r"[-*•–] |\(?\d{1,2}[.)] (?!\d[.)])|\d{3}[.)] (?=[a-z])|#\d{1,2}(?:[.):] ?| )"
    r"|(?:clue|hint|guess|question|q)(?: ?#?\d{1,3}[.):]|:) ?",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"#(?!\d)")
_MOST_FAULTS = 3  # as many as a phone has room to explain


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Position(ABC, Generic[R, Q, A, W]):
    """What some clues say about one secret. It never changes: `tell` and `read` give a new position.

    Every count and chance is exact, with each world that fits the clues as likely as any other.
    Clues may conflict, which leaves no worlds. Bad or doubtful input raises a `ValueError`, naming the cause.
    """

    game: ClassVar[AnyGame]
    situation: Situation[R, Q, A]

    def __init__(self, preset: str = "classic", **options: Any) -> None:
        """A position with no clues. The `options` change the preset's rules."""
        rules = self.game.rules(require_text(preset, "preset").strip().lower(), options)
        object.__setattr__(self, "situation", Situation(rules))

    @classmethod
    def of(cls, situation: Situation[R, Q, A]) -> Self:
        """For front ends. The clues keep their `seq` as their numbers, and are taken as they are."""
        position = cls.__new__(cls)
        object.__setattr__(position, "situation", situation)
        return position

    # What each game supplies

    @property
    @abstractmethod
    def _coach(self) -> Coach[R, Q, A]:
        """Imported on first use, so that the game loads without NumPy."""

    @abstractmethod
    def _question(self, given: Any) -> Q: ...

    @abstractmethod
    def _answer(self, question: Q, given: Any) -> A:
        """`given` is `...` for the answer that goes without saying, if the question has one."""

    @abstractmethod
    def _clues_in(self, line: str) -> list[tuple[Q, A]]: ...

    @abstractmethod
    def _good_questions(self) -> Iterator[Q]:
        """The best first, and no two alike. At least two worlds are left."""

    @abstractmethod
    def line(self, clue: Exchange[Q, A]) -> str:
        """For front ends: the clue as a line that `read` reads again."""

    @abstractmethod
    def worlds(self) -> Iterator[W]:
        """Each world that fits the clues, once. They are made as they are needed."""

    # What a game may change

    def _public_question(self, question: Q) -> Any:
        return question

    def _public_answer(self, answer: A | None) -> Any:
        return answer

    def _picture(self) -> str:
        return drawing.notes(self.game.grid(self.situation.rules), self.possible)

    def _with(self, question: Q, answer: A) -> Self:
        clues = self.situation.clues
        seq = clues[-1].seq + 1 if clues else 1
        return self.of(self.situation.with_clues((*clues, Exchange(seq, question, answer))))

    # Clues

    def tell(self, question: Any, answer: Any) -> Self:
        """The position after one more clue."""
        asked = self._question(question)
        return self._with(asked, self._answer(asked, answer))

    def read(self, text: str) -> Self:
        """The position after the clues in some typed lines. An error names up to three faulty lines."""
        position, refusals = self, {}
        for number, typed in enumerate(require_text(text, "clues").splitlines(), 1):
            if not (line := plain(typed)) or _COMMENT.match(line):
                continue
            marker = _MARKER.match(line)
            try:
                position = position.read_line(line[marker.end() :] if marker else line)
            except Malformed as refusal:
                refusals[number] = refusal
                if refusal.code == "too_hard" or len(refusals) == _MOST_FAULTS:
                    break
        if refusals:
            causes = (f"Line {number}: {refusal.message}" for number, refusal in refusals.items())
            raise Malformed(refusals[min(refusals)].code, "\n".join(causes))
        return position

    def read_line(self, line: str) -> Self:
        """For front ends: `read` for one bare line, whose errors need no number."""
        position = self
        for question, answer in self._clues_in(plain(line)):
            position = position._with(question, answer)
        return position

    @property
    def clues(self) -> tuple[tuple[Any, Any], ...]:
        """Each question with its answer, oldest first. Elsewhere they are numbered from 1."""
        clues = self.situation.clues
        return tuple((self._public_question(c.question), self._public_answer(c.answer)) for c in clues)

    def conflict(self) -> tuple[int, ...]:
        """The numbers of some clues that can't all be true, with none to spare. Empty if all can be."""
        return self._coach.conflict(self.situation)

    def spare(self) -> tuple[int, ...]:
        """The numbers of the clues that follow from the others. Any one can go, but perhaps not two.

        It is empty if the clues conflict.
        """
        if not (count := self.count):
            return ()
        coach, situation = self._coach, self.situation
        spare = each_spare(
            situation.clues, lambda some: coach.knowledge(situation.with_clues(some)).remaining == count
        )
        return tuple(clue.seq for clue in spare)

    # What they leave

    @cached_property
    def known(self) -> Knowledge:
        return self._coach.knowledge(self.situation)

    @property
    def count(self) -> int:
        """How many worlds fit the clues."""
        return self.known.remaining

    @property
    def possible(self) -> tuple[str, ...]:
        """For each place in the secret's text, the symbols that some world has there."""
        return self.known.possible

    @property
    def solution(self) -> W | None:
        """The secret, if just one world is left."""
        return next(self.worlds()) if self.count == 1 else None

    def certain(self) -> list[str]:
        """A sentence for each part of the secret that the clues have narrowed down."""
        grid = self.game.grid(self.situation.rules)
        narrowed = (slot for slot, left in enumerate(self.possible) if 0 < len(left) < len(grid.values))
        return [wording.narrowed(grid, slot, self.possible[slot]) for slot in narrowed]

    def explain(self) -> Explanation:
        """How a person could work out all that is certain, step by step."""
        self.require_a_world()
        return Explanation(deductions(self._coach, self.situation))

    # What to ask

    def odds(self, question: Any) -> dict[Any, Fraction]:
        """The chance of each answer that the question could still get. It has none if the clues conflict."""
        return {self._public_answer(a): Fraction(left, self.count) for a, left in self.outcomes(question)}

    def chance(self, question: Any, answer: Any = ...) -> Fraction:
        """The chance of that answer: by default a Yes, or that a guess is right."""
        asked = self._question(question)
        wanted = self._answer(asked, answer)
        self.require_a_world()
        return Fraction(dict(self._coach.preview(self.situation, asked).outcomes).get(wanted, 0), self.count)

    def good_questions(self, most: int = 3) -> list[Any]:
        """Questions that split the worlds in different ways, the best first, if two or more are left."""
        if type(most) is not int or most < 0:
            raise Malformed("bad_count", "The number of questions must be a whole number, 0 or more.")
        return list(map(self._public_question, self.questions_to_ask(most)))

    def best_question(self) -> Any:
        """What `expert` would ask, the same every time. With one world left, it is the `solution`."""
        self.require_a_world()
        return self.solution or self.good_questions(1)[0]

    def questions_to_ask(self, most: int) -> list[Q]:
        """For front ends: `good_questions` as the game's own."""
        return list(islice(self._good_questions(), most)) if self.count > 1 else []

    def move(self, question: Any) -> Json:
        """For front ends: the move that asks a question, or that names a world as the secret."""
        return self.game.question_move(self._question(question))

    def outcomes(self, question: Any) -> tuple[tuple[A, int], ...]:
        """For front ends: `odds` as the game's own answers, each with the worlds that it leaves."""
        return self._coach.preview(self.situation, self._question(question)).outcomes

    def require_a_world(self) -> None:
        """For front ends: raises `Malformed`, naming the clues, if they conflict."""
        if not self.count:
            raise Malformed(
                "contradiction", wording.contradiction(self.game.words, self.lines(self.conflict()))
            )

    # As a value

    def lines(self, numbers: tuple[int, ...] | None = None) -> list[str]:
        """For front ends: the `line` of every clue, or of those with these numbers."""
        return [self.line(clue) for clue in self.situation.clues if numbers is None or clue.seq in numbers]

    def __str__(self) -> str:
        """The clues, as `read` reads them."""
        return "\n".join(self.lines())

    def __repr__(self) -> str:
        return f"<{self.game.key}.Position: {counted(len(self.situation.clues), 'clue')}, {self.left}>"

    def _repr_html_(self) -> str:
        clashing = self.conflict()
        clues = [(clue.seq, self.line(clue), clue.seq in clashing) for clue in self.situation.clues]
        return drawing.card(self.left, self._picture(), clues)

    @property
    def left(self) -> str:
        """For front ends: the count in words."""
        return f"{counted(self.count, self.game.words.secret, self.game.words.worlds)} left"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self.situation.rules, str(self)) == (other.situation.rules, str(other))

    def __hash__(self) -> int:
        return hash((self.situation.rules, str(self)))


AnyPosition = Position[Any, Any, Any, Any]
