"""Requests of the wrong shape."""

import pytest

from tests.support.api import create
from tests.support.reviews import opened, retry

NEW = {"game": "codebreaker"}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "“game” is missing."),
        ({"game": 3}, "“game” must be given as text."),
        (NEW | {"level": "silly"}, "“level” must be easy, medium, hard or expert."),
        (NEW | {"options": []}, "“options” must be a JSON object."),
        (NEW | {"shared_with": "Owl"}, "“shared_with” must be a list."),
        ([], "The request’s body must be a JSON object, sent as application/json."),
    ],
)
def test_a_bad_field_is_named_in_plain_words(http, body, message):
    response = http.post("/api/matches", json=body)
    assert (response.status_code, response.json()) == (422, {"error": "bad_request", "message": message})


@pytest.mark.parametrize(
    ("route", "body", "message"),
    [
        ("moves", {"id": "x" * 201, "move": {}}, "“id” is too long. Use 200 letters or fewer."),
        ("moves", {"id": "", "move": {}}, "“id” is too short. Use 1 or more letters."),
        (
            "notes",
            {"cells": dict.fromkeys(range(501), "")},
            "“cells” has too many things in it. The most is 500.",
        ),
        ("notes", {"cell": {"a": "b"}}, "“cells” is missing."),
        ("hints?seat=first", {}, "“seat” must be a whole number."),
    ],
)
def test_a_limit_is_given_in_plain_words(http, route, body, message):
    assert create(http).post(route, body).json()["message"] == message


def test_a_hint_with_no_cells_given_builds_on_the_stored_notes(http):
    seat = retry(http, opened("codebreaker"))
    first = seat.post("hints", {}).raise_for_status().json()
    cells = {f"mark:0:{f['slot']}:{f['value']}": "yes" if f["holds"] else "no" for f in first["facts"]}
    seat.post("notes", {"cells": cells})
    assert seat.post("hints", {}).json() == seat.post("hints").json() != first
    assert seat.post("hints", {"cells": None}).json() != first
    assert seat.post("hints", {"cells": {}}).json() == first


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("/print/where/puzzles.pdf?count=thirty", "“count” must be a whole number."),
        ("/print/where/puzzles.pdf?worked=perhaps", "“worked” must be true or false."),
        ("/puzzles/new", "“game” is missing."),
        ("/r/anything?round=0", "“round” must be 1 or more."),
    ],
)
def test_a_mistyped_address_gets_a_page_in_plain_words(http, address, message):
    response = http.get(address, headers={"Accept": "text/html"})
    assert response.status_code == 422
    assert message in response.text


def test_twelve_can_share_a_screen_and_a_thirteenth_is_refused_in_plain_words(http):
    names = [f"Child {number}" for number in range(12)]
    assert len(create(http, mode="group", shared_with=names[1:]).view()["seats"]) == 12
    response = http.post("/api/matches", json=NEW | {"mode": "group", "shared_with": names})
    assert response.json()["message"].startswith(
        "That makes 13 players, and this way to play has room for 12"
    )
