"""Drawing a step from one clue and a few things already known."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from ..question import tree as t
from ..solver.house_sets import Options, anywhere, giving
from ..solver.repertoire import named_areas
from .notes import Clue, Counting, Effort, Places, Step

_MANY_GIVEN = 3  # from this many things to remember, each is said as loosely as will do


class Finding(NamedTuple):
    """A step before it is applied to the notes. With nothing `shown`, the clue can't be true."""

    effort: Effort
    shown: Places
    reason: Places | Counting


class Reasoner(ABC):
    """What can be drawn from one clue. It remembers, since a search comes back to the same notes."""

    def __init__(self, clue: Clue) -> None:
        self.clue, self.board = clue, clue.question.board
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
        return Step((self.clue,), effort, options, after, shown, reason)


class GeneralReasoner(Reasoner):
    """Reasons from the clue's set of houses, so it suits any question at all."""

    def __init__(self, clue: Clue) -> None:
        super().__init__(clue)
        self._houses = giving(clue.question, clue.answer)
        self._seen: dict[Options, Options] = {}
        claim = clue.question.claim
        self._simple = len(self._houses.scope) <= 3 or (isinstance(claim, t.Is) and claim.test == t.ALONE)

    def _allows(self, given: Options) -> Options:
        if given not in self._seen:
            self._seen[given] = self._houses.options(given)
        return self._seen[given]

    def _relevant(self, options: Options) -> Options:
        scope = self._houses.scope
        return tuple(mask if n in scope else self._anywhere[0] for n, mask in enumerate(options, 1))

    def _find(self, notes: Options) -> Finding | None:
        allowed = self._allows(notes)
        if allowed == notes:
            return None
        if not allowed[0]:
            given = self._fewest(notes, lambda some: not self._allows(some)[0])
            return self._finding(given, {})
        if self._news(self._anywhere, notes):
            given = self._anywhere
        else:
            lead = min(self._news(notes, notes), key=lambda number: allowed[number - 1].bit_count()) - 1
            given = self._fewest(notes, lambda some: self._allows(some)[lead] & notes[lead] == allowed[lead])
        return self._finding(given, self._news(given, notes))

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

    def _finding(self, given: Options, shown: Places) -> Finding:
        places = self._places(given)
        if len(places) >= _MANY_GIVEN:
            places = self._places(self._loosest(given, shown))
        elif self._simple or not places:
            return Finding(Effort.LINKING if places else Effort.READING, shown, places)
        vague = {mask for mask in places.values() if mask.bit_count() > 1}
        return Finding(Effort.WORKING if len(vague) < _MANY_GIVEN else Effort.SEARCHING, shown, places)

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
