"""Choosing among the parses of a text: the likeliest few that differ in meaning."""

import random
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise, product
from typing import NamedTuple

from ....core.refusals import Malformed
from ...house import Board
from ...question import Question
from ...question import tree as t
from ...question.evaluate import Scene
from ...question.varying import Samples
from ..compose.meanings import is_plain
from ..compose.rewriting import has_rivals, mentions, needs_here
from ..normalise.lattice import Token
from ..normalise.self_corrections import Version
from ..normalise.vocabulary import PAUSES
from ..normalise.word_context import END, may_be_a_sign
from ..parser.phrases import Phrase
from .declining import not_yes_no, pointless
from .plausibility import asks_too_much, flaw

_MOST_READINGS = 3
CLOSE = 0.4  # how much dearer than the best a reading may be, and still be offered
_PLAINER = 0.3  # how much cheaper a follow-up must be than the same words read by themselves
_POINTLESS = 0.5  # the cost of a reading whose answer never changes
_STRAINED = 0.2  # the cost for each word, at which such a reading is declined
_FAR_FETCHED = 2.2  # the cost at which a reading that is not about the house at all is dropped
_SECOND_THOUGHTS = 0.6  # how much dearer than a senseless reading a sensible one may be; more is a guess
_PLAINLY = 1.0  # the cost under which a question is taken at its word, though it asks the impossible
_SAMPLE_HOUSES = 100
_MOST_TESTS = 2500  # in all the readings; more are too slow to compare, so the likeliest is taken


class Candidate(NamedTuple):
    """A claim that a `version` of the text may make. If it `follows`, it leans on the question before."""

    claim: t.Claim
    cost: float
    parse: Phrase
    version: Version
    follows: bool = False

    def passed(self, tokens: Sequence[Token]) -> list[int]:
        """Which tokens it does not account for. An unknown word is never taken for small talk."""
        kept, asked = dict(enumerate(self.version.kept, start=1)), self.parse.parts[1].positions()
        respelt = {at for at, token in kept.items() if tokens[token].misspelt and at not in asked}
        passed = {*self.version.passed, *(kept[at] for at in self.parse.passed() | respelt)}
        words = [*(token.word for token in tokens), END]
        return [at for at in sorted(passed) if words[at] not in PAUSES or may_be_a_sign(words, at)]


Chosen = dict[Question, Candidate]


class Chooser:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._spots = _sample_spots(board)

    def choose(self, candidates: Sequence[Candidate], words: list[str]) -> Chosen:
        """`candidates` come cheapest first. A question that stands by itself is seldom a follow-up."""
        alone = [candidate for candidate in candidates if not candidate.follows]
        if len(alone) < len(candidates):
            with suppress(Malformed):
                best = next(iter(self._among(alone, words).values()), None)
                if best and not best.parse.passed():
                    candidates = [c for c in candidates if not c.follows or c.cost < best.cost - _PLAINER]
        return self._among(candidates, words)

    def _among(self, candidates: Sequence[Candidate], words: list[str]) -> Chosen:
        sensible, tests = self._sensible(candidates, _offers_a_choice(words))
        if tests > _MOST_TESTS:
            return dict([*sensible.items()][:1])
        costs = {question: candidate.cost for question, candidate in sensible.items()}
        plain = len(costs) == 1 and not _offers_a_choice(words)
        readings = list(costs) if plain else self._rank(costs, words)
        strained = bool(readings) and costs[readings[0]] >= _STRAINED * max(len(words), 5)
        if strained and self._never_changes(readings[0]):
            raise pointless()
        if not readings and candidates and candidates[0].cost < _PLAINLY:  # "is 5 beside 5?"
            plainest = finished(candidates[0].claim, self._board)
            if plainest and self._never_changes(plainest):
                raise pointless()
        return {question: sensible[question] for question in readings}

    def _sensible(self, candidates: Sequence[Candidate], either_or: bool) -> tuple[Chosen, int]:
        """The cheapest readings that make sense, and the work of answering those tried."""
        found: Chosen = {}
        last_resort: Chosen = {}
        limit = patience = float("inf")
        tests = 0
        for candidate in candidates:
            cost = candidate.cost
            if cost > limit or tests > _MOST_TESTS:
                break
            if cost > patience and not candidate.follows:
                continue
            try:
                question = finished(candidate.claim, self._board)
            except Malformed:
                if tests:
                    break
                raise
            tests += question.work.tests if question else 0
            if question and cost >= _FAR_FETCHED and not question.depends_on():
                continue
            if not question or flaw(question.claim, self._board):
                patience = patience if candidate.follows else min(patience, cost + _SECOND_THOUGHTS)
            elif candidate.follows and not either_or and self._never_changes(question):
                continue
            elif asks_too_much(question.claim, self._board):
                if cost < _PLAINLY:
                    last_resort.setdefault(question, candidate)
                patience = min(patience, cost + _SECOND_THOUGHTS)
            else:
                found.setdefault(question, candidate)
                limit = min(limit, cost + _POINTLESS + CLOSE)
        return found or last_resort, tests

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
            if all(cost <= other + CLOSE for other, _, _ in ranked):
                answers = self._answers(question, self._spots)
                # A long shot about many numbers may get one answer in every sample, and be meant.
                idle = len(set(answers)) == 1 and len(question.depends_on()) <= 2
                ranked.append((cost + _POINTLESS * idle, question, answers))
        if ranked and _offers_a_choice(words) and _is_a_choice(ranked[0][1].claim, all(ranked[0][2])):
            raise not_yes_no()
        ranked.sort(key=lambda entry: entry[0])
        distinct: dict[tuple[bool, ...], Question] = {}
        for cost, question, answers in ranked:
            if cost <= ranked[0][0] + CLOSE:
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
