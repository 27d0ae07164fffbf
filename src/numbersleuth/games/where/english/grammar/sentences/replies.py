"""Words that lean on the previous question. These rules find the new part, for `conversation/`."""

from collections.abc import Callable
from typing import Any

from ....question import tree as t
from ....question.tree import inside
from ...compose.composer import Composer
from ...compose.meanings import EVERY, HERE, IT, Floated, Pred, Quantity
from ...compose.rewriting import mentions
from ...conversation.follow_ups import Conversation, FollowUp, Options
from ...parser.patterns import Grammar
from ..nouns.quantities import ANY

# A question that stands by itself should be read so, whatever came before it.
_BARE_COST = 1.0
_REFERRING_COST = 0.45


def add(g: Grammar, c: Composer) -> None:
    _references(g, c)
    _new_parts(g)
    _replies(g)


def _by(way: Callable[..., Options], *fixed: Any) -> Callable[..., FollowUp]:
    return lambda *parts: FollowUp(way, (*parts, *fixed))


def _references(g: Grammar, c: Composer) -> None:
    def referring(claim: t.Claim | None) -> FollowUp | None:
        return FollowUp(Conversation.resolve, (claim,)) if claim and mentions(claim, t.It, t.Here) else None

    def in_the_same(who: t.Thing, unit: t.Unit | None) -> FollowUp | None:
        """ "Is 4 in the same row?"."""
        place = inside(t.Home(unit, IT) if unit else HERE)
        return referring(c.say(who, place)) if isinstance(who, t.Number) else None

    def so_placed(who: t.Thing, relation: t.Relation) -> FollowUp | None:
        """ "Is 8 next door?"."""
        return referring(c.say(who, t.At(relation, IT)))

    def of_them(quantity: Quantity, says: Pred) -> FollowUp:
        return FollowUp(Conversation.say_of_them, (Floated(quantity, says),))

    g.phrase("IT", "it/he/she/that/this | that/this one/number")
    g.phrase("IS_IT_SO", "AUX IT [SEEMS] | IT AUX [SEEMS] | its | YOU OWN it")
    g.phrase("ARE_THEY", "AUX they/these/those [two/three] [SEEMS] | they AUX | YOU OWN them")
    g.rule("Leaning", "Claim", referring, cost=_REFERRING_COST)
    g.rule("Leaning", "[AUX] Who [IS] IN SAME (Unit | one/place)", in_the_same, cost=0.3)
    g.rule("Leaning", "AUX Who Relation | Who [IS] Relation", so_placed, cost=0.9)
    g.rule("Leaning", "AUX Quantity of them", _by(Conversation.new_quantity))
    g.means("Leaning", FollowUp(Conversation.new_quantity, (EVERY,)), "[AUX] both/all", cost=0.5)
    g.means("Leaning", FollowUp(Conversation.new_quantity, (ANY,)), "[AUX] either/any", cost=0.5)
    g.rule("Leaning", "AUX Nearby", _by(Conversation.say_of_them))  # "is one above the other?"
    g.rule("Leaning", "IS_IT_SO [at least] Says", _by(Conversation.say_of_it))
    g.rule("Leaning", "(ARE_THEY | AUX both) [at least] Says", _by(Conversation.say_of_them))
    g.rule("Leaning", "(AUX | THERE) Quantity of them/those [THAT AUX] Says", of_them)
    g.rule("Leaning", "IS_IT_SO [IN] Thing", _by(Conversation.new_thing, "object"), cost=0.2)
    g.rule("Leaning", "ARE_THEY Thing", _by(Conversation.new_thing, "either"), cost=0.2)
    g.rule("Leaning", "AUX (Thing one of them | one of them Thing)", _by(Conversation.new_thing, "object"))
    g.rule("Leaning", "IS_IT_SO/ARE_THEY Relation", _by(Conversation.new_relation), cost=0.2)
    g.rule("Leaning", "IS_IT_SO/ARE_THEY/THERE Lean/Tilt [THAN/as that]", _by(Conversation.new_sign))
    g.rule(
        "Leaning",
        "(AUX there | there AUX | are | IS_IT_SO HAVE | YOU OWN) Gap [of them]",
        lambda gap: FollowUp(Conversation.new_amount, (gap, 0)),
        cost=0.2,
    )
    g.rule("Leaning", "[THERE] <one> [THAT [AUX]] Says", _by(Conversation.of_another), cost=0.1)
    g.phrase("LIKEWISE", "too/also | as well | [the] same")
    g.rule(
        "Subject",
        "AUX Thing [LIKEWISE] | Thing (AUX [LIKEWISE] | LIKEWISE)",
        _by(Conversation.new_thing, "subject"),
    )
    g.rule("Leaning", "Subject", cost=0.6)
    g.rule(
        "Leaning",
        "(Subject | Part) [also] not [either] | nor/neither/not Subject/Part",
        _by(Conversation.denying),
        cost=1.2,
    )


def _new_parts(g: Grammar) -> None:
    g.phrase("PREPOSITION", "IN | by/of/to/than/as/from/for/with")
    g.rule("Part", "Thing", _by(Conversation.new_thing, "either"))
    g.rule("Part", "PREPOSITION Thing", _by(Conversation.new_thing, "either"), cost=0.3)
    g.rule("Part", "Atom and Atom", _by(Conversation.new_things))
    g.rule("Part", "[PREPOSITION] Cardinal", _by(Conversation.new_figure))
    g.rule("Part", "Quantity of them | Quantity", _by(Conversation.new_quantity), cost=0.3)
    g.rule("Part", "[PREPOSITION] Noun", _by(Conversation.new_kind))
    g.rule("Part", "[AUX] Pred/Both/Either", _by(Conversation.new_test), cost=0.1)
    g.rule("Part", "just/only Piece", _by(Conversation.only))
    g.rule("Part", "Relation/Side", _by(Conversation.new_relation))
    g.rule("Part", "Lean/Tilt [THAN that]", _by(Conversation.new_sign))
    if g.board.theme == "numbers":
        g.rule("Part", "Measure/Measures [one]", _by(Conversation.new_measure))
    g.rule("Part", "Thing instead of Thing", _by(Conversation.instead))
    g.rule("Part", "[the] other way round/around | vice versa", _by(Conversation.the_other_way))
    g.rule("Elsewhere", "other/opposite (Unit | side/corner/one)", _by(Conversation.the_other))
    g.rule("Elsewhere", "[a] Spot <one> | one of Spot ones", _by(Conversation.narrowed))
    g.rule("Part", "[PREPOSITION] Elsewhere")
    g.rule("Leaning", "IS_IT_SO/ARE_THEY [IN] Elsewhere")


def _instead_of_that(new: t.Thing) -> FollowUp | None:
    return FollowUp(Conversation.new_thing, (new, "either")) if isinstance(new, t.Number | t.Area) else None


def _replies(g: Grammar) -> None:
    g.phrase(
        "WHAT_ABOUT",
        "what/how about | ditto/likewise [for] | [let 's/me] try | or",
        "same [question/thing/again] (for/with/but/about | but for/with) | BE that/it true of/for",
    )
    g.rule("Leaning", "WHAT_ABOUT Part [instead]", cost=0.2)
    g.rule("Leaning", "Part [instead/LIKEWISE | same question | at least]", cost=_BARE_COST)
    g.idle("NOPE", "no")  # "no, the left" without its comma
    g.rule("Leaning", "NOPE Atom", _instead_of_that, cost=0.2)
    g.rule("Reply", "OPENING Leaning CLOSING")
