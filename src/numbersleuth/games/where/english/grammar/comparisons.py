"""Comparing how many: "more odds than evens", "the most numbers", "the same number of pets"."""

from functools import partial
from typing import Any

from ...question import tree as t
from ...question.sorts import sort
from ..claims import Claims, turned, where
from ..patterns import Grammar
from ..shapes import HERE, PEERS, Alike, Noun, every, inside, narrowed
from ..things import as_object, moved


def compare(sign: t.Comparison, to: t.Thing) -> t.Test:
    """ "More than any" is more than every one."""
    return t.Compare(sign, as_object(to))


def best(measure: t.MeasureName, sign: t.Comparison) -> list[t.Test]:
    """Having the most, where a tie may or may not count."""
    signs: list[Any] = [sign, f"{sign}="]
    return [t.Has(measure, t.Compare(each, t.Measure(measure, every(PEERS)))) for each in signs]


def add(g: Grammar, c: Claims) -> None:
    def versus(sign: t.Comparison, noun: Noun | None, rival: Any) -> t.Claim | None:
        return c.outnumber(sign, noun.group if noun else t.NUMBERS, rival)

    def elsewhere(sign: t.Comparison, noun: Noun | None, here: t.At, there: t.At) -> t.Claim | None:
        return c.outnumber(sign, moved(noun.group if noun else t.NUMBERS, here.to), there.to)

    g.means("Tilt", ">", "more", "a MORE COUNT of")
    g.means("Tilt", "<", "fewer/less", "a LESS COUNT of")
    g.means("Tilt", ">=", "at least as many", "no fewer/less")
    g.means("Tilt", "<=", "at most as many", "no more")
    g.means("Tilt", "=", "exactly/just as many", "[a] [exactly] SAME COUNT/COUNTS [of]", "equally many")
    g.rule("Tilt", "as many", lambda: ["=", ">="])
    g.phrase("COUNTS", "numbers/amounts/counts/quantities")
    g.phrase("VERSUS", "(THAN/as/versus/vs) [there BE | YOU_HAVE | AUX]")
    g.rule("Versus", "Tilt Noun [AUX] VERSUS Noun [AUX]", lambda sign, a, b: versus(sign, a, b.group))
    g.rule("Versus", "Tilt Adjective VERSUS Adjective NUMBERS/ones [Place]", lambda sign, a, b, place: c.outnumber(sign, t.Group(tests=(a,)), t.Group(tests=(b, *[place] * bool(place)))))
    g.rule("Versus", "Tilt [Noun] VERSUS [IN] Thing [AUX | HAVE]", lambda sign, noun, to: versus(sign, noun, as_object(to)), 0.05)
    g.rule("Versus", "Tilt [Noun] VERSUS [IN] any Noun [AUX]", lambda sign, a, b: versus(sign, a, every(b.group)) if b else versus(sign, None, every(a.group)))
    g.rule("Versus", "Tilt [of] [Noun] [AUX] Place VERSUS Place", elsewhere)
    g.rule("Versus", "[a] SAME COUNT/COUNTS of Noun and Noun", lambda a, b: versus("=", a, b.group))
    g.rule("Versus", "[a] SAME COUNT/COUNTS [of Noun] Place and Place", partial(elsewhere, "="))
    g.rule("Versus", "[a] SAME COUNT/COUNTS [of Noun] IN Thing", lambda noun, areas: c.say(areas, Alike(noun.group if noun else t.NUMBERS)), 0.1)
    g.rule("Versus", "[a] DIFFERENT COUNT of Noun FROM [IN] Thing", lambda noun, to: turned(versus("=", noun, to)))
    g.rule("Versus", "Tilt Noun [AUX] Pred VERSUS Pred", lambda sign, n, a, b: (x := c.described(n, a)) and (y := c.described(n, b)) and versus(sign, x, y.group), 0.3)
    g.rule("Versus", "Tilt Noun Place THAN not", lambda sign, n, place: c.outnumber(sign, narrowed(n.group, place), narrowed(n.group, t.Not(place))))
    g.rule("Versus", "Factor as many [Noun] VERSUS (Noun | [IN] Thing)", lambda k, a, b, to: _scaled(versus("=", a, b.group if b else to), "*", k))
    g.rule("Versus", "Gap Tilt Noun VERSUS (Noun | [IN] Thing)", lambda gap, sign, a, b, to: _margin(versus(sign, a, b.group if b else to), gap), 0.1)
    g.rule("Clause", "[AUX] Noun outnumber~ Noun", lambda a, b: versus(">", a, b.group))
    g.rule("Pred", "(fuller/busier | more crowded/full/populated) THAN Thing", lambda to: where(versus(">", None, as_object(to))))
    g.rule("Pred", "(emptier | less crowded/full) THAN Thing", lambda to: where(versus("<", None, as_object(to))))

    g.rule("Trait", "[a] SAME COUNT/COUNTS [of Noun] [as EACHOTHER]", lambda noun: _alike(noun.group if noun else t.NUMBERS))
    g.means("Trait", t.Mutual("=", False, "count"), "[a] DIFFERENT COUNT/COUNTS [of NUMBERS]")
    g.rule("Trait", "[the] MOST [COUNT of] NUMBERS | the most", lambda: best("count", ">"))
    g.rule("Trait", "[the] (LEAST COUNT of | least/fewest) NUMBERS | the least/fewest", lambda: best("count", "<"))
    g.rule("Trait", "[the] most Noun", lambda noun: t.Holds(t.Some("more than", "half", noun.group)) if noun.group.tests else None, 0.3)
    g.rule("Adjective", "fullest/busiest | most crowded/populated/full/occupied", lambda: best("count", ">"))
    g.rule("Adjective", "emptiest | least crowded/populated/full", lambda: best("count", "<"))

    g.rule("Atom", "[a] COUNT of Noun", lambda noun: t.Tally(noun.group) if noun.plural else None)
    g.rule("Atom", "[a] COUNT of Noun", lambda noun: t.Tally(narrowed(noun.group, inside(HERE))) if noun.plural and c.size_of(noun.group) is not None else None, 0.1)
    g.rule("Atom", '(count/size/cardinality/population/occupancy [of/IN] Thing | Atom [\'s] count/size/population | "|" Thing "|")', lambda a, b: c.measured("count", a or b) if sort(a or b) in ("area", "areas") else None, 0.1)
    g.rule("Pred", "Sign Thing", compare, cost=0.05)
    g.rule("Pred", "Sign any Noun | Sign any of Thing", lambda sign, noun, of: (group := noun.group if noun else c.group_of(of)) and [compare(sign, every(group)), compare(sign, t.Some("at least", 1, group))] if sign in "<>" else None)
    g.rule("Pred", "Bound")
    g.rule("Pred", "(!= | DIFFERENT from/to/than | differ~ from | unequal to) Thing", lambda to: t.Not(compare("=", to)))


def _alike(group: t.Group) -> Any:
    return t.Mutual("=", True, "count") if group == t.NUMBERS else Alike(group)


def _scaled(claim: t.Claim | None, operation: t.Operation, by: int) -> t.Claim | None:
    match claim:
        case t.Is(ours, t.Compare(sign, theirs)):
            return t.Is(ours, t.Compare(sign, t.Calc(operation, t.Number(by), theirs)))
    return None


def _margin(claim: t.Claim | None, gap: t.Test) -> t.Claim | None:
    """ "Two more numbers than the bottom row"."""
    match claim:
        case t.Is(ours, t.Compare(">" | "<" as sign, theirs)):
            return t.Is(t.Calc("-", ours, theirs) if sign == ">" else t.Calc("-", theirs, ours), gap)
    return None
