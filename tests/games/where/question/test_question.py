import json
import pickle
import random
import subprocess
import sys
from typing import get_args

import pytest

from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.where import Board, House, Question, understand
from numbersleuth.games.where.question import tree as t
from tests.games.where.random_trees import BOARDS, answers, houses, questions

CLASSIC = Board()
EIGHT = ["number", 8]
TOP_LEFT = ["at", "in", ["area", [0]]]


def some(size, test):
    return ["some", "at least", 2, ["group", "number", [test] if test else [], None, False, size, None]]


def nested(depth, wrap, inner):
    for _ in range(depth):
        inner = wrap(inner)
    return inner


def test_the_random_questions_use_every_node():
    used = {type(node) for question in questions(CLASSIC, 150, seed=1) for node in t.walk(question.claim)}
    assert used == set(get_args(t.Node))


@pytest.mark.parametrize("board", BOARDS)
def test_a_question_turned_round_gets_the_opposite_answer(board):
    tried = houses(board, 30)
    for question in questions(board, 100, seed=2):
        assert answers(question.negated(), tried) == [not yes for yes in answers(question, tried)], (
            question.claim
        )


@pytest.mark.parametrize("board", BOARDS)
def test_a_question_and_its_opposite_survive_storage(board):
    for first in questions(board, 50, seed=3):
        for question in (first, first.negated()):
            stored = Question.from_json(json.loads(json.dumps(question.to_json())), board)
            assert {stored, pickle.loads(pickle.dumps(question))} == {question}


def test_the_stored_form_does_not_change():
    assert Question.place(CLASSIC, 8, 0).negated().to_json() == {"claim": ["is", EIGHT, ["not", TOP_LEFT]]}


@pytest.mark.parametrize(
    "claim",
    [
        None,
        [],
        EIGHT,
        ["is", EIGHT],
        ["is", ["number", 9], TOP_LEFT],
        ["is", ["number", True], TOP_LEFT],
        ["is", ["number", "8"], TOP_LEFT],
        ["is", ["number", float("nan")], ["kind", "even"]],
        ["is", ["number", 10**400], ["kind", "prime"]],
        ["is", EIGHT, ["at", "in", ["area", [6]]]],
        ["is", EIGHT, ["at", "in", ["area", []]]],
        ["is", EIGHT, ["at", "in", ["area", [[0]]]]],
        ["is", EIGHT, ["at", "behind", ["area", [0]]]],
        ["is", EIGHT, ["kind", "pet"]],
        ["is", ["area", [0]], ["kind", "even"]],
        ["is", ["here"], ["holds", EIGHT]],
        ["is", ["it"], TOP_LEFT],
        ["is", ["area", [0]], ["holds", ["several", "and", []]]],
        ["join", "and", []],
        ["join", "or", [["is", EIGHT, TOP_LEFT]] * 100],
        ["is", EIGHT, nested(2000, lambda test: ["not", test], TOP_LEFT)],
        ["is", nested(4, lambda x: ["calc", "*", x, x], ["number", 999]), ["kind", "prime"]],
        [
            "is",
            EIGHT,
            nested(6, lambda test: ["at", "next to", some(1, ["mix", "or", [test, TOP_LEFT]])], TOP_LEFT),
        ],
        ["is", some(9, None), ["mutual", "same room", True, None]],
    ],
    ids=lambda _: "",
)
def test_a_bad_or_costly_tree_is_refused(claim):
    with pytest.raises(Malformed):
        Question.from_json({"claim": claim}, CLASSIC)


def test_a_damaged_tree_is_refused_or_still_works():
    rng, house, accepted = random.Random(4), House.parse("01234501"), 0
    for question in questions(CLASSIC, 400, seed=4):
        data = question.to_json()
        lists = [data["claim"]]
        for found in lists:
            lists += [part for part in found if isinstance(part, list) and part]
        spoilt = rng.choice(lists)
        spoilt[rng.randrange(len(spoilt))] = json.loads(
            json.dumps(rng.choice([0, 2, -1, 1.5, None, {}, [], "half", *lists]))
        )
        try:
            damaged = Question.from_json(data, CLASSIC)
        except Malformed:
            continue
        accepted += 1
        assert damaged.answer(house) != damaged.negated().answer(house)
        assert str(damaged).endswith("?")
    assert accepted > 10


@pytest.mark.parametrize(
    ("text", "placement"),
    [
        ("is 3 in the top left", (3, 0)),
        ("is 3 in the top row and on the left", (3, 0)),
        ("is 6 in the bottom row but not in a corner", (6, 4)),
        ("does the top right contain the 8", (8, 2)),
        ("is there an even prime in the bottom left", (2, 3)),
        ("is it false that 5 is outside the top middle", (5, 1)),
        ("is 3 in the top row", None),
        ("is 3 outside the top left", None),
        ("is 3 alone in the top left", None),
        ("are 3 and 4 in the top left", None),
    ],
)
def test_a_placement_is_known_however_it_is_worded(text, placement):
    assert understand(text)[0].placement() == placement


@pytest.mark.parametrize(
    ("text", "rooms", "numbers"),
    [
        ("is 8 outside the top left", {0}, {8}),
        ("are at least 2 primes in the left column", {0, 3}, {2, 3, 5, 7}),
        ("is the sum of the top row more than 5", {0, 1, 2}, set()),
        ("is 1 next to 2 or 3", set(), {1, 2, 3}),
        ("is any corner empty", {0, 2, 3, 5}, set()),
    ],
)
def test_focus_is_what_the_question_names(text, rooms, numbers):
    assert understand(text)[0].focus() == (rooms, numbers)


@pytest.mark.parametrize(
    ("text", "yes"),
    [
        ("is the sum of the bottom right even", True),
        ("is the product of the bottom right 1", True),
        ("is the largest number in the bottom right less than 5", False),
        ("is the largest number in the top left more than the largest number in the bottom right", True),
        ("is there a prime in the top left", False),
        ("is there a power of two in the top left", True),
        ("is 1 next to 4", True),
        ("is 1 next to 5", False),
        ("is 8 not on top", True),
        ("is 1 or 2 on top", True),
    ],
)
def test_the_rulings(text, yes):
    assert understand(text)[0].answer(House.parse("01234444")) is yes


def test_the_rules_and_the_reader_load_neither_numpy_nor_numba():
    code = (
        "import sys, numbersleuth.games.where.rules as r; r.read('1 on top', r.Board()); print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], check=True, capture_output=True, text=True
    ).stdout.split()
    assert "numbersleuth.games.where.english" in loaded
    assert {"numpy", "numba"}.isdisjoint(loaded)
