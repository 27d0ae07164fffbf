"""Choosing among the parses of a text: the likeliest few that differ in meaning."""

import random
from itertools import pairwise, product

from ....core.refusals import Malformed
from ...house import Board
from ...question import Question
from ...question import tree as t
from ...question.evaluate import Scene
from ...question.varying import Samples
from ..compose.meanings import is_plain
from ..compose.rewriting import has_rivals, mentions, needs_here
from ..parser.chart import Phrase
from .declining import not_yes_no, pointless
from .plausibility import asks_too_much, makes_sense

_MOST_READINGS = 3
_CLOSE = 0.4  # how much dearer than the best a reading may be, and still be offered
_POINTLESS = 0.5  # the cost of a reading whose answer never changes
_STRAINED = 0.2  # the cost for each word, at which such a reading is declined
_FAR_FETCHED = 2.2  # the cost at which a reading that is not about the house at all is dropped
_SECOND_THOUGHTS = 1.3  # how much dearer than a senseless reading a sensible one may be
_PLAINLY = 1.0  # the cost under which a question is taken at its word, though it asks the impossible
_SAMPLE_HOUSES = 100
_MOST_TESTS = 2500  # in all the readings; more are too slow to compare, so the likeliest is taken


class Chooser:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._spots = _sample_spots(board)

    def choose(self, parses: list[Phrase], words: list[str]) -> list[Question]:
        costs, tests = self._sensible(parses)
        if tests > _MOST_TESTS:
            return list(costs)[:1]
        readings = (
            list(costs) if len(costs) == 1 and not _offers_a_choice(words) else self._rank(costs, words)
        )
        strained = bool(readings) and costs[readings[0]] >= _STRAINED * max(len(words), 5)
        if strained and self._never_changes(readings[0]):
            raise pointless()
        return readings

    def _sensible(self, parses: list[Phrase]) -> tuple[dict[Question, float], int]:
        """The cheapest readings that make sense, with their costs, and the work of answering those tried."""
        costs: dict[Question, float] = {}
        last_resort: dict[Question, float] = {}
        limit, tests = float("inf"), 0
        for parse in parses:
            if parse.cost > limit or tests > _MOST_TESTS:
                break
            try:
                question = finished(parse.meaning, self._board)
            except Malformed:
                if tests:
                    break
                raise
            if not question:
                limit = min(limit, parse.cost + _SECOND_THOUGHTS)
                continue
            work = question.work
            tests += work.tests
            if parse.cost >= _FAR_FETCHED and not work.numbers:
                continue
            if makes_sense(question.claim, self._board):
                hopeless = asks_too_much(question.claim, self._board)
                if not hopeless or parse.cost < _PLAINLY:
                    (last_resort if hopeless else costs)[question] = parse.cost
                limit = min(limit, parse.cost + (_SECOND_THOUGHTS if hopeless else _POINTLESS + _CLOSE))
            else:
                limit = min(limit, parse.cost + _SECOND_THOUGHTS)
        return costs or last_resort, tests

    def _never_changes(self, question: Question) -> bool:
        """Like "is 7 prime?". Such a reading is seldom what was meant, and would waste a turn."""
        board, numbers = self._board, sorted(question.depends_on())
        if len(numbers) > 2:
            whole_house = t.Area(frozenset(range(board.rooms)))
            unplaced = needs_here(question.claim) or whole_house in t.walk(question.claim)
            return unplaced and len(set(self._answers(question, self._spots))) == 1
        rooms = range(board.rooms)
        ways = (dict(zip(numbers, way, strict=True)) for way in product(rooms, repeat=len(numbers)))
        houses = [[way.get(n + 1, 0) for n in range(board.numbers)] for way in ways]
        return len(set(self._answers(question, _spots(houses)))) == 1

    def _rank(self, costs: dict[Question, float], words: list[str]) -> list[Question]:
        ranked: list[tuple[float, Question, tuple[bool, ...]]] = []
        for question, cost in costs.items():
            if all(cost <= other + _CLOSE for other, _, _ in ranked):
                answers = self._answers(question, self._spots)
                # A long shot about many numbers may get one answer in every sample, and be meant.
                idle = len(set(answers)) == 1 and len(question.depends_on()) <= 2
                ranked.append((cost + _POINTLESS * idle, question, answers))
        if ranked and _offers_a_choice(words) and _is_a_choice(ranked[0][1].claim, all(ranked[0][2])):
            raise not_yes_no()
        ranked.sort(key=lambda entry: entry[0])
        distinct: dict[tuple[bool, ...], Question] = {}
        for cost, question, answers in ranked:
            if cost <= ranked[0][0] + _CLOSE:
                distinct.setdefault(answers, question)
        return list(distinct.values())[:_MOST_READINGS]

    def _answers(self, question: Question, spots: list[Samples]) -> tuple[bool, ...]:
        truth = Scene(self._board, spots).truth(question.claim)
        return tuple(map(bool, truth.each if isinstance(truth, Samples) else [truth] * len(spots[0].each)))


def finished(claim: t.Claim, board: Board) -> Question | None:
    """The question, if it could be stored and asked. Raises `Malformed` if it is too much work."""
    if not is_plain(claim):
        return None
    try:
        return Question.from_json(Question(board, claim).to_json(), board)
    except Malformed as refusal:
        if refusal.code == "too_hard":
            raise
        return None


def _offers_a_choice(words: list[str]) -> bool:
    """Like "is 2 upstairs or downstairs?", if its answer is always Yes."""
    plain = not {"either", "not", "outside", "no", "than", "if"}.intersection(words)
    after = [then for word, then in pairwise(words) if word == "or"]
    return plain and len(after) == 1 and after[0] not in ("more", "less", "fewer")


def _is_a_choice(claim: t.Claim, always_yes: bool) -> bool:
    match claim:
        case t.Is(t.Several("or"), t.Has() as test):  # "does the top or the bottom have more?"
            return has_rivals(test)
        case t.Is(t.Some(_, "half"), t.At("in", t.Several("or"))):  # "mostly up or down?"
            return always_yes
    return always_yes and _about_one_thing(claim)


def _about_one_thing(claim: t.Claim) -> bool:
    match claim:
        case t.Is(t.Number(), t.Mix("or", parts)) if t.ALONE in parts:
            return t.At("same room", t.ANYTHING) in parts
        case t.Is(t.Number() | t.Measure() | t.Area(), test):
            return not mentions(test, t.Not, t.Group) and sum(type(n) is t.Number for n in t.walk(claim)) <= 1
        case t.Is(t.Whole(), t.Mix("or", (t.Mutual(first), t.Mutual(second)))):  # "together or apart?"
            return first == second
        case t.Join("or", (t.Is(t.Area() as area), t.Is(other))):
            return area == other
    return False


def _sample_spots(board: Board) -> list[Samples]:
    """Houses on which readings are told apart, some spread out and some crowded."""
    rng = random.Random(0)
    used = (
        rng.sample(range(board.rooms), rng.choice([2, 3, 4, board.rooms, board.rooms]))
        for _ in range(_SAMPLE_HOUSES)
    )
    return _spots([rng.choices(rooms, k=board.numbers) for rooms in used])


def _spots(houses: list[list[int]]) -> list[Samples]:
    return [Samples([1 << room for room in rooms]) for rooms in zip(*houses, strict=True)]
