"""A question in the picture house, as a short row of pictures: who, how they are placed, and where.

    Is the cat anywhere but the kitchen?     [cat] [in] [kitchen, crossed out]

A row stands for one meaning only. What can't be drawn so is a single sign that says "listen".
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from ...games.where.house import Board
from ...games.where.question import Question
from ...games.where.question import tree as t
from ...games.where.question.number_sets import candidates, is_fixed
from ...games.where.question.read_back.normal_form import Tidier


@dataclass(frozen=True, slots=True)
class Sign:
    """One picture: some drawings, an icon, or a little house with some rooms shaded."""

    art: tuple[str, ...] = ()
    icon: str = ""
    plan: frozenset[int] = frozenset()
    every: bool = False  # each of those drawn
    dots: int = 0  # so many of those drawn
    or_more: bool = False
    crossed: bool = False


LISTEN = (Sign(icon="listen"),)

_MOST_FACES = 6  # everyone in the big house is drawn as a crowd
_MOST_ROOMS = 3  # more are shaded on a plan
_EITHER_WAY: dict[str, str] = {
    "same room": "together",
    "same row": "same-row",
    "same column": "same-column",
    "next to": "next-to",
    "beside": "beside",
    "diagonal": "diagonal",
}
_ONE_WAY = {name: name.replace(" ", "-") for name in ("left", "directly left", "above", "directly above")}
# These are drawn from the other side, so that whoever is on the left in the house is on the left in the row.
_MIRRORED: dict[str, t.Relation] = {
    "right": "left",
    "directly right": "directly left",
    "below": "above",
    "directly below": "directly above",
}
# How a count is drawn: the dots to add to it, whether more will do, and whether it is crossed out.
_COUNTS: dict[t.How, tuple[int, bool, bool]] = {
    "exactly": (0, False, False),
    "not exactly": (0, False, True),
    "at least": (0, True, False),
    "more than": (1, True, False),
    "fewer than": (0, True, True),
    "at most": (1, True, True),
}


class _UndrawableError(Exception):
    pass


@lru_cache(maxsize=1024)
def pictogram(question: Question | None) -> tuple[Sign, ...]:
    """Drawn from the tree that the read-back is worded from, so that the eye and the ear agree."""
    if question is None:  # said aloud, or in words that the computer can't read
        return LISTEN
    claim, drawing = Tidier(question.board).claim(question.claim), _Drawing(question.board)
    try:
        if isinstance(claim, t.Join):
            return _linked(claim.link, map(drawing.clause, claim.parts))
        if isinstance(claim, t.Is) and isinstance(claim.test, t.Mix) and isinstance(claim.subject, t.Number):
            return _linked(
                claim.test.link, (drawing.clause(t.Is(claim.subject, p)) for p in claim.test.parts)
            )
        return drawing.clause(claim)
    except _UndrawableError:
        return LISTEN


def _linked(link: t.Link, clauses: Iterable[tuple[Sign, ...]]) -> tuple[Sign, ...]:
    if link == "nor":
        raise _UndrawableError
    return tuple(sign for clause in clauses for sign in (Sign(icon=link), *clause))[1:]


class _Drawing:
    def __init__(self, board: Board) -> None:
        self._board = board

    def clause(self, claim: t.Claim) -> tuple[Sign, ...]:
        if not isinstance(claim, t.Is):
            raise _UndrawableError
        subject, test = self._plain(claim.subject), claim.test
        if isinstance(subject, t.Some) and (subject.how, subject.count) == ("exactly", 0):
            if subject.group == t.NUMBERS and isinstance(test, t.At) and test.relation == "in":
                subject, test = test.to, t.EMPTY
            else:
                subject, test = t.every(subject.group), test.test if isinstance(test, t.Not) else t.Not(test)
        denied = isinstance(test, t.Not)
        match subject, test.test if isinstance(test, t.Not) else test:
            case t.Area(rooms), t.EMPTY:
                return self._place(rooms), Sign(icon="empty", crossed=denied)
            case (t.Area(rooms), t.IN_USE) | (t.ANYTHING, t.At("in", t.Area(rooms))) if not denied:
                return self._place(rooms), Sign(icon="empty", crossed=True)
            case t.Area() as area, t.Holds(who) if not denied:
                return self.clause(t.Is(who, t.inside(area)))
            case t.Some(how, count, t.ROOMS), t.EMPTY | t.IN_USE as state:
                empty = Sign(icon="empty", crossed=denied == (state == t.EMPTY))
                return _so_many(Sign(icon="rooms"), how, count), empty
            case t.Some(how, count, t.ROOMS), t.Holds(who):
                return (
                    self._who(who),
                    Sign(icon="in", crossed=denied),
                    _so_many(Sign(icon="rooms"), how, count),
                )
            case _, t.At("in", t.Area(rooms)):
                return self._who(subject), Sign(icon="in"), self._where(rooms, denied, subject)
            case _, t.At("in", t.Several("or" | "nor" as link, parts)) if all(
                type(p) is t.Area for p in parts
            ):
                rooms = frozenset(room for part in parts if isinstance(part, t.Area) for room in part.rooms)
                return (
                    self._who(subject),
                    Sign(icon="in"),
                    self._where(rooms, denied != (link == "nor"), subject),
                )
            case _, t.At("same room", t.NOTHING | t.ANYTHING as company):
                return self._who(subject), Sign(icon="alone", crossed=denied != (company == t.ANYTHING))
            case _, t.At(relation, other):
                return self._beside(subject, relation, other, denied)
            case t.Whole(group), t.Mutual(relation, holds, None) if relation in _EITHER_WAY:
                return self._bunch(self._members(group), _EITHER_WAY[relation], holds, denied)
        raise _UndrawableError

    def _plain(self, thing: t.Thing) -> t.Thing:
        """A list of names, as so many of a group."""
        if not isinstance(thing, t.Several):
            return thing
        if not all(isinstance(part, t.Number) for part in thing.parts):
            raise _UndrawableError
        group = t.Group(
            among=frozenset(int(part.value) for part in thing.parts if isinstance(part, t.Number))
        )
        return {"and": t.every, "or": t.some, "nor": t.none}[thing.link](group)

    def _members(self, group: t.Group) -> tuple[int, ...]:
        plain = (group.unit, group.size, group.other) == ("number", 1, False) and all(
            map(is_fixed, group.tests)
        )
        if not plain or not (members := candidates(group, self._board)):
            raise _UndrawableError
        return members

    def _named(self, thing: t.Thing) -> tuple[int, ...]:
        match self._plain(thing):
            case t.Number(int(number)):
                return (number,)
            case t.Some(_, _, group):
                return self._members(group)
        raise _UndrawableError

    def _faces(self, members: tuple[int, ...]) -> Sign:
        if len(members) == self._board.numbers > _MOST_FACES:
            return Sign(icon="group")
        return Sign(tuple(map(self._board.cast_art, members)))

    def _who(self, thing: t.Thing, members: tuple[int, ...] = ()) -> Sign:
        faces, plain = self._faces(members or self._named(thing)), self._plain(thing)
        if not isinstance(plain, t.Some):
            return faces
        just_one = len(faces.art) == 1 and (plain.how, plain.count) in (("every", 0), ("at least", 1))
        return faces if just_one else _so_many(faces, plain.how, plain.count)

    def _place(self, rooms: frozenset[int]) -> Sign:
        floor = rooms in map(self._board.row, range(2))
        side = rooms in map(self._board.column, range(self._board.columns))
        if floor or side or len(rooms) > _MOST_ROOMS:
            return Sign(plan=rooms)
        return Sign(tuple(map(self._board.room_art, sorted(rooms))))

    def _where(self, rooms: frozenset[int], denied: bool, subject: t.Thing) -> Sign:
        """All the rooms but one are read back as "anywhere but", and drawn so."""
        rest = frozenset(range(self._board.rooms)) - rooms
        if len(rest) == 1 and not denied and isinstance(subject, t.Number):
            rooms, denied = rest, True
        return replace(self._place(rooms), crossed=denied)

    def _beside(self, subject: t.Thing, relation: str, other: t.Thing, denied: bool) -> tuple[Sign, ...]:
        ours, theirs = self._named(subject), self._named(other)
        if isinstance(subject, t.Number) and isinstance(other, t.Some):  # nobody is their own neighbour
            theirs = tuple(number for number in theirs if number not in ours)
        if not theirs or not set(ours).isdisjoint(theirs):
            raise _UndrawableError
        first, second = self._who(subject), self._who(other, theirs)
        # A crossed sign denies it for each of those before it, so a group can't change sides then.
        named = isinstance(subject, t.Number), isinstance(other, t.Number)
        if relation in _MIRRORED and (all(named) if denied else any(named)):
            first, relation, second = second, _MIRRORED[relation], first
        if not (icon := _EITHER_WAY.get(relation) or _ONE_WAY.get(relation)):
            raise _UndrawableError
        return first, Sign(icon=icon, crossed=denied), second

    def _bunch(self, members: tuple[int, ...], icon: str, holds: bool, denied: bool) -> tuple[Sign, ...]:
        if len(members) == 2:
            return (
                self._faces(members[:1]),
                Sign(icon=icon, crossed=holds == denied),
                self._faces(members[1:]),
            )
        if not holds:
            raise _UndrawableError
        return replace(self._faces(members), every=True), Sign(icon=icon, crossed=denied)


def _so_many(sign: Sign, how: t.How, count: int | str) -> Sign:
    if how == "every":
        return replace(sign, every=True)
    if (how, count) == ("exactly", 0):
        how, count = "fewer than", 1
    if how not in _COUNTS or not isinstance(count, int) or not 0 < count + _COUNTS[how][0] <= 8:
        raise _UndrawableError
    extra, or_more, crossed = _COUNTS[how]
    return replace(sign, dots=count + extra, or_more=or_more, crossed=crossed)
