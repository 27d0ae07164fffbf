import pytest
from hypothesis import given, settings

from numbersleuth.games.codebreaker.codes import Rules
from numbersleuth.games.codebreaker.solver.code_sets import Codes, all_codes
from numbersleuth.games.codebreaker.solver.search import OutOfWork, Search
from numbersleuth.games.codebreaker.solver.trees import floors, grow
from numbersleuth.games.codebreaker.strategies import build
from tests.support.codebreaker import code_sets, exhaustive_total, total_and_worst, turns_taken


@given(code_sets(130, 11))
@settings(max_examples=60)
def test_the_search_matches_an_exhaustive_one(case):
    rules, texts = case
    search = Search(rules, len(texts))
    tree = grow(Codes.of(texts), lambda codes, _: search.guess(codes))
    assert sum(turns_taken(tree, text) for text in texts) == exhaustive_total(rules, texts)


def test_floors_fill_a_tree_level_by_level():
    assert floors(8, 2).tolist() == [0, 1, 3, 5, 8, 11, 14, 17, 21]


def test_looking_ahead_beats_the_greedy_choice():
    codes, search = all_codes(Rules()), Search(Rules(), 1000, width=4)
    ahead = total_and_worst(grow(codes, lambda left, _: search.guess(left)), Rules())[0]
    assert 5242 <= ahead < total_and_worst(build(Rules(), "entropy"), Rules())[0]


def test_a_search_stops_when_its_work_is_spent():
    with pytest.raises(OutOfWork):
        Search(Rules(), 1000, work=50_000).guess(all_codes(Rules()))


def test_progress_only_goes_forward():
    heard = []
    Search(Rules(3, 0, 6), 343).guess(all_codes(Rules(3, 0, 6)), heard.append)
    assert len(heard) > 10
    assert heard == pytest.approx(sorted(heard))
    assert 0 < heard[0] < heard[-1] < 1.000001
