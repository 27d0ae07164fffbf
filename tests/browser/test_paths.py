"""A newcomer's way through a path, by taps."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.editions import on_both, pocket_every_time
from tests.support.playing import (
    ask,
    ask_sum,
    button,
    cell,
    disguise_of,
    final_guess,
    moving,
    so_far,
    start,
    start_stage,
    tap_board,
    type_question,
)


def tutor(page):
    return page.get_by_role("region", name="What to do")


def expect_stars(page, count):
    expect(tutor(page).locator(".earned")).to_have_count(count)


def ask_by_taps(page, number, rooms):
    tap_board(page, number, rooms)
    so_far(page).wait_for()
    moving(page, button(page, "Ask").click)
    return page.locator(".row").last.locator(".verdict.yes").count()


@on_both
@pocket_every_time
def test_a_newcomer_is_offered_the_path_and_keeps_their_stars(devices):
    page = devices.new(PHONE, secure=False)
    page.goto("/")
    button(page, "Play now: Which Number Where").click()
    button(page, "Show me how").click()
    expect(tutor(page)).to_contain_text("tap the 1 above the roof")
    expect(button(page, "Claim")).to_be_hidden()
    room = 3 - 2 * ask_by_taps(page, "1", "01") - ask_by_taps(page, "1", "02")
    expect(tutor(page)).to_contain_text("Now your answers show")
    cell(page, f"0:{room}").click(click_count=2)
    expect_stars(page, 3)
    page.reload()
    expect_stars(page, 3)

    button(page, "Next").click()
    expect(tutor(page)).to_contain_text("Read the two clues")
    expect(page.get_by_label("Your question")).to_be_hidden()
    for name in ("1:0", "1:1", "2:3"):
        cell(page, name).click()
    expect(tutor(page)).to_contain_text("3 could still be in the bottom right")
    button(page, "Undo").click()
    cell(page, "2:0").click()
    expect_stars(page, 3)

    page.get_by_role("link", name=re.compile("Stage 2 of")).click()
    expect(page.locator(".track .earned")).to_have_count(6)
    button(page, "Carry on").click()
    expect(page.locator(".stage-title")).to_contain_text("Stage 3 of")
    ask_by_taps(page, "1", "01")
    page.goto("/")
    expect(page.get_by_text("Your games")).to_have_count(0)
    button(page, "Play now: Which Number Where").click()
    button(page, "Carry on learning").click()
    expect(page.locator(".row")).to_have_count(1)
    page.goto("/")
    button(page, "Play now: Which Number Where").click()
    button(page, "Skip, and just play").click()
    expect(button(page, "Hide it")).to_be_visible()
    page.goto("/")
    button(page, "Play now: Which Number Where").click()
    expect(button(page, "Hide it")).to_be_visible()


def test_the_taps_that_a_stage_names_are_there_and_a_stray_mark_is_no_step_back(devices):
    page = devices.new(PHONE)
    start_stage(page, "where", "kinds")
    for name in ("1:2", "1:3", "3:2", "3:3"):
        cell(page, name).click()
    expect(tutor(page)).to_contain_text("Tap Ideas, then a room, then Kind. Pick odd")
    with page.expect_response("**/tutor"):
        cell(page, "3:0").click()
    button(page, "Ideas").click()
    tap_board(page, "", "2")
    for name in ("Kind", "odd"):
        button(page, name).click()
    expect(so_far(page)).to_contain_text("odd")
    button(page, "Ask").click()
    expect_stars(page, 3)


@on_both
def test_a_challenge_holds_to_its_rule_and_a_missed_one_can_be_tried_again(devices):
    page = devices.new(PHONE)
    start_stage(page, "where", "no-names")
    ask(page, "is the sum of the top row even")
    type_question(page, "is 3 upstairs")
    button(page, "Ask").click()
    expect(page.get_by_role("alert")).to_contain_text("picks out one number")
    expect(page.locator(".row")).to_have_count(1)
    start_stage(page, "disguises", "final-guess")
    final_guess(page, disguise_of(page)[::-1])
    expect(tutor(page)).to_contain_text("Have another go!")
    button(tutor(page), "Again").click()
    expect(tutor(page)).to_contain_text("Tap Final guess")
    expect(page.locator(".row").last).not_to_contain_text("Final guess")


def test_a_second_tap_on_a_digit_does_not_give_it_to_the_next_letter(devices):
    page = devices.new(PHONE)
    start(page, "disguises", "On your own")
    button(page, "Final guess").click()
    for digit in "556":
        page.locator(f".close-up [data-cell$=':{digit}']").click()
    expect(page.locator(".naming")).to_contain_text("Still to do: C, D")


def test_the_other_games_stages_and_their_hints(devices):
    page = devices.new(PHONE)
    start_stage(page, "codebreaker", "compare")
    cell(page, "1:2").click(click_count=2)
    expect_stars(page, 3)
    start_stage(page, "disguises", "ask")
    button(page, "Hint").click()
    page.locator("[data-step=next]").click()
    expect(page.locator(".helping")).to_contain_text("You could try:")
    page.keyboard.press("Escape")
    page.get_by_label("Your sum").fill("A + C")
    for left in ("A +", "A", ""):
        button(page, "Rub out").click()
        expect(page.get_by_label("Your sum")).to_have_value(left)
    ask_sum(page, "A+B")
    expect(tutor(page)).to_contain_text("Ask another!")
    start_stage(page, "disguises", "final-guess")
    final_guess(page, disguise_of(page))
    expect_stars(page, 3)
