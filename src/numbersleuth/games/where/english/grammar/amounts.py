"""Kinds of number, and sums, products and other measures of a part of the house."""

from dataclasses import replace
from functools import partial
from typing import Any

from ...question import tree as t
from ...question.fixed import candidates, is_fixed
from ...question.maths import measure_numbers
from ...question.sorts import PICKS, VALUED, fits, sort
from ..claims import Claims, measuring
from ..patterns import Grammar
from ..shapes import (
    EVERY,
    HERE,
    IT,
    Floated,
    Noun,
    equals,
    every,
    inside,
    is_plain,
    narrowed,
    numbers,
    some,
)
from ..things import as_object
from .comparisons import best, compare
from .quantities import bound


def add(g: Grammar, c: Claims) -> None:
    _numerals(g, c)
    _kinds(g, c)
    _measures(g, c)
    _extremes(g, c)
    _traits(g, c)


def _numerals(g: Grammar, c: Claims) -> None:
    def span(low: float, high: float) -> t.Thing | None:
        whole = isinstance(low, int) and isinstance(high, int)
        return (
            t.Whole(t.Group(among=frozenset(range(int(low), int(high) + 1))))
            if whole and low < high <= 8
            else None
        )

    g.rule("Atom", "Numeral", t.Number)
    g.rule(
        "Atom", "[a] (NUMBER | mr/mister/lucky) Numeral | a Numeral | Numeral tile/counter/piece", t.Number
    )
    g.rule("Atom", "any Numeral 's", t.Number, cost=0.2)
    g.rule("Atom", "no Numeral ['s]", lambda n: t.Some("exactly", 0, t.Group(among=frozenset({n}))), cost=0.2)
    g.rule("Atom", "Numeral and a half | Numeral point five", lambda n: t.Number(n + 0.5))
    g.rule("Atom", "[NUMBERS] [from] Numeral (thru/to/through | up to) Numeral [INCLUSIVE]", span, cost=0.05)
    g.rule(
        "Atom",
        "the first/smallest/lowest Cardinal/Numeral [NUMBERS] | the Numeral smallest/lowest NUMBERS",
        lambda a, b: span(1, a or b),
        0.2,
    )
    g.rule(
        "Atom",
        "the last/biggest/largest/highest Cardinal/Numeral [NUMBERS] | the Numeral MOST NUMBERS",
        lambda a, b: span(c.board.numbers + 1 - (a or b), c.board.numbers),
        0.2,
    )
    g.rule("Atom", "the Numeral one", t.Number, cost=1.0)


def _kinds(g: Grammar, c: Claims) -> None:
    def kind(name: t.KindName, adjective: str, one: str, many: str) -> None:
        test = t.Kind(name)
        g.means("Adjective", test, adjective)
        g.means("Noun", Noun(numbers(test)), one, cost=0.1)
        g.means("Noun", Noun(numbers(test), True), many)

    kind("even", "even [numbered]", "even", "evens | even 's")
    kind("odd", "odd [numbered]", "odd", "odds | odd 's")
    kind("prime", "prime", "prime", "primes | prime 's")
    kind("composite", "composite", "composite", "composites")
    kind("square", "[perfect] square", "perfect square", "perfect squares")
    kind("cube", "[perfect] cube/cubic", "[perfect] cube", "[perfect] cubes")
    kind("triangular", "triangular/triangle", "triangular", "triangulars")
    kind("fibonacci", "fibonacci", "fibonacci", "fibonaccis")
    g.means("Noun", Noun(numbers(t.Kind("square"))), "square", cost=0.3)
    g.means("Noun", Noun(numbers(t.Kind("square")), True), "squares", cost=0.3)
    g.means("Pred", t.Kind("fibonacci"), "(IN/from | part of) fibonacci sequence/series")
    g.means("Pred", t.Kind("whole"), "a whole number | a integer | whole")
    g.means("Pred", bound(">=", 10), "[IN/a] (double/two digit/digits/figures) [number]")
    g.means("Pred", bound("<", 10), "[IN/a] (single digit/digits/figures | one digit) [number]")
    g.means("Adjective", bound(">", 0), "positive")
    g.means("Adjective", bound("<", 0), "negative")
    g.means("Pred", t.Not(equals(0)), "non zero")
    g.rule("Noun", "power of Numeral", partial(_powers, False))
    g.rule("Noun", "powers of Numeral", partial(_powers, True))

    half = c.board.numbers // 2
    # Read back with their members, so that a different idea of "big" is seen at once.
    g.means("Noun", Noun(numbers(bound(">", half)), True), "big/large/high NUMBERS/ones", cost=0.3)
    g.means("Noun", Noun(numbers(bound("<", half + 1)), True), "small/low/little NUMBERS/ones", cost=0.3)
    g.means("Noun", Noun(numbers(bound(">", half))), "big/large/high NUMBER", cost=0.3)
    g.means("Noun", Noun(numbers(bound("<", half + 1))), "small/low NUMBER", cost=0.3)
    for words, sign in (("MORE", ">"), ("LESS", "<")):
        g.means("Noun", Noun(numbers(t.Compare(sign, IT))), f"{words} NUMBER/NUMBERS/one/ones", cost=0.3)  # type: ignore[arg-type]

    for name, one, many in (
        ("multiple", "multiple", "multiples"),
        ("factor", "factor/divisor", "factors/divisors"),
    ):
        for plural, word in enumerate((one, many)):
            g.rule("Noun", f"{word} of Thing", partial(_related, name, bool(plural)))
            g.rule("Noun", f"ITS {word}", partial(_related, name, bool(plural), IT))
        g.rule("Atom", f"ITS {many}", lambda name=name: t.Whole(numbers(t.Compare(name, IT))))


def _powers(plural: bool, base: float) -> Noun | None:
    names: dict[float, t.KindName] = {2: "power of 2", 3: "power of 3"}
    return Noun(numbers(t.Kind(names[base])), plural) if base in names else None


def _related(name: Any, plural: bool, of: t.Thing) -> Noun | None:
    return Noun(numbers(compare(name, of)), plural) if sort(as_object(of)) in VALUED else None


def _measures(g: Grammar, c: Claims) -> None:
    def measure(name: t.MeasureName, of: t.Thing) -> t.Thing | None:
        return c.measured(name, of)

    def each(name: t.MeasureName, of: t.Thing) -> t.Thing | None:
        group = c.group_of(of)
        return t.Measure(name, c.one_by_one(t.Whole(group))) if group and group.unit != "number" else None

    g.means(
        "Measure",
        "sum",
        "sum/total/summation/addition/score",
        "sum/grand total",
        "total/combined sum/value/amount",
    )
    g.means("Measure", "sum", "combined/overall total")
    g.means("Measure", "sum", "value", cost=0.4)
    g.means("Measure", "product", "product/multiplication")
    g.means("Measure", "average", "average/mean [value]", "arithmetic mean", "mean average")
    g.means("Measure", "median", "median [value/number]")
    g.means("Measure", "range", "range/spread")
    g.means("Measure", "gcd", "gcd/hcf/gcf", "highest/greatest/biggest/largest common factor/divisor")
    g.means("Measure", "lcm", "lcm", "lowest/least/smallest common multiple")
    g.means("Measure", "row number", "row number/index")
    g.means("Measure", "column number", "column number/index")
    g.rule("Measure", "Extreme [NUMBER]", cost=0.1)
    for name, words in (("sum", "sums/totals"), ("product", "products"), ("average", "averages/means")):
        g.means("Measures", name, words)
    for name in ("median", "range", "count"):
        g.means("Measures", name, f"{name}s")
    g.rule("Measures", "Extreme NUMBERS", cost=0.1)

    g.rule("Atom", "[a] Measure [OF/over/between] Thing", measure)
    g.rule(
        "Atom",
        "Measure OF Noun",
        lambda name, noun: measure(name, t.Whole(noun.group)) if noun.plural else None,
        0.1,
    )
    g.rule(
        "Atom",
        "Measure OF Ands",
        lambda name, run: (one := c.as_one(t.Several("and", run))) and measure(name, one),
    )
    g.rule(
        "Atom",
        "Measure OF [all [of]] Noun",
        lambda name, noun: (
            measure(name, t.Whole(narrowed(noun.group, inside(HERE))))
            if noun.plural and noun.group.unit == "number" and c.size_of(noun.group) is not None
            else None
        ),
        0.2,
    )
    g.rule("Atom", "Measure of everything else", lambda name: t.Measure(name, HERE))
    g.rule(
        "Atom",
        "Atom ['s] Measure",
        lambda of, name: measure(name, of) if sort(of) in ("area", "areas") else None,
        0.05,
    )
    g.rule("Atom", "Measures OF Thing | Thing ['s] Measures", each)
    g.rule("Atom", "Measure OF Thing", each, cost=0.8)
    g.rule("Atom", "[ITS] Measure", lambda name: t.Measure(name, HERE), cost=0.3)
    g.rule("Atom", "[the] [Numeral] Noun Measures", lambda _, noun, name: each(name, t.Whole(noun.group)))
    g.rule(
        "Atom",
        "Quantity [of the [Numeral]] Noun Measure/Measures",
        lambda q, _, noun, a, b: (
            (of := c.quantified(q, noun.group)) and measure(a or b, of)
            if noun.group.unit != "number"
            else None
        ),
    )
    g.rule("Atom", "Atom 's", lambda area: area if sort(area) == "area" else None, cost=0.1)
    g.rule("Atom", "that/those/one OF Thing", lambda area: area if sort(area) == "area" else None, cost=0.5)

    # "The top row added up", "if you multiply the corners".
    g.means("Work", "sum", "add~/sum/summed/summing/total/totalled/totaled/tot/totted/plus [up] [together]")
    g.means("Work", "product", "multiply/multiplied/multiplying/times/timesed [up] [together]")
    g.means("Work", "average", "average~")
    g.rule(
        "Worked",
        "Work Thing [all] [up] [together]",
        lambda name, of: (one := c.as_one(of) or of) and measure(name, one),
    )
    g.rule(
        "Worked",
        "Work [all] Noun [up] [together]",
        lambda name, noun: measure(name, t.Whole(noun.group)),
        0.2,
    )
    g.rule(
        "Worked",
        "Work Thing (up/together | all up/together) Place",
        lambda name, of, place: (group := c.group_of(of)) and measure(name, t.Whole(narrowed(group, place))),
    )
    g.rule(
        "Worked",
        "(take/find/calculate/compute | work out) Thing",
        lambda thing: thing if sort(thing) in VALUED else None,
    )
    g.rule(
        "Worked", "count~ [up] [all] (Noun | how many Noun [there BE | BE])", lambda noun: t.Tally(noun.group)
    )
    g.rule(
        "Atom",
        "Thing [all] (added/summed/totalled [up] [together])",
        lambda of: (one := c.as_one(of)) and measure("sum", one),
    )
    g.rule(
        "Atom",
        "Thing [all] (multiplied/timesed) [together]",
        lambda of: (one := c.as_one(of)) and measure("product", one),
    )
    g.rule("Atom", "(result/answer of | what you get (if/when/from) [you]) Worked")
    g.phrase(
        "RESULT",
        "IS",
        "[AUX] (the/that answer/result/total/sum/product/number) [AUX]",
        "[AUX] you/i/we get/have/reach",
    )
    g.phrase(
        "RESULT",
        "[AUX] [PRONOUN | the answer/result/total/sum] (COMES/give~ [you/me])",
        "[AUX] you/i/we end up with",
    )
    g.rule(
        "Clause",
        "[if/when/after/once/suppose] [you/i/we] [were to] Worked [then] [RESULT] Says",
        c.say,
        cost=0.1,
    )
    g.rule(
        "Clause",
        "AUX you/i/we get Says if/when/from/by [you/i/we] Worked",
        lambda says, worked: c.say(worked, says),
    )
    g.rule("Clause", "IS Says if/when you/i/we Worked", lambda says, worked: c.say(worked, says), cost=0.2)
    g.rule(
        "Pred",
        "Pred (if/when/once [you/i/we] Work (it/them/everything/those) [all] [up] [together] | [when] Work)",
        lambda pred, name: _of_measure(name, pred),
        0.1,
    )


def _extremes(g: Grammar, c: Claims) -> None:
    def extreme(name: t.MeasureName, group: t.Group) -> list[t.Thing | None] | t.Thing | None:
        if group.unit != "number" or group.bond:
            return None
        if not all(map(is_fixed, group.tests)):
            return c.measured(name, t.Whole(group))
        value = measure_numbers(name, sum(1 << n - 1 for n in candidates(group, c.board)))
        return [value and t.Number(int(value)), c.measured(name, t.Whole(narrowed(group, inside(HERE))))]  # type: ignore[list-item]

    g.means("Extreme", "largest", "biggest/greatest/largest/highest/maximum")
    g.means("Extreme", "smallest", "smallest/lowest/minimum/least/littlest/tiniest")
    g.rule("Extreme", "second Extreme", lambda name: f"second {name}" if f"second {name}" in PICKS else None)
    g.rule("Atom", "Extreme Noun", lambda name, noun: None if noun.plural else extreme(name, noun.group))
    g.rule("Atom", "Extreme one OF Thing", c.measured)
    g.rule(
        "Atom",
        "Extreme Adjective NUMBER OF Thing",
        lambda name, test, area: c.measured(name, t.Whole(numbers(test, inside(area)))),
        0.1,
    )
    # "The biggest room total" is compared by asking about every room, or any.
    g.rule(
        "Clause",
        "[AUX] Extreme (Unit Measure | Measure OF any/a Unit) [IS] Says",
        lambda name, unit, measure, says: _peak(c, name, unit, measure, says),
    )
    g.rule(
        "Clause",
        "[AUX] MOST (COUNT of NUMBERS | NUMBERS) IN any/a/one [one/single] Unit [IS] Says",
        lambda unit, says: _peak(c, "largest", unit, "count", says),
    )


def _peak(c: Claims, end: str, unit: t.Unit, name: t.MeasureName, says: Any) -> t.Claim | None:
    sign: Any = {"largest": ">=", "smallest": "<="}.get(end)
    peak = t.Has(name, t.Compare(sign, t.Measure(name, every(t.Group(unit)))))
    valued = sign and is_plain(says) and fits(says, "amount")
    return t.Is(some(t.Group(unit, (peak,))), t.Has(name, says)) if valued else None


def _of_measure(name: t.MeasureName, pred: Any) -> Any:
    """What is said of an amount, said of the area or bunch that it measures."""
    if isinstance(pred, t.Has):
        return pred if pred.measure == name else None
    if isinstance(pred, t.Mutual) and pred.relation in ("=", "same parity") and not pred.measure:
        return replace(pred, measure=name)
    test = measuring(pred, name) if is_plain(pred) else None
    return t.Has(name, test) if test and fits(t.Has(name, test), "area") else None


def _traits(g: Grammar, c: Claims) -> None:
    def than(sign: t.Comparison, name: t.MeasureName, to: t.Thing) -> Any:
        return _of_measure(name, compare(sign, to))

    g.rule("Trait", "[a/ITS] Measure [of | THAT AUX | AUX] Says", _of_measure)
    g.rule(
        "Trait", "[a] (count | Measure) THAT AUX Says", lambda name, says: _of_measure(name or "count", says)
    )
    g.rule("Trait", "[a] Adjective Measure", lambda test, name: _of_measure(name, test))
    g.rule(
        "Trait",
        "Adjective Measures",
        lambda test, name: (has := _of_measure(name, test)) and Floated(EVERY, has),
    )
    g.rule(
        "Trait",
        "Measures [of | THAT AUX] Says",
        lambda name, says: (has := _of_measure(name, says)) and Floated(EVERY, has),
        0.1,
    )
    g.rule("Trait", "Measures THAT AUX Says", lambda name, says: _mutual_measure(name, says))
    g.rule("Trait", "Thing as/for ITS Measure", lambda value, name: _of_measure(name, compare("=", value)))
    g.rule("Trait", '"(" Trait ")"')
    g.means("Lean", ">", "MORE")
    g.means("Lean", "<", "LESS")
    g.means("Lean", "=", "SAME")
    g.means("Lean", ">=", "at least as big/large/high/great [a]")
    g.rule("Trait", "[a] Lean Measure THAN/as/to Thing [AUX | HAVE]", than)
    g.rule(
        "Trait",
        "[a] Lean Measure THAN any Noun [AUX]",
        lambda sign, name, noun: than(sign, name, every(noun.group)),
    )
    g.rule(
        "Trait",
        "[a] DIFFERENT Measure FROM Thing",
        lambda name, to: (has := than("=", name, to)) and t.Not(has),
    )
    g.rule("Trait", "[a] SAME Measure/Measures [as EACHOTHER]", lambda a, b: t.Mutual("=", True, a or b))
    g.rule("Trait", "[a/all] DIFFERENT Measure/Measures", lambda a, b: t.Mutual("=", False, a or b))
    g.rule(
        "Trait", "[the] MOST/MORE Measure [of all [the Units]]", lambda name, _: best(name, ">"), cost=0.05
    )
    g.rule(
        "Trait", "[the] LEAST/LESS Measure [of all [the Units]]", lambda name, _: best(name, "<"), cost=0.05
    )

    g.phrase("COMES", "come/comes/coming/came/amount~/work~ [out/up] to/at/as | make/makes/making/equal~")
    g.means(
        "Totals",
        "sum",
        "(add~/sum/sums/summing/total/totals/totalling/totaling/tot/tots) [up] [together] [to [make/give/be]]",
    )
    g.means(
        "Totals",
        "sum",
        "add~ [up/together] (into/for/as/upto | and make/give)",
        "worth",
        "COMES [a total/sum of]",
    )
    g.means(
        "Totals",
        "product",
        "(multiply/multiplies/multiplying/times) [up/out] [together] (to [make/give] | and make/give)",
    )
    g.means("Totals", "average", "average~ [out] [to/at]")
    g.rule("Pred", "Totals Says", _of_measure)
    g.rule("Pred", "Totals [the] MOST", lambda name: best(name, ">"))
    g.rule("Pred", "Totals [the] LEAST", lambda name: best(name, "<"))
    g.rule(
        "Pred",
        "Totals [the] SAME [NUMBER/amount/total] [as Thing]",
        lambda name, to: than("=", name, to) if to else t.Mutual("=", True, name),
    )
    g.rule("Pred", "Totals DIFFERENT NUMBERS/amounts/totals", lambda name: t.Mutual("=", False, name))
    g.rule(
        "Pred", "COMES Says", lambda says: says if is_plain(says) and fits(says, "amount") else None, cost=0.1
    )
    g.rule("Pred", "heavier THAN Thing | outweigh~ Thing", partial(than, ">", "sum"))
    # "Is the top row more than 10?" asks about its sum.
    g.rule(
        "Clause",
        "[AUX] Thing [IS] Says",
        lambda area, says: (
            c.say(area, _of_measure("sum", says))
            if sort(area) == "area" and not isinstance(says, t.Has)
            else None
        ),
        1.0,
    )
    g.rule(
        "Noun",
        "Noun whose Measure [AUX] Says",
        lambda noun, name, says: (has := _of_measure(name, says)) and c.described(noun, has),
    )


def _mutual_measure(name: t.MeasureName, says: Any) -> Any:
    test = says.pred if isinstance(says, Floated) and says.quantity == EVERY else says
    return replace(test, measure=name) if isinstance(test, t.Mutual) and not test.measure else None
