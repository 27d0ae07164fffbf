"""What rooms, rows and columns hold. `Held` is whatever may follow "has"."""

from collections.abc import Callable
from functools import partial

from ....question import tree as t
from ....question.maths import HOWS
from ....question.negation import negate_test
from ....question.tree import bound, equals, every, inside, none, numbers, some
from ....question.type_check import type_of
from ...compose.composer import Composer
from ...compose.meanings import HERE, Noun, Pred, Quantity, as_object, deny, is_listed, mix, several, where
from ...compose.nouns import place_of
from ...parser.patterns import Grammar
from ..nouns.quantities import ANY, holds_exactly


def add(g: Grammar, c: Composer) -> None:
    _having(g)
    _held(g, c)
    _how_many(g, c)
    _mixtures(g, c)
    _only_these(g, c)
    _only_a_kind(g, c)
    _not_having(g)
    _as_sets(g, c)
    _named_by_contents(g, c)
    _fullness(g)
    _adjectives_and_denials(g)


def _holds(thing: t.Thing | None) -> t.Test | None:
    if thing is None or type_of(thing) == "amount":
        return None
    if isinstance(thing, t.Some) and place_of(thing.group) == HERE:
        return None
    return t.Holds(as_object(thing)) if type_of(thing) != "area" or isinstance(thing, t.Some) else None


def _having(g: Grammar) -> None:

    g.phrase("HAVE", "have/has/having/got/had/with | have/has/'s got | hold/holds/holding/carry/carries")
    g.phrase("HAVE", "contain~/include~/house~/hide~/own~/keep~/get/gets")
    g.phrase("HAVE", "stacked/packed/loaded/crammed/occupied/filled/taken/inhabited/used by/with")
    g.phrase("HAVE", "consist~ of | made [up] of | comprise~", cost=0.3)
    g.phrase("INSIDE", "IN it/them/there | in/inside/on")
    g.phrase("INSIDE", "between them", cost=0.05)
    g.rule("Pred", "HAVE Held [INSIDE]")
    g.rule("Pred", "HAVE Who all INSIDE", _holds)
    g.rule("Pred", "ALTOGETHER Pred | Pred ALTOGETHER", cost=0.6)


def _held(g: Grammar, c: Composer) -> None:
    def without(a: t.Thing, b: t.Thing) -> t.Test | None:
        """ "Has 3 but not 5"."""
        lacked = _holds(b)
        return mix("and", _holds(a), lacked and negate_test(lacked))

    def in_every_room(test: t.Test) -> t.Test | None:
        """ "Does the top row have a prime in every room?"."""
        return where(c.say(every(t.Group("room", (inside(HERE),))), test))

    g.rule("Held", "Thing", _holds)
    g.rule("Held", "Thing ALTOGETHER", _holds, cost=0.05)
    g.rule("Held", "Thing but/and not Thing", without, cost=0.2)
    g.rule("Held", "Held but/and Held", partial(mix, "and"), cost=0.5)
    g.rule("Held", "Held , Who", lambda held, who: mix("and", held, _holds(who)), cost=0.7)
    g.rule("Held", "Held or Held", partial(mix, "or"), cost=0.5)
    g.rule("Held", "Held IN every/each/all/both [of ITS] [two/three] ROOM/ROOMS", in_every_room)
    g.rule("Held", "Versus", where)
    g.rule("Held", "Trait")


def _how_many(g: Grammar, c: Composer) -> None:
    def so_many(test: t.Test, group: t.Group = t.NUMBERS) -> t.Test | None:
        return _holds(c.nouns.quantified(test, group))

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

    def bare_count(n: int) -> t.Test | None:
        """In "does the top row have three?", it may be how many."""
        return so_many(equals(n)) if 0 < n <= c.board.numbers else None

    g.rule("Held", "Gap total NUMBERS | [a] size/count [of] Gap", so_many)
    g.rule("Held", "Sign half", lambda sign: t.Holds(t.Some(HOWS[sign], "half", t.NUMBERS)))
    g.rule("Held", "Cardinal Plural", counted)
    g.rule("Held", "Bound", count_or_sum, cost=0.3)
    g.rule("Held", "Cardinal", bare_count, cost=0.5)
    g.means("Held", so_many(equals(1)), "only/just one")
    g.means("Pred", holds_exactly(1), "only/just HAVE one [INSIDE]")


def _mixtures(g: Grammar, c: Composer) -> None:
    def two_kinds(first: Quantity | None, second: Quantity | None, a: t.Test, b: t.Test) -> t.Test | None:
        """ "Has one odd and two even numbers"."""
        if second and not first:
            return None
        kinds = c.nouns.quantified(first or ANY, numbers(a)), c.nouns.quantified(second or ANY, numbers(b))
        return _holds(several("and", *kinds))

    def so_many_of_each(m: int, n: int, a: Noun, b: Noun) -> t.Test | None:
        """ "Has two odds, one even"."""
        return _holds(
            several("and", c.nouns.quantified(equals(m), a.group), c.nouns.quantified(equals(n), b.group))
        )

    g.phrase("MIXED", "both | a mix/mixture of")
    g.rule("Article", "Quantity")
    g.means("Article", ANY, "a")
    g.rule(
        "Held",
        "[MIXED] [Article] Adjective and/but [Article] Adjective NUMBER/NUMBERS/ones",
        two_kinds,
        cost=0.2,
    )
    g.rule("Mixture", "Noun and/with Noun", lambda a, b: _holds(several("and", some(a.group), some(b.group))))
    g.rule("Held", "[MIXED] Mixture", cost=0.3)
    g.rule("Pred", "mix/mixes/mixing Mixture")
    g.rule("Held", "[exactly] Cardinal Noun [,] Cardinal Noun", so_many_of_each, cost=0.3)


def _only_these(g: Grammar, c: Composer) -> None:
    def exactly(what: t.Thing) -> t.Test | None:
        """ "Two primes and nothing else"."""
        if isinstance(what, t.Some) and what.how == "exactly" and what.count != "half" and what.group.tests:
            return mix("and", _holds(what), _holds(c.nouns.quantified(equals(what.count), t.NUMBERS)))
        return None

    def whole_list(what: t.Thing) -> t.Test | None:
        """ "Has exactly 3 and 5"."""
        return c.clauses.only(what) if isinstance(what, t.Whole) else None

    def merely(what: t.Thing) -> t.Test | None:
        """ "Only has one number" is exactly one."""
        return _holds(what) if isinstance(what, t.Some) and what.how == "exactly" else c.clauses.only(what)

    def made_of(who: t.Thing) -> t.Test | None:
        """ "Is the top row made up of 1, 2 and 3?"."""
        return c.clauses.only(who) if c.members.each_of(who) else None

    def just_so_many(count: int, noun: Noun) -> t.Test | None:
        """ "Nothing but a single prime"; but "only two primes" says nothing of the other numbers."""
        if not noun.group.tests:
            return None
        return t.Mix("and", (t.Holds(t.Some("exactly", count, noun.group)), holds_exactly(count)))

    g.phrase("ONLY", "only/just/solely/exclusively/purely | nothing/nobody EXCEPT")
    g.phrase(
        "NO_MORE", "[and/but/with] (nothing/nobody else/more | no others | no other NUMBER/NUMBERS) [besides]"
    )
    g.rule(
        "Held", "ONLY Thing [NO_MORE] | Thing (only/alone | by itself | on ITS own | NO_MORE)", c.clauses.only
    )
    g.rule("Held", "Thing NO_MORE", exactly)
    g.rule("Pred", "ONLY HAVE Thing [INSIDE] | HAVE Thing INSIDE only/NO_MORE", merely)
    g.rule("Pred", "MADE_OF Who | HAVE exactly Who NO_MORE", made_of)
    g.rule("Held", "nothing EXCEPT Cardinal/Single Noun", just_so_many)
    g.means("Single", 1, "a single/lone")
    g.rule("Pred", "go/goes Thing", whole_list, cost=0.2)
    g.rule("Pred", "empty EXCEPT Who", lambda who: where(c.clauses.sole(who, numbers(inside(HERE)))))


def _only_a_kind(g: Grammar, c: Composer) -> None:
    def only_kind(group: t.Group) -> t.Test | None:
        """ "Has only primes"."""
        return c.clauses.only(some(group)) if group.unit == "number" else None

    def only_related(test: Pred) -> t.Test | None:
        """ "Has only numbers that are consecutive"."""
        return test if isinstance(test, t.Mutual) else None

    def only_there(group: t.Group, place: t.At) -> list[t.Claim | None]:
        """ "Primes only upstairs" may bar other numbers, or other places."""
        return [c.clauses.only_at(some(group), place), c.say(t.Whole(group), place)]

    g.rule("Held", "ONLY/all Plural | Plural only", only_kind)
    g.rule("Held", "ONLY NUMBERS [THAT BE] [all] Pred", only_related)
    g.phrase("WHOLLY", "entirely/wholly/completely/totally/fully/all/exclusively/purely/solely/only")
    g.phrase("MADE_OF", "[WHOLLY] (made [up] | composed | consist~) [WHOLLY] of/from/with | full of")
    g.rule("Pred", "(ONLY HAVE | MADE_OF) Plural [INSIDE]", lambda group: c.clauses.only(some(group)))
    g.rule("Clause", "Plural only Place", only_there)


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


def _not_having(g: Grammar) -> None:
    g.rule("Pred", "HAVE not [a] Noun [INSIDE]", lambda noun: _holds(none(noun.group)))
    g.rule("Pred", "avoid~ [all] Plural", lambda group: t.Holds(none(group)))
    g.rule(
        "Pred",
        "(without/lack~/missing/exclude~/avoid~/miss/misses | free/clear/empty of/from) Held [INSIDE]",
        _lacking,
    )


def _as_sets(g: Grammar, c: Composer) -> None:
    def of_set(make: Callable[[t.Group], t.Test | None], thing: t.Thing) -> t.Test | None:
        group = c.members.group_of(thing)
        return make(group) if group and group.unit == "number" else None

    def subset(part: t.Group, whole: t.Thing) -> t.Claim | None:
        of = c.members.group_of(whole)
        return c.say(every(part), c.members.membership(of)) if of else None

    g.rule("Pred", "[a] subset of Thing", partial(of_set, lambda group: c.clauses.only(some(group))))
    g.rule("Pred", "disjoint from/with Thing", partial(of_set, lambda group: t.Holds(none(group))))
    g.rule("Pred", "[= | equal [to] | exactly] { Thing }", c.clauses.only, cost=0.1)
    g.rule("Clause", "[AUX] Plural [IS] [a] subset of Thing", subset)


def _named_by_contents(g: Grammar, c: Composer) -> None:
    def is_exactly(who: t.Thing) -> t.Test | None:
        """ "Is the top left exactly 3 and 5?"."""
        size = c.members.size_of(c.members.group_of(who) or t.NUMBERS)
        return c.clauses.only(who) if size in range(2, c.board.numbers) else None

    def are_these(group: t.Group, who: t.Thing) -> t.Claim | None:
        """ "Are the numbers upstairs 1 and 3?"."""
        listed = isinstance(who, t.Whole) and is_listed(who.group) and who.group.unit == "number"
        return c.clauses.sole(who, group) if listed and place_of(group) else None

    def by_name(what: t.Thing) -> list[t.Test | None] | t.Test | None:
        """ "Is the top left 4?", "is it just one number?". A list may be all that it holds."""
        if isinstance(what, t.Whole) and is_listed(what.group) and what.group.unit == "number":
            return [c.clauses.only(what), _holds(what)]
        named = not isinstance(what, t.Some) or what.group == t.NUMBERS
        return _holds(what) if named and type_of(what) in ("number", "numbers") else None

    g.rule("Pred", "(= | exactly) Who | Who (exactly | NO_MORE)", is_exactly)
    g.rule("Clause", "[AUX] [set of] Plural [IS] [exactly] Thing", are_these, cost=0.2)
    g.rule("Nominal", "Thing", by_name, cost=0.6)
    g.rule("Nominal", "ONLY Thing [NO_MORE]", c.clauses.only, cost=0.3)


def _fullness(g: Grammar) -> None:
    g.means("Adjective", t.EMPTY, "empty/vacant/blank/unoccupied/unused/bare/free/clear/unfilled/spare")
    g.means("Adjective", t.EMPTY, "void/open")
    g.means("Noun", Noun(t.Group("room", (t.EMPTY,))), "empty/blank", cost=0.3)
    g.means("Noun", Noun(t.Group("room", (t.EMPTY,)), plural=True), "empties/blanks/vacancies")

    g.means("Adjective", t.IN_USE, "occupied/used/filled/taken/inhabited/populated")
    g.means("Pred", t.IN_USE, "in use | lived in | used/filled up")
    g.means("Noun", Noun(t.Group("room", (holds_exactly(1),)), True), "singletons")
    g.means("Pred", holds_exactly(1), "a singleton [set] | singly occupied")
    if g.board.capacity:
        g.means("Adjective", holds_exactly(g.board.capacity), "full [up]")


def _adjectives_and_denials(g: Grammar) -> None:
    g.rule("Pred", "[=] Adjective")
    g.rule("Pred", "left/stay~/remain~/keep~/stand~ Adjective", cost=0.8)
    g.rule("Pred", "anything/something (other than | but) Pred", deny)
    g.rule("Pred", "fail~ to [be] Pred/Nominal", deny)
