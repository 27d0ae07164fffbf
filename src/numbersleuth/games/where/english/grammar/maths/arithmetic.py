"""Working with amounts: plus and times, and differences."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import partial

from ....question import tree as t
from ....question.maths import is_kind
from ....question.number_sets import is_fixed
from ....question.tree import bound, narrowed, some
from ....question.type_check import VALUED, is_definite, type_of
from ...compose.composer import Composer
from ...compose.meanings import IT, Apart, mix
from ...parser.patterns import Grammar

_UNDOING: dict[t.Operation, t.Operation] = {"+": "-", "-": "+", "*": "/"}
_MIRROR: dict[t.Comparison, t.Comparison] = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}


def add(g: Grammar, c: Composer) -> None:
    _operations(g)
    _multiples_and_shares(g)
    _powers(g)
    _differences(g, c)
    _more_or_less_by(g)
    _ranges(g, c)


def as_amount(thing: t.Thing) -> t.Thing | None:
    """In a calculation, a part of the house stands for its sum."""
    if not is_definite(thing):
        return None
    return (
        t.Measure("sum", thing) if type_of(thing) == "area" else thing if type_of(thing) in VALUED else None
    )


def calculation(operation: t.Operation, left: t.Thing, right: t.Thing) -> t.Thing | None:
    if operation == "/" and isinstance(left, t.Area) and isinstance(right, t.Area):
        return None  # "top/bottom" is a choice
    if isinstance(left, t.Measure) and type_of(right) == "area":
        right = t.Measure(left.name, right)
    a, b = as_amount(left), as_amount(right)
    return t.Calc(operation, a, b) if a and b else None


def offset_from_any(by: int, operation: t.Operation, who: t.Thing) -> t.Test | None:
    """ "One more than a number downstairs": more than a number there that is one less than it."""
    if not isinstance(who, t.Some) or who != some(who.group) or all(map(is_fixed, who.group.tests)):
        return None
    undone = t.Calc(_UNDOING[operation], IT, t.Number(by))
    return t.Compare("<" if operation == "-" else ">", some(narrowed(who.group, t.Compare("=", undone))))


def _absolute(amount: t.Calc) -> t.Calc | None:
    return replace(amount, operation="difference") if amount.operation == "-" else None


def _infix(left: t.Thing, right: t.Thing, operation: t.Operation) -> t.Thing | None:
    return calculation(operation, left, right)


def _operations(g: Grammar) -> None:
    g.means("Times", "*", "times/* | multiplied by")
    g.means("Times", "/", 'divided by | "/"')
    g.means("Times", "mod", "mod/modulo/%")
    g.means("Plus", "+", "plus/+ | added to")
    g.means("Plus", "-", "minus/-/subtract | take/minus away")
    g.rule("Term", "Term/Atom Times Atom", _infix, cost=0.1)
    g.rule("Sum", "Sum/Term/Atom Plus Term/Atom", _infix, cost=0.1)
    g.rule("Thing", "Term/Sum")
    g.rule(
        "Atom",
        "remainder (when/of/if [WE divide] | from/after dividing) Thing [BE] [divided] by Atom",
        partial(calculation, "mod"),
    )
    g.rule(
        "Worked",
        "subtract~/take/took/minus [away] Thing [away] from Thing",
        lambda a, b: calculation("-", b, a),
    )
    g.rule("Worked", "add~ Thing [on] to Thing", partial(calculation, "+"))
    g.rule("Atom", 'abs "(" Sum ")" | absolute value of Sum', _absolute)


def _half(n: float) -> t.Thing | None:
    return None if n % 2 else t.Number(n // 2)


def _multiples_and_shares(g: Grammar) -> None:
    total = sum(range(g.board.numbers + 1))

    g.rule("Atom", "Factor [of | as BIG as] Atom", lambda k, of: calculation("*", t.Number(k), of), cost=0.2)
    g.rule("Atom", "half of Numeral", _half, cost=0.3)
    g.rule("Atom", "half [of | as BIG as] Atom", lambda of: calculation("/", of, t.Number(2)), cost=0.6)
    g.rule("Atom", "ITS Factor | Factor ITS size/value", lambda k: t.Calc("*", t.Number(k), IT))
    g.rule("Atom", "Share")
    g.means(
        "Share",
        t.Number(total / 2 if total % 2 else total // 2),
        "half [of] the [grand/overall/whole] total [sum]",
    )
    g.rule("Worked", "double~ Thing", partial(calculation, "*", t.Number(2)))
    g.rule(
        "Share",
        "Fraction of the [grand/overall/whole] total [sum]",
        lambda part: calculation("/", t.Number(total * part.numerator), t.Number(part.denominator)),
    )


def _squared(of: t.Thing) -> t.Thing | None:
    return calculation("*", of, of) if type_of(of) in VALUED else None


def _square_root(n: float) -> t.Thing | None:
    return t.Number(math.isqrt(int(n))) if is_kind("square", Fraction(n)) else None


def _powers(g: Grammar) -> None:
    g.rule("Atom", "Atom (squared | ^ two) | the square of Atom", _squared)
    g.rule("Atom", "Numeral cubed | the cube of Numeral", lambda n: t.Number(n**3))
    g.rule("Atom", '[square] root ([of] Numeral | "(" Numeral ")")', _square_root)


def difference_of(c: Composer, both: t.Thing) -> t.Thing | None:
    pair = c.members.each_of(both) or []
    return calculation("difference", *pair) if len(pair) == 2 else None


def _differences(g: Grammar, c: Composer) -> None:
    g.phrase("DIFFERENCE", "[absolute/positive] difference/gap/spread between/of/in | different between")
    g.phrase(
        "EXTREMES", "MOST [NUMBER] and LEAST [NUMBER/NUMBERS] | LEAST [NUMBER] and MOST [NUMBER/NUMBERS]"
    )
    g.rule("Atom", 'DIFFERENCE Thing and Thing | "|" Thing - Thing "|"', partial(calculation, "difference"))
    g.rule("Atom", "DIFFERENCE Thing", partial(difference_of, c), cost=0.1)
    g.rule(
        "Atom",
        "(DIFFERENCE EXTREMES | MOST [NUMBER] minus/- LEAST [NUMBER] | DIFFERENCE two NUMBERS) [OF] Area",
        partial(c.nouns.measured, "range"),
    )
    g.rule(
        "Pred", "differ~ by Gap | Gap apart | HAVE [a] difference/gap of Gap", partial(Apart, "difference")
    )
    g.rule("Pred", "differ~ IN total/sum by Gap", partial(Apart, "difference"))
    g.rule("Pred", "whose difference BE Gap", partial(Apart, "difference"))
    g.rule(
        "Pred", "within Cardinal of Thing", lambda n, of: Apart("difference", bound("<=", n), of), cost=0.05
    )


def _more_or_less_by(g: Grammar) -> None:
    def ahead(gap: t.Test, operation: t.Operation, other: t.Thing) -> t.Test | None:
        """ "At least 3 more than" is at least that plus 3."""
        if not isinstance(gap, t.Compare) or not (total := calculation(operation, other, gap.to)):
            return None
        sign = gap.comparison if operation == "+" else _MIRROR.get(gap.comparison, gap.comparison)
        return t.Compare(sign, total)

    g.means("Ahead", "+", "MORE THAN | exceed~/beat~")
    g.means("Ahead", "-", "LESS THAN")
    g.rule("Pred", "Gap Ahead Thing | Ahead Thing by Gap", ahead, cost=0.1)
    g.rule("Pred", "Cardinal Ahead/Plus Who | [equal to] Who Plus Cardinal", offset_from_any)


def _between_amounts(above: t.Comparison, below: t.Comparison, a: t.Thing, b: t.Thing) -> t.Test | None:
    """Either of two sums may be the smaller."""
    orders = [(a, b)] if isinstance(a, t.Number) or isinstance(b, t.Number) else [(a, b), (b, a)]
    ways = (mix("and", t.Compare(above, low), t.Compare(below, high)) for low, high in orders)
    return None if type_of(a) == type_of(b) == "number" else mix("or", *ways)


def _ranges(g: Grammar, c: Composer) -> None:
    def chained(
        a: t.Thing, b: t.Thing, last: t.Thing, first: t.Comparison, second: t.Comparison
    ) -> t.Claim | None:
        """ "10 <= sum(top) <= 20"."""
        return c.say(b, mix("and", t.Compare(_MIRROR.get(first, first), a), t.Compare(second, last)))

    g.rule("Pred", "between Amount and Amount", partial(_between_amounts, ">=", "<="), cost=0.1)
    g.rule("Clause", "Amount Sign Amount Sign Amount", chained)
