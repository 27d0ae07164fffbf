"""The rules of the reader, a topic to a file. `docs/grammar.md` shows how to add a phrase."""

from ...house import Board
from ..claims import Claims
from ..patterns import Grammar
from . import (
    amounts,
    arithmetic,
    chatter,
    clauses,
    comparisons,
    contents,
    logic,
    nouns,
    picture,
    places,
    quantities,
    relations,
    words,
)

_SHARED = (words, places, nouns, quantities, relations, contents, comparisons, clauses, logic, chatter)


def build(board: Board) -> Grammar:
    grammar, claims = Grammar(board), Claims(board)
    for topic in (*_SHARED, *((picture,) if board.theme == "picture" else (amounts, arithmetic))):
        topic.add(grammar, claims)
    return grammar
