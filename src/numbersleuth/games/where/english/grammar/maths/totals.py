"""Sums, products and averages as things said of a place: "has an even sum", "adds up to 10"."""

from functools import partial
from typing import Literal

from ....question import tree as t
from ....question.number_sets import is_fixed
from ....question.tree import inside, numbers, some
from ....question.type_check import PICKS, fits, type_of
from ...compose.composer import Composer
from ...compose.meanings import EVERY, HERE, Floated, Noun, Pred, Quantity, deny, is_test
from ...parser.patterns import Grammar
from ..rooms.comparisons import beating_peers
from ..sentences.clauses import say_of_count
from .measures import measure_against, of_measure


def add(g: Grammar, c: Composer) -> None:
    _traits(g)
    _adding_up_to(g)
    _most_and_least(g, c)
    _outweighing(g)
    _unspoken_sums(g, c)


def _traits(g: Grammar) -> None:
    """What follows "has": "an even sum", "a bigger product than the top row"."""

    def each(name: t.MeasureName, says: Pred) -> Pred | None:
        """ "Do the rows have even sums?"."""
        has = of_measure(name, says)
        return Floated(EVERY, has) if isinstance(has, t.Has) else has

    g.rule("Trait", "[a/ITS] Measure [of | [THAT] AUX] Says", of_measure)
    g.rule("Trait", "[a] Adjective Measure", lambda test, name: of_measure(name, test))
    g.rule("Trait", "[a] Adjective count", partial(of_measure, "count"))
    g.rule("Trait", "Measures [of | THAT AUX] Says", each, cost=0.1)
    g.rule("Trait", "Adjective Measures", lambda test, name: each(name, test))
    g.rule("Trait", "[a] Lean Measure/Measures [THAN/as/to (Rival [AUX/HAVE] | EACHOTHER)]", measure_against)
    g.rule("Trait", "opposite/DIFFERENT parity Measures", partial(t.Mutual, "same parity", False))
    g.rule("Trait", "[a] DIFFERENT Measure FROM Thing", lambda name, to: deny(measure_against("=", name, to)))
    g.rule("Trait", "[a/all] DIFFERENT Measure/Measures", partial(t.Mutual, "=", False))
    g.rule("Pred", "whose Measure/Measures [AUX] Says", of_measure)
    g.rule("Pred", "whose NUMBERS [[when] added UP] Totals [IS] Says", of_measure)


def _coming_to(says: Pred) -> t.Test | None:
    """ "Does the sum come to 10?"."""
    return says if is_test(says) and fits(says, "amount") else None


def _adding_up_to(g: Grammar) -> None:
    g.phrase("COMES", "come/comes/coming/came/amount~/work~ [out/up] to/at/as | make/makes/making/equal~")
    g.means("Totals", "sum", "add~/sum/sums/summing/total/totals/totalling/totaling [UP] [to [make/give/be]]")
    g.means("Totals", "sum", "add~ [UP] (into/for/as/upto/until | and make/give) | tots up to | worth")
    g.means("Totals", "sum", "COMES [a total/sum of]")
    g.means(
        "Totals", "product", "multiply/multiplies/multiplying/times [UP/out] (to [make/give] | and make/give)"
    )
    g.rule("Pred", "Totals [IS] Says", of_measure)
    g.rule("Pred", "Totals SAME [NUMBER/amount/total] [as Thing]", partial(measure_against, "="))
    g.rule("Pred", "COMES Says", _coming_to, cost=0.1)
    g.rule(
        "Pred",
        "Pred (IN/by | in terms of [ITS]) Measure/Measures",
        lambda pred, name: of_measure(name, pred),
        cost=0.3,
    )


def _strictly_first(sign: Literal["<", ">"], name: t.MeasureName) -> list[t.Test]:
    """A tie is seldom "the bigger sum"."""
    return beating_peers(sign, name)[::-1]


def _most_and_least(g: Grammar, c: Composer) -> None:
    def top(sign: Literal["<", ">"], amount: t.Thing) -> list[t.Claim | None] | None:
        """ "Is the middle column's sum the biggest?"."""
        if not isinstance(amount, t.Measure) or type_of(amount.of) != "area" or amount.name in PICKS:
            return None
        return [c.say(amount.of, test) for test in beating_peers(sign, amount.name)]

    g.rule("Trait", "MOST Measure [OF_ALL]", partial(beating_peers, ">"), cost=0.05)
    g.rule("Trait", "MORE Measure [OF_ALL]", partial(_strictly_first, ">"), cost=0.06)
    g.rule("Trait", "LEAST Measure [OF_ALL]", partial(beating_peers, "<"), cost=0.05)
    g.rule("Trait", "LESS Measure [OF_ALL]", partial(_strictly_first, "<"), cost=0.06)
    g.rule("Pred", "Totals MOST", partial(beating_peers, ">"))
    g.rule("Pred", "Totals LEAST", partial(beating_peers, "<"))
    g.rule("Clause", "[AUX] Thing [IS] MOST [OF_ALL]", partial(top, ">"), cost=0.1)
    g.rule("Clause", "[AUX] Thing [IS] LEAST [OF_ALL]", partial(top, "<"), cost=0.1)


def _outweighing(g: Grammar) -> None:

    g.rule(
        "Pred",
        "((heavier | more heavy) [in sum/total] THAN | outweigh~) Rival",
        partial(measure_against, ">", "sum"),
    )
    g.rule("Pred", "HAVE Sign Share", lambda sign, share: t.Has("sum", t.Compare(sign, share)))
    g.rule("Rival", "THE_REMAINDER", lambda: t.Measure("sum", t.Whole(numbers(t.Not(inside(HERE))))))


def _unspoken_sums(g: Grammar, c: Composer) -> None:
    """A place stands for its sum, or for all that it holds."""

    def by_its_sum(area: t.Thing, says: Pred) -> t.Claim | None:
        """ "Is the top row more than 10?"."""
        return None if isinstance(says, t.Has) else c.say(area, of_measure("sum", says))

    def in_total(of: t.Thing | t.Group, says: Pred) -> t.Claim | None:
        """ "Is the top row 10 altogether?"."""
        whole = t.Whole(of) if isinstance(of, t.Group) else of
        return c.say(c.nouns.measured("sum", whole), says) if is_test(says) and is_fixed(says) else None

    def pooled(areas: t.Thing, quantity: Quantity, noun: Noun) -> t.Claim | None:
        """ "Do the rooms next to 1 hold four numbers in total?"."""
        place = inside(some(areas.group)) if isinstance(areas, t.Whole) and areas.group.tests else None
        return say_of_count(c, quantity, noun.group, place) if place else None

    g.rule("Clause", "[AUX] Area [IS] Says", by_its_sum, cost=1.0)
    g.rule(
        "Clause",
        "[AUX] Area/Plural/Who [IS] Says ALTOGETHER | BE there Says IN Area ALTOGETHER",
        in_total,
        cost=0.7,
    )
    g.rule("Clause", "[AUX] Area HAVE Quantity Noun (in total | altogether | between them)", pooled)
