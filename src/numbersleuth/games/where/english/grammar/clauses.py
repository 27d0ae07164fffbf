"""Simple sentences. A `Pred` is one thing said of a subject, and `Says` may join several."""

from dataclasses import replace
from functools import partial
from typing import Any

from ...question import tree as t
from ...question.fixed import is_fixed
from ...question.negation import negate_test
from ...question.sorts import sort
from ..claims import Claims
from ..patterns import Grammar, Unlikely
from ..shapes import (
    EVERY,
    HERE,
    IT,
    Floated,
    bound,
    deny,
    equals,
    every,
    inside,
    join,
    mix,
    narrowed,
    needs_here,
    none,
    numbers,
    same,
    sized,
    some,
    turned,
)

Run = tuple[t.Thing, ...]


def add(g: Grammar, c: Claims) -> None:
    _predicates(g, c)
    _subjects(g, c)
    _split_subjects(g, c)
    _topics(g, c)


def _linked(link: Any, first: Any, second: Any) -> Any:
    """In "with 2 or next to it", "it" is the 2."""
    match first, second:
        case (
            t.At(_, t.Number() | t.Area() as other) | t.Not(t.At(_, t.Number() | t.Area() as other)),
            t.At(relation, t.It()),
        ):
            second = t.At(relation, other)
        case t.At(_, t.Number() as other), t.Not(t.At(relation, t.It())):
            second = t.Not(t.At(relation, other))
    return mix(link, first, second)


def _predicates(g: Grammar, c: Claims) -> None:
    def neither(either: t.Mix) -> t.Mix | None:
        """ "Not in A or in B" is in neither, unless B has a "not" of its own."""
        return None if any(isinstance(part, t.Not) for part in either.parts) else t.Mix("nor", either.parts)

    def just_one(either: t.Mix) -> Any:
        a, *others = either.parts
        return mix("or", but_not(a, others[0]), but_not(others[0], a)) if len(others) == 1 else None

    def glossed(says: Any, gloss: Any) -> Any:
        """ "Odd, like 11 or 13" gives examples."""
        examples = all(
            isinstance(node, t.Mix | t.Several | t.Number) or getattr(node, "comparison", "") == "="
            for node in t.walk(gloss)
        )
        return says if examples and is_fixed(says) else gloss

    def narrower(wide: t.At, narrow: t.At) -> t.At | None:
        """ "In the middle, the top middle", "upstairs (top row)"."""
        rooms = c.rooms_of(narrow.to)
        return narrow if rooms and rooms <= (c.rooms_of(wide.to) or frozenset()) else None

    def but_not(a: Any, b: Any) -> Any:
        return mix("and", a, deny(b))

    g.rule("Pred", "NOT [SEEMS] Pred/Nominal", deny, cost=0.05)
    g.rule("Pred", "anything/something EXCEPT Nominal", deny, cost=0.1)
    g.rule("Both", "not only/just Pred/Nominal but [IS] Pred/Nominal", partial(mix, "and"))
    g.rule("Both", "Pred , [also] (AUX [PRONOUN] | PRONOUN AUX) Pred", partial(mix, "and"), cost=0.8)
    g.rule("Pred", '"(" Says ")" | one/ones THAT [AUX] Says')
    g.rule("Pred", "[a] place/one/ones SUCH Claim", c.of_here)
    g.phrase("BUT", "and/but/yet/while/though/although | as well as")
    for name, link, word in (
        ("Both", "and", "BUT"),
        ("Either", "or", "or [else/otherwise | [if not] [at least] | failing that]"),
    ):
        g.rule(f"{name}sofar", f"Pred/Nominal/{name}sofar , Pred/Nominal", partial(_linked, link), cost=0.1)
        g.rule(
            name,
            f"Pred/Nominal/{name}sofar/{name} {word} [IS] Pred/Nominal",
            partial(_linked, link),
            cost=0.2,
        )
    g.rule(
        "Neither", "neither Pred/Nominal nor/or/neither [IS] Pred/Nominal", partial(_linked, "nor"), cost=0.1
    )
    g.rule("Neither", "Neither nor/or [IS] Pred/Nominal", lambda a, b: t.Mix("nor", (*a.parts, b)), cost=0.1)
    g.rule("Pred", "Neither")
    g.rule("Says", "Pred/Nominal/Both | either Pred/Nominal/Both/Either | both Both", lambda says: says)
    g.rule("Says", "Either", cost=0.1)
    g.rule("Says", "NOT [either] Either", neither)
    g.rule("Says", "NOT Pred/Nominal [and] nor [IS] Pred/Nominal", partial(mix, "nor"))
    g.rule("Says", "[either] Either NOT_BOTH", just_one)
    g.rule("Says", "NOT both Both", deny)
    g.rule("Says", "Pred/Nominal , NOT Pred/Nominal", but_not, cost=0.2)
    g.rule("Says", "Place (rather than | instead of | as opposed to | not) Place", but_not, cost=0.3)
    g.phrase(
        "IE",
        '["("] (ie/aka/meaning | that is to say | in other words | as in | which means) | , like',
        '(,/./- | "(") that is',
    )
    g.rule("Says", 'Says IE [IS] Says [")"]', glossed, cost=0.2)
    g.phrase("I_MEAN", "[by which/that] i mean | what i mean is")
    g.rule(
        "Says", 'Says [. | "("] I_MEAN Says [")"] | Says ,/./- Says I_MEAN', lambda _, gloss: gloss, cost=0.4
    )
    g.rule("Place", 'Place ("(" Place ")" | ,/like/but Place)', narrower, cost=0.4)
    g.rule("Place", "Place but the/a Place", narrower)
    g.rule("Says", "Says [,] any/either [one] of them/those", cost=0.7)
    g.rule(
        "Says",
        "Says (, ALL | all/both of them) [I_MEAN] | Says , the pair of them",
        partial(Floated, EVERY),
        cost=0.7,
    )
    g.rule("Says", "(or not [BE/IN] | whether) Says", cost=0.6)


def _subjects(g: Grammar, c: Claims) -> None:
    def doubting(subject: t.Thing, says: Any) -> list[t.Claim | None]:
        """ "Isn't 3 on top?" expects a Yes if it is."""
        claim = c.say(subject, says)
        return [claim, turned(claim)]

    def at_least(count: int, group: t.Group, pred: Any) -> t.Claim | None:
        """If three primes share a room, then two do."""
        return (
            c.say(c.quantified(bound(">=", count), group), pred)
            if isinstance(pred, t.Mutual) and (group.tests or group.among)
            else None
        )

    def as_one(several: t.Thing, says: Any) -> Unlikely:
        claim = None if isinstance(says, t.Mutual) else c.say(c.as_one(several), says)
        return Unlikely(claim, 0 if isinstance(several, t.Whole | t.Several) else 0.1)

    def so_many(group: t.Group, sign: t.Comparison, count: int) -> Unlikely | None:
        """ "Primes on the left = 2?"."""
        placed = not all(map(is_fixed, group.tests))
        claim = c.exists(c.quantified(bound(sign, count), group)) if placed else None
        return Unlikely(claim, 0.1 if sign in ("=", ">=", "<=") or count < 3 else 0.6)

    def loosened(claim: t.Claim, sign: t.Comparison) -> t.Claim | None:
        """ "Are there four downstairs, at least?"."""
        match claim:
            case t.Is(t.Some("exactly", int(count), group), test) if count:
                return c.say(c.quantified(bound(sign, count), group), test)
            case t.Is(subject, t.Compare("=", to)):
                return t.Is(subject, t.Compare(sign, to))
        return None

    def including(claim: t.Claim, who: t.Thing) -> t.Claim | None:
        match claim:
            case t.Is(t.Some(_, _, t.Group("number")), t.At("in", t.Home(_, owner))) if owner == who:
                return claim
            case t.Is(t.Some(_, _, t.Group("number")), t.At("in") as place):
                return join("and", claim, c.say(who, place))
        return None

    def in_each(group: t.Group, areas: t.Thing, says: Any) -> t.Claim | None:
        """ "Are the numbers in each room coprime?" takes the rooms one at a time."""
        says = says.pred if isinstance(says, Floated) and says.quantity == EVERY else says
        joint = isinstance(says, t.Mutual | t.Has) and isinstance(areas, t.Some) and not areas.group.tests
        return c.within(areas, c.say(t.Whole(narrowed(group, inside(HERE))), says)) if joint else None

    def and_some(who: t.Thing, first: Any, second: Any) -> t.Claim | None:
        """ "Are some of the primes upstairs and some downstairs?"."""
        if not isinstance(who, t.Some) or who.how == "every" or not who.group.tests:
            return None
        return join("and", c.say(who, first), c.say(some(who.group), second))

    def fronted(says: Any, who: t.Thing) -> t.Claim | None:
        return c.say(who, says)

    g.rule("Clause", "[AUX] Thing [IS] Says", c.said)
    g.rule(
        "Clause",
        "AUX Plural [SEEMS] Says | Plural [IS] Says",
        lambda group, says: c.say(t.Whole(group), says),
        0.5,
    )
    g.rule("Clause", "Plural Place", lambda group, place: c.say(some(group), place), cost=0.3)
    g.rule(
        "Clause", "Noun [AUX] NOT [LIVES] Place", lambda noun, place: c.say(none(noun.group), place), cost=0.6
    )
    g.rule(
        "Clause",
        "BE Bound Amount",
        lambda test, amount: c.say(amount, test) if sort(amount) == "amount" else None,
        0.5,
    )
    g.rule("Clause", "[AUX/THERE] Cardinal [of] Plural [IS] Pred", at_least)
    g.rule("Clause", "AUX not Thing [SEEMS] Says", doubting, cost=0.3)
    g.rule(
        "Clause",
        "[AUX] not Atom [IS] Says",
        lambda who, says: turned(c.say(who, says)) if getattr(who, "how", "") == "every" else None,
    )
    g.rule("Clause", "[AUX] [all] Plural IN Area [IS] Says", in_each)
    g.rule("Clause", "ALTOGETHER [,] [AUX] Thing [IS] Says", as_one)
    g.rule("Clause", "(counting/taking/adding both/all [two/three/four] ROOMS [together]) [,] Clause")
    g.rule("Clause", "[AUX] Thing [IS] Pred and some/others [of them] [AUX] Pred", and_some, cost=0.1)
    g.rule("Clause", "LIVES Who Says", c.say, cost=0.4)
    g.rule(
        "Clause",
        "[AUX] Area HAVE all [of] [the] Plural",
        lambda areas, group: (
            c.say(every(group), inside(c.as_one(areas) or areas)) if isinstance(areas, t.Whole) else None
        ),
    )
    g.rule("Clause", "BE With Who", lambda test, who: c.say(who, test), cost=0.6)
    g.rule("Clause", "IS NOT Place for Who", lambda place, who: turned(c.say(who, place)), cost=0.2)
    g.rule("Clause", "[AUX] [any] Plural ever Says", lambda group, says: c.say(some(sized(group)), says))
    g.rule("Clause", "[AUX] Who YOU_HAVE Says", c.say, cost=0.4)
    g.rule(
        "Clause",
        "[AUX] Atom [IS] Says [,] or Ors/Run",
        lambda a, says, run: (
            c.say(c.listed("or", (a, *run)), says)
            if all(type(n) is t.Number for n in (a, *run))
            and isinstance(says, t.At)
            and says.relation == "in"
            else None
        ),
        0.6,
    )
    g.rule(
        "Clause",
        "[AUX] Piece with Piece [they] [AUX] Sharing",
        lambda a, b, unit: c.say(t.Number(a), t.At(same(unit), t.Number(b))),
    )
    g.rule("Clause", "HAVE Area Held [INSIDE]", c.say, cost=0.4)
    g.rule("Clause", "[AUX] Thing [IS] (Says ALTOGETHER | ALTOGETHER Says)", as_one)
    g.rule("Clause", "[AUX] [it] ONLY Thing [IS] Place [NO_MORE]", c.only_at, cost=0.1)
    g.rule("Clause", "[AUX] Thing [IS] only Place", c.say, cost=0.1)
    g.rule("Clause", "BE Plural only Place", lambda group, place: c.say(t.Whole(group), place), cost=0.1)
    g.rule("Clause", "IS Place for/with/THAT/where Who [AUX] [LIVES]", fronted, cost=0.3)
    g.rule("Clause", "Place for Who | [AUX] Who [IS] for Place", fronted, cost=0.5)
    g.rule("Clause", "IS Says , Thing", fronted, cost=0.5)
    g.rule("Clause", "IS Place CHECK Who", fronted, cost=0.5)
    g.rule("Clause", "[AUX] Spot all Plural", lambda spot, group: c.say(t.Area(spot), c.only(some(group))))
    g.rule("Clause", "[AUX] Plural Sign Cardinal", so_many, cost=0.1)
    g.rule("Clause", "Clause , SignAfter [I_MEAN]", loosened, cost=0.1)
    g.rule("Clause", "Clause [,] including/counting Who", including, cost=0.3)
    g.rule("Clause", "Place [AUX] [LIVES] Who", fronted, cost=0.7)


def _split_subjects(g: Grammar, c: Claims) -> None:
    """Two subjects, with something different said of each."""

    def respectively(subjects: Run, places: Run) -> Any:
        pairs = zip(subjects, places, strict=False)
        return join("and", *(c.say(a, inside(b)) for a, b in pairs)) if len(subjects) == len(places) else None

    def respectively_within(subjects: Run, places: Run, place: t.At) -> Any:
        rooms = [(c.rooms_of(each) or frozenset()) & (c.rooms_of(place.to) or frozenset()) for each in places]
        return respectively(subjects, tuple(map(t.Area, rooms))) if all(rooms) else None

    def any_of(things: t.Thing, says: Any) -> t.Claim | None:
        return None if isinstance(says, Floated) else c.say(c.part_of(bound(">=", 1), things), says)

    def all_or_none(things: t.Thing, says: Any) -> t.Claim | None:
        return join("or", *(c.say(c.part_of(how, things), says) for how in (EVERY, equals(0))))

    def one_each(both: t.Thing, first: Any, second: Any) -> Any:
        pair = c.each_of(both) or []
        ways = (join("and", c.say(a, first), c.say(b, second)) for a, b in (pair, pair[::-1]))
        return join("or", *ways) if len(pair) == 2 else None

    def only_first(a: t.Thing, b: t.Thing, says: Any) -> Any:
        return join("and", c.say(a, says), turned(c.say(b, says))) if sort(a) == sort(b) else None

    def just_one(run: Run, says: Any) -> t.Claim | None:
        return c.say(c.part_of(equals(1), t.Several("or", run)), says)

    def as_well(a: t.Thing, b: t.Thing, says: Any) -> Any:
        return join("and", c.say(a, says), c.say(b, says)) if isinstance(b, t.Number) else None

    g.rule("Clause", "[AUX] Ands [IS] [IN] Ands respectively", respectively)
    g.rule("Clause", "[AUX] one of Thing [IS] Pred and [AUX] the other [one] [IS] Pred", one_each)
    g.rule("Clause", "[AUX] Thing [IS] one Pred [and] (one | the other) Pred", one_each, cost=0.2)
    g.rule("Clause", "[AUX] Atom but/and not Atom [IS] Says", only_first)
    g.rule("Clause", "[AUX] [it] Atom [IS] Says (,/but/and not | rather than) Atom", only_first, cost=0.1)
    g.rule("Clause", "[AUX] Ands [IS] Place , [IN] Ands respectively", respectively_within)
    g.rule("Clause", "[AUX] Thing [IS] [ALL] Says [,] or [just | at least] one of them [anyway]", any_of)
    g.rule(
        "Clause",
        "[AUX] [it] [either] (all/both or none/neither | none/neither or all/both) of Thing [IS] Says",
        all_or_none,
    )
    g.phrase("NOT_BOTH", "but not both [of them] | but not the other [one] | , not both")
    g.rule("Clause", "[AUX] [either] Ors (NOT_BOTH [IS] Says | [IS] Says NOT_BOTH)", just_one)
    g.rule(
        "Clause",
        "[AUX] [just/only] (one/either [one] of) Thing [IS] Says (NOT_BOTH | not both)",
        lambda of, says: c.say(c.part_of(equals(1), of), says),
    )
    g.rule("Clause", "[AUX] Atom [IS] Says (as well as | like | , same as) Atom [AUX]", as_well, cost=0.8)


def _topics(g: Grammar, c: Claims) -> None:
    """A thing named first, and then asked about: "the top row, is its sum even?"."""
    house = frozenset(range(c.board.rooms))

    def at_the_end(claim: t.Claim, place: t.At) -> t.Claim | None:
        return c.within(c.settled(place).to, claim) if needs_here(claim) else None

    def bare(spot: frozenset[int], claim: t.Claim) -> t.Claim | None:
        return c.within(t.Area(spot), claim) if needs_here(claim) or len(spot) == 1 else None

    def wherever(unit: t.Unit | None, who: t.Thing, claim: t.Claim) -> t.Claim | None:
        return c.within(t.Home(unit or "room", who), claim)

    def other_rooms(claim: t.Claim, spot: frozenset[int]) -> t.Claim | None:
        """ "Is every room used, except the top left?"."""
        of_rooms = (
            isinstance(claim, t.Is) and isinstance(claim.subject, t.Some) and sort(claim.subject) == "area"
        )
        return c.ignoring(house - spot, claim) if of_rooms else None

    def without_those(group: t.Group, claim: t.Claim) -> t.Claim | None:
        """ "Ignoring empty rooms, …"."""
        left_out = c.membership(group)
        if not left_out or group.unit == "number":
            return left_out and c.counting_only(negate_test(left_out, whole=True), claim)
        match claim:
            case t.Is(t.Some(_, _, rooms) | t.Whole(rooms) as subject, test) if rooms.unit == group.unit:
                return t.Is(replace(subject, group=narrowed(rooms, negate_test(left_out))), test)
        return None

    def more_of_them(of: t.Thing, here: t.At, there: t.At) -> t.Claim | None:
        group = c.group_of(of)
        return group and c.outnumber(">", narrowed(group, here), there.to)

    def but_for(claim: t.Claim, who: t.Thing) -> t.Claim | None:
        """ "Is every room in use, except one?" leaves out a room."""
        match claim:
            case t.Is(t.Some("every", _, group), test) if group.unit != "number":
                left_out = isinstance(who, t.Number) and t.Some("exactly", int(who.value), group)
                return c.say(left_out or None, deny(test))
        return c.leaving_out(who, claim)

    def of_it(says: Any) -> list[Any]:
        return [c.say(IT, says), Unlikely(c.say(HERE, says), 0.5)]

    g.rule("Clause", "IN Area [,] Claim", c.within, cost=0.2)
    g.rule("Clause", "Line ,/: Claim", lambda line, claim: c.within(t.Area(line), claim), cost=0.2)
    g.rule("Clause", "Spot [,/:] Claim", bare, cost=0.5)
    g.rule("Clause", "Clause Place", at_the_end, cost=0.4)
    g.phrase(
        "ABOUT", "for/about/regarding/concerning/consider~/take/taking/of/among/amongst/between/from/with"
    )
    g.rule("Clause", "so/as far as Thing BE concerned [,] Claim", c.about)
    g.rule(
        "Clause",
        "ABOUT Thing [,/./:] [AUX] Quantity [of them] [AUX] Says",
        lambda of, quantity, says: c.say(c.part_of(quantity, of), says),
        0.2,
    )
    g.rule("Clause", "ABOUT Thing [,/./:] [AUX] more [of them] Place THAN Place", more_of_them)
    g.rule("Clause", "Plural [,/:] THERE Gap", lambda group, count: c.exists(c.quantified(count, group)), 0.2)
    g.rule("Clause", "for all Units [,] Claim", lambda unit, claim: c.within(every(t.Group(unit)), claim))
    g.rule("Clause", "[so] Piece NOISE [,] Claim", lambda n, claim: c.about(t.Number(n), claim), 0.5)
    g.phrase("ABOUT", "i/we [have] not asked about | i/we have not tried | i/we will/shall try")
    g.rule("Clause", "ABOUT Thing next/now ,/. Claim", c.about, cost=0.3)
    g.phrase(
        "ABOUT", "find/pick/choose/across/over | point to | look for | [moving/move] on to | onto | back to"
    )
    g.phrase(
        "ABOUT", "as for/to | out of | what/how about | think~/talk~/speak~ about/of | focus~ on | as regards"
    )
    g.phrase("ABOUT", "[if/when WE] (look~ [only/just] at/in/into | go/went/walk~ [into/to/in])")
    g.phrase(
        "ABOUT", "[if/when WE] (open~/check~/peek~/peep~/visit~/search~ [in/into] | knock~ on [the door of])"
    )
    g.phrase(
        "ABOUT",
        "[i/we] [will] go/going/try with/for | counting | when it comes to | with regard/respect to"
        " | in terms of",
    )
    g.rule("Clause", "ABOUT [only/just] Thing [only] [,/./:] Claim", c.about, cost=0.2)
    g.rule(
        "Clause",
        "(whichever/whatever Unit (HAVE Who | Who BE IN) | wherever Who AUX/LIVES) [,] Claim",
        wherever,
    )
    g.rule("Clause", "Thing [,/./:/-] Claim", c.about, cost=0.7)
    g.rule(
        "Clause",
        "ABOUT Thing [,/./:] THERE one/any Says",
        lambda of, says: c.say(c.part_of(bound(">=", 1), of), says),
    )

    g.rule(
        "Clause",
        "ABOUT Area [,/./:] AUX they Says",
        lambda area, says: c.say(every(numbers(inside(area))), says),
        0.4,
    )
    g.rule(
        "Clause",
        "Clause (if/when) WE (look~ [in/at/into] | open~/check~) Area",
        lambda claim, area: c.within(area, claim),
    )
    g.rule("Clause", "ABOUT Thing [,/./:] [SAYING] [IS] Says", c.say, cost=0.3)
    g.rule("Clause", "Thing ./:/- [SAYING] [IS] Says | Thing SAYING Says", c.say, cost=0.2)
    g.phrase("IGNORING", "ignoring/excluding/disregarding/without/leaving/EXCEPT | leaving/setting out/aside")
    g.phrase(
        "IGNORING",
        "forget/forgetting [about] | if WE (ignore/remove/exclude | leave/take out | do not count)",
    )
    g.rule("Clause", "leaving/putting/setting Who (aside/out | to one side) [,] Claim", c.leaving_out)
    g.rule("Clause", "IGNORING Plural [,] Claim", without_those, cost=0.1)
    g.rule("Clause", "IGNORING Spot [,] Claim", lambda spot, claim: c.ignoring(house - spot, claim))
    g.rule("Clause", "Clause (except [for] | apart from | other than) Spot", other_rooms, cost=0.2)
    g.phrase("COUNTING", "[if WE] (count~/consider~/use~ [only/just] | only/just count~/consider~)")
    g.rule(
        "Clause",
        "COUNTING Plural [,] Claim",
        lambda group, claim: (kept := c.membership(group)) and c.counting_only(kept, claim),
    )
    g.rule("Clause", "IGNORING Who [,] Claim", c.leaving_out, cost=0.2)
    g.rule("Clause", "Clause unless it BE Who", but_for)
    g.rule(
        "Clause",
        "Clause (not counting | ignoring/excluding) Plural",
        lambda claim, group: without_those(group, claim),
        0.1,
    )
    g.rule(
        "Clause",
        "Clause (except [for] | besides/excluding/without/ignoring | apart/aside from | other than"
        " | not counting/including | if WE (ignore/remove~ | take/took/leave/left away/out)) Who",
        but_for,
        cost=0.1,
    )
    g.rule("Clause", "(AUX it/he/she/they | it/he/she/they AUX | its) [SEEMS] Says", of_it, cost=0.3)
    g.rule("Clause", "[AUX] YOU_HAVE it Says", partial(c.say, IT), cost=0.3)
