"""What rooms, rows and columns hold."""


from ...question import tree as t
from ...question.negation import negate_test
from ...question.sorts import sort
from ..claims import Claims, where
from ..patterns import Grammar
from ..shapes import HERE, equals, every, mix, numbers, several, some
from ..things import as_object, place_of
from .quantities import bound

IN_USE = t.Holds(t.ANYTHING)


def holds(thing: t.Thing | None) -> t.Test | None:
    if thing is None or sort(thing) == "amount":
        return None
    if isinstance(thing, t.Some) and place_of(thing.group) == HERE:
        return None
    return t.Holds(as_object(thing)) if sort(thing) != "area" or isinstance(thing, t.Some) else None


def add(g: Grammar, c: Claims) -> None:
    g.phrase("HAVE", "have/has/having/got/had/with", "have/has/'s got", "contain~/include~/house~/feature~/host~/store~")
    g.phrase("HAVE", "hold/holds/holding/carry/carries/hide~/own~/possess~/keep~/get/gets", "home to")
    g.phrase("HAVE", "occupied/filled/taken/inhabited/used by/with", "consist~ of", "made [up] of", "comprise~")
    g.phrase("INSIDE", "IN it/them/there", "in/inside/on", "between them", "inside of it")

    g.rule("Held", "Thing", holds)
    g.rule("Held", "Thing ALTOGETHER", holds, cost=0.1)
    # "A room with two primes" may well have three.
    g.rule("Held", "Cardinal Noun", lambda n, noun: [holds(c.quantified(q, noun.group)) for q in (bound(">=", n), equals(n))] if noun.group.tests and n else None)
    g.rule("Held", "Cardinal", lambda n: holds(c.quantified(equals(n), t.NUMBERS)) if n <= c.board.numbers else None, 0.4)
    g.rule("Held", "ONLY Thing | Thing (only/alone | by itself | on ITS own | [and/but] nothing/nobody else/more | and no other [NUMBER/NUMBERS] | and no others)", c.only)
    g.rule("Held", "exactly Thing", lambda what: c.only(what) if isinstance(what, t.Whole) else None)
    g.rule("Held", "ONLY Noun | Noun only | all Noun", lambda noun: c.only(some(noun.group)) if noun.plural else None)
    g.rule("Held", "all Noun", lambda noun: holds(every(noun.group)), cost=0.2)
    g.rule("Held", "Thing but/and (not/no) Thing", lambda a, b: mix("and", holds(a), (no := holds(b)) and negate_test(no)), 0.2)
    g.rule("Held", "[both] Adjective and Adjective NUMBERS/ones", lambda a, b: holds(several("and", some(numbers(a)), some(numbers(b)))))
    g.rule("Held", "[both] Quantity Adjective and Quantity Adjective NUMBER/NUMBERS", lambda q, r, a, b: holds(several("and", c.quantified(q, numbers(a)), c.quantified(r, numbers(b)))), 0.1)
    g.rule("Held", "[both | a mix/mixture of] Noun and Noun", lambda a, b: holds(several("and", some(a.group), some(b.group))), 0.3)
    g.rule("Held", "a mix/mixture of Adjective and Adjective [NUMBERS]", lambda a, b: holds(several("and", some(numbers(a)), some(numbers(b)))))
    g.rule("Held", "ONLY NUMBERS [THAT BE] Pred", lambda test: test if isinstance(test, t.Mutual) else None)
    g.rule("Held", "Versus", where)
    g.rule("Held", "Trait")
    g.phrase("ONLY", "only/just/solely/exclusively/purely", "nothing/nobody EXCEPT")

    g.rule("Pred", "HAVE Held [INSIDE]")
    g.rule("Pred", "HAVE INSIDE Held", cost=0.2)
    g.rule("Pred", "ONLY HAVE Thing [INSIDE] | HAVE Thing INSIDE (only | and nothing else)", lambda what: c.only(what) or (holds(what) if isinstance(what, t.Some) else None))
    g.rule("Pred", "(ONLY HAVE | full of) Noun [INSIDE]", lambda noun: c.only(some(noun.group)) if noun.plural else None)
    g.rule("Pred", "HAVE Thing INSIDE SignAfter", lambda what, sign: _bounded(c, what, sign))
    g.rule("Pred", "(without/lack~/missing | free/clear/empty/devoid of/from | with out) Held [INSIDE]", negate_test)
    g.rule("Pred", "Noun free", lambda noun: t.Holds(t.Some("exactly", 0, noun.group)), cost=0.3)
    g.rule("Pred", "ALTOGETHER Pred | Pred ALTOGETHER", cost=0.3)
    g.rule("Pred", "[a] subset of Thing", lambda what: (group := c.group_of(what)) and c.only(some(group)))
    g.rule("Pred", "disjoint from/with Thing", lambda what: (group := c.group_of(what)) and t.Holds(t.Some("exactly", 0, group)))
    g.rule("Pred", "intersect~/overlap~ [with] Thing", lambda what: (group := c.group_of(what)) and t.Holds(some(group)))
    g.rule("Pred", "[= | equal [to] | exactly] { Thing }", c.only, cost=0.1)
    g.rule("Nominal", "Thing", lambda what: holds(what) if isinstance(what, t.Number | t.Whole | t.Several) or (isinstance(what, t.Some) and what.group == t.NUMBERS) else None, 0.6)
    g.rule("Nominal", "ONLY Thing", c.only, cost=0.3)

    g.means("Adjective", t.EMPTY, "empty/vacant/blank/unoccupied/unused/bare/free/clear/unfilled/spare/deserted/uninhabited")
    g.means("Adjective", IN_USE, "occupied/used/filled/taken/inhabited/populated")
    g.means("Pred", IN_USE, "in use", "lived in", "used up")
    g.rule("Pred", "Adjective")
    g.rule("Pred", "left/stay~/remain~/keep~ Adjective", cost=0.3)
    g.rule("Pred", "[a] place/one/ones/Unit (where | IN which | such that) Claim", lambda _, claim: c.of_here(claim))
    g.rule("Pred", "one/ones THAT [AUX] Says")


def _bounded(c: Claims, what: t.Thing, sign: t.Comparison) -> t.Test | None:
    if isinstance(what, t.Some) and what.how == "exactly" and isinstance(what.count, int):
        return holds(c.quantified(bound(sign, what.count), what.group))
    return None
