"""The paths' routes refuse what is wrong, and tell only a stage's own player about it."""

import pytest

from numbersleuth.play import players
from tests.support import api


@pytest.fixture
def learner(http):
    started = http.post("/learn/where/no-names", json={"name": "Fox"}).raise_for_status().json()
    return api.Seat(http, started["code"], started["token"])


def ask_tutor(seat, route="", headers=None, **body):
    return seat.http.post(
        f"/m/{seat.code}/tutor{route}", json=body, headers=seat.headers if headers is None else headers
    )


def test_only_the_learner_hears_the_tutor(http, learner):
    assert ask_tutor(learner, cells={"mark:0:99:x": "yes"}).json()["goal"] == "win"
    assert ask_tutor(learner, headers={}, cells={}).status_code == 401
    assert "What to do" not in http.get(f"/m/{learner.code}").text
    assert ask_tutor(api.create(http), cells={}).json()["error"] == "unknown_stage"


def test_a_ban_holds_for_a_program_that_never_asks_first(learner):
    move = {"type": "ask", "text": "is 3 upstairs"}
    assert "by name" in ask_tutor(learner, "/objections", move=move).json()["objection"]
    assert ask_tutor(learner, "/objections", move={"type": "resign"}).status_code == 422
    learner.send(move).raise_for_status()
    assert ask_tutor(learner, cells={}).json()["goal"] == "missed"


def test_wrong_addresses_names_and_files(http):
    assert http.get("/learn/chess").status_code == 404
    assert http.post("/learn/where/nowhere", json={}).status_code == 404
    assert http.post("/learn/where/claim", json={"name": "x" * 99}).json()["error"] == "bad_name"
    assert http.post("/players/read", content=b"\x89PNG\x00").json()["error"] == "not_players"
    assert http.post("/players/read", content=b" " * (players.MOST_BYTES + 1)).status_code == 413
