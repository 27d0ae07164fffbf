"""Chance that falls the same way in every version of Python."""

from bisect import bisect
from collections.abc import MutableSequence, Sequence
from itertools import accumulate
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class PortableRandom(Random):
    """Python promises a seed's `random()` and nothing else, so whatever puzzles use is built on that."""

    def randrange(self, stop: int) -> int:  # type: ignore[override]
        return int(self.random() * stop)

    def randint(self, a: int, b: int) -> int:
        return a + self.randrange(b - a + 1)

    def choice(self, seq: Sequence[T]) -> T:  # type: ignore[override]
        return seq[self.randrange(len(seq))]

    def choices(self, population: Sequence[T], weights: Sequence[float]) -> list[T]:  # type: ignore[override]
        ends = list(accumulate(weights))
        return [population[bisect(ends, self.random() * ends[-1])]]

    def sample(self, population: Sequence[T], k: int) -> list[T]:  # type: ignore[override]
        return sorted(population, key=lambda _: self.random())[:k]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = self.sample(x, len(x))

    def getrandbits(self, k: int) -> int:
        """Random's other ways of picking all come here."""
        raise NotImplementedError("Build it on random(), or the daily puzzle may differ between versions.")
