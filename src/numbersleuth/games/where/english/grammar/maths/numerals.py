"""The numbers themselves, and their kinds: even, prime, a multiple of 3."""

import math
from functools import partial

from ....question import tree as t
from ....question.tree import bound, none, numbers
from ....question.type_check import VALUED, type_of
from ...compose.composer import Composer
from ...compose.meanings import IT, Noun, as_object, several
from ...parser.patterns import Grammar
from ..rooms.comparisons import compare

# As an adjective, as one of them, and as many.
_KINDS: dict[t.KindName, tuple[str, str, str]] = {
    "even": ("even [numbered] | straight", "even", "evens | even 's"),
    "odd": ("odd [numbered] | impair", "odd", "odds | odd 's"),
    "prime": ("prime", "prime", "primes | prime 's"),
    "composite": ("composite", "composite", "composites"),
    "square": ("[perfect] square", "perfect square", "perfect squares"),
    "cube": ("[perfect] cube/cubic", "[perfect] cube", "[perfect] cubes"),
    "triangular": ("triangular/triangle", "triangular", "triangulars"),
    "fibonacci": ("fibonacci", "fibonacci", "fibonaccis"),
}
_RELATIVES: dict[t.Comparison, tuple[str, str]] = {
    "multiple": ("multiple", "multiples"),
    "factor": ("factor/divisor", "factors/divisors"),
}
_POWERS: dict[float, t.KindName] = {2: "power of 2", 3: "power of 3"}


def add(g: Grammar, c: Composer) -> None:
    _numerals(g, c)
    _by_position(g)
    _kinds(g)
    _sizes(g)
    _multiples(g)
    _times_tables(g)


def _numerals(g: Grammar, c: Composer) -> None:
    last = g.board.numbers

    def piece(n: float) -> float | None:
        return n if n in range(1, last + 1) else None

    def without(n: int) -> t.Thing | None:
        """ "Is there no 3 upstairs?"."""
        return none(t.Group(among=frozenset({n}))) if piece(n) else None

    g.rule(
        "Atom",
        "Numeral | a Numeral | [a] NUMBER Numeral | Numeral tile/counter/piece",
        t.Number,
    )
    g.rule("Piece", "[number] Numeral", piece)
    g.rule("Spelled", "Listing", lambda values: t.Several("and", tuple(map(t.Number, values))))
    g.rule("Noun", "Noun Spelled", c.nouns.spelled_out)
    g.rule("Atom", "Spelled", lambda members: c.members.listed("and", members.parts), cost=0.3)
    g.rule("Atom", "any Numeral 's", t.Number, cost=0.2)
    g.rule("Atom", "no Numeral ['s]", without, cost=0.2)
    g.rule(
        "Pred",
        "(IN [the set] | one of) { Run }",
        lambda run: t.Compare("=", several("or", *run) or run[0]),
        cost=0.1,
    )


def _number_before(n: float) -> t.Thing | None:
    return t.Number(n - 1) if n > 1 else None


def _number_between(low: float, high: float) -> t.Thing | None:
    return t.Number(low + 1) if high == low + 2 else None


def _by_position(g: Grammar) -> None:
    """Numbers named by where they come in counting."""
    last = g.board.numbers

    def span(low: float, high: float) -> t.Thing | None:
        members = frozenset(n for n in range(1, last + 1) if low <= n <= high)
        return t.Whole(t.Group(among=members)) if {low, high} <= members and low < high else None

    g.phrase("THAT_COMES", "[next] NUMBER/one [THAT] [come/comes/BE] [just/straight/directly/right]")
    g.rule("Atom", "THAT_COMES (after | up from | one more than) Numeral", lambda n: t.Number(n + 1))
    g.rule("Atom", "THAT_COMES (before | one less than) Numeral", _number_before)
    g.means("Atom", t.Calc("+", IT, t.Number(1)), "THAT_COMES (after | one more than) it")
    g.means("Atom", t.Calc("-", IT, t.Number(1)), "THAT_COMES (before | one less than) it | ITS predecessor")
    g.rule("Atom", "the NUMBER [in] between Numeral and Numeral", _number_between)
    g.rule("Atom", "[NUMBERS] [from] Numeral UP_TO Numeral [INCLUSIVE]", span, cost=0.05)
    g.rule("Atom", "the (first/LEAST Numeral [NUMBERS] | Numeral LEAST NUMBERS)", partial(span, 1), cost=0.2)
    g.rule(
        "Atom",
        "the (last/MOST Numeral [NUMBERS] | Numeral MOST NUMBERS)",
        lambda n: span(last + 1 - n, last),
        cost=0.2,
    )


def _noun(g: Grammar, test: t.Test, one: str, many: str, cost: float = 0) -> None:
    g.means("Noun", Noun(numbers(test)), one, cost=cost + 0.1)
    g.means("Noun", Noun(numbers(test), plural=True), many, cost=cost)


def _kinds(g: Grammar) -> None:
    def powers(plural: bool, base: float) -> Noun | None:
        return Noun(numbers(t.Kind(_POWERS[base])), plural) if base in _POWERS else None

    for name, (adjective, one, many) in _KINDS.items():
        g.means("Adjective", t.Kind(name), adjective)
        _noun(g, t.Kind(name), one, many)
    _noun(g, t.Kind("square"), "square", "squares", cost=0.3)
    _noun(g, t.Kind("even"), "pair number | number pair", "pair numbers | numbers pair/pairs")
    g.means("Pred", t.Kind("fibonacci"), "(IN/from | part of) fibonacci sequence/series")
    g.means("Pred", t.Kind("whole"), "a whole number | a integer | whole")
    _noun(g, t.Kind("whole"), "whole number", "whole numbers")
    g.rule("Noun", "power of Numeral", partial(powers, False))
    g.rule("Noun", "powers of Numeral", partial(powers, True))


def _bigger_or_smaller(sign: t.Comparison) -> Noun | None:
    """ "Is 3 with a number that is bigger?"."""
    return Noun(numbers(t.Compare(sign, IT))) if sign in ("<", ">") else None


def _sizes(g: Grammar) -> None:
    half = g.board.numbers // 2

    g.means("Pred", bound(">=", 10), "[IN/a] double/two digit/digits/figures [number]")
    g.means("Pred", bound("<", 10), "[IN/a] (single digit/digits/figures | one digit) [number]")
    for word, low, high in (("teens", 13, 19), ("twenties", 20, 29), ("thirties", 30, 39)):
        g.means("Pred", t.Mix("and", (bound(">=", low), bound("<=", high))), f"IN {word}")
    g.means("Pred", t.Mix("and", (bound(">=", 13), bound("<=", 19))), "a teen/teens number")
    for word, low in (("twenty", 20), ("thirty", 30)):
        g.means("Pred", t.Mix("and", (bound(">=", low), bound("<=", low + 9))), f"{word} something")
    g.means("Adjective", bound(">", 0), "positive")
    # These are read back with their members, so a different idea of "big" is seen at once.
    _noun(g, bound(">", half), "big/large/high NUMBER", "big/large/high NUMBERS/ones", cost=0.3)
    _noun(
        g, bound("<", half + 1), "small/low/little/wee NUMBER", "small/low/little/wee NUMBERS/ones", cost=0.3
    )
    _noun(g, t.Compare(">", IT), "MORE NUMBER/one", "bigger/larger/higher/greater NUMBERS/ones", cost=0.3)
    g.rule("Noun", "NUMBER [THAT BE] Lean [THAN THEM]", _bigger_or_smaller, 0.6)
    _noun(g, t.Compare("<", IT), "LESS NUMBER/one", "smaller/lower NUMBERS/ones", cost=0.3)


def _common(name: t.MeasureName, a: float, b: float) -> t.Number | None:
    find = {"gcd": math.gcd, "lcm": math.lcm}.get(name)
    return t.Number(find(a, b)) if find and isinstance(a, int) and isinstance(b, int) else None


def _multiples(g: Grammar) -> None:
    def related(name: t.Comparison, plural: bool, of: t.Thing | None) -> Noun | None:
        """With nothing after it, it is "its multiple"."""
        return (
            Noun(numbers(compare(name, of or IT)), plural) if type_of(as_object(of or IT)) in VALUED else None
        )

    def but_not_of(test: t.Test, other: float) -> t.Test | None:
        """ "A multiple of 6 but not of 4"."""
        if not isinstance(test, t.Compare) or test.comparison not in ("multiple", "factor"):
            return None
        return t.Mix("and", (test, t.Not(bound(test.comparison, other))))

    for name, (one, many) in _RELATIVES.items():
        g.rule("Noun", f"{one} of Thing | ITS {one}", partial(related, name, False))
        g.rule("Noun", f"{many} of Thing", partial(related, name, True))
        g.means("Atom", t.Whole(numbers(t.Compare(name, IT))), f"ITS {many}")
        g.rule("Nominal", f"[a] {one}/{many} of Thing", partial(compare, name))
    g.rule("Atom", "Measure of Numeral and Numeral", _common)
    g.rule("Noun", "NUMBER [THAT] Numeral [can] DIVIDES", lambda n: Noun(numbers(bound("multiple", n))))
    g.rule("Both", "Nominal BUT not of/by Numeral", but_not_of)


def _times_tables(g: Grammar) -> None:
    g.rule("Table", "Numeral ['s] times/*/multiplication table/tables", partial(bound, "multiple"))
    g.rule("Pred", "(IN/from/of | part of) Table")
    g.rule("Noun", "Table [NUMBER/NUMBERS]", lambda test: Noun(numbers(test), plural=True))
