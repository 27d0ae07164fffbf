"""What someone else does never freezes a page, nor takes away work without a word."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.editions import about_to_ask, on_both, saving_notes
from tests.support.lessons import tap_twice
from tests.support.playing import (
    answer,
    answer_sum,
    ask,
    ask_sum,
    button,
    cell,
    claim,
    give_clue,
    guess,
    headline,
    hide_code,
    houses_face_to_face,
    join,
    moving,
    name_on_board,
    pieces,
    place_house,
    so_far,
    start,
    tap_board,
    wait_for_duty,
)


def news(page):
    return page.locator(".news:not(.empty):visible p")


@pytest.mark.parametrize("making", ["a question", "a claim"])
def test_the_rivals_question_comes_first_and_what_was_being_made_is_kept(devices, making):
    fox, owl = houses_face_to_face(devices)
    if making == "a claim":
        button(owl, "Claim").click()
        name_on_board(owl, "01")
    else:
        tap_board(owl, "3", "01")
        expect(so_far(owl)).to_contain_text("top row")
    made = owl.locator(".dock").inner_text()
    ask(fox, "is 1 in the top left")
    answer(owl, False)
    expect(owl.locator(".dock")).to_have_text(made, use_inner_text=True)


def test_a_win_gets_past_a_claim_in_the_making(devices):
    fox, owl = houses_face_to_face(devices)
    button(owl, "Claim").click()
    claim(fox, "3210")
    owl.get_by_role("link", name="Look back").click()
    owl.wait_for_url("**/r/*")


def test_a_final_guess_in_the_making_survives_the_rivals_question(devices):
    fox, owl = devices.new(PHONE), devices.new(PHONE)
    join(owl, start(fox, "disguises", "Two devices", preset="small"), "Owl")
    hide_code(fox, "012345"), hide_code(owl, "012345")
    button(owl, "Final guess").click()
    name_on_board(owl, "012")
    ask_sum(fox, "B+C")
    answer_sum(owl, "D")
    owl.keyboard.type("345")
    button(owl, "Make my guess").click()
    expect(headline(owl)).to_have_text("You win!")


def test_a_question_that_is_sent_back_returns_to_its_box(devices):
    fox, owl = houses_face_to_face(devices)
    ask(fox, "is 1 up high")
    button(owl, "Please rephrase").click()
    expect(fox.get_by_label("Your question")).to_have_value("is 1 up high")


def test_the_asker_is_told_of_a_correction_until_they_have_seen_it(devices):
    fox, owl = houses_face_to_face(devices)
    moving(fox, button(fox, "Aloud").click)
    answer(owl, True)
    owl.locator("[data-unfold=log]").click()
    owl.locator("[data-unfold=mine]").click()
    owl.get_by_text("Correct this").click()
    button(owl.locator(".correction"), "No").click()
    expect(fox.get_by_role("status").filter(has_text="Owl has changed one answer")).to_be_visible()
    fox.reload()
    button(fox, "OK").click()
    fox.reload()
    wait_for_duty(fox, "ask")
    expect(news(fox)).to_have_count(0)


@on_both
def test_there_is_a_way_back_from_paper_to_the_house_that_was_filled(devices):
    page = devices.new(PHONE)
    start(page, "where", "Play the computer", preset="small")
    wait_for_duty(page, "hide")
    place_house(page, "0123")
    button(page, "Keep it on paper instead").click()
    wait_for_duty(page, "ask")
    page.reload()
    button(page, "Put my house on the screen instead").click()
    expect(pieces(page)).to_have_count(4)
    moving(page, button(page, "Hide it").click)
    expect(page.locator(".own .piece")).to_have_count(4)


def test_a_crack_is_told_at_once_and_cannot_then_be_lost(devices):
    fox, owl = devices.new(PHONE), devices.new(PHONE)
    join(owl, start(fox, "codebreaker", "Two devices", name="Fox"), "Owl")
    hide_code(fox, "123"), hide_code(owl, "456")
    guess(fox, "456")
    give_clue(owl, 3, 0)
    expect(news(fox)).to_have_text("You cracked it in 1 guess! Owl can still make it a draw.")
    expect(button(fox, "Hint")).to_be_hidden()
    guess(owl, "999")
    give_clue(fox, 0, 0)
    tap_twice(fox, button(fox.locator("main"), "Finish now"))
    expect(headline(owl)).to_have_text("Fox wins!")


def test_each_goes_to_the_next_game_when_ready_and_the_old_link_leads_on(devices):
    fox, owl = houses_face_to_face(devices)
    old = fox.url
    claim(fox, "3210")
    button(fox, "Play again").click()
    fox.wait_for_selector("main[data-duty=hide]")
    expect(owl.get_by_text("The next game has been started.")).to_be_visible()
    owl.get_by_role("link", name="Look back").click()
    owl.get_by_role("link", name="Back to the game").click()
    owl.wait_for_url(old)
    owl.goto(old.replace("/m/", "/j/"))
    assert owl.url == fox.url != old


def test_a_cap_is_on_show_and_counts_down(devices):
    fox, owl = houses_face_to_face(devices, **{"options.cap": "2"})
    expect(fox.locator(".house-rule")).to_have_text("At most 2 questions a turn: 2 left.")
    expect(fox.locator("main")).not_to_contain_text(re.compile("Yes keeps|ask again"))
    ask(fox, "is 1 in the bottom right")
    answer(owl, True)
    expect(fox.locator(".house-rule")).to_have_text("At most 2 questions a turn: 1 left.")
    button(fox, "Claim").click()
    expect(fox.locator(".naming")).to_contain_text("It can go past the limit.")


@on_both
def test_a_try_has_the_players_name_and_their_notes_as_they_stood_and_leads_back(devices):
    page = devices.new(PHONE)
    start(page, "codebreaker", "On your own", name="Fox", preset="advanced-6")
    for tried, name in ("111111", "0:7"), ("222222", "0:8"):
        guess(page, tried)
        with saving_notes(page):
            cell(page, name).click()
    page.get_by_label("Menu").click()
    tap_twice(page, button(page, "Give up"))
    page.get_by_role("link", name="Look back").click()
    page.locator(".moves .row").last.click()
    button(page, "Try it from here").click()
    wait_for_duty(page, "ask")
    expect(page.locator(".players .name").first).to_have_text("Fox")
    assert page.locator(".notes-row [data-mark=no]").evaluate_all(
        "marks => marks.map((m) => m.dataset.cell)"
    ) == ["0:7"]
    page.get_by_role("link", name="Back to the review").click()
    expect(page.locator("[data-title]")).to_have_text("Guess 2 of 2")


@on_both
def test_two_tabs_on_one_puzzle_keep_each_others_marks(devices):
    first = devices.new()
    first.goto("/puzzles/new?game=codebreaker")
    second = devices.new_tab(first)
    second.goto(first.url)
    for tab, name in (first, "0:1"), (second, "1:2"), (first, "2:3"):
        tab.bring_to_front()
        cell(tab, name).click()
    second.reload()
    for tab in first, second:
        expect(tab.locator(".mark[data-mark=no]")).to_have_count(3)


def test_word_that_the_game_is_out_of_reach_goes_when_it_is_back(devices):
    page = devices.new()
    start(page, "codebreaker", "On your own")
    guess(page, "123")
    page.context.set_offline(True)
    button(page, "Hint").click()
    expect(page.locator(".toast")).to_contain_text("Can’t reach the game")
    page.context.set_offline(False)
    expect(page.locator(".toast")).to_be_empty()
    devices.forgive("ERR_INTERNET_DISCONNECTED")


@on_both
def test_a_repeat_in_another_scripts_digits_gets_its_warning(devices):
    page = devices.new()
    start(page, "codebreaker", "On your own", preset="advanced-6")
    wait_for_duty(page, "ask")
    page.get_by_label("Your guess").fill("١٢٣٤٥٦")
    expect(page.locator(".asking .slot")).to_have_text(list("123456"))
    moving(page, button(page, "Guess").click)
    page.get_by_label("Your guess").fill("१२३४५६")
    button(page, "Guess").click()
    expect(page.locator(".toast")).to_contain_text("already tried “123456”")


@on_both
def test_the_page_fits_above_a_keyboard_that_slides_it_up(devices):
    """Safari's keyboard is simulated: only the visual viewport shrinks and moves."""
    fox = about_to_ask(devices, "0123", "3210", preset="small")
    fox.get_by_label("Your question").fill("is 1 up")
    expect(fox.locator(".read-back")).to_contain_text("top row")
    fox.evaluate("""() => {
        for (const [name, value] of [["height", 340], ["offsetTop", 300]]) {
            Object.defineProperty(top.visualViewport, name, { value });
        }
        top.visualViewport.dispatchEvent(new Event("resize"));
    }""")
    for part in fox.locator(".turn"), fox.locator(".read-back"), button(fox, "Ask"):
        box = part.bounding_box()
        assert 300 <= box["y"] <= 640 - box["height"]


def test_a_rivals_question_waits_for_a_pause_in_the_marking(devices):
    fox, owl = houses_face_to_face(devices)
    ask(fox, "is 1 in the top left")
    answer(owl, False)
    expect(headline(fox)).to_have_text("Owl’s turn")
    fox.clock.install()
    fox.clock.pause_at(fox.evaluate("Date.now()") / 1000 + 5)
    cell(fox, "0:0").tap()
    ask(owl, "is 1 upstairs")
    expect(fox.locator("[data-panel=mine] .row")).to_have_count(1)
    fox.clock.run_for(2000)
    cell(fox, "3:3").tap()
    fox.clock.run_for(2000)
    expect(fox.locator(".answering")).to_have_count(0)
    fox.clock.resume()
    answer(fox, True)
    expect(cell(fox, "3:3")).to_have_attribute("data-mark", "no")
