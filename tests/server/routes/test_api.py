"""The JSON API, on a real server."""

import json
import re
import time

import pytest
from websockets.sync.client import connect

from numbersleuth.games import codebreaker
from tests.support.api import Seat, codebreaker_pair, create, join


def refusal(response):
    assert 400 <= response.status_code < 500
    assert set(response.json()) == {"error", "message"}
    return response.status_code, response.json()["error"]


def test_a_solo_game_needs_only_its_name_and_starts_at_once(http):
    player = create(http)
    view = player.view()
    assert (view["seat"], view["your_turn"], view["finished"], view["winner"]) == (0, True, False, None)
    codes = [f"{number:03}" for number in range(1000)]
    while not view["finished"]:
        view = player.play("guess", code=codes[0])
        row = view["history"][-1]
        codes = [c for c in codes if codebreaker.score(c, row["guess"]) == (row["exact"], row["misplaced"])]
    assert (view["winner"], view["secrets"], view["your_turn"]) == (0, [None, codes[0]], False)
    assert refusal(player.send({"type": "guess", "code": "123"})) == (409, "match_finished")


def test_versus_players_give_their_own_clues(http):
    fox, owl = codebreaker_pair(http)
    row = fox.play("guess", code="０ 7 0")["history"][0]
    assert (row["seat"], row["guess"], row["exact"], row["misplaced"]) == (0, "070", None, None)
    assert (fox.view()["your_turn"], owl.view()["your_turn"]) == (False, True)
    clue = {"type": "clue", "to": row["seq"]}
    assert refusal(owl.send({**clue, "exact": 2, "misplaced": 1})) == (422, "impossible_clue")
    assert refusal(owl.send({**clue, "exact": 0, "misplaced": 1})) == (409, "look_again")
    assert fox.view()["history"] == [row]
    view = owl.play(clue["type"], to=row["seq"], exact=1, misplaced=2)
    assert (view["history"][0]["misplaced"], view["your_turn"]) == (2, True)


def test_a_move_sent_twice_counts_once_and_ids_are_per_seat(http):
    fox, owl = codebreaker_pair(http, answers="automatic")
    move = {"type": "guess", "code": "456"}
    assert [fox.send(move, "one").status_code for _ in range(2)] == [200, 200]
    assert refusal(fox.send({**move, "code": "789"}, "one")) == (409, "move_id_reused")
    assert len(owl.send(move, "one").json()["history"]) == 2
    assert len(fox.send(move, "one").json()["history"]) == 2


def test_a_repeat_on_a_shared_device_is_not_the_next_seats_move(http):
    both = create(http, mode="versus", shared_with=["Owl"])
    for _ in range(2):
        view = both.send({"type": "hide", "code": "111"}, "one").json()
        assert (view["seat"], [seat["owes"] for seat in view["seats"]]) == (0, [None, "hide"])


def test_a_reused_id_is_refused_before_its_words_are_read(http):
    player = create(http, "where")
    player.send({"type": "ask", "text": "is 1 on top"}, "one").raise_for_status()
    assert refusal(player.send({"type": "ask", "text": "gibberish"}, "one")) == (409, "move_id_reused")


def test_a_codemaker_cannot_come_back_to_crack_their_own_code(http):
    page = {"X-Sleuth-Page": "1"}
    fox = create(http, mode="group", answers="automatic")
    owl, _ = join(http, fox.code), join(http, fox.code)
    fox.play("hide", code="123")
    owl.play("guess", code="456")
    fox.play("leave")
    back = http.post(f"/api/matches/{fox.code}/seats", headers={**page, "Cookie": f"sleuth={fox.token}"})
    assert back.json()["seat"] == 0
    assert refusal(fox.send({"type": "guess", "code": "123"})) == (409, "not_your_turn")


def test_a_group_that_everyone_left_has_no_rematch(http):
    fox = create(http, mode="group")
    fox.play("leave")
    assert refusal(fox.post("rematch")) == (409, "everyone_left")


def test_a_mark_that_fits_no_grid_is_ignored_by_hints(http):
    assert create(http).post("hints", {"cells": {f"mark:0:{'1' * 5000}:1": "no"}}).status_code == 200


@pytest.mark.parametrize(
    ("mover", "move", "expected"),
    [
        (0, {"type": "guess", "code": "12"}, (422, "wrong_length")),
        (0, {"type": "guess", "code": 123}, (422, "bad_field")),
        (0, {"type": "dance"}, (422, "unknown_move")),
        (0, {"type": "hide", "code": "999"}, (409, "already_hidden")),
        (0, {"type": "join", "name": "Again"}, (409, "not_a_move")),
        (1, {"type": "guess", "code": "123"}, (409, "not_your_turn")),
    ],
)
def test_a_refused_move_changes_nothing_and_frees_its_id(http, mover, move, expected):
    seats = codebreaker_pair(http)
    before = [seat.view() for seat in seats]
    assert refusal(seats[mover].send(move, "id")) == expected
    assert [seat.view() for seat in seats] == before
    assert seats[0].send({"type": "guess", "code": "111"}, "id").status_code == 200


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({}, "bad_request"),
        ({"game": "chess"}, "unknown_game"),
        ({"game": "where", "preset": "huge"}, "unknown_preset"),
        ({"game": "where", "mode": "group"}, "unknown_mode"),
        ({"game": "where", "name": "x" * 25}, "bad_name"),
        ({"game": "where", "mode": "versus", "level": "easy", "shared_with": ["Owl"]}, "too_many_players"),
    ],
)
def test_bad_new_matches_name_their_cause(http, body, error):
    assert refusal(http.post("/api/matches", json=body)) == (422, error)


def test_only_a_seats_own_token_opens_it(http):
    fox, _ = codebreaker_pair(http)
    stranger = Seat(http, fox.code, create(http).token)
    assert refusal(stranger.send({"type": "resign"})) == (401, "no_seat")
    assert refusal(http.get(f"/api/matches/{fox.code}?seat=1", headers=fox.headers)) == (403, "not_your_seat")
    assert refusal(http.post(f"/api/matches/{fox.code}/seats", json={})) == (409, "match_full")
    assert refusal(http.get("/api/matches/ZZ22")) == (404, "unknown_code")
    spectator = http.get(f"/api/matches/{fox.code.lower()}").json()
    assert (spectator["seat"], spectator["secrets"], spectator["your_turn"]) == (None, [None, None], False)


@pytest.mark.parametrize(
    ("game", "field", "secrets", "move"),
    [
        ("codebreaker", "code", ("123", "789", "987"), {"type": "guess", "code": "456"}),
        ("where", "house", ("01234501", "00000000", "12121212"), {"type": "ask", "text": "is 1 on top"}),
        ("disguises", "digits", ("0123456789", "0123456798", "0123456879"), {"type": "ask", "sum": "a+b"}),
    ],
)
def test_nothing_sent_to_an_opponent_or_spectator_depends_on_the_secret(
    server, http, game, field, secrets, move
):
    sent = []
    for secret in secrets[1:]:
        fox = create(http, game, mode="versus", answers="automatic", name="Fox")
        owl = join(http, fox.code, "Owl")
        fox.play("hide", **{field: secrets[0]})
        owl.play("hide", **{field: secret})
        texts = [fox.send(move).text]
        for headers in ({}, fox.headers | {"Cookie": f"sleuth={fox.token}"}):
            for path in (f"/api/matches/{fox.code}", f"/m/{fox.code}", f"/m/{fox.code}/live"):
                texts.append(http.get(path, headers=headers).raise_for_status().text)
            for path in (f"/api/matches/{fox.code}/live", f"/m/{fox.code}/live"):
                with connect(server.url.replace("http", "ws") + path, additional_headers=headers) as socket:
                    texts.append(socket.recv(30))
        sent.append([text.replace(fox.code, "CODE") for text in texts])
    assert sent[0] == sent[1]


def test_a_move_is_pushed_to_the_other_seat(server, http):
    fox, owl = codebreaker_pair(http)
    address = f"{server.url.replace('http', 'ws')}/api/matches/{fox.code}/live"
    with connect(address, additional_headers=owl.headers) as socket:
        assert not json.loads(socket.recv(30))["your_turn"]
        fox.play("guess", code="456")
        assert json.loads(socket.recv(30)) == owl.view()


def test_notes_are_private_and_never_advance_the_match(http):
    fox, owl = codebreaker_pair(http)
    before = owl.view()
    fox.post("notes", {"cells": {"mark:0:0:1": "no", "mark:0:1:2": "yes"}}).raise_for_status()
    fox.post("notes", {"cells": {"mark:0:0:1": ""}}).raise_for_status()
    notes = [http.get(f"/api/matches/{fox.code}/notes", headers=seat.headers).json() for seat in (fox, owl)]
    assert notes == [{"cells": {"mark:0:1:2": "yes"}}, {"cells": {}}]
    assert owl.view() == before
    assert refusal(fox.post("notes", {"cells": {"no spaces": "x"}})) == (422, "bad_note")


def test_a_rematch_keeps_the_score_and_swaps_the_opener(http):
    fox, owl = codebreaker_pair(http)
    assert refusal(fox.post("rematch")) == (409, "match_unfinished")
    assert owl.play("resign")["secrets"] == ["123", "007"]
    code = fox.post("rematch").json()["code"]
    assert owl.post("rematch").json()["code"] == code
    fox.code = owl.code = code
    fox.play("hide", code="111")
    view = owl.play("hide", code="222")
    assert (view["tally"], view["your_turn"]) == ([1, 0], True)
    assert owl.play("resign")["tally"] == [2, 0]


def test_the_computer_takes_its_own_turns(http):
    player = create(http, mode="stump", answers="automatic", level="hard")
    player.play("hide", code="007")
    deadline = time.monotonic() + 90
    while not (view := player.view())["finished"] and time.monotonic() < deadline:
        time.sleep(0.1)
    assert (view["winner"], view["history"][-1]["guess"]) == (1, "007")


def test_words_alone_are_read_and_unreadable_words_cost_no_turn(http):
    player = create(http, "where")
    assert refusal(player.send({"type": "ask", "text": "is 9 in the top row"}))[0] == 422
    row = player.play("ask", text="is ur 8 outside the top left")["history"][0]
    assert (row["text"], row["read_back"]) == ("is ur 8 outside the top left", "Is 8 outside the top left?")


def test_join_codes_have_no_look_alikes_and_spell_nothing(http):
    assert all(re.fullmatch("[CDFHJKMNPQRTVWX]{2}[2-9]{4,}", create(http).code) for _ in range(20))
