"""The rules of the reader, a topic to a file. `docs/grammar.md` shows how to add a phrase.

`read_backs` is no topic, but a small grammar of its own.
"""

from ...house import Board
from ..compose.composer import Composer
from ..parser.patterns import Grammar
from . import small_words
from .maths import (
    arithmetic,
    divisibility,
    extremes,
    measures,
    number_relations,
    numerals,
    totals,
)
from .nouns import lists, noun_phrases, picture_house, quantities
from .rooms import being_in, comparisons, contents, directions, distances, places, roommates, sharing
from .sentences import (
    clauses,
    guessed_answers,
    logic,
    placements,
    predicates,
    replies,
    small_talk,
    there_is,
    topic_first,
)

# Where two readings cost the same, this order can decide between them.
_SHARED = (
    small_words, places, being_in, noun_phrases, lists, quantities, sharing, roommates, directions, distances,
    contents, comparisons, predicates, clauses, topic_first, there_is, placements, guessed_answers, logic,
    small_talk, replies,
)  # fmt: skip
_THEMED = {
    "numbers": (numerals, measures, extremes, totals, arithmetic, divisibility, number_relations),
    "picture": (picture_house,),
}


def build(board: Board) -> Grammar:
    grammar, composer = Grammar(board), Composer(board)
    for topic in (*_SHARED, *_THEMED[board.theme]):
        topic.add(grammar, composer)
    return grammar
