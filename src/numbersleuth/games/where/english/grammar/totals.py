"""Sums, products and averages as things said of a place: "has an even sum", "adds up to 10"."""

from functools import partial
from typing import Any

from ...question import tree as t
from ...question.fixed import is_fixed
from ...question.sorts import PICKS, fits, sort
from ..claims import Claims
from ..patterns import Grammar
from ..shapes import (
    EVERY,
    HERE,
    Floated,
    Noun,
    deny,
    inside,
    is_plain,
    numbers,
    some,
)
from .comparisons import best
from .measures import of_measure, than


def add(g: Grammar, c: Claims) -> None:
    _traits(g, c)
    _totals(g, c)


def _better(sign: str, name: t.MeasureName) -> list[t.Test]:
    """A tie is seldom "the bigger sum"."""
    return best(sign, name)[::-1]


def _traits(g: Grammar, c: Claims) -> None:
    """What follows "has": "an even sum", "a bigger product than the top row"."""

    def each(name: t.MeasureName, says: Any) -> Any:
        has = of_measure(name, says)
        return Floated(EVERY, has) if isinstance(has, t.Has) else has

    g.rule("Trait", "[a/ITS] Measure [of | [THAT] AUX] Says", of_measure)
    g.rule("Trait", "[a] count (of | THAT AUX) Says", partial(of_measure, "count"))
    g.rule("Trait", "[a] Adjective Measure", lambda test, name: of_measure(name, test))

    g.rule("Trait", "Measures [of | THAT AUX] Says", each, cost=0.1)
    g.rule("Trait", "Adjective Measures", lambda test, name: each(name, test))
    g.rule("Trait", "Thing as/for ITS Measure", lambda value, name: than("=", name, value))
    g.rule("Trait", '"(" Trait ")"')

    g.means("Lean", ">=", "at least as BIG [a]")
    g.rule("Trait", "[a] Lean Measure/Measures [THAN/as/to (Rival [AUX/HAVE] | EACHOTHER)]", than)
    g.rule("Trait", "opposite/DIFFERENT parity Measures", partial(t.Mutual, "same parity", False))
    g.rule("Trait", "[a] DIFFERENT Measure FROM Thing", lambda name, to: deny(than("=", name, to)))
    g.rule("Trait", "[a/all] DIFFERENT Measure/Measures", partial(t.Mutual, "=", False))

    for sign, most, more in ((">", "MOST", "MORE"), ("<", "LEAST", "LESS")):
        g.rule("Trait", f"{most} Measure [OF_ALL]", partial(best, sign), cost=0.05)
        g.rule("Trait", f"{more} Measure [OF_ALL]", partial(_better, sign), cost=0.06)
    g.rule("Pred", "whose Measure/Measures [AUX] Says", of_measure)
    g.rule("Pred", "whose NUMBERS [[when] added UP] Totals [IS] Says", of_measure)
    g.rule("Pred", "of size Says", partial(of_measure, "count"))
    g.rule(
        "Pred",
        "the Extreme NUMBERS/ones IN ITS Units",
        lambda name, unit: t.Compare("=", t.Measure(name, t.Home(unit, t.It()))),
    )


def _totals(g: Grammar, c: Claims) -> None:
    def by_its_sum(area: t.Thing, says: Any) -> t.Claim | None:
        """ "Is the top row more than 10?"."""
        return None if isinstance(says, t.Has) else c.say(area, of_measure("sum", says))

    def in_total(of: t.Thing | t.Group, says: Any) -> t.Claim | None:
        whole = t.Whole(of) if isinstance(of, t.Group) else of
        return c.say(c.measured("sum", whole), says) if is_plain(says) and is_fixed(says) else None

    def less_its(area: t.Thing, says: Any, name: t.MeasureName) -> t.Claim | None:
        return c.say(t.Calc("-", t.Measure("sum", area), t.Measure(name, area)), says)

    def pooled(areas: t.Thing, quantity: Any, noun: Noun) -> t.Claim | None:
        """ "Do the rooms next to 1 hold four numbers in total?"."""
        place = inside(some(areas.group)) if isinstance(areas, t.Whole) and areas.group.tests else None
        return place and c.say(c.quantified(quantity, noun.group), place)

    def top(sign: str, amount: t.Thing) -> Any:
        """ "Is the middle column's sum the biggest?"."""
        if not isinstance(amount, t.Measure) or sort(amount.of) != "area" or amount.name in PICKS:
            return None
        return [c.say(amount.of, test) for test in best(sign, amount.name)]

    g.phrase("COMES", "come/comes/coming/came/amount~/work~ [out/up] to/at/as | make/makes/making/equal~")
    g.means("Totals", "sum", "add~/sum/sums/summing/total/totals/totalling/totaling [UP] [to [make/give/be]]")
    g.means("Totals", "sum", "add~ [UP] (into/for/as/upto/until | and make/give) | tot/tots up to | worth")
    g.means("Totals", "sum", "COMES [a total/sum of]")
    g.means(
        "Totals", "product", "multiply/multiplies/multiplying/times [UP/out] (to [make/give] | and make/give)"
    )
    g.means("Totals", "average", "average~ [out] [to/at]")
    g.rule("Pred", "Totals [IS] Says", of_measure)
    g.rule(
        "Clause", "Totals Thing [UP] [to] Says", lambda name, of, says: c.say(of, of_measure(name, says)), 0.3
    )
    g.rule("Pred", "Totals MOST", partial(best, ">"))
    g.rule("Pred", "Totals LEAST", partial(best, "<"))
    for sign, word in ((">", "biggest/largest/heaviest"), ("<", "smallest/lightest")):
        g.rule("Pred", f"the {word} [room/row/column]", partial(best, sign, "sum"), cost=0.5)
    g.rule("Pred", "Totals SAME [NUMBER/amount/total] [as Thing]", partial(than, "="))
    g.rule("Pred", "Totals DIFFERENT NUMBERS/amounts/totals", partial(t.Mutual, "=", False))
    g.rule("Pred", "COMES Says", lambda says: says if is_plain(says) and fits(says, "amount") else None, 0.1)
    g.rule(
        "Pred", "((heavier | more heavy) [in sum/total] THAN | outweigh~) Rival", partial(than, ">", "sum")
    )
    g.rule("Adjective", "highest/top/best scoring", partial(best, ">", "sum"))
    g.rule("Pred", "lighter THAN Rival", partial(than, "<", "sum"))
    g.rule("Pred", "Lean IN Measure THAN/as Rival", than)
    g.rule(
        "Pred",
        "Pred (IN/by | in terms of [ITS]) Measure/Measures",
        lambda pred, name: of_measure(name, pred),
        cost=0.3,
    )
    g.rule("Clause", "[AUX] Area [IS] Says", by_its_sum, cost=1.0)
    g.rule(
        "Clause", "[AUX] Area/Plural [IS] Says ALTOGETHER | BE there Says IN Area ALTOGETHER", in_total, 0.7
    )
    g.rule("Clause", "[AUX] Thing [IS] MOST [OF_ALL]", partial(top, ">"), cost=0.1)
    g.rule("Clause", "[AUX] Thing [IS] LEAST [OF_ALL]", partial(top, "<"), cost=0.1)
    g.rule("Pred", "HAVE Lean points THAN/as Rival", lambda sign, to: than(sign, "sum", to))
    g.rule("Clause", "[AUX] Area HAVE Quantity Noun (in total | altogether | between them)", pooled)
    g.rule("Pred", "ahead of Rival", partial(than, ">", "sum"), cost=0.3)
    g.rule("Pred", "account~ for Says", partial(of_measure, "sum"))
    g.rule(
        "Clause",
        "[AUX] Sign Share [IS] Place",
        lambda sign, share, place: c.say(c.measured("sum", place.to), t.Compare(sign, share)),
    )
    g.rule("Pred", "HAVE Sign Share", lambda sign, share: t.Has("sum", t.Compare(sign, share)))
    g.rule("Clause", "[AUX] Area [IS] Says without ITS Extreme [NUMBER/one]", less_its)
    g.rule("Rival", "Thing ALTOGETHER", lambda of: c.measured("sum", of) if sort(of) == "numbers" else None)
    g.rule("Rival", "THE_REMAINDER", lambda: t.Measure("sum", t.Whole(numbers(t.Not(inside(HERE))))))
