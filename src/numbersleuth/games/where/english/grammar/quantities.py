"""How many. A `Bound` is a test of an amount ("at least 2"); a `Quantity` goes before a noun."""

from dataclasses import replace
from functools import partial

from ...question import tree as t
from ...question.fixed import is_fixed
from ...question.sorts import fits
from ..claims import Claims
from ..patterns import Grammar
from ..shapes import EVERY, Floated, Noun, Share, equals, mix, none, some
from ..things import sized

_ANY = t.Compare(">=", t.Number(1))


def bound(sign: t.Comparison, value: float) -> t.Compare:
    return t.Compare(sign, t.Number(value))


def add(g: Grammar, c: Claims) -> None:
    _bounds(g)
    _quantities(g)
    _counted_things(g, c)


def _bounds(g: Grammar) -> None:
    g.means("Sign", ">", "MORE THAN | over/above/> | exceed~/beat~/surpass~ | in excess of | upwards of | beyond/past")
    g.means("Sign", "<", "LESS THAN | under/below/< | short of")
    g.means("Sign", ">=", "at least | >= | [a] minimum [of] | (no/not) LESS THAN | at [the] very least | at minimum")
    g.means("Sign", ">=", "MORE [THAN] or equal [to] | equal [to] or MORE THAN | as big/large/high/much as | reach~")
    g.means("Sign", "<=", "at most | <= | [a] maximum [of] | (no/not) MORE THAN | up to | at [the] maximum")
    g.means("Sign", "<=", "LESS [THAN] or equal [to] | equal [to] or LESS THAN")
    g.means("Sign", ">=", "at least as big/large/high/much/great as | at least equal to | the same as or MORE THAN")
    g.means("Sign", "<=", "at most as big/large/high/much/great as | at most equal to | the same as or LESS THAN")
    g.means("Sign", "=", "exactly/precisely/= | equal~ [exactly] | [exactly] equal to/with | [exactly] SAME as")
    g.means("SignAfter", ">=", "or/and MORE/over/above/up/upwards | at least | minimum | plus")
    g.means("SignAfter", "<=", "or/and LESS/under/below/down | at most | maximum | tops")
    g.means("SignAfter", "=", "exactly/precisely | on the dot/nose | no more [and] no less")

    g.rule("Count", "Numeral")
    g.means("Count", 1, "a single | a lone")
    g.means("Count", 2, "a couple [of]")
    g.rule("Bound", "Sign Count", bound)
    g.rule("Bound", "just/only [exactly] Count | one and only Count", equals, cost=0.05)
    g.rule("Bound", "Count SignAfter", lambda n, sign: bound(sign, n))
    g.rule("Bound", "(more or fewer/less than | anything but | other than | not/!=) [exactly] Count", lambda n: t.Not(equals(n)), 0.3)
    g.rule("Bound", "more or fewer than Count", lambda n: t.Not(equals(n)))

    def between(low: float, high: float, strictly: bool = False) -> t.Test | None:
        signs: tuple[t.Comparison, t.Comparison] = (">", "<") if strictly else (">=", "<=")
        return mix("and", bound(signs[0], low), bound(signs[1], high)) if low < high else None  # type: ignore[no-any-return]

    g.rule("Bound", "[in] between Count and/thru/to Count", lambda a, b: [between(a, b), between(a, b, True) if b - a > 1 else None])
    g.phrase("INCLUSIVE", '["("] (inclusive/inclusively | both included | including both) [")"]')
    g.rule("Bound", "between Count and/thru/to Count INCLUSIVE", between)
    g.rule("Bound", "[from | in the range [of/from]] Count (to/thru/through/until | up to) Count [INCLUSIVE]", between, 0.1)
    g.rule("Bound", 'strictly between Count and Count | between Count and Count ["("] exclusive [")"]', partial(between, strictly=True))
    g.rule("Bound", "Bound and/but Bound", partial(mix, "and"), cost=0.1)
    g.rule("Bound", "[either] Bound or Bound", partial(mix, "or"), cost=0.1)
    g.rule("Bound", "neither Bound nor Bound", partial(mix, "nor"))
    g.rule("Counts", "Cardinal [,] Cardinal | Counts [,] Cardinal", lambda a, b, more: (*more, a) if more else (a, b), 0.1)
    g.rule("Bound", "[either/exactly] (Cardinal | Counts) or Cardinal", lambda a, b, more: mix("or", *map(equals, (*more, a) if more else (a, b))), 0.1)


def _quantities(g: Grammar) -> None:
    g.rule("Quantity", "Bound")
    # A bare "two" may or may not allow a third.
    g.rule("Quantity", "Cardinal", lambda n: [equals(n), bound(">=", n) if n else None], cost=0.05)
    g.rule("Quantity", "a couple [of]", lambda: [bound(">=", 2), equals(2)], cost=0.1)
    g.means("Quantity", _ANY, "any/some/either", "even one/a", "any one/single")
    g.means("Quantity", _ANY, "a single", cost=0.2)
    g.means("Quantity", equals(1), "a single/lone/unique")
    g.means("Quantity", EVERY, "all/every/each/both", "every single/last/one", "each one", "each and every [one]")
    g.means("Quantity", equals(0), "no/none/neither", "not any/one/a", "not [even] a single", "not even one")
    g.means("Quantity", bound(">=", 2), "multiple/several")
    g.means("Quantity", Share("more than"), "most", "[a] majority")
    g.means("Quantity", Share("fewer than"), "[a] minority")
    g.means("Quantity", Share("exactly"), "half")
    g.means("Quantity", Share("not exactly"), "more or fewer than half")
    shares = {">": "more than", "<": "fewer than", ">=": "at least", "<=": "at most", "=": "exactly"}
    g.rule("Quantity", "Sign half | half SignAfter", lambda a, b: Share(shares[a or b]))  # type: ignore[arg-type]
    g.rule("Quantity", "[a] Adjective COUNT [of]", lambda test: test if is_fixed(test) and fits(test, "amount") else None)
    g.means("Quantity", t.Kind("odd"), "[a] odd COUNT [of] | oddly many")
    g.means("Quantity", t.Kind("even"), "[a] even COUNT [of] | evenly many")
    g.rule("Quantity", "a total of Quantity")


def _counted_things(g: Grammar, c: Claims) -> None:
    def counted(quantity: t.Test | Share, noun: Noun) -> t.Thing | None:
        return c.quantified(quantity, noun.group)

    g.rule("Atom", "Quantity Noun", counted)
    g.rule("Atom", "a Noun", lambda noun: some(sized(noun.group)))
    g.rule("Atom", "another Noun", lambda noun: some(replace(noun.group, other=True)))
    g.rule("Atom", "Cardinal Noun SignAfter", lambda n, noun, sign: counted(bound(sign, n), noun))
    g.rule("Atom", "Cardinal Noun only", lambda n, noun: counted(equals(n), noun))
    g.rule("Atom", "Sign a Noun", lambda sign, noun: counted(bound(sign, 1), noun), cost=0.3)
    g.rule("Atom", "any/some Cardinal Noun", lambda n, noun: counted(bound(">=", n), noun))
    g.rule("Atom", "no Cardinal (Noun | of Thing)", lambda n, noun, of: _no_bunch(n, noun.group if noun else c.group_of(of)))
    g.rule("Atom", "all/both Numeral [of] Noun", lambda n, noun: counted(EVERY, noun) if c.counts(noun.group, n) else None)
    g.rule("Atom", "all Numeral of Thing", lambda n, of: c.part_of(EVERY, of) if (group := c.group_of(of)) and c.counts(group, n) else None)
    g.rule("Atom", "Quantity (of/from/among | out of) Thing", c.part_of)
    g.rule("Atom", "all/both Thing", lambda whole: c.part_of(EVERY, whole) if not isinstance(whole, t.Area) or len(whole.rooms) > 2 else None, 0.3)
    g.rule("Atom", "one (of/from/among | out of) Thing", lambda whole: [c.part_of(q, whole) for q in (_ANY, equals(1))])
    g.rule("Atom", "(any/some | either) Cardinal of Thing", lambda n, whole: c.part_of(bound(">=", n), whole))
    g.rule("Atom", "Quantity of these/the [NUMBERS/ROOMS] [:] Thing", c.part_of, cost=0.1)
    g.rule("Atom", "all but Cardinal (Noun | of Thing)", lambda n, noun, of: _all_but(c, n, noun.group if noun else c.group_of(of)))

    # With the noun left out, it is numbers: "more than three".
    g.rule("Atom", "Bound", lambda test: c.quantified(test, t.NUMBERS), cost=1.0)
    g.rule("Atom", "Quantity of them/these/those", lambda quantity: c.quantified(quantity, t.NUMBERS), cost=0.3)
    g.means("Atom", t.ANYTHING, "any/some", cost=1.0)
    g.means("Atom", t.NOTHING, "none", cost=0.5)
    g.means("Atom", t.Some("every", 0, t.NUMBERS), "all", cost=1.0)
    g.rule("Atom", "all Numeral", lambda n: t.Some("every", 0, t.NUMBERS) if n == c.board.numbers else None, 0.3)
    g.means("Atom", t.Some("every", 0, t.NUMBERS), "them all", cost=0.3)

    # "Are they all on top": the quantity has floated away from its noun.
    g.rule("Pred", "(all/both/each/always | all/both/each of them | all Numeral) [AUX] (Pred | Nominal)", lambda _, pred, nominal: Floated(EVERY, pred or nominal), 0.05)
    g.rule("Pred", "(mostly/mainly | for the most part) (Pred | Nominal)", lambda a, b: Floated(Share("more than"), a or b))
    g.rule("Pred", "Quantity of them [AUX] (Pred | Nominal)", lambda q, a, b: Floated(q, a or b), cost=0.1)
    g.rule("Pred", "Pred each/apiece", partial(Floated, EVERY), cost=0.1)


def _no_bunch(size: int, group: t.Group | None) -> t.Thing | None:
    """ "No two primes" waits to be told what they must not do together."""
    if group and group.bond:
        return none(sized(group, size))
    return t.Some("fewer than", size, group) if group and size > 1 else None


def _all_but(c: Claims, count: int, group: t.Group | None) -> t.Thing | None:
    size = group and c.size_of(group)
    return t.Some("exactly", size - count, group) if group and size and size > count else None
