import math
from random import Random

import pytest

from numbersleuth.games.codebreaker import score
from numbersleuth.games.codebreaker.codes import Rules
from numbersleuth.games.codebreaker.rules import GAME
from numbersleuth.games.codebreaker.solver import book
from numbersleuth.games.codebreaker.solver.code_sets import Codes, all_codes
from numbersleuth.games.codebreaker.solver.greedy import (
    ENTROPY,
    METRICS,
    compiled_costs,
    greedy_guess,
    plain_costs,
)
from numbersleuth.games.codebreaker.strategies import build
from tests.support.codebreaker import every_code, total_and_worst, turns_taken

OPTIMA = {"beginner": (196, 4), "classic": (5242, 7), "pegs": (5625, 6), "bulls-and-cows": (26274, 7)}


def replay(preset, method, fresh=False):
    return total_and_worst(build(GAME.rules(preset), method, fresh), GAME.rules(preset))


@pytest.mark.parametrize("preset", OPTIMA)
def test_stored_optima_replay(preset):
    assert replay(preset, "best") == OPTIMA[preset]


@pytest.mark.parametrize(("preset", "most"), [("advanced-4", 55_900), ("advanced-5", 610_747)])
def test_stored_strategies_beat_the_best_totals_known(preset, most):
    assert replay(preset, "best")[0] <= most


@pytest.mark.parametrize("preset", ["beginner", "classic", "pegs"])
def test_a_fresh_search_reads_nothing_stored_and_can_replace_it(preset, monkeypatch, tmp_path):
    monkeypatch.setattr(book, "FOLDER", tmp_path)
    book.load.cache_clear()
    try:
        tree = build(GAME.rules(preset), "optimal", fresh=True)
        assert total_and_worst(tree, GAME.rules(preset)) == OPTIMA[preset]
        book.stored_file(preset).write_bytes(book.pack(tree))
        assert build(GAME.rules(preset), "best") == tree
    finally:
        book.load.cache_clear()


def test_knuths_rule_gives_his_total():
    assert replay("pegs", "knuth") == (5801, 5)


@pytest.mark.parametrize("method", METRICS)
def test_symmetry_never_changes_a_greedy_choice(method):
    rules, metric, rng = GAME.rules("bulls-and-cows"), METRICS[method], Random(1)
    for _ in range(5):
        secret, *guesses = rng.sample(every_code(rules), 3)
        codes = all_codes(rules).fitting((guess, score(secret, guess)) for guess in guesses)
        costs = plain_costs(codes, all_codes(rules), metric).tolist()
        left = set(codes)
        ranked = (
            (cost, guess not in left, guess) for cost, guess in zip(costs, every_code(rules), strict=True)
        )
        assert greedy_guess(rules, codes, metric) == (min(ranked)[2], False)


def test_a_sampled_choice_says_so_and_is_nearly_as_good():
    rules = GAME.rules("advanced-4")
    codes = all_codes(rules).fitting([("0123", score("1045", "0123"))])
    rough, exact = greedy_guess(rules, codes, ENTROPY, work=8000), greedy_guess(rules, codes, ENTROPY)
    assert (rough.sampled, exact.sampled) == (True, False)
    costs = compiled_costs(codes, Codes.of([rough.guess, exact.guess]), ENTROPY)
    assert costs[1] <= costs[0] <= costs[1] * 1.01


def test_unlimited_work_never_samples():
    rules = GAME.rules("advanced-4")
    assert not greedy_guess(rules, all_codes(rules), ENTROPY, math.inf).sampled


def test_the_book_is_as_good_after_any_opening_of_the_same_pattern():
    rules, total = Rules(paperless=True), 0
    for secret in every_code(rules):
        rows, guess = (), "907"
        while guess != secret:
            rows = (*rows, (guess, score(secret, guess)))
            guess = book.book_guess(rules, rows) or all_codes(rules).fitting(rows)[0]
        total += len(rows) + 1
    assert total == 5242


def test_the_book_follows_renamed_slots_and_knows_when_it_is_left():
    rules = GAME.rules("pegs")
    tree, opening = build(rules, "best"), "6545"
    stored = sum(turns_taken(tree, s) for s in every_code(rules) if score(s, tree["guess"]) == (0, 2))
    played = 0
    for secret in (s for s in every_code(rules) if score(s, opening) == (0, 2)):
        rows = ((opening, score(secret, opening)),)
        while (guess := book.book_guess(rules, rows) or all_codes(rules).fitting(rows)[0]) != secret:
            rows = (*rows, (guess, score(secret, guess)))
        played += len(rows) + 1
    assert played == stored
    assert book.book_guess(rules, (("1234", score("1111", "1234")),)) is None
