"""Questions that are much work, each in its own way. All are sound, and all get a Yes from `HOUSE`."""

from numbersleuth.games.where import Board, House, Question, understand
from numbersleuth.games.where.question import tree as t
from numbersleuth.games.where.solver.repertoire import inside, named_areas

BOARD = Board()
HOUSE = House.parse("01234501")
_RATIOS = {
    "top": "left", "middle": "corners", "left": "bottom",
    "right": "top", "bottom": "middle", "corners": "right"
}  # fmt: skip


def typed_ratios(terms):
    """Nearly every house gives a fraction of its own."""
    ratios = [f"product of {top} / sum of {bottom}" for top, bottom in _RATIOS.items()]
    return f"is {' + '.join(ratios[:terms])} + 1 + 2 + 3 + 4 more than 50"


def _yes(claim):
    question = Question(BOARD, claim)
    return Question.from_json((question if question.answer(HOUSE) else question.negated()).to_json(), BOARD)


def ratios(terms):
    return _yes(understand(typed_ratios(terms))[0].claim)


def crafted_averages():
    """A tree that nobody typed: fractions of fractions, tested for being prime."""
    total, *rest = (t.Measure("average", t.Area(area)) for area in named_areas(BOARD))
    for index, part in enumerate(rest):
        total = t.Calc("+" if index % 3 else "/", total, part)
    return _yes(t.Is(total, t.Kind("prime")))


def foursomes(among=8):
    """It holds an answer for every house for each of dozens of bunches at once."""
    crowd = t.Group(tests=(t.Not(t.ALONE),), among=frozenset(range(1, among + 1)), size=4)
    return _yes(t.Is(t.Some("at least", 9, crowd), t.Has("sum", t.Kind("even"))))


def long_winded(number=1):
    """Thousands of tests that come to "is this number in its room?"."""
    there = t.Where(t.Is(t.Number(number), inside({HOUSE.rooms[number - 1]})))
    for _ in range(3):
        there = t.Where(t.Is(t.Some("every", 0, t.ROOMS), there))
    return _yes(t.Is(t.Some("every", 0, t.ROOMS), t.Mix("and", (there, there))))


def middling(count):
    """Each is about every room's sum. One is no trouble, but together they are."""
    tests = (t.Has("sum", t.Compare("=", t.Number(total))) for total in range(1, 37))
    claims = [t.Is(t.Some("exactly", rooms, t.ROOMS), test) for test in tests for rooms in (1, 2, 3)]
    return list(map(_yes, claims[:count]))
