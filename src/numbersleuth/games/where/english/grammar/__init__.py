"""The rules of the reader, a topic to a file. `docs/grammar.md` shows how to add a phrase.

`read_backs` is no topic, but a small grammar of its own.
"""

from ...house import Board
from ..claims import Claims
from ..patterns import Grammar
from . import (
    answers,
    arithmetic,
    being_in,
    bonds,
    chatter,
    clauses,
    company,
    comparisons,
    contents,
    directions,
    distances,
    dividing,
    extremes,
    inventories,
    lists,
    logic,
    measures,
    nouns,
    numerals,
    picture,
    places,
    predicates,
    properties,
    quantities,
    sharing,
    there_is,
    topics,
    totals,
    words,
)

_SHARED = (
    words, places, being_in, nouns, lists, quantities, sharing, company, directions, distances, contents,
    comparisons, predicates, clauses, topics, there_is, inventories, answers, logic, chatter,
)  # fmt: skip
_THEMED = {
    "numbers": (numerals, measures, extremes, totals, arithmetic, dividing, bonds, properties),
    "picture": (picture,),
}


def build(board: Board) -> Grammar:
    grammar, claims = Grammar(board), Claims(board)
    for topic in (*_SHARED, *_THEMED[board.theme]):
        topic.add(grammar, claims)
    return grammar
