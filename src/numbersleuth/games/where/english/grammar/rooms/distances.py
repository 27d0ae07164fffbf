"""How far apart things are, in steps or in columns."""

from dataclasses import replace
from functools import partial

from ....question import tree as t
from ....question.tree import bound, equals
from ...compose.composer import Composer
from ...compose.meanings import IT, Apart, at, mix
from ...parser.patterns import Grammar


def add(g: Grammar, c: Composer) -> None:
    _steps(g, c)
    _closer(g, c)
    _across_columns(g)
    _along_a_row(g, c)


def _columns_apart(gap: int, other: t.Thing | None = None) -> Apart:
    return Apart("column steps", equals(gap), other)


def _steps(g: Grammar, c: Composer) -> None:
    def trip(a: t.Thing, b: t.Thing, apart: Apart) -> t.Claim | None:
        """ "Can 3 get to 5 in two steps?"."""
        return c.say(a, replace(apart, other=b))

    g.rule("Gap", "Bound")
    g.rule("Gap", "Cardinal", equals)
    g.rule("Gap", "within Cardinal", partial(bound, "<="))
    g.means("Stride", "steps", "step/steps/move/moves/door/doors/hop/hops/jump/jumps/wall/walls/ROOM/ROOMS")
    g.means("Stride", "column steps", "COLUMN/COLUMNS")
    g.rule(
        "Pred",
        "Gap Stride (apart/away [from EACHOTHER] | from/of EACHOTHER)",
        lambda gap, way: Apart(way, gap),
    )
    g.rule(
        "Pred", "Gap Stride [away/apart/over/along] from/of Atom", lambda gap, way, to: Apart(way, gap, to)
    )
    g.phrase("WALKS", "get/go/walk/move/step/hop/jump/pass")
    g.rule(
        "Trip", "(IN/with | [by] [going] through) [just/only] Gap Stride", lambda gap, way: Apart(way, gap)
    )
    g.rule("Clause", "can/could (Who WALKS to | WE WALKS from Who to) Who Trip", trip)
    g.rule("Way", "COUNT of Stride")
    g.means("Way", "steps", "[manhattan/walking/grid] distance")
    g.rule("Atom", "Way (from Atom to Atom | between Atom and Atom)", t.Calc)


def _closer(g: Grammar, c: Composer) -> None:
    def nearer(a: t.Thing, b: t.Thing) -> t.Test | Apart:
        """ "Is 3 closer to 4 than to 5?". In "closer to 10 than to 20", they are amounts."""
        if isinstance(a, t.Number) and isinstance(b, t.Number) and max(a.value, b.value) > c.board.numbers:
            return bound("<" if a.value < b.value else ">", (a.value + b.value) / 2)
        return Apart("steps", t.Compare("<", t.Calc("steps", IT, b)), a)

    g.rule("Pred", "closer/nearer to Atom THAN [it BE] [to] Atom", nearer, cost=0.3)


def _across_columns(g: Grammar) -> None:
    def sideways(gap: t.Test, side: t.Relation, to: t.Thing) -> t.Test | None:
        """ "Is 3 two columns left of 5?"."""
        return mix("and", at(side, to), Apart("column steps", gap, to))

    g.rule(
        "Pred",
        "Gap ROOMS [to] Side of Atom",
        lambda gap, side, to: mix("and", at("same row", to), sideways(gap, side, to)),
        cost=0.2,
    )
    g.rule(
        "Pred", "IN the COLUMN [directly/immediately/just] [to/on] Side of Atom", partial(sideways, equals(1))
    )
    g.rule(
        "Pred",
        "[IN] opposite sides/ends/COLUMNS | IN opposite/other side/end FROM Atom"
        " | IN opposite COLUMN FROM Atom",
        partial(_columns_apart, g.board.columns - 1),
    )
    g.rule("Pred", "IN NEXT COLUMNS | IN [a] NEXT/next COLUMN FROM Atom", partial(_columns_apart, 1))


def doors_down(gap: t.Test, to: t.Thing) -> t.Test | None:
    """In its row, so many columns away."""
    return mix("and", at("same row", to), Apart("column steps", gap, to))


def _along_a_row(g: Grammar, c: Composer) -> None:
    across = c.board.columns - 1

    g.means(
        "Pred",
        mix("and", t.Mutual("same row"), _columns_apart(across)),
        "IN opposite sides/ends of [a/SAME] ROW",
    )
    g.rule(
        "Clause",
        "THERE [exactly] a/one ROOM [in] between Who and Who",
        lambda a, b: c.say(a, doors_down(equals(2), b)),
    )
    g.rule("Pred", "IN the ROOM (after | to the right of) Who", partial(at, "directly right"))
    g.rule("Pred", "IN the ROOM (before | to the left of) Who", partial(at, "directly left"))
