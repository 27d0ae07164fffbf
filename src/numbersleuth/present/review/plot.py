"""Where things go on the chart of worlds left. Places are percentages, so that it fits any width."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, log10

MOST_TICKS = 10


@dataclass(frozen=True, slots=True)
class Plot:
    """Moves run across, and worlds run down to 1 on a log scale."""

    moves: int
    worlds: int

    def x(self, moves: int) -> float:
        return round(100 * moves / self.moves, 2)

    def y(self, worlds: int) -> float:
        return round(100 - 100 * log10(worlds) / log10(self.worlds), 2)

    def points(self, counts: Sequence[int]) -> list[tuple[float, float]]:
        """The line stops where answers contradict each other, since no worlds has no place on the scale."""
        return [(self.x(moves), self.y(worlds)) for moves, worlds in enumerate(counts) if worlds]

    @property
    def across(self) -> range:
        sizes = (size * 10**power for power in count() for size in (1, 2, 5))
        return range(0, self.moves + 1, next(size for size in sizes if self.moves <= size * MOST_TICKS))

    @property
    def down(self) -> list[int]:
        """The starting count, and the powers of ten that leave room for its label."""
        powers = (10**power for power in range(ceil(log10(self.worlds))))
        return [*(power for power in powers if self.y(power) > 9), self.worlds]
