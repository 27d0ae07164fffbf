""" "Is there…?", and the same question put to the other player: "have you got…?", "did you put…?"."""

from functools import partial

from ....question import tree as t
from ....question.tree import bound, equals, every, inside, same, some
from ...compose.composer import Composer
from ...compose.meanings import Noun, Pred, Share, at, join, mix, or_its_opposite, sized, turned
from ...parser.patterns import Grammar
from ..nouns.quantities import holds_exactly
from .clauses import say_of_count, say_of_exactly


def add(g: Grammar, c: Composer) -> None:
    _verbs(g)
    _found(g, c)
    _is_there(g, c)
    _is_there_not(g, c)
    _in_each_place(g, c)
    _counting(g, c)
    _splits(g, c)
    _what_you_did(g, c)


def _verbs(g: Grammar) -> None:
    g.phrase(
        "PUT",
        "put/puts/putting/place~/hide/hid/hidden/hiding",
        "keep/kept/keeping/stick/stuck/leave/left/set",
    )
    g.phrase("PUT", "tuck~/position~/choose/chose/chosen/pick~/drop/dropped")
    g.phrase(
        "PUT",
        "write/wrote/written/locate~/squeeze~/cram/crammed/squish~",
        "arrange~",
    )
    g.phrase("OWN", "have/has/got/had/having/get [got] | [have/got/been] [go/gone/went and] PUT [away]")
    g.phrase("OWN", "(decide~/choose/chose/chosen/happen~/manage~ | seen/see/saw fit) to PUT/have")
    g.phrase("YOU", "[AUX] (you/they | the team) [AUX]")
    g.phrase("YOU_HAVE", "you/they [AUX] OWN")
    g.phrase("THERE", "AUX there [SEEMS] | there AUX [SEEMS] | there SEEMS | [AUX] [there] exist~")
    g.phrase("THERE", "YOU OWN | have you | got/have/has | [MODAL] WE [MODAL] find/see/spot/discover")
    g.phrase("THERE", "[AUX] [whole] house/grid/board HAVE")
    g.phrase("THERE", "its | [AUX] [it] have/has/having | gives it | it gives | BE", cost=0.5)
    g.phrase("THERE_NOT", "(AUX there | there AUX) NOT [SEEMS] | [AUX] there [AUX] NOT exist~")
    g.phrase("THERE_NOT", "YOU NOT OWN | YOU (avoid~ | refrain~ from) OWN | have you NOT")


def _found(g: Grammar, c: Composer) -> None:
    """What may follow "is there"."""

    def held_at(held: t.Test, place: t.At) -> t.Claim | None:
        """ "Is there an even sum upstairs?"."""
        limit = isinstance(held, t.Holds) and isinstance(held.what, t.Some) and held.what.how == "at most"
        return c.say(held.what, place) if limit and isinstance(held, t.Holds) else c.say(place.to, held)

    g.rule("Found", "Thing [THAT] [SEEMS] Says", c.clauses.said, cost=0.05)
    g.rule(
        "Found",
        "a Unit SUCH/whose Claim",
        lambda unit, claim: c.topics.within(some(t.Group(unit)), claim),
        cost=0.1,
    )
    g.rule("Found", "Thing", c.clauses.exists, cost=0.15)
    g.rule("Found", "Versus")
    g.rule("Found", "ONLY Plural", lambda group: c.say(t.Here(), c.clauses.only(some(group))))
    g.rule("Found", "Held Place | Place Held", held_at, cost=0.4)


def _is_there(g: Grammar, c: Composer) -> None:
    def any_at_all(thing: t.Thing) -> t.Claim | None:
        """ "Any empty rooms?"."""
        return c.clauses.exists(thing) if isinstance(thing, t.Some) else None

    g.rule("Clause", "THERE Found", cost=0.02)
    g.rule(
        "Clause",
        "[the] only ROOM [left] for Who BE [IN] Spot",
        lambda who, spot: c.say(who, inside(t.Area(spot))),
    )
    g.rule("Clause", "YOU (spread/arrange~/PUT) them/everything [out] so [that] Claim")
    g.rule("Clause", "AUX not (there | you [OWN]) Found", or_its_opposite)
    g.rule("Clause", "[AUX] Versus", cost=0.1)
    g.rule("Clause", "Thing", any_at_all, cost=0.9)
    g.rule("Clause", "[AUX] Thing [IS] Place NO_MORE", c.clauses.only_at, cost=0.1)


def _is_there_not(g: Grammar, c: Composer) -> None:
    def not_one(noun: Noun, says: Pred | None) -> t.Claim | None:
        """ "Isn't there even one prime upstairs?"."""
        found = some(sized(noun.group))
        return turned(c.say(found, says) if says else c.clauses.exists(found))

    def not_so_many(count: int, group: t.Group, pred: Pred) -> t.Claim | None:
        """ "Are there not two primes together?" rules out three as well."""
        return (
            turned(say_of_count(c, bound(">=", count), group, pred)) if isinstance(pred, t.Mutual) else None
        )

    g.rule("Clause", "THERE_NOT Found", turned)
    g.rule("Clause", "THERE_NOT Cardinal Plural Pred", not_so_many)
    g.rule("Clause", "THERE_NOT [even] (a/one single | one) Noun [Says]", not_one)


def _in_each_place(g: Grammar, c: Composer) -> None:
    """ "Two to a room", "one in every corner"."""

    def per(count: t.Test, group: t.Group | None, unit: t.Unit, place: t.Test | None) -> t.Claim | None:
        areas = c.nouns.described(Noun(t.Group(unit)), place) if place else Noun(t.Group(unit))
        held = c.nouns.quantified(count, group or t.NUMBERS)
        return c.say(every(areas.group), t.Holds(held)) if areas and held else None

    g.rule("Found", "(Gap [Members] per | Gap [Members] to a) Unit [Place]", per)
    g.rule("Found", "one IN each/every Noun", lambda noun: c.say(every(noun.group), t.IN_USE))
    g.rule("Clause", "[IS] (Gap [Members] per | Gap [Members] to a) Unit [Place]", per, cost=0.1)
    g.rule(
        "Clause",
        "[just/only] one IN each/every Noun",
        lambda noun: c.say(every(noun.group), holds_exactly(1)),
    )


def _in_some_area(claim: t.Claim) -> t.Claim | None:
    """ "Have you got three in one room?" is a count, as the number 3 is always in one."""
    match claim:
        case t.Is(t.Some(_, _, rooms), t.Holds(t.Some(_, _, t.NUMBERS))) if rooms == t.Group(rooms.unit):
            return claim
    return None


def _several_counts(claim: t.Claim) -> t.Claim | None:
    """ "Have you got 3 on top and 5 below?" may be counts, but "have you got 3 on top?" is not."""
    return claim if isinstance(claim, t.Join) else None


def _counting(g: Grammar, c: Composer) -> None:
    """In "are there 3 on top and 5 below?", the numerals are counts."""

    def likewise(a: t.Thing, b: t.Thing, m: int, n: int, noun: Noun) -> t.Claim | None:
        """ "Does the top have one prime and the bottom two?"."""
        return join("and", *(say_of_exactly(c, k, noun.group, inside(of)) for of, k in ((a, m), (b, n))))

    def so_many(count: t.Test, place: t.Test) -> t.Claim | None:
        return say_of_count(c, count, t.NUMBERS, place)

    def or_more(count: int, group: t.Group | None, place: t.Test) -> t.Claim | None:
        """ "Are there two primes upstairs?" may allow a third."""
        return say_of_count(c, bound(">=", count), group, place) if count else None

    def then(claim: t.Claim, count: int, place: t.Test) -> t.Claim | None:
        """ "Are there 3 primes on top and 1 below?" counts primes both times."""
        last = claim.parts[-1] if isinstance(claim, t.Join) else claim
        subject = last.subject if isinstance(last, t.Is) else None
        return (
            join("and", claim, say_of_exactly(c, count, subject.group, place))
            if isinstance(subject, t.Some)
            else None
        )

    g.rule("Clause", "[AUX] Area HAVE Cardinal Noun and Area [HAVE] Cardinal", likewise)
    g.rule(
        "Clause", "THERE Cardinal ALTOGETHER Place", lambda n, place: say_of_exactly(c, n, t.NUMBERS, place)
    )
    g.rule("Counting", "Cardinal [Plural] Place", partial(say_of_exactly, c))
    g.rule("Counting", "Counting (,/and | , and) Cardinal Place", then, cost=0.1)
    g.rule("Clause", "(are there | there are) Counting")
    g.rule("Clause", "(are there | there are) Cardinal [Plural] Place", or_more, cost=0.25)
    g.rule("Clause", "(are there | there are) Bound Place", so_many)
    g.rule("Clause", "(is there | there is | YOU OWN) only/just one Place", partial(so_many, equals(1)))
    g.rule("Clause", "YOU OWN Counting", _in_some_area)
    g.rule("Clause", "(YOU OWN | AUX it | AUX there | are) Counting", _several_counts, cost=0.35)


def _splits(g: Grammar, c: Composer) -> None:
    """How the numbers are shared between the rows."""

    def halves(group: t.Group, *places: t.Test) -> t.Claim | None:
        return join("and", *(c.say(t.Some("exactly", "half", group), place) for place in places))

    def split(one: int, other: int) -> t.Claim | None:
        """ "Is it a 5 and 3 split?"."""
        counts = mix("or", *map(equals, dict.fromkeys((one, other))))
        fits = one + other == c.board.numbers
        return say_of_count(c, counts, t.NUMBERS, inside(t.Area(c.board.row(0)))) if fits and counts else None

    g.rule("Clause", "[AUX/THERE] half [of] Plural [IS] Place and half Place", halves)
    g.rule("Shares", "Cardinal [thru/and/to/:] Cardinal", split)
    g.rule("Clause", "[THERE/IS] [a] Shares split [[OVER] FLOORS] | IS Shares [,] [OVER] FLOORS")
    g.rule("Clause", "IS a Numeral [thru/and/to/:] Numeral split [[OVER] FLOORS]", split)
    g.rule(
        "Clause",
        "YOU SPREAD Thing evenly/equally OVER FLOORS",
        lambda who: c.say(c.nouns.part_of(Share("exactly"), who), inside(t.Area(c.board.row(0)))),
    )


def _what_you_did(g: Grammar, c: Composer) -> None:
    def saying(pred: Pred, thing: t.Thing) -> t.Claim | None:
        return c.say(thing, pred)

    def put(who: t.Thing, area: t.Thing) -> t.Claim | None:
        return c.say(who, inside(area))

    def only_used(area: t.Thing) -> t.Claim | None:
        """ "Did you only use two rooms?", "did you only use the top row?"."""
        counted = isinstance(area, t.Some) and area.how != "every"
        return saying(t.IN_USE, area) if counted else put(every(t.NUMBERS), c.members.as_one(area) or area)

    def paired(who: t.Thing, partner: t.Thing | None) -> t.Claim | None:
        return c.say(who, at("same room", partner) if partner else t.Mutual("same room"))

    g.rule("Clause", "YOU leave/left Area out", lambda area: c.say(area, t.EMPTY))
    g.rule(
        "Clause",
        "YOU only/just OWN Thing Place",
        lambda what, place: c.clauses.only_at(what, place) or c.say(what, place),
    )
    g.rule(
        "Clause",
        "(YOU (use~/fill~/occupied | make/made use of) | using/used) [up] Area",
        partial(saying, t.IN_USE),
    )
    g.rule("Clause", "YOU (only/just use~ | use~ only/just) Area", only_used)
    g.rule("Clause", "YOU (avoid~/skip/skipped/miss~ [out] | leave/left out) Area", partial(saying, t.EMPTY))
    g.rule("Clause", "YOU separate~/split [up] Thing [up]", partial(saying, t.Not(t.Mutual("same room"))))
    g.rule("Clause", "YOU pair~/group~ [up] Thing [up] [with Who]", paired)
    g.rule(
        "Clause",
        "YOU give/gave/given Who (ITS own Unit | a Unit TO_ITSELF)",
        lambda who, unit: c.say(who, at(same(unit), t.NOTHING)),
    )
