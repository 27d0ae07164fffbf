"""Noun phrases. A `Noun` names a group; an `Atom` is one thing; a `Thing` may be a list of them."""

from dataclasses import replace
from functools import partial

from ...question import tree as t
from ...question.fixed import is_fixed
from ...question.sorts import sort
from ..claims import Claims, deny
from ..patterns import Grammar
from ..shapes import IT, Noun, Pred, conjuncts, every, mix, narrowed, none, numbers, several, some
from ..things import is_listed, sized

Run = tuple[t.Thing, ...]


def add(g: Grammar, c: Claims) -> None:
    _nouns(g, c)
    _atoms(g, c)
    _lists(g, c)


def _nouns(g: Grammar, c: Claims) -> None:
    g.phrase("NUMBER", "number/digit/numeral/value/tile/counter/piece/item/thing/integer/element/entry/figure")
    g.phrase("NUMBER", "member/occupant/resident/guy/#")
    g.phrase("NUMBERS", "numbers/digits/numerals/values/tiles/counters/pieces/items/things/integers/elements")
    g.phrase("NUMBERS", "entries/figures/members/occupants/residents/guys/contents/stuff", "# 's")
    g.means("Noun", Noun(t.NUMBERS), "NUMBER")
    g.means("Noun", Noun(t.NUMBERS, True), "NUMBERS")
    g.means("Noun", Noun(replace(t.NUMBERS, other=True), True), "others", cost=0.2)
    g.rule("Noun", "Adjective Noun", lambda test, noun: _before(c, test, noun))
    g.rule("Noun", "Adjective one", lambda test: _before(c, test, Noun(t.NUMBERS)) or _before(c, test, Noun(t.ROOMS)), 0.2)
    g.rule("Noun", "Adjective ones", lambda test: _before(c, test, Noun(t.NUMBERS, True)) or _before(c, test, Noun(t.ROOMS, True)))
    g.rule("Noun", "ones Pred", lambda pred: c.described(Noun(t.NUMBERS, True), pred), cost=0.2)
    g.rule("Adjective", "non/not [-] Adjective", deny)
    g.rule("Noun", "non [-] Noun", lambda n: (test := c.membership(n.group)) and Noun(numbers(t.Not(test)), n.plural) if n.group.unit == "number" else None, 0.1)
    g.rule("Noun", "Spot NUMBERS/NUMBER | Atom 's NUMBERS", lambda spot, area: c.described(Noun(t.NUMBERS, True), t.At("in", area or t.Area(spot))), 0.3)
    g.rule("Noun", "Spot Noun", lambda spot, n: c.described(n, t.At("in", t.Area(spot))) if n.group.tests else None, 0.6)
    g.rule("Noun", "other/remaining Noun | Noun else", lambda n: Noun(replace(n.group, other=True), n.plural))
    g.rule("Noun", "different/separate/distinct/single/individual/given/particular/whole/entire Noun", cost=0.2)

    g.rule("Noun", "Noun Pred", c.described, cost=0.1)
    g.rule("Noun", "Noun THAT [AUX] [SEEMS] Says", c.described)
    g.rule("Noun", "Noun (Either | Both)", lambda noun, a, b: c.described(noun, a or b), cost=0.7)
    g.rule("Noun", "Noun [THAT] YOU_HAVE Pred", c.described, cost=0.2)
    g.rule("Noun", "Noun of/from/along/across Thing", lambda n, area: c.described(n, t.At("in", area)) if n.group.unit == "number" else None, 0.1)
    g.rule("Noun", "Noun (where/THAT/whose/when | IN/for which | such that) Claim", lambda noun, claim: c.described(noun, test) if (test := c.of_here(claim)) else None, 0.1)
    g.rule("Noun", "Noun EXCEPT Thing", partial(_except, c))
    g.rule("Noun", 'Noun "(" [ie/so/like] Thing ")"', c.spelled_out)
    g.rule("Noun", 'Noun "(" there are none ")"', lambda noun: noun if c.size_of(noun.group) in (0, None) else None)
    g.rule("Noun", "Noun [,/:/-] [ie/so/like/namely | that is | i mean] Thing", lambda n, members: c.spelled_out(n, members) if n.plural and not isinstance(members, t.Number | t.Area) else None, 0.3)
    g.rule("Noun", "Noun (from/of/in/among | out of) Thing", lambda n, of: _among(c, n, of), cost=0.1)
    g.rule("Noun", '"(" Noun ")"')

    for size, one, many in ((2, "pair/couple/duo", "pairs/couples"), (3, "trio/triple", "trios/triples"), (4, "foursome", "foursomes")):
        g.rule("Noun", f"{one} [of Noun]", partial(_bunch, size, False), cost=0.1)
        g.rule("Noun", f"{many} [of Noun]", partial(_bunch, size, True), cost=0.1)
        g.rule("Noun", f"Adjective {one}/{many}", lambda test, size=size: _bunch(size, False, _before(c, test, Noun(t.NUMBERS, True))))


def _before(c: Claims, test: Pred, noun: Noun) -> Noun | None:
    """An adjective's test goes first, as it does in the words."""
    bare = c.described(Noun(replace(noun.group, tests=()), noun.plural), test)
    return bare and Noun(narrowed(bare.group, *noun.group.tests), noun.plural)


def _bunch(size: int, plural: bool, noun: Noun | None) -> Noun | None:
    group = noun.group if noun else t.NUMBERS
    return Noun(replace(group, size=size), plural) if group.size == 1 else None


def _among(c: Claims, noun: Noun, of: t.Thing) -> Noun | None:
    group = c.group_of(of)
    if not group or not is_listed(group) or group.unit != noun.group.unit or noun.group.among:
        return None
    return Noun(replace(noun.group, among=group.among), noun.plural)


def _except(c: Claims, noun: Noun, left_out: t.Thing) -> Noun | None:
    group = noun.group
    if group.unit == "number":
        return c.described(noun, t.Not(t.Compare("=", c.any_of(left_out))))
    rooms = c.rooms_of(left_out)
    if rooms and group.unit == "room":
        return Noun(replace(group, among=(group.among or frozenset(range(c.board.rooms))) - rooms), noun.plural)
    return c.described(noun, t.Not(t.At("in", left_out)))


def _atoms(g: Grammar, c: Claims) -> None:
    g.rule("Atom", "the Noun | these/those Noun", c.definite)
    g.rule("Atom", "Noun", lambda noun: some(sized(noun.group)), cost=0.9)
    g.rule("Atom", "[all [of]] the/these/those Numeral Noun", lambda n, noun: c.definite(noun) if c.counts(noun.group, n) else None)
    g.rule("Atom", "the other Numeral Noun", lambda _, noun: t.Whole(replace(noun.group, other=True)))
    g.rule("Atom", "ITS Noun", lambda noun: c.definite(c.described(noun, t.At("in", t.Here())) or noun) if noun.group.unit == "number" else None, 0.3)
    g.rule("Atom", '"(" Thing ")"')
    g.rule("Atom", "{ Thing }")
    g.rule("Atom", "set/group [of] Thing", lambda thing: thing if isinstance(thing, t.Whole) else None, cost=0.1)
    g.rule("Atom", "Atom itself", cost=0.1)
    g.means("Atom", IT, "that/this number/one")
    g.means("Atom", IT, "it/him/her/itself", cost=0.4)
    g.rule("Atom", "Thing ALTOGETHER | union/combination of Thing", c.as_one, cost=0.05)

    # "Anything", "nobody": a quantity and a noun in one word.
    g.means("Anyone", some, "anything/something/anyone/someone", "any/some one/body/thing")
    g.means("Anyone", every, "everything/everyone", "every one/body/thing", "the lot | the whole lot")
    g.means("Anyone", none, "nothing/nobody", "no one/body/thing", "not anything/anyone")
    g.rule("Atom", "Anyone", lambda make: make(t.NUMBERS))
    g.rule("Atom", "Anyone else", lambda make: make(replace(t.NUMBERS, other=True)))
    g.rule("Atom", "Anyone [else] [THAT [AUX] | [THAT] YOU_HAVE] Pred", lambda make, pred: (n := c.described(Noun(t.NUMBERS), pred)) and make(n.group), 0.15)
    g.rule("Atom", "Anyone Adjective Pred", lambda make, a, b: (n := c.described(Noun(t.NUMBERS), mix("and", a, b))) and make(n.group), 0.15)
    g.rule("Atom", "Anyone [else] EXCEPT Thing", lambda make, thing: (n := _except(c, Noun(t.NUMBERS), thing)) and make(n.group), 0.3)
    g.rule("Atom", "Anyone from/of Thing", lambda make, thing: (group := c.group_of(thing)) and make(group), 0.3)

    # After "is": "a prime", "one of the corners", "the biggest number".
    g.rule("Nominal", "Thing", partial(_being, c), cost=0.1)


def _being(c: Claims, thing: t.Thing) -> list[Pred | None] | Pred | None:
    match thing:
        case t.Some("at least", 1, group):
            test = c.membership(group)
            return test and mix("and", *conjuncts(test))  # type: ignore[no-any-return]
        case t.Several("or" | "nor" as link, parts) if all(isinstance(part, t.Some) for part in parts):
            return mix(link, *(c.membership(part.group) for part in parts if isinstance(part, t.Some)))  # type: ignore[no-any-return]
        case t.Whole(group) if not is_listed(group):
            return c.membership(group)
        case t.Some() | t.Whole():
            return None
    return t.Compare("=", thing) if sort(thing) in ("number", "amount") else None


def _lists(g: Grammar, c: Claims) -> None:
    def longer(run: Run, atom: t.Thing) -> Run | None:
        areas = {sort(thing) in ("area", "areas") for thing in (run[0], atom)}
        return (*run, atom) if len(areas) == 1 and atom not in run else None

    def bare(kind: type, run: Run, atom: t.Thing) -> Run | None:
        return longer(run, atom) if all(isinstance(thing, kind) for thing in (*run, atom)) else None

    g.rule("Run", "Atom", lambda atom: (atom,))
    g.rule("Run", "Run , Atom", longer, cost=0.05)
    g.rule("Run", "Run Atom", partial(bare, t.Number), cost=0.2)
    g.rule("Run", "Run Atom", partial(bare, t.Area), cost=0.9)
    for name, words in (("Ands", "and | as well as | and also"), ("Ors", 'or | "/" | or else'), ("Nors", "nor")):
        g.rule(name, f"(Run | {name}) ({words}) Atom", lambda run, more, atom: longer(run or more, atom))

    g.rule("Thing", "Atom")
    g.rule("Thing", "Ands", partial(c.listed, "and"))
    g.rule("Thing", "Run", lambda run: c.listed("and", run) if len(run) > 1 and c.group_of(t.Several("and", run)) else None, 0.2)
    g.rule("Thing", "both Ands | each of Ands", lambda run: several("and", *map(c.one_by_one, run)))
    g.rule("Thing", "[either] Ors", partial(c.listed, "or"))
    g.rule("Thing", "neither (Nors | Ors)", lambda a, b: c.listed("nor", a or b))
    g.rule("Thing", "NUMBERS Thing", lambda thing: thing if isinstance(thing, t.Several) and sort(thing) == "number" else None)
    # "No primes or squares", "any odd or even numbers": one quantity serves both nouns.
    g.rule("Noun", "Noun or/nor Noun", lambda a, b: _either(c, a, b), cost=0.2)
    g.rule("Adjective", "Adjective or Adjective", partial(mix, "or"), cost=0.1)


def _either(c: Claims, a: Noun, b: Noun) -> Noun | None:
    if not (a.group.unit == b.group.unit == "number" and all(map(is_fixed, a.group.tests + b.group.tests))):
        return None
    test = mix("or", c.membership(a.group), c.membership(b.group))
    return test and Noun(numbers(test), b.plural)
