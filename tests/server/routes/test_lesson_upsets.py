"""Teams that are not there, leave, are taken out or are renamed."""

import pytest
from websockets.sync.client import connect

from tests.support.api import Seat
from tests.support.lessons import Lesson, accepted, hide, post, refusal
from tests.support.waiting import eventually


@pytest.fixture
def lesson(http):
    return Lesson(http)


def open_page(team):
    accepted(team.http.get(f"/l/{team.lesson}/live", headers=team.cookie))
    return team


def teams_of(lesson):
    return {team["name"]: team for team in lesson.view()["teams"]}


def test_ghosts_are_not_paired_and_are_cleared_in_one_step(lesson):
    for _ in range(58):
        lesson.join()
    fox, owl = (open_page(lesson.join(name)) for name in ("Fox", "Owl"))
    assert refusal(lesson.knock("teams")) == (409, "lesson_full")
    lesson.start()
    assert {name for name, team in teams_of(lesson).items() if team["match"]} == {"Fox", "Owl"}
    assert "58 teams have no device here" in lesson.region(lesson.desk, "waiting")
    lesson.do("teams/clear")
    assert (list(teams_of(lesson)), fox.rival, owl.rival) == (["Fox", "Owl"], "Owl", "Fox")
    assert open_page(lesson.join("Hare")).rival == "Bimble"


def test_a_team_that_has_played_is_not_cleared_while_its_tablet_sleeps(lesson):
    fox, owl = lesson.pair()
    hide(fox), hide(owl)
    fox.seat.play("guess", code="123")
    lesson.join("Ghost")
    lesson.do("teams/clear")
    assert list(teams_of(lesson)) == ["Fox", "Owl"]


def test_a_closed_page_is_missed_and_is_fitted_in_when_it_opens_again(lesson, server):
    fox, owl = open_page(lesson.join("Fox")), lesson.join("Owl")
    address = f"ws://127.0.0.1:{server.port}/l/{lesson.code}/live"
    with connect(address, additional_headers=owl.cookie, proxy=None):
        eventually(lambda: teams_of(lesson)["Owl"]["here"])
    eventually(lambda: not teams_of(lesson)["Owl"]["here"])
    open_page(fox)
    lesson.start()
    assert (fox.rival, teams_of(lesson)["Owl"]["match"]) == ("Bimble", None)
    assert open_page(owl).rival == "Fox"


def test_a_team_whose_rival_has_no_page_open_is_sent_to_the_teacher_who_is_told_too(lesson, http):
    fox, owl = lesson.pair()
    hide(open_page(fox))
    assert "tell your teacher" in http.get(f"/m/{fox.match}", headers=fox.cookie).text
    assert "tell your teacher" not in http.get(f"/m/{fox.match}", headers=owl.cookie).text
    assert "page is closed" in teams_of(lesson)["Owl"]["worry"]
    open_page(owl)
    assert teams_of(lesson)["Owl"]["worry"] is None


def test_the_computer_takes_over_from_a_removed_team_and_its_rival_loses_nothing(lesson, http):
    fox, owl = lesson.pair()
    hide(fox, "123"), hide(owl, "456")
    fox.seat.play("guess", code="465")
    before = fox.match
    lesson.do(f"teams/{owl.id}/remove")
    view = eventually(lambda: (view := fox.seat.view())["your_turn"] and view)
    assert (view["code"], view["history"][0]["misplaced"], len(view["history"])) == (before, 2, 2)
    news = http.get(f"/m/{before}/live", headers=fox.cookie).json()["data"]["news"]
    assert "Owl has gone, so the computer is playing their side" in news[0][1]
    assert "Owl,1,0,0" in http.get(f"{lesson.desk}/teams.csv").text


def test_a_team_that_is_paired_elsewhere_leaves_its_rivals_game_standing(lesson, http):
    fox, owl = lesson.pair()
    hide(fox, "123"), hide(owl, "456")
    before, hare = fox.match, lesson.join("Hare")
    lesson.do(f"teams/{owl.id}/rival", rival=hare.id)
    assert (fox.match, fox.rival, fox.seat.view()["secrets"][0]) == (before, "Bimble", "123")
    assert refusal(Seat(http, before, owl.token).send({"type": "return"})) == (401, "no_seat")


def test_a_device_leaves_its_team_and_the_last_takes_the_team_with_it(lesson, http):
    fox, owl = lesson.pair()
    mate, match = lesson.add_device(fox.team_code), fox.match
    accepted(post(http, lesson.code, fox.token, "team/leave", {}))
    assert refusal(Seat(http, match, fox.token).send({"type": "resign"})) == (401, "no_seat")
    assert (mate.rival, owl.rival) == ("Owl", "Fox")
    accepted(post(http, lesson.code, mate.token, "team/leave", {}))
    assert (owl.rival, list(teams_of(lesson))) == ("Bimble", ["Owl"])


def test_a_new_name_reaches_finished_games_their_replay_and_their_file(lesson, http):
    fox, owl = lesson.pair("Rude", "Owl")
    hide(fox), hide(owl)
    fox.seat.play("guess", code="123")
    first, review = fox.match, fox.seat.play("resign")["review"]
    accepted(fox.again(computer=True))
    lesson.do("projector", scene="replay", replay=first)
    scene = accepted(http.get(f"{lesson.projector}/live"))["data"]["scene"]
    lesson.do(f"teams/{fox.id}/name", name="Vixen")
    assert accepted(http.get(f"{lesson.projector}/live"))["data"]["scene"] != scene
    loaded = accepted(http.post("/api/reviews/load", content=http.get(f"/api/reviews/{review}/file").content))
    for path in lesson.projector, f"/r/{review}", f"/r/{loaded['review']}", f"{lesson.desk}/summary":
        assert "Vixen" in http.get(path).text
        assert "Rude" not in http.get(path).text


def test_an_early_give_up_is_counted_even_when_both_teams_have_moved_on(lesson, http):
    fox, owl = lesson.pair()
    fox.seat.play("resign")
    for team in fox, owl:
        accepted(team.again(computer=True))
    assert "1 of 3 games finished" in lesson.region(lesson.desk, "bar")
    assert "Owl,1,1,0" in http.get(f"{lesson.desk}/teams.csv").text
    assert "against Fox: won" in http.get(f"{lesson.desk}/summary").text


def test_deleting_a_lesson_deletes_the_tries_that_copied_from_it(lesson, http):
    fox, owl = lesson.pair()
    hide(fox, "123"), hide(owl, "456")
    fox.seat.play("guess", code="465")
    view, tries = fox.seat.play("resign"), []
    for _ in range(2):  # a try, and a try of that
        made = accepted(
            http.post(f"/api/reviews/{view['review']}/tries", json={"before": view["history"][0]["seq"]})
        )
        tries.append(seat := Seat(http, made["code"], made["token"]))
        seat.play("guess", code="465")
        view = seat.play("resign")
    lesson.do("delete")
    assert [http.get(f"/api/matches/{seat.code}").status_code for seat in tries] == [404, 404]


def test_right_to_left_names_are_isolated_from_the_counts_beside_them(lesson, http):
    fox, owl = lesson.pair("ثعلب", "ינשוף")
    hide(fox, "123"), hide(owl, "456")
    fox.seat.play("guess", code="456")
    review = owl.seat.play("guess", code="123")["review"]
    assert "\u2068ثعلب\u2069 took 1 guess. \u2068ינשוף\u2069 took 1 guess." in http.get(f"/r/{review}").text
    assert f'<bdi class="name">{fox.name}</bdi>' in lesson.region(lesson.desk, "tables")
