"""Hints and aids on a match's page."""

import re

import pytest
from playwright.sync_api import expect

from numbersleuth.games.registry import GAMES
from tests.support.browser import PHONE
from tests.support.playing import button, moving, start, type_question
from tests.support.reviews import OPENINGS, note, opened, switch_hints, upload


def after_opening(devices, http, key):
    """A phone, in a solo match that has one clue."""
    page, table = devices.new(PHONE), opened(key)
    page.goto(f"/r/{upload(http, table)}?move={table.last.seq}")
    button(page, "Try it from here").click()
    page.wait_for_selector("main[data-duty=ask]")
    return page


def switch(page, label, on=True):
    page.get_by_label("Menu").click()
    if not page.get_by_label(label).is_visible():
        page.get_by_text("Extra help").click()
    page.get_by_label(label).set_checked(on)
    page.get_by_label("Menu").click()


def main_action(page):
    return page.locator(".asking .entry .primary:visible")


def cross_off(page, slot, value):
    if page.locator("house-notes").count():
        page.locator(f"house-notes .tray [data-number='{slot + 1}']").click()
    page.locator(f"[data-cell='{slot}:{value}']").click()


@pytest.mark.parametrize("key", GAMES)
def test_a_hint_comes_in_three_steps_and_follows_the_notes(devices, http, key):
    page = after_opening(devices, http, key)
    steps = page.locator(".hint-step")
    button(page, "Hint").click()
    expect(steps).to_have_count(1)
    expect(page.locator(".row.pointed")).to_have_count(0)
    button(page, "Show me where to look").dblclick()
    expect(steps).to_have_count(2)
    expect(page.locator(".row.pointed")).to_have_count(1)
    expect(page.locator(".quoted .asked")).to_have_text(page.locator(".row.pointed .asked").text_content())

    button(page, "Close").click()
    button(page, "Hint").click()
    button(page, "Tell me more").click()
    expect(steps).to_have_count(3)
    first = steps.last.inner_text()
    button(page, "Got it").click()
    expect(main_action(page)).to_be_in_viewport(ratio=1)
    expect(page.locator("notes-sheet [data-mark=no], notes-sheet [data-mark=yes]")).to_have_count(0)

    page.locator("[data-show=notes]").click()
    cells = page.locator(".hinted").evaluate_all(
        "all => all.map(each => each.dataset.shows ?? each.dataset.cell)"
    )
    for slot, value in (cell.split(":") for cell in cells):
        for _ in range(1 + (OPENINGS[key][0][int(slot)] == value)):
            cross_off(page, int(slot), value)
    button(page, "Hint").click()
    expect(steps).to_have_count(1)
    while page.locator("[data-more]").inner_text() != "Got it":
        page.locator("[data-more]").click()
    assert steps.last.inner_text() != first


@pytest.mark.parametrize("key", GAMES)
def test_aids_are_off_until_chosen_and_leave_hand_marks_alone(devices, http, key):
    _, question, cell, left = OPENINGS[key]
    page = after_opening(devices, http, key)
    page.locator("[data-show=notes]").click()
    expect(page.locator(".aid-line")).to_be_hidden()
    expect(note(page, cell)).to_have_attribute("data-auto", "")

    switch(page, "Show how many")
    with page.expect_response("**/notes*"):
        switch(page, "Fill in notes")
    page.reload()
    page.locator("[data-show=notes]").click()
    expect(page.locator(".aid-line")).to_contain_text(f"{left:,}")
    expect(note(page, cell)).to_have_attribute("data-auto", "no")
    expect(main_action(page)).to_be_in_viewport(ratio=1)

    button(page, "Why?").click()
    note(page, cell).click()
    expect(page.locator("#hint")).to_contain_text("can’t be")
    expect(page.locator(".quoted .row")).to_have_count(1)
    button(page, "Got it").click()
    expect(note(page, cell)).to_have_attribute("data-mark", "")

    for _ in range(2):
        cross_off(page, *cell)
    switch(page, "Fill in notes", on=False)
    expect(note(page, cell)).to_have_attribute("data-auto", "")
    expect(note(page, cell)).to_have_attribute("data-mark", "yes")

    switch(page, "Warn me")
    if key == "where":
        type_question(page, "Is 1 in the top row?")
    else:
        page.locator(".asking .entry input:visible").fill(question[::-1])
    main_action(page).click()
    expect(page.locator(".toast")).to_contain_text(re.compile("already.*Send it again"))
    moving(page, main_action(page).click)
    expect(page.locator("[data-panel=log] .row")).to_have_count(2)


def test_help_goes_and_comes_back_at_a_teachers_word(devices, http, server):
    page = after_opening(devices, http, "codebreaker")
    code = page.url.split("/m/")[1]
    switch(page, "Show how many")
    expect(page.locator(".aid-line")).to_have_text("343 codes left")
    button(page, "Hint").click()
    expect(page.locator("#hint")).to_be_visible()
    switch_hints(server, code, on=False)
    for part in ("#hint", "[data-hint]", ".aid-line"):
        expect(page.locator(part)).to_be_hidden()
    switch_hints(server, code, on=True)
    expect(page.locator(".aid-line")).to_be_visible()


def test_paperless_play_offers_no_help(devices):
    page = devices.new()
    start(page, "codebreaker", "On your own", **{"options.paperless": "true"})
    expect(button(page, "Guess")).to_be_visible()
    expect(page.locator("[data-hint], .aids")).to_have_count(0)
