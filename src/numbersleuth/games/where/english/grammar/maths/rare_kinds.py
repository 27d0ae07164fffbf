"""Facts about a number that the tree has no word for. A `Property` is the small numbers that have it."""

from collections.abc import Callable
from dataclasses import replace

from ....question import tree as t
from ....question.number_sets import candidates, is_fixed, passing
from ....question.tree import bound
from ....question.type_check import PICKS
from ...compose.composer import Composer
from ...compose.meanings import Noun, Pred, several
from ...parser.patterns import Grammar

Values = frozenset[int]


def add(g: Grammar, c: Composer) -> None:
    _properties(g, c)
    _factors_and_ends(g, c)


def _factors(n: int) -> list[int]:
    return [divisor for divisor in range(1, n + 1) if n % divisor == 0]


def _properties(g: Grammar, c: Composer) -> None:
    small = range(sum(range(c.board.numbers + 1)) + 1)

    def where(test: t.Test, of: Callable[[int], float]) -> Values | None:
        return frozenset(n for n in small if passing(test, [of(n)], c.board)) if is_fixed(test) else None

    def offset(by: int, way: t.Operation, noun: Noun) -> Values | None:
        """ "Is the sum one more than a prime?"."""
        kind = c.members.membership(noun.group)
        step = -by if way == "+" else by
        return where(kind, lambda n: n + step) if kind else None

    def such(noun: Noun, values: Values) -> Noun | None:
        """ "Is a number with three factors upstairs?"."""
        among = values.intersection(candidates(noun.group, c.board)) if noun.group.unit == "number" else None
        return replace(noun, group=replace(noun.group, among=among)) if among else None

    def of_amount(amount: t.Thing, values: Values) -> t.Claim | None:
        fits = isinstance(amount, t.Tally) or (
            isinstance(amount, t.Measure) and amount.name in ("sum", *PICKS)
        )
        options = several("or", *map(t.Number, sorted(values)))
        return c.say(amount, t.Compare("=", options)) if fits and options else None

    def digits_add(says: Pred) -> Values | None:
        return where(says, lambda n: n // 10 + n % 10) if isinstance(says, t.Compare | t.Kind) else None

    def digits_of(amount: t.Thing, says: Pred) -> t.Claim | None:
        """ "Is the digit sum of the top row's total even?"."""
        values = digits_add(says)
        return of_amount(amount, values) if values else None

    g.rule("Tested", "Gap")
    g.rule("Tested", "[a] Adjective COUNT of")
    g.rule("Property", "HAVE Tested factors/divisors", lambda gap: where(gap, lambda n: len(_factors(n))))
    g.rule("Property", "whose square [BE] Gap", lambda gap: where(gap, lambda n: n * n))
    g.rule("Property", "Cardinal Ahead a Noun", offset)
    g.rule("Property", "HAVE [a] digit sum [of] Says | HAVE digits THAT add [up] to Says", digits_add)
    g.means("Property", frozenset({6, 28}), "a perfect number")
    g.means("Atom", t.Number(6), "the perfect number")
    g.means("Property", frozenset({1, 2, 6, 24}), "a factorial [number]")
    g.rule("Noun", "Noun [THAT [AUX]] Property", such, cost=0.1)
    g.rule("Clause", "[AUX] Thing [IS] Property", of_amount, cost=0.05)
    g.rule("DigitsOf", "digit sum of Thing | sum of the digits of Thing | digits of Thing add [up] to")
    g.rule("Clause", "[AUX] DigitsOf [IS] Says", digits_of)


def _factors_and_ends(g: Grammar, c: Composer) -> None:
    """ "The proper factors of 8", "the first three primes"."""

    def proper(of: float) -> Noun:
        return Noun(t.Group(tests=(bound("factor", of), bound("<", of))), plural=True)

    def first(count: float, group: t.Group, end: int) -> t.Thing | None:
        members = (
            candidates(group, c.board)[::end] if group.unit == "number" and c.members.size_of(group) else ()
        )
        if count not in range(2, len(members)):
            return None
        return t.Whole(t.Group(among=frozenset(members[: int(count)])))

    g.rule("Noun", "proper factor/factors/divisor/divisors of Numeral", proper)
    g.means("End", 1, "first/smallest/lowest")
    g.means("End", -1, "last/biggest/largest/highest")
    g.rule("Atom", "the End Cardinal Plural", lambda end, count, group: first(count, group, end))
    g.rule("Atom", "the Numeral End Plural", lambda count, end, group: first(count, group, end))
