import pytest

from numbersleuth.games.codebreaker.rules import GAME
from numbersleuth.games.codebreaker.solver import book
from numbersleuth.games.codebreaker.strategies import build
from numbersleuth.games.core.game import Par
from tests.support.codebreaker import total_and_worst

OPTIMA = {"beginner": (196, 4), "classic": (5242, 7), "pegs": (5625, 6), "bulls-and-cows": (26274, 7)}


def replay(preset, method, fresh=False):
    return total_and_worst(build(GAME.rules(preset), method, fresh), GAME.rules(preset))


@pytest.mark.parametrize("preset", OPTIMA)
def test_stored_optima_replay(preset):
    assert replay(preset, "best") == OPTIMA[preset]
    assert GAME.pars[preset] == Par(OPTIMA[preset][0] / GAME.rules(preset).size, perfect=True)


@pytest.mark.parametrize(("preset", "most"), [("advanced-4", 55_900), ("advanced-5", 610_747)])
def test_stored_strategies_beat_the_best_totals_known(preset, most):
    total = replay(preset, "best")[0]
    assert total <= most
    assert GAME.pars[preset] == Par(total / GAME.rules(preset).size)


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
