"""What a parse is made of. Each phrase keeps how it was made, and so can account for every word in it."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from .patterns import Rule


class Word(NamedTuple):
    """One way to read the text from `start` to `end`. It stands last, after any words that it steps over."""

    start: int
    end: int
    symbol: str
    cost: float = 0
    meaning: Hashable = None
    passed: tuple[int, ...] = ()  # the positions in it that are neither read nor harmless
    guesses: int = 0  # how many of them are not set apart from the question


@dataclass(eq=False, slots=True)
class Phrase:
    symbol: str
    meaning: Any
    cost: float
    source: Word | Rule
    parts: tuple["Phrase", ...] = ()
    unused: "Phrase | None" = None  # a part that the rule's action left out

    def walk(self) -> Iterator["Phrase"]:
        """Itself, and then all that is in it, from left to right."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def words(self) -> list[Word]:
        return [phrase.source for phrase in self.walk() if isinstance(phrase.source, Word)]

    def positions(self) -> range:
        words = self.words()
        return range(words[0].start, words[-1].end)

    def passed(self) -> set[int]:
        """The positions of the words that its meaning does not account for."""
        if isinstance(self.source, Word):
            return set(self.source.passed)
        if self.source.passes_over:
            return set(self.positions())
        return set().union(
            *(part.positions() if part is self.unused else part.passed() for part in self.parts)
        )
