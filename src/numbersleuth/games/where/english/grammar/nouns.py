"""Noun phrases. A `Noun` names a group, and an `Atom` is one thing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ...question import tree as t
from ...question.fixed import is_fixed
from ...question.sorts import VALUED, is_definite, sort
from ..claims import Claims
from ..patterns import Grammar, Unlikely
from ..shapes import (
    HERE,
    IT,
    Apart,
    Noun,
    Pred,
    as_who,
    bound,
    deny,
    every,
    has_rivals,
    inside,
    is_listed,
    is_test,
    mentions,
    mix,
    narrowed,
    none,
    numbers,
    same,
    sized,
    some,
)
from ..things import others

ONE, MANY = Noun(t.NUMBERS), Noun(t.NUMBERS, plural=True)
# "A room holding 3" is a noun, but "a room hold 3" is the middle of a question.
_MAIN_VERBS = """
have has got hold holds contain contains include includes add adds make makes come comes equals
share shares live lives sit sits multiply multiplies divide divides
"""
_BUNCHES = {
    2: ("pair/couple/duo", "pairs/couples"),
    3: ("trio/triple", "trios/triples"),
    4: ("foursome", "foursomes"),
}


def add(g: Grammar, c: Claims) -> None:
    _words_before(g, c)
    _words_after(g, c)
    _atoms(g, c)


def other(noun: Noun) -> Noun:
    return replace(noun, group=others(replace(noun.group, other=True)))


def _words_before(g: Grammar, c: Claims) -> None:
    def adjective(test: Pred, noun: Noun) -> Noun | None:
        bare = c.described(replace(noun, group=replace(noun.group, tests=())), test)
        return bare and replace(bare, group=narrowed(bare.group, *noun.group.tests))

    def ones(plural: bool, test: Pred) -> Noun | None:
        return adjective(test, Noun(t.NUMBERS, plural)) or adjective(test, Noun(t.ROOMS, plural))

    def non(noun: Noun) -> Noun | None:
        test = c.membership(noun.group)
        return Noun(t.Group(noun.group.unit, (t.Not(test),)), noun.plural) if test else None

    def placed(spot: frozenset[int], noun: Noun) -> Noun | None:
        return c.described(noun, inside(t.Area(spot))) if noun.group.unit == "number" else None

    def bunch(size: int, plural: bool, noun: Noun | None) -> Noun | None:
        group = (noun or MANY).group
        return Noun(replace(group, size=size), plural) if group.size == 1 else None

    g.phrase("NUMBER", "number/digit/numeral/value/tile/counter/piece/item/thing/integer/element/entry")
    g.phrase("NUMBER", "figure/member/occupant/resident/tenant/guy/#")
    g.phrase("NUMBERS", "numbers/digits/numerals/values/tiles/counters/pieces/items/things/integers/elements")
    g.phrase("NUMBERS", "entries/figures/members/occupants/residents/tenants/guys/contents/stuff | # 's")
    if g.board.theme == "numbers":
        g.phrase("NUMBERS", "people/fellows/folk/chaps", cost=0.3)
        g.phrase("NUMBER", "person/fellow/chap", cost=0.3)
        g.rule("Noun", "Adjective family", lambda test: adjective(test, MANY), cost=0.2)
    g.means("Noun", ONE, "NUMBER")
    g.means("Noun", MANY, "NUMBERS")
    g.means("Noun", other(MANY), "others/other", cost=0.3)
    g.rule("Noun", "Adjective Noun", adjective)
    g.rule("Noun", "Adjective one", partial(ones, False), cost=0.2)
    g.rule("Noun", "Adjective ones", partial(ones, True))
    g.rule("Adjective", "non/not [-] Adjective", deny)
    g.rule("Adjective", "Adjective or Adjective", partial(mix, "or"), cost=0.1)
    g.rule("Noun", "non [-] Noun", non, cost=0.1)
    g.rule("Noun", "Spot Noun", placed, cost=0.35)
    g.rule("Noun", "Atom 's Noun", lambda area, noun: c.described(noun, inside(area)), cost=0.3)
    g.rule("Noun", "other/additional Noun | Noun else", other, cost=0.1)
    g.rule("Noun", "single/individual/given/particular/whole/entire Noun", cost=0.2)
    g.rule(
        "Atom", "Quantity DIFFERENT Noun", lambda quantity, noun: c.quantified(quantity, noun.group), cost=0.1
    )
    for size, (one, many) in _BUNCHES.items():
        g.rule("Noun", f"{one} [of Noun]", partial(bunch, size, False), cost=0.1)
        g.rule("Noun", f"{many} [of Noun]", partial(bunch, size, True), cost=0.1)


def _words_after(g: Grammar, c: Claims) -> None:
    def after(noun: Noun, pred: Pred | None) -> Noun | Unlikely | None:
        """Words go with the nearest noun that they suit."""
        found = c.described(noun, pred) if pred else None
        if isinstance(pred, Apart) and not noun.plural and noun.group.size == 1:
            return None  # one room can't "differ by 4"
        if isinstance(pred, t.Mutual) and not noun.plural and noun.group.unit != "number":
            return Unlikely(found, 0.5)  # "two numbers in a room that are consecutive"
        return Unlikely(found, 0.6) if c.may_run_on(noun.group, pred) else found

    def together(noun: Noun, unit: t.Unit, pred: Pred) -> Noun | None:
        """ "Two numbers in one room that multiply to 12"."""
        if isinstance(pred, Apart) and pred.operation == "difference" and not pred.other:
            pred = t.Has("range", pred.test)
        joint = isinstance(pred, t.Has | t.Mutual) and noun.plural
        return (
            c.described(noun, t.Mix("and", (t.Mutual(same(unit)), pred))) if joint and is_test(pred) else None
        )

    def among(noun: Noun, of: t.Thing) -> Noun | None:
        group = c.group_of(of)
        if not group or not is_listed(group) or group.unit != noun.group.unit or noun.group.among:
            return None
        return replace(noun, group=replace(noun.group, among=group.among))

    def either(a: Noun, b: Noun) -> Noun | None:
        """In "no primes or squares", one quantity serves both nouns."""
        test = mix("or", c.membership(a.group), c.membership(b.group))
        return Noun(numbers(test), b.plural) if test and is_fixed(test) else None

    def of_whose(noun: Noun, quantity: Any, group: t.Group, says: Pred) -> Noun | Unlikely | None:
        return after(noun, c.of_here(c.say(c.quantified(quantity, group), says)))

    def for_example(claim: t.Claim, who: t.Thing) -> t.Claim | None:
        """ "Is there an even number on top, like 2 or 4?"."""
        groups = [node for node in t.walk(claim) if isinstance(node, t.Group) and node.unit == "number"]
        kinds = any(group.bond or any(map(is_fixed, group.tests)) for group in groups)
        return claim if kinds and not mentions(who, t.Kind) else None

    def its_own(noun: Noun, area: t.Thing) -> Noun | None:
        return (
            c.described(noun, inside(area)) if (noun.group.unit, noun.group.size) == ("number", 1) else None
        )

    def meaning(noun: Noun, members: t.Thing) -> Noun | None:
        listing = isinstance(members, t.Several if noun.group.tests and not noun.plural else t.Whole)
        return c.spelled_out(noun, members) if listing and (noun.plural or noun.group.tests) else None

    g.rule("Head", "Noun", seldom_before=_MAIN_VERBS)
    g.rule("Noun", "Head Pred", after, cost=0.08)
    g.rule(
        "Noun",
        "Noun IN (a/any [one] | one) Unit",
        lambda noun, unit: after(noun, t.Mutual(same(unit))),
        cost=0.05,
    )
    g.rule("Noun", "Noun Bound", c.described, cost=0.05)  # "the numbers over 4" are not above it
    g.rule("Noun", "<one> Pred", partial(after, Noun(t.ROOMS)), cost=0.9)  # "is there one with nothing in?"
    g.rule("Noun", "Noun IN a/any/one Unit THAT [AUX] Pred", together)
    g.rule("Noun", "ones Pred", partial(after, MANY), cost=0.2)
    g.rule("Noun", "Noun THAT AUX [SEEMS] Says", after)
    g.rule(
        "Noun",
        "Noun [THAT] Who BE IN [it]",
        lambda noun, who: None if isinstance(who, t.Number) else after(noun, t.Holds(who)),
        0.2,
    )
    g.rule("Noun", "Noun SUCH BE Held", after, cost=0.6)
    g.rule(
        "Noun", "Unit THAT Claim", lambda unit, claim: after(Noun(t.Group(unit)), c.of_here(claim)), cost=0.7
    )
    g.rule(
        "Noun", "NUMBERS Plural", lambda group: Noun(group, plural=True) if group.tests else None, cost=0.4
    )
    g.rule("Noun", "whatever/whoever BE Pred", partial(after, MANY))

    g.rule(
        "Noun",
        "Lean NUMBER/one THAN Numeral",
        lambda sign, n: Noun(numbers(bound(sign, n))) if sign in "<>" else None,
    )
    g.rule("Noun", "such Noun | set of Noun | counting/natural Noun", cost=0.3)
    g.rule("Noun", "Noun THAT [SEEMS] Pred/Both/Either", after)
    g.rule("Noun", "Noun Either/Both", after, cost=0.7)
    g.rule("Noun", "Noun which/that ITS Trait", after)
    g.rule("Noun", "Noun [THAT] Piece BE not IN", lambda noun, n: after(noun, t.Not(t.Holds(t.Number(n)))))
    g.rule("Atom", "whichever/whatever Noun", lambda noun: some(noun.group) if noun.group.tests else None)
    g.rule(
        "Atom",
        "whichever/whatever Unit HAVE Held",
        lambda unit, held: c.definite(Noun(t.Group(unit, (held,)))),
    )
    g.rule("Noun", "Noun [THAT] YOU_HAVE Pred", after, cost=0.2)
    g.rule("Noun", "Noun of/from/along/across Area", its_own, cost=0.1)
    g.phrase("SUCH", "where/when | IN/for which | such/so that")
    g.rule("Noun", "Noun SUCH/whose Claim", lambda noun, claim: after(noun, c.of_here(claim)), cost=0.1)
    g.rule("Noun", "Noun Quantity of whose Plural [AUX] Says", of_whose)
    g.rule(
        "Noun",
        "Noun SUCH one Noun [IS] Says",
        lambda noun, one, says: after(noun, c.of_here(c.say(some(one.group), says))),
    )
    g.rule("Noun", 'Noun (EXCEPT Thing | "(" EXCEPT Thing ")")', c.excepting)
    g.rule("Noun", 'Noun "(" [ie/so/like] Thing ")"', c.spelled_out)
    g.rule("Noun", 'Noun "(" there are none ")"', lambda noun: None if c.size_of(noun.group) else noun)
    g.rule("Noun", "Noun [,/:/-] [ie/so/like/namely/meaning | that is | I_MEAN] Thing [,]", meaning, cost=0.3)
    g.rule("Noun", "Noun (from/of/in/among | out of) Thing", among, cost=0.1)
    g.rule("Noun", "ones THAT AUX Says", partial(after, MANY), cost=0.2)
    g.rule(
        "Noun",
        "Cardinal NUMBER Unit",
        lambda n, unit: Noun(t.Group(unit, (t.Holds(t.Some("exactly", n, t.NUMBERS)),))),
    )
    g.rule("Noun", "Noun or/nor Noun", either, cost=0.2)
    g.phrase("FOR_EXAMPLE", "like/eg | such as | for example/instance")
    g.rule("Noun", 'Noun ["("] FOR_EXAMPLE Who [")"]', lambda noun, _: noun if noun.group.bond else None)
    g.rule("Clause", "Clause FOR_EXAMPLE Who", for_example, cost=0.1)
    g.rule("Noun", '"(" Noun ")"')
    g.rule("Plural", "Noun", lambda noun: noun.group if noun.plural else None)
    g.rule("Members", "of Thing", c.group_of)
    g.rule("Members", "Noun", lambda noun: noun.group)


def _atoms(g: Grammar, c: Claims) -> None:
    def the(noun: Noun) -> t.Thing | None:
        vague = noun == Noun(t.Group(noun.group.unit))  # "the room", but which?
        return None if vague else c.definite(noun)

    def bare(noun: Noun) -> t.Thing | None:
        return (
            None
            if noun.group.unit != "number" and noun == Noun(t.Group(noun.group.unit))
            else some(sized(noun.group))
        )

    def the_many(count: int, noun: Noun) -> t.Thing | None:
        return c.definite(noun) if noun.plural and c.counts(noun.group, count) else None

    def its(noun: Noun) -> t.Thing | None:
        own = c.described(noun, inside(HERE))
        return c.definite(own) if own and own.group.unit == "number" else None

    def as_one(thing: t.Thing) -> t.Thing | Unlikely | None:
        """In "A, B and C together", it is not just C that is together."""
        one = c.as_one(thing)
        if one == thing and isinstance(one, t.Whole) and one.group.unit == "number":
            return Unlikely(one, 0.5)  # "are 1 and 2 together and…" says where they are
        return None if one == thing and c.unit_of(thing) == "room" and isinstance(thing, t.Area) else one

    def shared(thing: t.Thing, area: t.Thing) -> t.Thing | None:
        group = c.group_of(thing)
        return t.Whole(narrowed(group, inside(area))) if group and group.unit == "number" else None

    def anyone(make: Callable[[t.Group], t.Thing], noun: Noun) -> t.Thing:
        return make(noun.group)

    g.rule("Atom", "the/these/those Noun", the)
    g.rule("Atom", "Noun", bare, cost=0.9)
    g.rule("Atom", "the/these/those Numeral Noun", the_many)
    g.rule(
        "Atom", "the only/sole Noun", lambda noun: c.definite(noun) if c.size_of(noun.group) == 1 else None
    )
    g.rule("Atom", "set/group of Plural", t.Whole, cost=0.1)
    g.rule(
        "Atom",
        "Area intersect Thing | intersection/overlap of Area and/with Thing",
        lambda area, thing: shared(thing, area),
    )

    g.rule("Atom", "union/combination of Ands", lambda run: c.as_one(t.Several("and", run)))
    g.rule("Atom", "intersection/overlap of Thing and/with Area", shared)
    g.rule("Atom", "the other Numeral Noun", lambda _, noun: t.Whole(other(noun).group))
    g.rule("Atom", "ITS Noun", its, cost=0.3)
    g.rule("Atom", '"(" Thing ")" | { Thing }')
    g.rule("Atom", "set/group [of] Thing", lambda thing: thing if isinstance(thing, t.Whole) else None, 0.1)
    g.rule("Atom", "Atom itself", cost=0.1)
    g.means("Atom", IT, "that/this number")
    g.means("Atom", IT, "that/this one", cost=0.1)
    g.means("Atom", IT, "it/him/her/itself", cost=0.4)
    g.means("Atom", HERE, "it", cost=0.7)
    g.rule("Atom", "Thing ALTOGETHER | union/combination of Thing", as_one, cost=0.05)
    g.rule("Amount", "Thing", lambda thing: thing if sort(thing) in VALUED and is_definite(thing) else None)
    g.rule("Who", "Thing", lambda thing: who if sort(who := as_who(thing)) in ("number", "numbers") else None)

    # "Anything", "nobody": a quantity and a noun in one word.
    g.means("Any", some, "anything/something/anyone/someone | any/some one/body/thing")
    g.means("Any", every, "everything/everyone | every one/body/thing | the [whole] lot")
    g.means("Any", none, "nothing/nobody | no one/body/thing | not anything/anyone")
    g.rule("Anyone", "Any", lambda make: (make, ONE))
    g.rule("Anyone", "Any else", lambda make: (make, other(ONE)))
    g.rule("Anyone", "Anyone [THAT [AUX] | [THAT] YOU_HAVE] Pred", partial(_narrow, c.described), cost=0.15)
    g.rule(
        "Anyone",
        "Anyone Lean",
        lambda pair, sign: _narrow(c.described, pair, t.Compare(sign, IT)) if sign in "<>" else None,
        0.3,
    )
    g.rule("Anyone", "Any else EXCEPT Thing", lambda make, but: _narrow(c.excepting, (make, ONE), but), 0.2)
    g.rule("Anyone", "Anyone EXCEPT Thing", partial(_narrow, c.excepting), cost=0.3)
    g.rule("Atom", "Anyone", lambda pair: anyone(*pair))
    g.rule("Atom", "Any from/of Thing", lambda make, of: (group := c.group_of(of)) and make(group), 0.3)

    g.rule("Pred", "the <one> Pred")
    g.rule("Pred", "the Adjective <one>", lambda test: test if has_rivals(test) else None)
    g.rule("Atom", "the <one> HAVE Trait", lambda trait: some(t.Group("room", (trait,))))
    g.rule(
        "Atom", "the Cardinal Place", lambda n, place: t.Whole(numbers(place)) if n > 1 else None, cost=1.2
    )

    g.rule("Pred", "among/amongst Thing", lambda of: (group := c.group_of(of)) and c.membership(group))
    g.rule("Nominal", "Thing", partial(_being, c), cost=0.1)


def _narrow(how: Callable[[Noun, Any], Noun | None], anyone: tuple[Any, Noun], by: Any) -> Any:
    noun = how(anyone[1], by)
    return noun and (anyone[0], noun)


def _being(c: Claims, thing: t.Thing) -> Any:
    """What follows "is": "a prime", "one of the corners", "the biggest number"."""
    match thing:
        case t.Some("at least", 1, group):
            return c.membership(group)
        case t.Several(link, parts) if all(isinstance(part, t.Some) for part in parts):
            return mix(link, *(_being(c, part) for part in parts))
        case t.Whole(group) if not is_listed(group):
            return c.membership(group)
        case t.Some() | t.Whole() | t.Several("and"):
            return None
    return t.Compare("=", thing) if sort(thing) in VALUED else None
