"""Pushes send only what is new, and rows are drawn only once. Neither may change what a page shows."""

from contextlib import closing
from dataclasses import replace

import pytest

from numbersleuth.games.registry import GAMES
from numbersleuth.games.state import Exchange
from numbersleuth.play.matches import Matches
from numbersleuth.play.recent import Recent
from numbersleuth.play.row_cache import RowCache
from numbersleuth.store.database import Database
from numbersleuth.web import screen
from numbersleuth.web.screen import Screen
from tests.support import api
from tests.support.crowd import Pair
from tests.support.sockets import open_socket, pushed


def test_a_long_chart_is_pushed_as_its_end_and_adds_up_to_the_whole(server, http):
    fox, owl = api.codebreaker_pair(http, answers="automatic")
    path, cookie, shown = f"/m/{fox.code}/live", {"Cookie": f"sleuth={fox.token}"}, {}
    with open_socket(server, path, cookie) as socket:
        for number, seat in enumerate([None, *(fox, owl) * 20]):
            if seat:
                seat.play("guess", code=str(900 + number))
            push = pushed(socket)
            for name, (version, html, *kept) in push["regions"].items():
                start = "\n".join(shown[name][1].split("\n")[: kept[0]]) if kept else ""
                shown[name] = [version, start + html]
            assert shown == http.get(path, headers=cookie).json()["regions"]
    assert len(push["regions"]["mine"][1]) < len(shown["mine"][1]) / 4


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_kept_rows_look_like_new_ones(tmp_path, monkeypatch, game):
    with (
        closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as database,
        database.writing() as connection,
    ):
        matches, pair = Matches(database), Pair(game, 0, seed=1)
        match = matches.load(connection, pair.store(matches, connection).code)
        others = {7: (1, {"type": "rename", "name": "Hare"}), 12: (0, {"type": "resign"})}
        for step in range(13):
            match = matches.play(connection, match, *(others.get(step) or pair.next_move()))
            pair.state = match.state
            for seat in (0, 1, None):
                kept = Screen.of(match, seat).snapshot()
                with monkeypatch.context() as patch:
                    patch.setattr(screen, "_drawn_rows", RowCache(most_rows=0))
                    assert kept == Screen.of(match, seat).snapshot()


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


def test_a_cache_forgets_what_was_used_longest_ago():
    recent = Recent(most=5)
    recent.put("old", 1, weight=2)
    recent.put("older", 2, weight=2)
    recent.put("old", 3, weight=2)
    recent.put("new", 4, weight=2)
    assert [recent.get(key) for key in ("older", "old", "new")] == [None, 3, 4]
