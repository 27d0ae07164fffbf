"""Facts about a number that the tree has no word for. A `Property` is the small numbers that have it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...question import tree as t
from ...question.fixed import candidates, is_fixed, passing
from ...question.sorts import PICKS
from ..claims import Claims
from ..patterns import Grammar
from ..shapes import Noun, bound, several

Values = frozenset[int]


def _factors(n: int) -> list[int]:
    return [divisor for divisor in range(1, n + 1) if n % divisor == 0]


def add(g: Grammar, c: Claims) -> None:
    small = range(sum(range(c.board.numbers + 1)) + 1)

    def where(test: t.Test, of: Callable[[int], float]) -> Values | None:
        return frozenset(n for n in small if passing(test, [of(n)], c.board)) if is_fixed(test) else None

    def offset(by: int, way: t.Operation, noun: Noun) -> Values | None:
        kind = c.membership(noun.group)
        return kind and where(kind, lambda n: max(n - by, 0) if way == "+" else n + by)

    def such(noun: Noun, values: Values) -> Noun | None:
        among = values.intersection(candidates(noun.group, c.board)) if noun.group.unit == "number" else None
        return replace(noun, group=replace(noun.group, among=among)) if among else None

    def of_amount(amount: t.Thing, values: Values) -> t.Claim | None:
        fits = isinstance(amount, t.Tally) or (
            isinstance(amount, t.Measure) and amount.name in ("sum", *PICKS)
        )
        options = several("or", *map(t.Number, sorted(values)))
        return c.say(amount, t.Compare("=", options)) if fits and options else None

    def digits_add(says: Any) -> Values | None:
        return where(says, lambda n: n // 10 + n % 10) if isinstance(says, t.Compare | t.Kind) else None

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
    g.rule(
        "Clause", "[AUX] DigitsOf [IS] Says", lambda of, says: (v := digits_add(says)) and of_amount(of, v)
    )

    def proper(of: float) -> Noun:
        return Noun(t.Group(tests=(bound("factor", of), bound("<", of))), plural=True)

    def first(count: int, group: t.Group, sign: int) -> t.Thing | None:
        members = candidates(group, c.board)[::sign] if group.unit == "number" and c.size_of(group) else ()
        return t.Whole(t.Group(among=frozenset(members[:count]))) if 1 < count < len(members) else None

    g.rule("Noun", "proper factor/factors/divisor/divisors of Numeral", proper)
    g.means("End", 1, "first/smallest/lowest")
    g.means("End", -1, "last/biggest/largest/highest")
    g.rule("Atom", "the End Cardinal Plural", lambda end, count, group: first(count, group, end))
    g.rule("Atom", "the Numeral End Plural", lambda count, end, group: first(int(count), group, end))
