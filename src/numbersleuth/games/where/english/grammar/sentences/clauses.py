"""Simple sentences: a subject, and what is said of it."""

from dataclasses import replace
from functools import partial
from itertools import permutations

from ....question import tree as t
from ....question.number_sets import is_fixed
from ....question.tree import bound, equals, every, inside, narrowed, none, some
from ....question.type_check import type_of
from ...compose.composer import Composer
from ...compose.meanings import (
    EVERY,
    HERE,
    Floated,
    Pred,
    Quantity,
    is_test,
    join,
    or_its_opposite,
    sized,
    turned,
)
from ...parser.patterns import Grammar, Unlikely
from ..nouns.lists import Run
from ..nouns.quantities import ANY


def add(g: Grammar, c: Composer) -> None:
    _subject_first(g, c)
    _subject_last(g, c)
    _counted_subjects(g, c)
    _together_or_each(g, c)
    _only(g, c)
    _something_of_each(g, c)
    _one_or_both(g, c)


def say_of_count(c: Composer, count: Quantity, group: t.Group | None, pred: Pred) -> t.Claim | None:
    """The claim that `pred` is true of so many of the group, or with no group, of the numbers."""
    return c.say(c.nouns.quantified(count, group or t.NUMBERS), pred)


def say_of_exactly(c: Composer, count: float, group: t.Group | None, pred: Pred) -> t.Claim | None:
    return say_of_count(c, equals(count), group, pred)


def doubting(c: Composer, subject: t.Thing, says: Pred) -> list[t.Claim | None]:
    """ "Isn't 3 on top?" and "3 wouldn't be on top, would it?" expect a Yes if it is."""
    return or_its_opposite(c.say(subject, says))


def _subject_first(g: Grammar, c: Composer) -> None:
    def not_every(who: t.Thing, says: Pred) -> t.Claim | None:
        return turned(c.say(who, says)) if isinstance(who, t.Some) and who.how == "every" else None

    g.rule("Clause", "[AUX] Thing [IS] Says", c.clauses.said)
    g.rule(
        "Clause",
        "AUX Plural [SEEMS] Says | Plural [IS] Says",
        lambda group, says: c.say(t.Whole(group), says),
        cost=0.5,
    )
    g.rule("Clause", "Plural Place", lambda group, place: c.say(some(group), place), cost=0.3)
    g.rule(
        "Clause", "Noun [AUX] NOT [LIVES] Place", lambda noun, place: c.say(none(noun.group), place), cost=0.6
    )
    g.rule("Clause", "AUX not Thing [SEEMS] Says", partial(doubting, c), cost=0.3)
    g.rule("Clause", "[AUX] not Atom [IS] Says", not_every)
    g.rule("Clause", "LIVES Who Says", c.say, cost=0.4)
    g.rule("Clause", "[AUX] [any] Plural ever Says", lambda group, says: c.say(some(sized(group)), says))
    g.rule("Clause", "BE Spot Trait", lambda spot, trait: c.say(t.Area(spot), trait), cost=0.3)
    g.rule("Clause", "Spot Trait | Trait [IN] Spot", lambda spot, trait: c.say(t.Area(spot), trait), cost=0.7)
    g.rule("Clause", "HAVE Area Held [INSIDE]", c.say, cost=0.4)


def _subject_last(g: Grammar, c: Composer) -> None:
    def fronted(says: Pred, who: t.Thing) -> t.Claim | None:
        return c.say(who, says)

    g.rule("Clause", "IS NOT Place for Who", lambda place, who: turned(c.say(who, place)), cost=0.2)
    g.rule("Clause", "IS Place for/with/THAT/where Who [AUX] [LIVES]", fronted, cost=0.3)
    g.rule("Clause", "Place for Who | [AUX] Who [IS] for Place", fronted, cost=0.5)
    g.rule("Clause", "IS Says , Thing", fronted, cost=0.5)
    g.rule("Clause", "Place [AUX] [LIVES] Who", fronted, cost=0.7)


def _counted_subjects(g: Grammar, c: Composer) -> None:
    def at_least(count: int, group: t.Group, pred: Pred) -> t.Claim | None:
        """If three primes share a room, then two do."""
        return (
            say_of_count(c, bound(">=", count), group, pred)
            if isinstance(pred, t.Mutual) and (group.tests or group.among)
            else None
        )

    def so_many(group: t.Group, sign: t.Comparison, count: int) -> Unlikely:
        """ "Primes on the left = 2?"."""
        placed = not all(map(is_fixed, group.tests))
        claim = c.clauses.exists(c.nouns.quantified(bound(sign, count), group)) if placed else None
        return Unlikely(claim, 0.1 if sign in ("=", ">=", "<=") or count < 3 else 0.6)

    def loosened(claim: t.Claim, sign: t.Comparison) -> t.Claim | None:
        """ "Are there four downstairs, at least?"."""
        match claim:
            case t.Is(t.Some("exactly", int(count), group), test) if count:
                return say_of_count(c, bound(sign, count), group, test)
            case t.Is(subject, t.Compare("=", to)):
                return t.Is(subject, t.Compare(sign, to))
        return None

    def including(claim: t.Claim, who: t.Thing) -> t.Claim | None:
        """ "Are there three numbers upstairs, including 5?"."""
        match claim:
            case t.Is(t.Some(_, _, t.Group("number")), t.At("in", t.Home(_, owner))) if owner == who:
                return claim
            case t.Is(t.Some(_, _, t.Group("number")), t.At("in") as place):
                return join("and", claim, c.say(who, place))
        return None

    g.rule("Clause", "[AUX/THERE] Cardinal [of] Plural [IS] Pred", at_least)
    g.rule("Clause", "[AUX] Plural Sign Cardinal", so_many, cost=0.1)
    g.rule("Clause", "Plural Symbol Cardinal", lambda *parts: so_many(*parts).meaning)
    g.rule("Clause", "Clause , SignAfter [I_MEAN]", loosened, cost=0.1)
    g.rule("Clause", "Clause [,] including/counting Who", including, cost=0.3)


def _together_or_each(g: Grammar, c: Composer) -> None:
    def as_one(several: t.Thing, says: Pred) -> Unlikely | None:
        """ "Are the corners more than 10 altogether?"."""
        # Of numbers, "altogether" is their sum, and "together" is one room. That is read elsewhere.
        taken = isinstance(says, t.At) or (is_test(says) and is_fixed(says))
        if isinstance(says, t.Mutual) or (taken and type_of(several) == "numbers"):
            return None
        claim = c.say(c.members.as_one(several), says)
        return Unlikely(claim, 0 if isinstance(several, t.Whole | t.Several) else 0.1)

    def in_each(group: t.Group, areas: t.Thing, says: Pred) -> t.Claim | None:
        """ "Are the numbers in each room coprime?" takes the rooms one at a time."""
        says = says.pred if isinstance(says, Floated) and says.quantity == EVERY else says
        joint = isinstance(says, t.Mutual | t.Has) and isinstance(areas, t.Some) and not areas.group.tests
        return c.topics.within(areas, c.say(t.Whole(narrowed(group, inside(HERE))), says)) if joint else None

    def hold_all(areas: t.Thing, group: t.Group) -> t.Claim | None:
        """ "Do the corners have all the primes?"."""
        return (
            c.say(every(group), inside(c.members.as_one(areas) or areas))
            if isinstance(areas, t.Whole)
            else None
        )

    g.rule("Clause", "[AUX] [all] Plural IN Area [IS] Says", in_each)
    g.rule("Clause", "ALTOGETHER [,] [AUX] Thing [IS] Says", as_one)
    g.rule("Clause", "[AUX] Area HAVE all [of] [the] Plural", hold_all)
    g.rule("Clause", "[AUX] Thing [IS] (Says ALTOGETHER | ALTOGETHER Says)", as_one)


def _only(g: Grammar, c: Composer) -> None:
    g.rule("Clause", "[AUX] [it] ONLY Thing [IS] Place [NO_MORE]", c.clauses.only_at, cost=0.1)
    g.rule("Clause", "BE Plural only Place", lambda group, place: c.say(t.Whole(group), place), cost=0.1)
    g.rule(
        "Clause",
        "[AUX] Spot all Plural",
        lambda spot, group: c.say(t.Area(spot), c.clauses.only(some(group))),
    )


def _something_of_each(g: Grammar, c: Composer) -> None:
    """Two subjects, with something different said of each."""

    def and_some(who: t.Thing, first: Pred, second: Pred) -> t.Claim | None:
        """ "Are some of the primes upstairs and some downstairs?"."""
        if not isinstance(who, t.Some) or who.how == "every" or not who.group.tests:
            return None
        return join("and", c.say(who, first), c.say(some(who.group), second))

    def respectively(subjects: Run, places: Run) -> t.Claim | None:
        """ "Are 1 and 2 in the top left and the top right respectively?"."""
        pairs = zip(subjects, places, strict=False)
        return join("and", *(c.say(a, inside(b)) for a, b in pairs)) if len(subjects) == len(places) else None

    def one_each(both: t.Thing, first: Pred, second: Pred) -> t.Claim | None:
        """ "Is one of 3 and 4 upstairs and the other downstairs?"."""
        pair = c.members.each_of(both) or []
        ways = (join("and", c.say(a, first), c.say(b, second)) for a, b in (pair, pair[::-1]))
        return join("or", *ways) if len(pair) == 2 else None

    def only_first(a: t.Thing, b: t.Thing, says: Pred) -> t.Claim | None:
        """ "Is 3 but not 4 upstairs?"."""
        return join("and", c.say(a, says), turned(c.say(b, says))) if type_of(a) == type_of(b) else None

    def as_well(a: t.Thing, b: t.Thing, says: Pred) -> t.Claim | None:
        """ "Is 3 upstairs, like 4?"."""
        return join("and", c.say(a, says), c.say(b, says)) if isinstance(b, t.Number) else None

    g.rule("Clause", "[AUX] Thing [IS] Pred and some/others [of them] [AUX] Pred", and_some, cost=0.1)
    g.rule("Clause", "[AUX] Ands [IS] [IN] Ands respectively", respectively)
    g.rule("Clause", "[AUX] one of Thing [IS] Pred and [AUX] the other [one] [IS] Pred", one_each)
    g.rule("Clause", "[AUX] Thing [IS] one Pred [and] (one | the other) Pred", one_each, cost=0.2)
    g.rule("Clause", "[AUX] Atom but/and not Atom [IS] Says", only_first)
    g.rule("Clause", "[AUX] [it] Atom [IS] Says (,/but/and not | rather than) Atom", only_first, cost=0.1)
    g.rule("Clause", "[AUX] Atom [IS] Says (as well as | like | , same as) Atom [AUX]", as_well, cost=0.8)

    def one_to_the_other(pair: t.Thing, relation: t.Relation) -> t.Claim | None:
        """ "Is one of 2 and 7 directly above the other?"."""
        each = c.members.each_of(pair) or []
        ways = (c.say(a, t.At(relation, b)) for a, b in permutations(each))
        return join("or", *ways) if len(each) == 2 else None

    def and_so_many(who: t.Thing, first: Pred, count: int, second: Pred) -> t.Claim | None:
        """ "Are two of the evens upstairs and two downstairs?"."""
        if not isinstance(who, t.Some) or who.how != "exactly" or not who.group.tests:
            return None
        adds_up = isinstance(who.count, int) and who.count + count == c.members.size_of(who.group)
        return join("and", c.say(who, first), c.say(replace(who, count=count), second)) if adds_up else None

    g.rule("Clause", "[AUX] one of Thing [IS] Relation the other [one]", one_to_the_other)
    g.rule(
        "Clause", "[AUX] Thing [IS] Place and Cardinal Place", lambda who, a, b, n: and_so_many(who, a, n, b)
    )


def _one_or_both(g: Grammar, c: Composer) -> None:
    def any_of(things: t.Thing, says: Pred) -> t.Claim | None:
        """ "Are 1 and 2 upstairs, or at least one of them?"."""
        return None if isinstance(says, Floated) else c.say(c.nouns.part_of(ANY, things), says)

    def all_or_none(things: t.Thing, says: Pred) -> t.Claim | None:
        return join("or", *(c.say(c.nouns.part_of(how, things), says) for how in (EVERY, equals(0))))

    def just_one(run: Run, says: Pred) -> t.Claim | None:
        return c.say(c.nouns.part_of(equals(1), t.Several("or", run)), says)

    def or_others(first: t.Thing, says: Pred, others: Run) -> t.Claim | None:
        """ "Is 1 upstairs, or 2 or 3?"."""
        named = all(isinstance(who, t.Number) for who in (first, *others))
        placed = isinstance(says, t.At) and says.relation == "in"
        return c.say(c.members.listed("or", (first, *others)), says) if named and placed else None

    g.rule("Clause", "[AUX] Atom [IS] Says [,] or Ors/Run", or_others, 0.6)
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
        lambda of, says: c.say(c.nouns.part_of(equals(1), of), says),
    )
