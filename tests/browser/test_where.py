"""Whole games of Which Number Where, and each way of asking."""

import re

import pytest
from playwright.sync_api import expect

from numbersleuth.games.where import Board, House, understand
from tests.support.browser import LAPTOP, PHONE
from tests.support.lessons import Lesson, join_lesson
from tests.support.playing import (
    ROOMS,
    answer,
    ask,
    button,
    claim,
    headline,
    hide_house,
    join,
    moving,
    place_house,
    start,
    take_device,
    type_question,
    wait_for_duty,
)

FOX, OWL = "04150242", "01234501"
both_sizes = pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])


def last_row(page):
    return page.locator("[data-panel=log] .row").last


def pair(devices, sizes=(PHONE, LAPTOP), **settings):
    fox, owl = map(devices.new, sizes)
    join(owl, start(fox, "where", "Two devices", name="Fox", **settings), "Owl")
    hide_house(fox, FOX)
    hide_house(owl, OWL)
    wait_for_duty(fox, "ask")
    return fox, owl


@both_sizes
def test_against_the_computer(devices, size):
    page = devices.new(size)
    start(page, "where", "Play the computer")
    hide_house(page, FOX)

    def answer_the_computer():
        while wait_for_duty(page, "ask", "answer") == "answer":
            question = understand(page.locator(".answering .words").text_content())[0]
            answer(page, question.answer(House.parse(FOX)))

    def find(number):
        for room, name in enumerate(ROOMS[:-1]):
            ask(page, f"is {number} outside the {name}")
            if last_row(page).locator(".verdict.no").count():
                answer_the_computer()
                return str(room)
        return "5"

    # Eight turns at most, which is far too few for the easy level to find a house.
    claim(page, "".join(map(find, range(1, 9))))
    expect(headline(page)).to_have_text("You win!")
    expect(page.locator(".reveal .house")).to_have_count(2)


@pytest.mark.parametrize("sizes", [(PHONE, LAPTOP), (LAPTOP, PHONE)], ids=["phone", "laptop"])
def test_on_two_devices(devices, sizes):
    fox, owl = pair(devices, sizes)
    ask(fox, "any evens upstairs?")
    expect(owl.locator("[data-panel=mine] .room.lit")).to_have_count(3)
    expect(owl.locator(".answering")).to_contain_text("any evens upstairs?")
    expect(owl.locator(".answering")).to_contain_text("Read as:")
    answer(owl, True)
    ask(fox, "is 8 in the top left")
    answer(owl, False)
    claim(owl, "04150240")
    expect(last_row(owl)).to_contain_text("No")
    claim(fox, OWL)
    expect(headline(fox)).to_have_text("You win!")
    expect(headline(owl)).to_have_text("Fox wins!")


@both_sizes
def test_on_one_device(devices, size):
    page = devices.new(size)
    start(page, "where", "One device", name="Fox", others="Owl")
    for name, house in (("Fox", FOX), ("Owl", OWL)):
        page.wait_for_selector(".cover")
        take_device(page, name)
        hide_house(page, house)
    page.wait_for_selector(".cover")
    take_device(page, "Fox")
    ask(page, "is 1 on top")
    expect(headline(page)).to_have_text("Fox, your turn")
    ask(page, "is any room empty")
    expect(page.locator("[data-panel=mine] .house")).to_have_count(0)
    take_device(page, "Owl")
    claim(page, FOX)
    expect(headline(page)).to_have_text("Owl wins!")


def test_a_question_built_by_tapping_and_turned_round(devices):
    fox, _ = pair(devices, answers="automatic")
    button(fox, "Build").click()
    button(fox, re.compile("Is 1 in the top left")).click()
    for choice in ("8", "the top left"):
        button(fox.locator("#builder"), choice).click()
    expect(fox.locator(".read-back")).to_contain_text("Is 8 in the top left?")
    expect(fox.locator("house-notes .lit")).to_have_count(2)
    button(fox, "Turn it round").click()
    moving(fox, button(fox, "Ask").click)
    expect(last_row(fox)).to_have_text(re.compile(r"Is 8 outside the top left\?\s+Yes"))


def test_a_question_built_with_no_signal_is_not_lost(devices):
    fox, _ = pair(devices, answers="automatic")
    button(fox, "Build").click()
    button(fox, re.compile("Is 1 in the top left")).click()
    fox.route(re.compile("/taps"), lambda route: route.abort(), times=1)
    for choice in ("8", "the top left"):
        button(fox.locator("#builder"), choice).click()
    expect(fox.get_by_text("Can’t reach the game")).to_be_visible()
    button(fox, "Build").click()
    button(fox.locator("#builder"), "the top left").click()
    expect(fox.locator(".read-back")).to_contain_text("Is 8 in the top left?")
    devices.forgive("/taps")


def test_with_typing_off_a_question_is_built_changed_and_asked(devices, http):
    lesson, page = Lesson(http, "where", "small"), devices.new(PHONE)
    join_lesson(page, lesson.code)
    page.wait_for_selector("[data-standing=in]")
    lesson.start()
    lesson.do("switches", typing=False)
    hide_house(page, "0123")
    while wait_for_duty(page, "ask", "answer") == "answer":
        question = understand(page.locator(".answering .words").text_content(), Board(2, 4))[0]
        answer(page, question.answer(House.parse("0123", Board(2, 4))))
    expect(page.get_by_label("Your question")).not_to_be_editable()
    button(page, "Build").click()
    button(page, re.compile("Is 1 next to 2")).click()
    builder = page.locator("#builder")
    for choice in ("3", "next to"):
        button(builder.locator(".fillings:visible"), choice).click()
    expect(builder.locator(".fillings .chip:visible")).to_have_text(["1", "2", "4"])
    button(builder.locator(".sentence"), "next to").click()
    for choice in ("further left than", "4"):
        button(builder.locator(".fillings:visible"), choice).click()
    expect(page.locator(".read-back")).to_contain_text("Is 3 further left than 4?")
    moving(page, button(page, "Ask").click)
    expect(last_row(page)).to_contain_text("Is 3 further left than 4?")


def test_an_ambiguous_question_offers_a_choice(devices):
    fox, _ = pair(devices, answers="automatic")
    type_question(fox, "is there a room with two even numbers")
    fox.locator(".read-back").get_by_label(re.compile("exactly")).check()
    moving(fox, button(fox, "Ask").click)
    expect(last_row(fox).locator(".read-as")).to_contain_text("exactly")


def test_unreadable_and_spoken_questions_are_unchecked_and_can_be_corrected(devices):
    fox, owl = pair(devices)
    type_question(fox, "is 3 in your favourite room")
    expect(fox.locator(".read-back")).to_contain_text("favourite")
    moving(fox, button(fox, "Ask it unchecked").click)
    moving(owl, button(owl, "Please rephrase").click)
    wait_for_duty(fox, "ask")
    expect(fox.locator(".latest")).to_contain_text("Please put it another way")
    button(fox, "Rub out").click()
    moving(fox, button(fox, "Aloud").click)
    answer(owl, False)
    expect(last_row(fox)).to_have_text(re.compile(r"aloud\s+No\s+unchecked"))
    owl.get_by_text("Correct this").click()
    button(owl.locator(".correction"), "Yes").click()
    expect(last_row(fox)).to_have_text(re.compile(r"Yes\s+unchecked\s*corrected"))
    expect(headline(fox)).to_have_text("Owl’s turn")


def test_an_answerer_who_has_looked_again_may_insist(devices):
    fox, owl = pair(devices)
    ask(fox, "is 1 on top")
    wait_for_duty(owl, "answer")
    button(owl, "No").click()
    expect(owl.locator(".toast")).to_contain_text("Look again")
    devices.forgive("409")
    button(owl, "I’ve looked again. It is No.").click()
    expect(last_row(fox)).to_contain_text("unchecked")


def test_notes_have_undo_and_start_the_claim_in_the_chosen_order(devices):
    fox, _ = pair(devices)
    notes = fox.locator("house-notes")
    notes.locator(".tray [data-number='8']").click()
    for room in (1, 1, 2):
        notes.locator(f"[data-room='{room}']").click()
    expect(notes.locator("[data-shows='7:2']")).to_have_attribute("data-mark", "no")
    button(fox, "Undo").click()
    expect(notes.locator("[data-shows='7:2']")).to_have_attribute("data-mark", "")
    button(fox, "Claim").click()
    expect(fox.locator("#claim [data-room='1'] .piece")).to_have_text("8")
    button(fox, "Ask them all").click()
    expect(fox.locator("#claim .message")).to_contain_text("Still to place: 1, 2")
    place_house(fox, "5123450")
    fox.get_by_text("Change the order").click()
    fox.locator(".order [data-number='1']").click()
    moving(fox, button(fox, "Ask them all").click)
    expect(fox.locator("[data-panel=log] .verdict")).to_have_text(["Yes"] * 7 + ["No"])


def test_numbers_can_be_dragged_or_shuffled_and_a_full_room_says_so(devices):
    page = devices.new()
    start(page, "where", "Play the computer", **{"options.squares": "2"})
    room = page.locator(".hide [data-room='4']")
    for number in (3, 5, 7):
        page.locator(f".hide .tray [data-number='{number}']").drag_to(room)
    expect(room.locator(".piece")).to_have_text(["3", "5"])
    expect(page.locator(".toast")).to_have_text("The bottom middle is full. It has space for 2.")
    button(page, "Shuffle").click()
    moving(page, button(page, "Hide it").click)
    expect(page.locator("[data-panel=mine] .piece")).to_have_count(8)


def test_a_half_filled_house_survives_a_reload(devices):
    page = devices.new(PHONE)
    start(page, "where", "Play the computer")
    page.locator(".hide .tray [data-number='3']").click()
    page.locator(".hide [data-room='4']").click()
    page.reload()
    expect(page.locator(".hide .room .piece")).to_have_text(["3"])
    expect(page.locator(".hide [data-room='4'] .piece")).to_have_count(1)


def test_the_banner_on_your_turn_shows_your_own_last_answer(devices):
    fox, owl = pair(devices, answers="automatic")
    ask(fox, "Is 1 in the bottom row?")
    ask(owl, "Is 2 in the top row?")
    expect(headline(fox)).to_have_text("Your turn")
    expect(fox.locator(".latest")).to_have_text("You: Is 1 in the bottom row? → No")


def test_the_computers_run_of_questions_is_shown_one_at_a_time(devices):
    page = devices.new(pace="1300")
    page.clock.install()
    start(page, "where", "Secret on paper", preset="small", answers="automatic")
    page.get_by_text("Or put it in here").click()
    button(page, "Shuffle").click()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    button(page, "Hide it").click()
    rows = page.locator("[data-panel=log] .row")
    expect(rows.first).to_be_attached()
    expect(headline(page)).to_have_text("The computer is thinking…")
    expect(rows.filter(visible=True)).to_have_count(0)
    page.clock.run_for(2400)
    expect(rows.filter(visible=True)).to_have_count(1)
