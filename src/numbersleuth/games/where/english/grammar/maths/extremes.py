"""The largest and the smallest."""

from ....question import tree as t
from ....question.maths import measure_numbers
from ....question.number_sets import candidates, is_fixed
from ....question.tree import every, inside, narrowed, some
from ....question.type_check import fits
from ...compose.composer import Composer
from ...compose.meanings import HERE, Noun, Pred, is_test, several
from ...parser.patterns import Grammar, Unlikely

_SECOND: dict[t.MeasureName, t.MeasureName] = {"largest": "second largest", "smallest": "second smallest"}
_UNBEATEN: dict[t.MeasureName, t.Comparison] = {"largest": ">=", "smallest": "<="}
_OPERATIONS: dict[t.MeasureName, t.Operation] = {"sum": "+", "product": "*"}


def add(g: Grammar, c: Composer) -> None:
    _one_extreme(g, c)
    _two_extremes(g, c)
    _peaks(g, c)


def _one_extreme(g: Grammar, c: Composer) -> None:
    def extreme(name: t.MeasureName, noun: Noun) -> t.Thing | list[Unlikely | None] | None:
        group = noun.group
        if group.unit != "number" or group.bond or noun.plural:
            return None
        if not all(map(is_fixed, group.tests)):
            return c.nouns.measured(name, t.Whole(group))
        value = measure_numbers(name, sum(1 << n - 1 for n in candidates(group, c.board)))
        anywhere = Unlikely(t.Number(int(value)), 0.1 if group.tests else 0.6) if value else None
        return [anywhere, Unlikely(c.nouns.measured(name, t.Whole(narrowed(group, inside(HERE)))), 0.6)]

    def among(group: t.Group, name: t.MeasureName, says: Pred) -> t.Claim | None:
        """ "Of the primes upstairs, is the largest 7?"."""
        return c.say(c.nouns.measured(name, t.Whole(group)), says)

    g.means(
        "Extreme", "largest", "biggest/greatest/largest/highest/maximum/maximal | [the] most big/large/high"
    )
    g.means(
        "Extreme",
        "smallest",
        "smallest/lowest/minimum/least/littlest/minimal | [the] most small/little/low",
    )
    g.rule("Extreme", "second Extreme", _SECOND.get)
    g.rule("Atom", "Extreme Noun", extreme)
    g.rule("Clause", "ABOUT [all] Plural [,/:] AUX Measure [one] Says", among, cost=0.1)
    g.rule("Atom", "Extreme one OF Thing", c.nouns.measured)
    g.rule("Atom", "Extreme one Place", lambda name, place: c.nouns.measured(name, place.to))
    g.rule("Atom", "Extreme one", lambda name: extreme(name, Noun(t.NUMBERS)), cost=0.1)


def _two_extremes(g: Grammar, c: Composer) -> None:
    def two_of(name: t.MeasureName, area: t.Thing) -> t.Thing | None:
        """ "The two biggest numbers in the top row"."""
        return both_ends(name, _SECOND[name], area) if name in _SECOND else None

    def both_ends(a: t.MeasureName, b: t.MeasureName, area: t.Thing) -> t.Thing | None:
        return several("and", c.nouns.measured(a, area), c.nouns.measured(b, area))

    def combined(name: t.MeasureName, pair: t.Several) -> t.Thing | None:
        """ "Do the two biggest in the top row add up to 15?"."""
        return t.Calc(_OPERATIONS[name], *pair.parts) if name in _OPERATIONS else None

    def ends_of_all(*names: t.MeasureName) -> t.Thing | None:
        """ "Are the smallest and largest numbers together?"."""
        values = (measure_numbers(name, 2**c.board.numbers - 1) for name in names)
        return c.members.listed("and", tuple(t.Number(int(value)) for value in values if value))

    g.rule("Picks", "two Extreme [NUMBERS/ones] OF Area", two_of)
    g.rule("Picks", "Extreme [NUMBER] and Extreme [NUMBER/NUMBERS] OF Area", both_ends)
    g.rule("Thing", "Picks")
    g.rule("Clause", "[AUX] Picks Totals Says", lambda pair, name, says: c.say(combined(name, pair), says))
    g.rule("Atom", "Measure of Picks", combined)
    g.rule("Thing", "Extreme [NUMBER] and Extreme NUMBER/NUMBERS", ends_of_all, 0.2)


def _peaks(g: Grammar, c: Composer) -> None:
    """The most that any one room, row or column has."""

    def peak(end: t.MeasureName, unit: t.Unit, name: t.MeasureName, says: Pred) -> t.Claim | None:
        """ "The biggest room total" is the total of a room that no other beats."""
        sign = _UNBEATEN.get(end)
        if not sign or not is_test(says) or not fits(says, "amount"):
            return None
        unbeaten = t.Has(name, t.Compare(sign, t.Measure(name, every(t.Group(unit, other=True)))))
        return c.say(some(t.Group(unit, (unbeaten,))), t.Has(name, says))

    g.rule("Clause", "[AUX] Extreme (Unit Measure | Measure OF any/a Unit) [IS] Says", peak)
    g.phrase("ANY_ONE", "[YOU_HAVE] IN/of any/a/one [one/single]")
    g.rule(
        "Clause",
        "[AUX] MOST (SIZE ANY_ONE Unit | Unit SIZE | [COUNT of] NUMBERS ANY_ONE Unit) [IS] Says",
        lambda unit, says: peak("largest", unit, "count", says),
    )
