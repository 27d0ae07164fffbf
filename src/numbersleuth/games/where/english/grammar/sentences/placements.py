"""Saying where several things are, one after another: "1 top left, 2 and 3 bottom right"."""

from functools import partial

from ....house import Board
from ....question import tree as t
from ....question.number_sets import candidates, is_fixed
from ....question.tree import every, inside
from ...compose.composer import Composer
from ...compose.meanings import join
from ...parser.patterns import Grammar
from .clauses import say_of_exactly

Rooms = frozenset[int]


def add(g: Grammar, c: Composer) -> None:
    _placings(g, c)
    _several_rooms_at_once(g, c)


def _placed(c: Composer, run: tuple[t.Thing, ...], spot: Rooms) -> t.Claim | None:
    return c.say(c.members.listed("and", run), inside(t.Area(spot)))


def _counted(c: Composer, count: int, group: t.Group, spot: Rooms) -> t.Claim | None:
    return say_of_exactly(c, count, group, inside(t.Area(spot)))


def _placings(g: Grammar, c: Composer) -> None:
    """Lists of who is where."""
    g.rule("Named", "[a] Piece", lambda n: (t.Number(n),))
    g.rule("Named", "Named [,/and] [a] Piece", lambda run, n: (*run, t.Number(n)), cost=0.1)
    g.rule("Put", "Named [BE/go/goes] [IN] Spot", partial(_placed, c))
    g.rule(
        "Put",
        "[all] Plural [IN] Spot",
        lambda group, spot: c.say(every(group), inside(t.Area(spot))),
        cost=0.4,
    )
    g.rule("Lot", "Spot [HAVE/BE/:/=] Named", lambda spot, run: _placed(c, run, spot))
    g.rule("Lot", "Spot [BE/:] empty/nothing", lambda spot: t.Is(t.Area(spot), t.EMPTY))
    for one, many in (("Put", "Puts"), ("Lot", "Lots")):
        g.rule(many, f"{one}/{many} [,/;/.] [and] {one}", partial(join, "and"), cost=0.15)
    g.rule("Claim", "[AUX | YOU OWN] Puts/Lots", cost=0.5)
    g.rule("Clause", "IS Put", cost=0.6)


def _named(thing: t.Thing, board: Board) -> set[int]:
    match thing:
        case t.Number(value):
            return {int(value)}
        case t.Several("and", parts):
            return set().union(*(_named(part, board) for part in parts))
        case t.Some("every", _, group) | t.Whole(group) if group.unit == "number":
            return set(candidates(group, board)) if all(map(is_fixed, group.tests)) else set()
    return set()


def _several_rooms_at_once(g: Grammar, c: Composer) -> None:
    def the_rest(claim: t.Claim, spot: Rooms) -> t.Claim | None:
        """ "1 and 2 top left, and the rest downstairs"."""
        named = set().union(
            *(_named(part.subject, c.board) for part in t.walk(claim) if isinstance(part, t.Is))
        )
        rest = frozenset(range(1, c.board.numbers + 1)) - named
        return join("and", claim, c.say(every(t.Group(among=rest)), inside(t.Area(spot)))) if named else None

    def in_turn(areas: t.Thing, amounts: tuple[int, ...]) -> t.Claim | None:
        """ "Do the columns have 3, 2 and 3 numbers?"."""
        each = c.members.each_of(areas) or []
        if len(each) != len(amounts) or (len(set(amounts)) == len(amounts) and isinstance(areas, t.Area)):
            return None
        if not all(isinstance(count, int) for count in amounts):
            return None
        held = (t.Some("exactly", count, t.NUMBERS) for count in amounts)
        return join("and", *(c.say(who, inside(area)) for who, area in zip(held, each, strict=True)))

    def halves(count: int, other: int, row: Rooms, other_row: Rooms) -> t.Claim | None:
        """ "4 on top, 4 on the bottom" can't be where 4 is."""
        return (
            _counted(c, count, t.NUMBERS, row)
            if count == other == c.board.numbers / 2 and row != other_row
            else None
        )

    g.rule("Clause", "Cardinal [IN] Row [,/and] Cardinal [IN] Row", halves)
    g.rule("Amounts", "Cardinal [,] Cardinal [,] [and] Cardinal", lambda *amounts: amounts)
    g.phrase("IN_TURN", "[from] left to right | respectively | in [that] order")
    g.rule("Clause", "[AUX] Area (HAVE/BE | BE SPREAD) Amounts [NUMBERS] [IN_TURN]", in_turn, cost=0.1)
    g.phrase("THE_REST", "[all] [of] the rest/others | everything/everyone else | all the other NUMBERS/ones")
    g.rule(
        "Claim",
        "Clause/AllOf [,] [and/with] (THE_REST [BE] [all] [IN] Spot | Spot THE_REST)",
        the_rest,
        cost=0.3,
    )
