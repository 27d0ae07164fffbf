"""Being in the same room, row or column as something, or apart from it."""

from dataclasses import replace
from functools import partial

from ....question import tree as t
from ....question.tree import bound, inside, none, numbers, same, some
from ...compose.composer import Composer
from ...compose.meanings import IT, Floated, Noun, Pred, Quantity, Share, Sole, at, join, mix, several
from ...compose.members import SHARED
from ...parser.patterns import Grammar


def add(g: Grammar, c: Composer) -> None:
    _with(g, c)
    _same_unit_as(g)
    _not_with(g)
    _together(g, c)
    _lined_up(g)
    _apart(g, c)
    _groups_apart(g, c)
    _spread(g, c)


def _apart_from(unit: t.Unit, thing: t.Thing) -> t.Test | None:
    """Apart from "both 5 and 7" is with neither."""
    test = at(same(unit), thing)
    match test:
        case t.At(relation, t.Several("and", parts)):
            test = t.At(relation, t.Several("or", parts))
        case t.At(relation, t.Some("every", _, group)):
            test = t.At(relation, some(group))
    return test and t.Not(test)


def _roomed(unit: t.Unit, who: t.Thing) -> list[t.Test | None] | t.Test | None:
    """ "In a room with 3 numbers" may count itself; "with 2 other numbers" and "with a prime" do not."""
    beside = at(same(unit), who)
    if isinstance(who, t.Some) and who.group == t.NUMBERS and who not in (t.ANYTHING, t.NOTHING):
        return [inside(some(t.Group(unit, (t.Holds(who),)))), beside]
    return beside


def _with(g: Grammar, c: Composer) -> None:
    def either_pair(who: t.Thing, a: t.Thing, b: t.Thing, here: t.At, there: t.At) -> t.Claim | None:
        """ "Is 3 upstairs with 4, or downstairs with 5?"."""
        return join(
            "or", *(c.say(several("and", who, other), place) for other, place in ((a, here), (b, there)))
        )

    g.phrase("AS", "as/like/with/that/than/of/to/what")
    g.phrase("FROM", "from/to/than/of/with/as")
    g.phrase("SHARE", "share~/rooming/bunk~ | team~/pair~/double~/bunched/grouped [up]")
    g.phrase(
        "WITH",
        "[in/along/together | in along] with | in beside | accompanied/joined by | in the company of",
        "keep~ company with",
    )
    g.phrase("MATES", "roommate/roommates/roomie/roomies | room mate/mates/buddies")
    g.phrase("MATES", "[best] friends/partners/buddies/besties/pals", cost=0.3)
    g.rule(
        "With",
        "(WITH | SHARE [in/it] with | [a] MATES with/of/to) Who | keep~ Who company",
        partial(at, "same room"),
    )
    g.rule("Pred", "With")
    g.rule("Pred", "WITH Who IN SAME/one Unit", lambda who, unit: at(same(unit), who))
    g.rule("Pred", "Place [,] with NO_MORE [IN ITS ROOM]", lambda place: mix("and", place, t.ALONE))
    g.rule("Clause", "[AUX] Who [IS] Place WITH Who [,] or Place WITH Who", either_pair)
    g.rule("Pred", "Place With | With Place", partial(mix, "and"), cost=0.15)
    g.rule("Pred", "IN [a/the] Unit [together] WITH Who [IN it]", _roomed)


def _same_unit_as(g: Grammar) -> None:
    def shares(link: t.Link, a: t.Unit, b: t.Unit, thing: t.Thing) -> t.Test | None:
        """ "Does 3 share a row or a column with 5?"."""
        return mix(link, at(same(a), thing), at(same(b), thing))

    def and_in(test: t.Test, unit: t.Unit) -> t.Test | None:
        """ "Is 3 left of 5, in the same row?"."""
        related = isinstance(test, t.At) and test.relation != "in" and at(same(unit), test.to)
        return mix("and", test, related or None)

    g.rule(
        "Relation", "[IN/occupy/occupies] [a] SAME Unit AS | SHARE/have/has [a/ITS] [SAME] Unit with/as", same
    )
    g.rule("Relation", "IN one Unit with | have/has [a] Unit in common with", same)
    g.means("Relation", "same room", "IN SAME one AS")
    g.means("Relation", "same row", "IN SAME half/height AS")
    g.means("Relation", "same row", "level with | horizontally aligned/level with")
    g.means("Relation", "same column", "vertically (aligned | in line | lined up) with | IN SAME side AS")
    g.rule("Pred", "(in line | lined up | aligned) with Thing", partial(shares, "or", "row", "column"))
    g.rule("Sharing", "(SHARE [a] | [IN] SAME) Unit")
    g.rule("Pred", "[either] Sharing or [a | [IN] SAME] Unit AS Thing", partial(shares, "or"))
    g.rule(
        "Pred",
        "[IN/SHARE] neither [IN] [a/SAME] Unit nor [IN] [a/SAME] Unit AS Thing",
        partial(shares, "nor"),
    )
    g.rule(
        "Pred",
        "IN SAME Unit or Relation Thing",
        lambda unit, relation, to: mix("or", at(same(unit), to), at(relation, to)),
    )
    g.rule("Pred", 'Pred ([and] IN SAME Unit | "(" [IN] SAME Unit ")")', and_in, cost=0.1)


def _not_with(g: Grammar) -> None:
    def with_but_not(test: t.Test, who: t.Thing | None, noun: Noun | None) -> t.Test | None:
        """ "Is 3 with 4 but not 5?"."""
        return mix("and", test, _apart_from("room", some(noun.group) if noun else who or t.ANYTHING))

    def not_likewise(test: t.Test, who: t.Thing) -> t.Test | None:
        """ "In a row with 2, but not with 3"."""
        related = isinstance(test, t.At) and isinstance(test.to, t.Number) and at(test.relation, who)
        return mix("and", test, t.Not(related)) if related else None

    def but_not(test: t.Test, unit: t.Unit) -> t.Test | None:
        """ "Is 3 in the same row as 5, but not the same room?"."""
        related = isinstance(test, t.At) and test.relation != "in" and _apart_from(unit, test.to)
        return mix("and", test, related or None)

    g.phrase("ANOTHER", "[a] DIFFERENT | another/other/opposite")
    g.rule("Pred", "[IN] ANOTHER Unit/Units FROM Thing", _apart_from)
    g.phrase("APART", "separate/separated/apart/away | split up | somewhere different/else")
    g.rule("Pred", "somewhere/anywhere [THAT/where] Who BE not", partial(_apart_from, "room"))
    g.rule("Pred", "Place without Who", lambda place, who: mix("and", place, _apart_from("room", who)))
    g.rule("Pred", "APART FROM Who", partial(_apart_from, "room"), cost=0.1)

    g.rule("With", "With but/and (not [with] Who | no Noun)", with_but_not, cost=0.1)
    g.rule("Pred", "Pred but/and not with/as/to Who", not_likewise)
    g.rule("Pred", "Pred (without sharing a | , DIFFERENT) Unit", but_not)
    g.rule("Pred", "Pred BUT (not [IN] SAME | [IN] ANOTHER) Unit [as it/them]", but_not)


def _all_in(unit: t.Unit) -> t.Test:
    return t.Mutual(same(unit))


def _no_two_in(unit: t.Unit) -> t.Test:
    return t.Mutual(same(unit), holds=False)


def _one_not_other(shared: t.Unit, unshared: t.Unit) -> t.Test | None:
    """ "Are 3 and 5 in the same row but different rooms?"."""
    return mix("and", _all_in(shared), _no_two_in(unshared))


def _together(g: Grammar, c: Composer) -> None:
    def together_at(place: t.At) -> list[t.Test | None] | t.Test:
        """ "Are 3 and 5 together upstairs?" may mean in one room, or just both there."""
        one_room = len(c.members.rooms_of(place.to) or ()) == 1 and isinstance(place.to, t.Area)
        return place if one_room else [mix("and", _all_in("room"), place), place]

    g.phrase("CONFINED", "confined/restricted/limited to | clustered IN | occupy")
    g.rule(
        "Pred",
        "([IN/occupy] [a] SAME | IN/CONFINED ([just/only] one | a single)) Unit/Units"
        " [together | as EACHOTHER]",
        _all_in,
    )
    g.rule("Pred", "SHARE [a/one] [SAME] Unit/Units [together | with EACHOTHER]", _all_in, cost=0.3)
    g.rule("Pred", "IN a Unit together | together IN a/one/SAME Unit | have/has [a] Unit in common", _all_in)
    g.means(
        "Pred", _all_in("room"), "[in] together | MATES | WITH EACHOTHER | keep~ EACHOTHER company", cost=0.05
    )
    g.means("Pred", _all_in("room"), "IN SAME one | bunched/grouped/squashed/crammed [up] together")
    g.means("Pred", _all_in("room"), "SHARE [together | a bedroom] | a pair/couple", cost=0.5)
    g.means("Pred", mix("or", _all_in("room"), t.Mutual("next to")), "IN SAME or NEXT ROOMS")

    g.rule("Pred", "together/SHARE Place | Place together", together_at, cost=0.1)
    g.rule("Pred", "SHARE Spot", lambda spot: together_at(inside(t.Area(spot))), cost=0.1)
    g.rule(
        "Pred",
        "Place (together IN a | [together] IN one/SAME) ROOM",
        lambda place: mix("and", _all_in("room"), place),
    )
    g.means("Pred", mix("and", _all_in("room"), inside(t.Area(c.board.corners))), "IN SAME corner")
    g.rule(
        "Clause",
        "[AUX] Who [IS] together IN a ROOM [THAT] HAVE NO_MORE",
        lambda who: c.say(who, Sole(numbers(inside(t.Home("room", IT))))),
    )


def _lined_up(g: Grammar) -> None:
    g.means(
        "Pred",
        mix("or", _all_in("row"), _all_in("column")),
        "collinear | in (line | a straight line) [with EACHOTHER]",
    )
    g.means(
        "Pred",
        _all_in("column"),
        "IN SAME side | vertically (aligned | lined up | in line) | lined up vertically",
    )
    g.means("Pred", _all_in("column"), "SAME side", cost=0.2)
    g.rule(
        "Pred",
        "[either] Sharing or/, [a | [IN] SAME] Unit [or both]",
        lambda a, b: mix("or", _all_in(a), _all_in(b)),
    )
    g.rule("Pred", "Sharing [and] DIFFERENT Unit/Units", _one_not_other)
    g.rule(
        "Pred",
        "Sharing but ([IN] [a] DIFFERENT | not [IN] a/SAME) Unit/Units",
        _one_not_other,
    )


def _apart(g: Grammar, c: Composer) -> None:
    def differ_in_both(a: t.Unit, b: t.Unit) -> t.Test | None:
        """ "Are 3 and 5 in different rows and different columns?"."""
        return mix("and", _no_two_in(a), _no_two_in(b))

    def one_each(run: tuple[t.Thing, ...], unit: t.Unit) -> t.Claim | None:
        """ "Are 1, 2 and 3 one per column?"."""
        return (
            c.say(c.members.listed("and", run), _no_two_in(unit))
            if len(run) == c.members.size_of(t.Group(unit))
            else None
        )

    g.means("Pred", _no_two_in("room"), "HAVE a ROOM each")
    g.rule("Pred", "[IN/SHARE] neither [IN] [a/SAME] Unit nor [IN] [a/SAME] Unit", differ_in_both)
    g.rule("Pred", "IN DIFFERENT Units and [IN] [DIFFERENT] Units", differ_in_both)
    g.means("Pred", _no_two_in("room"), "all split/broken/spread up/apart/out")
    g.rule("Pred", "[IN/occupy] [a] DIFFERENT Unit/Units [FROM EACHOTHER]", _no_two_in)
    g.rule("Pred", "SPREAD/APART OVER DIFFERENT Units", _no_two_in)
    g.rule("Clause", "[AUX] Ands [IS] one (IN each | per | to a) Unit", one_each)
    g.rule("Pred", "IN (Unit/Units of their own | a Unit each | opposite Units)", _no_two_in, cost=0.1)
    g.means(
        "Pred",
        _no_two_in("room"),
        "apart/separate/separated [from EACHOTHER] | away from EACHOTHER",
        "separated by (a | at least one) wall",
        cost=0.05,
    )
    g.means("Pred", _no_two_in("column"), "IN DIFFERENT sides")
    g.rule("Pred", "split/broken [up/apart]", lambda: [t.Not(_all_in("room")), _no_two_in("room")], cost=0.3)
    g.means("Pred", mix("and", _no_two_in("room"), inside(t.Area(c.board.corners))), "IN DIFFERENT corners")


def _groups_apart(g: Grammar, c: Composer) -> None:
    def kept_apart(a: t.Group, b: t.Group, test: Pred) -> t.Claim | None:
        """ "Are odds and evens in separate rooms?"."""
        if isinstance(test, t.Mutual) and not test.holds and test.relation in SHARED:
            return c.say(none(a), at(test.relation, some(b)))
        return None

    def never_together(a: t.Group, b: t.Group, test: Pred) -> t.Claim | None:
        """ "Are odds and evens never in the same room?"."""
        if isinstance(test, t.Mutual) and test.holds:
            return kept_apart(a, b, replace(test, holds=False))
        return None

    g.rule("Clause", "[AUX] Plural and Plural [IS] never/not Pred", never_together)
    g.rule("Clause", "YOU keep/kept/keeping Plural and Plural Pred", kept_apart)
    g.rule("Clause", "[AUX] [the] Plural and Plural [IS] Pred", kept_apart)
    g.rule(
        "Clause",
        "[AUX] [all] Plural [IS] IN one ROW and [all] Plural [IS] IN the other [one/ROW]",
        lambda a, b: kept_apart(a, b, _no_two_in("row")),
    )


def _spread(g: Grammar, c: Composer) -> None:
    def over(quantity: Quantity, unit: t.Unit) -> t.Test | None:
        """ "Do the primes take up three rooms?"."""
        areas = c.nouns.quantified(quantity, t.Group(unit))
        return inside(areas) if areas else None

    def confined(count: int, unit: t.Unit) -> t.Test | None:
        """ "Do the odds fit in two rooms?" allows fewer."""
        return over(bound("<=", count), unit) if count > 1 else None

    g.rule("Pred", "(confined/restricted/limited to | fit/fits IN) [just/only] Cardinal Units", confined)
    g.phrase("SPREAD", "spread/split/scattered/distributed/divided/shared/dotted [out/up]")
    g.phrase("OVER", "over/across/between/among/amongst/through/IN")
    g.rule("Pred", "SPREAD OVER Area | span~/cover~/use~ Area", inside)
    g.rule(
        "Pred", "(take/takes/taking up | fill~ | across) Quantity [two/three] [DIFFERENT] Unit/Units", over
    )

    halved = Floated(Share("exactly"), inside(t.Area(c.board.row(0))))
    g.phrase("FLOORS", "[two/both] ROWS | top and bottom [ROWS] | upstairs and down/downstairs")
    g.means("Pred", halved, "(SPREAD evenly/equally | evenly/equally SPREAD) OVER FLOORS")
