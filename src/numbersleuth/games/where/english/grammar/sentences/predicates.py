"""Things said of one subject. A `Pred` is one of them, and `Says` may join several."""

from functools import partial

from ....question import tree as t
from ...compose.composer import Composer
from ...compose.meanings import EVERY, Floated, Pred, deny, is_test, mix
from ...parser.patterns import Grammar, Partly

_LINKS: dict[t.Link, tuple[str, str]] = {
    "and": ("Both", "BUT"),
    "or": ("Either", "or [else/otherwise | [if not] [at least] | failing that]"),
}


def add(g: Grammar, c: Composer) -> None:
    _denials(g)
    _lists(g)
    _afterthoughts(g, c)


def _but_not(a: Pred, b: Pred) -> t.Test | None:
    return mix("and", a, deny(b))


def _denials(g: Grammar) -> None:
    def neither(either: t.Mix) -> t.Mix | None:
        """ "Not in A or in B" is in neither, unless B has a "not" of its own."""
        return None if any(isinstance(part, t.Not) for part in either.parts) else t.Mix("nor", either.parts)

    g.rule("Pred", "NOT [SEEMS] Pred/Nominal", deny, cost=0.05)
    g.rule("Pred", "no Place/With", deny, cost=1.2)
    g.rule("Says", "NOT [either] Either", neither)
    g.rule("Says", "NOT Pred/Nominal [and] nor [IS] Pred/Nominal", partial(mix, "nor"))
    g.rule("Says", "Pred/Nominal , NOT Pred/Nominal", _but_not, cost=0.2)
    g.rule("Says", "Place (rather than | instead of | as opposed to | not) Place", _but_not, cost=0.3)


def _linked(link: t.Link, first: Pred, second: Pred) -> t.Test | None:
    """In "with 2 or next to it", "it" is the 2."""
    match first, second:
        case (
            t.At(_, t.Number() | t.Area() as other) | t.Not(t.At(_, t.Number() | t.Area() as other)),
            t.At(relation, t.It()),
        ):
            second = t.At(relation, other)
        case t.At(_, t.Number() as other), t.Not(t.At(relation, t.It())):
            second = t.Not(t.At(relation, other))
    return mix(link, first, second)


def _lists(g: Grammar) -> None:
    """ "Upstairs and alone", "odd or in a corner", "neither odd nor prime"."""

    def just_one(either: t.Mix) -> t.Test | None:
        """ "Is 3 upstairs or on the left, but not both?"."""
        a, *others = either.parts
        return mix("or", _but_not(a, others[0]), _but_not(others[0], a)) if len(others) == 1 else None

    g.rule("Both", "Pred , [also] (AUX [PRONOUN] | PRONOUN AUX) Pred", partial(mix, "and"), cost=0.8)
    g.rule("Pred", '"(" Says ")" | one/ones THAT [AUX] Says')
    g.phrase("BUT", "and/but/yet/while/though/although | as well as")
    for link, (name, word) in _LINKS.items():
        g.rule(f"{name}sofar", f"Pred/Nominal/{name}sofar , Pred/Nominal", partial(_linked, link), cost=0.1)
        g.rule(
            name,
            f"Pred/Nominal/{name}sofar/{name} {word} [IS] Pred/Nominal",
            partial(_linked, link),
            cost=0.2,
        )
    g.rule(
        "Neither", "neither Pred/Nominal nor/or/neither [IS] Pred/Nominal", partial(_linked, "nor"), cost=0.1
    )
    g.rule("Neither", "Neither nor/or [IS] Pred/Nominal", lambda a, b: t.Mix("nor", (*a.parts, b)), cost=0.1)
    g.rule("Pred", "Neither")
    g.rule("Says", "Pred/Nominal/Both | either Pred/Nominal/Both/Either | both Both", lambda says: says)
    g.rule("Says", "Either", cost=0.1)
    g.rule("Says", "[either] Either NOT_BOTH", just_one)
    g.rule("Both", "NOT Place NOT Place", lambda a, b: mix("nor", a, b), cost=0.3)
    g.rule("Both", "Pred [,] and if so [,] IS Pred", partial(mix, "and"))


def _restated(says: Pred, again: Pred) -> Pred | Partly:
    """The second way of saying it is the more careful, unless it gives examples: "odd, like 11 or 13"."""
    if is_test(again) and all(
        isinstance(node, t.Mix | t.Several | t.Number | t.Compare) for node in t.walk(again)
    ):
        return Partly(says, unused=again)
    return again if again == says else Partly(again, unused=says)


def _afterthoughts(g: Grammar, c: Composer) -> None:
    """Words that say it again, or say it more exactly."""

    def narrower(wide: t.At, narrow: t.At) -> t.At | None:
        """ "In the middle, the top middle", "upstairs (top row)"."""
        rooms = c.members.rooms_of(narrow.to)
        return narrow if rooms and rooms <= (c.members.rooms_of(wide.to) or frozenset()) else None

    g.phrase(
        "IE",
        '["("] (ie/aka/meaning | that is to say | in other words | as in | which means) | , like',
        '(,/./- | "(") that is',
    )
    g.phrase("I_MEAN", "[by which/that] i mean | what i mean is")
    g.rule(
        "Says", 'Says (IE | [. | "("] I_MEAN) [IS] Says [")"] | Says ,/./- Says I_MEAN', _restated, cost=0.3
    )
    g.rule("Place", 'Place ("(" Place ")" | ,/like/but Place)', narrower, cost=0.4)
    g.rule("Says", "Says [,] any/either [one] of them/those", cost=0.7)
    g.rule(
        "Says",
        "Says (, ALL | all/both of them) [I_MEAN] | Says , the pair of them",
        partial(Floated, EVERY),
        cost=0.7,
    )
    g.rule("Says", "(or not [BE/IN] | whether) Says", cost=0.6)
