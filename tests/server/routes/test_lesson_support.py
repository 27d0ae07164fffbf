"""Support that a teacher sets for one team."""

import pytest

from numbersleuth.games.registry import GAMES
from tests.support.lessons import Lesson, accepted, hide, refusal


def page_data(http, team):
    return http.get(f"/m/{team.match}/live", headers=team.cookie).json()["data"]


def sought(team):
    view = team.seat.view()
    game = GAMES[view["game"]]
    return game.summary(game.parse_rules(view["rules"] | (view["handicap"] if view["seat"] else {})))


@pytest.mark.parametrize("helped", [0, 1])
def test_a_size_changes_a_game_that_has_not_begun_and_otherwise_waits(http, helped):
    lesson = Lesson(http, "where")
    teams = lesson.pair()
    small, big = teams[helped], teams[1 - helped]
    lesson.support(small, size=-1)
    assert (sought(small), sought(big), small.rival) == ("1 to 4 in 4 rooms", "1 to 8 in 6 rooms", big.name)
    assert len(hide(big)) == 4
    begun = small.match
    lesson.support(small, size=0)
    assert (small.match, sought(small)) == (begun, "1 to 4 in 4 rooms")
    lesson.start()
    assert sought(small) == "1 to 8 in 6 rooms"


def test_a_latecomer_with_its_own_size_does_not_take_over_a_seat_of_the_usual_size(http):
    lesson = Lesson(http)
    fox = lesson.join("Fox")
    lesson.start()
    hide(fox)
    lesson.do("finish")
    lesson.do("meetings")
    lesson.support(fox, size=1)
    owl = lesson.join("Owl")
    lesson.start()
    hide(owl)
    fox = lesson.claim(fox)
    accepted(http.get(f"/l/{lesson.code}/live", headers=fox.cookie))
    assert (sought(fox), sought(owl)) == ("4 digits, 0 to 9", "3 digits, 0 to 9")


def test_switches_hold_for_that_team_alone_and_its_rival_is_sent_nothing_new(http):
    lesson = Lesson(http, "where", "small")
    fox, owl = lesson.pair()
    hide(fox), hide(owl)
    lesson.do("switches", hints=False)
    pages = (f"/m/{owl.match}/live", f"/l/{lesson.code}/live", f"{lesson.projector}/live")
    before = [http.get(page, headers=owl.cookie).json() for page in pages]
    lesson.support(fox, hints=True, voice=True, board_only=True)
    assert [http.get(page, headers=owl.cookie).json() for page in pages] == before
    data = page_data(http, fox)
    assert (data["hints"], data["read_aloud"], data["typing"]) == (True, True, False)
    accepted(fox.seat.post("hints"))
    assert refusal(owl.seat.post("hints")) == (403, "hints_off")
    assert refusal(fox.seat.send({"type": "ask", "text": "is 3 upstairs"})) == (409, "typing_off")
    lesson.do("switches", hints=True, paused=True)
    lesson.do("switches", paused=False)
    assert page_data(http, fox)["read_aloud"]


def test_automatic_notes_work_with_hints_off(http):
    lesson = Lesson(http)
    fox, owl = lesson.pair()
    hide(fox), hide(owl, "123")
    fox.seat.play("guess", code="456")
    lesson.support(fox, hints=False, notes=True)
    assert refusal(fox.seat.post("hints")) == (403, "hints_off")
    known = accepted(http.get(f"/api/matches/{fox.match}/knowledge", headers=fox.seat.headers))
    assert known["remaining"] == 343


def test_the_stage_that_says_to_type_lets_every_team_type(http):
    lesson = Lesson(http, "where")
    fox = lesson.join()
    lesson.support(fox, board_only=True)
    for stage, typing in ("own-words", True), ("sums", False):
        lesson.start(kind="stage", stage=stage)
        assert page_data(http, fox)["typing"] == typing
