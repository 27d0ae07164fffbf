"""What a typed question means."""

from ...core.text import require_text
from ..house import CLASSIC, Board
from ..question import Question
from .rank.declining import NotUnderstood

__all__ = ["LONGEST_TEXT", "NotUnderstood", "understand"]

LONGEST_TEXT = 300


def understand(text: str, board: Board = CLASSIC) -> list[Question]:
    """What the text may mean, the likeliest first. No two readings mean the same.

    Raises `NotUnderstood`, which says why and offers near questions.
    """
    if len(require_text(text, "question")) > LONGEST_TEXT:
        raise NotUnderstood("too_long", f"That question is too long. Use {LONGEST_TEXT} letters or fewer.")
    from .reader import reader_for  # the grammar is half of the time that all the rules take to load

    return reader_for(board).read(text)
