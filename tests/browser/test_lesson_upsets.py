"""Teams wander off and arrive late, and teachers tap the wrong thing."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, PROJECTOR
from tests.support.editions import on_both
from tests.support.lessons import Lesson, join_lesson, join_team, open_lesson, tap_twice, team_dialog
from tests.support.playing import (
    ask,
    button,
    guess,
    headline,
    hide_code,
    hide_house,
    moving,
    name_on_board,
    pieces,
    place_house,
    wait_for_duty,
)
from tests.support.waiting import eventually


def team(devices, lesson, name):
    page = devices.new(PHONE, secure=False)
    join_lesson(page, lesson.code, name)
    eventually(lambda: any(each["name"] == name and each["here"] for each in lesson.view()["teams"]))
    return page


def finished_team(devices, http):
    lesson = Lesson(http, preset="advanced-6")
    fox = team(devices, lesson, "Fox")
    lesson.start()
    hide_code(fox, "123456")
    guess(fox, "000000")
    fox.get_by_label("Menu").click()
    tap_twice(fox, button(fox, "Give up"))
    expect(headline(fox)).to_have_text("Bimble wins!")
    return lesson, fox


@pytest.mark.parametrize("place", ["try", "/puzzles", "/play/where", "/print", "/open", "/rules/where"])
def test_every_page_follows_the_lesson_and_leads_back_to_it(devices, http, place):
    lesson, fox = finished_team(devices, http)
    if place == "try":
        fox.get_by_role("link", name="Look back").click()
        button(fox, "Try it from here").click()
        wait_for_duty(fox, "ask")
    else:
        fox.goto(place)
    expect(fox.get_by_role("link", name="Back to your lesson")).to_have_attribute("href", f"/l/{lesson.code}")
    lesson.do("switches", paused=True)
    expect(fox.locator("#paused")).to_be_visible()
    lesson.start(game="disguises", preset="small")
    fox.wait_for_selector("main.game-disguises")


def test_a_paused_tablet_can_mistype_another_code_and_leave_its_team(devices, http):
    lesson, other = Lesson(http), Lesson(http)
    fox = team(devices, lesson, "Fox")
    lesson.do("switches", paused=True)
    fox.goto("/join?code=2222AA")
    expect(fox.get_by_role("link", name="Paused: eyes on your teacher")).to_be_visible()
    fox.get_by_label("Join code").fill(other.code)
    button(fox, "Join").click()
    expect(button(fox, "Join as a new team")).to_be_visible()
    fox.goto("/puzzles")
    tap_twice(fox, button(fox, "Leave this team"))
    expect(fox.locator("#paused")).to_be_hidden()
    assert lesson.view()["teams"] == []
    devices.forgive("404")


@pytest.mark.parametrize("work", ["placing", "typing"])
def test_a_latecomer_wipes_nothing_and_is_announced(devices, http, work):
    lesson = Lesson(http, "where")
    fox = team(devices, lesson, "Fox")
    lesson.start()
    wait_for_duty(fox, "hide")
    if work == "placing":
        place_house(fox, "012345")
    else:
        hide_house(fox, "01234501")
        fox.get_by_label("Your question").fill("is 3 ups")
    owl = team(devices, lesson, "Owl")
    expect(fox.locator(".news p").first).to_contain_text("Owl has joined")
    if work == "placing":
        expect(pieces(fox)).to_have_count(6)
    else:
        hide_house(owl, "01234501")
        expect(fox.get_by_label("Your question")).to_have_value("is 3 ups")
        expect(fox.locator("question-box")).to_have_attribute("data-opponent", "person")


def test_a_team_that_is_given_another_rival_keeps_its_half_filled_house_but_no_used_one(devices, http):
    lesson = Lesson(http, "where", "small")
    fox, owl = team(devices, lesson, "Fox"), lesson.join("Owl")
    lesson.start()
    wait_for_duty(fox, "hide")
    place_house(fox, "012")
    lesson.do(f"teams/{lesson.view()['teams'][0]['id']}/rival", rival=owl.id)
    expect(fox.locator(".players .name")).to_have_text(["Fox", "Owl"])
    expect(pieces(fox)).to_have_count(3)
    hide_house(fox, "0123")
    lesson.start()
    wait_for_duty(fox, "hide")
    fox.wait_for_load_state()
    expect(pieces(fox)).to_have_count(0)


def test_a_moved_team_finds_its_typing_on_the_new_device(devices, http):
    lesson = Lesson(http, "where", "small")
    fox = team(devices, lesson, "Fox")
    lesson.start()
    hide_house(fox, "0123")
    with fox.expect_response(
        lambda response: "is 3 ups" in (response.request.post_data or "") and "notes" in response.url
    ):
        fox.get_by_label("Your question").fill("is 3 ups")
    code = lesson.do(f"teams/{lesson.view()['teams'][0]['id']}/move")["team_code"]
    join_team(spare := devices.new(PHONE), lesson.code, code)
    expect(spare.get_by_label("Your question")).to_have_value("is 3 ups")
    devices.forgive("401")


def test_pupils_are_told_that_a_deleted_lesson_has_ended(devices, http):
    lesson, fox = finished_team(devices, http)
    fox.get_by_role("link", name="Look back").click()
    button(fox, "Try it from here").click()
    wait_for_duty(fox, "ask")
    owl = team(devices, lesson, "Owl")
    wait_for_duty(owl, "hide")
    lesson.do("delete")
    for page in fox, owl:
        expect(page.get_by_role("heading", level=1)).to_have_text("The lesson has ended")
    devices.forgive("404")


def test_the_desk_says_first_what_a_tap_will_do(devices, http):
    lesson, desk = Lesson(http), devices.new()
    lesson.pair()
    lesson.do("rounds/end"), lesson.do("switches", paused=True), lesson.do("class-games", game="where")
    desk.goto(lesson.desk)
    button(team_dialog(desk, "Fox"), "Owl").click()
    expect(button(desk, "Tap again to start round 2 and end the pause")).to_be_visible()
    button(desk, "Close").click()
    button(desk, "Class game").click()
    expect(desk.locator("#class-game")).to_contain_text("This ends the class game that is still going on.")
    assert (lesson.view()["round"], lesson.view()["paused"]) == (1, True)


def test_a_desk_that_the_browser_has_forgotten_is_found_again_at_the_host(devices):
    """Safari's clearing of a site's storage is simulated."""
    desk = devices.new()
    code, _ = open_lesson(desk, "where", "small")
    desk.goto("/teach")
    button(desk, "Forget").click()
    expect(desk.get_by_role("link", name=code)).to_be_visible()
    desk.evaluate("localStorage.clear()")
    desk.reload()
    desk.get_by_text("Lost the link to a desk?").click()
    tap_twice(desk, button(desk, f"New link to {code}"))
    expect(desk.locator(".desk-links .join-code")).to_have_text(code)


@on_both
def test_each_half_has_its_own_claim_and_typing_survives_a_change_of_scene(devices, http):
    wall, lesson = devices.new(PROJECTOR), Lesson(http)
    lesson.do("class-games", game="where", preset="small", way="halves", level="easy")
    wall.goto(lesson.projector)
    wait_for_duty(wall, "ask")
    button(wall, "Claim").click()
    name_on_board(wall, "012")
    button(wall, "Back").click()
    ask(wall, "are there 3 empty rooms and no empty rooms")
    expect(headline(wall)).to_have_text("Right half’s turn")
    button(wall, "Claim").click()
    expect(wall.locator(".chosen")).to_have_count(0)
    button(wall, "Back").click()
    wall.get_by_label("Your question").fill("is the total of all the numbers 3")
    lesson.do("projector", scene="join")
    expect(wall.locator(".welcome")).to_be_visible()
    lesson.do("projector", scene="game")
    wall.wait_for_selector("question-box:not(.reading) .read-back strong", state="attached")
    moving(wall, button(wall, "Ask").click)
    expect(headline(wall)).to_have_text("Left half’s turn")
    button(wall, "Claim").click()
    expect(wall.locator(".chosen")).to_have_count(3)


@pytest.mark.parametrize("size", [LAPTOP, PROJECTOR, (1280, 720)])
@pytest.mark.parametrize("name", ["Team {}", "The Marvellous Sleuth {}"])
def test_sixty_teams_fit_on_the_projector(devices, http, size, name):
    lesson, wall = Lesson(http), devices.new(size, secure=False)
    for number in range(60):
        lesson.join(name.format(number))
    wall.goto(lesson.projector)
    header = wall.locator(".masthead").bounding_box()
    assert wall.locator(".qr").bounding_box()["y"] >= header["y"] + header["height"]
    expect(wall.get_by_text(name.format(59))).to_be_in_viewport(ratio=1)
