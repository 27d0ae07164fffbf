"""Marks on a page of notes, and which of them the clues make certain."""

from dataclasses import dataclass

from ..core.state import Grid


@dataclass(frozen=True, slots=True)
class Fact:
    """Slot number `slot` of the secret holds the symbol `value`, or does not."""

    slot: int
    value: str
    holds: bool

    @property
    def opposite(self) -> "Fact":
        return Fact(self.slot, self.value, not self.holds)


@dataclass(frozen=True, slots=True)
class Knowledge:
    """Exactly what some clues leave open."""

    remaining: int
    possible: tuple[str, ...]  # for each slot, the symbols that it can still hold

    def proves(self, fact: Fact) -> bool:
        options = self.possible[fact.slot]
        return options == fact.value if fact.holds else fact.value not in options


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a player's notes have got with what is `known`. Crosses come before rings."""

    known: Knowledge
    sound: tuple[Fact, ...]  # the notes that the clues bear out
    missing: tuple[Fact, ...]  # what is certain, and is neither noted nor goes without saying


def certain(grid: Grid, known: Knowledge) -> list[Fact]:
    """Every mark that the clues justify. Clues that contradict each other justify none."""
    cells = ((slot, value) for slot in range(len(grid.slots)) for value in grid.values)
    facts = (Fact(slot, value, holds) for slot, value in cells for holds in (True, False))
    return [fact for fact in facts if known.remaining and known.proves(fact)]
