import asyncio
import json
import socket
from contextlib import closing
from dataclasses import replace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from numbersleuth.games.core import referee
from numbersleuth.games.core.referee import MOVE_LIMIT
from numbersleuth.games.core.refusals import Illegal
from numbersleuth.games.registry import GAMES
from numbersleuth.play.reviews import saved
from numbersleuth.server.app import create_app
from numbersleuth.server.guards import allowances, limits
from numbersleuth.server.guards.allowances import Allowance
from numbersleuth.server.site import Settings
from numbersleuth.store.database import Database
from tests.support import api
from tests.support.lessons import refusal
from tests.support.sockets import open_socket, pushed
from tests.support.table import Table

JSON = {"Content-Type": "application/json"}


def padded(size):
    return b'{"game": "codebreaker"}'.ljust(size)


def test_a_body_may_reach_the_limit_and_not_pass_it(http):
    assert http.post("/api/matches", content=padded(limits.BODY_BYTES), headers=JSON).status_code == 201
    over = padded(limits.BODY_BYTES + 1)
    assert refusal(http.post("/api/matches", content=over, headers=JSON)) == (413, "too_big")
    unannounced = iter([over[:1000], over[1000:]])
    assert refusal(http.post("/api/matches", content=unannounced, headers=JSON)) == (413, "too_big")


def test_a_saved_match_may_be_bigger(http):
    sizes = (saved.MOST_BYTES, saved.MOST_BYTES + 1)
    replies = [refusal(http.post(limits.SAVED_MATCH_PATH, content=padded(size))) for size in sizes]
    assert replies == [(422, "not_a_saved_game"), (413, "too_big")]


def first_words(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as client:
        client.sendall(request)
        return client.recv(12).decode()


def test_a_huge_body_is_refused_before_it_is_sent(server):
    request = b"POST /api/matches HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n"
    assert first_words(server, request) == "HTTP/1.1 413"


def test_headers_that_never_end_are_refused(server):
    assert (
        first_words(server, b"GET / HTTP/1.1\r\nA: ".ljust(limits.HEADER_BYTES + 1, b"a")) == "HTTP/1.1 400"
    )


def nested(depth):
    return "[" * depth + "]" * depth


@pytest.mark.parametrize(
    ("value", "error"),
    [
        ("NaN", "bad_number"),
        ("-Infinity", "bad_number"),
        ("1e999", "bad_number"),
        ("9" * 5000, "bad_request"),
        (r'"Fo\u0000x"', "bad_text"),
        (r'"Fo\ud800x"', "bad_text"),
        (r'[{"\udc00": 1}]', "bad_text"),
        ('"\udcff"', "bad_request"),  # sent as a byte that is not UTF-8
        (nested(limits.NESTING - 1), "too_deep"),
        (nested(50_000), "too_deep"),
        (nested(limits.NESTING - 2), "bad_field"),
        (json.dumps("1" * 100_000), "wrong_length"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_an_unreasonable_value_is_named_and_changes_nothing(http, value, error):
    seat = api.create(http)
    before = seat.view()
    body = '{"id": "1", "move": {"type": "guess", "code": %s}}' % value  # noqa: UP031
    response = http.post(
        f"/api/matches/{seat.code}/moves",
        content=body.encode(errors="surrogateescape"),
        headers=JSON | seat.headers,
    )
    assert (response.is_client_error, response.json()["error"]) == (True, error)
    assert seat.view() == before


@pytest.mark.parametrize("length", [25, 100_000])
def test_a_long_name_takes_no_seat(http, length):
    host = api.create(http, mode="versus")
    response = http.post(f"/api/matches/{host.code}/seats", json={"name": "x" * length})
    assert (response.json()["error"], len(host.view()["seats"])) == ("bad_name", 1)


def test_an_emoji_written_as_a_pair_of_surrogates_is_a_name(http):
    body = rb'{"game": "codebreaker", "name": "\ud83e\udd8a"}'
    code = http.post("/api/matches", content=body, headers=JSON).json()["code"]
    assert http.get(f"/api/matches/{code}").json()["seats"][0]["name"] == "🦊"


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/r/a%00b", (422, "bad_text")),
        ("/join?code=%00", (422, "bad_text")),
        ("/?" + "a" * limits.ADDRESS_BYTES, (414, "address_too_long")),
    ],
    ids=["path", "query", "length"],
)
def test_an_unreasonable_address(http, path, expected):
    assert refusal(http.get(path)) == expected


def test_a_big_frame_closes_only_its_own_socket(server, http):
    fox, _ = api.codebreaker_pair(http)
    path = f"/api/matches/{fox.code}/live"
    with open_socket(server, path) as loud, open_socket(server, path) as quiet:
        pushed(loud)
        quiet.send("x" * limits.FRAME_BYTES)
        loud.send("x" * (limits.FRAME_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            pushed(loud)
        fox.play("guess", code="456")
        pushed(quiet, lambda view: view["history"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_match_at_the_limit_on_moves_can_only_be_ended_or_seen_to_by_a_teacher(game):
    state = replace(Table(game.key).state, seq=MOVE_LIMIT)
    with pytest.raises(Illegal, match="5,000 moves"):
        referee.check(game, state, 0, {"type": "hide", "paper": True})
    for kind in "rename", "handover":
        state = referee.apply(game, state, 0, referee.check(game, state, 0, {"type": kind, "name": kind}))
        assert state.seats[0].name == kind
    assert referee.apply(game, state, 0, referee.check(game, state, 0, {"type": "resign"})).finished


@pytest.mark.parametrize(
    ("things", "method", "path", "made"),
    [
        ("games", "POST", "/api/matches", 201),
        ("lessons", "POST", "/api/lessons", 201),
        ("puzzles", "GET", "/puzzles/new?game=none", 422),  # counted all the same, and needs no worker
    ],
)
def test_one_address_can_create_only_so_much(tmp_path, monkeypatch, things, method, path, made):
    monkeypatch.setitem(allowances.PER_HOUR, things, 2)
    with closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        app = create_app(database, Settings())

        def create(address):
            transport = httpx.ASGITransport(app, client=(address, 1))
            client = httpx.AsyncClient(transport=transport, base_url="http://localhost")
            return asyncio.run(client.request(method, path, json={"game": "codebreaker"}))

        assert [create("2001:db8::1").status_code for _ in range(2)] == [made, made]
        assert refusal(create("2001:db8::2")) == (429, "too_many_created")
        assert create("2001:db8:1::1").status_code == made


def test_an_allowance_comes_back_steadily_and_never_overflows():
    now = [0.0]
    allowance = Allowance(3, seconds=30, clock=lambda: now[0])

    def spent_at(time):
        now[0] = time
        return sum(allowance.spend("school") for _ in range(10))

    assert [spent_at(time) for time in (0, 9, 11, 31, 10_000)] == [3, 0, 1, 2, 3]
