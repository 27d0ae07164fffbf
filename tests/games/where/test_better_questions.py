"""A better question is in the player's own style, really is better, and can be read and typed."""

import re
from contextlib import suppress
from math import inf, log2
from random import Random

import pytest

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core.state import Exchange
from numbersleuth.games.where import Board, NotUnderstood, understand
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.question import tree as t
from numbersleuth.games.where.rules import Asked, Rules
from numbersleuth.games.where.solver.house_sets import HouseSet
from tests.games.where import plain_houses as plain
from tests.games.where.english.labels import corpus


def rating_of(question, clues=(), answer=True, **situation):
    asked = Exchange(99, Asked.of(question), answer)
    return COACH.rate(Situation(Rules(question.board), tuple(clues), **situation), asked)


@pytest.mark.parametrize(
    ("own", "better"),
    [
        ("is the sum of the top row even", "Is the sum of the top row not a multiple of 5?"),
        ("is the sum of the bottom row less than 18", "Is the sum of the bottom row less than 26?"),
        ("are 6 and 8 in different rows", "Are 6 and 8 in different rooms?"),
        ("is the bottom right empty", "Is the bottom right in use?"),
        ("does any room add up to at least 10", "Does every room add up to less than 18?"),
        ("are 7 and 8 in different rooms", None),
    ],
)
def test_it_changes_the_test_the_bound_or_the_place_or_turns_it_round(own, better):
    rating = rating_of(understand(own)[0])
    assert rating.better == better
    assert (rating.why_better in rating.remarks) == bool(better)


def test_where_the_turn_is_worth_nothing_it_finds_out_more():
    rating = rating_of(understand("is the sum of the top row more than 30")[0], alone=True)
    assert re.fullmatch(r"Is the sum of the top row .* \d+\?", rating.better)
    assert rating_of(understand(rating.better)[0], alone=True).found["level"] > rating.found["level"]
    assert "turn" not in rating.why_better


def turns_per_bit(question, houses):
    yes = sum(map(question.answer, houses)) / len(houses)
    return (1.1 - yes) / -(yes * log2(yes) + (1 - yes) * log2(1 - yes)) if 0 < yes < 1 else inf


def measures(question):
    nodes = t.walk(question.claim)
    return {n.name for n in nodes if type(n) is t.Measure} | {n.measure for n in nodes if type(n) is t.Has}


def test_for_questions_of_the_corpus_it_is_better_and_of_the_same_kind():
    board, rng, offered = Board(2, 5), Random(4), 0
    for index, case in enumerate(rng.sample(corpus(), 110)):
        house, clues = plain.random_clues(board, index % 3 * 3, index % 6)
        with suppress(NotUnderstood):
            own, houses = understand(case.text, board)[0], plain.fitting(board, clues)
            if not (text := rating_of(own, clues, own.answer(house)).better):
                continue
            offered += 1
            better = understand(text, board)[0]
            assert str(better) == text
            assert len(text.split()) <= 20
            assert turns_per_bit(better, houses) < 0.9 * turns_per_bit(own, houses), (own, text)
            assert measures(better) == measures(own)
            assert len(better.depends_on()) > 1 or len(own.depends_on()) < 2, text
    assert offered > 25


def test_the_picture_house_gets_no_numbers():
    board = Board(theme="picture")
    _, clues = plain.random_clues(board, 16, 3)
    ratings = [rating_of(c.question.meaning, clues[:index], c.answer) for index, c in enumerate(clues)]
    assert sum(bool(rating.better) for rating in ratings) > 5
    for rating in ratings:
        assert not re.search(r"\d|number|\bsum", " ".join([*rating.remarks, rating.better or ""]))


def test_the_more_work_a_question_is_the_fewer_changes_are_tried(monkeypatch):
    tried, answers = [], HouseSet.sample_answers
    monkeypatch.setattr(HouseSet, "sample_answers", lambda self, q: tried.append(q) or answers(self, q))
    counts = []
    for text in "is the sum of the top row more than 18", "do two numbers in the same room add up to 9":
        rating_of(understand(text)[0])
        assert sum(question.work.tests for question in tried) < 5000
        counts.append(len(tried))
        tried.clear()
    assert counts[0] > counts[1] > 0
