"""Being in a place, or out of it. A `Place` is the test of being somewhere."""

from ....question import tree as t
from ....question.tree import every, inside, same
from ....question.type_check import is_definite
from ...compose.composer import Composer
from ...compose.meanings import HERE
from ...parser.patterns import Grammar


def add(g: Grammar, c: Composer) -> None:
    _places(g, c)
    _edges(g)
    _inside(g)
    _same_place(g, c)
    _outside(g, c)


def _within(rooms: frozenset[int] | None) -> t.Test | None:
    return inside(t.Area(rooms)) if rooms else None


def _places(g: Grammar, c: Composer) -> None:
    def bare_area(area: t.Thing) -> t.Test | None:
        """ "Is 3 top left or bottom right?" leaves out the "in"."""
        return inside(area) if isinstance(area, t.Several | t.Home) else None

    def taken_together(area: t.Thing) -> t.Test | None:
        """ "Are there 3 numbers in the top left and top right combined?"."""
        return _within(c.members.rooms_of(area)) if isinstance(area, t.Whole | t.Several) else None

    def under_column(line: frozenset[int]) -> t.Test | None:
        """ "Is 3 under the left column?", as if it were a heading."""
        return _within(line) if len(line) == 2 else None

    g.rule("Place", "IN/-> Area", inside)
    g.rule("Place", "over/out/off/way IN Area", inside, cost=0.3)
    g.rule("Place", "up/down/right IN Area", inside, cost=1.1)  # "up in the middle" is the top middle
    g.rule("Place", "to/toward/towards/along/= Spot", _within, cost=0.5)
    g.rule("Place", "up/down the Col", _within, cost=0.3)  # "down the right-hand side"
    g.rule("Place", "Spot", _within, cost=0.15)
    g.rule("Place", "Area", bare_area, cost=0.3)
    g.rule("Place", "IN Area ALTOGETHER", taken_together)
    g.rule("Place", "IN Line and [IN] Line", lambda a, b: _within(a & b), cost=0.5)
    g.means("Place", inside(HERE), "IN it/there/here/them | inside/there | over there")
    g.rule("Place", "IN (either/one/any of the two/three [ROOMS] | the far end) IN Spot", _within)
    g.rule("Place", "under Line", under_column, cost=0.2)


def _edges(g: Grammar) -> None:
    g.rule("Place", "(by/against/near/beside/touch~ | next to) Row/Col [hand] wall/edge", _within)
    g.means("Place", _within(g.board.corners), "IN a corner [ROOM] | cornered")
    g.rule(
        "Place",
        "IN (either | one) end/side [or the other/another] of Spot | IN [one of the] ends/extremes of Spot",
        lambda spot: _within(spot & g.board.corners),
    )


def _inside(g: Grammar) -> None:
    def either(a: t.Thing, b: t.Thing) -> t.Test | None:
        return inside(t.Several("or", (a, b))) if is_definite(a) and is_definite(b) else None

    g.phrase(
        "LIVES",
        "stood/live~/stay~/reside~/belong~/appear~/occur~/land~/hide~/exist~/stand~",
    )
    g.phrase(
        "LIVES", "sit/sits/sitting/lie/lies/go/goes/went/gone/fall/falls | show~/turn~/end~/hang~ up/out"
    )
    g.rule("Pred", "Place")
    g.rule("Pred", "Place (only/itself | and nowhere else)", cost=0.9)
    g.rule("Pred", "LIVES/come/comes/coming Pred", cost=0.05)
    g.rule("Pred", "away Place", cost=0.3)
    g.rule(
        "Pred",
        "(belong~/assigned/confined/restricted/limited to | occupy/occupies/occupying/inhabit~) Area",
        inside,
    )
    g.rule("Pred", "[a] part/member/element/resident of Area | call~ Area home", inside)
    g.rule("Pred", "[either] IN Area or IN Area", either)
    g.rule("Pred", "[a] subset of Area", inside)


def _same_place(g: Grammar, c: Composer) -> None:
    def same_as(unit: t.Unit | None, home: t.Thing) -> t.Test | None:
        """ "Is 3's room the same as 5's room?"."""
        return inside(home) if isinstance(home, t.Home) and unit in (None, home.unit) else None

    def same_home(a: int, b: int, unit: t.Unit, again: t.Unit | None) -> t.Claim | None:
        """ "Is 3's row the same as 5's?"."""
        return c.say(t.Number(a), t.At(same(unit), t.Number(b))) if again in (None, unit) else None

    def where_lives(who: t.Thing) -> list[t.Test] | None:
        """ "Is the top left where 3 is?", or "is 5 where 3 is?"."""
        return None if who == every(t.NUMBERS) else [t.Holds(who), t.At("same room", who)]

    g.rule("Pred", "(= | equal to | SAME [one/Unit] as/to/with) Area", same_as)
    g.rule("Pred", "(= | equal to) Spot", _within)
    g.rule("Clause", "[AUX] Piece 's Unit [IS] (SAME [one] as/to/with | =) Piece 's [Unit]", same_home)
    g.rule("Dweller", "where (Who (AUX [LIVES] | LIVES) | YOU_HAVE Who | BE Who | i/we MODAL find Who)")
    g.rule("Pred", "[the ROOM/one] Dweller", where_lives, cost=0.3)


def _outside(g: Grammar, c: Composer) -> None:
    def outside(area: t.Thing) -> t.Test:
        """Outside "A and B", or "all the corners", is in none of them."""
        if isinstance(area, t.Some) and area.how != "every":
            return t.Not(inside(area))
        rooms = c.members.rooms_of(area)
        return t.Not(inside(t.Area(rooms) if rooms else area))

    g.rule("Pred", "(outside [of/from] | out of | off | missing/absent/excluded/disjoint from) Area", outside)
    g.rule("Pred", "(avoid~ | [stay~/keep~/kept] (out/clear of | off)) Area", outside)
    g.phrase(
        "ELSEWHERE",
        "anywhere/somewhere/everywhere [else] | elsewhere | IN one/any of the [other] [five] ROOMS",
    )
    g.phrase("ELSEWHERE", "[IN] (any/some/a/every [other/different] | another/other) ROOM/ROW/COLUMN")
    g.rule("Pred", "ELSEWHERE (EXCEPT | than | different from/to/than | [THAT BE] not) [IN] Area", outside)
    g.rule("Pred", "[IN] (other than | anything but | apart from) [IN] Area", outside, cost=0.3)
    g.rule("Pred", "(!= | DIFFERENT from/to/than) Area", outside, cost=0.5)
