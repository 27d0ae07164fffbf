"""Lists of things: "3, 4 and 5", "either 3 or 4", "neither 3 nor 4"."""

from functools import partial

from ....question import tree as t
from ....question.number_sets import is_fixed
from ....question.type_check import is_definite, type_of
from ...compose.composer import Composer
from ...compose.meanings import is_listed, several
from ...parser.patterns import Grammar, Unlikely

Run = tuple[t.Thing, ...]


def add(g: Grammar, c: Composer) -> None:
    _runs(g)
    _lists(g, c)


def _is_placed(thing: t.Thing) -> bool:
    return isinstance(thing, t.Some | t.Whole) and not all(map(is_fixed, thing.group.tests))


def _runs(g: Grammar) -> None:
    def longer(run: Run, atom: t.Thing) -> Run | None:
        areas = {type_of(thing) in ("area", "areas") for thing in (run[0], atom)}
        # In "one of 1, 2 and one of 5, 6", the second "one of" is no part of the first list.
        nested = isinstance(run[-1], t.Number) and isinstance(atom, t.Some) and atom.group.among
        nested = nested or (
            isinstance(atom, t.Number) and isinstance(run[-1], t.Some) and run[-1].group.among
        )
        return (*run, atom) if len(areas) == 1 and atom not in run and not nested else None

    def linked(run: Run, atom: t.Thing) -> Run | Unlikely | None:
        """ "The odds upstairs and the evens downstairs" is two claims, not one list."""
        lopsided = _is_placed(run[-1]) and not _is_placed(atom)
        mixed = isinstance(run[-1], t.Number) and isinstance(atom, t.Some) and atom.count not in (0, 1)
        mixed = mixed or (
            isinstance(run[-1], t.Whole) and is_listed(run[-1].group) and isinstance(atom, t.Number | t.Whole)
        )
        return Unlikely(longer(run, atom), 1.2) if lopsided or mixed else longer(run, atom)

    def unmarked(kind: type, run: Run, atom: t.Thing) -> Run | None:
        """ "3 4 5", with no commas, must be all numbers or all single rooms."""
        alike = all(
            isinstance(thing, kind) and len(getattr(thing, "rooms", ())) < 2 for thing in (*run, atom)
        )
        return longer(run, atom) if alike else None

    def slashed(run: Run, atom: t.Thing) -> Run | Unlikely | None:
        """ "Top left/top right". Between numerals it may be a fraction."""
        return linked(run, atom) if isinstance(atom, t.Area) else None

    g.rule("Run", "Atom", lambda atom: (atom,))
    g.rule("Run", "Run , Atom", longer, cost=0.05)
    g.rule("Run", "Run Atom", partial(unmarked, t.Number), cost=0.2)
    g.rule("Run", "Run Atom", partial(unmarked, t.Area), cost=0.9)
    g.rule("Ands", "Run/Ands (and | as well as) Atom", linked)
    g.rule("Ors", "Run/Ors or [else] Atom", linked)
    g.rule("Ors", 'Run/Ors "/" Atom', slashed)
    g.rule("Nors", "Run/Nors nor/neither Atom", longer)


def _lists(g: Grammar, c: Composer) -> None:
    def each(run: Run) -> t.Thing | None:
        return several("and", *map(c.members.one_by_one, run))

    def without_and(run: Run) -> t.Thing | None:
        return (
            c.members.listed("and", run)
            if len(run) > 1 and c.members.group_of(t.Several("and", run))
            else None
        )

    def or_both(run: Run) -> t.Thing | None:
        """ "3, 4 or both"."""
        return c.members.listed("or", run) if len(run) == 2 else None

    def no_list(run: Run) -> t.Thing | None:
        """ "No 3 or 4"."""
        return c.members.listed("nor", run) if all(map(is_definite, run)) else None

    def the_numbers(of: t.Thing) -> t.Thing | None:
        """ "The numbers 3, 4 and 5"."""
        return of if isinstance(of, t.Several | t.Whole) and c.members.group_of(of) else None

    g.rule("Thing", "Atom")
    g.rule("Thing", "Ands", partial(c.members.listed, "and"))
    g.rule("Thing", "Run", without_and, cost=0.4)
    g.rule("Thing", "both Ands", each)
    g.rule("Thing", "each of Ands", each, cost=0.1)
    g.rule("Thing", "[either] Ors [or both of them]", partial(c.members.listed, "or"))
    g.rule("Thing", "Run or both [of them]", or_both)
    g.rule("Thing", "neither/nor Nors/Ors", partial(c.members.listed, "nor"))
    g.rule("Thing", "no Ors/Nors", no_list)
    g.rule(
        "Thing", "Ors , and Ors", lambda *runs: several("and", *(c.members.listed("or", run) for run in runs))
    )
    g.rule("Thing", "[all] NUMBERS Thing", the_numbers, cost=0.1)
