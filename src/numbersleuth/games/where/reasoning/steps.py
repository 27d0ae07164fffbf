"""One step of reasoning as a person takes it: a clue, a few things already known, and what follows."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from ..question import Question
from ..question import tree as t
from ..solver.house_sets import Options, anywhere, giving
from ..solver.repertoire import named_areas
from ..wording.phrases import Places, placings, sentence

_MANY_GIVEN = 3  # from this many things to remember, each is said as loosely as will do


class Effort(IntEnum):
    READING = 0  # the clue alone
    LINKING = 1  # the clue, and where one other number is
    WORKING = 2  # the clue, and some counting or adding
    SUPPOSING = 3  # trying a room, and meeting a clue that can't be true
    SEARCHING = 4  # more cases than a person would go through


@dataclass(frozen=True, slots=True)
class Step:
    """`after` is all zeros if the last of the clues can't be true."""

    clues: tuple["Reasoner", ...]
    effort: Effort
    before: Options
    after: Options
    shown: Places  # what it shows by itself, which the notes may narrow further
    reason: Callable[[bool], str]  # sentences that lead up to that; given whether we are only supposing
    parts: tuple["Step", ...] = ()  # what follows from a supposition

    @property
    def broken(self) -> bool:
        return not self.after[0]


class Finding(NamedTuple):
    """A step before it is applied to the notes. With nothing `shown`, the clue can't be true."""

    effort: Effort
    shown: Places
    reason: Callable[[bool], str]


class Reasoner(ABC):
    """What can be drawn from one answer. The size of the rooms is a clue too, with no `seq`."""

    def __init__(self, question: Question, answer: bool, seq: int | None, text: str) -> None:
        self.question, self.answer, self.seq, self.text = question, answer, seq, text
        self.board = question.board
        self.houses = giving(question, answer)
        self._anywhere = anywhere(self.board)
        self._found: dict[Options, Finding | None] = {}

    @abstractmethod
    def _relevant(self, options: Options) -> Options:
        """The notes without what makes no difference to this clue."""

    @abstractmethod
    def _find(self, notes: Options) -> Finding | None: ...

    def step(self, options: Options) -> Step | None:
        """The simplest thing that it adds to these notes, if anything."""
        notes = self._relevant(options)
        if notes not in self._found:
            self._found[notes] = self._find(notes)
        if (found := self._found[notes]) is None:
            return None
        effort, shown, reason = found
        after = tuple(mask & shown.get(n, mask) if shown else 0 for n, mask in enumerate(options, 1))
        return Step((self,), effort, options, after, shown, reason)


def recall(words: str, supposing: bool) -> str:
    return sentence(f"{'now' if supposing else 'we know that'} {words}")


class AnyClue(Reasoner):
    """Reasons from the clue's set of houses, so it suits any question at all."""

    def __init__(self, question: Question, answer: bool, seq: int | None, text: str) -> None:
        super().__init__(question, answer, seq, text)
        self._seen: dict[Options, Options] = {}
        claim = question.claim
        self._simple = len(self.houses.scope) <= 3 or (isinstance(claim, t.Is) and claim.test == t.ALONE)

    def _allows(self, given: Options) -> Options:
        if given not in self._seen:
            self._seen[given] = self.houses.options(given)
        return self._seen[given]

    def _relevant(self, options: Options) -> Options:
        scope = self.houses.scope
        return tuple(mask if n in scope else self._anywhere[0] for n, mask in enumerate(options, 1))

    def _find(self, notes: Options) -> Finding | None:
        allowed = self._allows(notes)
        if allowed == notes:
            return None
        if not allowed[0]:
            given = self._fewest(notes, lambda some: not self._allows(some)[0])
            return Finding(self._effort(given, {}), {}, partial(self._reason, given, {}))
        if self._news(self._anywhere, notes):
            given = self._anywhere
        else:
            lead = min(self._news(notes, notes), key=lambda number: allowed[number - 1].bit_count()) - 1
            given = self._fewest(notes, lambda some: self._allows(some)[lead] & notes[lead] == allowed[lead])
        shown = self._news(given, notes)
        return Finding(self._effort(given, shown), shown, partial(self._reason, given, shown))

    def _news(self, given: Options, options: Options) -> Places:
        pairs = enumerate(zip(self._allows(given), options, strict=True), 1)
        return {number: mask for number, (mask, noted) in pairs if noted & ~mask}

    def _fewest(self, given: Options, enough: Callable[[Options], bool]) -> Options:
        """Forget whatever is not needed, the vaguest first."""
        for index in sorted(range(len(given)), key=lambda index: -given[index].bit_count()):
            without = (*given[:index], self._anywhere[0], *given[index + 1 :])
            if without != given and enough(without):
                given = without
        return given

    def _places(self, given: Options) -> Places:
        return {number: mask for number, mask in enumerate(given, 1) if mask != self._anywhere[0]}

    def _effort(self, given: Options, shown: Places) -> Effort:
        used = len(self._places(given))
        if used <= (_MANY_GIVEN - 1) * self._simple:
            return Effort.LINKING if used else Effort.READING
        masks = self._places(self._loosest(given, shown)).values()
        vague = {mask for mask in masks if mask.bit_count() > 1}
        return Effort.WORKING if len(vague) < _MANY_GIVEN else Effort.SEARCHING

    def _loosest(self, given: Options, shown: Places) -> Options:
        """Widen each place, to "not in the top left" say, so that several numbers can be said together."""
        wanted = self._allows(given)
        kept = [number - 1 for number in shown] or [0]
        areas = [sum(1 << room for room in area) for area in named_areas(self.board)]
        wider = sorted({*areas, *(self._anywhere[0] - area for area in areas)}, key=lambda m: -m.bit_count())
        for number, mask in self._places(given).items():
            for other in (other for other in wider if other != mask and other & mask == mask):
                loose = (*given[: number - 1], other, *given[number:])
                if all(self._allows(loose)[index] == wanted[index] for index in kept):
                    given = loose
                    break
        return given

    def _reason(self, given: Options, shown: Places, supposing: bool) -> str:
        if len(self._places(given)) >= _MANY_GIVEN:
            given = self._loosest(given, shown)
        places = self._places(given)
        return recall(placings(self.board, places), supposing) if places else ""
