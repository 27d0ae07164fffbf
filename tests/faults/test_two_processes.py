"""Two servers on one PostgreSQL, with each player or team on a different one."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import pytest

from tests.support import api
from tests.support.lessons import Lesson, accepted, hide, post
from tests.support.server import Server
from tests.support.sockets import open_socket, pushed
from tests.support.waiting import together


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    url, folder = postgres.new_database(), tmp_path_factory.mktemp("two")
    both = [Server(folder, "--database", url, warm=False) for _ in range(2)]
    with ExitStack() as stack:
        assert together(*(partial(stack.enter_context, server) for server in both)) == both
        yield both
    for server in both:
        assert "Traceback" not in server.log.read_text()
        assert postgres.password not in server.log.read_text()


@pytest.fixture
def clients(servers):
    with servers[0].client() as first, servers[1].client() as second:
        yield first, second


def apart(clients):
    fox = api.create(clients[0], mode="versus", name="Fox")
    owl = api.join(clients[1], fox.code, "Owl")
    fox.play("hide", code="123")
    owl.play("hide", code="007")
    return fox, owl


def watching(server, seat):
    return open_socket(server, f"/api/matches/{seat.code}/live", seat.headers)


def test_a_match_is_played_to_its_end_by_pushes_alone(servers, clients):
    fox, owl = apart(clients)
    with watching(servers[0], fox) as foxes, watching(servers[1], owl) as owls:
        sockets = {fox.token: foxes, owl.token: owls}
        turns = [(fox, owl, "070", 1, 2), (owl, fox, "123", 3, 0), (fox, owl, "007", 3, 0)]
        for guesser, maker, code, exact, misplaced in turns:
            seq = guesser.play("guess", code=code)["seq"]
            asked = pushed(sockets[maker.token], lambda view, seq=seq: view["seq"] == seq)["history"][-1]
            assert asked["guess"] == code
            maker.play("clue", to=asked["seq"], exact=exact, misplaced=misplaced)
            seen = pushed(sockets[guesser.token], lambda view, seq=seq: view["seq"] == seq + 1)
            assert seen["history"][-1]["exact"] == exact
        assert (seen["finished"], seen["winner"]) == (True, 1)


def test_the_computer_plays_each_turn_once_whichever_process_takes_it(servers, clients):
    seat = api.create(clients[0], preset="beginner", mode="stump", answers="automatic", level="easy")
    with watching(servers[1], seat) as socket:
        seat.play("hide", code="142")
        guesses = [row["guess"] for row in pushed(socket, lambda view: view["finished"])["history"]]
    assert guesses.index("142") == len(guesses) - 1


def test_a_lesson_spans_both(servers, clients):
    lesson = Lesson(clients[0])
    with open_socket(servers[1], f"{lesson.desk}/live") as desk:
        fox = lesson.join("Fox")
        pushed(desk, lambda push: "Fox" in str(push["regions"]))
        owl = replace(lesson.join("Owl"), http=clients[1])
        with open_socket(servers[1], f"/l/{lesson.code}/live", owl.cookie) as lobby:
            pushed(lobby)
            lesson.start()
            pushed(lobby, lambda push: fox.match in str(push))
        hide(fox)
        hide(owl)
        with watching(servers[1], owl.seat) as socket:
            lesson.do("switches", paused=True)
            pushed(socket, lambda view: view["paused"])
            lesson.do("delete")
            assert pushed(socket, lambda view: "error" in view)["error"] == "unknown_code"
        assert pushed(desk, lambda push: "error" in push)["error"] == "unknown_link"


def test_a_class_that_joins_both_at_once_is_paired_off(clients):
    lesson = Lesson(clients[0])
    lesson.start()
    joins = together(*(partial(post, http, lesson.code, None, "teams", {}) for http in clients * 6))
    assert len({accepted(response)["name"] for response in joins}) == 12
    matches = [team["match"] for team in lesson.view()["teams"]]
    assert [matches.count(match) for match in matches] == [2] * 12


def test_a_restart_of_postgresql_loses_nothing_and_needs_no_reconnecting(postgres, servers, clients):
    fox, owl = apart(clients)
    guess = {"type": "guess", "code": "456"}
    with watching(servers[1], owl) as socket:
        pushed(socket)
        postgres.stop()
        try:
            for response in (fox.send(guess, "once"), clients[1].get("/healthz")):
                assert (response.status_code, response.json()["error"]) == (503, "storage")
            page = clients[0].get(f"/m/{fox.code}", headers={"Accept": "text/html"})
            assert (page.status_code, "Nothing is lost" in page.text) == (503, True)
        finally:
            postgres.start()
        assert fox.send(guess, "once").status_code == 200
        assert [row["guess"] for row in pushed(socket)["history"]] == ["456"]
    assert "that PostgreSQL is running" in servers[0].log.read_text()
