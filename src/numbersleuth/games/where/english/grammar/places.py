"""Parts of the house. A `Spot` is a fixed set of rooms, and a `Place` is the test of being somewhere."""

from functools import partial

from ...question import tree as t
from ...question.sorts import is_definite, sort
from ..claims import Claims
from ..patterns import Grammar
from ..shapes import HERE, IT, PEERS, Noun, inside, several

Rooms = frozenset[int]


def _overlap(a: Rooms, b: Rooms) -> Rooms | None:
    """ "The left room on the bottom": each half must narrow the other, or repeat a single room."""
    both = a & b
    return both if both and (both not in (a, b) or len(both) == 1) else None


def _is_area(thing: t.Thing) -> bool:
    return sort(thing) in ("area", "areas")


def add(g: Grammar, c: Claims) -> None:
    _lines(g)
    _spots(g)
    _room_nouns(g, c)
    _places(g, c)


def _lines(g: Grammar) -> None:
    board = g.board
    top, bottom = board.row(0), board.row(1)
    columns = [board.column(index) for index in range(board.columns)]
    left, right = columns[0], columns[-1]

    g.means("Row", top, "top/upper/topmost/uppermost/upstairs/north/northern", "up [the] top | up stairs/high")
    g.means("Row", bottom, "bottom/lower/bottommost/downstairs/south/southern", "down stairs/below/low")
    g.means("Row", bottom, "down [the] bottom")
    g.means("Row", top, "up/above/high/higher/highest/upside/upward/upwards", cost=0.5)
    g.means("Row", bottom, "down/below/low/lowest/underneath/under/beneath/base/downside/downwards", cost=0.5)
    g.rule("Row", "very Row")
    g.means("Col", left, "left/leftmost/west/western", "left most")
    g.means("Col", right, "right/rightmost/east/eastern", "right most")
    g.rule("Col", "Col hand/handed | Col [hand] side | far/very/extreme/furthest/farthest Col")
    g.rule("Col", "all the way [to/on] Col")
    if board.columns == 3:
        g.means("Col", columns[1], "middle/inner/middlemost")

    for index, word in enumerate(("first", "second", "third"), start=1):
        g.means("Ordinal", index, word)
    g.means("Ordinal", 0, "last/final")

    def nth(lines: list[Rooms], index: float) -> Rooms | None:
        return lines[int(index) - 1] if index in range(len(lines) + 1) else None

    row, column = partial(nth, [top, bottom]), partial(nth, columns)
    g.rule("Line", "Row ROW/ROWS/half/side/part/section/bit/portion/area/edge | ROW [of] Row")
    g.rule("Line", "Col COLUMN/COLUMNS/edge/end/wall/wing/part/section/bit/area | COLUMN [of] Col")
    g.rule("Line", "Col ROW", cost=0.6)
    g.rule("Line", "Col half", lambda col: col if board.columns == 2 else None)
    g.rule("Line", "ROW IN Row | COLUMN IN/to Col", lambda row, col: row or col)
    g.rule("Line", "Ordinal row/rows/line/shelf/layer/tier", row)
    g.rule("Line", "Ordinal COLUMN/COLUMNS", column)
    g.rule("Line", "Ordinal COLUMN from Col", lambda n, side: column(n) if side == left else nth(columns[::-1], n))
    g.rule("Line", "row/line [number] Numeral", lambda n: row(n) if n else None)
    g.rule("Line", "COLUMN [number] Numeral", lambda n: column(n) if n else None)
    g.means("Line", bottom, "ground floor/level/storey")
    g.means("Line", top, "second floor/level/storey")
    # The first floor is upstairs in Britain, and downstairs in America.
    g.rule("Line", "first floor/level/storey", lambda: [top, bottom])
    g.rule("Spot", "Ordinal ROOM/one [from the left] OF Spot", lambda n, s: (col := column(n)) and _overlap(col, s))
    g.rule("Spot", "Spot [IN] Ordinal ROOM/one", lambda s, n: (col := column(n)) and _overlap(col, s))
    g.rule("Spot", "Ordinal ROOM/one OF Spot", lambda n, s: (line := row(n)) and _overlap(line, s), cost=0.6)
    g.rule("Spot", "Ordinal [ROOM] from the right OF Spot", lambda n, s: (col := nth(columns[::-1], n)) and _overlap(col, s))
    g.rule("Spot", "start/beginning of Spot", partial(_overlap, left))
    g.rule("Spot", "end of Spot", lambda s: [_overlap(right, s), _overlap(board.corners, s)])
    g.rule("Spot", "first/left/leftmost two COLUMNS | two left/leftmost COLUMNS", lambda: columns[0] | columns[1])
    g.rule("Spot", "last/right/rightmost two COLUMNS | two right/rightmost COLUMNS", lambda: columns[-2] | right)
    g.means("Spot", frozenset({0}), "northwest", "very first ROOM")
    g.means("Spot", frozenset({board.columns - 1}), "northeast")
    g.means("Spot", frozenset({board.columns}), "southwest")
    g.means("Spot", frozenset({board.rooms - 1}), "southeast", "very last ROOM")
    g.means("Spot", frozenset({0}), "first room/box", cost=0.8)
    g.means("Spot", frozenset({board.rooms - 1}), "last room/box", cost=0.8)


def _spots(g: Grammar) -> None:
    board = g.board
    house = frozenset(range(board.rooms))
    g.rule("Spot", "Row | Col | Line", lambda row, col, line: row or col or line)
    g.rule("Spot", "Row Col | Col Row", frozenset.intersection)
    g.rule("Spot", "Spot ROOM/one", cost=0.05)
    g.rule("Spot", "Spot ROOMS/ones", lambda spot: spot, cost=0.1)
    g.rule("Spot", "Spot corner/corners", lambda spot: spot & board.corners or None)
    g.rule("Spot", "Spot corner", lambda spot: spot if len(spot) == 1 else None, cost=1)
    g.means("Spot", board.corners, "corner/corners", "ends/edges/sides", "side/edge/end ROOMS")
    g.means("Spot", board.corners, "side/edge/end", cost=0.6)
    g.rule("Spot", "Spot Cardinal [ROOMS/corners]", lambda spot, n: spot if len(spot) == n > 1 else None, cost=0.2)
    g.rule("Spot", "Row two corners", lambda row: row & board.corners)
    g.rule("Spot", "whole/entire/complete/full Spot")
    g.rule("Spot", "ROOM/one [THAT BE] IN/to/of Spot", cost=0.1)
    g.rule("Spot", "Spot IN/of/to/along Spot", _overlap, cost=0.1)
    g.rule("Spot", "Spot [,] Spot", _overlap, cost=0.3)
    g.rule("Spot", "Row and Col | Col and Row", frozenset.intersection, cost=0.7)
    g.rule("Spot", "Spot EXCEPT [IN] Spot", lambda a, b: a - b if b < a else None, cost=0.1)
    g.means("Spot", house, "[whole/entire] house/grid/board", cost=0.3)
    g.rule("Spot", "rest of the house/grid EXCEPT Spot", house.difference)

    g.rule("Atom", "Spot", t.Area)
    # "Top left or right", "top and bottom middle": one word serves both rooms.
    for word in ("or", "and"):
        listing = partial(_sharing, word)
        g.rule("Shared", f"Row Col {word} Col [ROOM/ROOMS/corner/corners]", listing)
        g.rule("Shared", f"Row {word} Row Col [ROOM/ROOMS/corner/corners]", lambda a, b, col, to=listing: to(col, a, b))
        g.rule("Shared", f"Col {word} [the] Col [ROOM/ROOMS] OF Line", lambda a, b, line, to=listing: to(line, a, b))


def _sharing(link: str, shared: Rooms, a: Rooms, b: Rooms) -> tuple[str, tuple[t.Area, ...]] | None:
    return (link, (t.Area(shared & a), t.Area(shared & b))) if shared & a and shared & b and a != b else None


def _room_nouns(g: Grammar, c: Claims) -> None:
    board = g.board
    ends = frozenset({0, board.columns - 1})

    def rooms(among: Rooms | None, plural: bool) -> Noun | None:
        return Noun(t.Group("room", among=among), plural) if among and len(among) > 1 else None

    g.rule("Thing", "[either] Shared", lambda shared: c.listed(*shared))
    g.rule("Noun", "Unit", lambda unit: Noun(t.Group(unit)))
    g.rule("Noun", "Units", lambda unit: Noun(t.Group(unit), True))
    g.rule("Noun", "Spot ROOM/one", lambda spot: rooms(spot, False))
    g.rule("Noun", "Spot ROOMS/ones", lambda spot: rooms(spot, True))
    g.rule("Noun", "[Spot] corner", lambda spot: rooms(board.corners & (spot or board.corners), False))
    g.rule("Noun", "[Spot] corners", lambda spot: rooms(board.corners & (spot or board.corners), True))
    g.rule("Noun", "ROOMS of Spot", lambda spot: rooms(spot, True))
    g.rule("Noun", "ROOM of Spot", lambda spot: rooms(spot, False))
    g.phrase("OUTER", "outer/outside/side/end/edge/outermost/exterior/external")
    g.means("Noun", Noun(t.Group("column", among=ends)), "OUTER COLUMN", "side/end/edge")
    g.means("Noun", Noun(t.Group("column", among=ends), True), "OUTER COLUMNS", "sides/ends/edges")
    g.means("Noun", Noun(t.Group("room", among=board.corners), True), "OUTER ROOMS")
    g.means("Noun", Noun(t.Group("room", among=board.corners)), "OUTER ROOM")

    def home(unit: t.Unit, of: t.Thing) -> t.Thing | None:
        return t.Home(unit, c.one_by_one(of)) if sort(of) in ("number", "numbers", "area") else None

    g.rule("Atom", "ITS Unit", lambda unit: t.Home(unit, IT))
    g.rule("Atom", "Atom 's [own] Unit/Units", lambda of, unit, units: home(unit or units, of))
    g.rule("Atom", "Unit/Units of/for Thing", lambda a, b, of: None if _is_area(of) and (a or b) == "room" else home(a or b, of), 0.1)
    g.rule("Atom", "Unit [where/THAT] Atom [AUX] [LIVES] [IN]", home, cost=0.6)
    g.rule("Atom", "Unit [where/THAT | IN which] Atom (AUX [LIVES] | LIVES) [IN]", home)
    g.rule("Atom", "Unit (where/THAT | IN which) YOU_HAVE Atom [IN] | Unit YOU_HAVE Atom IN", home)
    g.rule("Atom", "Unit where BE Atom", home, cost=0.2)
    g.rule("Atom", "Unit PRONOUN BE IN", lambda unit: t.Home(unit, IT))
    g.means("Atom", HERE, "that/this place/room/row/column", cost=0.1)
    g.means("Atom", t.Whole(t.Group("room", (t.Not(inside(HERE)),))), "[the] rest [of the house]", cost=0.3)
    g.means("Atom", t.Some("every", 0, PEERS), "all/any/each [of] the others", "any/every other [one]", "anywhere else")
    g.means("Atom", t.Some("every", 0, PEERS), "the others", "the other one", cost=0.2)


def _places(g: Grammar, c: Claims) -> None:
    def place(area: t.Thing) -> t.Test | None:
        return inside(area) if _is_area(area) else None

    def outside(area: t.Thing) -> t.Test | None:
        return t.Not(inside(c.as_one(area) or area if isinstance(area, t.Whole) else area)) if _is_area(area) else None

    g.phrase("LIVES", "live~/stay~/reside~/belong~/appear~/occur~/fall~/land~/sit/sits/sitting/lie/lies/go/goes/hide~")
    g.rule("Place", "IN Thing", place)
    g.rule("Place", "up/down/over/right/out/off/way IN Thing | to/toward/towards/along Spot", lambda thing, spot: place(thing or t.Area(spot)), 0.55)
    g.rule("Place", "Spot", lambda spot: inside(t.Area(spot)), cost=0.15)
    g.rule("Place", "Thing", lambda area: place(area) if isinstance(area, t.Several | t.Home) else None, cost=0.3)
    g.rule("Place", "IN Thing ALTOGETHER", lambda area: (one := c.as_one(area)) and place(one))
    g.rule("Place", "IN Thing", lambda area: place(t.Area(rooms)) if isinstance(area, t.Whole) and (rooms := c.rooms_of(area)) else None, 0.3)
    g.rule("Place", "IN a corner [ROOM]", lambda: inside(t.Area(g.board.corners)))
    g.rule("Place", "-> Thing | = Spot", lambda thing, spot: place(thing or t.Area(spot)))
    g.rule("Place", "IN Spot and [IN] Spot", lambda a, b: inside(t.Area(a & b)) if len(a & b) == 1 else None, 0.5)
    g.means("Place", inside(HERE), "IN it/there/here/them", "inside/there")

    g.rule("Pred", "Place")
    g.rule("Pred", "Place only", cost=0.9)
    g.rule("Pred", "LIVES Pred | come/comes/coming Pred", cost=0.05)
    g.rule("Pred", "belong~ to Thing | occupy/occupies/occupying/inhabit~ Thing | part/member of Thing", place)
    g.rule("Pred", "a part/member/element/resident of Thing | call~ Thing home", place)
    g.rule("Pred", "outside [of] Thing | out of Thing | missing/absent/excluded from Thing | off Thing", outside)
    g.rule("Pred", "avoid~ Thing | (stay~/keep~/steer~ | kept) (out of | clear of | off) Thing | disjoint from Thing", outside)
    g.phrase("ELSEWHERE", "anywhere/somewhere [else] | elsewhere", "IN any/some/a/every [other/different] ROOM/ROW/COLUMN")
    g.phrase("ELSEWHERE", "IN another ROOM/ROW/COLUMN", "IN one of the [other] ROOMS")
    g.rule("Pred", "ELSEWHERE (EXCEPT | than | different from/to/than | THAT BE not | not) [IN] Thing", outside)
    g.rule("Pred", "other than [IN] Thing | away from Spot", lambda area, spot: outside(area or t.Area(spot)), 0.3)
    g.rule("Pred", "where (Thing (AUX [LIVES] | LIVES) | YOU_HAVE Thing | BE Thing)", lambda who: [t.Holds(c.one_by_one(who)), t.At("same room", who)] if sort(who) in ("number", "numbers") else None)
    g.rule("Pred", "[the/a] home/place/room/location/position/spot (of/for/to) Thing", lambda who: t.Holds(c.one_by_one(who)) if sort(who) in ("number", "numbers") else None, 0.2)
    g.rule("Pred", "IN Thing or IN Thing", lambda a, b: place(several("or", a, b)) if is_definite(a) and is_definite(b) else None)
