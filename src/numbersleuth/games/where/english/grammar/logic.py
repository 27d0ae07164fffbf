"""Sentences joined by and, or, if and unless, or wrapped in "is it false that"."""

from functools import partial
from typing import Any

from ...question import tree as t
from ...question.sorts import sort
from ..claims import Claims, turned
from ..patterns import Grammar
from ..shapes import IT, join, needs_here, swap

Parts = tuple[t.Claim, ...]


def add(g: Grammar, c: Claims) -> None:
    _frames(g)
    _joins(g, c)


def _frames(g: Grammar) -> None:
    g.phrase("TRUE", "true/correct/right/accurate/fair/safe/so/ok", "the case | a fact")
    g.phrase("FALSE", "false/wrong/untrue/incorrect/mistaken/inaccurate", "a lie/mistake | lying", "not TRUE")
    g.phrase("THINKING", "to/in/if [i] (say~/said/think~/guess~/assume~/suppose~/believe~/claim~/conclude~/state~)")
    g.phrase("FRAME", "AUX it/i/this/that [be] | it/i AUX [be] | am i | i am | is/its")
    g.phrase("IS_TRUE", "[FRAME] TRUE (that | THINKING [that])", "FRAME TRUE [:]", "AUX it [be] that", "does it hold that")
    g.phrase("IS_TRUE", "AUX not it TRUE [that]", "AUX the following [statement] TRUE [:]")
    g.phrase("IS_FALSE", "[FRAME] FALSE (that | THINKING [that])", "FRAME FALSE [:]", "it AUX not TRUE [that]")
    g.rule("Clause", "IS_TRUE Clause")
    g.rule("Claim", "IS_TRUE Claim", cost=0.05)
    g.rule("Claim", "IS_FALSE Claim | [can/could/may] i/we (rule out | cross off/out | eliminate/exclude) [that] Claim", turned)
    g.rule("Clause", "IS_FALSE Clause", turned, cost=0.1)
    g.rule("Clause", 'not "(" Claim ")"', turned)
    g.rule("Claim", "i (do not think/suppose/believe/reckon | doubt) [that] Claim", lambda claim: [turned(claim), claim])
    g.rule("Claim", "(AUX it [be] | IS) FALSE THAT Claim", turned, cost=0.1)
    g.rule("Claim", "Claim [,/.] (AUX that/this/it | am i) FALSE", turned)
    g.rule("Clause", '"(" Claim ")"')


def _joins(g: Grammar, c: Claims) -> None:
    def follow(first: t.Claim, second: t.Claim | None) -> t.Claim | None:
        """In "if 3 is on top, is it in a corner?", the second half borrows from the first."""
        lead = first.parts[-1] if isinstance(first, t.Join) else first
        if second is None or not isinstance(lead, t.Is):
            return second
        if isinstance(second, t.Is) and second.subject == IT and isinstance(lead.subject, t.Number):
            return swap(second, IT, lead.subject)
        areas = [node for node in t.walk(lead) if isinstance(node, t.Area | t.Home)]
        return c.say(areas[0], t.Where(second)) if len(areas) == 1 and needs_here(second) else second

    def likewise(first: t.Claim, subject: t.Thing, denied: bool = False) -> t.Claim | None:
        """ "… then so is 1"."""
        if not isinstance(first, t.Is):
            return None
        if isinstance(first.subject, t.Measure) and sort(subject) == "area":
            subject = t.Measure(first.subject.name, subject)
        claim = c.say(subject, first.test)
        return turned(claim) if denied else claim

    def joined(link: t.Link, first: t.Claim, second: t.Claim | None) -> Any:
        return join(link, first, follow(first, second))

    def implies(condition: t.Claim, then: t.Claim | None) -> t.Claim | None:
        then = follow(condition, then)
        return then and t.If(condition, then)

    def truths(quantity: Any, parts: Parts) -> t.Claim | None:
        match c.quantified(quantity, t.NUMBERS):
            case t.Some("every"):
                return join("and", *parts)  # type: ignore[no-any-return]
            case t.Some("at least", 1):
                return join("or", *parts)  # type: ignore[no-any-return]
            case t.Some(how, int(count)):
                return t.Truths(how, count, parts)
        return None

    g.phrase("AND", "[,] (and/but/while/whilst/whereas/yet | and [also] that | and at the same time)")
    g.phrase("OR", "[,] (or | or else/that | or alternatively)")
    g.rule("Clauses", "(Clause | Clauses) ,/; Clause", lambda a, b, more: (*more, a) if more else (a, b), cost=0.2)
    g.rule("AllOf", "(Clause | AllOf) AND Clause", lambda a, b, more: joined("and", more, a) if more else joined("and", a, b), 0.3)
    g.rule("AllOf", "Clauses AND Clause", lambda parts, last: join("and", *parts, last), cost=0.3)
    g.rule("AllOf", "Clauses", lambda parts: join("and", *parts) if len({type(p) for p in parts}) == 1 and all(isinstance(getattr(p, "subject", None), t.Number) for p in parts) else None, 1.5)
    g.rule("AllOf", "Clause with Thing Pred", lambda a, who, pred: join("and", a, c.say(who, pred)), cost=1.2)
    g.rule("Option", "Clause | AllOf", lambda clause, both: clause or both)
    g.rule("AnyOf", "(Option | AnyOf) OR Option", lambda a, b, more: joined("or", more, a) if more else joined("or", a, b), 0.3)
    g.rule("AnyOf", "Clauses OR Clause", lambda parts, last: join("or", *parts, last), cost=0.3)
    g.rule("Claim", "Option | [AUX] [either] AnyOf", lambda one, more: one or more)
    g.rule("Claim", "[AUX] both AllOf", cost=0.1)
    g.rule("Claim", "[AUX] neither Clause [,] nor Clause", lambda a, b: turned(join("or", a, b)), cost=0.1)
    g.rule("Claim", "[AUX] [either] AnyOf [,] but not both", lambda any_of: t.Truths("exactly", 1, any_of.parts))
    g.rule("Claim", "Clause xor Clause", lambda a, b: t.Truths("exactly", 1, (a, b)))
    g.rule("Claim", "Clause (iff | if and only if | exactly when) Clause", lambda a, b: t.Truths("not exactly", 1, (a, b)))

    g.means("Echo", False, "AUX | too/also | as well")
    g.means("Echo", True, "[AUX] not")
    g.rule("Echoing", "so AUX Thing | Thing Echo | AUX Thing (too/also | as well)", lambda who, denied: (who, bool(denied)))
    g.rule("AllOf", "Clause AND Echoing", lambda first, echo: join("and", first, likewise(first, *echo)), cost=0.3)

    g.phrase("IF", "if/whenever/when/assuming/supposing/suppose/provided [that]")
    g.phrase("THEN", "[,] then | ,", "[,] [then] (does it/that follow/mean | must it be) [that]")
    g.rule("Claim", "IF Claim [THEN] Claim", implies, cost=0.2)
    g.rule("Claim", "IF Claim [THEN] Echoing", lambda first, echo: implies(first, likewise(first, *echo)))
    g.rule("Claim", "IF Claim [THEN] Thing [AUX] not", lambda first, who: implies(first, likewise(first, who, True)))
    g.rule("Claim", "Option [,] IF Option", lambda then, condition: implies(condition, then), cost=0.6)
    g.rule("Claim", "Option (implies/imply/mean/means [that] | only if) Option", implies, cost=0.2)
    g.rule("Claim", "Option unless Option", partial(joined, "or"))

    g.phrase("THESE", "these/those/following/them [two/three/four] [things/statements/claims/facts/conditions]")
    g.rule("Listed", "Clauses | (Clauses | Clause) [,/;] and/or Clause", lambda more, a, b: (*more, *[a] * bool(a)) if more else (a, b))
    g.rule("Claim", "[AUX] Quantity [of] THESE [AUX] (true/hold/holds/correct/right) [:/./,] Listed", truths)
    g.rule("Claim", "[AUX] Quantity [of] THESE [AUX] (false/wrong) [:/./,] Listed", lambda q, parts: truths(q, tuple(map(turned, parts))))

    # "You said that 5 is on top, so is it on the left?" asks only the last part.
    g.phrase("KNOWN", "(i/we [already] know | you [already] said/say | you told me/us | since/because/given/as | seeing as | now) [that]")
    g.rule("Asked", "Claim")
    g.rule("Asked", "KNOWN Claim (,/./; [so/but/and] | so/but) Claim", follow, cost=0.3)
    g.rule("Asked", "Claim ,/./; so Claim", follow, cost=0.6)
