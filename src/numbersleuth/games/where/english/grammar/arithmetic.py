"""Working with amounts: plus and times, remainders, divisibility, and how numbers go together."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from ...question import tree as t
from ...question.fixed import is_fixed
from ...question.maths import is_kind
from ...question.sorts import VALUED, is_definite, sort
from ..claims import Claims
from ..patterns import Grammar
from ..shapes import (
    HERE,
    IT,
    Apart,
    Noun,
    Remainder,
    as_who,
    bound,
    equals,
    inside,
    mix,
    narrowed,
    numbers,
    same,
    some,
    where,
)
from .comparisons import compare

_DIVIDING = t.Not(t.Mutual("factor", holds=False))
_UNDOING: dict[t.Operation, t.Operation] = {"+": "-", "-": "+", "*": "/"}
_MIRROR = str.maketrans("<>", "><")


def add(g: Grammar, c: Claims) -> None:
    _calculations(g)
    _differences(g, c)
    _divisibility(g, c)
    _among_themselves(g, c)


def _amount(thing: t.Thing) -> t.Thing | None:
    """In a calculation, a part of the house stands for its sum."""
    if not is_definite(thing):
        return None
    return t.Measure("sum", thing) if sort(thing) == "area" else thing if sort(thing) in VALUED else None


def _calc(operation: t.Operation, left: t.Thing, right: t.Thing) -> t.Thing | None:
    if operation == "/" and isinstance(left, t.Area) and isinstance(right, t.Area):
        return None  # "top/bottom" is a choice
    if isinstance(left, t.Measure) and sort(right) == "area":
        right = t.Measure(left.name, right)
    a, b = _amount(left), _amount(right)
    return t.Calc(operation, a, b) if a and b else None


def _with_multiple(factor: int) -> t.Test:
    return t.At("same room", as_who(t.Calc("*", t.Number(factor), IT)))


def _absolute(amount: t.Calc) -> t.Calc | None:
    return replace(amount, operation="difference") if amount.operation == "-" else None


def _rounds_to(ten: float) -> Any:
    return None if ten % 10 else mix("and", bound(">=", max(ten - 5, 0)), bound("<", ten + 5))


def _infix(left: t.Thing, right: t.Thing, operation: t.Operation) -> t.Thing | None:
    return _calc(operation, left, right)


def _calculations(g: Grammar) -> None:
    total = sum(range(g.board.numbers + 1))
    g.means("Times", "*", "times/* | multiplied by")
    g.means("Times", "/", 'divided by | "/"')
    g.means("Times", "mod", "mod/modulo/%")
    g.means("Plus", "+", "plus/+ | added to")
    g.means("Plus", "-", "minus/-/subtract | take/minus away")
    g.rule("Term", "Term/Atom Times Atom", _infix, cost=0.1)
    g.rule("Sum", "Sum/Term/Atom Plus Term/Atom", _infix, cost=0.1)
    g.rule("Thing", "Term/Sum")

    g.rule("Atom", "Factor [of | as BIG as] Atom", lambda k, of: _calc("*", t.Number(k), of), cost=0.2)
    g.rule(
        "Atom",
        "Fraction of Numeral",
        lambda part, n: _calc("/", t.Number(n * part.numerator), t.Number(part.denominator)),
    )
    g.rule("Atom", "half of Numeral", lambda n: None if n % 2 else t.Number(n // 2), cost=0.3)
    g.rule(
        "Pred",
        "HAVE a Numeral IN tens place/column",
        lambda n: mix("and", bound(">=", 10 * n), bound("<", 10 * n + 10)),
    )
    g.rule("Atom", "half [of | as BIG as] Atom", lambda of: _calc("/", of, t.Number(2)), cost=0.6)
    g.rule("Atom", "ITS Factor | Factor ITS size/value", lambda k: t.Calc("*", t.Number(k), IT))
    g.rule(
        "Pred",
        "Factor (ITS size/value | as BIG [as THEM])",
        lambda k: t.Compare("=", t.Calc("*", t.Number(k), IT)),
        0.3,
    )
    g.means("Atom", t.Calc("/", IT, t.Number(2)), "ITS half")
    g.means("Atom", t.Calc("*", IT, IT), "ITS square")
    g.means("Atom", t.Calc("+", IT, t.Number(1)), "ITS successor | the next number [up]")
    g.rule("Atom", "Share")
    g.means(
        "Share",
        t.Number(total / 2 if total % 2 else total // 2),
        "half [of] the [grand/overall/whole] total [sum]",
    )
    g.rule(
        "Atom",
        "remainder (when/of/if [WE divide] | from/after dividing) Thing [BE] [divided] by Atom",
        partial(_calc, "mod"),
    )
    g.rule("Atom", "last/ones/units/final digit of Thing", lambda of: _calc("mod", of, t.Number(10)))
    g.rule(
        "Worked", "subtract~/take/took/minus [away] Thing [away] from Thing", lambda a, b: _calc("-", b, a)
    )
    g.rule("Worked", "divide~ Thing by Thing", partial(_calc, "/"))
    g.rule("Worked", "multiply/multiplied/times Thing by Thing", partial(_calc, "*"))
    g.rule("Worked", "add~ Thing [on] to Thing", partial(_calc, "+"))
    g.rule("Worked", "double~ Thing", partial(_calc, "*", t.Number(2)))
    g.rule("Worked", "halve~ Thing", lambda of: _calc("/", of, t.Number(2)))
    g.rule("Atom", 'abs "(" Sum ")" | absolute value of Sum', _absolute)
    g.rule(
        "Share",
        "Fraction of the [grand/overall/whole] total [sum]",
        lambda part: _calc("/", t.Number(total * part.numerator), t.Number(part.denominator)),
    )
    g.rule(
        "Atom",
        "Numeral (^ | to the power [of]) Numeral",
        lambda a, b: t.Number(a**b) if a <= 100 and b in range(16) else None,
    )
    g.rule(
        "Atom",
        "Atom (squared | ^ two) | the square of Atom",
        lambda of: _calc("*", of, of) if sort(of) in VALUED else None,
    )
    g.rule("Atom", "Numeral factorial", lambda n: t.Number(math.factorial(n)) if n in range(10) else None)
    g.rule("Atom", "Numeral cubed | the cube of Numeral", lambda n: t.Number(n**3))
    g.rule(
        "Atom",
        '[square] root ([of] Numeral | "(" Numeral ")")',
        lambda n: t.Number(int(n**0.5)) if is_kind("square", Fraction(n)) else None,
    )
    g.rule("Atom", "answer to/of Term/Sum")
    g.rule("Pred", "round~ [up/down/off] to Numeral [to] [nearest ten]", _rounds_to)


def _between_amounts(above: t.Comparison, below: t.Comparison, a: t.Thing, b: t.Thing) -> t.Test | None:
    """Either of two sums may be the smaller."""
    orders = [(a, b)] if isinstance(a, t.Number) or isinstance(b, t.Number) else [(a, b), (b, a)]
    ways = (mix("and", t.Compare(above, low), t.Compare(below, high)) for low, high in orders)
    return None if sort(a) == sort(b) == "number" else mix("or", *ways)


def _a_step_from(by: int, operation: t.Operation, who: t.Thing) -> t.Test | None:
    """ "One more than a number downstairs": more than a number there that is one less than it."""
    if not isinstance(who, t.Some) or who != some(who.group) or all(map(is_fixed, who.group.tests)):
        return None
    undone = t.Calc(_UNDOING[operation], IT, t.Number(by))
    return t.Compare("<" if operation == "-" else ">", some(narrowed(who.group, t.Compare("=", undone))))


def _differences(g: Grammar, c: Claims) -> None:
    def of_pair(both: t.Thing) -> t.Thing | None:
        pair = c.each_of(both) or []
        return _calc("difference", *pair) if len(pair) == 2 else None

    def chained(a: t.Thing, b: t.Thing, last: t.Thing, first: Any, second: Any) -> t.Claim | None:
        """ "10 <= sum(top) <= 20"."""
        return c.say(b, mix("and", t.Compare(first.translate(_MIRROR), a), t.Compare(second, last)))

    def ahead(gap: t.Test, operation: t.Operation, other: t.Thing) -> t.Test | None:
        """ "At least 3 more than" is at least that plus 3."""
        if not isinstance(gap, t.Compare) or not (total := _calc(operation, other, gap.to)):
            return None
        sign: Any = gap.comparison if operation == "+" else gap.comparison.translate(_MIRROR)
        return t.Compare(sign, total)

    g.phrase("DIFFERENCE", "[absolute/positive] difference/gap/spread between/of/in | different between")
    g.phrase(
        "EXTREMES", "MOST [NUMBER] and LEAST [NUMBER/NUMBERS] | LEAST [NUMBER] and MOST [NUMBER/NUMBERS]"
    )
    g.rule("Atom", 'DIFFERENCE Thing and Thing | "|" Thing - Thing "|"', partial(_calc, "difference"))
    g.rule("Atom", "DIFFERENCE Thing", of_pair, cost=0.1)
    g.rule(
        "Atom",
        "(DIFFERENCE EXTREMES | MOST [NUMBER] minus/- LEAST [NUMBER] | DIFFERENCE two NUMBERS) [OF] Area",
        partial(c.measured, "range"),
    )
    g.means("Ahead", "+", "MORE THAN | exceed~/beat~")
    g.means("Ahead", "-", "LESS THAN")
    g.rule("Pred", "Gap Ahead Thing | Ahead Thing by Gap", ahead, cost=0.1)
    g.rule("Pred", "Cardinal Ahead/Plus Who | [equal to] Who Plus Cardinal", _a_step_from)
    g.rule("Pred", "Factor Who", lambda k, who: _a_step_from(k, "*", who))
    g.rule(
        "Pred", "Cardinal times MORE THAN Amount", lambda k, of: t.Compare("=", t.Calc("*", t.Number(k), of))
    )
    g.means("Pred", t.Compare("consecutive", IT), "one more or one less THAN THEM | one away from THEM")
    g.rule(
        "Pred", "differ~ by Gap | Gap apart | HAVE [a] difference/gap of Gap", partial(Apart, "difference")
    )
    g.rule("Pred", "differ~ IN total/sum by Gap", partial(Apart, "difference"))
    g.rule("Pred", "whose difference BE Gap", partial(Apart, "difference"))
    g.rule(
        "Pred", "within Cardinal of Thing", lambda n, of: Apart("difference", bound("<=", n), of), cost=0.05
    )
    g.rule("Pred", "between Amount and Amount", partial(_between_amounts, ">=", "<="), cost=0.1)
    g.rule("Pred", "strictly between Amount and Amount", partial(_between_amounts, ">", "<"))

    g.rule("Clause", "Amount Sign Amount Sign Amount", chained)
    g.rule(
        "Pred",
        "Gap (away from | of/from/off) Atom | differ~ from Atom by Gap",
        partial(Apart, "difference"),
        0.6,
    )


def _divisibility(g: Grammar, c: Claims) -> None:
    def shared_out(what: t.Thing, by: t.Thing) -> t.Claim | None:
        return c.say(_amount(what), compare("multiple", by))

    def of_kind(amount: t.Thing | None, noun: Noun) -> t.Claim | None:
        kind = c.membership(noun.group)
        return c.say(amount, kind) if kind and is_fixed(kind) else None

    def shifted(what: t.Thing, by: int, ahead: t.Operation, noun: Noun) -> t.Claim | None:
        """ "Is the sum one more than a prime?"."""
        return of_kind(_calc("-" if ahead == "+" else "+", what, t.Number(by)), noun)

    def congruent(both: t.Thing, modulus: int) -> t.Claim | None:
        pair = c.each_of(both) or []
        return c.say(_calc("difference", *pair), bound("multiple", modulus)) if len(pair) == 2 else None

    def leaving(left: t.Test, divisor: int) -> Remainder:
        return Remainder(divisor, left)

    g.phrase(
        "EVENLY",
        "evenly/exactly/equally/perfectly | with no remainder/remainders | without [a] remainder/rest",
    )
    g.phrase(
        "DIVISIBLE", "divisible/dividable by/with/into/for | divide~ [EVENLY] by | be divided [EVENLY] by"
    )
    g.rule(
        "Pred", "through/by Thing divisible | [can] be divided to/into Thing", partial(compare, "multiple")
    )
    g.rule("Pred", "[EVENLY] DIVISIBLE Thing [EVENLY]", partial(compare, "multiple"))
    g.phrase("DIVIDES", "divide~ [EVENLY] [into] | go/goes/going [EVENLY] into")
    g.rule("Pred", "[EVENLY] DIVIDES Thing [EVENLY]", partial(compare, "factor"))
    g.rule(
        "Clause",
        "can/could WE divide/share/split Thing [out] [EVENLY] by/between/into Atom [EVENLY]",
        shared_out,
    )

    g.rule("Pred", '[congruent/equivalent/equal to | =] Gap ["("] mod/modulo Numeral [")"]', leaving)
    g.phrase(
        "DIVIDING", "when/if/on/after/upon [WE/it] [BE] divided/divide/dividing/division [it] by | mod/modulo"
    )
    g.phrase("LEAVES", "leave~/give~/HAVE")
    g.rule(
        "Pred",
        "LEAVES ([a] remainder [of] Gap | Gap (left over | as [a] remainder)) DIVIDING Numeral",
        leaving,
    )
    g.phrase("LEFT_OVER", "[LEAVES/AUX] [a] remainder/rest [AUX/of]")
    g.rule("Pred", "(divide/divided by | DIVIDING) Numeral [,] LEFT_OVER Gap", Remainder)
    g.rule("Pred", "LEAVES no remainder DIVIDING Numeral", partial(bound, "multiple"))
    g.rule("Pred", "LEAVES a remainder DIVIDING Numeral", lambda by: t.Not(bound("multiple", by)))
    g.rule("Pred", "end~/finish~ in/with/by/on [a] Gap", partial(Remainder, 10))
    g.rule("Pred", "HAVE a Numeral IN ones/units place/column", lambda digit: Remainder(10, equals(digit)))
    g.rule("Pred", "end~ in/with a Numeral", lambda digit: Remainder(10, equals(digit)))
    g.rule(
        "Pred",
        "end~ in/with [a] Numeral or [a] Numeral",
        lambda *two: Remainder(10, t.Mix("or", tuple(map(equals, two)))),
    )
    g.rule("Pred", "Gap more than a multiple of Numeral", leaving)
    g.rule(
        "Division",
        "when/if (WE divide/share Thing | Thing BE divided/shared) by/between Atom",
        partial(_calc, "mod"),
    )
    g.rule(
        "Clause",
        "Division [,] THERE (a/any remainder | any/anything left over)",
        lambda left: c.say(left, bound(">", 0)),
    )
    g.means("Pred", t.Has("count", t.Kind("even")), "be in/into pairs with none/nothing left over")
    g.rule("Pred", "make~ a [number] bond to Numeral", lambda n: t.Has("sum", equals(n)))
    g.rule("Clause", "THERE a/any remainder Division", lambda left: c.say(left, bound(">", 0)))
    g.rule("Clause", "BE remainder Gap Division", lambda test, left: c.say(left, test))
    g.means("Pred", t.Kind("even"), "be halved [EVENLY]")
    g.means(
        "Pred", t.Mix("nor", tuple(bound("multiple", n * n) for n in (2, 3, 5))), "squarefree | square free"
    )
    g.phrase("BE_HALVED", "[be] (halved | split/divided/shared/cut [EVENLY] in/into half/two/halves)")
    g.rule(
        "Clause",
        "can/could (WE halve/half Thing [EVENLY] | Thing BE_HALVED)",
        lambda what: shared_out(what, t.Number(2)),
    )
    g.rule(
        "Clause",
        "can/could Thing be shared/split [out] [EVENLY] by/between/into/among Atom [EVENLY]",
        shared_out,
    )
    g.rule("Clause", "[AUX] Thing [IS] Cardinal Ahead a Noun", shifted)
    g.rule(
        "Clause",
        "[AUX] Thing [IS] Factor a Noun",
        lambda what, k, noun: of_kind(_calc("/", what, t.Number(k)), noun),
    )
    g.rule("Clause", "[AUX] Thing [IS] congruent/SAME/equivalent mod/modulo Numeral", congruent)


def _among_themselves(g: Grammar, c: Claims) -> None:
    def stepped(step: t.Thing, unit: t.Unit) -> t.Claim:
        """ "Is there an n with n and n + 1 in the same room?"."""
        return t.Is(t.ANYTHING, t.At(same(unit), as_who(step)))

    def making(total: int, group: t.Group) -> t.Claim | None:
        return c.say(some(replace(group, size=2)), t.Has("sum", equals(total)))

    run = t.Mutual("consecutive")
    g.phrase("COPRIME", "coprime | co prime | relatively/mutually prime")
    g.phrase("PARITY", "[of/HAVE] [a] SAME parity")
    g.phrase("OTHER_PARITY", "[of/HAVE] [a] DIFFERENT/opposite parity/parities")
    g.means("Link", "coprime", "COPRIME to/with")
    g.means("Link", "same parity", "PARITY as/with")
    g.means("Link", "consecutive", "consecutive with/to")
    g.means("Link", "multiple", "a multiple of", cost=0.5)
    g.means("Link", "factor", "a factor of", cost=0.5)
    g.rule("Pred", "Link Thing", compare)
    g.rule("Pred", "match~ Thing", partial(compare, "="))
    g.rule("Pred", "OTHER_PARITY FROM Thing", lambda to: t.Not(compare("same parity", to)))
    g.rule("Pred", "Link/Sign (EACHOTHER | the later ones)", t.Mutual)
    g.rule("Pred", "never Link/Sign (EACHOTHER | the later ones)", partial(t.Mutual, holds=False))
    g.means("Pred", t.Mutual("coprime"), "[pairwise] COPRIME")
    g.means("Pred", t.Mutual("same parity"), "PARITY")
    g.means("Pred", t.Mutual("same parity", holds=False), "OTHER_PARITY")
    g.phrase("COMMON_FACTOR", "(common factor/divisor | factor [in common]) [(MORE THAN | other than) one]")
    g.means("Pred", t.Has("gcd", bound(">", 1)), "HAVE/share~ [a] COMMON_FACTOR")
    g.means("Pred", t.Mutual("="), "[exactly] SAME [as/to EACHOTHER] | match~/tie~/tied/balance~")
    g.means("Pred", t.Mutual("=", holds=False), "[pairwise] DIFFERENT [from EACHOTHER] | differ~")

    g.phrase("ALONG", "[order] [going/reading | as WE go/move/read] [from] left to right | order/across")
    g.phrase("GETTING", "go/goes/going/get/gets/getting")
    g.means("Pred", t.Mutual("<"), "[IN] (increase~/ascending/rising | GETTING up/MORE) [ALONG]")
    g.means("Pred", t.Mutual(">"), "[IN] (decrease~/descending | GETTING down/LESS) [ALONG]")
    g.means("Pred", t.Mutual("<="), "non decreasing [ALONG]")
    g.means("Pred", t.Mutual(">="), "non increasing [ALONG]")
    g.means("Adjective", run, "consecutive/successive/sequential/continuous/following")
    g.means(
        "Pred",
        run,
        "in sequence/order | one after other/another | (follow~ [on from]"
        " | come/comes/coming [straight/right] after) EACHOTHER",
    )
    g.means("Pred", run, "form~/make~ a run/sequence")
    g.means("Pred", run, "next to EACHOTHER (when WE count | in counting | on the number line)")
    g.means("Pred", run, "in a row", cost=0.5)
    g.rule("Pred", 'in a row ["("] FOR_EXAMPLE Who [")"]', lambda _: run)
    g.rule(
        "Noun",
        "[number] bond/bonds/pair/pairs/friends to/of/for Numeral",
        lambda n: Noun(t.Group(size=2, bond=t.Has("sum", equals(n)))),
    )
    g.rule(
        "Noun", "run/sequence of Cardinal [consecutive] [NUMBERS]", lambda n: Noun(t.Group(size=n, bond=run))
    )
    g.phrase("ONE_OF_THEM", "[where/with] one [NUMBER | of them/which] [BE]")
    g.rule("Pred", "ONE_OF_THEM a multiple/factor of another/other", lambda: _DIVIDING)
    g.rule("Pred", "SUCH one [NUMBER] (divide~ | BE a factor/multiple of) another/other", lambda: _DIVIDING)
    g.rule(
        "Pred",
        "SUCH one [NUMBER] BE Factor another/other",
        lambda k: t.Holds(some(numbers(_with_multiple(k)))),
    )
    g.means("Pred", t.Kind("even"), "WE can halve/half | WE say when WE count in/by (twos | two 's)")
    g.rule("Clause", "can/could WE make Numeral (with/from/using | by adding) two [of] Members", making)
    g.rule(
        "Clause",
        "THERE a NUMBER and ITS Factor Sharing",
        lambda k, unit: stepped(t.Calc("*", t.Number(k), IT), unit),
    )
    g.rule("Clause", "[THERE [a] [NUMBER] VARIABLE SUCH/with] VARIABLE and Step [IS] Sharing", stepped)
    g.phrase("VARIABLE", "n/x/k")
    g.rule("Step", "VARIABLE +/plus Numeral", lambda n: t.Calc("+", IT, t.Number(n)))
    g.rule("Step", "Numeral VARIABLE", lambda n: t.Calc("*", t.Number(n), IT))
    g.rule(
        "Held",
        "[both] a NUMBER and ITS Factor",
        lambda k: where(t.Is(some(numbers(inside(HERE))), _a_step_from(k, "*", some(numbers(inside(HERE)))))),
    )
    g.rule(
        "Noun",
        "factor pair/pairs of/for Numeral",
        lambda n: Noun(t.Group(size=2, bond=t.Has("product", equals(n)))),
    )
