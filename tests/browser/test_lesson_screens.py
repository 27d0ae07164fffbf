"""What a lesson's pages keep in place and in sight."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.lessons import Lesson, class_setting, join_lesson, team_dialog
from tests.support.playing import hide_house, wait_for_duty


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=str)
def test_end_round_is_confirmed_where_it_was_first_tapped(devices, http, size):
    lesson, desk = Lesson(http, "where"), devices.new(size)
    lesson.pair()
    desk.goto(lesson.desk)
    class_setting(desk, "End round").wait_for()
    desk.locator(".tap-shield").wait_for(state="detached")
    end = desk.locator("[data-key=end]")
    desk.evaluate("document.fonts.ready")
    before = end.bounding_box()
    end.click()
    expect(end).to_have_text("Tap again to stop all games")
    desk.mouse.move(0, 0)
    assert end.bounding_box() == pytest.approx(before, abs=2)


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=str)
@pytest.mark.parametrize("route", ["move", "remove"])
def test_a_teams_buttons_are_confirmed_where_they_were_first_tapped(devices, http, size, route):
    lesson, desk = Lesson(http), devices.new(size)
    lesson.pair()
    desk.goto(lesson.desk)
    control = team_dialog(desk, "Fox").locator(f"[data-route={route}]")
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    shield = desk.locator(".tap-shield")
    shield.wait_for(state="detached")
    desk.mouse.click(*spot)
    shield.wait_for(state="detached")
    assert desk.evaluate("at => document.elementFromPoint(...at).matches('[data-confirming]')", spot)


def test_a_pause_covers_a_teams_game_and_keeps_its_draft(devices, http):
    lesson, page = Lesson(http, "where", "small"), devices.new(PHONE)
    join_lesson(page, lesson.code, "Fox")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Fox")
    lesson.start()
    hide_house(page, "0123")
    wait_for_duty(page, "ask")
    draft = page.locator("question-box").get_by_role("textbox")
    draft.fill("is 3 in the")
    lesson.do("switches", paused=True)
    expect(page.locator("#paused")).to_be_visible()
    lesson.do("switches", paused=False)
    expect(page.locator("#paused")).to_be_hidden()
    expect(draft).to_have_value("is 3 in the")


def test_the_home_page_leads_back_to_the_lesson_while_the_device_is_in_a_team(devices, http):
    lesson, page = Lesson(http), devices.new(PHONE)
    back, plays = page.get_by_role("link", name="Back to your lesson"), page.locator("[data-start]")

    def in_sight():
        return plays.evaluate_all("all => all.map(b => b.getBoundingClientRect().bottom <= innerHeight)")

    page.goto("/")
    expect(back).to_have_count(0)
    before = in_sight()
    join_lesson(page, lesson.code, "Fox")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Fox")
    page.go_back()
    expect(back).to_be_in_viewport(ratio=1)
    assert in_sight() == before
    back.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Fox")

    lesson.do(f"teams/{lesson.view()['teams'][0]['id']}/remove")
    expect(page.get_by_text("Your teacher has taken your team out")).to_be_visible()
    page.goto("/")
    expect(back).to_have_count(0)
