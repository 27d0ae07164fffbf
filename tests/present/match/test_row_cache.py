"""Rows are drawn only once, which may not change what a page shows."""

from dataclasses import replace

import pytest

from numbersleuth.games.core.state import Exchange
from numbersleuth.games.registry import GAMES
from numbersleuth.play.matches import runner
from numbersleuth.present.match import screen
from numbersleuth.present.match.row_cache import RowCache
from numbersleuth.present.match.screen import MatchScreen
from tests.support.crowd import Pair


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_kept_rows_look_like_new_ones(monkeypatch, game):
    pair, match = (
        Pair(game, 0, seed=1),
        runner.begin(game.setup(mode="versus"), [runner.Player(dealt=True)] * 2),
    )
    others = {7: (1, {"type": "rename", "name": "Hare"}), 12: (0, {"type": "resign"})}
    for step in range(13):
        pair.state = match.state
        match = runner.play(match, *(others.get(step) or pair.next_move()))
        for seat in (0, 1, None):
            kept = MatchScreen.of(match, seat).snapshot()
            with monkeypatch.context() as patch:
                patch.setattr(screen, "_drawn_rows", RowCache(most_rows=0))
                assert kept == MatchScreen.of(match, seat).snapshot()


def test_only_new_and_changed_rows_are_made():
    cache, made = RowCache(most_rows=100), []

    def answers(rows):
        made.clear()
        return cache.each("match", rows, lambda index, row: made.append(index) or row.answer)

    a, b, c = (Exchange(seq, "?", answer) for seq, answer in enumerate("abc"))
    assert (answers([a, replace(b, answer=None)]), made) == (["a", None], [0, 1])
    assert (answers([a, b, c]), made) == (["a", "b", "c"], [1, 2])
    assert (answers([a, b, c]), made) == (["a", "b", "c"], [])
    assert answers([replace(a, answer="corrected"), b, c]) == ["corrected", "b", "c"]
    assert answers([a]) == ["a"]
