"""What a typed question means."""

from ...core.refusals import Malformed
from ...core.text import plain, require_text
from ..house import CLASSIC, Board
from ..question import Question
from .rank.declining import NotUnderstood
from .reading import Reading

__all__ = ["LONGEST_TEXT", "NotUnderstood", "Reading", "read", "understand"]

LONGEST_TEXT = 300


def understand(text: str, board: Board | None = None, *, after: Question | None = None) -> list[Question]:
    """What the text may mean, the likeliest first. No two readings mean the same.

    `after` is the player's previous question, for a follow-up such as "what about 5?". The `board` is that
    question's, or else the classic one. Raises `NotUnderstood`, which says why and offers near questions.
    """
    if after is not None and not isinstance(after, Question):
        raise Malformed("bad_after", "“after” must be one Question, such as understand(text)[0].")
    return [reading.question for reading in read(text, board or (after.board if after else CLASSIC), after)]


def read(text: str, board: Board, after: Question | None = None) -> list[Reading]:
    if len(require_text(text, "question")) > LONGEST_TEXT:
        raise NotUnderstood("too_long", f"That question is too long. Use {LONGEST_TEXT} letters or fewer.")
    if after and after.board != board:
        raise Malformed("bad_after", "The previous question is about another board.")
    from .reader import reader_for  # the grammar is half of the time that all the rules take to load

    return reader_for(board).read(plain(text), after)
