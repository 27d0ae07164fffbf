"""A better question in the player's own style, found by changing theirs in one or two places."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...coaching.ratings import bits
from ...coaching.wording import word_count
from ...core.refusals import Malformed
from ..english.rank.plausibility import asks_too_much, flaw
from ..question import Question
from ..question import tree as t
from ..question.allowance import HEAVIEST
from ..question.focus import is_numeric
from ..question.type_check import is_sound
from ..reasoning.ideas import is_inventive
from ..solver.house_sets import HouseSet
from ..solver.repertoire import is_sayable
from .variations import variations

WORTH_SAYING = 0.88  # the most that it may cost, as a share of what the player's own did
SHORT, LONG = 14, 20  # words; a question between them is offered only if the player's own was about as long
_STRAYING = 0.03  # what each step away from the player's question adds to a cost
_PER_WORD = 0.004
_TESTS = 2500  # of the evaluator, in all the variations that are tried
_MOST_TRIED = 90
_STEMS = 3  # the best single changes, which are changed again
_MOST_READ, _MOST_COUNTED = 24, 2


class _Tried(NamedTuple):
    cost: float  # with its straying
    far: float
    claim: t.Claim


def cost_of(yeses: int, size: int, price: float | None) -> float:
    """Turns spent for each bit found out, if asking costs `price` turns. With None, only questions count."""
    if yeses in (0, size):
        return math.inf
    return (1 if price is None else 1 - yeses / size + price) / bits((yeses, size - yeses))


def better_question(
    houses: HouseSet, own: Question, yeses: int, price: float | None, dearest: float
) -> tuple[Question, int] | None:
    """It and its Yeses, if one is clearly better than `own`, costs at most `dearest` and is easy to read."""
    size = len(houses)
    limit = min(WORTH_SAYING * cost_of(yeses, size, price), dearest)

    def will_do(yeses: int) -> bool:
        return cost_of(yeses, size, price) <= limit

    if will_do(size - yeses) and _suits(own.negated(), own):
        return own.negated(), size - yeses
    near = sorted(_search(houses, own, price, limit), key=lambda tried: tried.cost)
    good = (tried for tried in near if tried.cost <= limit * (1 + _STRAYING * tried.far))
    questions = ((tried.cost, Question(own.board, tried.claim)) for tried in islice(good, _MOST_READ))
    fit = [(cost * (1 + _PER_WORD * word_count(str(q))), q) for cost, q in questions if _suits(q, own)]
    # A sample chose them, so they are counted exactly before anything is said of them.
    for _, question in sorted(fit, key=lambda pair: pair[0])[:_MOST_COUNTED]:
        if will_do(found := len(houses.where(question, True))):
            return question, found
    return None


def _search(houses: HouseSet, own: Question, price: float | None, limit: float) -> list[_Tried]:
    board, allowed = houses.board, min(_MOST_TRIED, _TESTS // max(own.work.tests, 1))
    seen, found = {own.claim}, list[_Tried]()

    def attempt(stems: list[_Tried], most: int) -> None:
        changes = [(stem.far + far, claim) for stem in stems for far, claim in variations(stem.claim, board)]
        changes.sort(key=lambda change: change[0])
        fresh = ((far, claim) for far, claim in changes if claim not in seen and _is_fit(claim, own))
        for far, claim in islice(fresh, most):
            seen.add(claim)
            found.extend(_both_ways(houses, Question(board, claim), far, price))

    attempt([_Tried(0, 0, own.claim)], allowed * 2 // 3)
    if sum(tried.cost <= limit for tried in found) < _STEMS:
        # Late in a game, every single change may have a known answer. They are stems all the same.
        stems = sorted(found[::2], key=lambda tried: tried.cost)[:_STEMS]
        attempt(stems, allowed + 1 - len(seen))
    return found


def _both_ways(houses: HouseSet, question: Question, far: float, price: float | None) -> Iterator[_Tried]:
    """As it stands, and turned round."""
    try:
        answers = houses.sample_answers(question)
    except Malformed:
        return
    yeses, size = int(answers.sum()), len(answers)
    yield _Tried(cost_of(yeses, size, price) * (1 + _STRAYING * far), far, question.claim)
    yield _Tried(cost_of(size - yeses, size, price) * (1 + _STRAYING * far), far, question.negated().claim)


def _is_fit(claim: t.Claim, own: Question) -> bool:
    board = own.board
    return is_sound(claim, board) and not (board.theme == "picture" and is_numeric(claim))


def _suits(question: Question, own: Question) -> bool:
    """Whether it is easy to read, and as much of an idea as the player's own."""
    claim, board = question.claim, own.board
    if not _is_fit(claim, own) or flaw(claim, board) or asks_too_much(claim, board):
        return False
    return (
        is_sayable(question)
        and word_count(str(question)) <= min(max(SHORT, word_count(str(own)) + 2), LONG)
        and not any(map(_is_awkward, t.walk(claim)))
        and question.work.price <= HEAVIEST
        and (is_inventive(question) or not is_inventive(own))
    )


def _is_awkward(node: t.Node) -> bool:
    """Each comment quotes what it turns down."""
    match node:
        case t.Not(t.Compare("<" | ">" | "<=" | ">=")):  # "not at least 5"
            return True
        case t.Some("not exactly") | t.Truths():  # "the number of numbers is different from 3"
            return True
        case t.Calc("*" | "/", left, right):  # "1 times the sum"
            return t.Number(1) in (left, right)
        case t.Compare(_, t.Some(how)):  # "more than at least 2 numbers"
            return how != "every"
    return False
