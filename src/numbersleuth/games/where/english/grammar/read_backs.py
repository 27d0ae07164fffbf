"""The grammar of read-backs alone: a rule for each form of words that `question/read_back/` writes.

It is kept apart from the other topics because it is literal. No word is skipped, brackets bind, and
nothing is guessed, so it stays quick on long sentences. It may allow more than is ever written, such as
"do 3 holds", since the reader keeps a parse only if its read-back is the very text.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import combinations, product
from typing import Any, get_args

from ...house import Board
from ...question import tree as t
from ...question.evaluate import areas_of
from ...question.maths import SIGNS
from ...question.read_back import names
from ...question.read_back.normal_form import (
    IN_HERE,
    NO_NUMBER,
    OTHER_NUMBERS,
    all_of,
    each_once,
    is_landmark,
)
from ...question.read_back.noun_phrases import is_short, place_of, relatives
from ...question.read_back.sentences import noun_phrase, statement
from ...question.read_back.verb_phrases import EITHER_WAY, SAME
from ...question.type_check import PICKS, fits, is_definite, is_sound, member_type, type_of
from ..parser.patterns import Grammar
from ..parser.phrases import Word

Run = tuple[Any, ...]

_TOKEN = re.compile(r"\d+(?:\.\d+)?|'s\b|[a-z-]+|\S")


def _together(test: t.Test) -> t.Test:
    """Marks a test of a pair as a whole that would suit each of the two. No sound tree has a `Mix` of one."""
    return t.Mix("or", (test,))


def _unmarked(test: t.Test) -> t.Test:
    return test.parts[0] if isinstance(test, t.Mix) and len(test.parts) == 1 else test


def split(text: str) -> list[str]:
    """The words and marks, without the last question mark."""
    return _TOKEN.findall(text.lower().replace("’", "'").strip().removesuffix("?"))


def lattice(words: list[str]) -> Iterator[Word]:
    for index, word in enumerate(words):
        yield Word(index, index + 1, word)
        if word.isascii() and word[0].isdigit():
            yield Word(index, index + 1, "Amount", 0, float(word) if "." in word else int(word))


def build(board: Board) -> Grammar:
    g = Grammar(board)
    for topic in (_names, _nouns, _things, _lists, _places, _comparisons, _contents, _bunches, _sentences):
        topic(g)
    return g


_CHARACTERS = f'character/characters ["(" ({" | ".join(names.WHOLE_CAST)}) ")"] | family member/members'


def _table(g: Grammar, category: str, words: Mapping[Any, str]) -> None:
    for meaning, text in words.items():
        g.means(category, meaning, text.lower())


def _pair(*parts: Any) -> Run:
    return parts


def _whichever(first: Any, second: Any) -> Any:
    return first or second


def _longer(run: Run, last: Any) -> Run:
    return (*run, last)


def _one_or_many(unit: str, board: Board) -> str:
    return f"{names.unit(unit, board)} | {names.unit(unit, board, plural=True)}"


def _names(g: Grammar) -> None:
    board = g.board
    picture = board.theme == "picture"
    if picture:
        _table(g, "Amount", dict(enumerate(names.COUNT_WORDS)))
        _table(g, "Name", {t.Number(n): board.number_name(n) for n in range(1, board.numbers + 1)})
    g.rule("Name", "Amount", t.Number)
    for size in range(1, board.rooms + 1):
        for rooms in map(frozenset, combinations(range(board.rooms), size)):
            if name := names.area_name(rooms, board):
                g.means("Spot", t.Area(rooms), name)
                if name.endswith(" corners"):
                    g.means("Comp", t.inside(t.Area(rooms)), f"in a {name.removeprefix('the ')[:-1]}")
                if not names.inside(name).startswith("in "):
                    g.means("In", t.Area(rooms), names.inside(name))
    _table(g, "Unit", {unit: _one_or_many(unit, board) for unit in ("room", "row", "column")})
    g.phrase("NUMBERS", _CHARACTERS if picture else "number/numbers")
    for kind, (adjective, one, many) in names.KINDS.items():
        g.means("Kind", t.Kind(kind), one.lower(), many.lower())
        g.means("Comp", t.Kind(kind), adjective.lower(), *[many.lower()] * adjective.startswith("a "))
    _table(g, "Parity", {t.Kind("odd"): "odd", t.Kind("even"): "even"})
    _table(g, "Measure", {name: f"{words} | {words}s" for name, words in names.MEASURES.items()})
    _table(g, "Comparison", names.COMPARISONS)
    relations = {name: names.relation(name, board) for name in get_args(t.Relation) if name != "in"}
    _table(g, "Relation", relations)
    _table(g, "More", {sign: more for sign, (more, _) in names.MORE.items()})
    _table(g, "How", {how: how for how in SIGNS} | {"not exactly": "anything but exactly"})
    g.rule("Quantity", "How Amount", lambda how, count: (how, count) if isinstance(count, int) else None)
    g.rule("Quantity", "How half", lambda how: (how, "half"))
    g.rule("Quantity", "an Parity number", lambda parity: (parity.name, 0))
    g.means("Quantity", ("at least", 1), "a/an/any | at least one")
    g.means("Quantity", ("every", 0), "every/each/all")
    g.means("Quantity", ("exactly", 0), "no/none")
    g.rule("Size", "[exactly | Comparison] Amount", lambda sign, n: t.Compare(sign or "=", t.Number(n)))


def _nouns(g: Grammar) -> None:
    """A `Head` is the noun by itself, and a `Tail` the tests that follow it."""

    def listing(unit: t.Unit, members: Run) -> t.Group | None:
        every = [t.Number(n) for n in range(9)] if unit == "number" else map(t.Area, areas_of(unit, g.board))
        among = frozenset(index for index, member in enumerate(every) if member in members)
        return t.Group(unit, among=among) if len(among) == len(members) else None

    def listed(members: Run) -> t.Group | None:
        return next(filter(None, (listing(unit, members) for unit in get_args(t.Unit))), None)

    def described(group: t.Group, tail: Run | None, size: int = 1) -> t.Group | None:
        bonds = [test for test in tail or () if _unmarked(test) != test or not fits(test, member_type(group))]
        tests = (*group.tests, *(test for test in tail or () if test not in bonds))
        bond = all_of(tuple(map(_unmarked, bonds)))
        return None if bond and size == 1 else replace(group, tests=tests, size=size, bond=bond)

    def other(group: t.Group) -> t.Group:
        return replace(group, other=True)

    g.idle("SPELT", '"(" (Run/Ands/Ors | there are none) ")"')
    g.rule("Head", "[Parity] Kind SPELT", lambda *tests: t.Group(tests=each_once(*tests)))
    bounds = {sign: f"number/numbers {words}" for sign, words in names.BOUNDS.items()}
    _table(g, "Bounded", bounds | {word: f"{word}/{word}s of" for word in ("multiple", "factor")})
    g.rule("Head", "Bounded Amount SPELT", lambda sign, n: t.Group(tests=(t.Compare(sign, t.Number(n)),)))
    g.means("Head", t.NUMBERS, "NUMBERS")
    g.means("Head", t.Group(tests=(NO_NUMBER,)), 'NUMBERS "(" there are none ")"')
    g.rule("Head", 'NUMBERS "(" Run/Ands/Ors ")"', partial(listing, "number"))
    g.rule("Head", "Unit", t.Group)
    g.rule("Head", 'Unit "(" Run ")"', listing)
    g.means("Head", t.Group("room", among=g.board.corners), "corner room/rooms")
    _table(g, "Adjective", names.ADJECTIVES)
    g.rule("Head", "Adjective Head", lambda test, group: replace(group, tests=(test, *group.tests)))
    g.rule("Head", "other Head", other)

    g.rule("Place", "In", lambda area: t.inside(area) if is_landmark(area) else None)
    g.rule("Relative", "that Saids", each_once)
    g.rule("Relative", "where Inner", lambda claim: (t.Where(claim),))
    g.rule("Tail", "Place [Relative] | Relative", lambda place, tests: each_once(place, *tests or ()))
    g.rule("Noun", "Head [Tail]", described)
    _table(g, "Bunch", {size: f"{word}/{word}s of" for size, word in names.BUNCH_SIZES.items()})
    g.rule("Noun", "Bunch Head [Tail]", lambda size, group, tail: described(group, tail, size))
    g.rule("Listed", "Ands", listed)

    def some(quantity: Run, group: t.Group | None) -> t.Thing | None:
        return t.Some(quantity[0], quantity[1], group) if group else None

    g.rule("Atom", "Quantity [of [the]] Noun", some)
    g.rule("Marked", "Quantity of Listed", some)
    g.rule("Atom", "another Noun", lambda group: t.some(other(group)))
    g.rule("Atom", "the Noun", t.Whole)
    g.rule("Marked", "Listed", t.Whole)
    if g.board.theme == "picture":
        _table(g, "Pronoun", names.PRONOUNS)
        g.rule("Atom", "Pronoun [Tail]", lambda how, tail: some(how, described(t.NUMBERS, tail)))
        g.rule("Atom", "Pronoun else [Tail]", lambda how, tail: some(how, described(OTHER_NUMBERS, tail)))


def _things(g: Grammar) -> None:
    """An `Atom` has no list or sum at its top, and a `Part` may stand inside another thing."""
    g.rule("Atom", "Name/Spot")
    g.means("Atom", t.It(), "that number/one")
    g.means("Atom", t.Here(), "that place")
    g.rule("Atom", "its/their Unit", lambda unit: t.Home(unit, t.It()))
    g.rule("Atom", "Name 's Unit", lambda owner, unit: t.Home(unit, owner))
    g.rule("Atom", "the Unit of Part", t.Home)
    g.rule("Atom", "the number of Noun", t.Tally)
    g.rule(
        "Atom",
        "the number of NUMBERS in Part",
        lambda of: None if is_landmark(of) else t.Measure("count", of),
    )
    g.rule("Atom", "the Measure of/in/among Part", t.Measure)
    g.rule("Part", 'Atom/Marked | "[" Atom/Marked/Loose "]"')
    g.rule("Thing", "Atom/Marked/Loose")
    for operation in names.OPERATIONS:
        words = names.operation(operation, g.board)
        g.rule("Loose", words.format("Part", "Part"), partial(t.Calc, operation))


def _lists(g: Grammar) -> None:
    """A `Marked` list has a word such as "both" to show where it begins, or is of names alone."""

    def union(run: Run) -> t.Thing | None:
        areas = all(isinstance(item, t.Area) for item in run)
        return t.Area(frozenset().union(*(item.rooms for item in run))) if areas else None

    g.rule("Item", "Atom", lambda atom: atom if is_short(atom) else None)
    g.rule("Item", '"[" Thing "]"')
    g.rule("Run", "Item", _pair)
    g.rule("Run", "Run , Item", _longer)
    for link in get_args(t.Link):
        g.rule(f"{link.title()}s", f"Run {link} Item", _longer)
    g.rule("Marked", "(both | all of) Ands", partial(t.Several, "and"))
    g.rule("Marked", "either Ors", partial(t.Several, "or"))
    g.rule("Marked", "neither Nors", partial(t.Several, "nor"))
    g.rule("Marked", "Ands together", union)
    g.rule("Loose", "Ors", lambda run: None if type_of(run[0]) == "area" else t.Several("or", run))
    g.rule("Anywhere", "Ors", union)

    # Tests are joined alike after "is" (`Comp`) and with their own verbs (`Said`).
    for one in ("Comp", "Said"):
        g.rule(f"{one}part", f'{one} | "[" {one}s "]"', _whichever)
        g.rule(f"{one}last", f"{one}part/{one}choice")
        for link, opener in names.OPENERS.items():
            g.rule(f"{one}{link}", f"{opener} {one}part {link}", _pair)
            g.rule(f"{one}{link}", f"{one}{link} {one}part {link}", _longer)
            g.rule(f"{one}choice" if opener else f"{one}s", f"{one}{link} {one}last", partial(_mix, link))
        g.rule(f"{one}s", f"{one}/{one}choice")
    g.rule("Said", "is/are Comps | Does", _whichever)
    g.rule("Said", "[do/does] not Does", t.Not)
    g.rule("Said", "together Said", _together)
    g.rule("Comp", "not Comp", t.Not)


def _mix(link: t.Link, run: Run, last: t.Test) -> t.Test:
    return t.Mix(link, (*run, last))


def _places(g: Grammar) -> None:
    def at(relation: t.Relation, to: t.Thing) -> t.Test:
        another = isinstance(to, t.Some) and to.group == OTHER_NUMBERS
        return t.At(relation, replace(to, group=t.NUMBERS) if another and isinstance(to, t.Some) else to)

    def away(relation: t.Relation, to: t.Thing) -> t.Test | None:
        match to:
            case t.Some("every", _, group):
                return t.At(relation, t.none(group))
            case t.Several("and", parts):
                return t.At(relation, t.Several("nor", parts))
        return t.Not(t.At(relation, to)) if is_definite(to) else None

    g.rule("In", "in Thing/Anywhere", lambda area: area if type_of(area) == "area" else None)
    g.means("In", t.Here(), "there")
    g.rule("Comp", "In", t.inside)
    g.rule("Comp", "(outside | anywhere but) Thing/Anywhere", partial(away, "in"))
    g.rule("Comp", "Relation Thing", at)
    g.rule("Comp", "Relation it", lambda relation: t.At(relation, t.Here()))
    g.rule("Comp", "Comp with Atom", lambda place, who: _with(place, at("same room", who)))
    for relation in SAME:
        words = names.relation(relation, g.board).removesuffix(" as")
        g.rule("Comp", f"{words.replace('the same', 'a different')} from Thing", partial(away, relation))
        g.means("Comp", t.Mutual(relation), f"[all] {words}")
        g.means("Comp", t.Mutual(relation, False), f"[all] {names.all_apart(relation, g.board)}")
    g.rule("Comp", "alone [in its/their Unit]", lambda unit: t.At(t.same(unit or "room"), t.NOTHING))
    g.rule("Comp", "a place where Inner", t.Where)


def _with(place: t.Test, company: t.Test) -> t.Test | None:
    return t.Mix("and", (place, company)) if isinstance(place, t.At) and place.relation == "in" else None


def _comparisons(g: Grammar) -> None:
    def being(pick: t.Thing) -> t.Test | None:
        return t.Compare("=", pick) if isinstance(pick, t.Measure) and pick.name in PICKS else None

    def rivalling(sign: t.Comparison, name: t.MeasureName, rival: t.Thing) -> t.Test:
        return t.Has(name, t.Compare(sign, t.Measure(name, rival)))

    g.rule("Comp", "Comparison [as big as] Thing", t.Compare)
    g.rule("Comp", "exactly Amount", lambda value: t.Compare("=", t.Number(value)))
    g.rule("Comp", "different from Thing", lambda to: t.Not(t.Compare("=", to)))
    g.rule("Comp", "Atom", being)
    rivalries = {">": "a bigger", "<": "a smaller", ">=": "at least as big a", "<=": "at most as big a"}
    _table(g, "Bigger", rivalries)
    g.rule("Does", "has/have Bigger Measure than/as Part", rivalling)
    g.rule("Does", "add/adds up to Size", partial(t.Has, "sum"))
    g.rule("Does", "differ/differs by Size", partial(t.Has, "range"))
    g.rule("Does", "has/have a/an Measure of Size", t.Has)
    g.rule("Does", "has/have a/an Parity Measure", lambda kind, name: t.Has(name, kind))
    g.rule("Does", "has/have a prime Measure", lambda name: t.Has(name, t.Kind("prime")))
    g.rule("Does", "has/have a/an Measure that Saids", t.Has)


def _contents(g: Grammar) -> None:
    def here(kinds: t.Group) -> t.Group:
        return t.narrowed(kinds, IN_HERE)

    def counting(kinds: t.Group, test: t.Test) -> t.Test:
        return t.Where(t.Is(t.Tally(here(kinds)), test))

    def outnumbering(sign: t.Comparison, ours: t.Group, theirs: t.Group) -> t.Test:
        return counting(ours, t.Compare(sign, t.Tally(here(theirs))))

    def fuller(sign: t.Comparison, rival: t.Thing) -> t.Test:
        return t.Has("count", t.Compare(sign, t.Measure("count", rival)))

    def only(kind: t.Test) -> t.Test:
        return t.Where(t.Is(t.every(here(t.NUMBERS)), kind))

    g.means("Comp", t.EMPTY, "empty")
    g.means("Comp", t.IN_USE, "in use")
    g.rule("Does", "hold/holds (Thing | the number Name)", lambda thing, name: t.Holds(thing or name))
    g.rule("Does", "hold/holds More Head than/as Head", outnumbering)
    g.rule("Does", "hold/holds More NUMBERS than/as Part", fuller)
    g.rule("Does", "hold/holds only Kind SPELT", only)
    g.rule("Does", "has/have a count of Head that Saids", counting)


def _bunches(g: Grammar) -> None:
    for (relation, holds), words in (*names.PAIRS.items(), *names.BUNCHES.items()):
        g.means("Related", t.Mutual(relation, holds), words)
    g.means("Related", t.Mutual("consecutive"), "consecutive")
    for relation in (*get_args(t.Relation), *get_args(t.Comparison)):
        words = names.relation(relation, g.board)
        words += " each other" if relation in EITHER_WAY else " the later one/ones"
        g.means("Related", t.Mutual(relation), f"[all] {words}")
        g.means("Related", t.Mutual(relation, False), f"never/not {words}")
    g.rule("Comp", "Related")
    g.rule("Does", "hold/holds only numbers that are Related")
    g.rule("Does", "has/have Measure that are Related", lambda name, test: replace(test, measure=name))
    g.rule("Does", "has/have equal Measure", partial(t.Mutual, "=", True))
    g.rule("Does", "has/have [all] different Measure", partial(t.Mutual, "=", False))
    g.means("Does", t.Mutual("=", True, "count"), "hold/holds the same number of NUMBERS")
    g.means("Does", t.Mutual("=", False, "count"), "hold/holds [all] different amounts of NUMBERS")


def _ways_to_exist(some: t.Some) -> Iterator[t.Claim]:
    """Claims that there is such a thing: some of its tests are said of it, or else it is counted."""
    group = some.group
    bonds, later = each_once(group.bond), relatives(group)
    for cut in reversed(range(len(bonds))):
        if test := all_of(bonds[cut:]):
            yield t.Is(replace(some, group=replace(group, bond=all_of(bonds[:cut]))), test)
    rest = [test for test in group.tests if test not in later]
    earlier = [picked for size in range(min(len(rest), 3) + 1) for picked in combinations(rest, size)]
    for first, cut in product(earlier, reversed(range(len(later) + 1))) if group.size == 1 else ():
        if test := all_of(said := (*first, *later[cut:])):
            kept = tuple(test for test in group.tests if test not in said)
            yield t.Is(replace(some, group=replace(group, tests=kept)), test)
    if some.how in SIGNS and isinstance(some.count, int):
        yield t.Is(t.Tally(group), t.Compare(SIGNS[some.how], t.Number(some.count)))
    elif some.how == "odd" or some.how == "even":
        yield t.Is(t.Tally(group), t.Kind(some.how))


def _sentences(g: Grammar) -> None:
    """A `Clause` is stated and an `Asked` is asked. An `Inner` stands inside another sentence."""

    def there_is(thing: t.Thing) -> t.Claim | None:
        for claim in _ways_to_exist(thing) if isinstance(thing, t.Some) else ():
            if is_sound(claim, g.board):
                words = noun_phrase(thing, g.board)
                if statement(claim, g.board) in (f"there is {words}", f"there are {words}"):
                    return claim
        return None

    def more(sign: t.Comparison, a: t.Group, b: t.Group) -> t.Claim:
        place = place_of(b)
        if place and a.unit == b.unit == "number" and not place_of(a):
            a = t.narrowed(a, place)
        return t.Is(t.Tally(a), t.Compare(sign, t.Tally(b)))

    def more_than_in(sign: t.Comparison, a: t.Group, place: t.Test) -> t.Claim | None:
        tests = tuple(place if test == place_of(a) else test for test in a.tests)
        return more(sign, a, replace(a, tests=tests)) if place_of(a) else None

    def steps(way: t.Operation, a: t.Thing, b: t.Thing, size: t.Test) -> t.Claim:
        return t.Is(t.Calc(way, a, b), size)

    def parity(a: t.Thing, b: t.Thing, related: t.Mutual) -> t.Claim | None:
        alike = t.Compare("same parity", b)
        return (
            t.Is(a, alike if related.holds else t.Not(alike)) if related.relation == "same parity" else None
        )

    def both_ways(subject: str, rest: str, action: Callable[..., Any]) -> None:
        g.rule("Clause", f"{subject} is/are {rest}", action)
        g.rule("Asked", f"is/are {subject} {rest}", action)

    g.rule("Clause", "Thing Saids", t.Is)
    g.rule("Asked", "is/are Thing Comps", t.Is)
    g.rule("Asked", "do/does Thing Saids", t.Is)
    both_ways("there", "Thing", there_is)
    both_ways("there", "More Noun than/as Noun", more)
    both_ways("there", "More Noun than/as Place", more_than_in)
    both_ways("Part", "Size step/steps away from Part", partial(steps, "steps"))
    both_ways(
        "Part", f"Size ({_one_or_many('column', g.board)}) away from Part", partial(steps, "column steps")
    )
    both_ways("Thing and Thing", "Related", parity)

    g.rule("Inner", 'Clause | "[" Compound "]"', _whichever)
    g.rule("Compound", "if Inner , then Inner", t.If)
    for link in ("and", "or"):
        for part, whole in (("Inner", "Compound"), ("Asked", "Question")):
            g.rule(f"{part}{link}", f"{part} , {link} {part}", _pair)
            g.rule(f"{part}{link}", f"{part}{link} , {link} {part}", _longer)
            g.rule(whole, f"{part}{link}", partial(t.Join, link))
    g.rule("Claims", "Inner ; Inner", _pair)
    g.rule("Claims", "Claims ; Inner", _longer)
    g.rule("Compound", "Quantity of these is/are true : Claims", _truths)
    g.rule("Question", "is/are Quantity of these true : Claims", _truths)
    alike = partial(_truths, ("not exactly", 1))
    g.rule("Compound", "these are both true or both false : Claims", alike)
    g.rule("Question", "are these both true or both false : Claims", alike)
    g.rule("Question", "Asked")
    g.rule("Question", "is it true that Clause/Compound")
    g.rule("Question", "in Thing , Question", lambda areas, claim: t.Is(areas, t.Where(claim)))
    g.rule("Sentence", "Question")


def _truths(quantity: Run, parts: tuple[t.Claim, ...]) -> t.Claim:
    return t.Truths(quantity[0], quantity[1], parts)
