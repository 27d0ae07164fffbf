"""Parts of the house. A `Spot` is a fixed set of rooms, and an `Area` is any thing made of rooms."""

from collections.abc import Sequence
from functools import partial

from ....question import tree as t
from ....question.evaluate import areas_of
from ....question.tree import every, inside, numbers, some
from ....question.type_check import type_of
from ...compose.composer import Composer
from ...compose.meanings import HERE, IT, PEERS, Noun
from ...parser.patterns import Grammar

Rooms = frozenset[int]


def add(g: Grammar, c: Composer) -> None:
    _rows(g)
    _left_middle_and_right(g)
    _numbered_lines(g)
    _rooms_by_position(g)
    _spots(g)
    _spots_from_spots(g, c)
    _pairs_of_rooms(g, c)
    _room_nouns(g)
    _homes(g, c)
    _relative_places(g)


def _overlap(a: Rooms | None, b: Rooms | None) -> Rooms | None:
    """In "the left room on the bottom", each half narrows the other, or repeats a single room."""
    both = a and b and a & b
    return both if both and (both not in (a, b) or len(both) == 1) else None


def _nth(lines: Sequence[Rooms], place: float) -> Rooms | None:
    """Counting from 1. The last is -1."""
    if place == -1:
        return lines[-1]
    return lines[int(place) - 1] if place in range(1, len(lines) + 1) else None


def _columns(g: Grammar) -> list[Rooms]:
    return [g.board.column(index) for index in range(g.board.columns)]


def _rows(g: Grammar) -> None:
    top, bottom = g.board.row(0), g.board.row(1)
    g.means(
        "Row",
        top,
        "top/upper/topmost/uppermost/upstairs/north/northern | up [the] top | up stairs/high/there",
    )
    g.means("Row", top, "up/above/high/higher/upward/upwards/superior", cost=0.5)
    g.means("Row", bottom, "bottom/lower/bottommost/downstairs/south/southern | down stairs/below/low/there")
    g.means("Row", bottom, "down [the] bottom | bottom most")
    g.means("Row", bottom, "down/below/low/underneath/under/beneath", cost=0.5)
    g.rule("Row", "very Row")

    g.rule("Line", "Row ROW/ROWS/half/side/part/section/bit/portion/area/edge | ROW [of/IN] Row")
    g.means("Line", bottom, "ground floor/level/storey | lowest ROW")
    g.means("Line", top, "second floor/level/storey | highest ROW")
    # The first floor is upstairs in Britain, and downstairs in America.
    g.rule("Line", "first floor/level/storey", lambda: [top, bottom])


def _left_middle_and_right(g: Grammar) -> None:
    board = g.board
    g.means("Col", board.column(0), "left/leftmost/west/western | left most")
    g.means("Col", board.column(board.columns - 1), "right/rightmost/east/eastern | right most")
    g.rule("Col", "Col hand/handed | Col [hand] side | far/very/extreme/furthest/farthest/most Col")
    g.rule("Col", "all the way [to/on] Col")
    g.rule("Col", "furthest/farthest to/on Col")
    for word, index in (("left", 0), ("right", board.columns - 1), ("middle", 1))[: board.columns]:
        g.means("Surname", board.column(index), f"<{word}> [hand/handed/most] [side]")  # as in "top left"
    if board.columns == 3:
        g.means("Col", board.column(1), "middle/inner | dead/very middle")
    else:
        g.rule("Line", "Col half")
    g.rule("Line", "Col COLUMN/COLUMNS/edge/end/wall/wing/part/section/bit/area | COLUMN [of/IN/to] Col")
    g.idle("NO_ROW", "ROW")  # "the left row" is a column, but "the middle row" may be a mistake
    g.idle("NO_COLUMN", "COLUMN")
    g.rule("Line", "Col NO_ROW", cost=0.6)
    g.rule("Line", "Row NO_COLUMN", cost=0.9)


def _numbered_lines(g: Grammar) -> None:
    rows, columns = [g.board.row(0), g.board.row(1)], _columns(g)
    row, column = partial(_nth, rows), partial(_nth, columns)

    def two_columns(a: float, b: float) -> Rooms | None:
        first, second = column(a), column(b)
        return first | second if first and second else None

    for place, words in ((1, "first"), (2, "second"), (3, "third"), (-1, "last/final")):
        g.means("Ordinal", place, words)
    g.phrase("FROM_LEFT", "[starting/counting] from the left")
    g.rule("Line", "Ordinal [of [two]] row/rows/line/shelf/layer/tier [from the top]", row)
    g.rule("Line", "row/line [number] Numeral", row)
    g.rule("Line", "Ordinal [of [two/three]] COLUMN/COLUMNS [FROM_LEFT]", column)
    g.rule("Line", "COLUMN [number] Numeral", column)
    g.rule("Spot", "Ordinal or/and Ordinal COLUMN/COLUMNS", two_columns)
    g.means(
        "Spot",
        columns[0] | columns[1],
        "(first/left/leftmost two | two left/leftmost) COLUMNS | left four ROOMS",
    )
    g.means(
        "Spot",
        columns[-2] | columns[-1],
        "(last/right/rightmost two | two right/rightmost) COLUMNS | right four ROOMS",
    )


def _rooms_by_position(g: Grammar) -> None:
    board, columns = g.board, _columns(g)
    column = partial(_nth, columns)

    g.rule("Across", "Ordinal ROOM/one [FROM_LEFT | along/across] | Ordinal FROM_LEFT", column)
    g.rule("Spot", "Ordinal [ROOM] FROM_LEFT", column, cost=0.3)
    g.rule("Spot", "Across [OF] Spot | Spot [IN] Across", _overlap)
    g.rule("Spot", "end of Spot", lambda spot: [_overlap(columns[-1], spot), _overlap(board.corners, spot)])
    g.means("Spot", frozenset({0}), "[very] first room/box/square", cost=0.8)
    g.means("Spot", frozenset({board.rooms - 1}), "[very] last room/box/square", cost=0.8)


def _spots(g: Grammar) -> None:
    corners, house = g.board.corners, frozenset(range(g.board.rooms))

    def corners_of(spot: Rooms) -> Rooms | None:
        return spot & corners or None

    def of_size(spot: Rooms, n: int) -> Rooms | None:
        """ "The top three"."""
        return spot if len(spot) == n > 1 else None

    def as_area(thing: t.Thing) -> t.Thing | None:
        return thing if type_of(thing) in ("area", "areas") else None

    g.rule("Spot", "Row/Col/Line")
    g.rule("Spot", "Row Col/Surname | Col Row", _overlap)
    g.rule("Spot", "Spot ROOM/<one>/ROOMS/ones | (whole [of] | entire/complete/full) Spot", cost=0.05)
    g.rule("Spot", "Spot corner/corners | Spot two corners", corners_of)
    g.means("Spot", corners, "corner/corners | four corner | ends/edges/sides | side/edge/end ROOMS")
    g.means("Spot", corners, "side/edge/end", cost=0.8)
    g.rule("Spot", "Spot Cardinal", of_size, cost=0.45)
    g.rule("Spot", "Spot Cardinal ROOMS", of_size, cost=0.2)
    g.rule("Spot", "ROOM [THAT BE] [IN/to/of] Spot | <one> [THAT BE] IN/to Spot", cost=0.1)
    g.means("Spot", house, "whole/entire house/grid/board")
    g.means("Spot", house, "house/grid/board", cost=0.3)
    g.rule("Atom", "Spot", t.Area)
    g.rule("Area", "Thing", as_area)


def _spots_from_spots(g: Grammar, c: Composer) -> None:

    def less_a_part(whole: Rooms, part: Rooms) -> Rooms | None:
        """ "The top row but not the top left"."""
        return whole - part if part < whole else None

    def less_the_overlap(a: Rooms, b: Rooms) -> Rooms | None:
        """ "The top row except the corners"."""
        return a - b if a & b and a - b else None

    g.rule("Spot", "Spot IN/of/to/along Spot", _overlap, cost=0.1)
    g.rule("Spot", "Spot [,] Spot", _overlap, cost=0.3)
    g.rule("Spot", "Row/Col [one] of Area", lambda side, of: _overlap(side, c.members.rooms_of(of)), cost=0.2)
    g.rule(
        "Spot",
        "intersection/crossing of Spot and/with Spot | where Spot meet~/cross~ Spot",
        _overlap,
    )

    g.rule("Spot", "Spot EXCEPT [IN] Spot", less_a_part, cost=0.1)
    g.rule("Spot", "Spot (except/excluding/without | apart from) [IN] Spot", less_the_overlap, cost=0.15)


def _pairs_of_rooms(g: Grammar, c: Composer) -> None:
    """In "top left or right" and "top and bottom middle", one word serves both rooms."""

    def sharing(link: t.Link, shared: Rooms, a: Rooms, b: Rooms) -> t.Thing | None:
        rooms = (t.Area(shared & a), t.Area(shared & b))
        return c.members.listed(link, rooms) if shared & a and shared & b and a != b else None

    g.means("Joiner", "and", "and")
    g.means("Joiner", "or", 'or | "/"')
    g.phrase("PARTS", "ROOM/ROOMS/corner/corners")
    g.rule(
        "Thing",
        "[either] Row [either] Col/Surname Joiner Col [PARTS]",
        lambda r, a, b, link: sharing(link, r, a, b),
    )
    g.rule(
        "Thing",
        "[either] Row Joiner Row Col/Surname [PARTS]",
        lambda a, b, link, col: sharing(link, col, a, b),
    )
    g.rule(
        "Thing",
        "Row/Line [either] IN Col Joiner [IN] Col [PARTS]",
        lambda row, a, b, link: sharing(link, row, a, b),
    )
    g.rule("Thing", "Col of Row Joiner Row [ROW/ROWS]", lambda col, a, b, link: sharing(link, col, a, b))


def _room_nouns(g: Grammar) -> None:
    corners, ends = g.board.corners, frozenset({0, g.board.columns - 1})

    def rooms(plural: bool, among: Rooms) -> Noun | None:
        return Noun(t.Group("room", among=among), plural) if len(among) > 1 else None

    def corner_rooms(plural: bool, among: Rooms | None) -> Noun | None:
        return rooms(plural, corners & (among or corners))

    g.rule("Noun", "Unit", lambda unit: Noun(t.Group(unit)))
    g.rule("Noun", "Units", lambda unit: Noun(t.Group(unit), plural=True))
    g.rule("Noun", "Spot ROOM/one | ROOM of Spot", partial(rooms, False))
    g.rule("Noun", "Spot ['s] ROOMS | ROOMS of Spot", partial(rooms, True))
    g.rule("Noun", "Spot ones", partial(rooms, True), cost=0.3)
    g.rule("Noun", "Spot ones", lambda spot: Noun(numbers(inside(t.Area(spot))), plural=True), cost=0.1)
    g.rule("Noun", "[Spot] corner", partial(corner_rooms, False))
    g.rule("Noun", "[Spot] corners [ROOM/ROOMS]", partial(corner_rooms, True))
    g.phrase("OUTER", "outer/outside/side/end/edge/outermost")
    g.means("Noun", Noun(t.Group("column", among=ends)), "OUTER COLUMN | side/end/edge")
    g.means("Noun", Noun(t.Group("column", among=ends), plural=True), "OUTER COLUMNS | sides/ends/edges")
    g.means("Noun", rooms(False, corners), "OUTER ROOM")
    g.means("Noun", rooms(True, corners), "OUTER ROOMS")
    g.rule("Atom", "the <one> HAVE Piece [INSIDE]", lambda number: t.Home("room", t.Number(number)))


def _homes(g: Grammar, c: Composer) -> None:
    """Places that are named by what is in them: "5's room"."""

    def home(unit: t.Unit, of: t.Thing) -> t.Thing | None:
        placed = type_of(of) in ("number", "numbers") or (unit != "room" and c.members.unit_of(of) == "room")
        return t.Home(unit, c.members.one_by_one(of)) if placed else None

    def numbered(line: t.Thing, place: int) -> t.Claim | None:
        """ "Col(3) = 2"."""
        if not isinstance(line, t.Home) or line.unit == "room":
            return None
        rooms = _nth(areas_of(line.unit, g.board), place)
        return c.say(line.of, inside(t.Area(rooms))) if rooms else None

    g.rule("Atom", "ITS Unit | [whichever/whatever] Unit PRONOUN BE IN", lambda unit: t.Home(unit, IT))
    g.rule("Atom", "Unit/Units of/for Thing/Atom | Atom 's [own] Unit/Units", home)
    g.rule("Atom", "(that IN which | where) Atom (BE | [AUX] LIVES)", partial(home, "room"), cost=0.4)
    g.rule("Atom", "Unit [where/THAT | IN which] Atom (AUX [LIVES] | LIVES | [AUX] [LIVES] IN)", home)
    g.rule("Atom", "Unit (where/THAT | IN which) YOU_HAVE Atom [IN] | Unit YOU_HAVE Atom IN", home)
    g.rule("Atom", 'Unit "(" Atom ")"', home)
    g.rule("Atom", "Piece room", lambda n: home("room", t.Number(n)), cost=0.5)
    g.rule("Atom", "Unit where BE Atom | SAME Unit where Atom AUX/LIVES", home, cost=0.2)
    g.rule("Clause", "Area (= | BE) Cardinal", numbered)


def _relative_places(g: Grammar) -> None:
    """Places that are named from one already spoken of: "the room above", "the rest of its row"."""

    def room(relation: t.Relation) -> t.Thing:
        return some(t.Group("room", (t.At(relation, HERE),)))

    g.means("Atom", HERE, "that/this place/corner/one", cost=0.15)
    g.means("Atom", t.Home("column", HERE), "that/this side")
    g.rule("Atom", "that/this [same] Unit", lambda unit: t.Home(unit, HERE), cost=0.1)
    g.rule("Atom", "the ROOM/<one> [DIRECTLY] ABOVE [it]", partial(room, "directly above"), cost=0.05)
    g.rule("Atom", "the ROOM/<one> [DIRECTLY] BELOW [it]", partial(room, "directly below"), cost=0.05)

    g.means(
        "Atom",
        t.Whole(numbers(t.Not(inside(HERE)))),
        "other two/five/ROOMS/COLUMNS [ROOMS/COLUMNS] ALTOGETHER",
    )
    g.rule(
        "Atom",
        "each/both/all/any/either [of] [the] (two other Units | other two Units)",
        lambda unit: every(t.Group(unit, other=True)),
    )
    g.means("Atom", every(PEERS), "all/any/each [of] the others | any/every other [one] | anywhere else")
    g.means("Atom", every(PEERS), "[each/both/any/either of] the other two/five")
    g.means("Atom", every(PEERS), "the others | the other [one]", cost=0.5)
