"""The ideas in a question: what a player had to think of, beyond asking where one number is."""

from functools import lru_cache
from typing import Literal, get_args

from ..question import Question
from ..question import tree as t
from .kinds import kinds_of

# The most impressive first.
Idea = Literal[
    "sums", "arithmetic", "number properties", "parity", "neighbours", "counting", "groups", "comparison",
    "empty rooms", "compound", "negation",
]  # fmt: skip
PLAIN: frozenset[Idea] = frozenset({"compound", "negation"})  # with only these, it just places numbers


def _idea(node: t.Node) -> Idea | None:
    match node:
        case t.Holds() if node in (t.EMPTY, t.IN_USE):
            return "empty rooms"
        case t.At("in", t.Area() | t.Several()):
            return None
        case t.At() | t.Mutual(measure=None) | t.Home() | t.Calc("steps" | "column steps"):
            return "neighbours"
        case t.Mutual() | t.Compare("=", t.Measure() | t.Tally()):
            return "comparison"
        case t.Group("number", among=frozenset()):
            return "compound"
    return None


@lru_cache(maxsize=4096)
def ideas_in(question: Question) -> tuple[Idea, ...]:
    """Every rating in a review asks this of all the questions before it."""
    found = {*kinds_of(question), *map(_idea, t.walk(question.claim))}
    if isinstance(claim := question.claim, t.Is) and isinstance(claim.subject, t.Whole):
        found.discard("compound")  # "3 and 8 together" joins no questions
    if len(question.depends_on()) < 2:  # however it is dressed up, it asks where one number is
        found &= {"negation"}
    return tuple(idea for idea in get_args(Idea) if idea in found)


def is_inventive(question: Question) -> bool:
    return not PLAIN.issuperset(ideas_in(question))
