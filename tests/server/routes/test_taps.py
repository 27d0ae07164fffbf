"""Questions built by tapping, on a real server."""

from tests.support.api import Seat, create

TAPS = {"numbers": [8], "rooms": [0, 1, 2]}


def test_a_built_question_can_be_asked(http):
    player = create(http, "where")
    (reading,) = player.post("taps", TAPS).json()["readings"]
    assert (reading["rooms"], reading["numbers"]) == ([0, 1, 2], [8])
    assert player.send(reading["move"]).json()["history"][0]["read_back"] == "Is 8 in the top row?"


def test_taps_are_refused_with_a_reason(http):
    player = create(http, "where")
    replies = [
        player.post("taps", TAPS | {"numbers": [9]}),
        create(http, "codebreaker").post("taps", TAPS),
    ]
    assert [(reply.status_code, reply.json()["error"]) for reply in replies] == [
        (422, "bad_tap"),
        (422, "no_taps"),
    ]
    assert Seat(http, player.code, "a-stranger").post("taps", TAPS).status_code == 401
