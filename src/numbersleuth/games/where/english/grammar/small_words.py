"""Small words that the other topics share."""

from ..compose.composer import Composer
from ..parser.patterns import Grammar


def add(g: Grammar, _: Composer) -> None:
    _verbs(g)
    _pronouns(g)
    _prepositions_and_adverbs(g)
    _units(g)
    _comparing(g)


def _verbs(g: Grammar) -> None:
    g.phrase("BE", "is/are/'s/was/were/be/being/been")
    g.phrase("MODAL", "do/does/did/would/could/might/will/must/can/shall/may/should | can/could only")
    g.phrase("AUX", "BE | MODAL | has/have")
    g.phrase(
        "SEEMS",
        "(has/have [got] | got | need~ | ought | happen~ | seem~ | appear~ | going | bound"
        " | turn~ out) to [be]",
        "be/been/being | have been | end~ up | get/gets/got to be",
    )
    # What joins a subject to what is said of it: "is", "is it", "must be", "it is".
    g.phrase("IS", "BE/MODAL [SEEMS] | SEEMS | AUX PRONOUN [SEEMS] | PRONOUN [BE/MODAL] [SEEMS] | its")
    g.phrase("IS", "must/can to be | BE or BE not | = | AUX MODAL be", cost=0.5)
    g.phrase("IS", "[PRONOUN] has/have", cost=0.7)  # as in "has not got"
    g.phrase("NOT", "not/never/nowhere/non", "no longer")
    g.phrase("NOT", "no/not BE/MODAL", cost=0.3)


def _pronouns(g: Grammar) -> None:
    g.phrase("PRONOUN", "it/he/she/they/that/this/these/those", "that/this one/number/room/row/column/place")
    g.phrase("THEM", "it/him/her/them/itself/themselves", "that/this one/number/room/row/column/place")
    g.phrase("ITS", "its/his/her/their [own]", "it 's [own]", "that/this number 's")
    g.phrase("WE", "you/i/we/one/someone")
    g.phrase("THAT", "that/which/who")
    g.phrase("THAT", "what", cost=0.5)
    g.phrase("EACHOTHER", "each other | one another | one and other")


def _prepositions_and_adverbs(g: Grammar) -> None:
    g.phrase("IN", "in/on/at/inside/within/into/onto", "inside of", "in/on to")
    g.phrase("OF", "of/in/on/at/from/for/inside/within/across/along/among/amongst")
    g.phrase("EXCEPT", "except [for] | but [not] | besides | apart/aside from/of | other than")
    g.phrase("EXCEPT", "not counting/including | excluding | bar/save")
    g.phrase(
        "ALTOGETHER",
        "together/altogether/combined/collectively/jointly/total",
        "in total/all | all told/together | between them | put/taken/added/counted together | as a whole",
    )


def _units(g: Grammar) -> None:
    g.phrase(
        "ROOM",
        "room/box/square/cell/space/spot/section/slot/place/area/block/position/location/chamber/bit/part/house",
    )
    g.phrase("ROOMS", "rooms/boxes/squares/cells/spaces/spots/sections/slots/places/areas/positions/parts")
    g.phrase(
        "ROW",
        "row/floor/level/line/storey/shelf/layer/tier/horizontal",
        "horizontal row/line | line/row [going] across/sideways/horizontal/horizontally",
    )
    g.phrase("ROWS", "rows/floors/levels/lines/storeys/stories/shelves/layers/tiers/halves")
    g.phrase(
        "COLUMN",
        "column/stack/vertical",
        "vertical/standing row/line/column | line/row [going] (down/vertical/vertically | up and down)",
    )
    g.phrase("COLUMNS", "columns/stacks", "vertical rows/lines/columns")
    g.means("Unit", "room", "ROOM")
    g.means("Unit", "row", "ROW")
    g.means("Unit", "column", "COLUMN")
    g.means("Units", "room", "ROOMS")
    g.means("Units", "row", "ROWS")
    g.means("Units", "column", "COLUMNS")


def _comparing(g: Grammar) -> None:
    g.phrase("SAME", "same/identical/equal/matching/common", "very/exact/exactly/this same", "one and same")
    g.phrase("DIFFERENT", "different/separate/distinct/differing/unequal/unique/various")
    g.phrase("THAN", "than | compared to/with")
    g.phrase("MORE", "more/bigger/greater/larger/higher | more big/large/high/great/bigger/higher")
    g.phrase("LESS", "less/fewer/smaller/lower/lesser/littler | more small/little/low/smaller/few")
    g.phrase(
        "MOST", "most/biggest/greatest/largest/highest/maximum/maximal | most big/large/high/great/biggest"
    )
    g.phrase(
        "LEAST",
        "least/fewest/smallest/lowest/minimum/minimal/littlest | most small/little/low/smallest",
    )
    g.means("Lean", ">", "MORE")
    g.means("Lean", "<", "LESS")
    g.means("Lean", "=", "SAME")
    g.phrase("COUNT", "number/amount/count/quantity/tally/#", "total number/amount/count")
