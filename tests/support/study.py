"""What a player does on the study board, and a tour of its screens."""

import re

from playwright.sync_api import expect

from tests.support.playing import button, tap_board, tap_digits

LOCK = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"
HOUSE = "1 is in the top left? yes\nis 2 with 1 = yes\nis 3 upstairs: no\nare any rooms empty? Yes"
SUMS = "A+B=C\nA*D=none"


def open_menu(page, name):
    page.get_by_label("Menu").click()
    button(page.locator(".menu"), name).click()


def paste(page, text):
    open_menu(page, "Paste clues")
    page.locator("#paste textarea").fill(text)
    button(page, "Add them to the board").click()


def expect_left(page, words):
    expect(page.locator(".tally")).to_have_text(words)


def outcome(page, words):
    """The button for one answer to the question that is being weighed up."""
    return page.locator(".odds").get_by_role("button", name=re.compile(f"^{words}"))


def weigh_guess(page, code):
    tap_digits(page, code)
    button(page, "Guess").click()


def study_tour(page, _http):
    page.goto("/study/codebreaker")
    yield "study-empty", button(page, "Guess")
    weigh_guess(page, "682")
    outcome(page, "1 smiley").first.wait_for()
    yield "study-odds", outcome(page, "no match")
    button(page.locator(".odds"), "Close").click()
    open_menu(page, "Paste clues")
    yield "study-paste", None
    page.locator("#paste textarea").fill(f"{LOCK} 123=0,0")
    button(page, "Add them to the board").click()
    expect_left(page, "No code fits")
    yield "study-clash", button(page, "Guess")
    page.get_by_role("switch", name="Use clue 6").click()
    expect_left(page, "1 code left")
    yield "study-solved", button(page, "Guess")
    open_menu(page, "Share or print")
    yield "study-share", None
    page.locator("#share").get_by_role("link", name="Print it").click()
    page.get_by_label("Add a page with the solution").check()
    yield "study-sheet", button(page, "Print")

    page.goto("/study/disguises")
    paste(page, SUMS)
    button(page, "Change clue 1").click()
    button(page, "Remove").wait_for()
    yield "study-change-clue", button(page, "Remove")
    open_menu(page, "Change the rules")
    page.locator("#rules summary").click()
    yield "study-rules", None

    page.goto("/study/where?preset=small")
    paste(page, HOUSE)
    page.locator(".tally").click()
    yield "study-worlds", None
    button(page, "Tips").click()
    page.locator(".tip").first.wait_for()
    yield "study-tips", page.locator(".tip").first
    page.goto("/study/where")
    tap_board(page, "3", "012")
    button(page, "Ask").click()
    outcome(page, "Yes").wait_for()
    yield "study-yes-or-no", outcome(page, "Yes")
    outcome(page, "Yes").click()
    expect_left(page, "839,808 houses left")
    button(page, "Why?").click()
    page.locator("[data-step=next]").wait_for()
    yield "study-why", page.locator("[data-step=next]")
