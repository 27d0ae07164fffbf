"""Sentences joined by and, or, if and unless, or wrapped in "is it false that"."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from ....question import tree as t
from ....question.tree import every, inside, narrowed, some
from ....question.type_check import type_of
from ...compose.composer import Composer
from ...compose.implied import as_meant
from ...compose.meanings import IT, Noun, Pred, Quantity, deny, join, or_its_opposite, turned
from ...compose.rewriting import needs_here, swap
from ...parser.patterns import Grammar, Partly
from .clauses import doubting

Parts = tuple[t.Claim, ...]
Echo = tuple[t.Thing, bool | None]  # a new subject, and whether it is denied


def add(g: Grammar, c: Composer) -> None:
    _true_or_false(g, c)
    _yes_or_no(g)
    _doubts(g, c)
    _echoes(g)
    _and(g, c)
    _or(g, c)
    _whole_questions(g, c)
    _conditions(g, c)
    _so_many_true(g, c)


def _true_or_false(g: Grammar, c: Composer) -> None:
    """ "Is it true that…?", "can I rule out…?"."""
    g.phrase("TRUE", "true/correct/right/accurate/fair/safe/so/ok/reasonable | the case | a fact")
    g.phrase(
        "FALSE",
        "very/completely/quite wrong/mistaken",
        "false/wrong/untrue/incorrect/mistaken/lying/impossible | a lie/mistake/fib | not TRUE",
    )
    g.phrase("THINKING", "to/in/if [i/we/you] [were to] SUPPOSING [that] | to put/write/place | what")
    g.phrase("SUPPOSING", "say~/said/think~/thought/guess~/assume~/suppose~/believe~/claim~/conclude~/state~")
    g.phrase("FRAME", "AUX/am it/i/we/you/this/that [be] | it/i/we AUX/am [be] | is/its")
    g.phrase("IS_TRUE", "[FRAME] TRUE that/THINKING | FRAME TRUE [:] | AUX it [be] that | does it hold that")
    g.phrase("IS_TRUE", "AUX not it TRUE [that] | AUX the following [statement] TRUE [:]")
    g.phrase("IS_FALSE", "[FRAME] FALSE that/THINKING | FRAME FALSE [:] | [THERE] no way/chance [that]")
    g.phrase("RULE_OUT", "[can/could/may] i/we (rule out | cross off/out | eliminate/exclude) [that]")
    g.rule("Clause", 'IS_TRUE Clause | "(" Claim/Clause ")"')
    g.rule("Claim", "IS_TRUE Claim", cost=0.05)
    g.rule(
        "Clause",
        "RULE_OUT Area [as a possibility/option/place] for Who"
        " | [can/could/may] i/we cross/rule Who off/out [of/for/from/IN] Area"
        " | [can/could/may] i/we (cross off/out | rule out | eliminate) Who from/for Area"
        " | can/could Who be (eliminated/excluded | ruled out) from/of Area",
        lambda area, who: turned(c.say(who, inside(c.members.as_one(area) or area))),
    )
    g.rule("Claim", "BE it true for Area that Claim", c.topics.within)
    g.rule("Claim", "FRAME FALSE for Infinitive/Claim | YOU deny [that] Claim", turned)
    g.rule("Infinitive", "Thing to [be] Says", c.say)
    g.rule("Claim", "FRAME TRUE/possible for Infinitive/Claim | YOU agree/accept/admit/confirm [that] Claim")
    g.rule("Claim", "(AUX it not [the case] | am not i right | have i got it right) that Claim", cost=0.3)
    g.rule(
        "Claim", "IS_FALSE/RULE_OUT Claim | Claim [,/.] (AUX that/this/it | am i) false/wrong/untrue", turned
    )
    g.rule("Clause", 'IS_FALSE Clause | not "(" Claim/Clause ")"', turned, cost=0.1)


def _yes_or_no(g: Grammar) -> None:
    """Questions about the answer to a question."""
    g.rule("Claim", "BE it/that a no for/to/on Claim | it can not be [true] that Claim", turned)
    g.phrase(
        "ASKED",
        "(if i/we asked/ask/said/guessed | were i/we to ask/say"
        " | if i/we were to ask/say) [you] [if/whether/that]",
    )
    g.rule("Claim", "ASKED Claim [,] MODAL i/we/that be FALSE", turned)


def _doubts(g: Grammar, c: Composer) -> None:
    g.phrase("DOUBT", "i/we (do/should/would not think/believe/reckon | doubt) [that]")
    g.rule("Claim", "DOUBT Claim", lambda claim: [turned(claim), claim])
    g.rule("Claim", "i/we do not suppose [that] Claim", or_its_opposite)
    g.rule("Claim", "you would not (have PUT | happen to OWN) Found", or_its_opposite)
    g.rule("Claim", "Who would not SEEMS Says [,] would it/he/she/they", partial(doubting, c))


def _echo_of_rooms(rooms: t.Thing) -> Echo | None:
    """ "Is the top left empty, or any corner?"."""
    return (rooms, None) if isinstance(rooms, t.Some) else None


def _echoes(g: Grammar) -> None:
    g.rule(
        "Echo",
        "so AUX Thing | Thing [AUX] (too/also | as well) | AUX Thing (too/also | as well)",
        lambda who: (who, None),
        cost=0.3,
    )
    g.rule("Echo", "Thing AUX | AUX Thing", lambda who: (who, False), cost=0.3)
    g.rule("Echo", "Area", _echo_of_rooms, cost=0.9)
    g.rule("Echo", "Thing [AUX] not/no [either] | neither/nor AUX Thing", lambda who: (who, True), cost=0.3)


def _follow(c: Composer, first: t.Claim, second: t.Claim | None) -> t.Claim | None:
    """In "if 3 is on top, is it in a corner?", the second half borrows from the first."""
    lead = first.parts[-1] if isinstance(first, t.Join) else first
    if second is None or not isinstance(lead, t.Is):
        return second
    if isinstance(second, t.Is) and second.subject == IT and isinstance(lead.subject, t.Number):
        return swap(second, IT, lead.subject)
    match lead, second:
        case t.Is(t.Some("exactly", 1, group), t.At("in") as place), t.Is(t.It(), test) if (
            group.unit == "number"
        ):
            return c.say(some(narrowed(group, place)), test)  # "is there just one on top, and is it odd?"
    match lead.subject, second:
        case t.Number() as known, t.Is(subject, t.Mix("and", (there, t.At(relation, t.It())))):
            return t.Is(subject, t.Mix("and", (there, t.At(relation, known))))  # "up there with it"
        case t.Number() as known, t.Is(subject, t.At(relation, t.It())):  # "is 4 with it?"
            return t.Is(subject, t.At(relation, known))
    areas = [node for node in t.walk(lead) if isinstance(node, t.Area | t.Home)]
    return c.say(areas[0], t.Where(second)) if len(areas) == 1 and needs_here(second) else second


def _next(c: Composer, first: t.Claim, second: t.Claim | Echo) -> t.Claim | None:
    """A second claim, or an echo of the first with a new subject: "… and so is 1", "… but 2 isn't".

    An echo says whether it is denied, or None if it follows the first in that too.
    """
    if not isinstance(second, tuple):
        return _follow(c, first, second)
    subject, denied = second
    if not isinstance(first, t.Is):
        return None
    if isinstance(first.subject, t.Measure) and type_of(subject) == "area":
        subject = t.Measure(first.subject.name, subject)
    test = first.test.test if isinstance(first.test, t.Not) and denied is not None else first.test
    if isinstance(subject, t.Some) and subject.group == t.NUMBERS and isinstance(first.subject, t.Some):
        subject = replace(subject, group=first.subject.group)  # "all the primes are on top, or none are"
    if denied and c.members.each_of(subject):  # "… but 3 and 4 aren't" is neither of them
        return c.say(subject, deny(test))
    claim = c.say(subject, test)
    return turned(claim) if denied else claim


def _likewise(first: t.Claim, rooms: frozenset[int], amount: int) -> t.Claim | None:
    """In "does the top add up to 30 and the bottom 6?", the 6 is another sum."""
    area, figure = t.Area(rooms), t.Number(amount)
    match first:
        case t.Is(t.Measure(name, t.Area()), t.Compare("=", t.Number())):
            return join("and", first, t.Is(t.Measure(name, area), t.Compare("=", figure)))
        case t.Is(t.Some("exactly", int(count)) as counted, t.At("in", t.Area())) if count:
            return join("and", first, t.Is(replace(counted, count=amount), inside(area)))
    return None


def _only_measure(thing: t.Thing) -> t.Thing | None:
    return thing if isinstance(thing, t.Measure) else None


def _joined(c: Composer, link: t.Link, first: t.Claim, second: t.Claim | Echo) -> t.Claim | None:
    return join(link, first, _next(c, first, second))


def _and(g: Grammar, c: Composer) -> None:

    def of_them(claim: t.Join, says: Pred) -> t.Claim | None:
        """ "Is 1 upstairs and 2 upstairs, and are they together?"."""
        subjects = tuple(part.subject for part in claim.parts if isinstance(part, t.Is))
        return (
            join("and", claim, c.say(c.members.listed("and", subjects), says)) if len(subjects) > 1 else None
        )

    def apart_from_them(claim: t.Claim, other: int) -> t.Claim | None:
        """ "Are 1 and 3 together, and 2 somewhere else?"."""
        match claim:
            case t.Is(pair, t.Mutual("same room", True)) if each := c.members.each_of(pair):
                return join("and", claim, t.Is(t.Number(other), t.Not(t.At("same room", each[0]))))
        return None

    def placements(parts: Parts) -> t.Claim | None:
        """ "3 top left, 4 top right" needs no "and"."""
        named = all(isinstance(part, t.Is) and isinstance(part.subject, t.Number) for part in parts)
        return join("and", *parts) if named else None

    g.phrase("AND", "[,] (and/but/while/yet | and [also] that | and at the same time)")
    g.rule("Clauses", "Clause ,/; Clause", lambda a, b: (a, b), cost=0.2)
    g.rule("Clauses", "Clauses ,/; Clause", lambda parts, last: (*parts, last), cost=0.2)
    g.rule("AllOf", "Clause [,] and/with Piece somewhere else", apart_from_them, cost=0.2)
    g.rule("AllOf", "Clause/AllOf AND Clause/Echo", partial(_joined, c, "and"), cost=0.3)
    g.rule("AllOf", "Clause [,] and Spot Cardinal", _likewise, cost=0.2)
    g.rule("AllOf", "AllOf AND [AUX] they [AUX] Says", of_them, cost=0.3)
    g.rule("AllOf", "Clauses AND Clause", lambda parts, last: join("and", *parts, last), cost=0.3)
    g.rule("AllOf", "Clauses", placements, cost=1.5)
    g.rule(
        "AllOf",
        "Clause , Piece too/also",
        lambda first, n: _joined(c, "and", first, (t.Number(n), None)),
        0.3,
    )
    g.rule(
        "Clause",
        "Clause as well as Measured",
        lambda claim, other: join("and", claim, _next(c, claim, (other, None))),
    )
    g.rule("Measured", "Thing", _only_measure)


def _or(g: Grammar, c: Composer) -> None:
    def either_way(both: t.Join) -> t.Claim | None:
        """ "Is 1 upstairs and 2 downstairs, or the other way round?"."""
        match both.parts:
            case t.Is(a, first), t.Is(b, second):
                return join("or", both, join("and", c.say(b, first), c.say(a, second)))
        return None

    g.phrase("OR", "[,] (or [else/that/alternatively] | or failing that | or if not)")
    g.rule("AnyOf", "Clause/AllOf/AnyOf OR Clause/AllOf/Echo", partial(_joined, c, "or"), cost=0.3)
    g.rule("AnyOf", "Clauses OR Clause", lambda parts, last: join("or", *parts, last), cost=0.3)
    g.rule("Claim", "Clause/AllOf/AnyOf | [AUX] either/or AnyOf | [AUX] both AllOf")
    g.rule("Claim", "[either/or] AnyOf [,] either [one]")
    g.rule("Claim", "[either/or] AnyOf [,] [AUX] [at least] one of these/them/those [[AUX] true]")
    g.rule("Claim", "AllOf OR ([the] other way round/around/about | vice versa)", either_way)
    g.rule("Claim", "[AUX] neither Clause [,] nor Clause", lambda a, b: turned(join("or", a, b)), cost=0.1)
    g.rule("Claim", "[[AUX] either] AnyOf NOT_BOTH", lambda any_of: t.Truths("exactly", 1, any_of.parts))
    g.rule("Claim", "Clause unless Clause/Echo", partial(_joined, c, "or"))
    g.rule("Claim", "Clause [,] and if not [,] Clause", lambda a, b: join("or", a, _next(c, a, b)))


def _by_itself(c: Composer, claim: t.Claim) -> list[t.Claim] | t.Claim | None:
    """A claim as a whole question: as it was likely meant, or else word for word."""
    meant = as_meant(claim, c.board)
    return claim if meant == claim else [meant, claim]


def _whole_questions(g: Grammar, c: Composer) -> None:
    def given(known: t.Claim, asked: t.Claim) -> t.Claim | Partly | None:
        whole = _follow(c, known, asked)
        return Partly(asked, unused=known) if whole == asked else whole

    def of_the_same(known: t.Claim, says: Pred) -> t.Claim | None:
        """ "I know the evens are on top. Are they all on the left?"."""
        match known:
            case t.Is(t.Some("every", _, group) | t.Whole(group)) if group.tests:
                return c.say(t.Whole(group), says)
        return None

    def among_them(known: t.Claim, number: int) -> t.Claim | None:
        """ "There are three on top. Is 4 one of them?"."""
        match known:
            case t.Is(t.Some("exactly", _, t.Group("number")), t.At("in", t.Area()) as place):
                return c.say(t.Number(number), place)
        return None

    # "You said that 5 is on top, so is it on the left?" asks only the last part.
    g.phrase("KNOWN", "(i/we [already] know | you [already] said/say | you told me/us | seeing as) [that]")
    g.phrase("KNOWN", "since/because/given/as [that] | now that")
    g.rule("Asked", "Claim", partial(_by_itself, c))
    g.idle("GLOSS", "(like/aka | as in | IE) Claim/Says/Thing/Found")  # it may say the same again, or may not
    g.rule("Asked", "Claim GLOSS", cost=0.95)
    g.rule("Asked", "KNOWN Claim (,/./; [so/but/and] | so/but) Claim", given, cost=0.3)
    g.rule("Asked", "KNOWN Claim ,/./; [so/but/and] AUX they Says", of_the_same, cost=0.1)
    g.rule("Asked", "[KNOWN] Clause . [so] BE (Piece one of them | one of them Piece)", among_them)
    g.rule("Asked", "Premise so Query | KNOWN Premise Query | Premise . Query", given, cost=0.7)
    g.rule("Premise", "Thing IS Says", c.say)
    g.rule("Query", "AUX Thing Says", c.say)
    g.rule("Query", "AUX it Says", partial(c.say, IT))


def _conditions(g: Grammar, c: Composer) -> None:
    def implies(condition: t.Claim, then: t.Claim | Echo) -> t.Claim | None:
        consequence = _next(c, condition, then)
        return consequence and t.If(condition, consequence)

    def alike(first: t.Claim, second: t.Claim | Echo) -> t.Claim | None:
        other = _next(c, first, second)
        return other and t.Truths("not exactly", 1, (first, other))

    def of_the_same(condition: t.Claim, says: Pred) -> t.Claim | None:
        """ "If 1 and 2 are upstairs, are they together?"."""
        plural = isinstance(condition, t.Is) and c.members.each_of(condition.subject)
        then = c.say(condition.subject, says) if plural and isinstance(condition, t.Is) else None
        return then and t.If(condition, then)

    def whichever(noun: Noun, condition: Pred, then: Pred) -> t.Claim | None:
        """ "If a room has a prime, does it have an even number?" is about every such room."""
        such = c.nouns.described(noun, condition)
        return c.say(every(such.group), then) if such else None

    g.phrase(
        "IF", "if/whenever/when/assuming/supposing/suppose/provided/providing [that] | as long as | in case"
    )
    g.phrase("THEN", "[,] then | , | means | [,] [then] (does it/that follow/mean | must it be) [that]")
    g.rule("Claim", "IF Claim [THEN] Claim/Echo", implies, cost=0.2)
    g.rule("Claim", "Clause [,] IF Clause", lambda then, condition: implies(condition, then), cost=0.6)
    g.rule(
        "Claim", "Clause (implies/imply/mean/means [that] | only if/when | ->) Clause/Echo", implies, cost=0.1
    )
    g.rule("Claim", "IF a/any/some Noun [IS] Says [THEN] (AUX it | it [AUX]) [also/always] Says", whichever)
    g.rule("Claim", "IF Clause [THEN] AUX they Says", of_the_same, cost=0.1)
    g.rule("Claim", "Clause xor/^ Clause", lambda *parts: t.Truths("exactly", 1, parts))
    g.phrase("IFF", "iff | if and only if | exactly when | [BE] equivalent to")
    g.rule("Claim", "Clause IFF Clause/Echo", alike)
    g.rule(
        "Claim", "IF THERE a/any Noun [THEN] AUX it Says", lambda noun, says: c.say(every(noun.group), says)
    )


def _so_many_true(g: Grammar, c: Composer) -> None:
    def truths(quantity: Quantity, parts: Iterable[t.Claim]) -> t.Claim | None:
        match c.nouns.quantified(quantity, t.NUMBERS):
            case t.Some("every"):
                return join("and", *parts)
            case t.Some("at least", 1):
                return join("or", *parts)
            case t.Some(how, int(count)):
                return t.Truths(how, count, tuple(parts))
        return None

    g.phrase(
        "THESE",
        "these/those/following/them [two/three/four] [things/statements/claims/facts/conditions]",
        "statements",
    )
    g.rule("Listed", "Clauses")
    g.rule("Listed", "Clauses [,/;] and/or Clause", lambda parts, last: (*parts, last))
    g.rule("Listed", "Clause [,/;] and/or Clause", lambda *parts: parts)
    g.rule("Claim", "[AUX] Quantity [of] THESE [AUX] true/hold/holds/correct/right [:/./,] Listed", truths)
