"""A newcomer's way through a path, by taps."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.editions import on_both
from tests.support.playing import (
    ask,
    ask_sum,
    button,
    cell,
    final_guess,
    guess,
    moving,
    so_far,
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
def test_a_newcomer_is_offered_the_path_and_keeps_their_stars(devices):
    page = devices.new(PHONE, secure=False)
    page.goto("/")
    button(page, "Play now: Which Number Where").click()
    button(page, "Show me how").click()
    expect(tutor(page)).to_contain_text("tap the 1 above the roof")
    expect(button(page, "Claim")).to_be_hidden()
    room = 3 - 2 * ask_by_taps(page, "1", "01") - ask_by_taps(page, "1", "02")
    expect(tutor(page)).to_contain_text("Now you know!")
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
    page.goto("/")
    expect(page.get_by_text("Your games")).to_have_count(0)
    button(page, "Play now: Which Number Where").click()
    expect(button(page, "Hide it")).to_be_visible()


@on_both
def test_a_challenge_warns_before_it_is_missed_and_can_be_tried_again(devices):
    page = devices.new(PHONE)
    start_stage(page, "where", "no-names")
    ask(page, "is the sum of the top row even")
    type_question(page, "is 3 upstairs")
    button(page, "Ask").click()
    expect(page.get_by_role("alert")).to_contain_text("That question names a number.")
    expect(page.locator(".row")).to_have_count(1)
    moving(page, button(page, "Ask").click)
    expect(tutor(page)).to_contain_text("Have another go!")
    button(tutor(page), "Again").click()
    expect(tutor(page)).to_contain_text("without naming any")
    expect(page.locator(".row")).to_have_count(0)


def test_the_other_games_stages_and_their_hints(devices):
    page = devices.new(PHONE)
    start_stage(page, "codebreaker", "one-guess")
    guess(page, "675")
    expect_stars(page, 3)
    start_stage(page, "disguises", "ask")
    button(page, "Hint").click()
    page.locator("[data-step=next]").click()
    expect(page.locator(".helping")).to_contain_text("You could try:")
    page.keyboard.press("Escape")
    ask_sum(page, "A+B")
    expect(tutor(page)).to_contain_text("Ask another!")
    start_stage(page, "disguises", "final-guess")
    final_guess(page, "2134")
    expect_stars(page, 3)
