"""Divisibility, remainders and last digits."""

from functools import partial

from ....question import tree as t
from ....question.number_sets import is_fixed
from ....question.tree import bound, equals
from ...compose.composer import Composer
from ...compose.meanings import Noun, Remainder
from ...parser.patterns import Grammar
from ..rooms.comparisons import compare
from .arithmetic import as_amount, calculation, difference_of


def add(g: Grammar, c: Composer) -> None:
    _divisibility(g, c)
    _halving(g, c)
    _remainders(g, c)
    _last_digits(g)


def _shared_out(c: Composer, what: t.Thing, by: t.Thing) -> t.Claim | None:
    """ "Can you share the top row equally between 3?"."""
    return c.say(as_amount(what), compare("multiple", by))


def _divisibility(g: Grammar, c: Composer) -> None:
    def of_kind(amount: t.Thing | None, noun: Noun) -> t.Claim | None:
        kind = c.members.membership(noun.group)
        return c.say(amount, kind) if kind and is_fixed(kind) else None

    def shifted(what: t.Thing, by: int, ahead: t.Operation, noun: Noun) -> t.Claim | None:
        """ "Is the sum one more than a prime?"."""
        return of_kind(calculation("-" if ahead == "+" else "+", what, t.Number(by)), noun)

    g.phrase(
        "EVENLY",
        "evenly/exactly/equally/perfectly | with no remainder/remainders | without [a] remainder/rest",
    )
    g.phrase(
        "DIVISIBLE", "divisible/dividable by/with/into/for | divide~ [EVENLY] by | be divided [EVENLY] by"
    )
    g.rule("Pred", "[EVENLY] DIVISIBLE Thing [EVENLY]", partial(compare, "multiple"))
    g.phrase("DIVIDES", "divide~ [EVENLY] [into] | go/goes/going [EVENLY] into")
    g.rule("Pred", "[EVENLY] DIVIDES Thing [EVENLY]", partial(compare, "factor"))
    g.rule("Pred", "WE can divide [EVENLY] by Numeral", partial(bound, "multiple"))
    g.rule(
        "Clause",
        "can/could WE divide/share/split Thing [out] [EVENLY] by/between/into Atom [EVENLY]",
        partial(_shared_out, c),
    )
    g.rule(
        "Clause",
        "can/could Thing be shared/split [out] [EVENLY] by/between/into/among Atom [EVENLY]",
        partial(_shared_out, c),
    )
    g.rule("Clause", "[AUX] Thing [IS] Cardinal Ahead a Noun", shifted)


def _halving(g: Grammar, c: Composer) -> None:
    g.phrase("BE_HALVED", "[be] (halved | split/divided/shared/cut [EVENLY] in/into half/two/halves)")
    g.rule(
        "Clause",
        "can/could (WE halve/half Thing [EVENLY] | Thing BE_HALVED)",
        lambda what: _shared_out(c, what, t.Number(2)),
    )


def _remainders(g: Grammar, c: Composer) -> None:
    def congruent(both: t.Thing, modulus: int) -> t.Claim | None:
        """ "Are the row sums congruent mod 3?"."""
        return c.say(difference_of(c, both), bound("multiple", modulus))

    def leaving(left: t.Test, divisor: int) -> Remainder:
        return Remainder(divisor, left)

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
    g.rule(
        "Division",
        "when/if (WE divide/share Thing | Thing BE divided/shared) by/between Atom",
        partial(calculation, "mod"),
    )
    g.rule("Clause", "THERE a/any remainder Division", lambda left: c.say(left, bound(">", 0)))
    g.rule("Clause", "BE remainder Gap Division", lambda test, left: c.say(left, test))
    g.rule("Clause", "[AUX] Thing [IS] congruent/SAME/equivalent mod/modulo Numeral", congruent)


def _last_digits(g: Grammar) -> None:
    g.rule("Pred", "end~/finish~ in/with/by/on [a] Gap", partial(Remainder, 10))
    g.rule("Pred", "end~ in/with a Numeral", lambda digit: Remainder(10, equals(digit)))
    g.rule(
        "Pred",
        "end~ in/with [a] Numeral or [a] Numeral",
        lambda *two: Remainder(10, t.Mix("or", tuple(map(equals, two)))),
    )
