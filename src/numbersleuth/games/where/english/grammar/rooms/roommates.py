"""Being alone, and having roommates and neighbours."""

from functools import partial

from ....question import tree as t
from ....question.negation import negate_test
from ....question.tree import equals, every, inside, none, numbers, same, some
from ...compose.composer import Composer
from ...compose.meanings import Noun, Pred, Quantity, Sole, at, mix
from ...parser.patterns import Grammar
from ..nouns.noun_phrases import ONE
from ..nouns.quantities import ANY

_ACCOMPANIED = t.At("same room", t.ANYTHING)


def add(g: Grammar, c: Composer) -> None:
    _alone(g, c)
    _in_company(g)
    _the_only_one(g, c)
    _with_only(g, c)
    _having_fellows(g, c)
    _fellows_of(g, c)


def _alone(g: Grammar, c: Composer) -> None:
    def alone(unit: t.Unit | None) -> t.Test:
        return t.At(same(unit or "room"), t.NOTHING)

    g.phrase("ALONE", "[all] (alone/solo/lonely/lonesome/isolated/unaccompanied | by itself/themselves)")
    g.phrase(
        "ALONE", "[all] (on/by ITS own/lonesome/tod/self | a loner/singleton | flying solo | home alone)"
    )
    g.phrase("TO_ITSELF", "[all] to/for itself/themselves | of ITS [very] own | ALONE")
    g.rule("Pred", "ALONE [IN [ITS/a] Unit] | IN a Unit TO_ITSELF | IN ITS own Unit/Units", alone)
    g.means(
        "Pred",
        t.ALONE,
        "ALONE (NO_MORE | with no MATES/friends) [IN ITS/the ROOM] | only one IN ITS/the ROOM | on ITS one",
        "sole IN ITS/the ROOM | out ALONE",
    )
    g.means("Pred", t.ALONE, "single", cost=0.3)
    g.rule("Pred", "HAVE (a/ITS/the [whole] Unit TO_ITSELF | ITS own Unit)", alone)
    g.rule("Pred", "ALONE Place | Place ALONE", c.clauses.alone_in, cost=0.05)
    g.rule("Pred", "HAVE Spot TO_ITSELF", lambda spot: c.clauses.alone_in(inside(t.Area(spot))))
    g.means("Adjective", t.ALONE, "lone/lonely/solo/solitary/isolated")
    g.means("Pred", t.ALONE, "HAVE/IN ROOMS TO_ITSELF")


def _in_company(g: Grammar) -> None:
    def shares(unit: t.Unit | None) -> t.Test:
        return t.At(same(unit or "room"), t.ANYTHING)

    def in_group_of(n: int) -> t.Test | None:
        """ "Is 3 in a group of four?" counts 3 itself."""
        return t.At("same room", t.Some("exactly", n - 1, t.NUMBERS)) if n > 1 else None

    g.rule("Pred", "IN a group of Cardinal", in_group_of)
    g.rule(
        "Pred",
        "one of Gap NUMBERS IN ITS Unit",
        lambda gap, unit: inside(some(t.Group(unit, (t.Has("count", gap),)))),
    )
    g.rule("Clause", "YOU double~ up [anywhere | IN any/a ROOM]", lambda: t.Is(t.ANYTHING, _ACCOMPANIED))
    g.means("Pred", _ACCOMPANIED, "any company | SHARE with another [one]")
    g.rule("Pred", "SHARE [a/ITS Unit]", shares, cost=0.6)
    g.means(
        "Pred",
        _ACCOMPANIED,
        "HAVE [any/some] company [IN ITS ROOM] | accompanied | in company",
        "HAVE someone/anyone to share [a ROOM] with",
    )
    g.rule("Pred", "HAVE Who (WITH THEM | for company)", partial(at, "same room"))
    g.rule(
        "Pred", "HAVE Who [WITH THEM] IN ITS/SAME Unit [WITH/as THEM]", lambda who, unit: at(same(unit), who)
    )


def _the_only_one(g: Grammar, c: Composer) -> None:
    def only_one(pred: Pred) -> Sole | None:
        """ "Is 3 the only one upstairs?"."""
        noun = c.nouns.described(ONE, pred)
        return Sole(noun.group) if noun else None

    g.phrase("SOLE", "the only/sole/lone [two/three/four]")
    g.rule("Pred", "SOLE Noun", lambda noun: Sole(noun.group))
    g.rule("Pred", "SOLE one/ones [THAT [AUX]] Pred", only_one)


def _with_only(g: Grammar, c: Composer) -> None:
    def just_with(who: t.Thing) -> t.Test | None:
        """ "Is 3 only with primes?", "is 3 alone with 5?"."""
        if isinstance(who, t.Some) and who == some(who.group):
            kind = c.members.membership(who.group)
            others = none(numbers(negate_test(kind, whole=True))) if kind else None
        else:
            members = [who] if isinstance(who, t.Number) else c.members.each_of(who)
            others = t.Some("exactly", len(members), t.NUMBERS) if members else None
        return mix("and", at("same room", who), at("same room", others)) if others else None

    g.rule("Pred", "(ONLY (WITH | SHARE with) | (WITH | SHARE with) ONLY | ALONE with) Who", just_with)
    g.rule(
        "Pred",
        "WITH nothing/nobody EXCEPT maybe/perhaps/possibly Piece",
        lambda n: t.At("same room", none(numbers(t.Not(equals(n))))),
    )
    g.rule("Pred", "(WITH | SHARE with | IN a ROOM with) Who only/alone/NO_MORE", just_with)


def _having_fellows(g: Grammar, c: Composer) -> None:
    """A `Fellow` is a roommate or a neighbour, and means the relation to one."""

    def fellows(quantity: Quantity | None, test: t.Test | None, relation: t.Relation) -> t.Test | None:
        """ "Does 3 have two even neighbours?"."""
        who = c.nouns.quantified(quantity or ANY, numbers(test) if test else t.NUMBERS)
        return at(relation, who) if who else None

    def fellow_that(relation: t.Relation, says: Pred) -> t.Test | None:
        """ "Does 3 have a neighbour that is even?"."""
        who = c.nouns.described(ONE, says)
        return at(relation, some(who.group)) if who else None

    g.means("Fellow", "same room", "MATES/friend/friends/buddy/buddies/partner/partners/companion/companions")
    g.means("Fellow", "same room", "pal/pals/mate/mates")
    g.means("Fellow", "next to", "[next door] neighbour/neighbours")
    g.rule("Pred", "HAVE [Quantity/a] [Adjective] Fellow | HAVE Quantity/a Fellow Adjective", fellows)
    g.rule(
        "Pred",
        "HAVE [Quantity/a] [Adjective] Fellow (IN ITS/the ROOM | WITH THEM)",
        lambda q, test, relation: fellows(q, test, relation) if relation == "same room" else None,
    )
    g.rule(
        "Pred", "HAVE Thing as/for [a/ITS] Fellow | Thing 's Fellow", lambda who, relation: at(relation, who)
    )
    g.rule("Pred", "HAVE a Fellow THAT [AUX] Says", fellow_that)


def _fellows_of(g: Grammar, c: Composer) -> None:
    def fellows_of(who: t.Thing, relation: t.Relation) -> Noun | None:
        """ "3's roommates" leave out 3."""
        if not isinstance(who, t.Number | t.It):
            return None
        return Noun(numbers(t.At(relation, who), t.Not(t.Compare("=", who))), plural=True)

    def more_mates(a: t.Thing, b: t.Thing, sign: t.Comparison) -> t.Claim | None:
        """ "Does 3 have more roommates than 5?"."""
        return c.clauses.outnumber(sign, numbers(inside(t.Home("room", a))), t.Home("room", b))

    g.rule("Fellows", "Atom 's Fellow | Fellow of Atom", fellows_of, cost=0.1)
    g.rule("Clause", "[AUX] Fellows all Says", lambda noun, says: c.say(every(noun.group), says))
    g.rule("Atom", "Fellows", c.nouns.definite)
    g.rule("Clause", "[AUX] Atom HAVE Tilt MATES/companions VERSUS Atom [AUX]", more_mates)
