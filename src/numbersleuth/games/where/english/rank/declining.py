"""Saying why a text was not understood."""

from collections.abc import Sequence

from ....core.refusals import Malformed
from ...house import Board
from ..normalise.screening import NOT_YES_NO
from ..normalise.vocabulary import OPEN_WORDS, numeral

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


def is_open(words: list[str]) -> bool:
    """Whether it asks where, which or how many. "What about 5?" does not."""
    asks = "about" not in words and not OPEN_WORDS.isdisjoint([*words[:3], *words[-2:]])
    return asks or "how many" in " ".join(words)


def why_not(words: list[str], unknown: list[str], unread: list[str], board: Board) -> tuple[str, str]:
    """A code and a message for words that make no question."""
    picture = board.theme == "picture"
    if not words:
        return "empty", "Type a question that can be answered Yes or No."
    if is_open(words):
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
    if "about" in words[:4]:
        return "unclear", "I can’t tell what you want to know about that. Try asking the whole question."
    if {"it", "that", "they", "them", "he", "she"}.intersection(words) and len(values) < 2 and len(words) > 3:
        return (
            "unclear",
            f"I can’t tell {'who' if picture else 'which number'} or which room you mean. Try naming it.",
        )
    return "not_understood", "I couldn’t make a Yes or No question out of that. Try saying it another way."
