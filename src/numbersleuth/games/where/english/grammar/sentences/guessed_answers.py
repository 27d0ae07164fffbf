"""An open question with a guess at its answer: "where is 3, is it upstairs?"."""

from ....question import tree as t
from ...compose.composer import Composer
from ...compose.meanings import Pred
from ...parser.patterns import Grammar
from .clauses import say_of_count


def add(g: Grammar, c: Composer) -> None:
    def how_many(group: t.Group | None, pred: Pred, count: t.Test) -> t.Claim | None:
        """ "How many primes are upstairs, is it two?"."""
        return say_of_count(c, count, group, pred)

    g.phrase("IS_IT", "[,/./:/-] (BE it/he/she/they/that/there | [MODAL] it be)")
    g.rule("Clause", "where (BE Thing | YOU OWN Thing | MODAL Thing LIVES) IS_IT Says", c.say)
    g.rule("Clause", "what/who [BE/LIVES] Says IS_IT Who", lambda says, who: c.say(who, says))
    g.rule("Clause", "what/who [BE/LIVES] IN Area IS_IT Adjective", c.say)
    g.rule(
        "Clause",
        "what/which NUMBER/ROOM/ROW/COLUMN/one [AUX] Says IS_IT Thing",
        lambda says, it: c.say(it, says),
    )
    g.rule("Clause", "what/which ROOM/ROW/COLUMN BE Who IN IS_IT Place", c.say)
    g.rule("Clause", "[count/total] how many [Plural] [BE [there] | YOU OWN] Pred (IS_IT | ,) Gap", how_many)
