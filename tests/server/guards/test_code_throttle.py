"""One pupil guesses at codes, and the rest of the class, behind the same address, plays on."""

import time
from functools import partial
from itertools import count

import pytest

from numbersleuth.server.guards import code_throttle
from tests.support import api
from tests.support.lessons import Lesson, refusal
from tests.support.server import Server
from tests.support.sockets import open_socket, pushed
from tests.support.waiting import together

NO_ROOM = "from numbersleuth.server.guards import code_throttle\ncode_throttle.QUEUE_SECONDS = 0"
_wrong_codes = (f"AA{number:04}" for number in count())  # no real code has a vowel
_schools = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture
def school(server):
    """A client whose address, as a proxy would report it, is its own."""
    with server.client(headers={"X-Forwarded-For": next(_schools)}) as client:
        yield client


def guess_until_slowed(school, path="/api/matches/{}"):
    for tries in range(3 * code_throttle.MISSES):
        response = school.get(path.format(next(_wrong_codes)))
        if response.status_code != 404:
            assert refusal(response) == (429, "too_many_guesses")
            return tries
    pytest.fail("It was never slowed.")


@pytest.mark.parametrize("path", ["/j/{}", "/l/{}"])
def test_a_class_may_mistype_freely_and_other_schools_are_not_slowed(school, path):
    assert guess_until_slowed(school, path) >= code_throttle.MISSES
    elsewhere = {"X-Forwarded-For": next(_schools)}
    assert school.get(path.format(next(_wrong_codes)), headers=elsewhere).status_code == 404


def test_guesses_sent_together_still_wait_their_turns_and_right_codes_work(school, http):
    guess_until_slowed(school)
    began = time.monotonic()
    replies = together(*(partial(school.get, f"/api/matches/{next(_wrong_codes)}") for _ in range(10)))
    assert time.monotonic() - began >= 9 * code_throttle.QUEUE_STEP_SECONDS
    assert {reply.status_code for reply in replies} == {429}

    assert api.join(school, api.create(http, mode="versus").code).view()["seat"] == 1
    assert school.post(f"/api/lessons/{Lesson(http).code}/teams", json={}).status_code == 201


def test_sockets_are_no_way_round(server, school):
    headers = {"X-Forwarded-For": school.headers["X-Forwarded-For"]}
    for _ in range(code_throttle.MISSES // 2):
        with open_socket(server, f"/api/matches/{next(_wrong_codes)}/live", headers) as socket:
            assert pushed(socket)["error"] == "unknown_code"
    assert guess_until_slowed(school) < code_throttle.MISSES


def test_a_full_queue_turns_away_only_codes_that_the_address_has_no_claim_to(tmp_path):
    with Server(tmp_path, warm=False, prelude=NO_ROOM) as server, server.client() as http:
        lesson = Lesson(http)
        lesson.join("Fox")
        unseen = api.create(http, mode="versus")
        guess_until_slowed(http)
        assert refusal(http.get(f"/j/{unseen.code}")) == (429, "busy")
        lesson.join("Owl")
        assert unseen.view()["seat"] == 0
        assert api.join(http, unseen.code).view()["seat"] == 1
