"""The picture house: its family and its rooms."""

import re
from functools import lru_cache, partial

from .....core.phrases import listed
from .....core.refusals import Malformed
from ....house import PICTURE_CAST, PICTURE_ROOMS, Board
from ....question import tree as t
from ....question.maths import family
from ....question.read_back.names import KINDS
from ....question.tree import numbers
from ...compose.composer import Composer
from ...compose.meanings import Noun
from ...parser.patterns import Grammar

_CAST = (
    "grandma/granny/gran/nan/nana/nanna/nanny/grandmother/grandmum/grandmom/gramma/grammy/granma"
    " | grand ma/mother | old lady/woman",
    "grandpa/grandad/granddad/grandfather/gramps/grampa/granpa/grampy/granda/pops"
    " | grand pa/dad/father | old man",
    "mum/mom/mummy/mommy/mother/mama/mamma/mam/mammy/ma/momma",
    "dad/daddy/father/papa/pa/dada",
    "girl/sister/daughter/sis/granddaughter",
    "boy/brother/son/grandson",
    "cat/kitty/kitten/pussycat/puss/moggy/kittycat | kitty/pussy cat",
    "dog/puppy/doggy/doggie/pup/pooch/doggo | puppy dog",
)
_WITHOUT_APOSTROPHE = (
    "grandmas/grannys/nans", "grandpas/grandads", "mums/moms/mummys", "dads/daddys",
    "girls", "boys", "cats", "dogs"
)  # fmt: skip
_ROOMS = (
    "bedroom | bed/sleeping room",
    "bathroom/toilet/loo/restroom/washroom/bath/shower/lavatory | bath room",
    "playroom/nursery | play/toy/games/game room",
    "kitchen",
    "lounge/livingroom/den | living/sitting/front/family/tv room",
    "garage",
)
_FAMILIES: dict[t.KindName, tuple[str, str]] = {
    "pet": ("pet/animal", "pets/animals"),
    "person": ("person/human", "people/persons/humans"),
    "grown-up": ("adult/grownup | grown up", "adults/grownups | grown ups"),
    "child": ("child/kid", "children/kids/childs/childrens"),
    "grandparent": ("grandparent | grand parent", "grandparents | grand parents"),
    "parent": ("parent", "parents"),
    "female": ("female", "females"),
    "male": ("male", "males"),
}
_GROWN_UPS = (("lady/woman", "ladies/women", {1, 3}), ("man", "men", {2, 4}))


def add(g: Grammar, c: Composer) -> None:
    _cast(g, c)
    _kinds_of_people(g, c)
    _rooms(g)
    _activities(g)
    for names, refusal in _presence(g.board).items():
        if refusal:
            g.phrase("ABSENT", names)  # so that "Grandpa" is not taken for a slip for "Grandma"


def require_present(words: list[str], board: Board) -> None:
    """Raises `Malformed` if the words name someone, or a room, that only a bigger picture house has."""
    if board.theme == "picture":
        refusals = list(_presence(board).values())
        for found in _any_name(board).finditer(" ".join(words)):
            if refusal := refusals[(found.lastindex or 0) - 1]:
                raise Malformed("not_in_house", refusal)


@lru_cache(maxsize=8)
def _presence(board: Board) -> dict[str, str]:
    """For the names of each character, kind and room: why this house has none such, or nothing if it has."""
    cast = f"Ask about {listed(map(board.number_name, range(1, board.numbers + 1)), 'or')}."
    rooms = f"Ask about {listed(map(board.room_name, range(board.rooms)), 'or')}."
    found = {}
    for room, names in enumerate(_ROOMS):
        found[names] = f"This house has no {PICTURE_ROOMS[room]}. {rooms}" * (room not in board.furniture)
    for index, name in enumerate(PICTURE_CAST):
        refusal = f"{name.capitalize()} is not in this house. {cast}"
        found[f"{_CAST[index]} | {_WITHOUT_APOSTROPHE[index]}"] = refusal * (index + 1 not in board.cast)
    for kind, words in _FAMILIES.items():
        found[" | ".join(words)] = f"This house has no {KINDS[kind][2]}. {cast}" * (not family(kind, board))
    for one, many, members in _GROWN_UPS:
        found[f"{one} | {many}"] = f"This house has no {many}. {cast}" * members.isdisjoint(board.cast)
    return found


@lru_cache(maxsize=8)
def _any_name(board: Board) -> re.Pattern[str]:
    """One group for each entry of `_presence`. Those who are here match too, or "grand ma" would name Mum."""

    def either(names: str) -> str:
        phrases = (phrase.replace("/", "|").split() for phrase in names.split("|"))
        return "|".join(" ".join(f"(?:{words})" for words in phrase) for phrase in phrases)

    return re.compile("|".join(rf"\b({either(names)})\b" for names in _presence(board)))


def _cast(g: Grammar, c: Composer) -> None:
    for number, who in enumerate(g.board.cast, start=1):
        g.means("Name", t.Number(number), _CAST[who - 1])
    g.rule("Atom", "[a/ITS/big/baby] Name")
    g.rule("Piece", "Name", lambda name: name.value)
    for number, who in enumerate(g.board.cast, start=1):
        word = _WITHOUT_APOSTROPHE[who - 1]
        g.rule("Atom", f"{word} Unit", partial(t.Home, of=t.Number(number)))
        g.rule("Clause", f"{word} Says", partial(c.say, t.Number(number)), cost=0.2)
    g.idle("CHAT", "Name ,", cost=1.5)  # said to Mum, not about her


def _kinds_of_people(g: Grammar, c: Composer) -> None:
    def its_kind(group: t.Group) -> t.Thing | None:
        """ "Is the girl with her parents?"."""
        return t.Whole(group) if group.tests and c.members.size_of(group) else None

    for name, (one, many) in _FAMILIES.items():
        if family(name, g.board):
            g.means("Noun", Noun(numbers(t.Kind(name))), one)
            g.means("Noun", Noun(numbers(t.Kind(name)), True), many)
    for one, many, members in _GROWN_UPS:
        if here := frozenset(number for number, who in enumerate(g.board.cast, 1) if who in members):
            g.means("Noun", Noun(t.Group(among=here)), one)
            g.means("Noun", Noun(t.Group(among=here), True), many)
    g.means("Noun", Noun(numbers(t.Kind("female")), True), "girls")
    g.means("Noun", Noun(numbers(t.Kind("male")), True), "boys")
    g.rule("Atom", "ITS Plural", its_kind)
    g.phrase("NUMBER", "family member", "member of the family", 'character ["(" person or pet ")"]')
    g.phrase("NUMBERS", "family members", "members of the family", 'characters ["(" people and pets ")"]')
    g.means("Atom", t.Whole(t.NUMBERS), "the [whole] family")


def _rooms(g: Grammar) -> None:
    for room, which in enumerate(g.board.furniture):
        g.means("Spot", frozenset({room}), _ROOMS[which])
    g.rule("Spot", "ITS Spot", cost=0.3)
    g.means("Place", t.At("in", t.Area(frozenset({0}))), "in [ITS] bed")


def _activities(g: Grammar) -> None:
    g.phrase("LIVES", "play~/sleep~/cook~/eat~/wait~/asleep/napping")
