"""Noun phrases. A `Noun` names a group, and an `Atom` is one thing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ....question import tree as t
from ....question.number_sets import is_fixed
from ....question.tree import bound, every, inside, narrowed, none, numbers, same, some
from ....question.type_check import VALUED, is_definite, type_of
from ...compose.composer import Composer
from ...compose.meanings import (
    HERE,
    IT,
    Apart,
    Noun,
    Pred,
    Quantity,
    as_who,
    deny,
    is_listed,
    is_test,
    mix,
    sized,
)
from ...compose.nouns import may_run_on, others
from ...compose.topics import of_here
from ...parser.patterns import Grammar, Unlikely

ONE, MANY = Noun(t.NUMBERS), Noun(t.NUMBERS, plural=True)
# "A room holding 3" is a noun, but "a room hold 3" is the middle of a question.
_MAIN_VERBS = """
have has got hold holds contain contains include includes add adds make makes come comes equals
share shares live lives sit sits multiply multiplies divide divides
"""
_BUNCHES = {
    2: ("pair/couple", "pairs/couples"),
    3: ("trio/triple", "trios/triples"),
    4: ("foursome", "foursomes"),
}

Quantifier = Callable[[t.Group], t.Thing]
Anyone = tuple[Quantifier, Noun]
By = TypeVar("By")


def add(g: Grammar, c: Composer) -> None:
    _number_nouns(g)
    _words_before(g, c)
    _words_after(g, c)
    _relative_clauses(g, c)
    _members_and_examples(g, c)
    _atoms(g, c)
    _it(g)
    _sets(g, c)
    _anyone(g, c)
    _roles(g, c)


def other(noun: Noun) -> Noun:
    return replace(noun, group=others(replace(noun.group, other=True)))


def _number_nouns(g: Grammar) -> None:
    def bunch(size: int, plural: bool, noun: Noun | None) -> Noun | None:
        group = (noun or MANY).group
        return Noun(replace(group, size=size), plural) if group.size == 1 else None

    g.phrase("NUMBER", "number/digit/numeral/value/tile/counter/piece/item/thing/integer/element")
    g.phrase("NUMBER", "figure/member/occupant/resident/guy/#")
    g.phrase("NUMBERS", "numbers/digits/numerals/values/tiles/counters/pieces/items/things/integers/elements")
    g.phrase("NUMBERS", "figures/members/occupants/guys/contents/stuff | # 's")
    if g.board.theme == "numbers":
        g.phrase("NUMBERS", "people", cost=0.3)
    g.means("Noun", ONE, "NUMBER")
    g.means("Noun", MANY, "NUMBERS")
    g.means("Noun", other(MANY), "others/other", cost=0.3)
    for size, (one, many) in _BUNCHES.items():
        g.rule("Noun", f"{one} [of Noun]", partial(bunch, size, False), cost=0.1)
        g.rule("Noun", f"{many} [of Noun]", partial(bunch, size, True), cost=0.1)


def _words_before(g: Grammar, c: Composer) -> None:
    def adjective(test: Pred, noun: Noun) -> Noun | None:
        bare = c.nouns.described(replace(noun, group=replace(noun.group, tests=())), test)
        return bare and replace(bare, group=narrowed(bare.group, *noun.group.tests))

    def ones(plural: bool, test: Pred) -> Noun | None:
        return adjective(test, Noun(t.NUMBERS, plural)) or adjective(test, Noun(t.ROOMS, plural))

    def non(noun: Noun) -> Noun | None:
        test = c.members.membership(noun.group)
        return Noun(t.Group(noun.group.unit, (t.Not(test),)), noun.plural) if test else None

    def placed(spot: frozenset[int], noun: Noun) -> Noun | None:
        """ "The upstairs primes"."""
        return c.nouns.described(noun, inside(t.Area(spot))) if noun.group.unit == "number" else None

    def compared(sign: t.Comparison, n: int) -> Noun | None:
        """ "A bigger number than 4"."""
        return Noun(numbers(bound(sign, n))) if sign in "<>" else None

    g.rule("Noun", "Adjective Noun", adjective)
    g.rule("Noun", "Adjective one", partial(ones, False), cost=0.2)
    g.rule("Noun", "Adjective ones", partial(ones, True))
    g.rule("Adjective", "non/not [-] Adjective", deny)
    g.rule("Adjective", "Adjective or Adjective", partial(mix, "or"), cost=0.1)
    g.rule("Noun", "non [-] Noun", non, cost=0.1)
    g.rule("Noun", "Spot Noun", placed, cost=0.35)
    g.rule("Noun", "Atom 's Noun", lambda area, noun: c.nouns.described(noun, inside(area)), cost=0.3)
    g.rule("Noun", "other/additional Noun | Noun else", other, cost=0.1)
    g.rule("Noun", "single/individual/given/particular/whole/entire Noun", cost=0.2)
    g.rule("Noun", "such Noun | set of Noun | counting/natural Noun", cost=0.3)
    g.rule("Noun", "Lean NUMBER/one THAN Numeral", compared)


def _after(c: Composer, noun: Noun, pred: Pred | None) -> Noun | Unlikely | None:
    """Words go with the nearest noun that they suit."""
    found = c.nouns.described(noun, pred) if pred else None
    if isinstance(pred, Apart) and not noun.plural and noun.group.size == 1:
        return None  # one room can't "differ by 4"
    if isinstance(pred, t.Mutual) and not noun.plural and noun.group.unit != "number":
        return Unlikely(found, 0.5)  # "two numbers in a room that are consecutive"
    return Unlikely(found, 0.6) if may_run_on(noun.group, pred) else found


def _words_after(g: Grammar, c: Composer) -> None:
    def together(noun: Noun, unit: t.Unit, pred: Pred) -> Noun | None:
        """ "Two numbers in one room that multiply to 12"."""
        if isinstance(pred, Apart) and pred.operation == "difference" and not pred.other:
            pred = t.Has("range", pred.test)
        joint = isinstance(pred, t.Has | t.Mutual) and noun.plural
        return (
            c.nouns.described(noun, t.Mix("and", (t.Mutual(same(unit)), pred)))
            if joint and is_test(pred)
            else None
        )

    def its_own(noun: Noun, area: t.Thing) -> Noun | None:
        """ "The numbers of the top row"."""
        single_numbers = noun.group.unit == "number" and noun.group.size == 1
        return c.nouns.described(noun, inside(area)) if single_numbers else None

    def apposed(group: t.Group) -> Noun | None:
        """ "The numbers primes"."""
        return Noun(group, plural=True) if group.tests else None

    g.rule("Head", "Noun", seldom_before=_MAIN_VERBS)
    g.rule("Noun", "Head Pred", partial(_after, c), cost=0.08)
    g.rule(
        "Noun",
        "Noun IN (a/any [one] | one) Unit",
        lambda noun, unit: _after(c, noun, t.Mutual(same(unit))),
        cost=0.05,
    )
    g.rule("Noun", "Noun Bound", c.nouns.described, cost=0.05)  # "the numbers over 4" are not above it
    # "Is there one with nothing in?"
    g.rule("Noun", "<one> Pred", partial(_after, c, Noun(t.ROOMS)), cost=0.9)
    g.rule("Noun", "Noun IN a/any/one Unit THAT [AUX] Pred", together)
    g.rule("Noun", "ones Pred", partial(_after, c, MANY), cost=0.2)
    g.rule("Noun", "NUMBERS Plural", apposed, cost=0.4)
    g.rule("Noun", "Noun of/from/along/across Area", its_own, cost=0.1)


def _relative_clauses(g: Grammar, c: Composer) -> None:
    after = partial(_after, c)

    def lived_in(noun: Noun, who: t.Thing) -> Noun | Unlikely | None:
        """ "A room that a prime is in"."""
        return None if isinstance(who, t.Number) else after(noun, t.Holds(who))

    def unit_where(unit: t.Unit, claim: t.Claim) -> Noun | Unlikely | None:
        """ "A row that the sum is even"."""
        return after(Noun(t.Group(unit)), of_here(claim))

    def of_whose(noun: Noun, quantity: Quantity, group: t.Group, says: Pred) -> Noun | Unlikely | None:
        """ "A row two of whose rooms are empty"."""
        return after(noun, of_here(c.say(c.nouns.quantified(quantity, group), says)))

    def where_one(noun: Noun, one: Noun, says: Pred) -> Noun | Unlikely | None:
        """ "A row where one room is empty"."""
        return after(noun, of_here(c.say(some(one.group), says)))

    g.phrase("SUCH", "where/when | IN/for which | such/so that")
    g.rule("Noun", "Noun THAT AUX [SEEMS] Says", after)
    g.rule("Noun", "Noun [THAT] Who BE IN [it]", lived_in, cost=0.2)
    g.rule("Noun", "Unit THAT Claim", unit_where, cost=0.7)
    g.rule("Noun", "whatever/whoever BE Pred", partial(after, MANY))
    g.rule("Noun", "Noun THAT [SEEMS] Pred/Both/Either", after)
    g.rule("Noun", "Noun [THAT] Piece BE not IN", lambda noun, n: after(noun, t.Not(t.Holds(t.Number(n)))))
    g.rule("Noun", "Noun SUCH/whose Claim", lambda noun, claim: after(noun, of_here(claim)), cost=0.1)
    g.rule("Noun", "Noun Quantity of whose Plural [AUX] Says", of_whose)
    g.rule("Noun", "Noun SUCH one Noun [IS] Says", where_one)
    g.rule("Noun", "ones THAT AUX Says", partial(after, MANY), cost=0.2)


def _members_and_examples(g: Grammar, c: Composer) -> None:
    def meaning(noun: Noun, members: t.Thing) -> Noun | None:
        """ "The primes, that is 2, 3, 5 and 7"."""
        listing = isinstance(members, t.Several if noun.group.tests and not noun.plural else t.Whole)
        return c.nouns.spelled_out(noun, members) if listing and (noun.plural or noun.group.tests) else None

    def among(noun: Noun, of: t.Thing) -> Noun | None:
        """ "A prime out of 2, 3 and 4"."""
        group = c.members.group_of(of)
        if not group or not is_listed(group) or group.unit != noun.group.unit or noun.group.among:
            return None
        return replace(noun, group=replace(noun.group, among=group.among))

    def either(a: Noun, b: Noun) -> Noun | None:
        """In "no primes or squares", one quantity serves both nouns."""
        test = mix("or", c.members.membership(a.group), c.members.membership(b.group))
        return Noun(numbers(test), b.plural) if test and is_fixed(test) else None

    def plural(noun: Noun) -> t.Group | None:
        return noun.group if noun.plural else None

    g.rule("Noun", 'Noun (EXCEPT Thing | "(" EXCEPT Thing ")")', c.nouns.excepting)
    g.rule("Noun", 'Noun "(" [ie/so/like] Thing ")"', c.nouns.spelled_out)
    g.rule("Noun", "Noun [,/:/-] [ie/so/like/namely/meaning | that is | I_MEAN] Thing [,]", meaning, cost=0.3)
    g.rule("Noun", "Noun (from/of/in/among | out of) Thing", among, cost=0.1)
    g.rule("Noun", "Noun or/nor Noun", either, cost=0.2)
    g.idle("EXAMPLES", '["("] (like/eg | such as | for example) Who [")"]')
    g.rule("Noun", "Noun EXAMPLES", cost=0.5)
    g.rule("Plural", "Noun", plural)
    g.rule("Members", "of Thing", c.members.group_of)
    g.rule("Members", "Noun", lambda noun: noun.group)


def _atoms(g: Grammar, c: Composer) -> None:
    def the(noun: Noun) -> t.Thing | None:
        vague = noun == Noun(t.Group(noun.group.unit))  # "the room", but which?
        return None if vague else c.nouns.definite(noun)

    def bare(noun: Noun) -> t.Thing | None:
        vague = noun.group.unit != "number" and noun == Noun(t.Group(noun.group.unit))
        return None if vague else some(sized(noun.group))

    def the_many(count: int, noun: Noun) -> t.Thing | None:
        """ "The four corners"."""
        return c.nouns.definite(noun) if noun.plural and c.members.counts(noun.group, count) else None

    def the_only(noun: Noun) -> t.Thing | None:
        return c.nouns.definite(noun) if c.members.size_of(noun.group) == 1 else None

    def its(noun: Noun) -> t.Thing | None:
        own = c.nouns.described(noun, inside(HERE))
        return c.nouns.definite(own) if own and own.group.unit == "number" else None

    g.rule("Atom", "the/these/those Noun", the)
    g.rule("Atom", "Noun", bare, cost=0.9)
    g.rule("Atom", "the/these/those Numeral Noun", the_many)
    g.rule("Atom", "the only/sole Noun", the_only)
    g.rule("Atom", "ITS Noun", its, cost=0.3)
    g.rule("Atom", '"(" Thing ")" | { Thing }')


def _it(g: Grammar) -> None:
    g.means("Atom", IT, "that/this number")
    g.means("Atom", IT, "that/this one", cost=0.1)
    g.means("Atom", IT, "it/him/her/them/itself", cost=0.4)
    g.means("Atom", HERE, "it", cost=0.7)


def _sets(g: Grammar, c: Composer) -> None:
    def shared(thing: t.Thing, area: t.Thing) -> t.Thing | None:
        """ "The intersection of the primes and the top row"."""
        group = c.members.group_of(thing)
        return t.Whole(narrowed(group, inside(area))) if group and group.unit == "number" else None

    def as_one(thing: t.Thing) -> t.Thing | Unlikely | None:
        """In "A, B and C together", it is not just C that is together."""
        one = c.members.as_one(thing)
        if one == thing and isinstance(one, t.Whole) and one.group.unit == "number":
            return Unlikely(one, 0.5)  # "are 1 and 2 together and…" says where they are
        return (
            None if one == thing and c.members.unit_of(thing) == "room" and isinstance(thing, t.Area) else one
        )

    g.rule("Atom", "set/group of Plural", t.Whole, cost=0.1)
    g.rule(
        "Atom",
        "Area intersect Thing | intersection/overlap of Area and/with Thing",
        lambda area, thing: shared(thing, area),
    )
    g.rule("Atom", "union/combination of Ands", lambda run: c.members.as_one(t.Several("and", run)))
    g.rule("Atom", "Thing ALTOGETHER | union/combination of Thing", as_one, cost=0.05)


def _narrow(how: Callable[[Noun, By], Noun | None], anyone: Anyone, by: By) -> Anyone | None:
    make, noun = anyone
    narrower = how(noun, by)
    return (make, narrower) if narrower else None


def _anyone(g: Grammar, c: Composer) -> None:
    """ "Anything", "nobody": a quantity and a noun in one word."""

    def as_thing(anyone: Anyone) -> t.Thing:
        make, noun = anyone
        return make(noun.group)

    def compared(pair: Anyone, sign: t.Comparison) -> Anyone | None:
        """ "Is 3 with anything bigger?"."""
        return _narrow(c.nouns.described, pair, t.Compare(sign, IT)) if sign in "<>" else None

    g.means("Any", some, "anything/something/anyone/someone | any/some one/body/thing")
    g.means("Any", every, "everything/everyone | every one/body/thing | the [whole] lot")
    g.means("Any", none, "nothing/nobody | no <one>/body/thing | not anything/anyone")
    g.rule("Anyone", "Any", lambda make: (make, ONE))
    g.rule("Anyone", "Any else", lambda make: (make, other(ONE)))
    g.rule(
        "Anyone", "Anyone [THAT [AUX] | [THAT] YOU_HAVE] Pred", partial(_narrow, c.nouns.described), cost=0.15
    )
    g.rule("Anyone", "Anyone Lean", compared, cost=0.3)
    g.rule(
        "Anyone",
        "Any else EXCEPT Thing",
        lambda make, but: _narrow(c.nouns.excepting, (make, ONE), but),
        cost=0.2,
    )
    g.rule("Anyone", "Anyone EXCEPT Thing", partial(_narrow, c.nouns.excepting), cost=0.3)
    g.rule("Atom", "Anyone", as_thing)


def _roles(g: Grammar, c: Composer) -> None:
    """What a thing can serve as: an amount, some numbers, or what is said of another."""

    def amount(thing: t.Thing) -> t.Thing | None:
        return thing if type_of(thing) in VALUED and is_definite(thing) else None

    def who(thing: t.Thing) -> t.Thing | None:
        found = as_who(thing)
        return found if type_of(found) in ("number", "numbers") else None

    def among(of: t.Thing) -> t.Test | None:
        group = c.members.group_of(of)
        return c.members.membership(group) if group else None

    g.rule("Amount", "Thing", amount)
    g.rule("Who", "Thing", who)
    g.rule("Pred", "the <one> Pred")
    g.rule("Pred", "among/amongst Thing", among)
    g.rule("Nominal", "Thing", partial(_being, c), cost=0.1)


def _being(c: Composer, thing: t.Thing) -> t.Test | None:
    """What follows "is": "a prime", "one of the corners", "the biggest number"."""
    match thing:
        case t.Some("at least", 1, group):
            return c.members.membership(group)
        case t.Several(link, parts) if all(isinstance(part, t.Some) for part in parts):
            return mix(link, *(_being(c, part) for part in parts))
        case t.Whole(group) if not is_listed(group):
            return c.members.membership(group)
        case t.Some() | t.Whole() | t.Several("and"):
            return None
    return t.Compare("=", thing) if type_of(thing) in VALUED else None
