"""Where things are from each other: with, next to, above, apart, alone."""

from dataclasses import replace
from functools import partial
from typing import Any

from ...question import tree as t
from ...question.sorts import sort
from ..claims import Claims
from ..patterns import Grammar
from ..shapes import (
    IT,
    Apart,
    Floated,
    Noun,
    Share,
    Sole,
    equals,
    inside,
    mix,
    numbers,
    some,
)
from ..things import as_object, without_other

_CONVERSE = {"above": "below", "below": "above", "left": "right", "right": "left"}


def at(relation: Any, thing: t.Thing) -> t.Test | None:
    thing = without_other(as_object(thing))
    return t.At(relation, thing) if sort(thing) in ("number", "area") else None


def _same(unit: t.Unit) -> Any:
    return f"same {unit}"


def _converse(relation: str) -> str:
    return " ".join(_CONVERSE.get(word, word) for word in relation.split())


def add(g: Grammar, c: Claims) -> None:
    _sharing(g, c)
    _directions(g, c)
    _with_each_other(g, c)
    _company(g, c)
    _distances(g)


def _sharing(g: Grammar, c: Claims) -> None:
    def with_numbers(relation: Any, thing: t.Thing) -> t.Test | None:
        return at(relation, thing) if sort(thing) in ("number", "numbers") else None

    def apart_from(unit: t.Unit, thing: t.Thing) -> t.Test | None:
        """Apart from "both 5 and 7" is with neither."""
        thing = as_object(thing)
        if isinstance(thing, t.Several) and thing.link == "and":
            thing = replace(thing, link="or")
        elif isinstance(thing, t.Some) and thing.how == "every":
            thing = some(thing.group)
        test = at(_same(unit), thing)
        return test and t.Not(test)

    g.phrase("AS", "as/like/with/that/than/of/to")
    g.phrase("FROM", "from/to/than/of/with/as")
    g.phrase("SHARE", "share~/room~/bunk~/cohabit~", "team~/pair~/double~/buddied/bunched/grouped [up]")
    g.phrase(
        "WITH",
        "[in/along/together] with",
        "accompanied/joined by",
        "in the company of",
        "keeping company with",
    )
    g.phrase("MATES", "roommate/roommates/roomie/roomies/flatmates/housemates", "room mate/mates/buddies")
    g.rule(
        "With",
        "WITH Thing | SHARE with Thing | [a] MATES with/of/to Thing",
        partial(with_numbers, "same room"),
    )
    g.rule("With", "keep~ Thing company", partial(with_numbers, "same room"))
    g.rule("Pred", "With")
    g.rule("Pred", "Place With | With Place", partial(mix, "and"), cost=0.15)
    g.rule(
        "Relation",
        "[IN] [a] SAME Unit AS | SHARE/have/has [a/ITS] [SAME] Unit with/as | IN one Unit with",
        _same,
    )
    g.rule("Relation", "have/has [a] Unit in common with", _same)
    g.means("Relation", "same row", "level with", "horizontally aligned/level with")
    g.means(
        "Relation",
        "same column",
        "vertically (aligned | in line | lined up) with",
        "[directly] above or below",
    )
    g.rule(
        "Pred",
        "(in line | lined up | aligned) with Thing",
        lambda to: mix("or", at("same row", to), at("same column", to)),
    )
    g.rule(
        "Pred",
        "(IN [a/the] Unit WITH | SHARE Atom 's Unit) Thing",
        lambda unit, _, to: _roomed(with_numbers(_same(unit), to)),
    )
    g.rule("Pred", "IN a Unit WITH Thing IN it", lambda unit, to: _roomed(with_numbers(_same(unit), to)))
    g.rule("Pred", "SHARE Atom", lambda home: inside(home) if isinstance(home, t.Home) else None)
    g.rule(
        "Pred",
        "(SHARE [a] | [IN] SAME) Unit or [a | [IN] SAME] Unit AS Thing",
        lambda a, b, to: mix("or", at(_same(a), to), at(_same(b), to)),
    )
    g.rule(
        "Pred",
        "[IN] neither [IN] SAME Unit nor [IN] [SAME] Unit AS Thing",
        lambda a, b, to: mix("nor", at(_same(a), to), at(_same(b), to)),
    )
    g.rule(
        "Pred",
        "SHARE neither [a] Unit nor [a] Unit with Thing",
        lambda a, b, to: mix("nor", at(_same(a), to), at(_same(b), to)),
    )
    g.rule(
        "Pred",
        "[IN] ([a] DIFFERENT | another/other/opposite) Unit/Units FROM Thing",
        lambda a, b, to: apart_from(a or b, to),
    )
    g.rule(
        "Pred",
        "IN [a] DIFFERENT Unit and [a] [DIFFERENT] Unit FROM Thing",
        lambda a, b, to: mix("and", apart_from(a, to), apart_from(b, to)),
    )
    g.rule(
        "Pred",
        "(separate/separated/apart/away | split up | somewhere different/else) FROM Thing",
        partial(apart_from, "room"),
        0.1,
    )
    g.rule(
        "Pred",
        "without Thing | avoid~ Thing",
        lambda to: apart_from("room", to) if sort(to) == "number" else None,
        0.2,
    )
    g.rule("Pred", "Relation Thing", at)
    g.rule("Pred", "Relation or Relation Thing", lambda a, b, to: mix("or", at(a, to), at(b, to)), cost=0.1)


def _roomed(test: t.Test | None) -> list[t.Test | None] | t.Test | None:
    """ "In a room with 3 numbers" counts itself; "with 2 other numbers" and "with a prime" do not."""
    match test:
        case t.At(relation, t.Some(_, count, t.NUMBERS) as held) if count not in (0, 1, "half"):
            unit: Any = relation.removeprefix("same ")
            return [test, inside(some(t.Group(unit, (t.Holds(held),))))]
    return test


def _directions(g: Grammar, c: Claims) -> None:
    g.phrase(
        "DIRECTLY",
        "directly/immediately/right/just/straight/exactly/vertically",
        "one [ROOM/step/COLUMN/ROW]",
    )
    g.phrase("FURTHER", "further/farther/more", "somewhere/anywhere/strictly")
    g.phrase("ABOVE", "above/over/atop", "on top of", "up/upstairs from", "north of")
    g.phrase("BELOW", "below/under/underneath/beneath", "down/downstairs from", "south of")
    g.means("Side", "left", "left/west [hand] [side]")
    g.means("Side", "right", "right/east [hand] [side]")

    g.means("Relation", "directly above", "DIRECTLY ABOVE", "stacked ABOVE/on")
    g.means("Relation", "directly below", "DIRECTLY BELOW")
    g.rule("Relation", "ABOVE", lambda: ["directly above", "above"], cost=0.1)
    g.rule("Relation", "BELOW", lambda: ["directly below", "below"], cost=0.1)
    g.means(
        "Relation",
        "above",
        "IN a higher/upper ROW/ROOM THAN/to/from",
        "higher/further/farther up THAN",
        "FURTHER ABOVE",
    )
    g.means(
        "Relation",
        "below",
        "IN a lower ROW/ROOM THAN/to/from",
        "lower/further/farther down THAN",
        "FURTHER BELOW",
    )
    g.means("Relation", "above", "IN [a] ROW ABOVE | IN a ROW higher THAN | (closer/nearer) [to] top THAN")
    g.means("Relation", "below", "IN [a] ROW BELOW | IN a ROW lower THAN | (closer/nearer) [to] bottom THAN")
    g.means("Relation", "above", "higher THAN", cost=0.6)
    g.means("Relation", "below", "lower THAN", cost=0.6)
    g.rule("Relation", "DIRECTLY [to/on/at] Side of/from/to | to the immediate Side of", "directly {}".format)
    g.rule("Relation", "[to/on/at] Side of/from/to", lambda side: [side, f"directly {side}"], cost=0.1)
    g.rule(
        "Relation", "FURTHER [over] [to/on/toward/towards] Side THAN/of/from | closer/nearer [to] Side THAN"
    )
    g.rule("Relation", "IN [a] COLUMN [FURTHER] [to/on] Side THAN/of/from | [to/on] Side THAN")
    g.means("Relation", "left", "IN a earlier COLUMN THAN")
    g.means("Relation", "right", "IN a later COLUMN THAN")
    g.means("Relation", "left", "before", cost=0.5)
    g.means("Relation", "right", "after", cost=0.5)
    g.rule("Pred", "no FURTHER [to] Side THAN Thing", lambda side, to: (test := at(side, to)) and t.Not(test))
    g.rule(
        "Pred",
        "at least as far [to] Side as Thing",
        lambda side, to: (test := at(_CONVERSE[side], to)) and t.Not(test),
    )
    g.rule(
        "Pred", "[DIRECTLY] to/on Atom 's Side", lambda to, side: [at(side, to), at(f"directly {side}", to)]
    )
    g.rule(
        "Pred",
        "Pred [and] IN SAME Unit",
        lambda pred, unit: (
            mix("and", pred, t.At(_same(unit), pred.to))
            if isinstance(pred, t.At) and pred.relation in _CONVERSE
            else None
        ),
    )

    g.phrase(
        "NEXT",
        "next/adjacent/neighbouring/adjoining/touching/bordering/connected/joined/attached",
        "next door",
    )
    g.phrase("WALL", "share~/have/has/having [a] [common] wall/side/edge/border/boundary [in common]")
    g.means(
        "Relation",
        "next to",
        "[DIRECTLY] NEXT [to/with/of/on]",
        "WALL with",
        "touch~/border~/adjoin~/neighbour~",
    )
    g.means("Relation", "next to", "[a] [next door] neighbour/neighbours of/to/with", "wall to wall with")
    g.means("Relation", "next to", "near/by/nearby [to] | close to/by", cost=0.3)
    g.rule("Relation", "[DIRECTLY] beside/alongside/besides", lambda: ["next to", "beside"])
    g.means(
        "Relation",
        "beside",
        "side by side with/to",
        "horizontally NEXT [to]",
        "[DIRECTLY] [to] left or right of",
    )
    g.means(
        "Relation",
        "diagonal",
        "diagonal/diagonally [NEXT/across] [to/from/with/of]",
        "IN a diagonal from/to/with",
    )
    g.means("Relation", "diagonal", "kitty/catty corner [to/from]", "touch~ corners with")
    g.means(
        "Relation",
        "opposite corner",
        "IN [diagonally] opposite corner/corners FROM",
        "IN corner [diagonally] opposite [FROM]",
    )
    g.rule("Relation", "diagonally opposite [FROM]", lambda: ["opposite corner", "diagonal"])
    g.rule("Pred", "IN [a] NEXT ROOM FROM Thing", partial(at, "next to"))
    g.rule("Pred", "IN [a] NEXT/adjacent COLUMN FROM Thing", lambda to: Apart("column steps", equals(1), to))
    g.rule("Pred", "[in] between Atom and Atom", _between, cost=0.5)
    g.rule(
        "Pred",
        "IN opposite side/end/COLUMN FROM Thing",
        lambda to: Apart("column steps", equals(c.board.columns - 1), to),
    )


def _between(a: t.Thing, b: t.Thing) -> t.Test | None:
    ways = ((at("left", x), at("right", y)) for x, y in ((a, b), (b, a)))
    return mix("or", *(mix("and", *way) for way in ways))  # type: ignore[no-any-return]


def _with_each_other(g: Grammar, c: Claims) -> None:
    def same(unit: t.Unit, holds: bool = True) -> t.Mutual:
        return t.Mutual(_same(unit), holds)

    def split(unit: t.Unit) -> list[t.Test]:
        return [t.Not(same(unit)), same(unit, False)]

    def spread(quantity: Any, unit: t.Unit) -> t.Test | None:
        areas = c.quantified(quantity, t.Group(unit))
        return areas and inside(areas)

    g.rule(
        "Pred",
        "([IN] [a] SAME | IN [just/only] one | IN a single | SHARE [a/one] [SAME]) Unit/Units [together]",
        lambda a, b: same(a or b),
    )
    g.rule("Pred", "IN a Unit together | together IN a/one/SAME Unit | have/has [a] Unit in common", same)
    g.means(
        "Pred",
        same("room"),
        "together | SHARE [together] | MATES | WITH EACHOTHER | keep~ EACHOTHER company",
        cost=0.05,
    )
    g.means("Pred", same("room"), "IN SAME one", "bunched/grouped/clumped/squashed/crammed [up] together")
    g.rule(
        "Pred",
        "(together | SHARE) Place | Place together",
        lambda place: mix("and", same("room"), place) if len(c.rooms_of(place.to) or ()) != 1 else place,
        0.1,
    )
    g.rule("Pred", "together Place | Place together", cost=0.4)
    g.rule(
        "Pred",
        "[IN] [Cardinal] DIFFERENT Units/Unit [FROM EACHOTHER]",
        lambda n, a, b: None if n else same(a or b, False),
    )
    g.rule(
        "Pred",
        "IN (ITS Units | Units of their own | a Unit each | opposite Units)",
        lambda unit: same(unit, False),
        0.1,
    )
    g.means("Pred", same("room", False), "(apart/separate/separated | away) [from EACHOTHER]", cost=0.05)
    g.rule("Pred", "(split | broken) [up/apart]", lambda: split("room"), cost=0.05)
    g.rule(
        "Pred",
        "(SHARE [a] | [IN] SAME) Unit or [a | [IN] SAME] Unit",
        lambda a, b: mix("or", same(a), same(b)),
    )
    g.rule(
        "Pred",
        "IN DIFFERENT Units and [IN] [DIFFERENT] Units",
        lambda a, b: mix("and", same(a, False), same(b, False)),
    )
    g.rule(
        "Pred",
        "IN SAME Unit but [IN] [a] DIFFERENT Unit/Units",
        lambda a, b, d: mix("and", same(a), same(b or d, False)),
    )
    g.rule("Pred", "IN SAME corner", lambda: mix("and", same("room"), inside(t.Area(c.board.corners))))
    g.rule(
        "Pred",
        "IN DIFFERENT corners",
        lambda: mix("and", same("room", False), inside(t.Area(c.board.corners))),
    )

    g.phrase("SPREAD", "spread/split/scattered/distributed/divided/shared/dotted [out/up]")
    g.rule(
        "Pred",
        "SPREAD (over/across/between/among/amongst/through/IN) Thing | span~/cover~/use~ Thing",
        lambda area: inside(area) if sort(area) in ("area", "areas") else None,
    )
    g.rule(
        "Pred",
        "(take/takes/taking up | fill~ | across/over) Quantity [DIFFERENT] Units/Unit",
        lambda q, a, b: spread(q, a or b),
    )
    g.rule(
        "Pred",
        "(SPREAD evenly/equally | evenly/equally SPREAD) (over/across/between/IN) [the two | both] (ROWS | Row and Row [ROWS])",
        lambda *_: Floated(Share("exactly"), inside(t.Area(c.board.row(0)))),
    )

    g.rule("Pred", "Relation (EACHOTHER | the later ones)", lambda relation: t.Mutual(relation))
    g.rule("Pred", "never Relation (EACHOTHER | the later ones)", lambda relation: t.Mutual(relation, False))
    g.means(
        "Together",
        t.Mutual("next to"),
        "NEXT",
        "WALL",
        "[next door] neighbours",
        "touch~",
        "IN NEXT ROOMS",
        cost=0.1,
    )
    g.means("Together", t.Mutual("beside"), "side by side", "horizontally NEXT")
    g.means(
        "Together", t.Mutual("diagonal"), "diagonal", "diagonally NEXT", "IN a diagonal", "IN diagonal ROOMS"
    )
    g.means(
        "Together", t.Mutual("opposite corner"), "IN [diagonally] opposite corners", "diagonally opposite"
    )
    stacked = mix("and", same("column"), same("room", False))
    g.means(
        "Together",
        stacked,
        "stacked [up]",
        "vertically NEXT",
        "[DIRECTLY] ABOVE/BELOW EACHOTHER",
        "one [DIRECTLY] ABOVE/BELOW [the] other/another",
    )
    g.means("Together", stacked, "[DIRECTLY] above and/or below EACHOTHER")
    g.means("Together", same("column"), "vertically (aligned | lined up | in line)")
    g.rule("Pred", "Together")
    g.rule("Adjective", "Together", cost=0.1)
    far = Apart("column steps", equals(c.board.columns - 1))
    g.means("Pred", far, "IN opposite sides/ends/COLUMNS")
    g.rule("Pred", "IN opposite sides/ends of [a/SAME] ROW", lambda: mix("and", same("row"), far))
    g.means("Pred", Apart("column steps", equals(1)), "IN NEXT COLUMNS")
    g.rule("Pred", "Together IN SAME Unit", lambda test, unit: mix("and", test, same(unit)))
    g.rule("Pred", "Together Place", partial(mix, "and"), cost=0.2)


def _company(g: Grammar, c: Claims) -> None:
    def alone(unit: t.Unit) -> t.Test:
        return t.At(_same(unit), t.NOTHING)

    company = t.At("same room", t.ANYTHING)
    g.phrase(
        "ALONE", "[all] (alone/solo/lonely/lonesome/isolated/single/unaccompanied | by itself/themselves)"
    )
    g.phrase(
        "ALONE", "[all] (on/by ITS own/lonesome/tod/self | a loner/singleton | flying solo | home alone)"
    )
    g.rule("Pred", "ALONE [IN ITS/a/the Unit]", lambda unit: alone(unit or "room"))
    g.rule("Pred", "IN a Unit (ALONE | [all] to itself/themselves | of ITS own) | IN ITS own Unit", alone)
    g.rule(
        "Pred",
        "HAVE (a/ITS/the Unit ([all] to/for itself/themselves | of ITS own | ALONE) | ITS own Unit)",
        alone,
    )
    g.rule("Pred", "ALONE Place | Place ALONE", lambda place: c.alone_in(place), cost=0.05)
    g.rule("Pred", "HAVE Spot [all] to/for itself/themselves", lambda spot: c.alone_in(inside(t.Area(spot))))
    g.means("Adjective", t.ALONE, "lone/lonely/solo/solitary/isolated")
    g.rule("Pred", "SHARE [a/ITS Unit]", lambda unit: t.At(_same(unit or "room"), t.ANYTHING), cost=0.1)
    g.means("Pred", company, "HAVE [any/some] company | accompanied | in company")

    g.rule("Pred", "the only/sole/lone Noun", lambda noun: Sole(noun.group))
    g.rule(
        "Pred",
        "the only/sole one/ones Pred",
        lambda pred: (n := c.described(Noun(t.NUMBERS), pred)) and Sole(n.group),
    )
    g.rule("Pred", "the only/sole Numeral Noun", lambda _, noun: Sole(noun.group))

    # "7's roommates", "an even neighbour".
    g.phrase(
        "MATE",
        "MATES | friend/friends/buddy/buddies/partner/partners/companion/companions/pal/pals/mate/mates",
    )
    g.means("Fellow", "same room", "MATE")
    g.means("Fellow", "next to", "[next door] neighbour/neighbours")
    g.rule(
        "Pred",
        "HAVE (Quantity | a) [Adjective] Fellow | HAVE [Adjective] Fellow",
        lambda q, test, how: (
            (who := c.quantified(q or t.Compare(">=", t.Number(1)), numbers(*[test] * bool(test))))
            and at(how, who)
        ),
    )
    g.rule("Pred", "HAVE Thing as/for [a/ITS] Fellow", lambda who, how: at(how, who))
    g.rule("Pred", "Atom 's Fellow", lambda who, how: at(how, who))
    g.rule(
        "Atom",
        "Atom 's Fellow | Fellow of Atom",
        lambda who, how: (
            t.Whole(numbers(t.At(how, who), t.Not(t.Compare("=", who))))
            if isinstance(who, t.Number)
            else None
        ),
        0.1,
    )
    # "Has 5 got a prime next to it?"
    g.rule("Pred", "HAVE Thing Relation THEM", lambda who, relation: at(_converse(relation), who))
    g.rule("Pred", "HAVE Thing (WITH THEM | for company)", partial(at, "same room"))
    g.rule(
        "Pred", "HAVE Thing [WITH THEM] IN ITS/SAME Unit [WITH THEM]", lambda who, unit: at(_same(unit), who)
    )
    g.rule(
        "Pred",
        "HAVE Thing to/on ITS Side",
        lambda who, side: [at(_CONVERSE[side], who), at(f"directly {_CONVERSE[side]}", who)],
    )


def _distances(g: Grammar) -> None:
    g.rule("Gap", "Bound | Cardinal", lambda test, n: test or equals(n))
    g.rule("Gap", "within Cardinal", lambda n: t.Compare("<=", t.Number(n)))
    g.means("Stride", "steps", "step/steps/move/moves/door/doors/hop/hops/jump/jumps/wall/walls/ROOM/ROOMS")
    g.means("Stride", "column steps", "COLUMN/COLUMNS")
    g.rule(
        "Pred",
        "Gap Stride (apart/away [from EACHOTHER] | from/of EACHOTHER)",
        lambda gap, stride: Apart(stride, gap),
    )
    g.rule(
        "Pred",
        "Gap Stride [away/apart/over/along] from/of Atom",
        lambda gap, stride, to: Apart(stride, gap, to),
    )
    g.rule(
        "Pred",
        "Gap Stride [to] Side of Atom",
        lambda gap, _, side, to: mix("and", at(side, to), Apart("column steps", gap, to)),
        0.2,
    )
    g.rule(
        "Atom",
        "(COUNT of Stride | [taxicab/manhattan/walking/grid] distance) (from Atom to Atom | between Atom and Atom)",
        lambda stride, a, b: t.Calc(stride or "steps", a, b),
    )
    g.rule(
        "Pred",
        "closer/nearer to Atom THAN to Atom",
        lambda a, b: Apart("steps", t.Compare("<", t.Calc("steps", IT, b)), a),
    )
