"""Reloads, double taps, sleeping phones, school networks and killed servers."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, Devices
from tests.support.editions import on_both, saving_notes
from tests.support.lessons import Lesson, join_lesson
from tests.support.playing import (
    button,
    give_clue,
    guess,
    headline,
    hide_code,
    hide_house,
    join,
    moving,
    start,
    tap_digits,
    wait_for_duty,
)
from tests.support.server import Server


def rows(page):
    return page.locator("[data-panel=log] .row")


def pair(fox, owl, **settings):
    join(owl, start(fox, "codebreaker", "Two devices", name="Fox", **settings), "Owl")
    hide_code(fox, "123")
    hide_code(owl, "007")
    wait_for_duty(fox, "ask")
    return fox, owl


def test_a_reload_keeps_the_seat_the_history_the_notes_and_the_typing(devices):
    fox, _ = pair(devices.new(), devices.new(), answers="automatic")
    guess(fox, "456")
    with fox.expect_response("**/notes?*"):
        button(fox, "4 in any place: not marked").click()
    tap_digits(fox, "04")
    fox.reload()
    expect(rows(fox)).to_have_count(1)
    expect(button(fox, "4 as the second digit: crossed off")).to_be_visible()
    expect(fox.get_by_label("Your guess")).to_have_value("04")
    fox.goto("/")
    fox.get_by_role("link", name="Fox and Owl").click()
    expect(fox.locator(".own .tiles")).to_have_text("123")


@on_both
def test_a_reload_against_the_computer_keeps_as_much(devices):
    page = devices.new()
    start(page, "codebreaker", "Play the computer", name="Fox", preset="advanced-6", answers="automatic")
    hide_code(page, "123123")
    guess(page, "456456")
    wait_for_duty(page, "ask")
    with saving_notes(page):
        button(page, "4 in any place: not marked").click()
    tap_digits(page, "04")
    page.reload()
    expect(rows(page)).to_have_count(1)
    expect(button(page, "4 as the second digit: crossed off")).to_be_visible()
    expect(page.get_by_label("Your guess")).to_have_value("04")
    page.goto("/")
    page.get_by_role("link", name="Fox and Bimble").click()
    expect(page.locator(".own .tiles")).to_have_text("123123")


@on_both
def test_a_reload_keeps_what_is_typed_in_the_settings(devices):
    page = devices.new()
    page.goto("/play/where")
    page.get_by_text("Settings").click()
    page.get_by_label("Others on this device").fill("Owl, Ha")
    page.reload()
    expect(page.get_by_label("Others on this device")).to_have_value("Owl, Ha")


def test_a_reload_keeps_what_is_typed_on_any_page(devices, http):
    page = devices.new()
    for path, label in {Lesson(http).desk: "A question for the spotlight", "/": "Join code"}.items():
        page.goto(path)
        page.get_by_label(label).fill("12")
        for _ in range(2):
            page.reload()
            expect(page.get_by_label(label)).to_have_value("12")
    page.goto("/teach")
    page.goto("/")
    expect(page.get_by_label("Join code")).to_have_value("")


def test_a_half_typed_idea_is_not_replaced_by_the_question(devices, http):
    lesson, page = Lesson(http, "where", "small"), devices.new()
    join_lesson(page, lesson.code)
    page.wait_for_selector("[data-standing=in]")
    lesson.start()
    hide_house(page, "0123")

    def idea_after_typing(question):
        page.get_by_label("Your question").fill(question)
        button(page, "Team ideas").click()
        return page.get_by_label("Your idea")

    for question in ("is 1", "is 2"):
        expect(idea := idea_after_typing(question)).to_have_value(question)
        page.keyboard.press("Escape")
    idea_after_typing("is 3").fill("my own idea")
    page.keyboard.press("Escape")
    idea_after_typing("is 4")
    expect(idea).to_have_value("my own idea")
    page.reload()
    expect(idea).to_have_value("my own idea")


def test_going_back_to_an_ended_lesson_keeps_the_new_one(devices, http):
    lesson, page = Lesson(http), devices.new()
    page.goto("/ended")
    join_lesson(page, lesson.code)
    page.wait_for_function("() => localStorage.getItem('lesson')")
    page.go_back()
    expect(page.get_by_role("link", name="Back to your lesson")).to_be_visible()
    lesson.start()
    page.wait_for_url("**/m/*")


@on_both
def test_a_double_tap_is_one_guess_and_no_error(devices):
    page = devices.new()
    start(page, "codebreaker", "On your own", preset="advanced-6")
    tap_digits(page, "123456")
    moving(page, button(page, "Guess").dblclick)
    page.wait_for_timeout(300)
    expect(rows(page)).to_have_count(1)
    expect(page.locator(".toast")).to_be_empty()


def test_a_move_whose_reply_is_lost_is_sent_again_and_counts_once(devices):
    page = devices.new()
    start(page, "codebreaker", "On your own", preset="advanced-6")
    page.route("**/moves?*", lambda route: (route.fetch(), route.abort()), times=1)
    tap_digits(page, "123456")
    with page.expect_response("**/moves?*"):
        button(page, "Guess").click()
    expect(page.get_by_label("Your guess")).to_have_value("")
    expect(rows(page)).to_have_count(1)
    devices.forgive("ERR_FAILED")


@on_both
def test_the_same_guess_twice_gets_a_warning_first(devices):
    page = devices.new()
    start(page, "codebreaker", "On your own", preset="advanced-6")
    guess(page, "123456")
    page.get_by_label("Your guess").fill("1 2 3 4 5 6")
    button(page, "Guess").click()
    expect(page.locator(".toast")).to_contain_text("already tried “123456”")
    expect(rows(page)).to_have_count(1)
    page.wait_for_timeout(500)
    moving(page, button(page, "Guess").click)
    expect(rows(page)).to_have_count(2)


@on_both
def test_a_short_guess_is_kept_and_its_cause_named(devices):
    page = devices.new(PHONE)
    start(page, "codebreaker", "On your own")
    tap_digits(page, "12")
    button(page, "Guess").click()
    expect(page.locator(".toast")).to_have_text("A code needs 3 digits, and that has 2.")
    expect(page.get_by_label("Your guess")).to_have_value("12")
    devices.forgive("422")


@pytest.mark.parametrize("answers", ["players", "automatic"])
def test_typing_survives_the_opponents_move(devices, answers):
    fox, owl = pair(devices.new(), devices.new(), answers=answers)
    field = owl.get_by_label("Your guess")
    field.press_sequentially("04")
    field.press("ArrowLeft")
    guess(fox, "456")
    wait_for_duty(owl, "ask", "answer")
    expect(field).to_be_focused()
    assert field.evaluate("field => [field.value, field.selectionStart]") == ["04", 1]


def test_play_goes_on_by_polling_when_websockets_are_blocked(devices):
    fox, owl = devices.new(), devices.new(PHONE)
    for page in (fox, owl):
        page.route_web_socket("**/live*", lambda socket: socket.close())
    pair(fox, owl)
    guess(fox, "070")
    give_clue(owl, 1, 2)
    expect(rows(fox)).to_contain_text("1 smiley and 2 circles")


def test_a_phone_that_slept_through_a_round_catches_up_by_itself(devices):
    fox, owl, hare = devices.new(), devices.new(), devices.new(PHONE)
    # A sleeping phone's socket looks open, and delivers nothing.
    hare.route_web_socket("**/live*", lambda socket: None)
    code = start(fox, "codebreaker", "A group, own devices", answers="automatic")
    join(owl, code, "Owl")
    hide_code(fox, "123")
    join(hare, code, "Hare")
    expect(headline(hare)).to_have_text("Owl’s turn")
    hare.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    guess(owl, "123")
    hide_code(owl, "999")
    expect(headline(hare)).to_have_text("Owl’s turn")
    hare.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
    expect(headline(hare)).to_have_text("Your turn")


@pytest.mark.parametrize(
    ("works", "told"), [(True, "Copied."), (False, "The link is selected. Now copy it yourself.")]
)
def test_copying_the_link_on_plain_http_tells_the_truth(devices, works, told):
    page = devices.new(secure=False)
    code = start(page, "codebreaker", "Two devices")
    if not works:
        page.evaluate("() => { document.execCommand = () => false }")
    button(page, "Copy link").click()
    expect(page.locator("copy-link [role=status]")).to_have_text(told)
    selected = page.get_by_label("Invitation link").evaluate(
        "f => f.value.slice(f.selectionStart, f.selectionEnd)"
    )
    assert selected.endswith(f"/j/{code}")


def test_a_clue_reads_without_colour_and_prints_black_on_white_from_dark_mode(devices):
    fox, _ = pair(devices.new(color_scheme="dark"), devices.new(), answers="automatic")
    guess(fox, "070")
    fox.emulate_media(media="print")
    expect(rows(fox)).to_contain_text("1 smiley and 2 circles")
    assert rows(fox).locator(".told use").evaluate_all("all => all.map(u => u.href.baseVal)") == [
        "#i-smiley",
        *["#i-circle"] * 2,
    ]
    expect(fox.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    for part in (".tile", ".icon-circle", ".clue-words"):
        expect(rows(fox).locator(part).first).to_be_visible()
        expect(rows(fox).locator(part).first).to_have_css("color", "rgb(0, 0, 0)")


def test_a_killed_server_resumes_with_every_acknowledged_move(browser, tmp_path):
    with Server(tmp_path, warm=False) as server:
        devices = Devices(browser, server.url)
        fox, owl = pair(devices.new(), devices.new(), answers="automatic")
        guess(fox, "456")
        server.kill()
        expect(fox.locator(".offline")).to_be_visible()
        server.start()
        guess(owl, "123")
        guess(fox, "007")
        expect(headline(fox)).to_have_text("Owl wins!")
        expect(rows(fox)).to_have_count(2)
        devices.close()


def test_a_draft_that_the_first_release_kept_is_still_there(devices):
    page = devices.new(PHONE)
    code = start(page, "where", "On your own")
    kept = [f"draft /m/{code}/live?seat=0 ask text", '"is 3 next to"']
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", kept)
    page.reload()
    expect(page.get_by_label("Your question")).to_have_value("is 3 next to")
