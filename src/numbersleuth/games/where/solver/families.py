"""What a question is chiefly about, told from its tree."""

from typing import Literal, get_args

from ..question import Question
from ..question import tree as t

# A question belongs to the first of these that any part of it shows.
Family = Literal["products", "sums", "sizes", "kinds", "counts", "neighbours", "places"]
QUESTION_FAMILIES: tuple[Family, ...] = get_args(Family)


def family_of(question: Question) -> Family:
    """`places` only say where a named number is, or chain such parts."""
    return min(map(_shown, t.walk(question.claim)), key=QUESTION_FAMILIES.index)


def _shown(node: t.Node) -> Family:
    match node:
        case t.Measure("product") | t.Has("product") | t.Calc("*"):
            return "products"
        case t.Measure("sum") | t.Has("sum") | t.Calc("+"):
            return "sums"
        case t.Kind() | t.Compare("multiple" | "factor" | "coprime" | "same parity"):
            return "kinds"
        case t.Tally() | t.Measure("count") | t.Has("count") | t.Some():
            return "counts"
        case t.Home() | t.Mutual() | t.Calc("steps" | "column steps"):
            return "neighbours"
        case t.Measure() | t.Has() | t.Calc() | t.Group(tests=(t.Compare("<" | ">" | "<=" | ">="),)):
            return "sizes"
        case t.At(_, to) if not isinstance(to, t.Area):
            return "neighbours"
    return "places"
