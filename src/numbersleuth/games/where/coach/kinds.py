"""The kinds of reasoning that a question shows, for praise and for the teacher's summary."""

from ..question import Question
from ..question import tree as t
from ..question.maths import FAMILIES

# The most impressive first.
_PRAISE = {
    "compound": "Joining ideas in one question was clever.",
    "sums": "Using a sum was a neat way to ask about many numbers at once.",
    "arithmetic": "This question put arithmetic to work.",
    "negation": "Asking what is not so is a real sleuth’s trick.",
    "number properties": "This question made good use of what is special about some numbers.",
    "parity": "Thinking about odd and even was a neat idea.",
    "groups": "Asking about a whole group at once was a neat idea.",
    "counting": "Counting was a neat way to ask about several at once.",
    "comparison": "Comparing was a neat idea.",
    "position": "",
}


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
    return tuple(kind for kind in _PRAISE if kind in found)


def praise_for(kinds: tuple[str, ...]) -> str:
    """A sentence about the best of them, or nothing if the question was a plain one."""
    return _PRAISE[kinds[0]] if kinds else ""
