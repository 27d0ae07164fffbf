"""A thing named first, or left out: "the top row, is its sum even?", "apart from 1, …"."""

from dataclasses import replace

from ....question import tree as t
from ....question.negation import negate_test
from ....question.tree import narrowed
from ....question.type_check import type_of
from ...compose.composer import Composer
from ...compose.meanings import HERE, IT, Pred, deny
from ...compose.rewriting import needs_here
from ...compose.topics import counting_only, leaving_out
from ...parser.patterns import Grammar, Unlikely
from ..nouns.quantities import ANY


def add(g: Grammar, c: Composer) -> None:
    _place_as_topic(g, c)
    _about_words(g)
    _thing_as_topic(g, c)
    _leaving_out_members(g, c)
    _leaving_out_rooms(g, c)
    _unnamed_subject(g, c)


def _place_as_topic(g: Grammar, c: Composer) -> None:
    def at_the_end(claim: t.Claim, place: t.At) -> t.Claim | None:
        """ "Is the sum even in the top row?"."""
        return c.topics.within(c.members.settled(place).to, claim) if needs_here(claim) else None

    def bare(spot: frozenset[int], claim: t.Claim) -> t.Claim | None:
        """ "Top row, is the sum even?"."""
        return c.topics.within(t.Area(spot), claim) if needs_here(claim) or len(spot) == 1 else None

    g.rule("Clause", "IN Area [,] Claim", c.topics.within, cost=0.2)
    g.rule("Clause", "Line ,/: Claim", lambda line, claim: c.topics.within(t.Area(line), claim), cost=0.2)
    g.rule("Clause", "Spot [,/:] Claim", bare, cost=0.5)
    g.rule("Clause", "Clause Place", at_the_end, cost=0.4)
    g.rule(
        "Clause",
        "Clause (if/when) WE (look~ [in/at/into] | open~/check~) Area",
        lambda claim, area: c.topics.within(area, claim),
    )


def _about_words(g: Grammar) -> None:
    g.phrase(
        "ABOUT", "for/about/regarding/concerning/consider~/take/taking/of/among/amongst/between/from/with"
    )
    g.phrase("ABOUT", "let 's/me/us try | ask~ about")
    g.phrase(
        "ABOUT", "find/pick/choose/across/over | point to | look for | [moving/move] on to | onto | back to"
    )
    g.phrase(
        "ABOUT", "as for/to | out of | what/how about | think~/talk~/speak~ about/of | focus~ on | as regards"
    )
    g.phrase("ABOUT", "[if/when WE] (look~ [only/just] at/in/into | go/went/walk~ [into/to/in])")


def _thing_as_topic(g: Grammar, c: Composer) -> None:
    """ "As for 3, is it upstairs?"."""

    g.rule(
        "Clause",
        "ABOUT Thing [,/./:] [AUX] Quantity [of them] [AUX] Says",
        lambda of, quantity, says: c.say(c.nouns.part_of(quantity, of), says),
        cost=0.2,
    )
    g.rule(
        "Clause",
        "Plural [,/:] THERE Gap",
        lambda group, count: c.clauses.exists(c.nouns.quantified(count, group)),
        cost=0.2,
    )
    g.rule(
        "Clause", "[so] Piece NOISE [,] Claim", lambda n, claim: c.topics.about(t.Number(n), claim), cost=0.5
    )
    g.rule("Clause", "ABOUT [only/just] Thing [only] [,/./:] Claim", c.topics.about, cost=0.2)
    g.rule("Clause", "Thing [,/./:/-] Claim", c.topics.about, cost=0.7)
    g.rule(
        "Clause",
        "ABOUT Thing [,/./:] THERE one/any Says",
        lambda of, says: c.say(c.nouns.part_of(ANY, of), says),
    )
    g.rule("Clause", "ABOUT Thing . AUX they Says", c.say, cost=0.1)
    g.rule("Clause", "ABOUT Thing [,/./:] [SAYING] [IS] Says", c.say, cost=0.3)
    g.rule("Clause", "Thing ./:/- [SAYING] [IS] Says | Thing SAYING Says", c.say, cost=0.2)


def _leaving_out_members(g: Grammar, c: Composer) -> None:
    def without_those(group: t.Group, claim: t.Claim) -> t.Claim | None:
        """ "Ignoring empty rooms, …"."""
        left_out = c.members.membership(group)
        if not left_out:
            return None
        if group.unit == "number":
            return counting_only(negate_test(left_out, whole=True), claim)
        match claim:
            case t.Is(t.Some(_, _, rooms) | t.Whole(rooms) as subject, test) if rooms.unit == group.unit:
                return t.Is(replace(subject, group=narrowed(rooms, negate_test(left_out))), test)
        return None

    def but_for(claim: t.Claim, who: t.Thing) -> t.Claim | None:
        """ "Is every room in use, except one?" leaves out a room."""
        match claim:
            case t.Is(t.Some("every", _, group), test) if group.unit != "number":
                if isinstance(who, t.Number) and isinstance(who.value, int):
                    return c.say(t.Some("exactly", who.value, group), deny(test))
                return None
        return leaving_out(who, claim)

    def only_these(group: t.Group, claim: t.Claim) -> t.Claim | None:
        """ "Counting only primes, is the top row's sum even?"."""
        kept = c.members.membership(group)
        return counting_only(kept, claim) if kept else None

    g.phrase("IGNORING", "ignoring/excluding/without/leaving/EXCEPT | leaving/setting out/aside")
    g.phrase(
        "IGNORING",
        "forget/forgetting [about] | if WE (ignore/remove/exclude | leave/take out | do not count)",
    )
    g.rule("Clause", "leaving/putting/setting Who (aside/out | to one side) [,] Claim", leaving_out)
    g.rule("Clause", "IGNORING Plural [,] Claim", without_those, cost=0.1)
    g.phrase("COUNTING", "[if WE] (count~/consider~/use~ [only/just] | only/just count~/consider~)")
    g.rule("Clause", "COUNTING Plural [,] Claim", only_these)
    g.rule("Clause", "IGNORING Who [,] Claim", leaving_out, cost=0.2)
    g.rule(
        "Clause",
        "Clause (not counting | ignoring/excluding) Plural",
        lambda claim, group: without_those(group, claim),
        cost=0.1,
    )
    g.rule(
        "Clause",
        "Clause (except [for] | besides/excluding/without/ignoring | apart/aside from | other than"
        " | not counting/including | if WE (ignore/remove~ | take/took/leave/left away/out)) Who",
        but_for,
        cost=0.1,
    )


def _leaving_out_rooms(g: Grammar, c: Composer) -> None:
    house = frozenset(range(c.board.rooms))

    def other_rooms(claim: t.Claim, spot: frozenset[int]) -> t.Claim | None:
        """ "Is every room used, except the top left?"."""
        of_rooms = (
            isinstance(claim, t.Is) and isinstance(claim.subject, t.Some) and type_of(claim.subject) == "area"
        )
        return c.topics.ignoring(house - spot, claim) if of_rooms else None

    g.rule("Clause", "IGNORING Spot [,] Claim", lambda spot, claim: c.topics.ignoring(house - spot, claim))
    g.rule("Clause", "Clause (except [for] | apart from | other than) Spot", other_rooms, cost=0.2)


def _unnamed_subject(g: Grammar, c: Composer) -> None:
    def of_it(says: Pred) -> list[t.Claim | Unlikely | None]:
        return [c.say(IT, says), Unlikely(c.say(HERE, says), 0.5)]

    g.rule("Clause", "(AUX it/he/she/they | it/he/she/they AUX | its) [SEEMS] Says", of_it, cost=0.3)
