"""Where things are from each other: next to, above, left of."""

from functools import partial
from typing import cast

from ....question import tree as t
from ....question.tree import equals, some
from ...compose.composer import Composer
from ...compose.meanings import IT, at, deny, mix
from ...parser.patterns import Grammar, Unlikely
from .distances import doors_down

_CONVERSE = {"above": "below", "below": "above", "left": "right", "right": "left"}


def add(g: Grammar, c: Composer) -> None:
    _any_relation(g, c)
    _up_and_down(g)
    _left_and_right(g)
    _between(g)
    _neighbours(g)
    _diagonals(g)
    _opposites(g)
    _of_each_other(g)


def _converse(relation: t.Relation) -> t.Relation:
    return cast(t.Relation, " ".join(_CONVERSE.get(word, word) for word in relation.split()))


def _directly(side: t.Relation) -> t.Relation:
    return cast(t.Relation, f"directly {side}")


def _loosely(side: t.Relation) -> list[t.Relation]:
    """ "Left of" is anywhere further left, or else directly left."""
    return [side, _directly(side)]


def _related(relation: t.Relation, thing: t.Thing) -> t.Test | Unlikely | None:
    """ "On the left side of the top row" is in that row, not to the left of it."""
    rooms = thing.rooms if isinstance(thing, t.Area) else ()
    broad = len(rooms) == 2 or (len(rooms) == 3 and max(rooms) - min(rooms) == 2)  # a column or a row
    return Unlikely(at(relation, thing), 0.8) if broad else at(relation, thing)


def _any_of(thing: t.Thing, *relations: t.Relation) -> t.Test | None:
    return mix("or", *(at(relation, thing) for relation in relations))


def _any_relation(g: Grammar, c: Composer) -> None:
    def fronted(relation: t.Relation, n: int, what: t.Thing) -> t.Claim | None:
        """ "Above 3, is there a prime?"."""
        return c.say(what, at(relation, t.Number(n)))

    g.rule("Pred", "Relation Thing", _related)
    g.rule("Pred", "IN a/the ROOM Relation it", lambda relation: t.At(relation, IT))
    g.rule("Pred", "Relation or Relation Thing", lambda a, b, to: _any_of(to, a, b), cost=0.1)
    g.rule("Pred", "neither Relation nor Relation Thing", lambda a, b, to: mix("nor", at(a, to), at(b, to)))
    g.rule("Pred", "HAVE Thing Relation THEM", lambda who, relation: at(_converse(relation), who), cost=0.5)
    g.rule("Clause", "Relation Piece [,] THERE Thing", fronted, cost=0.2)


def _up_and_down(g: Grammar) -> None:
    g.phrase("DIRECTLY", "directly/immediately/right/just/straight/exactly/vertically | one [ROOM/step]")
    g.phrase("FURTHER", "further/farther/more/somewhere/anywhere/strictly")
    g.phrase("ABOVE", "above/atop | on/over top of | up/upstairs from | north of")
    g.phrase("ABOVE", "above to/of/from", cost=0.2)
    g.phrase("ABOVE", "over | up of", cost=0.6)
    g.phrase("BELOW", "below/under to/from/of", cost=0.2)
    g.phrase("BELOW", "below/underneath/beneath [of] | down/downstairs from/of | south of")
    g.phrase("BELOW", "under", cost=0.5)

    g.means("Relation", "directly above", "[stacked] DIRECTLY ABOVE | stacked ABOVE/on")
    g.means("Relation", "directly below", "DIRECTLY BELOW")
    g.rule("Relation", "ABOVE", lambda: ["directly above", "above"], cost=0.1)
    g.rule("Relation", "BELOW", lambda: ["directly below", "below"], cost=0.1)
    g.means(
        "Relation",
        "above",
        "[IN] [a] higher/upper ROW/ROOM THAN/to/from | higher/further/farther/more up THAN",
    )
    g.means(
        "Relation", "below", "[IN] [a] lower ROW/ROOM THAN/to/from | lower/further/farther/more down THAN"
    )
    g.means(
        "Relation",
        "above",
        "FURTHER ABOVE | one ROW ABOVE | IN [a] ROW (ABOVE | higher THAN) | closer/nearer [to] top THAN",
    )
    g.means(
        "Relation",
        "below",
        "FURTHER BELOW | one ROW BELOW | IN [a] ROW (BELOW | lower THAN) | closer/nearer [to] bottom THAN",
    )
    g.means("Relation", "above", "(higher | more high) THAN/from", cost=0.6)
    g.means("Relation", "below", "lower THAN/from", cost=0.6)

    g.rule(
        "Pred",
        "DIRECTLY (above or below | below or above) Thing",
        lambda to: _any_of(to, "directly above", "directly below"),
    )
    g.rule("Pred", "(FURTHER ABOVE | higher [up]) THAN Who AUX", partial(at, "above"))


def _left_and_right(g: Grammar) -> None:
    def room_beside(side: t.Relation, to: t.Thing) -> t.Thing:
        """ "The room to the left of 3" is the very next one."""
        return some(t.Group("room", (t.At(_directly(side), to),)))

    g.means("Side", "left", "left/west [hand] [side]")
    g.means("Side", "right", "right/east [hand] [side]")
    g.rule("Relation", "DIRECTLY [to/on/at] Side of/from/to | to/on the immediate Side of", _directly)
    g.rule("Relation", "[to/on/at/in/from/toward/towards] Side of/from/to", _loosely, cost=0.1)
    g.rule(
        "Relation", "FURTHER [over] [to/on/toward/towards] Side THAN/of/from | closer/nearer [to] Side THAN"
    )
    g.rule("Relation", "IN [a] COLUMN [FURTHER] [to/on] Side THAN/of/from | [to/on/in] Side THAN", cost=0.2)

    g.rule("Pred", "(FURTHER [over] [to] Side | closer/nearer [to] Side [wall/edge]) THAN Who [AUX]", at)
    g.rule("Pred", "(next to | beside) Who to/on [ITS] Side", lambda to, side: at(_directly(side), to))
    g.rule("Pred", "[to] Side or [to] Side of Who", lambda a, b, to: _any_of(to, a, b))
    g.rule("Pred", "no FURTHER [to] Side THAN Thing", lambda side, to: deny(at(side, to)))
    g.rule("Pred", "to/on/at Atom 's Side", lambda to, side: [at(way, to) for way in _loosely(side)])
    g.rule(
        "Pred",
        "HAVE Thing to/on ITS Side",
        lambda who, side: [at(way, who) for way in _loosely(_converse(side))],
    )
    g.rule("Atom", "the ROOM [to/on] Side of Who", room_beside)
    g.rule("Atom", "the Side neighbour of Who", room_beside)


def _between(g: Grammar) -> None:
    def between(a: t.Thing, b: t.Thing) -> t.Test | None:
        return mix("or", *(mix("and", at("left", x), at("right", y)) for x, y in ((a, b), (b, a))))

    def sandwiched(a: t.Thing, b: t.Thing) -> t.Test | None:
        return mix("and", between(a, b), at("same row", a), at("same row", b))

    g.rule("Pred", "([in] between [of] | IN middle of) Who and Who", between, cost=0.9)
    g.rule(
        "Pred", "sandwiched between Who and Who | [sandwiched/in] between Who and Who IN SAME ROW", sandwiched
    )


def _neighbours(g: Grammar) -> None:
    g.phrase(
        "NEXT",
        "adjacent/neighbouring/adjoining/touching/bordering/connected/joined/attached | next door",
    )
    g.phrase("WALL", "share~/have/has/having [a] [common] wall/side/edge/border/boundary [in common]")
    g.means("Relation", "next to", "[DIRECTLY] (NEXT [to/with/of/on/from] | next to/of) | WALL with")
    g.means(
        "Relation",
        "next to",
        "[DIRECTLY] [up] against | touch~/border~/adjoin~/neighbour~ | wall to/with wall with | stuck to",
    )
    g.means(
        "Relation", "next to", "[a] [next door] neighbour/neighbours of/to/with | IN [a] NEXT/next ROOM FROM"
    )
    g.means("Relation", "next to", "[right/just] (near/by/nearby [to/of/with] | close to/by)", cost=0.3)
    g.means("Relation", "next to", "next", cost=1.2)
    g.rule(
        "Relation",
        "[DIRECTLY] beside/alongside [of/to] | at/by/on the side of",
        lambda: ["next to", "beside"],
    )
    g.means("Relation", "beside", "side by side with/to | horizontally NEXT/next [to]")


def _diagonals(g: Grammar) -> None:
    g.means("Height", "above", "ABOVE | higher/up")
    g.rule("Pred", "Height and [to] Side of Thing", lambda up, side, to: mix("and", at(up, to), at(side, to)))
    g.rule("Pred", "diagonally ABOVE Thing", lambda to: mix("and", at("diagonal", to), at("above", to)))
    g.rule("Pred", "diagonally BELOW Thing", lambda to: mix("and", at("diagonal", to), at("below", to)))
    g.means("Relation", "diagonal", "diagonal/diagonally [NEXT/next/across] [to/from/with/of]")
    g.means("Relation", "diagonal", "IN [a] diagonal from/to/with | kitty/catty corner [to/from]")
    g.phrase(
        "DIAGONALS",
        '["("] (including/counting/even diagonal/diagonals/diagonally | diagonals count/included) [")"]',
        "including/counting diagonal neighbours",
    )
    g.means(
        "Pred",
        mix("or", t.Mutual("next to"), t.Mutual("diagonal")),
        "(NEXT/touch~ | next to EACHOTHER | IN NEXT ROOMS) DIAGONALS",
    )
    g.rule("Pred", "(next to | NEXT [to]) Who DIAGONALS", lambda to: _any_of(to, "next to", "diagonal"))


def _opposites(g: Grammar) -> None:
    def facing(thing: t.Thing) -> list[t.Test | None]:
        return [_any_of(thing, "directly above", "directly below"), at("opposite corner", thing)]

    across_the_row = partial(doors_down, equals(g.board.columns - 1))

    g.means("Relation", "opposite corner", "IN [diagonally] opposite corner/corners FROM")
    g.rule("Relation", "diagonally opposite [FROM]", lambda: ["opposite corner", "diagonal"])
    g.rule("Pred", "[directly] (opposite [from/to] | across from | facing) Who", facing, cost=0.3)
    g.rule("Pred", "(opposite [from/to] | across from) Who IN SAME ROW", across_the_row)


def _of_each_other(g: Grammar) -> None:
    stacked = mix("and", t.Mutual("same column"), t.Mutual("same room", holds=False))
    g.rule("Pred", "Relation EACHOTHER", t.Mutual)
    g.means(
        "Nearby",
        t.Mutual("next to"),
        "NEXT/WALL/touch~ | [next door] neighbour/neighbours | [IN] NEXT/neighbour/neighbours ROOMS",
        cost=0.1,
    )
    g.means(
        "Nearby",
        t.Mutual("beside"),
        "[IN] side by side/each [ROOMS] | [IN] horizontally NEXT [ROOMS] | NEXT/neighbours horizontally",
    )
    g.means("Pred", t.Mutual("next to", holds=False), "never NEXT")

    g.means("Nearby", t.Mutual("diagonal"), "diagonal | diagonally NEXT | IN a diagonal | IN diagonal ROOMS")
    g.means("Nearby", t.Mutual("opposite corner"), "IN [diagonally] opposite corners | diagonally opposite")
    g.means("Pred", t.Mutual("opposite corner"), "as far apart as (possible | they MODAL [be])")

    g.means("Nearby", stacked, "stacked [up/vertically] | vertically NEXT | [DIRECTLY] ABOVE/BELOW EACHOTHER")
    g.means("Nearby", stacked, "under/over EACHOTHER | upstairs and downstairs from EACHOTHER")
    g.means(
        "Nearby",
        stacked,
        "[stacked | IN SAME COLUMN] one [DIRECTLY] ABOVE/BELOW other/another | above and/or below EACHOTHER",
    )

    g.rule("Pred", "Nearby | IN ROOMS THAT [AUX] Nearby")
    g.rule("Pred", "IN ROOMS THAT AUX not Nearby", deny)
    g.rule("Pred", "IN ROOMS [THAT] [AUX] Relation EACHOTHER", t.Mutual)
    g.rule("Adjective", "Nearby", cost=0.1)
