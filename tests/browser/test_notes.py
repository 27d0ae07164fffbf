"""Notes hold whatever was learnt, and the player makes every mark."""

import pytest
from playwright.sync_api import expect

from tests.support import api
from tests.support.browser import PHONE
from tests.support.editions import on_both
from tests.support.lessons import Lesson, join_lesson
from tests.support.playing import ask, button, cell, guess, hide_code, start, tap_board, wait_for_duty


def solo(devices, game, **settings):
    page = devices.new(PHONE)
    start(page, game, "On your own", **settings)
    wait_for_duty(page, "ask")
    return page


def marked(page):
    marks = page.locator(":is(.room, .notes-row:not(.everywhere)) .mark:not([data-mark=''])")
    return dict(marks.evaluate_all("marks => marks.map(({ dataset }) => [dataset.cell, dataset.mark])"))


def swipe(page, first, last):
    """With a finger, in only two moves."""
    touches = page.context.new_cdp_session(cell(page, first).page)
    boxes = [cell(page, name).bounding_box() for name in (first, last)]
    start, end = ({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes)
    for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@on_both
def test_a_tap_marks_the_number_that_was_tapped_and_can_be_undone(devices):
    page = solo(devices, "where")
    for name in ("4:2", "7:3", "7:3", "0:0", "0:0", "0:0", "1:5"):
        cell(page, name).tap()
    button(page, "Undo").tap()
    assert marked(page) == {"4:2": "no", "7:3": "yes"}


def test_the_tap_that_closes_the_menu_makes_no_mark(devices):
    page = solo(devices, "where")
    page.set_viewport_size({"width": 1024, "height": 768})
    page.get_by_label("Menu").click()
    expect(page.locator("notes-sheet")).to_have_attribute("inert", "")
    cell(page, "0:0").tap(force=True)
    expect(page.locator(".menu[open]")).to_have_count(0)
    cell(page, "1:0").tap()
    assert marked(page) == {"1:0": "no"}


@on_both
def test_one_stroke_crosses_a_number_off_a_row_or_a_column_and_is_one_step_to_undo(devices):
    page = solo(devices, "where")
    swipe(page, "2:0", "2:2")
    swipe(page, "5:1", "5:4")
    assert marked(page) == dict.fromkeys(["2:0", "2:1", "2:2", "5:1", "5:4"], "no")
    button(page, "Undo").tap()
    tap_board(page, "12", "25")
    button(page, "Cross off").tap()
    assert marked(page) == dict.fromkeys(["2:0", "2:1", "2:2", "0:2", "0:5", "1:2", "1:5"], "no")
    expect(page.get_by_label("Your question")).to_have_value("")


@on_both
def test_a_line_of_a_grid_is_crossed_off_at_once_and_keeps_its_ring(devices):
    page = solo(devices, "disguises", preset="small")
    for _ in range(2):
        cell(page, "1:2").tap()
    swipe(page, "1:0", "1:5")
    button(page, "2 in any place: not marked").tap()
    crosses = {f"1:{digit}" for digit in range(6)} | {f"{slot}:2" for slot in range(6)}
    assert marked(page) == dict.fromkeys(crosses, "no") | {"1:2": "yes"}


@on_both
def test_a_big_grid_is_marked_close_up_on_a_phone_and_directly_on_a_laptop(devices):
    page = solo(devices, "disguises")
    cell(page, "7:3").tap()
    expect(page.locator(".close-up [aria-pressed=true]")).to_have_text("H")
    page.set_viewport_size({"width": 1024, "height": 768})
    expect(page.locator(".close-up")).to_be_hidden()
    cell(page, "9:9").click()
    assert marked(page) == {"7:3": "no", "9:9": "no"}


@on_both
def test_tags_links_ticks_and_jottings_are_kept_and_stay_text(devices):
    page = solo(devices, "where")
    ask(page, "is the sum of the top row even")
    page.get_by_label("Tick off question 1").tap()
    tap_board(page, "", "012")
    button(page, "Tag").tap()
    for tag in ("even", "= 16", "2 numbers"):
        button(page.locator(".pencil-case"), tag).tap()
    page.get_by_label("A tag of your own").fill("<b>no 7</b>")
    button(page, "Done").tap()
    tap_board(page, "53")
    button(page, "Link").tap()
    button(page, "Apart").tap()
    button(page, "Jot").tap()
    page.get_by_label("Your jottings").fill("1 + 7 = 8\n<i>so</i>\n")
    expect(button(page, "Jot")).to_be_in_viewport(ratio=1)
    button(page, "Jot").tap()
    expect(page.get_by_label("Your question")).to_be_visible()
    page.reload()
    expect(page.locator("[data-tags='012'] > *")).to_have_text(["even", "= 16", "2 numbers", "<b>no 7</b>"])
    expect(page.get_by_label("3 and 5: apart")).to_be_visible()
    expect(page.get_by_label("Tick off question 1")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Your jottings")).to_have_value("1 + 7 = 8\n<i>so</i>\n")


@on_both
def test_a_team_mates_notes_arrive_and_older_ones_open(devices, http):
    page = solo(devices, "where")
    mate = api.own_seat(page, http)
    cells = {"mark:0:7:1": "yes", "mark:0:0:3": "no", "mark:0:tag:4:count": "empty", "mark:0:jot": "a\nb"}
    mate.post("notes", {"cells": cells}).raise_for_status()
    expect(page.locator("[data-tags='4']")).to_have_text("empty")
    expect(page.get_by_label("Your jottings")).to_have_value("a\nb")
    assert marked(page) == {"7:1": "yes", "0:3": "no"}


@pytest.mark.parametrize("game", ["where", "codebreaker"])
@on_both
def test_the_latest_clue_and_the_whole_board_are_seen_together_on_a_phone(devices, game):
    page = solo(devices, game)
    for turn in range(1, 5):
        ask(page, f"is {turn} upstairs") if game == "where" else guess(page, str(turn) * 3)
        if page.locator(".result").count():  # a lucky guess
            return
    for part in (page.locator(".row").last, page.locator(".mark").first, page.locator(".mark").last):
        expect(part).to_be_in_viewport(ratio=0.98)
    expect(button(page, "Jot")).to_be_in_viewport(ratio=1)


@on_both
def test_an_answer_makes_a_small_sound_unless_sounds_are_off(devices):
    page = solo(devices, "codebreaker", preset="advanced-6")
    page.evaluate("""() => {
        const { start } = OscillatorNode.prototype;
        window.notes = 0;
        OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when) };
    }""")
    guess(page, "123456")
    assert (heard := page.evaluate("notes")) > 0
    page.get_by_label("Menu").click()
    page.get_by_label("Sounds").uncheck()
    page.get_by_label("Menu").click()
    guess(page, "654321")
    assert page.evaluate("notes") == heard


def test_two_team_mates_who_jot_at_once_lose_nothing(devices, http):
    lesson, first = Lesson(http), devices.new()
    join_lesson(first, lesson.code)
    first.wait_for_selector("[data-standing=in]")
    lesson.start()
    hide_code(first, "123")
    second = devices.new(storage_state={"cookies": first.context.cookies()})
    second.goto(first.url)
    for words in ("no 7", ", so 8"):
        first.get_by_label("Your jottings").press_sequentially(words)
        second.get_by_label("Your jottings").press_sequentially(words.upper())
    first.reload()
    for page, own, other in (first, "no 7, so 8", "NO 7, SO 8"), (second, "NO 7, SO 8", "no 7, so 8"):
        expect(page.get_by_label("Your jottings")).to_have_value(own)
        expect(page.get_by_label("Your team-mates’ jottings")).to_have_text(other)


@on_both
def test_a_card_that_was_tapped_for_its_notes_is_left_out_of_the_sum(devices):
    page = solo(devices, "disguises")
    page.locator("[data-letter=A]").tap()
    button(page, "minus").tap()
    cell(page, "2:5").tap()
    expect(page.get_by_label("Your sum")).to_have_value("A −")
    page.locator("[data-letter=A]").tap()
    button(page, "Ask").tap()
    expect(page.locator(".toast")).to_contain_text("different")
    devices.forgive("422")
