"""The kinds of reasoning that a guess shows, for praise and for the teacher's summary."""

from collections.abc import Iterator, Sequence

from ..codes import Rules, score
from ..rules import Row
from ..solver.code_sets import Codes


def new_digits(rows: Sequence[Row], codes: Codes, guess: str) -> list[str]:
    """Those that no earlier guess tried, and that could be in the code."""
    return sorted(set("".join(codes.possible())).intersection(guess).difference(*(r.question for r in rows)))


def ideas_in(rows: Sequence[Row], guess: str) -> Iterator[str]:
    """The kinds that the chart alone shows."""
    if not rows:
        return
    last = rows[-1]
    if all(score(guess, row.question) == row.answer for row in rows):
        yield "fitting every clue"
    if sum(old != new for old, new in zip(last.question, guess, strict=True)) == 1:
        yield "changing one thing"
    if last.answer and last.answer.misplaced and score(last.question, guess).misplaced:
        yield "moving digits"


def kinds_of(rules: Rules, rows: Sequence[Row], codes: Codes, guess: str, strong: bool) -> Iterator[str]:
    """The most telling first."""
    if not rows:
        yield "new digits" if len(set(guess)) > 1 else "one digit at a time"
        return
    alive = set("".join(codes.possible()))
    if strong and guess not in codes:
        yield "test guess"
    yield from ideas_in(rows, guess)
    if new_digits(rows, codes, guess):
        yield "new digits"
    if len(alive) < len(rules.digits) and alive.issuperset(guess):
        yield "elimination"
