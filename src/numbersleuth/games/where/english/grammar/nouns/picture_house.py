"""The picture house: its family and its rooms."""

from functools import partial

from ....question import tree as t
from ....question.tree import numbers
from ...compose.composer import Composer
from ...compose.meanings import Noun, at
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


def add(g: Grammar, c: Composer) -> None:
    _cast(g, c)
    _kinds_of_people(g, c)
    _rooms(g)
    _activities(g)


def _cast(g: Grammar, c: Composer) -> None:
    for number, names in enumerate(_CAST, start=1):
        g.means("Name", t.Number(number), names)
    g.rule("Atom", "[a/ITS/big/baby] Name")
    g.rule("Piece", "Name", lambda name: name.value)
    for number, word in enumerate(_WITHOUT_APOSTROPHE, start=1):
        g.rule("Atom", f"{word} Unit", partial(t.Home, of=t.Number(number)))
        g.rule("Clause", f"{word} Says", partial(c.say, t.Number(number)), cost=0.2)
    g.phrase("CHAT", "Name ,", cost=1.5)  # said to Mum, not about her


def _kinds_of_people(g: Grammar, c: Composer) -> None:
    def its_kind(group: t.Group) -> t.Thing | None:
        """ "Is the girl with her parents?"."""
        return t.Whole(group) if group.tests and c.members.size_of(group) else None

    for name, (one, many) in _FAMILIES.items():
        g.means("Noun", Noun(numbers(t.Kind(name))), one)
        g.means("Noun", Noun(numbers(t.Kind(name)), True), many)
    g.means("Noun", Noun(numbers(t.Kind("grandparent")), True), "old people/folk/folks/ones | oldies")
    g.means("Noun", Noun(t.Group(among=frozenset({1, 3}))), "lady/woman")
    g.means("Noun", Noun(t.Group(among=frozenset({1, 3})), True), "ladies/women")
    g.means("Noun", Noun(t.Group(among=frozenset({2, 4}))), "man")
    g.means("Noun", Noun(t.Group(among=frozenset({2, 4})), True), "men")
    g.means("Noun", Noun(numbers(t.Kind("female")), True), "girls")
    g.means("Noun", Noun(numbers(t.Kind("male")), True), "boys")
    g.rule("Atom", "ITS Plural", its_kind)
    g.phrase("NUMBER", "family member", "member of the family", 'character ["(" person or pet ")"]')
    g.phrase("NUMBERS", "family members", "members of the family", 'characters ["(" people and pets ")"]')
    g.means("Atom", t.Whole(t.NUMBERS), "the [whole] family")


def _rooms(g: Grammar) -> None:
    for room, names in enumerate(_ROOMS):
        g.means("Spot", frozenset({room}), names)
    g.rule("Spot", "ITS Spot", cost=0.3)
    g.means("Place", t.At("in", t.Area(frozenset({0}))), "in [ITS] bed")


def _activities(g: Grammar) -> None:
    g.rule("Pred", "[being] looked after by Who", partial(at, "same room"))
    g.phrase(
        "BUSY", "watching tv/telly | having a bath/nap/wash/snack | making dinner/tea | reading [a book]"
    )
    g.rule("Pred", "BUSY Place")
    g.phrase("LIVES", "play~/sleep~/cook~/eat~/wait~/asleep/napping")
