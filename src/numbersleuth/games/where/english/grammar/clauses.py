"""Simple sentences. A `Pred` is one thing said of a subject, and `Says` may join several."""

from typing import Any

from ...question import tree as t
from ...question.sorts import sort
from ..claims import Claims, deny, turned
from ..patterns import Grammar
from ..shapes import EVERY, HERE, IT, Floated, Noun, equals, inside, join, mix, needs_here
from .contents import IN_USE
from .quantities import bound
from .relations import at


def add(g: Grammar, c: Claims) -> None:
    _predicates(g)
    _subjects(g, c)
    _there_is(g, c)
    _topics(g, c)


def _predicates(g: Grammar) -> None:
    def leaning(either: t.Mix) -> Any:
        """ "Not in A or in B" is in neither, unless B has a "not" of its own."""
        return None if any(isinstance(part, t.Not) for part in either.parts) else t.Mix("nor", either.parts)

    g.rule("Pred", "NOT [SEEMS] (Pred | Nominal)", lambda pred, nominal: deny(pred or nominal), cost=0.05)
    g.rule("Pred", '"(" Says ")"')
    g.rule("Pred", "anything/something EXCEPT Nominal", deny, cost=0.1)
    g.rule("Part", "Pred | Nominal", lambda pred, nominal: pred or nominal)
    g.rule("Parts", "(Part | Parts) , Part", lambda a, b, more: (*more, a) if more else (a, b), cost=0.1)
    for name, link, words in (("Both", "and", "and/but/yet/while/though | as well as"), ("Either", "or", "or | or else")):
        g.rule(name, f"(Part | {name}) ({words}) [IS] Part", lambda a, b, more, link=link: mix(link, *((more, a) if more else (a, b))), 0.2)
        g.rule(name, f"Parts ({words}) [IS] Part", lambda parts, last, link=link: mix(link, *parts, last), 0.2)
    g.rule("Neither", "(neither Part | Neither) nor/or [IS] Part", lambda a, b, more: t.Mix("nor", (*more.parts, a) if more else (a, b)), 0.1)
    g.rule("Pred", "Neither")
    g.rule("Says", "Part | Both", lambda part, both: part or both)
    g.rule("Says", "Either", cost=0.1)
    g.rule("Says", "either Either | both Both", lambda a, b: a or b)
    g.rule("Says", "NOT [either] Either", leaning)
    g.rule("Says", "NOT Part [and] nor [IS] Part", lambda a, b: t.Mix("nor", (a, b)))
    g.rule("Says", "NOT both Both", deny)
    g.rule("Says", "Part , NOT Part", lambda a, b: mix("and", a, deny(b)), cost=0.2)
    g.rule("Says", "Place (rather than | instead of | as opposed to | not) Place", lambda a, b: mix("and", a, deny(b)), 0.3)
    g.rule("Says", "all/both/each (Both | [either] Either)", lambda a, b: Floated(EVERY, a or b))
    g.rule("Says", 'Says ["("] (ie/meaning | that is | in other words | as in | which means) [IS] Says [")"]', lambda _, gloss: gloss, 0.2)


def _subjects(g: Grammar, c: Claims) -> None:
    def bare(noun: Noun, says: Any) -> t.Claim | None:
        return c.say(t.Whole(noun.group), says) if noun.plural else None

    def doubting(subject: t.Thing, says: Any) -> list[t.Claim | None]:
        """ "Isn't 3 on top?" expects a Yes if it is."""
        claim = c.say(subject, says)
        return [claim, turned(claim)]

    g.rule("Clause", "[AUX] Thing [IS] Says", c.say)
    g.rule("Clause", "AUX Noun [SEEMS] Says | Noun IS Says", bare, cost=0.5)
    g.rule("Clause", "AUX not Thing [SEEMS] Says", doubting, cost=0.3)
    g.rule("Clause", "[AUX] not (all/every/both/each) (Noun | [of] Thing) [IS] Says", lambda noun, of, says: turned(c.say(c.part_of(EVERY, of or t.Whole(noun.group)), says)))
    g.rule("Clause", "has/have Thing Held [INSIDE]", c.say, cost=0.4)
    g.rule("Clause", "[AUX] Thing [IS] Says ALTOGETHER | [AUX] Thing [IS] ALTOGETHER Says", lambda of, says: c.say(c.as_one(of), says), 0.1)
    g.rule("Clause", "[AUX] Ands [IS] [IN] Ands respectively", lambda who, places: join("and", *(c.say(a, inside(b)) for a, b in zip(who, places, strict=False))) if len(who) == len(places) else None)
    g.rule("Clause", "[AUX] ONLY Thing [IS] Place", lambda what, place: c.say(place.to, c.only(what)), cost=0.1)
    g.rule("Clause", "[AUX] Atom but/and not Atom [IS] Says", lambda a, b, says: join("and", c.say(a, says), turned(c.say(b, says))))
    g.rule("Clause", "[AUX] Ors but not both [IS] Says | [AUX] [either] Ors [IS] Says but not both [of them]", lambda run, says: c.say(c.part_of(equals(1), t.Several("or", run)), says))
    g.rule("Clause", "[AUX] Thing [IS] Says (as well as | along with | like | and so AUX) Atom", lambda a, says, b: join("and", c.say(a, says), c.say(b, says)) if isinstance(b, t.Number) else None, 0.5)
    g.rule("Clause", "[AUX] Thing [IS] Says (but/and not | rather than) Atom", lambda a, says, b: join("and", c.say(a, says), turned(c.say(b, says))) if isinstance(b, t.Number) else None, 0.8)
    g.rule("Clause", "IS Place (for/with/THAT/where) Thing [AUX] [LIVES]", lambda place, who: c.say(who, place), cost=0.3)
    g.rule("Clause", "Place for Thing | [AUX] Thing [IS] for Place", lambda place, who: c.say(who, place), cost=0.5)
    g.rule("Clause", "IS Says , Thing", lambda says, who: c.say(who, says), cost=0.5)
    g.rule("Clause", "Place [AUX] [LIVES] Thing", lambda place, who: c.say(who, place) if sort(who) in ("number", "numbers") else None, 0.7)


def _there_is(g: Grammar, c: Claims) -> None:
    def counts(claim: t.Claim | None, link: t.Link, n: int, place: t.At) -> t.Claim | None:
        """ "Three primes on top and one below"."""
        last = claim.parts[-1] if isinstance(claim, t.Join) else claim
        if isinstance(last, t.Is) and isinstance(last.subject, t.Some) and last.subject.how == "exactly":
            return join(link, claim, c.say(c.quantified(equals(n), last.subject.group), place))  # type: ignore[no-any-return]
        return None

    g.phrase("PUT", "put/puts/putting/place~/hide/hid/hidden/hiding/keep/kept/keeping/stick/stuck/leave/left/set/write/wrote/written")
    g.phrase("PUT", "tuck~/pop/popped/park~/stash~/position~/choose/chose/chosen/pick~/drop/dropped/plonk~/store~/locate~/squeeze~")
    g.phrase("OWN", "have/has/got/had/having/get [got]", "[have/got/been] [go/gone and] PUT", "(decide~/choose/chose/happen~/manage~) to PUT/have")
    g.phrase("YOU_HAVE", "you/they [AUX] OWN")
    g.phrase("THERE", "AUX there [SEEMS] | there AUX [SEEMS] | there SEEMS | [AUX] [there] exist~ | its", "[AUX] YOU_HAVE | have you | got/have/has")
    g.phrase("THERE", "[MODAL] i/we/you/one find/see/spot/discover | [AUX] (the house/grid/board | the whole house) HAVE")
    g.phrase("THERE_NOT", "(AUX there | there AUX) NOT [SEEMS]", "[AUX] you [AUX] NOT OWN", "[AUX] you [AUX] avoid~ [OWN]")
    g.phrase("THERE_NOT", "[AUX] there [AUX] NOT exist~", "have you NOT")

    g.rule("Found", "Thing [THAT] [SEEMS] Says", c.say, cost=0.05)
    g.rule("Found", "Thing", c.exists, cost=0.15)
    g.rule("Found", "Thing [anywhere] (in the house | at all)", c.exists, cost=0.15)
    g.rule("Found", "Versus")
    g.rule("Found", "Held Place | Place Held", lambda held, place: c.say(place.to, held), cost=0.4)
    g.rule("Found", "Cardinal Noun Place SignAfter", lambda n, noun, place, sign: c.say(c.quantified(bound(sign, n), noun.group), place))
    g.rule("Found", "Found ALTOGETHER", cost=0.5)
    g.rule("Found", "Thing Place (and nothing/nobody else | only)", lambda what, place: c.say(place.to, c.only(what)), 0.95)
    g.rule("Counting", "Cardinal [Noun] Place", lambda n, noun, place: c.say(c.quantified(equals(n), noun.group if noun else t.NUMBERS), place))
    g.rule("Counting", "Counting [,] and Cardinal Place | Counting , Cardinal Place", lambda claim, n, place: counts(claim, "and", n, place))
    g.rule("Clause", "(are there | there are) Counting")
    g.rule("Clause", "THERE Counting", lambda claim: claim if isinstance(claim, t.Join) else None, cost=0.3)
    g.rule("Clause", "THERE Found", cost=0.02)
    g.rule("Clause", "THERE_NOT Found", turned)
    g.rule("Clause", "AUX not (there | you [OWN]) Found", lambda found: [found, turned(found)])
    g.rule("Clause", "[AUX] Versus", cost=0.1)
    g.rule("Clause", "Thing [AUX] [exist~]", lambda thing: c.exists(thing) if isinstance(thing, t.Some) else None, 0.6)
    g.rule("Clause", "AUX Thing exist~", c.exists)
    g.rule("Clause", "[AUX] you [AUX] only OWN Thing Place", lambda what, place: c.say(place.to, c.only(what)) or c.say(what, place))
    g.rule("Clause", "[AUX] you [AUX] [only] (use~/fill~/occupied | make/made use of) [up] Thing", lambda area: c.say(area, IN_USE))
    g.rule("Clause", "[AUX] you [AUX] NOT use~/fill~ Thing", lambda area: turned(c.say(area, IN_USE)))
    g.rule("Clause", "[AUX] you [AUX] (avoid~/skip/skipped/miss~ [out] | leave/left out) Thing", lambda area: c.say(area, t.EMPTY))
    g.rule("Clause", "[AUX] you [AUX] (use~/choose/chose/chosen/pick~) Thing for Thing", lambda area, who: c.say(who, inside(area)))
    g.rule("Clause", "[AUX] you [AUX] (separate~/split) [up] Thing [up]", lambda who: c.say(who, t.Not(t.Mutual("same room"))))
    g.rule("Clause", "[AUX] you [AUX] (pair~/group~) [up] Thing [up] [with Thing]", lambda a, b: c.say(a, at("same room", b) if b else t.Mutual("same room")))
    g.rule("Clause", "[AUX] you [AUX] (spread/split/scatter~) Thing [out] (over/across/between/IN) Thing", lambda who, area: c.say(who, inside(area)))
    g.rule("Clause", "[AUX] you [AUX] give/gave/given Thing (ITS own Unit | a Unit (of ITS own | [all] to itself))", lambda who, unit: c.say(who, at(f"same {unit}", t.NOTHING)))


def _topics(g: Grammar, c: Claims) -> None:
    house = frozenset(range(c.board.rooms))

    def placed(place: t.At, claim: t.Claim) -> t.Claim | None:
        return c.within(c.settled(place).to, claim)

    g.rule("Clause", "(IN Thing | Line ,) [,] Claim", lambda area, line, claim: c.within(area or t.Area(line), claim), 0.2)
    g.rule("Clause", "Spot [,/:] Claim", lambda spot, claim: c.within(t.Area(spot), claim) if needs_here(claim) or len(spot) == 1 else None, 0.5)
    g.rule("Clause", "Clause Place", lambda claim, place: placed(place, claim) if needs_here(claim) else None, 0.4)
    g.phrase("ABOUT", "for/about/regarding/concerning/considering/consider/take/taking/of/among/amongst/between/from/with")
    g.phrase("ABOUT", "as for/to | out of | what/how about | (think~ | talk~) about/of | [if/when you/i/we] look~ [only/just] at/in")
    g.phrase("ABOUT", "focus~ on | speaking of | counting [only/just] | [if/when] i/we/you (go/went/walk~ into/to/in | open~/check~/peek~ [in])")
    g.rule("Clause", "ABOUT [only/just] Thing [only] [,/./:] Claim", c.about, cost=0.2)
    g.rule("Clause", "Thing [,/./:/-] Claim", c.about, cost=0.7)
    g.rule("Clause", "ABOUT Thing [,/./:] [SAYING] [IS] Says", c.say, cost=0.3)
    g.rule("Clause", "Thing ./:/- [SAYING] [IS] Says | Thing SAYING Says", c.say, cost=0.2)
    g.rule("Clause", "(ignoring/excluding/without | not counting | leaving out | apart from | except [for] | other than) Spot [,] Claim", lambda spot, claim: c.ignoring(house - spot, claim))
    g.rule("Clause", "AUX (it/he/she/they) [SEEMS] Says | it/he/she/they AUX [SEEMS] Says | its Says", lambda says: [c.say(IT, says), c.say(HERE, says)], 0.3)
    g.rule("Clause", "YOU_HAVE it Says | AUX YOU_HAVE it Says", lambda says: c.say(IT, says), cost=0.3)
