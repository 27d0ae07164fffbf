"""Hints and aids on a match's page."""

import re

import pytest
from playwright.sync_api import expect

from numbersleuth.games.registry import GAMES
from tests.support.browser import PHONE
from tests.support.editions import on_both, pocket_every_time, saving_notes
from tests.support.playing import answer, ask, button, cell, houses_face_to_face, moving, start, type_question
from tests.support.reviews import OPENINGS, opened, switch_hints, upload
from tests.support.steps import read_steps, step_count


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
    return page.locator(".asking .entry :is(.primary, input):visible").last


def lit_marks(page):
    """What the lit cells of the board are shown to be, by name."""
    return dict(page.locator(".hinted").evaluate_all("all => all.map(({dataset: d}) => [d.cell, d.auto])"))


@pytest.mark.parametrize("key", GAMES)
@on_both
def test_a_hint_comes_a_step_at_a_time_beside_the_board_and_follows_the_notes(devices, http, key):
    page = after_opening(devices, http, key)
    page.evaluate("window.heard = []; addEventListener('step', ({ detail }) => heard.push(detail))")
    button(page, "Hint").click()
    expect(step_count(page)).to_contain_text("1 of")
    expect(page.locator(".row.pointed, .hinted[data-auto=no], dialog[open]")).to_have_count(0)
    button(page, "Show me where").dblclick()
    expect(step_count(page)).to_contain_text("2 of")
    expect(page.locator(".row.pointed")).to_be_in_viewport(ratio=0.9)

    page.keyboard.press("Escape")
    expect(button(page, "Hint")).to_be_focused()
    button(page, "Hint").click()
    expect(step_count(page)).to_contain_text("2 of")
    button(page, "Back").click()
    expect(page.locator(".row.pointed")).to_have_count(0)
    first = read_steps(page)
    heard = page.evaluate("heard")[-len(first) :]
    assert [step["text"] for step in heard] == first
    marks = lit_marks(page)
    assert marks == {"{slot}:{value}".format(**f): "yes" if f["holds"] else "no" for f in heard[-1]["facts"]}
    for part in ("notes-sheet", "[data-step=text]", "[data-step=next]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    button(page, "Got it").click()
    expect(main_action(page)).to_be_in_viewport(ratio=1)
    expect(page.locator(".mark:not([data-mark=''][data-auto=''])")).to_have_count(0)
    assert lit_marks(page).keys() == marks.keys()
    for name, mark in marks.items():
        cell(page, name).click(click_count=1 + (mark == "yes"))
    button(page, "Hint").click()
    expect(step_count(page)).to_contain_text("1 of")
    assert read_steps(page) != first


def test_a_hint_makes_way_for_a_question_to_answer_and_keeps_its_place(devices):
    fox, owl = houses_face_to_face(devices)
    ask(fox, "Is 1 in the top left?")
    answer(owl, False)
    button(fox, "Hint").click()
    button(fox, "Show me where").click()
    ask(owl, "Is 1 in the top left?")
    expect(fox.locator(".helping")).to_be_hidden()
    answer(fox, True)
    ask(owl, "Is 2 in the top left?")
    answer(fox, False)
    button(fox, "Hint").click()
    expect(step_count(fox)).to_contain_text("2 of")


@pytest.mark.parametrize("key", GAMES)
@on_both
def test_aids_are_off_until_chosen_and_leave_hand_marks_alone(devices, http, key):
    _, question, crossed, left = OPENINGS[key]
    name = "{}:{}".format(*crossed)
    page = after_opening(devices, http, key)
    expect(page.locator(".aid-line")).to_be_hidden()
    expect(cell(page, name)).to_have_attribute("data-auto", "")

    switch(page, "Show how many")
    with saving_notes(page):
        switch(page, "Fill in notes")
    page.reload()
    expect(page.locator(".aid-line")).to_contain_text(f"{left:,}")
    expect(cell(page, name)).to_have_attribute("data-auto", "no")
    expect(main_action(page)).to_be_in_viewport(ratio=1)

    button(page, "Why?").click()
    cell(page, name).click()
    expect(page.locator(".helping")).to_contain_text("can’t be")
    read_steps(page)
    assert lit_marks(page)[name] == "no"
    button(page, "Got it").click()
    expect(cell(page, name)).to_have_attribute("data-mark", "")

    for _ in range(2):
        cell(page, name).click()
    switch(page, "Fill in notes", on=False)
    expect(cell(page, name)).to_have_attribute("data-auto", "")
    expect(cell(page, name)).to_have_attribute("data-mark", "yes")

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
    expect(page.locator(".helping")).to_be_visible()
    switch_hints(server, code, on=False)
    for part in (".helping", "[data-hint]", ".aid-line"):
        expect(page.locator(part)).to_be_hidden()
    switch_hints(server, code, on=True)
    expect(page.locator(".aid-line")).to_be_visible()


@on_both
def test_paperless_play_offers_no_help(devices):
    page = devices.new()
    start(page, "codebreaker", "On your own", **{"options.paperless": "true"})
    expect(button(page, "Guess")).to_be_visible()
    expect(page.locator("[data-hint], .aids")).to_have_count(0)


@on_both
@pocket_every_time
def test_the_question_that_a_hint_advises_can_be_asked_without_typing(devices):
    page = devices.new(PHONE)
    start(page, "where", "On your own")
    button(page, "Hint").click()
    button(page, "Tell me more").click()
    advised = re.search("“(.*)”", page.locator("[data-step=text]").inner_text())[1]
    while not button(page, "Use it").count():
        button(page, "Next").click()
    button(page, "Use it").click()
    moving(page, button(page, "Ask").click)
    expect(page.locator(".row .words")).to_have_text(advised)
