"""Each level, playing through the real rules."""

import re
from dataclasses import asdict
from functools import cache
from itertools import combinations
from random import Random
from statistics import fmean

import numpy as np
import pytest

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core import referee
from numbersleuth.games.core.state import LEVELS
from numbersleuth.games.where import Board, House, Question
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.question import tree as t
from numbersleuth.games.where.reasoning.kinds import kinds_of
from numbersleuth.games.where.rules import GAME, Rules
from numbersleuth.games.where.solver import search
from numbersleuth.games.where.solver.house_sets import houses_left
from tests.games.where import plain_houses as plain


def send(state, seat, move):
    return referee.apply(GAME, state, seat, referee.check(GAME, state, seat, move))


def start(board, level, hide, cap=None):
    """The computer, in seat 1, is about to seek a person's house."""
    options = {**asdict(board), "cap": cap}
    options["squares"] = options.pop("capacity")
    state = GAME.start(GAME.setup("classic", "stump", "automatic", options))
    state = send(state, 0, {"type": "join", "name": "Fox"})
    return send(send(state, 1, {"type": "join", "name": "Owl", "level": level}), 0, hide)


@cache
def played(board, level, seed, cap=None):
    """The computer's questions in one whole game, and then its claims."""
    rng = Random(seed)
    state = start(board, level, GAME.hide_move(str(plain.random_house(board, rng))), cap)
    while not state.finished:
        state = send(
            state,
            *referee.automatic_move(GAME, state) or (1, COACH.move(referee.view(GAME, state, 1), level, rng)),
        )
    assert state.winner == 1
    return [[row for row in state.history if row.question.claim == claim] for claim in (False, True)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("board", plain.SMALL_BOARDS + plain.LARGE_BOARDS, ids=str)
def test_every_question_is_sayable_and_useful_and_the_claim_comes_at_once(board, level):
    asked, claims = played(board, level, 0)
    left = [
        COACH.knowledge(Situation(Rules(board), asked[:length])).remaining for length in range(len(asked) + 1)
    ]
    assert left == sorted(set(left), reverse=True)
    assert all(row.answer for row in claims)
    assert left[-1] == 1
    for row in asked:
        assert len(row.question.text.split()) <= 25
        assert "[" not in row.question.text
        assert plain.reads_back(row.question), row.question.text
        if board.theme == "picture":
            assert not re.search(r"\d|number|\bsum\b|\btop\b|\bbottom\b", row.question.text)


def test_each_level_needs_fewer_noes_than_the_last():
    noes = [
        fmean(sum(not row.answer for row in played(Board(), level, seed)[0]) for seed in range(8))
        for level in LEVELS
    ]
    assert noes == sorted(noes, reverse=True)
    assert noes[0] > 18, "which is about what guessing one room at a time takes"
    assert noes[-1] < 6


def test_easy_moves_between_numbers_and_guesses_rooms_rows_and_columns():
    sizes = set()
    for seed in range(8):
        claims = [row.question.meaning.claim for row in played(Board(), "easy", seed)[0]]
        singles = [claim for claim in claims[:10] if isinstance(claim.subject, t.Number)]
        assert len(singles) >= 6
        assert len({claim.subject for claim in singles}) >= 4
        sizes |= {len(claim.test.to.rooms) for claim in singles}
    assert sizes == {1, 2, 3}


def test_medium_uses_properties_sums_and_counting():
    rows = [row for seed in range(8) for row in played(Board(), "medium", seed)[0]]
    kinds = {kind for row in rows for kind in kinds_of(row.question.meaning)}
    assert kinds >= {"sums", "parity", "number properties", "counting", "comparison", "position"}


def test_hard_asks_outside_one_number_at_a_time():
    places = [row.question.meaning.negated().placement() for row in played(Board(), "hard", 0)[0]]
    numbers = [number for number, _ in places]
    assert numbers == sorted(numbers)


def test_expert_joins_questions_and_mostly_gets_a_yes():
    rows = [row for seed in range(8) for row in played(Board(), "expert", seed)[0]]
    assert fmean("compound" in kinds_of(row.question.meaning) for row in rows) > 0.4
    assert fmean(row.answer for row in rows) > 0.8


def test_expert_halves_the_houses_when_a_no_costs_nothing():
    assert len(played(Board(), "expert", 0, cap=1)[0]) <= 23


@pytest.mark.parametrize("level", LEVELS)
def test_a_slip_about_a_house_on_paper_is_challenged_and_can_be_corrected(level):
    board, rng = Board(2, 4), Random(2)
    house, state = House.parse("0312", board), start(board, level, {"type": "hide", "paper": True})
    slip, challenged = None, False
    while not state.finished:
        if row := state.pending:
            slip = slip or row.seq
            state = send(
                state, 0, GAME.answer_move(row.seq, row.question.meaning.answer(house) != (row.seq == slip))
            )
        elif state.disputed:
            assert slip in state.disputed
            challenged, fixed = True, not state.history[0].answer
            state = send(state, 0, {**GAME.answer_move(slip, fixed), "type": "correct"})
        else:
            state = send(state, 1, COACH.move(referee.view(GAME, state, 1), level, rng))
    assert challenged
    assert state.winner == 1


def test_waste_is_measured_from_the_best_possible_splits():
    @cache
    def ideal(size):
        return min(cost(size, noes) for noes in range(1, size)) if size > 1 else 0

    def cost(size, noes):
        return search.PRICE + (noes * (1 + ideal(noes)) + (size - noes) * ideal(size - noes)) / size

    for size in (2, 3, 7, 40):
        expected = [cost(size, noes) - ideal(size) for noes in range(1, size)]
        assert search.waste(size, np.arange(1.0, size), search.PRICE) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(3))
def test_the_search_finds_the_cheapest_two_part_question(seed):
    board = Board(2, 4)
    _, clues = plain.random_clues(board, 4, seed)
    houses = plain.fitting(board, clues)

    def waste(question):
        noes = sum(not question.answer(house) for house in houses)
        return search.waste(len(houses), np.array(float(noes)), search.PRICE) if 0 < noes < len(houses) else 9

    parts = search._parts(board)
    claims = [t.Join("or", (a.claim, b.claim)) for a, b in combinations(parts, 2) if a.number != b.number]
    best = min(waste(Question(board, claim)) for claim in [*claims, *(part.claim for part in parts)])
    found = search.best_question(houses_left(board, clues), search.PRICE, Random(0), most_parts=2)
    assert waste(found) == pytest.approx(best, abs=0.001)
