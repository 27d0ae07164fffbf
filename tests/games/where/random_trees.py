"""Seeded random questions that use every node of the tree."""

import random
from contextlib import suppress
from typing import get_args

from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.where import Board, House, Question
from numbersleuth.games.where.question import tree as t
from numbersleuth.games.where.question.evaluate import Scene
from numbersleuth.games.where.question.maths import FAMILIES
from numbersleuth.games.where.question.varying import Samples

BOARDS = (Board(), Board(2, 4), Board(3, 5, capacity=2), Board(theme="picture"), Board(2, 3, theme="picture"))
ORDER = ("=", "<", ">", "<=", ">=")


def houses(board: Board, count: int, seed: int = 0) -> list[House]:
    """Some spread out and some crowded. The capacity is ignored."""
    rng = random.Random(seed)
    used = (
        rng.sample(range(board.rooms), rng.choice([2, 3, 4, board.rooms, board.rooms])) for _ in range(count)
    )
    return [House(tuple(rng.choices(rooms, k=board.numbers))) for rooms in used]


def answers(question: Question, tried: list[House]) -> list[bool]:
    """The same as `answer` for each house, but quicker."""
    spots = [Samples([1 << room for room in rooms]) for rooms in zip(*(h.rooms for h in tried), strict=True)]
    truth = Scene(question.board, spots).truth(question.claim)
    return [bool(each) for each in (truth.each if isinstance(truth, Samples) else [truth] * len(tried))]


def questions(board: Board, count: int, seed: int, depth: int = 2) -> list[Question]:
    grower, found = _Grower(board, random.Random(seed)), []
    while len(found) < count:
        try:
            found.append(Question.from_json(Question(board, grower.claim(depth)).to_json(), board))
        except Malformed:
            continue
    return found


def grafted(board: Board, count: int, seed: int) -> list[Question]:
    """Questions with some parts swapped for parts of others, which makes shapes that none is grown in."""
    rng, found = random.Random(seed), []
    claims = [question.claim for question in questions(board, 100, seed, depth=1)]
    nodes = [node for claim in claims for node in t.walk(claim)]
    stocks = {kind: [n for n in nodes if isinstance(n, kind)] for kind in (t.Group, t.Thing, t.Test, t.Claim)}
    while len(found) < count:
        claim = rng.choice(claims)
        for _ in range(rng.randint(1, 3)):
            old = rng.choice(t.walk(claim))
            stock = next(stock for kind, stock in stocks.items() if isinstance(old, kind))
            claim = _swapped(claim, old, rng.choice(stock))
        with suppress(Malformed):
            found.append(Question.from_json(Question(board, claim).to_json(), board))
    return found


def _swapped(value, old, new):
    if value is old:
        return new
    if isinstance(value, t.Node):
        return type(value)(*(_swapped(getattr(value, name), old, new) for name in value.__match_args__))
    return tuple(_swapped(part, old, new) for part in value) if isinstance(value, tuple) else value


class _Grower:
    def __init__(self, board: Board, rng: random.Random) -> None:
        self.board, self.rng = board, rng
        self.sums = board.theme == "numbers"

    def pick(self, depth, shallow, deep=(), arithmetic=()):
        return self.rng.choice([*shallow, *(deep if depth > 0 else ()), *(arithmetic if self.sums else ())])()

    def word(self, literal):
        return self.rng.choice(get_args(literal))

    def few(self, make):
        return tuple(dict.fromkeys(make() for _ in range(self.rng.choice([2, 2, 3]))))

    def subset(self, values):
        return frozenset(self.rng.sample(values, self.rng.randint(2, min(len(values), 4))))

    def claim(self, depth):
        def inner():
            return self.claim(depth - 1)

        return self.pick(
            depth,
            [
                lambda: t.Is(self.number(depth), self.number_test(depth)),
                lambda: t.Is(self.number(depth), self.number_test(depth)),
                lambda: t.Is(self.area(depth), self.area_test(depth)),
                lambda: t.Is(t.Tally(self.busy_group(depth)), self.amount_test(depth)),
                lambda: t.Is(*self.bunch(depth)),
            ],
            [
                lambda: self.rng.choice([t.Join("and", self.few(inner)), t.Join("or", self.few(inner))]),
                lambda: self.rng.choice([t.If(inner(), inner()), t.Truths(*self.how(), self.few(inner))]),
            ],
            [lambda: t.Is(self.amount(depth), self.amount_test(depth))],
        )

    def how(self):
        how = self.rng.choice([*get_args(t.How), "at least", "exactly", "every"])
        return how, 0 if how in ("every", "odd", "even") else self.rng.choice(
            [int(how != "exactly"), 1, 1, 2, 3]
        )

    def some(self, group):
        how, count = self.how()
        return t.Some(how, "half" if count == 3 and self.rng.random() < 0.3 else count, group)

    def piece(self):
        return t.Number(self.rng.randint(1, self.board.numbers))

    def spot(self):
        board, rng = self.board, self.rng
        lines = [board.row(rng.randrange(2)), board.column(rng.randrange(board.columns)), board.corners]
        room = frozenset({rng.randrange(board.rooms)})
        return t.Area(rng.choice([room, room, *lines, self.subset(range(board.rooms))]))

    def one_area(self):
        home = t.Home(self.rng.choice(["room", "row", "column"]), self.piece())
        return self.rng.choice([self.spot(), self.spot(), home])

    def kind(self):
        return t.Kind(
            self.rng.choice([name for name in get_args(t.KindName) if (name in FAMILIES) != self.sums])
        )

    def numbers(self, depth):
        group = self.pick(
            depth,
            [
                lambda: t.NUMBERS,
                lambda: t.Group(tests=(self.kind(),)),
                lambda: t.Group(among=self.subset(range(1, self.board.numbers + 1))),
            ],
            arithmetic=[lambda: t.Group(tests=(t.Compare(self.word(t.Comparison), self.piece()),))],
        )
        narrowed = depth > 1 and self.rng.random() < 0.3
        return (
            t.Group("number", (*group.tests, self.number_test(depth - 2)), group.among) if narrowed else group
        )

    def areas(self, depth):
        return self.pick(
            depth,
            [
                lambda: t.Group(self.rng.choice(["room", "room", "row", "column"])),
                lambda: t.Group("room", among=self.rng.choice([self.board.corners, self.subset(range(4))])),
            ],
            [lambda: t.Group("room", (self.area_test(depth - 2),))],
        )

    def busy_group(self, depth):
        if self.rng.random() < 0.3:
            return t.Group("room", (self.area_test(depth - 1),))
        group = self.numbers(0)
        return t.Group("number", (*group.tests, self.number_test(depth - 1)), group.among)

    def number(self, depth):
        return self.pick(
            depth,
            [self.piece, self.piece, lambda: self.some(self.numbers(depth))],
            [lambda: t.Several(self.word(t.Link), self.few(self.piece))],
            [lambda: t.Measure(self.rng.choice(["largest", "smallest", "second largest"]), self.spot())],
        )

    def area(self, depth):
        return self.pick(
            depth,
            [self.one_area, lambda: self.some(self.areas(depth))],
            [lambda: t.Several(self.word(t.Link), self.few(self.one_area))],
        )

    def amount(self, depth):
        def measure():
            whole = t.Whole(self.busy_group(0))
            return t.Measure(
                self.word(t.MeasureName), self.rng.choice([self.area(0), self.one_area(), whole])
            )

        return self.pick(
            depth,
            [measure, measure, lambda: t.Calc(self.word(t.Operation), self.piece(), self.piece())],
            [
                lambda: t.Calc(
                    self.word(t.Operation), self.amount(depth - 1), self.rng.choice([measure, self.piece])()
                )
            ],
        )

    def wrapped(self, depth, plain, make):
        """A plain test, or tests denied or joined."""
        shapes = [lambda: t.Mix(self.word(t.Link), self.few(lambda: make(depth - 2)))]
        return self.pick(depth, [plain, plain, plain, lambda: t.Not(plain())], shapes)

    def number_test(self, depth):
        def plain():
            return self.pick(
                depth,
                [
                    lambda: t.At("in", self.one_area()),
                    lambda: t.At("in", self.spot()),
                    lambda: t.At(self.word(t.Relation), self.number(depth - 1)),
                    lambda: self.rng.choice([t.ALONE, t.At("same room", self.number(depth - 1))]),
                ],
                [lambda: t.At("in", t.Some("at least", 1, t.Group("room", (self.area_test(depth - 2),))))],
                [lambda: t.Compare(self.rng.choice(ORDER), t.Measure("largest", t.Home("row", t.It())))],
            )

        return self.wrapped(depth, plain, self.number_test)

    def area_test(self, depth):
        def own():
            return t.Tally(t.Group(tests=(self.kind(), t.At("in", t.Here()))))

        def plain():
            rivals = t.Measure("count", t.Some("every", 0, t.Group("room", other=True)))
            return self.pick(
                depth,
                [
                    lambda: self.rng.choice([t.EMPTY, t.IN_USE]),
                    lambda: t.Holds(self.number(depth - 1)),
                    lambda: t.Holds(self.some(self.numbers(0))),
                ],
                [
                    lambda: t.At(self.word(t.Relation), self.rng.choice([self.piece, self.spot])()),
                    lambda: t.Has("count", t.Compare(self.rng.choice(ORDER), rivals)),
                    lambda: t.Where(
                        t.Is(own(), self.rng.choice([t.Compare(">", own()), self.amount_test(0)]))
                    ),
                ],
                [lambda: t.Has(self.word(t.MeasureName), self.amount_test(depth - 1))],
            )

        return self.wrapped(depth, plain, self.area_test)

    def amount_test(self, depth):
        def plain():
            return self.pick(
                depth,
                [lambda: t.Compare(self.rng.choice(ORDER), t.Number(self.rng.randint(0, 6)))],
                [lambda: t.Compare(self.rng.choice(ORDER), t.Tally(self.busy_group(0)))],
                [
                    self.kind,
                    lambda: t.Compare(
                        self.word(t.Comparison), self.rng.choice([self.amount(0), self.piece()])
                    ),
                ],
            )

        return self.wrapped(depth, plain, self.amount_test)

    def bunch(self, depth):
        rng = self.rng
        group = rng.choice([self.numbers(0), self.numbers(0), self.areas(0)])
        tests = [t.Mutual(self.word(t.Relation), rng.random() < 0.7), t.Mutual("same room")]
        tests.append(t.Mutual("=", rng.random() < 0.5, "count"))
        if self.sums:
            tests.append(t.Mutual(self.word(t.Comparison), rng.random() < 0.7, rng.choice([None, "sum"])))
        if rng.random() < 0.5:
            return t.Whole(group), rng.choice(tests)
        if self.sums:
            tests.append(t.Has("sum", self.amount_test(0)))
        pairs = t.Group(group.unit, group.tests, group.among, size=rng.choice([2, 2, 3]))
        return t.Some(*rng.choice([("at least", 1), ("exactly", 0), ("every", 0)]), pairs), rng.choice(tests)
