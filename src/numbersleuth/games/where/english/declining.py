"""Saying why a text was not understood, and offering near questions."""

from collections.abc import Iterator, Sequence

from ...refusals import Malformed
from ..house import Board
from ..question import Question
from ..question import tree as t
from ..question.sorts import is_sound, sort
from .chart import Chart
from .shapes import Noun, inside, is_plain, needs_here, some
from .tokens import numeral

_MOST_SUGGESTIONS = 3
_OPEN_WORDS = frozenset({"what", "where", "which", "who", "whose", "how", "why", "when"})
_ARITHMETIC = frozenset("sum total add product even odd prime average multiple times plus".split())


class NotUnderstood(Malformed):
    """The text is not a question that the reader can answer. Each of `suggestions` is one that it can."""

    def __init__(self, code: str, message: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(code, message)
        self.suggestions = tuple(suggestions)
        self.args = (code, message, self.suggestions)


def why_not(words: list[str], unknown: list[str], board: Board) -> tuple[str, str]:
    """A code and a message for words that make no question."""
    picture = board.theme == "picture"
    if _OPEN_WORDS.intersection(words[:3]) or words[-2:] in (["me", "which"], ["which", "."]) or "many" in words[:4] and "how" in words:
        return "not_yes_no", "That can’t be answered with Yes or No. Try starting with “Is” or “Are”."
    if board.columns == 2 and "middle" in words:
        return "no_middle", "This house has no middle. Its rooms are on the left and on the right."
    if picture and _ARITHMETIC.intersection(words):
        return "no_numbers", "There are no numbers in this house. Ask about the family and their rooms."
    if unknown:
        return "unknown_word", f"I don’t know the word “{unknown[0][:30]}”. Try saying it another way."
    values = [value for word in words if (value := numeral(word)) is not None]
    strays = [value for value in values if value not in range(1, board.numbers + 1)]
    if strays and not picture and not _ARITHMETIC.intersection(words):
        return "no_such_number", f"{strays[0]} is not in this game. The numbers go from 1 to {board.numbers}."
    if not values and {"it", "that", "they", "he", "she"}.intersection(words) and len(words) > 3:
        return "unclear", f"I can’t tell {'who' if picture else 'which number'} or which room you mean. Try naming it."
    return "not_understood", "I couldn’t make a Yes or No question out of that. Try saying it another way."


def suggest(chart: Chart | None, board: Board) -> list[str]:
    """Questions made of the largest pieces that were understood."""
    found: dict[str, None] = {}
    for claim in _near_claims(chart, board):
        if is_plain(claim) and not needs_here(claim) and is_sound(claim, board):
            found[str(Question(board, claim))] = None
        if len(found) == _MOST_SUGGESTIONS:
            break
    return list(found)


def _pieces(chart: Chart | None, category: str) -> list[object]:
    """The meanings of a category, the longest stretches first, leaving out those inside longer ones."""
    cells = [(i, j, kept[0]) for (name, i, j), kept in (chart.phrases if chart else {}).items() if name == category and kept]
    cells = [cell for cell in cells if cell[2].cost < 1]
    outer = [c for c in cells if not any(o[0] <= c[0] and c[1] <= o[1] and o is not c for o in cells)]
    return [phrase.meaning for i, j, phrase in sorted(outer, key=lambda cell: cell[0] - cell[1])]


def _near_claims(chart: Chart | None, board: Board) -> Iterator[t.Claim]:
    atoms = _pieces(chart, "Atom")
    named = [a for a in atoms if isinstance(a, t.Number) and a.value in range(1, board.numbers + 1)]
    places = [t.Area(rooms) for rooms in _pieces(chart, "Spot") if isinstance(rooms, frozenset)]
    kinds = [n.group for n in _pieces(chart, "Noun") if isinstance(n, Noun) and sort(some(n.group)) == "number"]
    kinds = [t.Group(tests=tests) for group in kinds if (tests := tuple(x for x in group.tests if isinstance(x, t.Kind)))]
    usual = [t.Area(board.row(0)), t.Area(board.column(0)), t.Area(frozenset({0}))]
    for measure in (a for a in atoms if isinstance(a, t.Measure) and isinstance(a.of, t.Area)):
        yield t.Is(measure, t.Kind("even"))
        yield t.Is(measure, t.Compare(">", t.Number(4 * len(measure.of.rooms))))  # type: ignore[union-attr]
    for place in places[:2]:
        for subject in (*named[:2], *map(some, kinds[:1])):
            yield t.Is(subject, inside(place))
    if len(named) > 1:
        yield t.Is(named[0], t.At("same room", named[1]))
    if places and not named:
        yield t.Is(places[0], t.EMPTY)
        yield t.Is(t.Some("at least", 2, t.NUMBERS), inside(places[0]))
    for place in (*places[:1], *usual):
        yield t.Is(named[0] if named else some(kinds[0]) if kinds else t.Number(1), inside(place))
