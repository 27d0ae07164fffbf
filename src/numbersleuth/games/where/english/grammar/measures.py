"""Sums, products, averages, the largest and the smallest."""

from dataclasses import replace
from functools import partial
from typing import Any

from ...question import tree as t
from ...question.fixed import candidates, is_fixed
from ...question.maths import measure_numbers
from ...question.sorts import PICKS, VALUED, fits, sort
from ..claims import Claims
from ..patterns import Grammar, Unlikely
from ..shapes import (
    EVERY,
    HERE,
    Floated,
    Noun,
    deny,
    every,
    inside,
    is_plain,
    join,
    measuring,
    narrowed,
    numbers,
    several,
    some,
)
from .comparisons import best, compare

# For one, and for many.
_MEASURES: dict[t.MeasureName, tuple[str, str]] = {
    "sum": (
        "sum/total/summation/addition/score/aggregate | sum/grand/combined/overall total",
        "sums/totals/scores",
    ),
    "product": ("product/multiplication", "products"),
    "average": ("average/mean [value] | arithmetic mean | mean average", "averages/means"),
    "median": ("median [value/number]", "medians"),
    "range": ("range/spread", "ranges"),
    "gcd": ("gcd/hcf/gcf | MOST common factor/divisor", "gcds | MOST common factors"),
    "lcm": ("lcm | LEAST common multiple", "lcms | LEAST common multiples"),
    "row number": ("row number/index", "row numbers"),
    "column number": ("column number/index", "column numbers"),
}
_OPERATIONS: dict[t.MeasureName, t.Operation] = {"sum": "+", "product": "*"}


def add(g: Grammar, c: Claims) -> None:
    _measures(g, c)
    _working_out(g, c)
    _extremes(g, c)
    _traits(g, c)
    _totals(g, c)


def of_measure(name: t.MeasureName, pred: Any) -> Any:
    """What is said of an amount, said of the area or bunch that it measures."""
    if isinstance(pred, Floated) and pred.quantity == EVERY and isinstance(pred.pred, t.Mutual):
        pred = pred.pred
    if isinstance(pred, t.Has):
        return pred if pred.measure == name else None
    if isinstance(pred, t.Mutual):
        test = replace(pred, measure=name)
        return test if fits(test, "areas") and not pred.measure else None
    match pred:
        case t.Compare(sign, t.Some("every", _, group)) if group.unit == "number" and group.size == 1:
            pred = t.Compare(sign, t.Whole(group))  # "add up to more than the evens"
    has = t.Has(name, measuring(pred, name)) if is_plain(pred) else None
    return has if has and fits(has, "area") else None


def _measures(g: Grammar, c: Claims) -> None:
    def each(name: t.MeasureName, of: t.Thing) -> t.Thing | None:
        group = c.group_of(of)
        return t.Measure(name, c.one_by_one(t.Whole(group))) if group and group.unit != "number" else None

    def here(name: t.MeasureName, group: t.Group) -> t.Thing | None:
        unplaced = group.unit == "number" and c.size_of(group) is not None
        return c.measured(name, t.Whole(narrowed(group, inside(HERE)))) if unplaced else None

    def pooled(name: t.MeasureName, group: t.Group) -> t.Thing | None:
        """ "The sum of all the corners" is one sum."""
        return c.measured(name, t.Whole(group)) if group.unit == "room" and group.among else None

    def counted(quantity: Any, noun: Noun, name: t.MeasureName) -> t.Thing | None:
        return None if noun.group.unit == "number" else c.measured(name, c.quantified(quantity, noun.group))

    def one_row_times(name: t.MeasureName, factor: int) -> t.Claim | None:
        rows = [t.Measure(name, t.Area(c.board.row(index))) for index in range(2)]
        ways = (t.Is(a, t.Compare("=", t.Calc("*", t.Number(factor), b))) for a, b in (rows, rows[::-1]))
        return join("or", *ways)

    def its(area: t.Thing, name: t.MeasureName) -> t.Thing | None:
        return c.measured(name, area) if sort(area) in ("area", "areas") else None

    for name, (one, many) in _MEASURES.items():
        g.means("Measure", name, one)
        g.means("Measures", name, many)
    g.means("Measure", "sum", "total/combined sum/value/amount")
    g.means("Measure", "sum", "value/weight", cost=0.15)
    g.means("Measures", "count", "counts/sizes")
    g.rule("Measure", "Extreme [valued] [NUMBER]", cost=0.1)
    g.rule("Measures", "Extreme NUMBERS", cost=0.1)

    g.rule("Atom", "[a] Measure [OF/over/between] Thing", c.measured)
    g.rule("Atom", "Measure OF Plural", lambda name, group: c.measured(name, t.Whole(group)), cost=0.1)
    g.rule("Atom", "Measure OF all [of] [two/three/four] Plural", pooled)
    g.rule("Atom", "Measure OF Ands", lambda name, run: c.measured(name, c.as_one(t.Several("and", run))))
    g.rule("Atom", "Measure OF [all [of]] Plural", here, cost=0.2)
    g.rule("Atom", "[ITS] Measure | Measure of everything else", lambda name: t.Measure(name, HERE), cost=0.3)
    g.rule("Atom", "Atom ['s] Measure", its, cost=0.05)
    g.rule("Atom", "[ROOM] Measures OF Thing | Thing 's Measures", each)
    g.rule("Atom", "Thing Measures", lambda of, name: each(name, of), seldom_before="more less to up")
    g.rule("Atom", "Measure OF Thing", each, cost=0.8)
    g.rule("Atom", "[two/three/four/six] Noun Measures", lambda noun, name: each(name, t.Whole(noun.group)))
    g.rule("Atom", "Quantity [of] [two/three/four/six] Noun Measure/Measures", counted)
    # "… than the bottom row's", "… than that of the bottom row".
    g.rule("Atom", "Atom 's", lambda area: area if sort(area) == "area" else None, cost=0.1)
    g.rule("Atom", "that/those/one OF Area", cost=0.5)
    g.rule("Parity", "parity of Amount")
    g.rule("Parity", "parity/that of Area | Area 's parity", partial(c.measured, "sum"), cost=0.2)
    g.rule("Parity", "that of Amount", cost=0.1)
    g.rule("Clause", "[AUX] Parity [IS] Adjective", c.say, cost=0.1)
    g.rule(
        "Clause",
        "[AUX] parity of Amount [IS] (!= | DIFFERENT FROM) Parity",
        lambda a, b: c.say(a, t.Not(t.Compare("same parity", b))),
    )
    g.rule("Clause", "[AUX] one ROW ['s] Measure [IS] Factor the other ['s] [one/ROW]", one_row_times)
    g.rule(
        "Clause",
        "[AUX] parity of Amount [IS] (= | SAME as/to) Parity",
        lambda a, b: c.say(a, t.Compare("same parity", b)),
    )
    g.rule(
        "Thing",
        "Measure and Measure OF Area",
        lambda a, b, area: several("and", c.measured(a, area), c.measured(b, area)),
    )
    g.rule("Atom", "that OF Ands", lambda run: c.as_one(t.Several("and", run)), cost=0.3)


def _working_out(g: Grammar, c: Claims) -> None:
    """ "If you add up the top row", "the corners multiplied together"."""

    def worked(name: t.MeasureName, of: t.Thing) -> t.Thing | None:
        return c.measured(name, c.as_one(of) or of)

    def both_ways(
        a: t.Thing, b: t.Thing, count: t.Comparison, sign: t.Comparison, name: t.MeasureName
    ) -> Any:
        """ "More numbers but a smaller total than the bottom row"."""
        return join("and", c.outnumber(count, numbers(inside(a)), b), c.say(a, _than(sign, name, b)))

    def worked_at(name: t.MeasureName, of: t.Thing, place: t.Test) -> t.Thing | None:
        group = c.group_of(of)
        return c.measured(name, t.Whole(narrowed(group, place))) if group else None

    g.means(
        "Work",
        "sum",
        "add~/sum/summed/summing/total/totalled/totaled/tot/totted/totting/plus [up] [together]",
    )
    g.means("Work", "product", "multiply/multiplied/multiplying/times/timesed [up] [together]")
    g.means("Work", "sum", "count~ together | plussed | combine~")
    g.means("Work", "average", "average~")
    g.phrase("UP", "[all] (up | together | up together)")
    g.rule("Worked", "Work Thing [UP]", worked)
    g.rule("Worked", "Work [all] Plural [UP]", lambda name, group: worked(name, t.Whole(group)), cost=0.2)
    g.rule("Worked", "Work Thing UP Place", worked_at)
    g.rule("Worked", "take Thing and Work them [all] [UP]", lambda of, name: worked(name, of))
    g.rule(
        "Atom",
        "Numeral plus/and (whatever/everything [else] [BE] WITH it | the rest of ITS ROOM)",
        lambda n: t.Measure("sum", t.Home("room", t.Number(n))),
        0.1,
    )
    g.rule(
        "Worked", "(take/find/calculate/compute | work out) Thing", lambda x: x if sort(x) in VALUED else None
    )
    g.rule("Worked", "count~ [up] [all | how many] Plural [there BE]", t.Tally)
    g.rule("Worked", "Work them [all] [UP] Place", lambda name, place: c.measured(name, place.to))
    g.rule("Rival", "if/when WE Worked")
    g.rule("Atom", "Thing [all] (added/summed/totalled/plussed [UP] | add/plus UP)", partial(worked, "sum"))
    g.rule("Atom", "Thing [all] (multiplied/timesed [UP] | multiply/times UP)", partial(worked, "product"))
    g.rule("Atom", "what Thing Totals", lambda of, name: worked(name, of))
    g.rule("Atom", "how many Plural [there BE]", t.Tally, cost=0.3)
    g.rule("Atom", "(result/answer of | what you get if/when/from [you]) Worked")

    g.phrase("ANSWER", "[that] answer/result/total/sum/product/number/outcome")
    g.phrase("RESULT", "IS | [AUX] ANSWER [AUX] | [AUX] WE [AUX] (get/have/reach | end up with | get to)")
    g.phrase("RESULT", "BE there | [AUX] WE [AUX] obtain/find/see | [AUX] it [AUX] become~")
    g.rule("Worked", "Work across/along Area", worked)
    g.rule("Nominal", "a Adjective answer/total/result/amount")
    g.phrase("RESULT", "[AUX] [PRONOUN/ANSWER] (COMES | give~ [you/me]) | can get")
    g.rule(
        "Clause",
        "MODAL Worked (give/make [a Measure [of]] | COMES) Says",
        lambda of, _, says: c.say(of, says),
    )
    g.rule("Pred", "give/gives Says", lambda says: says if is_plain(says) and is_fixed(says) else None, 0.3)
    g.rule("Clause", "[AUX] Area HAVE Tilt NUMBERS but/and [a] Lean Measure THAN Area", both_ways)
    g.rule(
        "Clause",
        "[if/when/after/once/suppose] [WE] [[were] to] Worked [,/.] [then] [RESULT] Says",
        c.say,
        0.1,
    )
    g.rule(
        "Clause",
        "(AUX WE get | IS | AUX ANSWER) Says if/when/from/by [WE] Worked",
        lambda says, of: c.say(of, says),
        0.1,
    )
    g.phrase("EVERYTHING", "it/them/everything/those/these | [all] the numbers")
    g.rule(
        "Pred",
        "Pred/Nominal (if/when/once [WE] Work EVERYTHING [UP] | [when [PRONOUN BE]] Work)",
        lambda pred, name: of_measure(name, pred),
        0.1,
    )


def _extremes(g: Grammar, c: Claims) -> None:
    def extreme(name: t.MeasureName, noun: Noun) -> Any:
        group = noun.group
        if group.unit != "number" or group.bond or noun.plural:
            return None
        if not all(map(is_fixed, group.tests)):
            return c.measured(name, t.Whole(group))
        value = measure_numbers(name, sum(1 << n - 1 for n in candidates(group, c.board)))
        anywhere = Unlikely(t.Number(int(value)), 0.1 if group.tests else 0.8) if value else None
        return [anywhere, Unlikely(c.measured(name, t.Whole(narrowed(group, inside(HERE)))), 0.8)]

    def two_of(name: t.MeasureName, area: t.Thing) -> t.Thing | None:
        second: Any = f"second {name}"
        return several("and", c.measured(name, area), c.measured(second, area)) if second in PICKS else None

    def both_ends(a: t.MeasureName, b: t.MeasureName, area: t.Thing) -> t.Thing | None:
        return several("and", c.measured(a, area), c.measured(b, area))

    def combined(name: t.MeasureName, pair: t.Several) -> t.Thing | None:
        return t.Calc(_OPERATIONS[name], *pair.parts) if name in _OPERATIONS else None

    def among(group: t.Group, name: t.MeasureName, says: Any) -> t.Claim | None:
        return c.say(c.measured(name, t.Whole(group)), says)

    def peak(end: str, unit: t.Unit, name: t.MeasureName, says: Any) -> t.Claim | None:
        """ "The biggest room total" is the total of a room that no other beats."""
        sign: Any = {"largest": ">=", "smallest": "<="}.get(end)
        if not sign or not is_plain(says) or not fits(says, "amount"):
            return None
        unbeaten = t.Has(name, t.Compare(sign, t.Measure(name, every(t.Group(unit, other=True)))))
        return c.say(some(t.Group(unit, (unbeaten,))), t.Has(name, says))

    g.means(
        "Extreme", "largest", "biggest/greatest/largest/highest/maximum/maximal | [the] most big/large/high"
    )
    g.means(
        "Extreme",
        "smallest",
        "smallest/lowest/minimum/least/littlest/tiniest/minimal | [the] most small/little/low",
    )
    g.rule("Extreme", "second Extreme", lambda name: f"second {name}" if f"second {name}" in PICKS else None)
    g.rule("Atom", "Extreme Noun", extreme)
    g.rule("Clause", "ABOUT [all] Plural [,/:] AUX Measure [one] Says", among, cost=0.1)
    g.rule("Atom", "Extreme one OF Thing", c.measured)
    g.rule("Atom", "Extreme one Place", lambda name, place: c.measured(name, place.to))
    g.rule("Atom", "Extreme one", lambda name: extreme(name, Noun(t.NUMBERS)), cost=0.1)
    g.rule("Picks", "two Extreme [NUMBERS/ones] OF Area", two_of)
    g.rule("Picks", "Extreme [NUMBER] and Extreme [NUMBER/NUMBERS] OF Area", both_ends)
    g.rule("Thing", "Picks")
    g.rule("Clause", "[AUX] Picks Totals Says", lambda pair, name, says: c.say(combined(name, pair), says))
    g.rule("Atom", "Measure of Picks", combined)
    g.rule("Clause", "[AUX] Extreme (Unit Measure | Measure OF any/a Unit) [IS] Says", peak)
    g.phrase("ANY_ONE", "[YOU_HAVE] IN/of any/a/one [one/single]")
    g.rule(
        "Clause",
        "[AUX] MOST (SIZE ANY_ONE Unit | Unit SIZE) [IS] Says",
        lambda unit, says: peak("largest", unit, "count", says),
    )
    g.rule(
        "Clause",
        "BE Gap the (most [NUMBERS] | MOST COUNT of NUMBERS) [THAT] ANY_ONE Unit",
        lambda gap, unit: peak("largest", unit, "count", gap),
    )
    g.rule(
        "Thing",
        "Extreme [NUMBER] and Extreme NUMBER/NUMBERS",
        lambda *names: c.listed(
            "and", tuple(t.Number(measure_numbers(name, 2**c.board.numbers - 1)) for name in names)
        ),
        0.2,
    )
    g.rule(
        "Clause",
        "[AUX] MOST [COUNT of] NUMBERS ANY_ONE Unit [IS] Says",
        lambda unit, says: peak("largest", unit, "count", says),
    )


def _better(sign: str, name: t.MeasureName) -> list[t.Test]:
    """A tie is seldom "the bigger sum"."""
    return best(sign, name)[::-1]


def _than(sign: t.Comparison, name: t.MeasureName, to: t.Thing | None) -> Any:
    """With nothing to compare to, "the same sum" is as each other."""
    if to is None:
        return t.Mutual("=", True, name) if sign == "=" else None
    return of_measure(name, compare(sign, to))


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
    g.rule("Trait", "Thing as/for ITS Measure", lambda value, name: _than("=", name, value))
    g.rule("Trait", '"(" Trait ")"')

    g.means("Lean", ">=", "at least as BIG [a]")
    g.rule("Trait", "[a] Lean Measure/Measures [THAN/as/to (Rival [AUX/HAVE] | EACHOTHER)]", _than)
    g.rule("Trait", "opposite/DIFFERENT parity Measures", partial(t.Mutual, "same parity", False))
    g.rule("Trait", "[a] DIFFERENT Measure FROM Thing", lambda name, to: deny(_than("=", name, to)))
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
    g.rule("Pred", "Totals SAME [NUMBER/amount/total] [as Thing]", partial(_than, "="))
    g.rule("Pred", "Totals DIFFERENT NUMBERS/amounts/totals", partial(t.Mutual, "=", False))
    g.rule("Pred", "COMES Says", lambda says: says if is_plain(says) and fits(says, "amount") else None, 0.1)
    g.rule(
        "Pred", "((heavier | more heavy) [in sum/total] THAN | outweigh~) Rival", partial(_than, ">", "sum")
    )
    g.rule("Adjective", "highest/top/best scoring", partial(best, ">", "sum"))
    g.rule("Pred", "lighter THAN Rival", partial(_than, "<", "sum"))
    g.rule("Pred", "Lean IN Measure THAN/as Rival", _than)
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
    g.rule("Pred", "HAVE Lean points THAN/as Rival", lambda sign, to: _than(sign, "sum", to))
    g.rule("Clause", "[AUX] Area HAVE Quantity Noun (in total | altogether | between them)", pooled)
    g.rule("Pred", "ahead of Rival", partial(_than, ">", "sum"), cost=0.3)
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
