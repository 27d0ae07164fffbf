"""How numbers go together: consecutive, coprime, of one parity, in order."""

from dataclasses import replace

from ....question import tree as t
from ....question.tree import bound, equals, inside, numbers, same, some
from ...compose.composer import Composer
from ...compose.meanings import HERE, IT, Noun, as_who, where
from ...parser.patterns import Grammar
from ..rooms.comparisons import compare
from .arithmetic import offset_from_any

_DIVIDING = t.Not(t.Mutual("factor", holds=False))


def add(g: Grammar, c: Composer) -> None:
    _links(g)
    _in_order(g)
    _number_bonds(g, c)
    _one_from_another(g)


def _links(g: Grammar) -> None:
    """ "Coprime to 6", "of the same parity"."""
    g.phrase("COPRIME", "coprime | co prime | relatively/mutually prime")
    g.phrase("PARITY", "[of/HAVE] [a] SAME parity")
    g.phrase("OTHER_PARITY", "[of/HAVE] [a] DIFFERENT/opposite parity/parities")
    g.means("Link", "coprime", "COPRIME to/with")
    g.means("Link", "same parity", "PARITY as/with")
    g.rule("Pred", "Link Thing", compare)
    g.rule("Pred", "OTHER_PARITY FROM Thing", lambda to: t.Not(compare("same parity", to)))
    g.rule("Pred", "Link/Sign EACHOTHER", t.Mutual)
    g.means("Pred", t.Mutual("coprime"), "[pairwise] COPRIME")
    g.means("Pred", t.Mutual("same parity"), "PARITY")
    g.means("Pred", t.Mutual("same parity", holds=False), "OTHER_PARITY")
    g.phrase("COMMON_FACTOR", "(common factor/divisor | factor [in common]) [(MORE THAN | other than) one]")
    g.means("Pred", t.Has("gcd", bound(">", 1)), "HAVE/share~ [a] COMMON_FACTOR")
    g.means("Pred", t.Mutual("="), "[exactly] SAME [as/to EACHOTHER] | match~/tie~/tied/balance~")
    g.means("Pred", t.Mutual("=", holds=False), "[pairwise] DIFFERENT [from EACHOTHER] | differ~")


def _in_order(g: Grammar) -> None:
    run = t.Mutual("consecutive")

    g.phrase("ALONG", "[order] [going/reading | as WE go/move/read] [from] left to right | order/across")
    g.phrase("GETTING", "go/goes/going/get/gets/getting")
    g.means("Pred", t.Mutual("<"), "[IN] (increase~/ascending/rising | GETTING up/MORE) [ALONG]")
    g.means("Pred", t.Mutual(">"), "[IN] (decrease~/descending | GETTING down/LESS) [ALONG]")
    g.means("Adjective", run, "consecutive/successive/sequential/continuous")
    g.means(
        "Pred",
        run,
        "in sequence/order | one after other/another | (follow~ [on from]"
        " | come/comes/coming [straight/right] after) EACHOTHER",
    )
    g.means("Pred", run, "form~/make~ a run/sequence")
    g.means("Pred", run, "in a row EXAMPLES")


def _number_bonds(g: Grammar, c: Composer) -> None:
    """Pairs with a given sum or product."""

    def making(total: int, group: t.Group) -> t.Claim | None:
        """ "Can you make 10 with two numbers in the top row?"."""
        return c.say(some(replace(group, size=2)), t.Has("sum", equals(total)))

    g.rule(
        "Noun",
        "[number] bond/bonds/pair/pairs/friends to/of/for Numeral",
        lambda n: Noun(t.Group(size=2, bond=t.Has("sum", equals(n)))),
    )
    g.rule("Clause", "can/could WE make Numeral (with/from/using | by adding) two [of] Members", making)
    g.rule("Pred", "make~ a [number] bond to Numeral", lambda n: t.Has("sum", equals(n)))


def _holds_with_multiple(factor: int) -> t.Test | None:
    """ "Does any row have a number and its double?"."""
    held = some(numbers(inside(HERE)))
    multiple = offset_from_any(factor, "*", held)
    return where(t.Is(held, multiple)) if multiple else None


def _one_from_another(g: Grammar) -> None:
    """ "A number and its double", "n and n + 1"."""

    def stepped(step: t.Thing, unit: t.Unit) -> t.Claim:
        """ "Is there an n with n and n + 1 in the same room?"."""
        return t.Is(t.ANYTHING, t.At(same(unit), as_who(step)))

    g.rule("Pred", "SUCH one [NUMBER] (divide~ | BE a factor/multiple of) another/other", lambda: _DIVIDING)
    g.rule(
        "Clause",
        "THERE a NUMBER and ITS Factor Sharing",
        lambda k, unit: stepped(t.Calc("*", t.Number(k), IT), unit),
    )
    g.rule("Held", "[both] a NUMBER and ITS Factor", _holds_with_multiple)
