"""A double tap does one thing. Every tap here has a `detail` of 1, as on iOS, which is simulated."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.editions import about_to_ask, on_both
from tests.support.lessons import Lesson, class_setting, tap_twice, team_dialog
from tests.support.playing import (
    ask,
    button,
    double_tap,
    guess,
    headline,
    hide_code,
    houses_face_to_face,
    start,
    wait_for_duty,
)


def test_a_wrong_answer_is_not_stored_until_its_owner_insists_and_then_the_asker_is_told(devices):
    fox, owl = houses_face_to_face(devices)
    ask(fox, "is 1 in the top left")
    wait_for_duty(owl, "answer")
    double_tap(button(owl, "Yes"))
    insist = button(owl, re.compile("looked again"))
    expect(insist).to_be_visible()
    expect(fox.locator(".row.awaited")).to_have_count(1)
    insist.click()
    expect(fox.locator(".news p").first).to_contain_text("Owl insists on Yes to “is 1 in the top left”")
    devices.forgive("409")


def test_a_double_tap_on_an_answer_opens_nothing(devices):
    fox, owl = houses_face_to_face(devices)
    for name in "Yes", "No":
        ask(fox, "is 1 in the bottom right" if name == "Yes" else "is 1 in the top left")
        wait_for_duty(owl, "answer")
        double_tap(button(owl, name))
        expect(owl.locator("dialog[open]")).to_have_count(0)
    expect(headline(owl)).to_have_text("Your turn")


@on_both
def test_a_double_tap_on_ask_shows_the_read_back_and_sends_nothing(devices):
    fox = about_to_ask(devices, "0123", "3210", preset="small")
    fox.clock.install()  # so that only the tap can bring the read-back
    fox.clock.pause_at(fox.evaluate("Date.now()") / 1000 + 1)
    fox.get_by_label("Your question").fill("is 1 up")
    double_tap(button(fox, "Ask"))
    expect(fox.locator(".read-back")).to_contain_text("Is 1 in the top row?")
    expect(fox.locator(".row")).to_have_count(0)


@on_both
def test_a_double_tap_gives_away_one_step_of_a_hint_but_types_two_digits(devices):
    page = devices.new(PHONE)
    start(page, "codebreaker", "On your own")
    guess(page, "123")
    button(page, "Hint").click()
    double_tap(page.locator("[data-step=next]"))
    expect(page.locator("[data-step=count]")).to_contain_text("2 of")
    button(page, "Close").click()
    double_tap(page.locator("[data-digit='7']"))
    expect(page.get_by_label("Your guess")).to_have_value("77")


@on_both
def test_the_second_tap_does_nothing_on_the_page_that_the_first_led_to(devices):
    page = devices.new(PHONE)
    start(page, "codebreaker", "One device", name="Fox", others="Owl")
    spot = page.get_by_role("link", name="I’m Fox")
    spot.click()
    hide_code(page, "123")
    expect(page.get_by_role("link", name="I’m Owl")).to_be_visible()
    double_tap(page.get_by_role("link", name="I’m Owl"))
    wait_for_duty(page, "hide")
    expect(page.get_by_label("Your code")).to_have_value("")


def test_a_double_tap_pauses_once_and_confirms_nothing(devices, http):
    lesson, desk = Lesson(http), devices.new(PHONE)
    lesson.pair()
    desk.goto(lesson.desk)
    double_tap(button(desk, "Pause everyone"))
    expect(button(desk, "Carry on")).to_be_visible()
    double_tap(class_setting(desk, "End round"))
    assert (lesson.view()["paused"], lesson.view()["pairing"]) == (True, "hand")


def test_arming_remove_belongs_to_one_team_and_ends_when_it_has_acted(devices, http):
    lesson, desk = Lesson(http), devices.new()
    for name in "Fox", "Owl", "Hare":
        lesson.join(name)
    desk.goto(lesson.desk)
    button(team_dialog(desk, "Fox"), "Remove the team").click()
    desk.keyboard.press("Escape")
    tap_twice(desk, button(team_dialog(desk, "Owl"), "Remove the team"))
    expect(desk.locator("#team")).to_be_hidden()
    button(team_dialog(desk, "Hare"), "Remove the team").click()
    expect(button(desk, "Tap again to remove")).to_be_visible()
    assert [team["name"] for team in lesson.view()["teams"]] == ["Fox", "Hare"]
