"""Working with amounts: plus and times, remainders, divisibility, parity, and how numbers go together."""

from functools import partial
from typing import Any

from ...question import tree as t
from ...question.sorts import VALUED, is_definite, sort
from ..claims import Claims
from ..patterns import Grammar
from ..shapes import IT, Apart, Noun, Remainder, equals, numbers
from .comparisons import compare
from .quantities import bound


def add(g: Grammar, c: Claims) -> None:
    _calculations(g, c)
    _divisibility(g, c)
    _number_bonds(g, c)


def _amount(thing: t.Thing) -> t.Thing | None:
    """In a calculation, a part of the house stands for its sum."""
    if not is_definite(thing):
        return None
    return t.Measure("sum", thing) if sort(thing) == "area" else thing if sort(thing) in VALUED else None


def _calc(operation: t.Operation, left: t.Thing, right: t.Thing) -> t.Thing | None:
    if isinstance(left, t.Measure) and sort(right) == "area":
        right = t.Measure(left.name, right)
    a, b = _amount(left), _amount(right)
    return t.Calc(operation, a, b) if a and b else None


def _calculations(g: Grammar, c: Claims) -> None:
    g.means("Times", "*", "times/* | multiplied by")
    g.means("Times", "/", 'divided by | "/"')
    g.means("Times", "mod", "mod/modulo/%")
    g.means("Plus", "+", "plus/+ | added to")
    g.means("Plus", "-", "minus/- | take away | subtract")
    g.rule("Term", "(Term | Atom) Times Atom", lambda term, a, b, sign: _calc(sign, term, a) if term else _calc(sign, a, b), 0.1)
    g.rule("Addend", "Term | Atom", lambda term, atom: term or (atom if _amount(atom) else None))
    g.rule("Sum", "(Sum | Addend) Plus Addend", lambda left, a, b, sign: _calc(sign, left, a) if left else _calc(sign, a, b), 0.1)
    g.rule("Thing", "Term | Sum", lambda term, total: term or total)

    g.means("Factor", 2, "twice/double")
    g.means("Factor", 3, "thrice/triple/treble")
    g.rule("Factor", "Cardinal times")
    g.rule("Atom", "Factor [of | as big/much/large as] Atom", lambda k, of: _calc("*", t.Number(k), of), cost=0.05)
    g.rule("Atom", "half [of | as big/much/large as] Atom", lambda of: _calc("/", of, t.Number(2)), cost=0.2)
    g.rule("Atom", "ITS Factor", lambda k: t.Calc("*", t.Number(k), IT))
    g.means("Atom", t.Calc("/", IT, t.Number(2)), "ITS half")
    g.means("Atom", t.Calc("*", IT, IT), "ITS square")
    g.means("Atom", t.Calc("+", IT, t.Number(1)), "ITS successor", "the next number [up]")
    total = sum(range(c.board.numbers + 1))
    g.means("Atom", t.Number(total / 2 if total % 2 else total // 2), "half [of] the [grand/overall/whole] total")
    g.rule("Atom", "[absolute/positive] difference/gap between/of Thing and Thing", partial(_calc, "difference"))
    g.rule("Atom", "[absolute/positive] difference/gap between/of/in Thing", lambda of: (pair := c.each_of(of)) and (_calc("difference", *pair) if len(pair) == 2 else None), 0.1)
    g.rule("Atom", "difference/gap between [the] MOST [NUMBER] and LEAST [NUMBER/NUMBERS] OF Thing", partial(c.measured, "range"))
    g.rule("Atom", "difference/gap between [the] LEAST [NUMBER] and MOST [NUMBER/NUMBERS] OF Thing", partial(c.measured, "range"))
    g.rule("Atom", '"|" Addend - Addend "|"', partial(_calc, "difference"))
    g.rule("Atom", "remainder (when/of/if [you divide] | from/after dividing) Thing [BE] [divided] by Atom", partial(_calc, "mod"))
    g.rule("Atom", "last/ones/units/final digit of Thing", lambda of: _calc("mod", of, t.Number(10)))
    g.rule("Worked", "(subtract/take) Thing [away] from Thing", lambda a, b: _calc("-", b, a))
    g.rule("Worked", "divide Thing by Thing", partial(_calc, "/"))
    g.rule("Worked", "add Thing to Thing", partial(_calc, "+"))

    def ahead(gap: t.Test, operation: t.Operation, other: t.Thing) -> t.Test | None:
        """ "At least 3 more than" is at least that plus 3."""
        if not isinstance(gap, t.Compare):
            return None
        sign: Any = gap.comparison if operation == "+" else gap.comparison.translate(str.maketrans("<>", "><"))
        total = _calc(operation, other, gap.to)
        return total and t.Compare(sign, total)

    g.means("Ahead", "+", "MORE THAN")
    g.means("Ahead", "-", "LESS THAN")
    g.rule("Pred", "Gap Ahead Thing", ahead, cost=0.1)
    g.rule("Pred", "(Ahead | Beats) Thing by Gap", lambda way, beats, other, gap: ahead(gap, way or beats, other))
    g.means("Beats", "+", "exceed~/beat~")
    g.rule("Pred", "differ~ by Gap | Gap apart | HAVE [a] difference/gap of Gap | whose difference BE Gap", partial(Apart, "difference"))
    g.rule("Pred", "differ~ from Atom by Gap | Gap (away from | of/from/off) Atom", lambda other, gap: Apart("difference", gap, other), 0.4)


def _divisibility(g: Grammar, c: Claims) -> None:
    g.phrase("EVENLY", "evenly/exactly/equally/perfectly", "with no remainder/remainders", "without [a] remainder")
    g.rule("Pred", "[EVENLY] (divisible/dividable by/with/into | divide~ [EVENLY] by | be divided [EVENLY] by) Thing [EVENLY]", partial(compare, "multiple"))
    g.rule("Pred", "[EVENLY] (divide~ [EVENLY] [into] | go/goes/going [EVENLY] into) Thing [EVENLY]", partial(compare, "factor"))
    g.rule("Pred", "(IN/from/of | part of) Numeral ['s] (times/* | multiplication) table/tables", lambda n: bound("multiple", n))
    g.rule("Noun", "Numeral ['s] times/* table/tables NUMBER/NUMBERS", lambda n: Noun(numbers(bound("multiple", n)), True))
    g.rule("Nominal", "[a] multiple/multiples of Thing", partial(compare, "multiple"))
    g.rule("Nominal", "[a] factor/factors/divisor of Thing", partial(compare, "factor"))
    g.rule("Clause", "can/could you/i/we divide Thing [EVENLY] by Atom [EVENLY]", lambda what, by: c.say(_amount(what), compare("multiple", by)))

    g.rule("Pred", "[congruent/equivalent/equal to | =] Counted [\"(\"] mod/modulo Numeral [\")\"]", lambda left, by: Remainder(by, left))
    g.rule("Counted", "Numeral | Bound", lambda n, test: test or equals(n))
    g.phrase("DIVIDING", "(when/if/on/after/upon) [you/it/it's | it BE] divided/divide/dividing/division [it] by", "mod/modulo")
    g.rule("Pred", "(leave~/give~/HAVE) ([a] remainder [of] Counted | Counted (left over | as [a] remainder)) DIVIDING Numeral", lambda left, by: Remainder(by, left))
    g.rule("Pred", "(leave~/give~/HAVE) no remainder DIVIDING Numeral", lambda by: bound("multiple", by))
    g.rule("Pred", "(leave~/give~/HAVE) a remainder DIVIDING Numeral", lambda by: t.Not(bound("multiple", by)))
    g.rule("Pred", "end~ in/with [a] Counted", partial(Remainder, 10))
    g.rule("Pred", "Cardinal more than a multiple of Numeral", lambda left, by: Remainder(by, equals(left % by)) if by else None)

    g.phrase("COPRIME", "coprime | co prime | relatively/mutually prime")
    g.phrase("PARITY", "[of/HAVE] [a] SAME parity")
    g.means("Link", "coprime", "COPRIME to/with")
    g.means("Link", "same parity", "PARITY as/with")
    g.means("Link", "consecutive", "consecutive with/to")
    g.rule("Pred", "Link Thing", compare)
    g.means("Link", "multiple", "a multiple of", cost=0.5)
    g.means("Link", "factor", "a factor of", cost=0.5)
    g.rule("Pred", "(Link | Sign) (EACHOTHER | the later ones)", lambda a, b: t.Mutual(a or b))
    g.rule("Pred", "never (Link | Sign) (EACHOTHER | the later ones)", lambda a, b: t.Mutual(a or b, False))
    g.means("Pred", t.Mutual("coprime"), "[pairwise] COPRIME")
    g.means("Pred", t.Mutual("same parity"), "PARITY")
    g.means("Pred", t.Mutual("same parity", False), "[of/HAVE] [a] DIFFERENT/opposite parity/parities")
    g.rule("Pred", "[of/HAVE] [a] DIFFERENT/opposite parity FROM Thing", lambda to: t.Not(compare("same parity", to)))
    common = t.Has("gcd", bound(">", 1))
    g.means("Pred", common, "(HAVE/share~) [a] (common factor/divisor | factor [in common]) [(MORE THAN | other than) one]")
    g.means("Pred", t.Mutual("="), "[exactly] SAME [as/to EACHOTHER]", "match~/tie~/tied/balance~/level")
    g.means("Pred", t.Mutual("=", False), "[pairwise] DIFFERENT [from EACHOTHER]", "differ~")
    g.rule("Pred", "match~ Thing", partial(compare, "="))
    g.phrase("ALONG", "[going/reading] [from] left to right", "across")
    g.means("Pred", t.Mutual("<"), "[IN] (increase~/ascending/rising | go/goes/going up | get/gets/getting MORE) [order] [ALONG]")
    g.means("Pred", t.Mutual(">"), "[IN] (decrease~/descending/falling | go/goes/going down | get/gets/getting LESS) [order] [ALONG]")
    g.means("Pred", t.Mutual("<="), "non decreasing [ALONG]")
    g.means("Pred", t.Mutual(">="), "non increasing [ALONG]")


def _number_bonds(g: Grammar, c: Claims) -> None:
    run = t.Mutual("consecutive")
    g.means("Adjective", run, "consecutive/successive/sequential")
    g.means("Pred", run, "in sequence/order | one after [the] other/another | follow~ [on from] EACHOTHER")
    g.means("Pred", run, "(form~/make~) a run/sequence | next to EACHOTHER (when you count | in counting | on the number line)")
    g.means("Pred", run, "in a row", cost=0.5)
    g.rule("Noun", "[number] bond/bonds/pair/pairs to/of/for Numeral", lambda n: Noun(t.Group(size=2, bond=t.Has("sum", equals(n)))))
    g.rule("Noun", "run/sequence of Numeral [consecutive] [NUMBERS]", lambda n: Noun(t.Group(size=n, bond=run)))
