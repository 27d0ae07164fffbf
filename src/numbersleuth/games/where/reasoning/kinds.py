"""The kinds of reasoning that a question shows, for praise and for the teacher's summary."""

from ..question import Question
from ..question import tree as t
from ..question.maths import FAMILIES

# The most impressive first.
_KINDS = (
    "compound", "sums", "arithmetic", "negation", "number properties", "parity", "groups", "counting",
    "comparison", "position",
)  # fmt: skip


def _kind(node: t.Node) -> str | None:
    match node:
        case t.Not() | t.Several("nor") | t.Mix("nor") | t.Mutual(_, False):
            return "negation"
        case t.Some("exactly", 0) if node != t.NOTHING:
            return "negation"
        case t.Join() | t.If() | t.Truths() | t.Mix() | t.Several():
            return "compound"
        case t.Kind("even" | "odd") | t.Some("even" | "odd") | t.Compare("same parity"):
            return "parity"
        case t.Kind(name):
            return "groups" if name in FAMILIES else "number properties"
        case t.Compare("multiple" | "factor" | "coprime" | "consecutive"):
            return "number properties"
        case t.Measure("sum") | t.Has("sum") | t.Calc("+"):
            return "sums"
        case (
            t.Tally()
            | t.Measure("count" | "rooms" | "rows" | "columns")
            | t.Has("count" | "rooms" | "rows" | "columns")
        ):
            return "counting"
        case t.Some(how, count) if how != "every" and (how, count) not in (("at least", 1), ("exactly", 0)):
            return "counting"
        case t.Calc("steps" | "column steps") | t.Mutual() | t.Home():
            return "position"
        case t.Measure() | t.Has() | t.Calc():
            return "arithmetic"
        case t.Compare("<" | ">" | "<=" | ">="):
            return "comparison"
        case t.At(relation, to) if relation != "in" or (isinstance(to, t.Area) and len(to.rooms) > 1):
            return "position"
    return None


def kinds_of(question: Question) -> tuple[str, ...]:
    found = set(map(_kind, t.walk(question.claim)))
    return tuple(kind for kind in _KINDS if kind in found)
