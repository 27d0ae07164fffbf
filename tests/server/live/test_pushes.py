"""Pushes send only what is new, which may not change what a page shows."""

import json
from contextlib import ExitStack, closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import event
from websockets.exceptions import ConnectionClosed

from numbersleuth.caches import SharedCache
from numbersleuth.games.registry import GAMES
from numbersleuth.play import keys
from numbersleuth.play.matches.notes import CELL_LIMIT, VALUE_LIMIT
from numbersleuth.play.matches.runner import Player
from numbersleuth.play.refusals import Busy
from numbersleuth.server.live.updates import news
from numbersleuth.server.work import hub
from numbersleuth.store import notebooks
from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.support import api, stored
from tests.support.sockets import data_after, open_socket, pushed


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


def test_with_full_notes_and_200_sockets_a_tap_sends_one_cell_to_a_few(server, http):
    fox, owl = api.codebreaker_pair(http)
    path, cookie = f"/m/{fox.code}/live", {"Cookie": f"sleuth={fox.token}"}
    for first in range(0, CELL_LIMIT, 250):
        cells = {f"idea:{n}": "x" * VALUE_LIMIT for n in range(first, first + 250)}
        fox.post("notes", {"cells": cells}).raise_for_status()
    with ExitStack() as stack:
        let_in, close_codes = {}, set()
        for _ in range(200):
            socket = stack.enter_context(open_socket(server, path, cookie, max_size=None))
            try:
                let_in[socket] = pushed(socket)["data"]
            except ConnectionClosed as closed:
                close_codes.add(closed.rcvd.code)
        assert (len(let_in), close_codes) == (hub.DEVICE_SOCKETS, {1013})
        with open_socket(server, path, {"Cookie": f"sleuth={owl.token}"}) as rivals:
            assert pushed(rivals)["data"]["seat"] == 1
        fox.post("notes", {"cells": {"idea:7": "new", "idea:8": ""}}).raise_for_status()
        whole = http.get(path, headers=cookie).json()["data"]
        for socket, data in let_in.items():
            push = pushed(socket)
            assert push == {"regions": {}, "changes": {"notes": {"idea:7": ["new"], "idea:8": None}}}
            assert data_after(data, push) == whole


def test_sockets_that_close_make_room_and_a_crowd_of_watchers_is_limited():
    watched = hub.Hub()
    with ExitStack() as stack:
        for token in range(hub.AUDIENCE_SOCKETS):
            stack.enter_context(watched.admit(["match"], str(token)))
        with pytest.raises(Busy):
            stack.enter_context(watched.admit(["match"], None))
        stack.enter_context(watched.admit(["match", "a seat's notes"], "1"))
    for _ in range(hub.DEVICE_SOCKETS + 1):
        with watched.admit(["match"], "1"):
            pass


KEYS = st.sampled_from(["a", "b", "0"])
VALUES = st.recursive(
    st.none() | st.just(True) | st.integers(2, 3) | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner),
)


@given(st.dictionaries(KEYS, VALUES), st.dictionaries(KEYS, VALUES))
def test_changes_add_up_to_the_new_data(before, after):
    push = news({"regions": {}, "data": before}, {"regions": {}, "data": after})
    assert data_after(before, json.loads(json.dumps(push))) == after


def test_a_notebook_is_read_again_only_when_someone_else_has_written_in_it(tmp_path, monkeypatch):
    reads = []
    with closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        event.listen(database.engine, "before_execute", lambda _, query, *__: reads.append(query))
        matches = Matches(database)
        match = stored.create(matches, GAMES["codebreaker"].setup(), [Player(holders=[keys.digest("fox")])])

        def after_writing(**cells):
            notebooks.write(matches, match.code, "fox", 0, cells)
            return look()

        def look():
            reads.clear()
            with database.reading() as connection:
                return notebooks.read(connection, match, 0), sum(query is notebooks._CELLS for query in reads)

        assert after_writing(a="1") == ({"a": "1"}, 0)
        with monkeypatch.context() as other_process:
            other_process.setattr(notebooks, "_copies", SharedCache(100))
            after_writing(a="", b="2")
        assert [look(), look()] == [({"b": "2"}, 1), ({"b": "2"}, 0)]
