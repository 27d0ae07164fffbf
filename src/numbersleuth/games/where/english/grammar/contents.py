"""What rooms, rows and columns hold. `Held` is whatever may follow "has"."""

from functools import partial
from typing import Any

from ...question import tree as t
from ...question.maths import HOWS
from ...question.negation import negate_test
from ...question.sorts import sort
from ..claims import Claims
from ..patterns import Grammar
from ..shapes import (
    HERE,
    Noun,
    as_object,
    bound,
    deny,
    equals,
    every,
    inside,
    is_listed,
    mix,
    none,
    numbers,
    several,
    some,
    where,
)
from ..things import place_of
from .quantities import ANY


def add(g: Grammar, c: Claims) -> None:
    _held(g, c)
    _having(g, c)
    _fullness(g, c)


def _holds(thing: t.Thing | None) -> t.Test | None:
    if thing is None or sort(thing) == "amount":
        return None
    if isinstance(thing, t.Some) and place_of(thing.group) == HERE:
        return None
    return t.Holds(as_object(thing)) if sort(thing) != "area" or isinstance(thing, t.Some) else None


def _lacking(held: t.Test) -> t.Test:
    """ "Missing 1 and 5" is missing each."""
    match held:
        case t.Holds(t.Several("and", parts)):
            return t.Holds(t.Several("nor", parts))
        case t.Holds(t.Some("every", _, group)):
            return t.Holds(none(group))
        case t.Holds(t.Some("at least", 1, group)) if is_listed(group):  # "missing one of 7 and 8"
            return negate_test(t.Holds(every(group)))
    return negate_test(held)


def _held(g: Grammar, c: Claims) -> None:
    def so_many(test: t.Test, group: t.Group = t.NUMBERS) -> t.Test | None:
        return _holds(c.quantified(test, group))

    def count_or_sum(test: t.Test) -> t.Test | None:
        """ "Has more than 20" can't be how many."""
        large = any(isinstance(node, t.Number) and node.value > c.board.numbers for node in t.walk(test))
        return t.Has("sum", test) if large else so_many(test)

    def counted(count: int, group: t.Group) -> list[t.Test | None] | None:
        """A room with two primes may well have three."""
        return (
            [so_many(bound(">=", count), group), so_many(equals(count), group)]
            if group.tests and count
            else None
        )

    def two_kinds(first: Any, second: Any, a: t.Test, b: t.Test) -> t.Test | None:
        return _holds(several("and", c.quantified(first, numbers(a)), c.quantified(second, numbers(b))))

    def exactly(what: t.Thing) -> Any:
        """ "Two primes and nothing else"."""
        if (
            not isinstance(what, t.Some)
            or what.how != "exactly"
            or what.count == "half"
            or not what.group.tests
        ):
            return None
        return mix("and", _holds(what), so_many(equals(what.count)))

    def without(a: t.Thing, b: t.Thing) -> Any:
        lacked = _holds(b)
        return mix("and", _holds(a), lacked and negate_test(lacked))

    own_rooms = t.Group("room", (inside(HERE),))
    g.phrase("ONLY", "only/just/solely/exclusively/purely | nothing/nobody EXCEPT")
    g.phrase(
        "NO_MORE", "[and/but/with] (nothing/nobody else/more | no others | no other NUMBER/NUMBERS) [besides]"
    )
    g.rule("Held", "Thing", _holds)
    g.rule("Held", "Thing ALTOGETHER", _holds, cost=0.05)
    g.rule("Held", "Gap total NUMBERS | [a] size/count [of] Gap", so_many)
    g.rule("Held", "Sign half", lambda sign: t.Holds(t.Some(HOWS[sign], "half", t.NUMBERS)))
    g.rule("Held", "Cardinal Plural", counted)
    g.rule("Held", "Bound", count_or_sum, cost=0.3)
    g.rule("Held", "Cardinal", lambda n: so_many(equals(n)) if 0 < n <= c.board.numbers else None, cost=0.5)
    g.rule("Held", "ONLY Thing [NO_MORE] | Thing (only/alone | by itself | on ITS own | NO_MORE)", c.only)
    g.means("Held", so_many(equals(1)), "only/just one")
    g.rule("Held", "Thing NO_MORE", exactly)
    g.rule("Held", "exactly Thing", lambda what: c.only(what) if isinstance(what, t.Whole) else None)
    g.rule(
        "Held",
        "ONLY/all Plural | Plural only",
        lambda group: c.only(some(group)) if group.unit == "number" else None,
    )
    g.rule(
        "Held", "ONLY NUMBERS [THAT BE] [all] Pred", lambda test: test if isinstance(test, t.Mutual) else None
    )
    g.rule("Held", "Thing but/and not Thing", without, cost=0.2)
    g.rule("Held", "Held but/and Held", partial(mix, "and"), cost=0.5)

    g.rule("Held", "Held or Held", partial(mix, "or"), cost=0.5)
    g.phrase("MIXED", "both | a mix/mixture of")
    g.rule(
        "Held",
        "[MIXED] [Article] Adjective and/but [Article] Adjective NUMBER/NUMBERS/ones",
        lambda first, second, a, b: (
            two_kinds(first or ANY, second or ANY, a, b) if first or not second else None
        ),
        0.2,
    )
    g.rule("Article", "Quantity")
    g.means("Article", ANY, "a")
    g.rule("Mixture", "Noun and/with Noun", lambda a, b: _holds(several("and", some(a.group), some(b.group))))
    g.rule("Held", "[MIXED] Mixture", cost=0.3)
    g.rule("Pred", "mix/mixes/mixing Mixture")
    g.rule(
        "Held",
        "both/all/every [of ITS] [two/three] ROOM/ROOMS Adjective",
        lambda test: where(c.say(every(own_rooms), test)),
    )
    g.rule(
        "Held",
        "Held IN every/each/all/both [of ITS] [two/three] ROOM/ROOMS",
        lambda test: where(c.say(every(own_rooms), test)),
    )
    g.rule("Held", "Versus", where)
    g.rule("Held", "some/a/any COUNT of NUMBERS other than Cardinal", lambda n: so_many(t.Not(equals(n))))
    g.rule("Held", "Trait")
    g.rule("Held", 'Held IE Held [")"]', lambda _, gloss: gloss)


def _having(g: Grammar, c: Claims) -> None:
    def merely(what: t.Thing) -> t.Test | None:
        """ "Only has one number" is exactly one."""
        return _holds(what) if isinstance(what, t.Some) and what.how == "exactly" else c.only(what)

    def bounded(what: t.Thing, sign: t.Comparison) -> t.Test | None:
        exact = isinstance(what, t.Some) and what.how == "exactly" and what.count != "half"
        return _holds(c.quantified(bound(sign, what.count), what.group)) if exact else None  # type: ignore[union-attr, arg-type]

    def just_so_many(count: int, noun: Noun) -> Any:
        """ "Nothing but a single prime"; but "only two primes" says nothing of the other numbers."""
        return (
            t.Mix("and", tuple(t.Holds(t.Some("exactly", count, of)) for of in (noun.group, t.NUMBERS)))
            if noun.group.tests
            else None
        )

    def of_which(held: t.Test, quantity: Any, says: Any) -> Any:
        """ "Has 3 numbers, two of which are odd"."""
        own = c.quantified(quantity, numbers(inside(HERE)))
        return mix("and", held, where(c.say(own, says)))

    def are_these(group: t.Group, who: t.Thing) -> t.Claim | None:
        """ "Are the numbers upstairs 1 and 3?"."""
        listed = isinstance(who, t.Whole) and is_listed(who.group) and who.group.unit == "number"
        return c.sole(who, group) if listed and place_of(group) else None

    def so_many_of_each(m: int, n: int, a: Noun, b: Noun) -> t.Test | None:
        return _holds(several("and", c.quantified(equals(m), a.group), c.quantified(equals(n), b.group)))

    def of_set(make: Any, thing: t.Thing) -> Any:
        group = c.group_of(thing)
        return make(group) if group and group.unit == "number" else None

    def by_name(what: t.Thing) -> Any:
        """ "Is the top left 4?", "is it just one number?". A list may be all that it holds."""
        if isinstance(what, t.Whole) and is_listed(what.group) and what.group.unit == "number":
            return [c.only(what), _holds(what)]
        named = not isinstance(what, t.Some) or what.group == t.NUMBERS
        return _holds(what) if named and sort(what) in ("number", "numbers") else None

    g.phrase("HAVE", "have/has/having/got/had/with | have/has/'s got | hold/holds/holding/carry/carries")
    g.phrase("HAVE", "contain~/include~/house~/feature~/host~/store~/hide~/own~/possess~/keep~/get/gets")
    g.phrase(
        "HAVE",
        "stacked/packed/loaded/crammed/occupied/filled/taken/inhabited/used by/with",
    )
    g.phrase("HAVE", "consist~ of | made [up] of | comprise~", cost=0.3)
    g.phrase("HAVE", "home to | accommodate~/harbour~/shelter~/conceal~/boast~")
    g.phrase("INSIDE", "IN it/them/there | in/inside/on")
    g.phrase("INSIDE", "between them", cost=0.05)
    g.rule("Pred", "HAVE Held [INSIDE]")
    g.rule("Pred", "HAVE INSIDE Held", cost=0.2)
    g.rule("Pred", "HAVE not [a] Noun [INSIDE]", lambda noun: _holds(none(noun.group)))
    g.rule("Pred", "HAVE Who all INSIDE", _holds)
    g.rule("Pred", "account~ for Held", cost=0.1)
    g.rule("Pred", "ONLY HAVE Thing [INSIDE] | HAVE Thing INSIDE only/NO_MORE", merely)
    g.phrase("WHOLLY", "entirely/wholly/completely/totally/fully/all/exclusively/purely/solely/only")
    g.phrase("MADE_OF", "[WHOLLY] (made [up] | composed | consist~) [WHOLLY] of/from/with | full of")
    g.phrase("MADE_OF", "WHOLLY filled/occupied/populated by/with | filled/occupied/populated WHOLLY by/with")
    g.rule("Pred", "(ONLY HAVE | MADE_OF) Plural [INSIDE]", lambda group: c.only(some(group)))
    g.rule(
        "Pred", "MADE_OF Who | HAVE exactly Who NO_MORE", lambda who: c.only(who) if c.each_of(who) else None
    )
    g.rule(
        "Held",
        "(at least one | one/some) of each parity",
        lambda: t.Mix("and", tuple(t.Holds(some(numbers(t.Kind(kind)))) for kind in ("odd", "even"))),
    )
    g.rule("Held", "nothing EXCEPT Cardinal/Single Noun", just_so_many)
    g.means("Single", 1, "a single/lone")
    g.means("Pred", t.Holds(t.Some("exactly", 1, t.NUMBERS)), "only/just HAVE one [INSIDE]")
    g.rule("Pred", "HAVE Thing INSIDE SignAfter", bounded)
    g.rule("Pred", "fail~ to [be] Pred/Nominal", deny)
    g.rule("Pred", "HAVE Held [,] Quantity of which [AUX] Says", of_which)
    g.rule("Pred", "avoid~ [all] Plural", lambda group: t.Holds(none(group)))
    g.rule(
        "Pred",
        "(without/lack~/missing/exclude~/avoid~/omit/omits/miss/misses | free/clear/empty/devoid of/from) Held [INSIDE]",
        _lacking,
    )
    g.rule("Pred", "[a] Noun free [ROOM/ROW/COLUMN]", lambda noun: t.Holds(none(noun.group)), cost=0.3)
    g.rule("Pred", "ALTOGETHER Pred | Pred ALTOGETHER", cost=0.6)
    g.rule("Pred", "[a] subset of Thing", partial(of_set, lambda group: c.only(some(group))))
    g.rule("Pred", "disjoint from/with Thing", partial(of_set, lambda group: t.Holds(none(group))))
    g.rule("Pred", "intersect~/overlap~ [with] Thing", partial(of_set, lambda group: t.Holds(some(group))))
    g.rule("Pred", "[= | equal [to] | exactly] { Thing }", c.only, cost=0.1)
    g.rule(
        "Pred",
        "(= | exactly) Who | Who (exactly | NO_MORE)",
        lambda who: (
            c.only(who) if c.size_of(c.group_of(who) or t.NUMBERS) in range(2, c.board.numbers) else None
        ),
    )
    g.rule("Pred", "[a] superset of Who", _holds)
    g.rule("Clause", "[AUX] [set of] Plural [IS] [exactly] Thing", are_these, cost=0.2)
    g.rule(
        "Clause",
        "Plural only Place",
        lambda group, place: [c.only_at(some(group), place), c.say(t.Whole(group), place)],
    )
    g.rule("Pred", "go/goes Thing", lambda what: c.only(what) if isinstance(what, t.Whole) else None, 0.2)
    g.rule("Held", "[exactly] Cardinal Noun [,] Cardinal Noun", so_many_of_each, cost=0.3)
    g.rule("Pred", "CONFINED Plural", lambda group: c.only(some(group)) if group.unit == "number" else None)
    g.rule(
        "Clause",
        "[AUX] Plural [IS] [a] subset of Thing",
        lambda part, whole: (of := c.group_of(whole)) and c.say(every(part), c.membership(of)),
    )
    g.rule("Clause", "IS Held THAT YOU_HAVE Place", lambda held, place: c.say(place.to, held))
    g.rule("Nominal", "Thing", by_name, cost=0.6)
    g.rule("Nominal", "ONLY Thing [NO_MORE]", c.only, cost=0.3)
    g.rule(
        "Noun",
        "Unit of Cardinal",
        lambda unit, n: Noun(t.Group(unit, (t.Holds(t.Some("exactly", n, t.NUMBERS)),))),
        0.5,
    )


def _fullness(g: Grammar, c: Claims) -> None:
    g.means("Adjective", t.EMPTY, "empty/vacant/blank/unoccupied/unused/bare/free/clear/unfilled/spare")
    g.means("Adjective", t.EMPTY, "deserted/uninhabited/void/open/null")
    g.means("Noun", Noun(t.Group("room", (t.EMPTY,))), "empty/blank", cost=0.3)

    g.means("Adjective", t.IN_USE, "occupied/used/filled/taken/inhabited/populated")
    g.means("Pred", t.IN_USE, "in use | lived in | used/filled up")
    g.means("Noun", Noun(t.Group("room", (t.EMPTY,)), plural=True), "empties/blanks/vacancies")
    g.means("Noun", Noun(t.Group("room", (t.Holds(t.Some("exactly", 1, t.NUMBERS)),)), True), "singletons")
    g.means("Pred", t.Holds(t.Some("exactly", 1, t.NUMBERS)), "a singleton [set] | singly occupied")

    if g.board.capacity:
        g.means("Adjective", t.Holds(t.Some("exactly", g.board.capacity, t.NUMBERS)), "full [up]")
    g.rule("Pred", "[=] Adjective")
    g.rule("Pred", "anything/something (other than | but) Pred", deny)
    g.rule("Pred", "empty EXCEPT Who", lambda who: where(c.sole(who, numbers(inside(HERE)))))
    g.rule("Pred", "left/stay~/remain~/keep~/stand~ Adjective", cost=0.8)
