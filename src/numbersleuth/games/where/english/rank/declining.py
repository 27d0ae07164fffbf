"""Saying why a text was not understood, and offering near questions."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from ....core.refusals import Malformed
from ...house import Board
from ...question import Question
from ...question import tree as t
from ...question.number_sets import is_fixed
from ...question.tree import bound, inside, some
from ...question.type_check import is_sound
from ..compose.meanings import Noun
from ..normalise.screening import NOT_YES_NO
from ..normalise.vocabulary import numeral
from ..parser.chart import Phrase

Phrases = Mapping[tuple[str, int, int], list[Phrase]]

# What suggestions are made from.
PIECES = frozenset(
    {"Row", "Col", "Surname", "Head", "Line", "Ordinal", "Spot", "Adjective", "Noun", "Atom", "Measure"}
)
_MOST_SUGGESTIONS = 3
_OPEN_WORDS = frozenset({"what", "where", "which", "who", "whose", "how", "why", "when"})
_ARITHMETIC = frozenset("sum total add product even odd prime average multiple times plus".split())


class NotUnderstood(Malformed):
    """The text is not a question that the reader can answer. Each of `suggestions` is one that it can."""

    def __init__(self, code: str, message: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(code, message)
        self.suggestions = tuple(suggestions)
        self.args = (code, message, self.suggestions)


def not_yes_no() -> Malformed:
    return Malformed(*NOT_YES_NO)


def pointless() -> Malformed:
    return Malformed("unclear", "As I read it, that has the same answer in every house. Try another way.")


def why_not(words: list[str], unknown: list[str], unread: list[str], board: Board) -> tuple[str, str]:
    """A code and a message for words that make no question."""
    picture = board.theme == "picture"
    if not words:
        return "empty", "Type a question that can be answered Yes or No."
    if _OPEN_WORDS.intersection([*words[:3], *words[-2:]]) or "how many" in " ".join(words):
        return NOT_YES_NO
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
    if unread:
        return "unknown_word", f"I can’t tell what “{unread[0]}” means here. Try saying it another way."
    if not values and {"it", "that", "they", "he", "she"}.intersection(words) and len(words) > 3:
        return (
            "unclear",
            f"I can’t tell {'who' if picture else 'which number'} or which room you mean. Try naming it.",
        )
    return "not_understood", "I couldn’t make a Yes or No question out of that. Try saying it another way."


def suggest(phrases: Phrases, board: Board) -> list[str]:
    """Questions made of the largest pieces that were understood."""
    worded = (_worded(claim, board) for claim in _near_claims(phrases, board))
    return list(dict.fromkeys(filter(None, worded)))[:_MOST_SUGGESTIONS]


@lru_cache(maxsize=2048)
def _worded(claim: t.Claim, board: Board) -> str | None:
    return str(Question(board, claim)) if is_sound(claim, board) else None


def _pieces(phrases: Phrases, category: str) -> list[object]:
    """The likely meanings of a category in the order of the text, leaving out those inside longer ones."""
    spans = {
        (start, end): kept[0].meaning
        for (name, start, end), kept in phrases.items()
        if name == category and kept and kept[0].cost < 1
    }
    inner = {a for a in spans for b in spans if a != b and b[0] <= a[0] and a[1] <= b[1]}
    return [spans[span] for span in sorted(spans.keys() - inner)]


def _near_claims(phrases: Phrases, board: Board) -> Iterator[t.Claim]:
    named = [
        a
        for a in _pieces(phrases, "Atom")
        if isinstance(a, t.Number) and a.value in range(1, board.numbers + 1)
    ]
    places = [t.Area(rooms) for rooms in _pieces(phrases, "Spot") if isinstance(rooms, frozenset)]
    groups = (noun.group for noun in _pieces(phrases, "Noun") if isinstance(noun, Noun))
    kinds = [
        t.Group(tests=group.tests) for group in groups if group.tests and all(map(is_fixed, group.tests))
    ]
    usual = [t.Area(board.row(0)), t.Area(board.column(0)), t.Area(frozenset({0}))]
    if "sum" in _pieces(phrases, "Measure"):
        area = (places or usual)[0]
        fair_share = sum(range(board.numbers + 1)) * len(area.rooms) // board.rooms
        yield t.Is(t.Measure("sum", area), t.Kind("even"))
        yield t.Is(t.Measure("sum", area), bound(">", fair_share))
    subjects: list[t.Thing] = [*named[:2], *map(some, kinds[:1])]
    for place in places[:2]:
        for subject in subjects:
            yield t.Is(subject, inside(place))
    if len(named) > 1:
        yield t.Is(named[0], t.At("same room", named[1]))
    if places and not named:
        yield t.Is(places[0], t.EMPTY)
        yield t.Is(t.Some("at least", 2, t.NUMBERS), inside(places[0]))
    for place in (*places[:1], *usual):
        yield t.Is(subjects[0] if subjects else t.Number(1), inside(place))
