"""All that some clues make certain, worked out from blank notes."""

from collections.abc import Iterator
from html import escape

from .coach import AnyCoach
from .deductions import Deduction
from .explaining import why
from .facts import Fact, certain
from .hints import progress_of, worked_out
from .situation import AnySituation


class Explanation(tuple[Deduction, ...]):
    """Deductions in order. Each has its `text`, and the numbers of the `clues` that it rests on."""

    __slots__ = ()

    def __str__(self) -> str:
        return "\n".join(f"- {each.text}" for each in self) or "Nothing is certain yet."

    __repr__ = __str__

    def _repr_html_(self) -> str:
        return f"<ol>{''.join(f'<li>{escape(each.text)}</li>' for each in self)}</ol>" if self else str(self)


def deductions(coach: AnyCoach, situation: AnySituation) -> Iterator[Deduction]:
    """The hints that a player would get by noting each one, and whatever is too long to be a hint."""
    situation = situation.distinct()
    known, noted = coach.knowledge(situation), set[Fact]()
    true = sorted(certain(coach.game.grid(situation.rules), known), key=lambda fact: fact.holds)
    while (progress := progress_of(coach, known, true, noted)).missing:
        hint = worked_out(coach, situation, progress)
        deduction = hint.deduction if hint else why(coach, situation, progress.missing[0])
        noted.update(deduction.facts)
        yield deduction
