import pytest

from numbersleuth.games.registry import GAMES
from tests.support.api import codebreaker_pair, create, join
from tests.support.reviews import OPENINGS, opened, retry, solo, switch_hints

GUESS = {"move": {"type": "guess", "code": "123"}}


def get(seat, route, **query):
    return seat.http.get(f"/api/matches/{seat.code}/{route}", params=query, headers=seat.headers)


def every_kind_of_help(seat):
    return [
        seat.post("hints"),
        get(seat, "knowledge"),
        get(seat, "proof", slot=0, value="1"),
        seat.post("warnings", GUESS),
    ]


def refusals(seat):
    return {(response.status_code, response.json().get("error")) for response in every_kind_of_help(seat)}


def warning(seat, **move):
    return seat.post("warnings", {"move": move}).raise_for_status().json()["warning"]


@pytest.mark.parametrize("key", GAMES)
def test_a_hint_is_true_and_moves_on_once_it_is_noted(http, key):
    seat, secret = retry(http, opened(key)), OPENINGS[key][0]
    hint = seat.post("hints").json()
    assert [clue["seq"] for clue in hint["clues"]] == [seat.view()["history"][0]["seq"]]
    assert hint["facts"]
    assert all((secret[fact["slot"]] == fact["value"]) == fact["holds"] for fact in hint["facts"])

    cells = {f"mark:0:{f['slot']}:{f['value']}": "yes" if f["holds"] else "no" for f in hint["facts"]}
    following = seat.post("hints", {"cells": cells}).json()
    assert not any(fact in hint["facts"] for fact in following["facts"])
    seat.post("notes", {"cells": cells})
    assert seat.post("hints").json() == following


@pytest.mark.parametrize("key", GAMES)
def test_hints_skip_automatic_notes_and_ignore_marks_that_are_off_the_grid(http, key):
    cells = {"aid:notes": "on", "mark:0:99:1": "yes", "mark:0:0:x": "no"}
    hint = retry(http, opened(key)).post("hints", {"cells": cells}).raise_for_status().json()
    assert hint["facts"] == []
    assert hint["deduction"]


@pytest.mark.parametrize("key", GAMES)
def test_what_is_known_comes_with_its_proof(http, key):
    seat, (secret, _, (slot, value), left) = retry(http, opened(key)), OPENINGS[key]
    known = get(seat, "knowledge").json()
    assert (known["remaining"], known["conflict"], known["notices"]) == (left, [], [])
    assert {"slot": slot, "value": value, "holds": False} in known["facts"]
    proof = get(seat, "proof", slot=slot, value=value).json()
    assert (proof["holds"], len(proof["clues"])) == (False, 1)
    assert "can’t be" in proof["claim"]
    assert {"slot": slot, "value": value, "holds": False} in proof["steps"][-1]["facts"]
    assert get(seat, "proof", slot=2, value=secret[2]).json()["holds"] is None
    assert get(seat, "proof", slot=-1, value=value).json()["error"] == "unknown_cell"


def test_a_proof_has_no_clue_to_spare(http):
    seat = retry(http, solo("codebreaker", "789", "123", "456", "000", "789"))
    proof = get(seat, "proof", slot=1, value="5").json()
    assert proof["claim"] == "The second digit can’t be 5."
    assert (
        proof["text"] == proof["steps"][0]["text"] == "456 got no match, so 4, 5 and 6 are not in the code."
    )
    assert [(clue["question"], clue["answer"]) for clue in proof["clues"]] == [("456", "no match")]


@pytest.mark.parametrize("key", GAMES)
def test_help_is_the_same_whatever_the_secret(http, key):
    other = {"codebreaker": "777", "where": "25555555", "disguises": "0987654321"}[key]
    question = OPENINGS[key][1]
    one, two = retry(http, opened(key)), retry(http, solo(key, other, question, question))
    assert [each.text for each in every_kind_of_help(one)] == [each.text for each in every_kind_of_help(two)]


def test_a_known_clue_gets_a_warning_and_a_winning_guess_does_not(http):
    seat = retry(http, solo("codebreaker", "231", "123", "312", "231"))
    assert "already" in warning(seat, type="guess", code="999")
    assert warning(seat, type="guess", code="231") is None
    assert len(seat.view()["history"]) == 2
    assert seat.post("warnings", {"move": {"type": "resign"}}).json()["error"] == "not_a_question"


def test_a_claim_is_warned_of_only_where_it_must_fail(http):
    questions = [f"Is {number} in the top left?" for number in (1, 2, 3, 3)]
    seat = retry(http, solo("where", "0012", *questions, preset="small"))
    assert "Yes" in warning(seat, type="ask", text="is 1 on top")
    assert warning(seat, type="ask", text="is 4 on top") is None
    assert warning(seat, type="claim", house="0012") is None
    assert warning(seat, type="claim", house="0002").startswith("“Is 3 in the top left?”")


def test_a_final_guess_that_breaks_a_clue_is_warned_of(http):
    seat = retry(http, opened("disguises"))
    assert warning(seat, type="ask", sum="A+C")
    assert warning(seat, type="guess", digits="1023456789")
    assert warning(seat, type="guess", digits="0987654321") is None


def test_the_player_is_told_of_unchecked_questions(http):
    fox = create(http, "where", preset="small", mode="versus")
    owl = join(http, fox.code)
    fox.play("hide", house="0123")
    owl.play("hide", house="0123")
    assert warning(fox, type="ask", text="Is it sunny?", meaning=None) is None
    asked = fox.play("ask", text="Is it sunny?", meaning=None)["history"][0]
    owl.play("answer", to=asked["seq"], answer=True)
    notices = ["1 unchecked question is left out here."]
    assert fox.post("hints").json()["notices"] == get(fox, "knowledge").json()["notices"] == notices
    assert get(owl, "knowledge").json()["notices"] == []


def test_a_teacher_can_turn_all_help_off_and_on(http, server):
    seat = create(http)
    switch_hints(server, seat.code, on=False)
    assert refusals(seat) == {(403, "hints_off")}
    switch_hints(server, seat.code, on=True)
    assert refusals(seat) == {(200, None)}


def test_there_is_no_help_without_a_search_a_chart_or_a_seat(http):
    assert refusals(create(http, options={"paperless": True})) == {(409, "paperless")}
    assert refusals(create(http, mode="stump")) == {(409, "nothing_to_seek")}
    finished, stranger = create(http), create(http)
    stranger.code = finished.code
    assert refusals(stranger) == {(401, "no_seat")}
    finished.play("resign")
    assert refusals(finished) == {(409, "match_finished")}


def test_a_side_that_has_cracked_the_code_gets_no_hint_but_the_other_does(http):
    fox, owl = codebreaker_pair(http, answers="automatic")
    fox.play("guess", code="007")
    refused = fox.post("hints")
    assert (refused.status_code, refused.json()["error"]) == (409, "already_solved")
    assert "You have cracked the code already" in refused.text
    assert get(fox, "knowledge").json()["remaining"] == 1
    assert owl.post("hints").status_code == 200
