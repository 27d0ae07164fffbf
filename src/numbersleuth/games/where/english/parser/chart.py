"""A bottom-up chart parser that keeps the few cheapest meanings of every stretch of words."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import Any, NamedTuple

from .....caches import SharedCache, cache_size
from ...question.evaluate import too_hard
from .lookahead import Lookahead, Names
from .patterns import Partly, Rule, State, Unlikely, has_meaning
from .phrases import Phrase, Word

WHOLES = frozenset({"Sentence", "Reply"})  # the categories that a whole text can be
CHOICE_COST = 0.25  # for each later meaning in an action's list
_AWKWARD_COST = 1.0  # for a phrase before a word that seldom follows it
_ACTION_STEPS = 3  # and one more for every few words, as longer phrases make bigger trees
_KEPT_STEPS = cache_size(400_000, for_one_device=20_000)
_UPKEEP = 50  # what a column takes to keep before it holds anything, in steps


class Effort(NamedTuple):
    beam: int  # meanings kept for one category over one stretch
    margin: float  # and how much dearer than the cheapest they may be
    strain: float  # the dearest rule or reading of a word that is tried
    budget: int  # steps, of which an everyday question takes about 1,000


THOROUGH = Effort(beam=10, margin=2.0, strain=9, budget=40_000)
LITERAL = Effort(beam=4, margin=0.6, strain=0.55, budget=40_000)
EXACT = Effort(beam=40, margin=9, strain=9, budget=8000)  # for the grammar of read-backs


@dataclass(frozen=True, slots=True)
class Column:
    """All that a chart finds at one position. Nothing in it changes afterwards."""

    phrases: dict[tuple[str, int, int], Any]
    waiting: dict[Any, Any]
    may_begin: frozenset[str]
    steps: int
    steps_so_far: int
    name: object = field(default_factory=object)  # for the next column's key, without keeping this one


# The work on the start of a text is kept, for the next text that starts the same way.
_columns: SharedCache[Hashable, Column] = SharedCache(_KEPT_STEPS)


_Parts = tuple[Phrase, ...]
# A rule's matches so far: where each began and its meaningful parts, then its cost and all its parts.
_Matches = dict[tuple[int, _Parts], tuple[float, _Parts]]


class Chart:
    """`accept` sees each new meaning, and may turn it down. Raises `Malformed` if there are too many.

    With `pieces`, it finds just the phrases of those categories, whether or not they lead to a sentence.
    """

    def __init__(
        self,
        grammar: Lookahead,
        words: Iterable[Word],
        accept: Callable[[Any], bool],
        effort: Effort,
        pieces: Names | None = None,
    ) -> None:
        self._start = grammar.start
        self._pieces = pieces
        self._may_begin: dict[int, frozenset[str]] = defaultdict(frozenset)
        self._accept = accept
        self._effort = effort
        self.steps = 0
        self.phrases: dict[tuple[str, int, int], list[Phrase]] = defaultdict(list)
        self._waiting: dict[int, dict[State, _Matches]] = defaultdict(dict)  # by the position reached
        self._wanting: dict[tuple[int, str], list[tuple[State, _Matches]]] = {}
        self._agenda: list[tuple[int, float, int, Rule | Phrase, _Parts]] = []
        ending: dict[int, list[Word]] = defaultdict(list)
        beginning: dict[int, set[str]] = defaultdict(set)
        for word in (word for word in words if word.cost <= effort.strain):
            ending[word.end].append(word)
            beginning[word.start].add(word.symbol)
        self._may_begin[0] = grammar.wanted(grammar.start) | WHOLES
        before: Hashable = (grammar, effort, pieces)
        for end in sorted(ending):
            # Text is read again after every key, and all but its last few columns come out the same.
            key = before, tuple(ending[end]), frozenset(beginning[end])
            if not (column := _columns.get(key)):
                column = self._column(grammar, ending[end], beginning[end])
                _columns.put(key, column, _UPKEEP + column.steps)
            self.phrases.update(column.phrases)
            self._waiting[end], self._may_begin[end] = column.waiting, column.may_begin
            self.steps, before = column.steps_so_far, column.name

    def _column(self, grammar: Lookahead, words: list[Word], next_words: set[str]) -> Column:
        end, steps = words[0].end, self.steps
        self._next_words = next_words
        around = [grammar.around(symbol) for symbol in next_words]
        self._coming = frozenset[str]().union(*(begun for begun, _ in around))
        self._may_end = frozenset[str]().union(*(ended for _, ended in around)) if around else None
        for word in words:
            self._push(word.start, word.cost, Phrase(word.symbol, word.meaning, word.cost, word))
        found = self._finish(end)
        may_begin = frozenset[str]().union(*map(grammar.wanted, self._waiting[end]))
        return Column(found, self._waiting[end], may_begin, self.steps - steps, self.steps)

    def _push(self, start: int, cost: float, job: Rule | Phrase, parts: _Parts = ()) -> None:
        self.steps += 1
        heappush(self._agenda, (-start, cost, self.steps, job, parts))

    def _finish(self, end: int) -> dict[tuple[str, int, int], list[Phrase]]:
        """Finds every phrase that ends here: the shortest first, and of those the cheapest first."""
        found: dict[tuple[str, int, int], list[Phrase]] = defaultdict(list)
        while self._agenda:
            if self.steps > self._effort.budget:
                raise too_hard()
            back, cost, _, job, parts = heappop(self._agenda)
            kept = found[job.category if isinstance(job, Rule) else job.symbol, -back, end]
            if kept and (len(kept) >= self._effort.beam or cost > kept[0].cost + self._effort.margin):
                continue
            self.steps += (_ACTION_STEPS + (end + back) // 4) * isinstance(job, Rule)
            phrase = self._apply(job, parts, -back, cost) if isinstance(job, Rule) else job
            if phrase and all(phrase.meaning != old.meaning for old in kept) and self._accept(phrase.meaning):
                kept.append(phrase)
                self._extend(phrase, -back, end)
        return {span: kept for span, kept in found.items() if kept}

    def _apply(self, rule: Rule, parts: _Parts, start: int, cost: float) -> Phrase | None:
        meanings: list[Any] = [None] * len(rule.slots)
        seen: dict[str, int] = {}
        meaningful = [part for part in parts if has_meaning(part.symbol)]
        for part in meaningful:
            name = rule.aliases.get(part.symbol, part.symbol)
            seen[name] = which = seen.get(name, -1) + 1
            meanings[rule.slots[name, which]] = part.meaning

        def made(meaning: Any, cost: float) -> Phrase | None:
            unused = None
            if isinstance(meaning, Partly):
                unused = next(part for part in meaningful if part.meaning is meaning.unused)
                meaning = meaning.meaning
            return None if meaning is None else Phrase(rule.category, meaning, cost, rule, parts, unused)

        result = rule.action(*meanings)
        if not isinstance(result, list | Unlikely):
            return made(result, cost)
        for choice in filter(None, result if isinstance(result, list) else [result]):
            meaning, extra = (choice.meaning, choice.cost) if isinstance(choice, Unlikely) else (choice, 0)
            if phrase := made(meaning, cost + extra):
                self._push(start, phrase.cost, phrase)
                cost += CHOICE_COST
        return None

    def _extend(self, phrase: Phrase, start: int, end: int) -> None:
        symbol = phrase.symbol
        if (start, symbol) not in self._wanting:
            fresh: _Matches = {(start, ()): (0.0, ())}
            matches = [(self._start, fresh), *self._waiting[start].items()]
            self._wanting[start, symbol] = [(new, m) for state, m in matches if (new := state.after(symbol))]
        added = (phrase,) if has_meaning(symbol) else ()
        for state, matches_so_far in self._wanting[start, symbol]:
            rules = [
                rule
                for rule in state.completes
                if rule.cost <= self._effort.strain and self._fits_before_next(rule.category)
            ]
            continues = not self._coming.isdisjoint(state.ahead)
            for (origin, meant), (before, parts) in matches_so_far.items() if rules or continues else ():
                cost, longer = before + phrase.cost, (*parts, phrase)
                for rule in rules:
                    if self._pieces or rule.category in self._may_begin[origin]:
                        awkward = rule.seldom_before and not rule.seldom_before.isdisjoint(self._next_words)
                        self._push(origin, cost + rule.cost + _AWKWARD_COST * bool(awkward), rule, longer)
                if continues:
                    self.steps += 1
                    known, key = self._waiting[end].setdefault(state, {}), (origin, meant + added)
                    if key not in known or cost < known[key][0]:
                        known[key] = cost, longer

    def _fits_before_next(self, category: str) -> bool:
        if self._pieces:
            return category in self._pieces or category.isupper()
        return self._may_end is None or category in self._may_end
