"""Sums, products and averages as things: "the total of the top row"."""

from dataclasses import replace
from functools import partial
from typing import cast

from ....question import tree as t
from ....question.type_check import fits, type_of
from ...compose.composer import Composer
from ...compose.meanings import EVERY, HERE, Floated, Noun, Pred, Quantity, is_test, several
from ...compose.rewriting import measuring
from ...parser.patterns import Grammar
from ..rooms.comparisons import compare, only_area

# For one, and for many.
_MEASURES: dict[t.MeasureName, tuple[str, str]] = {
    "sum": (
        "sum/total/addition/score | sum/grand/combined/overall total",
        "sums/totals/scores",
    ),
    "product": ("product/multiplication | the multiply", "products"),
    "average": ("average/mean [value] | arithmetic mean | mean average", "averages/means"),
    "median": ("median [value/number]", "medians"),
    "range": ("range/spread", "ranges"),
    "gcd": ("gcd/hcf/gcf | MOST common factor/divisor", "gcds | MOST common factors"),
    "lcm": ("lcm | LEAST common multiple", "lcms | LEAST common multiples"),
}


def add(g: Grammar, c: Composer) -> None:
    _names(g)
    _measures(g, c)
    _parities(g, c)
    _working_out(g, c)
    _results(g, c)


def of_measure(name: t.MeasureName, pred: Pred) -> t.Test | None:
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
    has = t.Has(name, measuring(pred, name)) if is_test(pred) else None
    return has if has and fits(has, "area") else None


def measure_against(sign: t.Comparison, name: t.MeasureName, to: t.Thing | None) -> t.Test | None:
    """With nothing to compare to, "the same sum" is as each other."""
    if to is None:
        return t.Mutual("=", True, name) if sign == "=" else None
    return of_measure(name, compare(sign, to))


def _names(g: Grammar) -> None:
    for name, (one, many) in _MEASURES.items():
        g.means("Measure", name, one)
        g.means("Measures", name, many)
    g.rule("Measure", "Extreme [valued] [NUMBER]", cost=0.1)


def _measures(g: Grammar, c: Composer) -> None:
    def each(name: t.MeasureName, of: t.Thing) -> t.Thing | None:
        """ "Are the sums of the rows equal?"."""
        group = c.members.group_of(of)
        return (
            t.Measure(name, c.members.one_by_one(t.Whole(group)))
            if group and group.unit != "number"
            else None
        )

    def pooled(name: t.MeasureName, group: t.Group) -> t.Thing | None:
        """ "The sum of all the corners" is one sum."""
        return c.nouns.measured(name, t.Whole(group)) if group.unit == "room" and group.among else None

    def counted(quantity: Quantity, noun: Noun, name: t.MeasureName) -> t.Thing | None:
        """ "Are two room totals even?"."""
        return (
            None
            if noun.group.unit == "number"
            else c.nouns.measured(name, c.nouns.quantified(quantity, noun.group))
        )

    def its(area: t.Thing, name: t.MeasureName) -> t.Thing | None:
        return c.nouns.measured(name, area) if type_of(area) in ("area", "areas") else None

    g.rule("Atom", "[a] Measure [OF/over/between] Thing", c.nouns.measured)
    for unit in ("row", "column"):
        pattern = f"{unit} number/index of Who | Who 's {unit} number"
        g.rule("Atom", pattern, partial(c.nouns.measured, cast(t.MeasureName, f"{unit} number")))
    g.rule("Atom", "Measure OF Plural", lambda name, group: c.nouns.measured(name, t.Whole(group)), cost=0.1)
    g.rule("Atom", "Measure OF all [of] [two/three/four] Plural", pooled)
    g.rule(
        "Atom",
        "Measure OF Ands",
        lambda name, run: c.nouns.measured(name, c.members.as_one(t.Several("and", run))),
    )
    g.rule("Atom", "[ITS] Measure | Measure of everything else", lambda name: t.Measure(name, HERE), cost=0.3)
    g.rule("Atom", "Atom ['s] Measure", its, cost=0.05)
    g.rule("Atom", "[ROOM] Measures OF Thing | Thing 's Measures", each)
    g.rule("Atom", "Thing Measures", lambda of, name: each(name, of), seldom_before="more less to up")
    g.rule("Atom", "[two/three/four/six] Noun Measures", lambda noun, name: each(name, t.Whole(noun.group)))
    g.rule("Atom", "Quantity [of] [two/three/four/six] Noun Measure/Measures", counted)
    # "… than the bottom row's", "… than that of the bottom row".
    g.rule("Atom", "Atom 's", only_area, cost=0.1)
    g.rule("Atom", "that/those/one OF Area", cost=0.5)
    g.rule(
        "Thing",
        "Measure and Measure OF Area",
        lambda a, b, area: several("and", c.nouns.measured(a, area), c.nouns.measured(b, area)),
    )
    g.rule("Atom", "that OF Ands", lambda run: c.members.as_one(t.Several("and", run)), cost=0.3)


def _parities(g: Grammar, c: Composer) -> None:
    g.rule("Parity", "parity of Amount")
    g.rule("Parity", "parity/that of Area | Area 's parity", partial(c.nouns.measured, "sum"), cost=0.2)
    g.rule("Clause", "[AUX] Parity [IS] Adjective", c.say, cost=0.1)
    g.rule(
        "Clause",
        "[AUX] parity of Amount [IS] (= | SAME as/to) Parity",
        lambda a, b: c.say(a, t.Compare("same parity", b)),
    )


def _worked(c: Composer, name: t.MeasureName, of: t.Thing) -> t.Thing | None:
    return c.nouns.measured(name, c.members.as_one(of) or of)


def _working_out(g: Grammar, c: Composer) -> None:
    """ "Add up the top row", "the corners multiplied together"."""
    worked = partial(_worked, c)

    g.means(
        "Work",
        "sum",
        "add~/sum/summed/summing/total/totalled/totaled/plus [up] [together]",
    )
    g.means("Work", "product", "multiply/multiplied/multiplying/times/timesed [up] [together]")
    g.means("Work", "sum", "count~ together | plussed | combine~")
    g.phrase("UP", "[all] (up | together | up together)")
    g.rule("Worked", "Work Thing [UP]", worked)
    g.rule("Worked", "Work [all] Plural [UP]", lambda name, group: worked(name, t.Whole(group)), cost=0.2)
    g.rule("Worked", "take Thing and Work them [all] [UP]", lambda of, name: worked(name, of))
    g.rule("Worked", "count~ [up] [all | how many] Plural [there BE]", t.Tally)
    g.rule("Rival", "if/when WE Worked")
    g.rule("Atom", "Thing [all] (added/summed/totalled/plussed [UP] | add/plus UP)", partial(worked, "sum"))
    g.rule("Atom", "Thing [all] (multiplied/timesed [UP] | multiply/times UP)", partial(worked, "product"))
    g.rule("Atom", "what Thing Totals", lambda of, name: worked(name, of))


def _results(g: Grammar, c: Composer) -> None:
    """ "If you add up the top row, do you get 10?"."""
    g.phrase("ANSWER", "[that] answer/result/total/sum/product/number/outcome")
    g.phrase("RESULT", "IS | [AUX] ANSWER [AUX] | [AUX] WE [AUX] (get/have/reach | end up with | get to)")
    g.phrase("RESULT", "BE there | [AUX] WE [AUX] obtain/find/see | [AUX] it [AUX] become~")
    g.rule("Nominal", "a Adjective answer/total/result/amount")
    g.phrase("RESULT", "[AUX] [PRONOUN/ANSWER] (COMES | give~ [you/me]) | can get")
    g.rule(
        "Clause",
        "MODAL Worked (give/make [a total/sum/product [of]] | COMES) Says",
        c.say,
    )
    g.rule(
        "Clause",
        "[if/when/after/once/suppose] [WE] [[were] to] Worked [,/.] [then] [RESULT] Says",
        c.say,
        cost=0.1,
    )
    g.rule(
        "Clause",
        "(AUX WE get | IS | AUX ANSWER) Says if/when/from/by [WE] Worked",
        lambda says, of: c.say(of, says),
        cost=0.1,
    )
    g.phrase("EVERYTHING", "it/them/everything/those/these | [all] the numbers")
    g.rule(
        "Pred",
        "Pred/Nominal (if/when/once [WE] Work EVERYTHING [UP] | [when [PRONOUN BE]] Work)",
        lambda pred, name: of_measure(name, pred),
        cost=0.1,
    )
    g.rule(
        "Clause",
        "when/if Thing BE [all] Work [,] [then] RESULT Says",
        lambda of, name, says: c.say(_worked(c, name, of), says),
    )
