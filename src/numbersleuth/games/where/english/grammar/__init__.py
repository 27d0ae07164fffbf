"""The rules of the reader, a topic to a file. `docs/grammar.md` shows how to add a phrase.

`read_backs.py` builds a grammar of its own, and so is not listed here.
"""

from ...house import Board
from ..claims import Claims
from ..patterns import Grammar
from . import (
    answers,
    arithmetic,
    being_in,
    chatter,
    clauses,
    comparisons,
    contents,
    directions,
    inventories,
    logic,
    measures,
    nouns,
    numerals,
    picture,
    places,
    properties,
    quantities,
    sharing,
    there_is,
    words,
)

_SHARED = (
    words, places, being_in, nouns, quantities, sharing, directions, contents, comparisons,
    clauses, there_is, inventories, answers, logic, chatter,
)  # fmt: skip
_THEMED = {"numbers": (numerals, measures, arithmetic, properties), "picture": (picture,)}


def build(board: Board) -> Grammar:
    grammar, claims = Grammar(board), Claims(board)
    for topic in (*_SHARED, *_THEMED[board.theme]):
        topic.add(grammar, claims)
    return grammar
