import numpy as np
import pytest
from hypothesis import given, settings

from numbersleuth.games.codebreaker import score
from numbersleuth.games.codebreaker.codes import Rules
from numbersleuth.games.codebreaker.solver.code_sets import Codes, all_codes
from numbersleuth.games.codebreaker.solver.proof import MEMORY, Proof
from numbersleuth.games.codebreaker.solver.search import Search
from numbersleuth.games.codebreaker.solver.symmetry import Symmetry
from numbersleuth.games.codebreaker.solver.trees import grow
from numbersleuth.games.codebreaker.strategies import build
from tests.support.codebreaker import code_sets, every_code, exhaustive_total, total_and_worst, turns_taken

# `beginner`, `classic` and `pegs` are in `test_strategies.py`.
OPTIMA = {
    **{Rules(3, 0, top): total for top, total in enumerate((18, 73, 206, 451, 854, 1474, 2359, 3596), 1)},
    Rules(3, repeats=False): 3575,
    Rules(3, 5, 9): 451,
    Rules(4, 1, 5): 2463,
    Rules(5, 1, 4): 3954,
}
LARGE_OPTIMA = {Rules(4, 1, 7): (11228, 6)}
SLOW_OPTIMA = {Rules(4, 1, 8): (20471, 7), Rules(4, repeats=False): (26274, 7)}


def total_of(search, texts):
    tree = grow(Codes.of(texts), lambda codes, _: search.guess(codes))
    return sum(turns_taken(tree, text) for text in texts)


@given(code_sets(130, 11))
@settings(max_examples=60)
def test_a_proof_matches_an_exhaustive_search(case):
    rules, texts = case
    assert total_of(Proof(rules), texts) == exhaustive_total(rules, texts)


@given(code_sets(1300, 70))
@settings(max_examples=30)
def test_on_larger_sets_it_matches_look_ahead_at_full_width(case):
    rules, texts = case
    assert total_of(Proof(rules), texts) == total_of(Search(rules, len(texts)), texts)


@pytest.mark.parametrize("rules", OPTIMA, ids=repr)
def test_known_optima(rules):
    assert total_and_worst(build(rules, "optimal"), rules)[0] == OPTIMA[rules]


def pytest_generate_tests(metafunc):
    if "large" in metafunc.fixturenames:
        optima = LARGE_OPTIMA | SLOW_OPTIMA if metafunc.config.getoption("long") else LARGE_OPTIMA
        metafunc.parametrize(("large", "figures"), optima.items(), ids=map(repr, optima))


def test_known_optima_of_large_games(large, figures):
    assert total_and_worst(build(large, "optimal", fresh=True), large) == figures


def test_a_tiny_memory_costs_work_and_changes_no_guess():
    rules = Rules(4, 1, 5)

    def prove(memory):
        proof, steps = Proof(rules, memory), []
        return grow(all_codes(rules), lambda codes, _: proof.guess(codes, steps.append)), len(steps)

    trees, steps = zip(*map(prove, (MEMORY, 5000, 0)), strict=True)
    assert total_and_worst(trees[0], rules)[0] == OPTIMA[rules]
    assert trees[0] == trees[1] == trees[2]
    assert steps[0] < steps[1] < steps[2]


def test_progress_only_goes_forward():
    heard = []
    Proof(Rules(3, 0, 6)).guess(all_codes(Rules(3, 0, 6)), heard.append)
    assert len(heard) > 10
    assert heard == pytest.approx(sorted(heard))
    assert 0 < heard[0] < heard[-1] < 1.000001


@given(code_sets(800, 25))
@settings(max_examples=40)
def test_symmetry_keeps_every_clue_and_a_guess_of_every_kind(case):
    rules, texts = case
    symmetry, every = Symmetry(rules), every_code(rules)
    standard, renaming = symmetry.standard(np.searchsorted(every, texts))
    names = dict(
        zip(every, (every[code] for code in symmetry.renamed(symmetry.every, renaming)), strict=True)
    )
    after = [every[code] for code in standard]
    assert after == sorted(map(names.get, texts))
    assert all(
        score(text, guess) == score(names[text], names[guess]) for text in texts[:3] for guess in every
    )

    def kind(guess):
        return tuple(sorted(score(text, guess) for text in after))

    assert {kind(every[guess]) for guess in symmetry.distinct_guesses(standard)} == set(map(kind, every))


def test_an_opening_has_one_guess_for_each_pattern():
    symmetry, every = Symmetry(Rules(4, 1, 6)), every_code(Rules(4, 1, 6))
    guesses = [every[guess] for guess in symmetry.distinct_guesses(symmetry.every)]
    assert guesses == ["1111", "1112", "1122", "1123", "1234"]
