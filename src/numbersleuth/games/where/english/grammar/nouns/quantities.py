"""How many. A `Bound` is a test of an amount ("at least 2"); a `Quantity` goes before a noun."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from ....question import tree as t
from ....question.maths import HOWS
from ....question.negation import negate_test
from ....question.number_sets import is_fixed
from ....question.tree import bound, equals, every, inside, narrowed, none, some
from ....question.type_check import fits
from ...compose.composer import Composer
from ...compose.meanings import EVERY, HERE, Floated, Noun, Pred, Quantity, Share, mix, several, sized
from ...parser.patterns import Grammar, Unlikely

ANY = bound(">=", 1)


def add(g: Grammar, c: Composer) -> None:
    _signs(g)
    _counts(g)
    _bounds(g)
    _ranges(g)
    _quantities(g)
    _counted_nouns(g, c)
    _all_or_nearly(g, c)
    _parts_of_wholes(g, c)
    _without_a_noun(g, c)
    _floating(g, c)


def holds_exactly(count: int) -> t.Test:
    return t.Holds(t.Some("exactly", count, t.NUMBERS))


def _signs(g: Grammar) -> None:
    g.phrase("BIG", "big/large/high/much/great")
    g.means(
        "Sign",
        ">",
        "MORE THAN | over/above/>/beyond/past | exceed~/beat~/crosses/crossing/pass/passes",
        "in excess of",
    )
    g.means("Sign", ">", "major/superior than/to/of/that | upwards/north of")
    g.means("Sign", ">", "MORE of/to/as/from", cost=0.8)
    g.means("Sign", ">", "BIG than", cost=0.5)
    g.means("Sign", "<", "LESS THAN | under/below/< | short/shy of | minor than/to/of/that")
    g.means("Sign", "<", "LESS of/to/as/from", cost=0.8)

    g.means(
        "Sign",
        ">=",
        "at [the] [very] least | >= | [a/at/as] minimum/minimal [of] | no LESS THAN | reach~",
    )
    g.means("Sign", ">=", "MORE [THAN] or equal [to] | equal [to] or MORE THAN | [at least] as BIG as")
    g.means("Sign", ">=", "MORE/superior or equal THAN/to/of | equal or superior to | at less")
    g.means("Sign", "<=", "at [the] [very] most | <= | [a/at/as] maximum/maximal [of] | no MORE THAN")
    g.means("Sign", "<=", "LESS [THAN] or equal [to] | equal [to] or LESS THAN | at most as BIG as")
    g.means("Sign", "<=", "LESS or equal THAN/to/of | equal or inferior to | at highest")

    g.means("Sign", "=", "equal than | so BIG as | SAME to/with", cost=0.3)
    g.means("Sign", "=", "exactly/precisely/= | equal~ [exactly] | [exactly] (equal to/with | SAME as/like)")

    g.means("SignAfter", ">=", "or/and MORE/over/above/up/upwards/better | at least | minimum/plus")
    g.means("SignAfter", "<=", "or/and LESS/under/below/down | at most | maximum/tops")
    g.means("SignAfter", "=", "exactly/precisely | on the dot/nose | no more [and] no less")


def _counts(g: Grammar) -> None:
    def parts(denominator: int, count: int | None) -> Fraction:
        return Fraction(count or 1) / denominator

    g.rule("Count", "Cardinal")
    g.rule("Count", "Numeral", cost=0.8)  # "under the 5" is a place
    g.rule("Fraction", "a third | Cardinal third/thirds", partial(parts, 3))


def _bounds(g: Grammar) -> None:
    def than_a(sign: t.Comparison, n: int) -> t.Test | None:
        """ "Bigger than a 4"."""
        return bound(sign, n) if sign in "<>" else None

    def or_beyond(n: int, m: int, sign: str) -> t.Test | None:
        """ "3 or more than 3"."""
        return bound(">=" if sign == ">" else "<=", n) if n == m and sign in ("<", ">") else None

    g.rule("Bound", "Sign Count", bound)
    g.rule("Bound", "Lean THAN a Numeral", than_a, cost=0.1)
    g.rule("Bound", "Cardinal or Sign Cardinal", or_beyond)
    g.rule("Bound", "(just/only [exactly] | one and only) Count", equals, cost=0.05)
    g.means("Bound", equals(1), "just/only the one", cost=0.1)
    g.rule("Bound", "Cardinal SignAfter", lambda count, sign: bound(sign, count))
    g.rule(
        "Bound",
        "((anything but | other than | not) exactly | different from) Count",
        lambda count: t.Not(equals(count)),
    )
    g.rule("Bound", "from Count up/upwards/onwards/on", partial(bound, ">="))

    g.rule("Bound", "Bound and/but Bound", partial(mix, "and"), cost=0.1)
    g.rule("Bound", "[either] Bound or Bound", partial(mix, "or"), cost=0.1)
    g.rule("Bound", "neither Bound nor Bound", partial(mix, "nor"))
    g.rule("Counts", "Cardinal", equals)
    g.rule("Counts", "Counts [,] Cardinal", lambda tests, n: mix("or", tests, equals(n)), cost=0.2)
    g.rule(
        "Bound", "[either/exactly] Counts or Cardinal", lambda tests, n: mix("or", tests, equals(n)), cost=0.1
    )


def _between(low: float, high: float, strictly: bool = False) -> t.Test | None:
    if high - low <= strictly:
        return None
    return mix("and", bound(">" if strictly else ">=", low), bound("<" if strictly else "<=", high))


def _ranges(g: Grammar) -> None:
    def exclusive(span: tuple[float, float], low: int | None, high: int | None) -> t.Test | None:
        """ "Between 3 and 6, not counting 3 or 6"."""
        return _between(*span, strictly=True) if (low, high) in (span, (None, None)) else None

    g.phrase("INCLUSIVE", '["("] (inclusive/inclusively | both included | including both) [")"]')
    g.rule("Span", "[in/comprised] between Count and/thru/to Count", lambda low, high: (low, high))
    g.rule("Bound", "Span", lambda span: [_between(*span), _between(span[0], span[1], strictly=True)])
    g.rule("Bound", "Span INCLUSIVE", lambda span: _between(*span))
    g.rule(
        "Bound",
        "strictly Span"
        ' | Span ["("] (exclusive | not including/counting (them/either | Cardinal and/or Cardinal)) [")"]',
        exclusive,
    )
    g.phrase("UP_TO", "to/thru/through/until | up to")
    g.rule("Bound", "[from | in range [of/from]] Count UP_TO Count [INCLUSIVE]", _between, cost=0.1)


def _quantities(g: Grammar) -> None:
    def bare(n: int) -> list[t.Test | None]:
        """A bare "two" may or may not allow a third."""
        return [equals(n), bound(">=", n) if n else None]

    def kind_of_count(test: t.Test) -> t.Test | None:
        """ "A prime number of"."""
        return test if is_fixed(test) and fits(test, "amount") else None

    g.rule("Quantity", "Bound | a total of Bound")
    g.rule("Quantity", "Cardinal", bare, cost=0.05)
    g.rule("Quantity", "not Bound", lambda test: negate_test(test, whole=True), cost=0.1)
    g.rule("Quantity", "a total of Cardinal", equals)
    g.rule("Quantity", "a couple [of]", lambda: [bound(">=", 2), equals(2)], cost=0.1)
    g.means("Quantity", ANY, "any/some/either | even one/a | any/some one/single")
    g.means("Quantity", equals(1), "a single/unique")
    g.means(
        "Quantity",
        EVERY,
        "all/every/each/both | every single/last/one | every single/last one | each one",
        "each and every [one]",
    )
    g.means("Quantity", equals(0), "no/none/neither | not any/one/a | not [even] a single | not even one")
    g.means("Quantity", bound(">=", 2), "multiple/several")

    g.means("Quantity", Share("more than"), "most | [a] majority")
    g.means("Quantity", Share("exactly"), "half")
    g.rule("Quantity", "Sign/SignAfter half | half SignAfter", lambda sign: Share(HOWS[sign]))

    g.rule("Quantity", "[a] Adjective COUNT [of]", kind_of_count)
    g.means("Quantity", t.Kind("odd"), "[a] odd COUNT [of] | oddly many")
    g.means("Quantity", t.Kind("even"), "[a] even COUNT [of] | evenly many")


def _counted_nouns(g: Grammar, c: Composer) -> None:
    def counted(quantity: Quantity, noun: Noun) -> t.Thing | None:
        return c.nouns.quantified(quantity, noun.group)

    def agreeing(quantity: Quantity, noun: Noun) -> Unlikely:
        """In "is anything left of 3 even?", "3 even" is no phrase."""
        many = isinstance(quantity, t.Compare) and quantity.to not in (t.Number(0), t.Number(1))
        return Unlikely(counted(quantity, noun), 0.3 * (many and not noun.plural))

    def one_area(noun: Noun) -> t.Thing | None:
        """ "Does one room have 3 numbers?" allows a second such room."""
        return None if noun.group.unit == "number" else some(sized(noun.group))

    def both_bounded(sign: t.Comparison, m: int, n: int, a: Noun, b: Noun) -> t.Thing | None:
        """ "At least one prime and one square"."""
        return several("and", counted(bound(sign, m), a), counted(bound(sign, n), b))

    def no_bunch(size: int, group: t.Group) -> t.Thing | None:
        """ "No two primes" waits to be told what they must not do together."""
        if group.bond:
            return none(sized(group, size))
        return t.Some("fewer than", size, group) if size > 1 else None

    g.rule("Atom", "Quantity Noun [INCLUSIVE]", agreeing)
    g.rule(
        "Atom",
        "other Cardinal Noun",
        lambda n, noun: c.nouns.quantified(equals(n), replace(noun.group, other=True)),
        cost=0.3,
    )
    g.rule("Atom", "Quantity DIFFERENT Noun", counted, cost=0.1)
    g.rule("Atom", "one Noun", one_area)
    g.rule("Thing", "Sign Cardinal Noun and Cardinal Noun", both_bounded)
    g.rule("Atom", "a Noun", lambda noun: some(sized(noun.group)))
    g.rule("Atom", "another Noun", lambda noun: some(replace(noun.group, other=True)))
    g.rule("Atom", "Cardinal Noun SignAfter", lambda n, noun, sign: counted(bound(sign, n), noun))
    g.rule("Atom", "Cardinal Noun only", lambda n, noun: counted(equals(n), noun))
    g.rule("Atom", "Sign a Noun", lambda sign, noun: counted(bound(sign, 1), noun), cost=0.5)
    g.rule("Atom", "any/some Cardinal Members", lambda n, group: c.nouns.quantified(bound(">=", n), group))
    g.rule("Atom", "no Cardinal Members", no_bunch)


def _all_or_nearly(g: Grammar, c: Composer) -> None:
    def all_so_many(count: int, group: t.Group) -> t.Thing | None:
        """ "All three rooms" are those of a row."""
        if group == t.ROOMS and count in (2, c.board.columns):
            return every(narrowed(group, inside(HERE)))
        return every(group) if c.members.counts(group, count) else None

    def all_but(count: int, group: t.Group) -> t.Thing | None:
        size = c.members.size_of(group) or 0
        return t.Some("exactly", size - count, group) if size > count else None

    def all_of(whole: t.Thing) -> t.Thing | None:
        return c.nouns.part_of(EVERY, whole) if isinstance(whole, t.Whole | t.Measure | t.Area) else None

    def both(pair: t.Thing) -> t.Thing | None:
        return all_of(pair) if len(c.members.each_of(pair) or ()) == 2 else None

    g.rule("Atom", "all/both Numeral Members", all_so_many)
    g.rule("Atom", "all but/except Cardinal Members", all_but)
    g.rule("Atom", "all Thing", all_of, cost=0.05)
    g.rule("Atom", "both Thing", both, cost=0.05)


def _parts_of_wholes(g: Grammar, c: Composer) -> None:

    def some_not_all(whole: t.Thing) -> t.Thing | None:
        size = len(c.members.each_of(whole) or ())
        return c.nouns.part_of(_between(1, size - 1) or equals(1), whole) if size > 1 else None

    def one_of_so_many(n: int, group: t.Group) -> t.Thing | None:
        """ "One of the four corners"."""
        return some(group) if c.members.size_of(group) == n else None

    def one_of(whole: t.Thing) -> list[t.Thing | None]:
        return [c.nouns.part_of(ANY, whole), c.nouns.part_of(equals(1), whole)]

    g.phrase("OUT_OF", "of/from | out of | of these/the [NUMBERS/ROOMS] [:]")
    g.phrase("OUT_OF", "among/amongst", cost=0.3)
    g.rule("Atom", "Quantity OUT_OF Thing", c.nouns.part_of, cost=0.05)
    g.rule("Atom", "some but not all OUT_OF Thing", some_not_all)
    g.rule("Atom", "half [of] Plural SignAfter", lambda group, sign: t.Some(HOWS[sign], "half", group))
    g.rule("Atom", "one OUT_OF Numeral Plural", one_of_so_many)
    g.rule("Atom", "Quantity of Plural", c.nouns.quantified, cost=0.3)
    g.rule("Atom", "one OUT_OF Thing", one_of)
    g.rule("Atom", "only/just one OUT_OF Thing", partial(c.nouns.part_of, equals(1)))


def _without_a_noun(g: Grammar, c: Composer) -> None:
    """With the noun left out, it is numbers: "more than three"."""

    def kind_of_amount(test: t.Test) -> t.Thing | None:
        """ "Is there an odd amount upstairs?"."""
        return c.nouns.quantified(test, t.NUMBERS) if is_fixed(test) else None

    def so_many(test: t.Test) -> t.Thing | None:
        return None if isinstance(test, t.Mix) and test.link == "or" else c.nouns.quantified(test, t.NUMBERS)

    def all_numbers(n: int) -> t.Thing | None:
        """ "Are all 8 upstairs?"."""
        return every(t.NUMBERS) if n == c.board.numbers else None

    g.rule("Atom", "a Adjective amount", kind_of_amount, cost=0.2)
    g.rule("Atom", "Bound", so_many, cost=1.0)
    g.rule(
        "Atom",
        "Quantity of them/these/those",
        lambda quantity: c.nouns.quantified(quantity, t.NUMBERS),
        cost=1.0,
    )
    g.means("Atom", t.ANYTHING, "any/some", cost=1.0)
    g.means("Atom", t.Some("exactly", "half", t.NUMBERS), "half", cost=0.5)
    g.means("Atom", t.NOTHING, "none", cost=0.5)
    g.means("Atom", every(t.NUMBERS), "all", cost=1.0)
    g.means("Atom", every(t.NUMBERS), "them/they all", cost=0.3)
    g.rule("Atom", "all Numeral", all_numbers, cost=0.3)


def _floating(g: Grammar, c: Composer) -> None:
    """In "the primes are all on top", the quantity has floated away from its noun."""

    def wholly(pred: t.Test) -> Pred | None:
        """ "Is the top row entirely even?"."""
        return Floated(EVERY, pred) if is_fixed(pred) else None

    g.phrase(
        "ALL",
        "all/both/each/always | each/every one | all/both/each of them",
        "all two/three/four/five/six [of them]",
    )
    g.rule("Pred", "ALL [AUX] Pred/Nominal", partial(Floated, EVERY), cost=0.05)
    g.rule("Pred", "WHOLLY Pred/Nominal", wholly, cost=0.1)
    g.rule("Pred", "Pred each/apiece/both", partial(Floated, EVERY), cost=0.3)
    g.rule("Thing", "Ands both", lambda run: several("and", *map(c.members.one_by_one, run)), cost=0.2)
    g.rule("Says", "ALL (Both/Either | either Either)", partial(Floated, EVERY))
    g.rule("Pred", "(mostly/mainly | for the most part) Pred/Nominal", partial(Floated, Share("more than")))
    g.rule("Pred", "Quantity of them [AUX] Pred/Nominal", Floated, cost=0.1)
