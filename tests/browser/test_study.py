"""The study board, on a phone."""

import re

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.editions import on_both, pocket_every_time
from tests.support.playing import button, cell, tap_board, type_question
from tests.support.puzzles import give_answer
from tests.support.reviews import opened, upload
from tests.support.steps import read_steps, step_text
from tests.support.study import LOCK, expect_left, open_menu, outcome, paste, weigh_guess


@on_both
@pocket_every_time
def test_a_lock_is_entered_mended_explained_shared_printed_and_played(devices):
    page = devices.new(PHONE, secure=False)
    page.goto("/study/codebreaker")
    weigh_guess(page, "682")
    outcome(page, "no match").wait_for()
    page.reload()
    expect(outcome(page, "no match")).to_contain_text("34% 343 left")
    outcome(page, "no match").click()  # a slip, to be mended
    expect_left(page, "343 codes left")

    mistyped = "614=0,1\n26=0,2\n738=0,0 780=0,1"
    paste(page, mistyped)
    expect(page.locator("#paste .message")).to_contain_text("Line 2")
    page.reload()
    expect_left(page, "343 codes left")
    expect(button(page, "Undo")).to_be_enabled()
    open_menu(page, "Paste clues")
    expect(page.locator("#paste textarea")).to_have_value(mistyped)
    page.locator("#paste textarea").fill(mistyped.replace("26", "206"))
    button(page, "Add them to the board").click()
    expect(page.locator(".upshot")).to_contain_text("Clues 1 and 3 can’t both be true")
    expect(page.locator(".row.clash")).to_have_count(2)

    button(page, "Change clue 1").click()
    outcome(page, r"1 smiley \d").click()
    expect_left(page, "1 code left")
    expect(cell(page, "1:4")).to_have_attribute("data-mark", "yes")
    expect(page.locator(".row.spare")).to_have_count(2)
    button(page, "Change clue 2").click()
    button(page, "Remove").click()
    expect(page.locator(".clues .row")).to_have_count(4)
    button(page, "Undo").click()
    expect_left(page, "1 code left")

    cell(page, "0:7").click()
    button(page, "Show me why").click()
    expect(step_text(page)).to_contain_text("738")
    expect(page.locator(".row.pointed")).to_have_attribute("data-seq", "4")
    button(page, "Why?").click()
    expect(page.locator("[data-step=count]")).to_contain_text("1 of")
    assert "042" in read_steps(page)[-1]
    button(page, "Got it").click()
    expect(cell(page, "0:7")).to_have_attribute("data-mark", "no")

    open_menu(page, "Share or print")
    assert page.get_by_label("Link to this board").input_value() == page.url
    page.locator("#share").get_by_role("link", name="Print it").click()
    expect(page.locator(".leaf .row")).to_have_count(5)
    page.evaluate("addEventListener('beforeprint', () => (document.body.dataset.printed = ''))")
    button(page, "Print").click()
    page.wait_for_selector("body[data-printed]")
    page.emulate_media(media="print")
    assert "042" not in page.locator("body").inner_text()
    expect(button(page, "Print")).to_be_hidden()
    page.emulate_media(media="screen")
    page.go_back()
    page.get_by_role("link", name="Make it a puzzle").click()
    page.wait_for_url(re.compile("/p/"))
    open_menu(page, "Share this puzzle")
    link = page.get_by_label("Link to this puzzle").input_value()
    page.goto(re.search("/(p|study)/.*", link)[0])
    give_answer(page, "042")
    expect(page.locator(".headline")).to_have_text("You solved it!")
    page.goto("/study/codebreaker")
    page.get_by_role("link", name="My last board").click()
    expect(page.locator(".clues .row")).to_have_count(5)
    devices.forgive("422")


@on_both
def test_a_review_is_carried_on_by_typing_tapping_and_taking_a_tip(devices, http):
    page = devices.new(PHONE)
    page.goto(f"/r/{upload(http, opened('where'))}")
    button(page, "Next").click()
    page.get_by_role("link", name="Study it").click()
    expect(page.locator(".clues .row")).to_have_count(1)
    before = page.locator(".tally").inner_text()

    type_question(page, "is 5 downstairs")
    expect(page.locator(".read-back")).to_contain_text("Is 5 in the bottom row?")
    button(page, "Ask").click()
    expect(outcome(page, "No")).to_contain_text("50%")
    outcome(page, "No").click()
    expect(cell(page, "4:3")).to_have_attribute("data-mark", "no")

    button(page, "Change clue 2").click()
    button(page, "Change").click()
    expect(page.get_by_label("Your question")).to_have_value("is 5 downstairs")
    button(page, "Rub out").click()
    tap_board(page, "6", "0")
    button(page, "Ask").click()
    outcome(page, "Yes").click()
    expect(cell(page, "5:0")).to_have_attribute("data-mark", "yes")
    expect(cell(page, "4:3")).to_have_attribute("data-mark", "")
    page.get_by_role("switch", name="Use clue 2").click()
    expect_left(page, before)

    button(page, "Tips").click()
    tip = page.locator(".tip .words").first.inner_text()
    page.locator(".tip").first.click()
    outcome(page, "Yes").click()
    expect(page.locator(".clues .row").nth(2)).to_contain_text(tip)


def test_rules_are_changed_and_pasted_clues_wait_for_them(devices):
    page = devices.new(LAPTOP)
    page.goto("/study/codebreaker?preset=beginner")
    page.get_by_label("Your guess").evaluate(
        """(field, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        LOCK,
    )
    button(page, "Add them to the board").click()
    expect(page.locator("#paste .message")).to_contain_text("1 to 5")
    page.keyboard.press("Escape")
    button(page, "Rules").click()
    page.get_by_label("Size of game").select_option("classic")
    page.locator("#rules summary").click()
    page.get_by_label("Highest digit").select_option("8")
    button(page, "Start a new board").click()
    expect_left(page, "729 codes left")
    button(page, "Paste").click()
    button(page, "Add them to the board").click()
    expect(page.locator(".worlds").get_by_role("img")).to_have_accessible_name("0 4 2")
    devices.forgive("422")


def test_chosen_rules_and_a_place_in_a_review_go_with_the_links(devices, http):
    page = devices.new(PHONE)
    page.goto("/puzzles?game=codebreaker")
    page.get_by_text("Your own rules").click()
    page.get_by_label("Digits in the code").select_option("2")
    expect(page.locator("[name=preset] :checked")).to_have_text("Classic, changed")
    page.get_by_role("link", name="Print a set").click()
    expect(page.locator("[data-chosen]")).to_have_text("Digits in the code: 2")
    page.goto("/play/disguises")
    page.get_by_text("Settings").click()
    page.get_by_label("Size of game").select_option("starter")
    page.get_by_role("link", name="Study board").click()
    expect(page.locator(".tally")).to_have_text("24 codes left")
    button(page, "Tips").click()
    button(page, "Close").click()
    expect(button(page, "Ask")).to_be_visible()

    page.goto(f"/r/{upload(http, opened('where'))}")
    button(page, "Next").click()
    link = page.get_by_role("link", name="Study it")
    moment = link.get_attribute("href")
    link.click()
    page.wait_for_selector(".study")
    page.go_back()
    expect(link).to_have_attribute("href", moment)


def test_clues_that_clash_are_all_in_sight_and_are_explained(devices):
    page = devices.new(PHONE)
    page.goto("/study/where")
    paste(page, "is 5 bottom left? yes\nis 1 upstairs? no\nare 4 and 5 together? yes\nis 4 upstairs? yes")
    expect(page.locator(".row.clash")).to_have_count(3)
    for row in page.locator(".row.clash").all():
        expect(row).to_be_in_viewport(ratio=0.9)
    button(page, "Why?").click()
    expect(step_text(page)).to_have_text("Suppose that we trust clues 1 and 3.")
    expect(page.locator(".board")).to_be_visible()
    said = " ".join(read_steps(page))
    assert "4 must be in the bottom left" in said
    assert "Then clue 4 couldn’t have got “Yes”." in said
