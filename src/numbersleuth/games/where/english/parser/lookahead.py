"""Which phrases can stand next to which words, so that the parser never builds one that leads nowhere."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from .patterns import Grammar, State

Names = frozenset[str]


def _reached(links: Mapping[str, set[str]], names: Iterable[str]) -> Names:
    found, fresh = set(names), list(names)
    while fresh:
        new = links.get(fresh.pop(), set()) - found
        found |= new
        fresh += new
    return frozenset(found)


class Lookahead:
    """Its memory is bounded by the size of the grammar."""

    def __init__(self, grammar: Grammar) -> None:
        self.start = grammar.start()
        self._categories = frozenset(rule.category for rule in grammar.rules)
        self._opens: dict[str, set[str]] = defaultdict(set)  # symbol -> the categories that it can begin
        self._opened_by: dict[str, set[str]] = defaultdict(set)
        self._closed_by: dict[str, set[str]] = defaultdict(set)
        self._comes_after: dict[str, set[str]] = defaultdict(set)
        for category, first, last, neighbours in grammar.outlines:
            for symbol in first:
                self._opens[symbol].add(category)
            self._opened_by[category] |= first & self._categories
            self._closed_by[category] |= last & self._categories
            for before, after in neighbours:
                if before in self._categories:
                    self._comes_after[after].add(before)
        self._around_word: dict[str, tuple[Names, Names]] = {}
        self._wanted: dict[State, Names] = {}

    def around(self, word: str) -> tuple[Names, Names]:
        """The symbols that can begin with this word, and the categories that can end just before it."""
        if word not in self._around_word:
            begun = _reached(self._opens, [word])
            before = {category for symbol in begun for category in self._comes_after.get(symbol, ())}
            self._around_word[word] = begun, _reached(self._closed_by, before)
        return self._around_word[word]

    def wanted(self, state: State) -> Names:
        """The categories that can begin where this state is waiting."""
        if state not in self._wanted:
            self._wanted[state] = _reached(self._opened_by, state.ahead.keys() & self._categories)
        return self._wanted[state]
