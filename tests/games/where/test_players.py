"""Each level, playing through the real rules."""

import re
from collections import Counter
from dataclasses import asdict
from functools import cache
from math import log2
from random import Random
from statistics import fmean

import numpy as np
import pytest

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core import referee
from numbersleuth.games.core.state import LEVELS, Exchange
from numbersleuth.games.where import Board, House, Question, understand
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.question import tree as t
from numbersleuth.games.where.rules import GAME, Asked, Rules
from numbersleuth.games.where.solver import costs
from numbersleuth.games.where.solver.families import QUESTION_FAMILIES, family_of
from numbersleuth.games.where.solver.house_sets import houses_left
from numbersleuth.games.where.solver.repertoire import denies
from tests.games.where import heavy
from tests.games.where import plain_houses as plain
from tests.support.table import Table

CLASSIC, PICTURE = Board(), Board(theme="picture")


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
@pytest.mark.parametrize(
    "board", plain.SMALL_BOARDS + plain.LARGE_BOARDS + (Board(2, 3, theme="picture"),), ids=str
)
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


@pytest.mark.parametrize(("preset", "games"), [("classic", 8), ("small", 30)])
def test_the_par_is_what_expert_averages(preset, games):
    """Going by each question's chances, and not by its answer, leaves out nearly all of the luck."""
    board, noes, bits = GAME.rules(preset).board, 0, 0
    for seed in range(games):
        houses = houses_left(board, [])
        for row in played(board, "expert", seed)[0]:
            no = len(houses.where(row.question.meaning, False)) / len(houses)
            noes, bits = noes + no, bits - no * log2(no) - (1 - no) * log2(1 - no)
            houses = houses.where(row.question.meaning, row.answer)
    expected = noes / bits * log2(len(houses_left(board, [])))
    assert expected == pytest.approx(GAME.pars[preset].mean, abs=0.15), "run the benchmark again"


def questions(level, board=CLASSIC, games=8):
    return [row.question.meaning for seed in range(games) for row in played(board, level, seed)[0]]


@pytest.mark.parametrize(
    ("level", "board", "words"),
    [
        ("easy", CLASSIC, r"next to|directly|same|different"),
        ("medium", CLASSIC, r"prime|square"),
        ("hard", CLASSIC, r"\bsum\b"),
        ("easy", PICTURE, r"next to|directly|same|different"),
        ("medium", PICTURE, r"pet|child|parent|grown-up"),
        ("hard", PICTURE, r"^[^(]* (or|and) "),
    ],
)
def test_each_character_can_be_heard_to_ask_about_what_it_loves(level, board, words):
    asked = questions(level, board, 8 if board == CLASSIC else 1)
    assert fmean(bool(re.search(words, str(question))) for question in asked) > 0.85


def test_expert_asks_about_everything_in_one_short_clause_and_mostly_gets_a_yes():
    asked = questions("expert")
    share = {name: count / len(asked) for name, count in Counter(map(family_of, asked)).items()}
    assert share.keys() == set(QUESTION_FAMILIES)
    assert max(share.values()) <= 0.3
    assert share["places"] <= 0.25
    assert share["sums"] + share["products"] + share["kinds"] >= 0.4
    assert all(isinstance(question.claim, t.Is) for question in asked)
    assert fmean(map(denies, asked)) < 0.05
    assert fmean(row.answer for seed in range(8) for row in played(CLASSIC, "expert", seed)[0]) > 0.8


def test_no_house_that_is_still_possible_makes_a_product_hard_to_work_out():
    products = []
    for seed in range(8):
        rows = played(CLASSIC, "expert", seed)[0]
        for index, row in enumerate(rows):
            if family_of(row.question.meaning) == "products":
                product, houses = row.question.meaning.claim.subject, houses_left(CLASSIC, rows[:index])
                assert not houses.where(Question(CLASSIC, t.Is(product, t.bound(">", 60))), True)
                assert not houses.where(Question(CLASSIC, t.Is(product.of, t.EMPTY)), True)
                products.append(product)
    assert products


def test_a_player_that_takes_over_a_spent_allowance_asks_only_what_will_count():
    table = Table("where").hide(str(heavy.HOUSE), str(heavy.HOUSE))
    sums = (t.Is(t.Measure("sum", t.Area(frozenset({0}))), t.bound("<", n)) for n in range(40, 200))
    for claim in sums:
        table.send(0, GAME.question_move(Asked.of(Question(CLASSIC, claim))))
    assert not table.view(0).history[-1].usable
    table.send(0, COACH.move(table.view(0), "hard", Random(0)))
    assert table.view(0).history[-1].usable


def follow_the_hints(board):
    house, clues = plain.random_house(board, Random(1)), []
    while len(houses_left(board, clues)) > 1:
        hint = COACH.advise(Situation(Rules(board), tuple(clues)))
        question = understand(re.search("could ask “(.*?)”", hint.deduction.text)[1], board)[0]
        clues.append(Exchange(len(clues), Asked.of(question), question.answer(house)))
    return clues


def test_the_picture_houses_hints_find_it_by_places_alone_which_take_two_taps():
    assert {family_of(clue.question.meaning) for clue in follow_the_hints(PICTURE)} == {"places"}


def test_following_the_hints_finds_the_house_by_many_kinds_of_question():
    clues = follow_the_hints(CLASSIC)
    used = Counter(family_of(clue.question.meaning) for clue in clues)
    assert used.keys() >= {"kinds", "counts", "neighbours"}
    assert used["places"] < len(clues) / 4
    assert fmean(clue.answer for clue in clues) > 0.7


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
        return costs.PRICE + (noes * (1 + ideal(noes)) + (size - noes) * ideal(size - noes)) / size

    for size in (2, 3, 7, 40):
        expected = [cost(size, noes) - ideal(size) for noes in range(1, size)]
        assert costs.waste(size, np.arange(1.0, size), costs.PRICE) == pytest.approx(expected)
