"""Typed questions over the API: follow-ups, and words that are passed over."""

from tests.support.api import create


def first_reading(seat, text):
    return seat.post("readings", {"text": text}).json()["readings"][0]


def test_a_follow_up_leans_on_the_seats_latest_question_at_once(http):
    seat = create(http, "where")
    assert seat.post("readings", {"text": "what about 5?"}).json()["readings"] == []
    for before, whole in (
        ("is 3 upstairs", "Is 5 in the top row?"),
        ("is 3 alone", "Is 5 alone in its room?"),
    ):
        seat.play("ask", text=before)
        assert first_reading(seat, "what about 5?")["text"] == whole
    row = seat.play("ask", text="and 6?")["history"][-1]
    assert (row["text"], row["read_back"]) == ("Is 6 alone in its room?",) * 2


def test_a_follow_up_does_not_skip_back_over_a_question_that_was_not_read(http):
    fox = create(http, "where", mode="versus", shared_with=["Owl"], answers="players")
    fox.play("hide", house="01234501"), fox.play("hide", house="01234501")
    for move in ({"text": "is 1 upstairs"}, {"text": "is 2 cosy", "meaning": None}):
        fox.play("answer", to=fox.play("ask", **move)["history"][-1]["seq"], answer=True)
    assert fox.send({"type": "ask", "text": "what about 5?"}).json()["error"] == "unclear"


def test_a_reading_says_what_it_passes_over(http):
    reading = first_reading(create(http, "where"), "Shush Mia, is 3 upstairs?")
    assert reading["passed_over"] == ["Shush", "Mia"]
    assert reading["pieces"] == ["", "Shush", " ", "Mia", ", is 3 upstairs?"]
    assert reading["move"]["text"] == "Is 3 in the top row?"


def test_words_asked_unseen_may_lose_a_remark_but_nothing_from_inside_the_question(http):
    seat = create(http, "where")
    assert seat.play("ask", text="is 3 upstairs")["passed_over"] == []
    assert seat.play("ask", text="Shush Mia, is 4 upstairs?")["passed_over"] == ["Shush", "Mia"]
    refused = seat.send({"type": "ask", "text": "is nearly every room empty"})
    assert (refused.status_code, refused.json()["error"]) == (422, "unknown_word")
    assert "“nearly”" in refused.json()["message"]
    assert len(seat.view()["history"]) == 2
