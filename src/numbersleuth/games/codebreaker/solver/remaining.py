"""Exactly what the rows of a chart leave open."""

from collections.abc import Callable, Sequence

from ...coaching.facts import Knowledge
from ...coaching.proofs import none_to_spare
from ..codes import Rules
from ..rules import Row
from .code_sets import Codes, all_codes
from .trees import Rows


def pairs(rows: Sequence[Row]) -> Rows:
    return tuple((row.question, row.answer) for row in rows if row.answer is not None)


def remaining(rules: Rules, rows: Sequence[Row]) -> Codes:
    return all_codes(rules).fitting(pairs(rows))


def knowledge_of(codes: Codes) -> Knowledge:
    return Knowledge(len(codes), codes.possible())


def fewest_rows(rules: Rules, rows: Sequence[Row], enough: Callable[[Codes], bool]) -> list[Row]:
    """Rows that leave `enough` known, with none to spare. Earlier rows in the list are favoured."""
    return none_to_spare(rows, lambda some: enough(remaining(rules, some)))
