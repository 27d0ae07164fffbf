"""Questions to offer after a decline. They keep the numbers, the places and the idea that were typed."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any, TypeVar

from ....core.refusals import Malformed
from ...house import Board
from ...question import Question
from ...question import tree as t
from ...question.evaluate import Scene
from ...question.focus import is_numeric
from ...question.negation import negate
from ...question.number_sets import is_fixed
from ...question.tree import bound, every, inside, some
from ...question.type_check import PICKS, is_sound
from ...question.varying import Samples
from ..compose.meanings import Noun
from ..normalise.vocabulary import numeral
from ..parser.phrases import Phrase
from .plausibility import flaw

T = TypeVar("T")
Phrases = Mapping[tuple[str, int, int], list[Phrase]]
Offer = tuple[tuple[bool, ...], str]  # a question's answers in the sample houses, and its words

PIECES = frozenset(
    {"Row", "Col", "Surname", "Head", "Line", "Ordinal", "Spot", "Adjective", "Noun", "Atom", "Name"}
)
_MOST_SUGGESTIONS = 3
_MOST_TRIED = 10
_LONGEST = 160  # letters
_SAMPLE_HOUSES = 120


def _by_word(groups: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in groups.items() for word in words.split()}


# Words that give an idea away, even where they make no phrase.
_RELATIONS: dict[str, t.Relation] = _by_word({
    "next to": "next beside near nearer close closer neighbour neighbours adjacent touch touching far apart",
    "above": "above", "below": "below beneath underneath", "diagonal": "diagonal diagonally",
    "same room": "together with share shares sharing",
})  # fmt: skip
_MEASURES: dict[str, t.MeasureName] = _by_word({
    "sum": "sum sums total totals add adds added", "product": "product multiply multiplied",
    "largest": "largest biggest highest", "smallest": "smallest lowest", "average": "average",
})  # fmt: skip
_SIGNS: dict[str, t.Comparison] = _by_word({
    ">": "> more bigger greater larger higher over most", "<": "< less fewer smaller under",
    "multiple": "multiple multiples divisible",
})  # fmt: skip
_KINDS: dict[str, t.KindName] = _by_word({
    "even": "even evens", "odd": "odd odds", "prime": "prime primes", "square": "square squares",
})  # fmt: skip
_COUNTING = frozenset({"many", "count", "exactly", "least", "most", "more", "fewer", "full", "crowded"})
_EMPTY = frozenset({"empty", "occupied", "used", "vacant"})
_ALONE = frozenset({"alone", "itself", "own", "lonely"})
_NAMING = frozenset({"is", "are", "number", "and", "or", "with", "to", "your"})
_DENIALS = frozenset({"not", "no", "none", "never", "outside", "neither", "nor", "nobody", "nothing"})
_AMOUNT_AFTER = frozenset("< > = than to of by least most over under equal equals exactly plus times".split())
_ALL = frozenset({"all", "every", "each", "everyone", "everybody"})


def within_the_game(words: Sequence[str], board: Board) -> list[str]:
    """A number that is not in the game becomes the nearest that is, unless it may be an amount."""
    if _MEASURES.keys() & words:
        return list(words)
    return [
        str(board.numbers) if (numeral(word) or 0) > board.numbers and before not in _AMOUNT_AFTER else word
        for before, word in pairwise(["", *words])
    ]


class Named:
    """What could be made out of a text, each in the order that it came."""

    def __init__(self, board: Board, phrases: Phrases, words: Sequence[str]) -> None:
        self.board, self._phrases, self._words = board, phrases, words
        self.amounts = [value for value in map(numeral, words) if value is not None]
        named = self._pieces("Name" if board.theme == "picture" else "Atom")
        atoms = [int(atom.value) for atom in named if isinstance(atom, t.Number)]
        hidden = [value for value in atoms or self.amounts if value in range(1, board.numbers + 1)]
        if "1" not in words and _NAMING.isdisjoint(a for a, b in pairwise(["is", *words]) if b == "one"):
            hidden = [value for value in hidden if value != 1 or board.theme == "picture"]  # "in one room"
        self.numbers = [t.Number(value) for value in dict.fromkeys(hidden)]
        self.places = [t.Area(rooms) for rooms in self._pieces("Spot") if _is_part_of_house(rooms, board)]
        tests = [noun.group.tests for noun in self._pieces("Noun") if isinstance(noun, Noun)]
        tests += [(t.Kind(kind),) for kind in self.meant(_KINDS) if board.theme != "picture"]
        self.groups = [t.Group(tests=each) for each in tests if each and all(map(is_fixed, each))]

    def _pieces(self, category: str) -> list[Any]:
        """The likely meanings of a category, leaving out those inside longer ones."""
        spans = {
            (start, end): kept[0].meaning
            for (name, start, end), kept in self._phrases.items()
            if name == category and kept and kept[0].cost < 1
        }
        inner = {a for a in spans for b in spans if a != b and b[0] <= a[0] and a[1] <= b[1]}
        return list(dict.fromkeys(spans[span] for span in sorted(spans.keys() - inner)))

    def meant(self, table: Mapping[str, T]) -> list[T]:
        return list(dict.fromkeys(table[word] for word in self._words if word in table))

    def says(self, *words: str) -> bool:
        return not set(words).isdisjoint(self._words)

    @property
    def somewhere(self) -> list[t.Area]:
        """The places that were named, or else a few to choose from."""
        board = self.board
        if self.says("column"):
            areas = [*map(board.column, range(board.columns))]
        elif self.says("row", "floor") or board.theme == "picture":
            areas = [board.row(0), board.row(1), frozenset({0})]
        else:
            areas = [board.row(0), board.column(0), frozenset({0})]
        return self.places or [*map(t.Area, areas)]


def _is_part_of_house(rooms: object, board: Board) -> bool:
    return isinstance(rooms, frozenset) and len(rooms) < board.rooms


def suggest(typed: Named, repaired: Sequence[Question]) -> list[str]:
    """The `repaired` text comes first. Every one gets a Yes in some house, and a No in another."""
    found = dict(_offers((question.claim for question in repaired), typed.board))
    for about in (_about_amounts, _about_company, _about_counts, _about_places):
        offers = _offers(about(typed), typed.board)
        found |= {answers: text for answers, text in offers if answers not in found}
        # A second idea would stray from the player's own, unless it puts their number in their place.
        if offers and not (typed.numbers and typed.places and about is not _about_amounts):
            break
    return list((found or dict(_offers(_examples(typed), typed.board))).values())[:_MOST_SUGGESTIONS]


def _offers(claims: Iterable[t.Claim], board: Board) -> list[Offer]:
    offers = (_offer(claim, board) for claim in islice(claims, _MOST_TRIED))
    return list(islice(filter(None, offers), _MOST_SUGGESTIONS))


def _as_typed(typed: Named, subject: t.Thing, test: t.Test) -> t.Claim:
    """It is turned round if the text had a "not"."""
    claim = t.Is(subject, test)
    return negate(claim) if typed.says(*_DENIALS, "different", "apart") else claim


def _about_amounts(typed: Named) -> Iterator[t.Claim]:
    board, signs = typed.board, typed.meant(_SIGNS)
    for name in typed.meant(_MEASURES)[:1]:
        area: t.Thing = typed.somewhere[0]
        if typed.says("room") and not typed.places:
            area = t.Home("room", typed.numbers[0]) if typed.numbers and not signs else some(t.ROOMS)
        first, rooms = t.Measure(name, area), len(area.rooms) if isinstance(area, t.Area) else 1
        if len(typed.places) > 1:
            yield t.Is(first, t.Compare("<" if "<" in signs else ">", t.Measure(name, typed.places[1])))
        share = sum(range(board.numbers + 1)) * rooms // board.rooms
        usual = {"sum": share, "product": 4 * share}.get(name, board.numbers // 2)
        amounts = typed.amounts[isinstance(area, t.Home) :][-1:]
        tests: list[t.Test] = [*map(t.Kind, typed.meant(_KINDS))]
        tests += [bound(sign, amount) for amount in amounts for sign in signs or ("=", ">")]
        tests += [bound(sign, 3 if sign == "multiple" else usual) for sign in signs or [">"]]
        yield from (_as_typed(typed, first, test) for test in (*tests, t.Kind("even")))
        if name in PICKS:
            yield t.Is(first, bound("=", board.numbers if name == "largest" else 1))


def _about_company(typed: Named) -> Iterator[t.Claim]:
    things: list[t.Thing] = [*typed.numbers, *map(some, typed.groups[:1])]
    relations = typed.meant(_RELATIONS)
    if typed.says("same", "different"):
        relations.insert(
            0, t.same("row" if typed.says("row", "floor") else "column" if typed.says("column") else "room")
        )
    if len(things) > 1 and not typed.places:
        relations += [side for side in ("left", "right") if typed.says(side)]
        relations += ["same room", "next to", "same row"]
    if things and typed.says(*_ALONE):
        yield _as_typed(typed, things[0], t.ALONE)
    if things and relations:
        others = [t.Number(n) for n in (1, 2, 3) if t.Number(n) != things[0]]
        for other in things[1:2] or typed.places[:1] or others[:2]:
            yield from (_as_typed(typed, things[0], t.At(relation, other)) for relation in relations[:3])


def _about_counts(typed: Named) -> Iterator[t.Claim]:
    group, places = (typed.groups or [t.NUMBERS])[0], typed.places
    if typed.says(*_EMPTY):
        rooms = (area if len(area.rooms) == 1 else some(t.Group("room", (inside(area),))) for area in places)
        for room in [*rooms] or [some(t.ROOMS), t.Area(frozenset({0}))]:
            yield _as_typed(typed, room, t.EMPTY)
    if typed.says(*_COUNTING) and not typed.meant(_MEASURES):
        first, *rest = (t.Tally(t.narrowed(group, inside(area))) for area in typed.somewhere)
        if places[1:]:
            yield t.Is(first, t.Compare("<" if "<" in typed.meant(_SIGNS) else ">", rest[0]))
        count = next((int(n) for n in typed.amounts if n in range(1, typed.board.numbers + 1)), 2)
        for how in ("at least", "exactly"):
            yield t.Is(t.Some(how, count, group), inside(typed.somewhere[0]))


def _about_places(typed: Named) -> Iterator[t.Claim]:
    numbers, places = typed.numbers, typed.somewhere
    subjects: list[t.Thing] = [*numbers[:3]]
    if len(numbers) > 1 and len(numbers) == len(typed.places):
        yield t.Join("and", tuple(t.Is(n, inside(place)) for n, place in zip(numbers, places, strict=True)))
        yield from (t.Is(n, inside(place)) for n, place in zip(numbers, places, strict=True))
    elif len(numbers) > 1:
        subjects.insert(0, t.Several("or" if typed.says("or") else "and", tuple(numbers[:4])))
    for group in typed.groups[:1]:
        subjects += [every(group), some(group)] if typed.says(*_ALL) else [some(group), every(group)]
    for subject in subjects:
        yield from (_as_typed(typed, subject, inside(place)) for place in places[:3])
    for place in typed.places[:1]:
        for subject in subjects[:1]:
            yield from (t.Is(subject, test) for test in (inside(place), t.Not(inside(place))))
        if not subjects:
            yield t.Is(t.Some("at least", 2, t.NUMBERS), inside(place))
            yield t.Is(t.Measure("sum", place), t.Kind("even"))
            yield t.Is(place, t.EMPTY)
            yield t.Is(t.Number(1), inside(place))


def _examples(typed: Named) -> Iterator[t.Claim]:
    """For a text that gave nothing to go on. They differ in kind, to show how much can be asked."""
    yield t.Is(t.Number(1), inside(typed.somewhere[0]))
    yield t.Is(t.Measure("sum", typed.somewhere[0]), t.Kind("even"))
    yield t.Is(t.Number(1), t.At("next to", t.Number(2)))
    yield t.Is(t.Number(3), t.ALONE)


@lru_cache(maxsize=2048)
def _offer(claim: t.Claim, board: Board) -> Offer | None:
    """None unless it is worth asking."""
    if not is_sound(claim, board) or (board.theme == "picture" and is_numeric(claim)):
        return None
    try:
        truth = not flaw(claim, board) and Scene(board, _spots(board)).truth(claim)
    except Malformed:
        return None
    if not isinstance(truth, Samples) or all(truth.each) or not any(truth.each):
        return None
    text = str(Question(board, claim))
    return (tuple(map(bool, truth.each)), text) if len(text) <= _LONGEST else None


@lru_cache(maxsize=8)
def _spots(board: Board) -> list[Samples]:
    """Houses that could really be hidden, so that two answers among them prove a question open."""
    rng, squares = random.Random(0), [*range(board.rooms)] * (board.capacity or board.numbers)
    houses = [rng.sample(squares, board.numbers) for _ in range(_SAMPLE_HOUSES)]
    return [Samples([1 << room for room in rooms]) for rooms in zip(*houses, strict=True)]
