"""The kinds of reasoning that people use, short of supposing. The clues must not conflict."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ..letters import NO_LETTER
from .notes import FEW, Digits, Idea, Line, Notes, Step, one_way_round


def changes_nothing(line: Line) -> bool:
    """Whether the clue is like A + B = A, and unlike A − B = B."""
    asked = line.asked
    return line.answer == asked.left or (line.answer == asked.right and asked.sign in "+*")


def _bounds(notes: Notes, line: Line, slot: int, fit: Digits) -> Step:
    options, digits = notes.options[slot], notes.digits
    by_size = line.asked.sign != "/" or line.answer != NO_LETTER
    if by_size and min(options) < min(fit):
        idea, kept = Idea.AT_LEAST, digits.difference(range(min(fit)))
    elif by_size and max(options) > max(fit):
        idea, kept = Idea.AT_MOST, digits.intersection(range(max(fit) + 1))
    else:
        idea, kept = Idea.NO_PARTNER, digits - (options - fit)
    return Step(idea, notes, {slot: fit if len(kept & options) == 1 else kept}, line)


def line_step(notes: Notes, line: Line) -> Step | None:
    """The simplest thing that one clue adds to the notes. The clue must still have a way to work."""
    slots, ways = line.equation.slots, notes.ways(line)
    fits = {slot: frozenset(way[place] for way in ways) for place, slot in enumerate(slots)}
    news = {slot: fit for slot, fit in fits.items() if fit != notes.options[slot]}
    if not news:
        return None
    if changes_nothing(line):
        settled = {slot: fit for slot, fit in news.items() if fit in ({0}, {1})}
        others = {slot: notes.digits - (notes.options[slot] - fit) for slot, fit in news.items()}
        return Step(Idea.UNCHANGED if settled else Idea.NOT_ZERO, notes, settled or others, line)
    if line.answer != NO_LETTER:
        if sum(slot not in notes.placed for slot in slots) == 1 and len(slots) == 3:
            return Step(Idea.FILL_IN, notes, news, line)
        if len(one_way_round(line, ways)) <= FEW:
            return Step(Idea.FEW_WAYS, notes, news, line)
        if zeros := {slot: notes.digits - {0} for slot in slots if 0 in notes.options[slot]}:
            return Step(Idea.NOT_ZERO, notes, zeros, line)
    return min((_bounds(notes, line, slot, fit) for slot, fit in news.items()), key=_order)


def _order(step: Step) -> tuple[Idea, bool, int]:
    return step.idea, not step.places, step.listed


def plain_steps(clues: Sequence[Line], hardest: Idea, notes: Notes) -> list[Step]:
    """Those from one clue, one letter or one digit, the simplest first."""
    return sorted((step for step in _plain_steps(notes, clues) if step.idea <= hardest), key=_order)


def _plain_steps(notes: Notes, clues: Sequence[Line]) -> Iterator[Step]:
    yield from filter(None, (line_step(notes, line) for line in clues))
    for slot in notes.open_slots:
        if len(notes.options[slot]) == 1:
            yield Step(Idea.LAST_DIGIT, notes, {slot: notes.options[slot]}, about=(slot,))
    for digit in sorted(notes.digits.difference(notes.placed.values())):
        holders = [slot for slot, options in enumerate(notes.options) if digit in options]
        if len(holders) == 1:
            yield Step(Idea.LAST_LETTER, notes, {holders[0]: frozenset({digit})})


def shared_digits(notes: Notes) -> Iterator[Step]:
    for count in (2, 3):
        for group in combinations([s for s in notes.open_slots if len(notes.options[s]) <= count], count):
            used = frozenset[int]().union(*(notes.options[slot] for slot in group))
            others = [s for s in notes.open_slots if s not in group and notes.options[s] & used]
            if len(used) == count and others:
                yield Step(Idea.SHARED, notes, dict.fromkeys(others, notes.digits - used), about=group)
