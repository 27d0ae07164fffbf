"""Comparing how many: "more odds than evens", "the most numbers", "the same number of pets"."""

from functools import partial
from typing import Literal

from ....question import tree as t
from ....question.evaluate import areas_of
from ....question.tree import every, inside, narrowed, none, numbers, some
from ....question.type_check import is_definite, type_of
from ...compose.composer import Composer
from ...compose.meanings import HERE, PEERS, Alike, Noun, Pred, as_object, is_test, where
from ...compose.nouns import moved, place_of
from ...parser.patterns import Grammar, Unlikely


def add(g: Grammar, c: Composer) -> None:
    _rivals(g)
    _signs(g, c)
    _tilts(g)
    _group_against_group(g, c)
    _place_against_place(g, c)
    _reach(g, c)
    _crowding(g, c)
    _by_how_much(g, c)
    _same_count(g, c)
    _most_and_fewest(g, c)
    _tallies(g, c)


def compare(sign: t.Comparison, to: t.Thing) -> t.Test:
    return t.Compare(sign, as_object(to))


def beating_peers(sign: Literal["<", ">"], measure: t.MeasureName) -> list[t.Test]:
    """Having the most or the least, where a tie may or may not count."""
    signs: tuple[t.Comparison, ...] = (">=" if sign == ">" else "<=", sign)
    return [t.Has(measure, t.Compare(each, t.Measure(measure, every(PEERS)))) for each in signs]


def only_area(thing: t.Thing) -> t.Thing | None:
    return thing if type_of(thing) == "area" else None


def _as_rival(thing: t.Thing) -> t.Thing | None:
    """In "more than two primes", the two is a count, and the primes are no rival."""
    return None if isinstance(thing, t.Some) and thing.count not in (0, 1) else as_object(thing)


def _rivals(g: Grammar) -> None:
    """What may follow "than"."""
    g.rule("Rival", "Thing", _as_rival, cost=0.3)
    g.rule("Rival", "any Members ['s]", every)  # more than any is more than every one
    g.rule("Rival", "IN Area", cost=0.4)  # "… than on the bottom"
    g.rule("Rival", "Piece 's", lambda n: t.Home("room", t.Number(n)), cost=0.4)
    g.phrase("VERSUS", "THAN/as/versus/vs [[what] there BE | YOU_HAVE | AUX]")
    g.rule("Outdone", "VERSUS [of] Plural [AUX]")
    g.rule("Outdone", "VERSUS [IN] Rival [AUX/HAVE]", only_area)
    g.phrase("THE_REMAINDER", "[all [of] [the]] (other [two/five] [ROOMS/COLUMNS] | others/rest) ALTOGETHER")


def _against_rival(sign: t.Comparison, rival: t.Thing) -> t.Test | None:
    if isinstance(rival, t.Number) or (sign == "=" and isinstance(rival, t.Some)):
        return None
    return compare(sign, rival)


def _signs(g: Grammar, c: Composer) -> None:
    def signed(sign: t.Comparison, to: t.Thing) -> t.Test | Unlikely:
        """ "Is the sum more than the largest number?"."""
        if isinstance(to, t.Some) and to.how != "every" and to.count not in (0, 1):
            return Unlikely(compare(sign, to), 2)
        # `Bound` reads "under 5". What is left here is "under the 5", which is more likely a place.
        return Unlikely(compare(sign, to), 0.8) if isinstance(to, t.Number) else compare(sign, to)

    def none_beats(noun: Noun, sign: t.Comparison, rivals: t.Group) -> t.Claim | None:
        """ "Is no number upstairs bigger than any number downstairs?"."""
        return c.say(none(noun.group), t.Compare(sign, some(rivals)))

    g.rule("Pred", "Bound")
    g.rule("Pred", "Sign Thing", signed, cost=0.3)
    g.rule("Pred", "Sign Rival", _against_rival)
    g.rule("Pred", "(!= | DIFFERENT from/to/than | differ~ from) Thing", lambda to: t.Not(compare("=", to)))
    g.rule("Clause", "[AUX] no Noun [IS] Sign any Members", none_beats)
    g.means("Symbol", ">", ">")
    g.means("Symbol", "<", "<")
    g.means("Symbol", "=", "=")


def _tilts(g: Grammar) -> None:
    """Words for more, fewer or as many."""
    g.means("Tilt", ">", "more | a MORE COUNT of")
    g.means("Tilt", "<", "fewer/less/lesser | a LESS COUNT of")
    g.means("Tilt", ">=", "at least as many | no fewer/less")
    g.means("Tilt", "<=", "at most as many | no more")
    g.means("Tilt", "=", "exactly/just as many | SAME_COUNT [of] | equally many | so many | as much")
    g.rule("Tilt", "as many", lambda: ["=", ">="])


def _versus(
    c: Composer, sign: t.Comparison, group: t.Group | None, rival: t.Group | t.Thing
) -> t.Claim | None:
    return c.clauses.outnumber(sign, group or t.NUMBERS, rival)


def _group_against_group(g: Grammar, c: Composer) -> None:
    """ "More odds than evens"."""

    def otherwise(sign: t.Comparison, noun: Noun, pred: Pred, instead: Pred | None) -> t.Claim | None:
        """ "Are more primes upstairs than not?"."""
        instead = instead or (t.Not(pred) if is_test(pred) else None)
        ours = c.nouns.described(noun, pred)
        theirs = c.nouns.described(noun, instead) if instead else None
        return _versus(c, sign, ours.group, theirs.group) if ours and theirs else None

    def kinds(sign: t.Comparison, a: t.Test, b: t.Test, place: t.Test | None) -> t.Claim | None:
        """ "Are there more odd than even numbers upstairs?"."""
        return _versus(c, sign, numbers(a), numbers(b, place) if place else numbers(b))

    g.rule(
        "Versus", "Plural Tilt Outdone", lambda group, sign, rival: _versus(c, sign, group, rival), cost=0.5
    )
    g.rule("Clause", "Plural Symbol Plural", lambda a, b, sign: _versus(c, sign, a, b))
    g.rule("Versus", "Tilt [[of] Plural] [AUX] Outdone", partial(_versus, c))
    g.rule("Versus", "Tilt Noun Outdone", lambda sign, noun, rival: _versus(c, sign, noun.group, rival), 0.4)
    g.rule("Versus", "Tilt Adjective VERSUS Adjective [NUMBERS/ones] [Place]", kinds, cost=0.1)
    g.rule("Versus", "SAME_COUNT of Adjective and Adjective NUMBERS/ones [Place]", partial(kinds, "="))
    g.rule("Versus", "Tilt Noun [AUX] Pred VERSUS (Pred | not)", otherwise, cost=0.5)
    g.rule("Versus", "SAME_COUNT of Plural and Plural", partial(_versus, c, "="))
    g.rule("Clause", "[AUX] Plural [IS] outnumbered by Plural", partial(_versus, c, "<"))
    g.rule("Clause", "[AUX] Plural outnumber~ Plural", partial(_versus, c, ">"))
    g.rule(
        "Clause",
        "[AUX] Plural [IS] Tilt [in number] VERSUS Plural",
        lambda a, b, sign: _versus(c, sign, a, b),
        cost=0.3,
    )


def _elsewhere(
    c: Composer, sign: t.Comparison, group: t.Group | None, here: t.At, there: t.At
) -> t.Claim | None:
    """ "Are there more primes upstairs than downstairs?"."""
    return _versus(c, sign, moved(group or t.NUMBERS, here.to), there.to)


def _place_against_place(g: Grammar, c: Composer) -> None:
    """ "More primes upstairs than downstairs"."""

    def against_the_other_row(sign: t.Comparison, place: t.At) -> t.Claim | None:
        """ "Are there more numbers upstairs?"."""
        rooms = c.members.rooms_of(place.to)
        if not rooms or c.members.unit_of(place.to) != "row":
            return None
        return _versus(c, sign, numbers(place), t.Area(frozenset(range(c.board.rooms)) - rooms))

    def against_the_rest(sign: t.Comparison, group: t.Group | None) -> t.Claim | None:
        """ "Does it have more numbers than the other rooms altogether?"."""
        kind, here = moved(group or t.NUMBERS, None), inside(place_of(group or t.NUMBERS) or HERE)
        return _versus(c, sign, narrowed(kind, here), narrowed(kind, t.Not(here)))

    def each_its_own(
        a: t.Thing, b: t.Thing, sign: t.Comparison, ours: t.Group, theirs: t.Group
    ) -> t.Claim | None:
        """ "Does the top have more odds than the bottom has evens?"."""
        return (
            _versus(c, sign, moved(ours, a), moved(theirs, b)) if is_definite(a) and is_definite(b) else None
        )

    g.rule(
        "Clause",
        "[AUX] Plural [IS] Tilt Place VERSUS Place",
        lambda group, sign, a, b: _elsewhere(c, sign, group, a, b),
        cost=0.3,
    )
    g.rule("Versus", "Tilt [[of] Plural] VERSUS [IN] THE_REMAINDER", against_the_rest)
    g.rule("Versus", "Tilt [[of] Plural | of them] [AUX] Place VERSUS Place", partial(_elsewhere, c))
    g.rule("Versus", "SAME_COUNT [of Plural] Place and Place", partial(_elsewhere, c, "="))
    g.rule(
        "Versus",
        "SAME_COUNT [of Plural] IN Area",
        lambda group, areas: c.say(areas, Alike(group or t.NUMBERS)),
        cost=0.1,
    )
    g.rule("Clause", "[AUX] Area HAVE Tilt Plural VERSUS Area HAVE Plural", each_its_own)
    g.rule("Clause", "THERE Tilt [NUMBERS] [AUX] Place", against_the_other_row, cost=0.05)


def _reach(g: Grammar, c: Composer) -> None:
    """Which has more neighbours or room-mates, or takes up more rooms."""

    def occupy(a: t.Group, b: t.Group, sign: t.Comparison, unit: t.Unit) -> t.Claim | None:
        """ "Do the odds take up more rooms than the evens?"."""
        return _versus(c, sign, *(t.Group(unit, (t.Holds(some(group)),)) for group in (a, b)))

    g.phrase("SPREADS", "occupy/use/cover/fill | take up | [BE] [SPREAD] OVER")
    g.rule("Clause", "[AUX] Plural SPREADS Tilt Units VERSUS Plural [AUX]", occupy)


def _crowding(g: Grammar, c: Composer) -> None:

    g.rule(
        "Clause", "IS (fuller/busier | more crowded) Place VERSUS Place", partial(_elsewhere, c, ">", None)
    )
    g.means("Pred", t.Mutual("=", True, "count"), "equally full/crowded | [of] SAME size")
    g.rule("Pred", "outnumber~ Area", lambda area: where(_versus(c, ">", None, area)))
    g.rule(
        "Pred",
        "(fuller/busier | more crowded/full/populated/stacked/packed) Outdone",
        lambda to: where(_versus(c, ">", None, to)),
    )
    g.rule("Pred", "(emptier | less crowded/full) Outdone", lambda to: where(_versus(c, "<", None, to)))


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


def _by_how_much(g: Grammar, c: Composer) -> None:
    def margin(gap: t.Test, sign: t.Comparison, noun: Noun, rival: t.Group | t.Thing) -> t.Claim | None:
        """ "One fewer number than the top right"."""
        claim = _versus(c, sign, noun.group, rival)
        return claim and _margin(gap, claim)

    g.means("Factor", 2, "twice/double")
    g.means("Factor", 3, "thrice/triple/treble")
    g.rule("Factor", "Cardinal times")
    g.rule("Versus", "Factor Versus", _scaled)
    g.rule("Versus", "Gap Versus", _margin, cost=0.3)
    g.rule("Versus", "Gap Tilt Noun Outdone | Gap Noun Tilt Outdone", margin)


def _same_count(g: Grammar, c: Composer) -> None:
    def alike(group: t.Group | None) -> Pred:
        return t.Mutual("=", True, "count") if group is None or group == t.NUMBERS else Alike(group)

    g.phrase("SAME_COUNT", "[a] [exactly] SAME COUNT/numbers/amounts/counts/many/much")
    g.rule("Trait", "SAME_COUNT [[of] Plural] [as EACHOTHER] | equally many [Plural]", alike)
    g.rule(
        "Clause",
        "[AUX] Ands [IS] SAME_COUNT",
        lambda run: c.say(c.members.listed("and", run), alike(None)),
        cost=0.1,
    )
    g.rule(
        "Clause", "[AUX] COUNT of Plural [IS] SAME IN Area", lambda group, areas: c.say(areas, Alike(group))
    )
    g.means(
        "Trait", t.Mutual("=", False, "count"), "[a/all] DIFFERENT COUNT/numbers/amounts/counts of NUMBERS"
    )


def _most_and_fewest(g: Grammar, c: Composer) -> None:
    most, least = partial(beating_peers, ">", "count"), partial(beating_peers, "<", "count")

    def beats_all(spot: frozenset[int], sign: t.Comparison, group: t.Group) -> t.Claim | None:
        """ "Does the top left have more primes than any other room?"."""
        unit = c.members.unit_of(t.Area(spot))
        if not unit or not group.tests:
            return None
        rivals = frozenset(index for index, rooms in enumerate(areas_of(unit, c.board)) if rooms != spot)
        return c.topics.within(
            every(t.Group(unit, among=rivals)), c.clauses.outnumber(sign, moved(group, t.Area(spot)), HERE)
        )

    g.rule("Trait", "the most [NUMBERS] | MOST COUNT of NUMBERS", most)
    g.rule("Trait", "most NUMBERS", most, cost=0.02)
    g.rule("Trait", "more [NUMBERS]", lambda: most()[::-1], cost=0.02, seldom_before="but and than")
    g.rule("Trait", "least/fewest [NUMBERS] | LEAST COUNT of NUMBERS", least)
    g.phrase(
        "OF_ALL", "of all | of all/any [of] [the] ROOM/ROOMS/ROW/ROWS/COLUMN/COLUMNS | of the two/three/six"
    )
    g.phrase("OF_ALL", "[out] of [all] two/three/six ROOMS/ROWS/COLUMNS | out of all [ROOMS/COLUMNS]")
    g.rule("Trait", "the most [NUMBERS] OF_ALL", most)
    g.rule("Trait", "least/fewest [NUMBERS] OF_ALL", least)
    g.rule("Adjective", "fullest/busiest | most crowded/populated/full/occupied", most)
    g.rule("Adjective", "emptiest/emptier | least crowded/populated/full", least)
    g.rule(
        "Clause",
        "[AUX] Spot HAVE Tilt Plural VERSUS"
        " (any/every/each other ROOM/ROW/COLUMN | any/all/each [of] the others)",
        beats_all,
    )
    g.rule("Clause", "[AUX] Spot HAVE the most Plural", lambda spot, group: beats_all(spot, ">", group))


def _tally_at(noun: Noun, place: t.At) -> t.Thing:
    """ "Is the prime's count upstairs even?"."""
    return t.Tally(narrowed(noun.group, place))


def _tallies(g: Grammar, c: Composer) -> None:

    def here(group: t.Group) -> t.Thing | None:
        return None if c.members.size_of(group) is None else t.Tally(narrowed(group, inside(HERE)))

    def size(area: t.Thing) -> t.Thing | None:
        return c.nouns.tally(area) if type_of(area) in ("area", "areas") else None

    g.rule("Atom", "[a] COUNT of Plural | COUNT Plural", t.Tally)
    g.rule("Atom", "# Plural", here, cost=0.1)
    g.rule("Atom", "count/amount/quantity of Noun", lambda noun: t.Tally(noun.group), cost=0.3)
    g.rule("Atom", "Noun 's COUNT Place", _tally_at)
    g.means(
        "Atom", t.Tally(numbers(inside(HERE))), "COUNT of NUMBERS it HAVE | ITS SIZE | count/size", cost=0.3
    )
    g.phrase("SIZE", "count/size/len/length/cardinality/population/occupancy/headcount | number count")
    g.rule("Atom", 'SIZE [of/IN] Thing/Atom | Atom [\'s] SIZE | "|" Thing "|"', size, cost=0.1)
