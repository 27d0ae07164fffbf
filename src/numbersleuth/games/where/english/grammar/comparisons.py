"""Comparing how many: "more odds than evens", "the most numbers", "the same number of pets"."""

from functools import partial
from typing import Any

from ...question import tree as t
from ...question.evaluate import areas_of
from ...question.sorts import is_definite, sort
from ..claims import Claims
from ..patterns import Grammar, Unlikely
from ..shapes import (
    HERE,
    PEERS,
    Alike,
    Noun,
    as_object,
    equals,
    every,
    inside,
    narrowed,
    none,
    numbers,
    some,
    turned,
    where,
)
from ..things import moved


def add(g: Grammar, c: Claims) -> None:
    _signs(g, c)
    _versus(g, c)
    _most_and_same(g, c)
    _tallies(g, c)


def compare(sign: t.Comparison, to: t.Thing) -> t.Test:
    return t.Compare(sign, as_object(to))


def best(sign: str, measure: t.MeasureName) -> list[t.Test]:
    """Having the most or the least, where a tie may or may not count."""
    signs: list[Any] = [f"{sign}=", sign]
    return [t.Has(measure, t.Compare(each, t.Measure(measure, every(PEERS)))) for each in signs]


def _signs(g: Grammar, c: Claims) -> None:
    def signed(sign: t.Comparison, to: t.Thing) -> Any:
        if isinstance(to, t.Some) and to.how != "every" and to.count not in (0, 1):
            return Unlikely(compare(sign, to), 2)
        # `Bound` reads "under 5". What is left here is "under the 5", which is more likely a place.
        return Unlikely(compare(sign, to), 0.8) if isinstance(to, t.Number) else compare(sign, to)

    g.rule(
        "Rival",
        "Thing",
        lambda to: None if getattr(to, "count", 0) not in (0, 1) else as_object(to),
        cost=0.3,
    )
    g.rule("Rival", "any Members ['s]", every)  # more than any is more than every one
    g.rule("Rival", "anything/anyone else Place", lambda place: every(t.Group(tests=(place,), other=True)))
    g.rule("Rival", "IN Area", cost=0.4)  # "… than on the bottom"
    g.rule("Rival", "Piece 's", lambda n: t.Home("room", t.Number(n)), cost=0.4)
    g.rule("Pred", "Bound")
    g.rule("Pred", "Sign Thing", signed, cost=0.3)
    g.rule(
        "Pred",
        "Sign Rival",
        lambda sign, to: (
            None
            if isinstance(to, t.Number) or (sign == "=" and isinstance(to, t.Some))
            else compare(sign, to)
        ),
    )
    g.rule("Pred", "(!= | DIFFERENT from/to/than | differ~ from) Thing", lambda to: t.Not(compare("=", to)))


def _versus(g: Grammar, c: Claims) -> None:
    def versus(sign: t.Comparison, group: t.Group | None, rival: Any) -> t.Claim | None:
        return c.outnumber(sign, group or t.NUMBERS, rival)

    def elsewhere(sign: t.Comparison, group: t.Group | None, here: t.At, there: t.At) -> t.Claim | None:
        return versus(sign, moved(group or t.NUMBERS, here.to), there.to)

    def otherwise(sign: t.Comparison, noun: Noun, pred: Any, instead: Any) -> t.Claim | None:
        ours, theirs = c.described(noun, pred), c.described(noun, instead or t.Not(pred))
        return versus(sign, ours.group, theirs.group) if ours and theirs else None

    def crowded(sign: t.Comparison, unit: t.Unit, who: t.Thing) -> t.Test:
        fuller = t.Has("count", t.Compare(sign, t.Measure("count", t.Home(unit, who))))
        return inside(some(t.Group(unit, (fuller,))))

    def reaches(a: t.Thing, b: t.Thing, relation: t.Relation, sign: t.Comparison, group: t.Group) -> Any:
        """ "Is 8 next to more numbers than 1 is?"."""
        ours, theirs = (narrowed(group, t.At(relation, who)) for who in (a, b))
        return versus(sign, ours, theirs) if relation == "next to" else None

    def occupy(a: t.Group, b: t.Group, sign: t.Comparison, unit: t.Unit) -> t.Claim | None:
        return versus(sign, *(t.Group(unit, (t.Holds(some(group)),)) for group in (a, b)))

    def against_the_other_row(sign: t.Comparison, place: t.At) -> t.Claim | None:
        """ "Are there more numbers upstairs?"."""
        rooms = c.rooms_of(place.to)
        if not rooms or c.unit_of(place.to) != "row":
            return None
        return versus(sign, numbers(place), t.Area(frozenset(range(c.board.rooms)) - rooms))

    def against_the_rest(sign: t.Comparison, group: t.Group | None) -> t.Claim | None:
        kind = moved(group or t.NUMBERS, None)
        return versus(sign, narrowed(kind, inside(HERE)), narrowed(kind, t.Not(inside(HERE))))

    def how_many_rooms(noun: Noun, count: t.Test) -> t.Claim | None:
        """ "Are the empty rooms more than two?"."""
        return (
            c.exists(c.quantified(count, noun.group)) if noun.group == t.Group("room", (t.EMPTY,)) else None
        )

    def margin(gap: t.Test, sign: t.Comparison, noun: Noun, rival: Any) -> t.Claim | None:
        """ "One fewer number than the top right"."""
        claim = versus(sign, noun.group, rival)
        return claim and _margin(gap, claim)

    def each_its_own(a: t.Thing, b: t.Thing, sign: t.Comparison, ours: t.Group, theirs: t.Group) -> Any:
        return versus(sign, moved(ours, a), moved(theirs, b)) if is_definite(a) and is_definite(b) else None

    def none_beats(noun: Noun, sign: t.Comparison, rivals: t.Group) -> t.Claim | None:
        return c.say(none(noun.group), t.Compare(sign, some(rivals)))

    def company(a: int, b: int, sign: t.Comparison, group: t.Group) -> t.Claim | None:
        """ "Is 3 with more primes than 4 is?"."""
        mates = (narrowed(group, t.Not(equals(n)), inside(t.Home("room", t.Number(n)))) for n in (a, b))
        return versus(sign, *mates)

    def kinds(sign: t.Comparison, a: t.Test, b: t.Test, place: t.Test | None) -> t.Claim | None:
        return versus(sign, numbers(a), numbers(b, place) if place else numbers(b))

    g.means("Tilt", ">", "more | a MORE COUNT of")
    g.means("Tilt", "<", "fewer/less/lesser | a LESS COUNT of")
    g.means("Tilt", ">=", "at least as many | no fewer/less")
    g.means("Tilt", "<=", "at most as many | no more")
    g.means("Tilt", "=", "exactly/just as many | SAME_COUNT [of] | equally many | so many | as much")
    g.rule("Versus", "Plural Tilt Outdone", lambda group, sign, rival: versus(sign, group, rival), cost=0.5)
    g.rule(
        "Clause",
        "[AUX] Plural [IS] Tilt Place VERSUS Place",
        lambda group, sign, a, b: elsewhere(sign, group, a, b),
        0.3,
    )
    g.rule(
        "Clause",
        "[AUX] Area Symbol/Sign Area IN/by SIZE/number",
        lambda a, b, sign: versus(sign, numbers(inside(a)), b),
    )
    g.rule("Clause", "[AUX] [the] Noun [IS] Bound", how_many_rooms, cost=0.4)
    g.rule("Tilt", "as many", lambda: ["=", ">="])
    g.phrase("SAME_COUNT", "[a] [exactly] SAME COUNT/numbers/amounts/counts/many/much")
    g.phrase("VERSUS", "THAN/as/versus/vs [[what] there BE | YOU_HAVE | AUX]")
    g.phrase("VERSUS", "that/like", cost=0.1)
    g.means("Symbol", ">", ">")
    g.means("Symbol", "<", "<")
    g.means("Symbol", "=", "=")
    g.rule("Clause", "Plural Symbol Plural", lambda a, b, sign: versus(sign, a, b))
    g.rule("Clause", "IS (fuller/busier | more crowded) Place VERSUS Place", partial(elsewhere, ">", None))
    g.rule("Pred", "IN a (fuller/busier | more crowded) Unit THAN Who", partial(crowded, ">"))
    g.rule("Pred", "IN a (emptier | less crowded) Unit THAN Who", partial(crowded, "<"))
    g.rule("Clause", "[AUX] Who [IS] Relation Tilt Plural VERSUS Who [AUX]", reaches)
    g.rule("Outdone", "VERSUS [of] Plural [AUX]")
    g.rule("Outdone", "VERSUS [IN] Rival [AUX/HAVE]", lambda area: area if sort(area) == "area" else None)
    g.rule("Versus", "Tilt [[of] Plural] [AUX] Outdone", versus)
    g.phrase("THE_REMAINDER", "[all [of] [the]] (other [two/five] [ROOMS/COLUMNS] | others/rest) ALTOGETHER")
    g.rule("Versus", "Tilt [[of] Plural] VERSUS [IN] THE_REMAINDER", against_the_rest)
    g.rule("Versus", "Tilt Adjective VERSUS Adjective [NUMBERS/ones] [Place]", kinds, cost=0.1)
    g.rule("Versus", "Tilt [[of] Plural | of them] [AUX] Place VERSUS Place", elsewhere)
    g.rule("Versus", "Tilt Noun [AUX] Pred VERSUS (Pred | not)", otherwise, cost=0.5)
    g.rule("Versus", "SAME_COUNT of Plural and Plural", partial(versus, "="))
    g.rule("Versus", "SAME_COUNT [of Plural] Place and Place", partial(elsewhere, "="))
    g.rule(
        "Versus",
        "SAME_COUNT [of Plural] IN Area",
        lambda group, areas: c.say(areas, Alike(group or t.NUMBERS)),
        0.1,
    )
    g.rule(
        "Versus",
        "[a] DIFFERENT COUNT of Plural FROM [IN] Area",
        lambda group, to: turned(versus("=", group, to)),
    )
    g.means("Factor", 2, "twice/double")
    g.means("Factor", 3, "thrice/triple/treble")
    g.rule("Factor", "Cardinal times")
    g.rule("Versus", "Factor Versus", _scaled)
    g.rule("Versus", "Gap Versus", _margin, cost=0.3)
    g.rule("Versus", "Gap Tilt Noun Outdone | Gap Noun Tilt Outdone", margin)
    g.means("Tilt", ">", "extra", cost=0.3)
    g.rule("Clause", "[AUX] Area HAVE Tilt Plural VERSUS Area HAVE Plural", each_its_own)
    g.rule("Clause", "[AUX] Plural [IS] outnumbered by Plural", partial(versus, "<"))
    g.rule("Clause", "[AUX] Piece [IS] WITH Tilt Plural VERSUS Piece [AUX]", company)

    g.rule("Clause", "[AUX] Plural not outnumber~ Plural", partial(versus, "<="))
    g.rule("Clause", "[AUX] no Noun [IS] Sign any Members", none_beats)

    g.means("Pred", t.Mutual("=", True, "count"), "equally full/crowded | [of] SAME size")
    g.rule(
        "Clause",
        "[AUX] Tilt Plural HAVE Held VERSUS [HAVE] Held",
        lambda sign, group, a, b: otherwise(sign, Noun(group), a, b),
        0.2,
    )
    g.rule("Pred", "outnumber~ Area", lambda area: where(versus(">", None, area)))
    g.rule("Clause", "[AUX] Plural SPREADS Tilt Units VERSUS Plural [AUX]", occupy)
    g.phrase("SPREADS", "occupy/use/cover/fill | take up | [BE] [SPREAD] OVER")
    g.rule("Clause", "THERE Tilt [NUMBERS] [AUX] Place", against_the_other_row, cost=0.05)
    g.rule("Clause", "[AUX] Plural outnumber~ Plural", partial(versus, ">"))
    g.rule(
        "Clause",
        "[AUX] Plural [IS] Tilt [in number] VERSUS Plural",
        lambda a, b, sign: versus(sign, a, b),
        0.3,
    )
    g.rule(
        "Pred",
        "(fuller/busier | more crowded/full/populated/stacked/packed) Outdone",
        lambda to: where(versus(">", None, to)),
    )
    g.rule("Pred", "at least as full/crowded Outdone", lambda to: where(versus(">=", None, to)))
    g.rule("Pred", "(emptier | less crowded/full) Outdone", lambda to: where(versus("<", None, to)))


def _scaled(factor: int, claim: t.Claim) -> t.Claim | None:
    """ "Twice as many numbers as the bottom row"."""
    match claim:
        case t.Is(t.Tally() as ours, t.Compare("=" | ">", theirs)):
            return t.Is(ours, t.Compare("=", t.Calc("*", t.Number(factor), theirs)))
    return None


def _margin(gap: t.Test, claim: t.Claim) -> t.Claim | None:
    """ "Two more numbers than the bottom row"."""
    match claim:
        case t.Is(t.Tally() as ours, t.Compare(">" | "<" as sign, theirs)):
            return t.Is(t.Calc("-", ours, theirs) if sign == ">" else t.Calc("-", theirs, ours), gap)
    return None


def _most_and_same(g: Grammar, c: Claims) -> None:
    def alike(group: t.Group | None) -> Any:
        return t.Mutual("=", True, "count") if group in (None, t.NUMBERS) else group and Alike(group)

    def beats_all(spot: frozenset[int], sign: t.Comparison, group: t.Group, _: object = None) -> Any:
        unit = c.unit_of(t.Area(spot))
        if not unit or not group.tests:
            return None
        rivals = frozenset(index for index, rooms in enumerate(areas_of(unit, c.board)) if rooms != spot)
        return c.within(
            every(t.Group(unit, among=rivals)), c.outnumber(sign, moved(group, t.Area(spot)), HERE)
        )

    most, least = partial(best, ">", "count"), partial(best, "<", "count")
    g.rule("Trait", "SAME_COUNT [[of] Plural] [as EACHOTHER] | equally many [Plural]", alike)
    g.rule("Clause", "[AUX] Ands [IS] SAME_COUNT", lambda run: c.say(c.listed("and", run), alike(None)), 0.1)
    g.rule(
        "Clause", "[AUX] COUNT of Plural [IS] SAME IN Area", lambda group, areas: c.say(areas, Alike(group))
    )
    g.rule("Clause", "BE Spot Trait", lambda spot, trait: c.say(t.Area(spot), trait), cost=0.3)
    g.rule("Clause", "Spot Trait | Trait [IN] Spot", lambda spot, trait: c.say(t.Area(spot), trait), cost=0.7)
    g.means(
        "Trait", t.Mutual("=", False, "count"), "[a/all] DIFFERENT COUNT/numbers/amounts/counts of NUMBERS"
    )
    g.means("Trait", t.Mutual("=", False, "count"), "[a/all] DIFFERENT amount/amounts/count/counts")
    g.rule("Trait", "the most [NUMBERS] | MOST COUNT of NUMBERS", most)
    g.rule("Trait", "most NUMBERS", most, cost=0.02)
    g.rule("Trait", "more [NUMBERS]", lambda: most()[::-1], cost=0.02, seldom_before="but and than")
    g.rule("Trait", "fewer/less NUMBERS", lambda: least()[::-1], cost=0.3, seldom_before="but and than")
    g.rule("Trait", "least/fewest [NUMBERS] | LEAST COUNT of NUMBERS", least)
    g.phrase(
        "OF_ALL", "of all | of all/any [of] [the] ROOM/ROOMS/ROW/ROWS/COLUMN/COLUMNS | of the two/three/six"
    )
    g.phrase("OF_ALL", "[out] of [all] two/three/six ROOMS/ROWS/COLUMNS | out of all [ROOMS/COLUMNS]")
    g.rule("Trait", "the most [NUMBERS] OF_ALL", most)
    g.rule("Trait", "least/fewest [NUMBERS] OF_ALL", least)
    g.rule("Adjective", "fuller/busier", lambda: most()[::-1])
    g.rule("Adjective", "fullest/busiest | most crowded/populated/full/occupied", most)
    g.rule("Adjective", "emptiest/emptier | least crowded/populated/full", least)
    g.rule(
        "Clause",
        "[AUX] Spot HAVE Tilt Plural VERSUS (any/every/each other Unit | any/all/each [of] the others)",
        beats_all,
    )
    g.rule("Clause", "[AUX] Spot HAVE the most Plural", lambda spot, group: beats_all(spot, ">", group))


def _tallies(g: Grammar, c: Claims) -> None:
    def here(group: t.Group) -> t.Thing | None:
        return None if c.size_of(group) is None else t.Tally(narrowed(group, inside(HERE)))

    def size(area: t.Thing) -> t.Thing | None:
        return c.tally(area) if sort(area) in ("area", "areas") else None

    g.rule("Atom", "[a] COUNT of Plural | COUNT Plural", t.Tally)
    g.rule("Atom", "# Plural", here, cost=0.1)
    g.rule("Atom", "count/amount/quantity of Noun", lambda noun: t.Tally(noun.group), cost=0.3)
    g.means("Atom", t.Tally(t.Group("room", (t.EMPTY,))), "COUNT [of] empty")
    g.rule("Atom", 'n "(" Area ")"', size)
    g.rule(
        "Atom",
        "Noun 's COUNT [Place]",
        lambda noun, place: t.Tally(narrowed(noun.group, place)) if place else None,
    )
    g.means(
        "Atom", t.Tally(numbers(inside(HERE))), "COUNT of NUMBERS it HAVE | ITS SIZE | count/size", cost=0.3
    )
    g.rule("Atom", "[a] COUNT of Plural", here, cost=0.1)
    g.rule("Rival", "the number/count/amount IN Area", cost=0.2)  # "… than the number in the top row"
    g.phrase("SIZE", "count/size/len/length/cardinality/population/occupancy/headcount | number count")
    g.rule("Atom", 'SIZE [of/IN] Thing/Atom | Atom [\'s] SIZE | "|" Thing "|"', size, cost=0.1)
