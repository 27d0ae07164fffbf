"""Whole games of Which Number Where, and each way of asking."""

import re

import pytest
from playwright.sync_api import expect

from numbersleuth.games.where import Board, House, understand
from tests.support.browser import LAPTOP, PHONE
from tests.support.editions import about_to_ask, on_both, on_both_by_size
from tests.support.lessons import Lesson, join_lesson
from tests.support.playing import (
    answer,
    ask,
    button,
    cell,
    claim,
    headline,
    hide_house,
    join,
    moving,
    name_on_board,
    so_far,
    start,
    take_device,
    tap_board,
    type_question,
    wait_for_duty,
)

FOX, OWL = "04150242", "01234501"


def last_row(page):
    return page.locator("[data-panel=log] .row").last


def cells(page, selector):
    return sorted(page.locator(selector).evaluate_all("marks => marks.map((mark) => mark.dataset.cell)"))


def lit(page):
    return cells(page, ".mark.lit")


def chosen(page):
    return cells(page, ".mark.chosen")


def pair(devices, sizes=(PHONE, LAPTOP), **settings):
    fox, owl = map(devices.new, sizes)
    join(owl, start(fox, "where", "Two devices", name="Fox", **settings), "Owl")
    hide_house(fox, FOX)
    hide_house(owl, OWL)
    wait_for_duty(fox, "ask")
    return fox, owl


@on_both_by_size
def test_against_the_computer(devices, size):
    page = devices.new(size)
    start(page, "where", "Play the computer")
    hide_house(page, FOX)

    def answer_the_computer():
        while wait_for_duty(page, "ask", "answer") == "answer":
            question = understand(page.locator(".answering .words").text_content())[0]
            answer(page, question.answer(House.parse(FOX)))

    def find(number):
        for room in range(5):
            wait_for_duty(page, "ask")
            tap_board(page, [number], room)
            page.locator("[data-turn]").click()
            moving(page, button(page, "Ask").click)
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
    expect(owl.locator(".answering .room.lit")).to_have_count(3)
    expect(owl.locator(".answering .piece.lit")).to_have_count(4)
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


@on_both_by_size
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


@on_both
def test_a_plain_question_is_three_taps_and_its_answer_lands_on_the_board(devices):
    fox = about_to_ask(devices, FOX, OWL, answers="automatic")
    fox.route(re.compile("/taps"), lambda route: (fox.wait_for_timeout(300), route.continue_()))
    tap_board(fox, "8", "1")
    moving(fox, button(fox, "Ask").click)  # before the last tap has been read
    expect(last_row(fox)).to_have_text(re.compile(r"Is 8 in the top middle\?\s+Yes"))
    expect(fox.locator(".board .stamp")).to_have_text("Yes")
    assert lit(fox) == ["7:1"]
    expect(fox.locator(".read-as")).to_have_count(0)


@on_both
def test_one_more_tap_turns_a_question_round_or_changes_its_idea(devices):
    fox = about_to_ask(devices, FOX, OWL, answers="automatic")
    tap_board(fox, "3")
    expect(so_far(fox)).to_contain_text("Now tap a room")
    tap_board(fox, "", "012")
    for tapped, question in (
        ("[data-turn]", "Is 3 outside the top row?"),
        ("[data-turn]", "Is 3 in the top row?"),
        ("[data-idea=sum]", "Is the sum of the top row even?"),
        ("[data-blank=sum] [data-pick='>']", "Is the sum of the top row more than 18?"),
        ("[data-blank=total] [data-pick='30']", "Is the sum of the top row more than 30?"),
        ("[data-idea=count]", "Are there exactly 2 numbers in the top row?"),
        ("[data-idea=kind]", "Is there an even number (2, 4, 6, 8) in the top row?"),
        ("[data-rooms='012']", None),
    ):
        fox.locator(f".play {tapped}").click()
        expect(so_far(fox)).to_have_text(question) if question else expect(so_far(fox)).to_be_hidden()
    button(fox, "Ideas").click()
    button(fox, "Empty").click()
    moving(fox, button(fox, "Ask").click)
    expect(last_row(fox)).to_have_text(re.compile(r"Is any room empty\?\s+No"))


@on_both
def test_a_typed_question_is_read_back_only_if_that_adds_something(devices):
    fox = about_to_ask(devices, FOX, OWL, answers="automatic")
    type_question(fox, "is 8 in the top left")
    expect(fox.locator(".read-back.hidden-visually")).to_have_count(1)
    type_question(fox, "8 upstairs?")
    expect(fox.locator(".read-back:not(.hidden-visually)")).to_contain_text("Is 8 in the top row?")
    assert lit(fox) == ["7:0", "7:1", "7:2"]
    button(fox, "Not: turn it round").click()
    moving(fox, button(fox, "Ask").click)
    expect(last_row(fox)).to_have_text(re.compile(r"Is 8 outside the top row\?\s+No"))


@on_both
def test_a_follow_up_is_spelt_out_and_leans_on_the_latest_question(devices):
    fox = about_to_ask(devices, FOX, OWL, answers="automatic")
    tap_board(fox, "1", "012")
    moving(fox, button(fox, "Ask").click)
    for text, whole in (
        ("what about 2?", "Is 2 in the top row"),
        ("is it in the middle", "Is 2 in the middle column"),
    ):
        type_question(fox, text)
        expect(fox.locator(".read-back")).to_contain_text(whole)
        moving(fox, button(fox, "Ask").click)
        expect(last_row(fox)).to_have_text(re.compile(rf"{whole}\?\s+Yes"))


def test_the_rival_is_asked_the_whole_of_a_follow_up_and_has_a_conversation_of_their_own(devices):
    fox, owl = pair(devices)
    ask(fox, "is 1 upstairs")
    type_question(owl, "what about 4?")
    expect(owl.locator(".read-back")).to_contain_text("Try asking the whole question")
    type_question(fox, "is it on the left")
    answer(owl, yes=True)
    wait_for_duty(fox, "ask")
    moving(fox, button(fox, "Ask").click)
    expect(owl.locator(".answering .words")).to_have_text("Is 1 in the left column?")


def test_a_follow_up_leans_on_a_question_that_was_sent_back(devices):
    fox, owl = pair(devices)
    ask(fox, "is 4 on the bottom")
    wait_for_duty(owl, "answer")
    moving(owl, button(owl, "Please rephrase").click)
    expect(fox.get_by_label("Your question")).to_have_value("is 4 on the bottom")
    type_question(fox, "is it on the right")
    expect(fox.locator(".read-back")).to_contain_text("Is 4 in the right column?")


def test_words_typed_ahead_are_read_again_when_a_team_mate_asks(devices):
    fox = about_to_ask(devices, FOX, OWL, answers="automatic")
    ask(fox, "is 1 upstairs")
    type_question(fox, "what about 7?")
    other_tab = devices.new_tab(fox)
    other_tab.goto(fox.url)
    ask(other_tab, "is 1 on the left")
    expect(fox.locator(".read-back")).to_contain_text("Is 7 in the left column?")


@on_both
def test_words_that_are_passed_over_are_struck_through_and_need_a_tap_of_their_own(devices):
    fox = about_to_ask(devices, FOX, OWL, answers="automatic")
    type_question(fox, "is 1 upstairs, <b>Mia</b>")
    expect(fox.locator(".read-back .struck")).to_contain_text("is 1 upstairs, <b>Mia</b>")
    type_question(fox, "is it bogus that 1 is upstairs")
    expect(fox.locator(".read-back s")).to_have_text(["bogus"])
    fox.get_by_label("Your question").press("Enter")
    button(fox, "Ask").dblclick()
    expect(fox.locator(".nudged")).to_have_text("Yes, ask that")
    expect(fox.locator("[data-panel=log] .row")).to_have_count(0)
    moving(fox, button(fox, "Yes, ask that").click)
    expect(last_row(fox)).to_have_text(re.compile(r"Is 1 in the top row\?\s+Yes"))
    expect(button(fox, "Yes, ask that")).to_be_hidden()


def test_a_question_tapped_with_no_signal_is_not_lost(devices):
    fox = about_to_ask(devices, FOX, OWL, answers="automatic")
    fox.context.set_offline(True)
    tap_board(fox, "8", "1")
    expect(fox.get_by_text("Can’t reach the game")).to_be_visible()
    fox.context.set_offline(False)
    moving(fox, button(fox, "Ask").click)
    expect(last_row(fox)).to_contain_text("Is 8 in the top middle?")
    devices.forgive("ERR_INTERNET_DISCONNECTED")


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
    tap_board(page, "34")
    for relation in ("next to", "left of"):
        button(page, relation).click()
    expect(so_far(page)).to_have_text("Is 3 further left than 4?")
    moving(page, button(page, "Ask").click)
    expect(last_row(page)).to_contain_text("Is 3 further left than 4?")


@on_both
def test_an_ambiguous_question_offers_a_choice(devices):
    fox = about_to_ask(devices, FOX, OWL, answers="automatic")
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
    owl.locator("[data-unfold=mine]").click()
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


@on_both
def test_a_claim_starts_from_the_notes_and_asks_last_what_was_placed_last(devices):
    fox = about_to_ask(devices, FOX, OWL)
    for name in ("7:1", "7:1", *(f"6:{room}" for room in "12345")):
        cell(fox, name).click()
    button(fox, "Claim").click()
    assert chosen(fox) == ["6:0", "7:1"]
    button(fox, "Ask them all").click()
    expect(fox.locator(".toast")).to_contain_text("Still to do: 1, 2, 3, 4, 5, 6.")
    name_on_board(fox, "012345")
    tap_board(fox, "1", "5")
    fox.reload()
    button(fox, "Claim").click()
    assert chosen(fox) == ["0:5", "1:1", "2:2", "3:3", "4:4", "5:5", "6:0", "7:1"]
    cell(fox, "0:5").click()
    moving(fox, button(fox, "Ask them all").click)
    expect(fox.locator("[data-panel=log] .verdict")).to_have_text(["Yes"] * 7 + ["No"])


@on_both
def test_a_claim_starts_from_automatic_notes_too(devices):
    fox = about_to_ask(devices, FOX, OWL, answers="automatic")
    ask(fox, "is 8 in the top middle")
    fox.get_by_label("Menu").click()
    fox.get_by_text("Extra help").click()
    fox.get_by_label("Fill in notes for me").check()
    fox.get_by_label("Menu").click()
    expect(cell(fox, "7:1")).to_have_attribute("data-auto", "yes")
    button(fox, "Claim").click()
    assert chosen(fox) == ["7:1"]


@on_both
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


@on_both
def test_a_half_filled_house_survives_a_reload(devices):
    page = devices.new(PHONE)
    start(page, "where", "Play the computer")
    page.locator(".hide .tray [data-number='3']").click()
    page.locator(".hide [data-room='4']").click()
    page.reload()
    expect(page.locator(".hide .room .piece")).to_have_text(["3"])
    expect(page.locator(".hide [data-room='4'] .piece")).to_have_count(1)


def test_answering_can_be_handed_over_and_taken_back_and_the_rivals_turn_is_then_a_summary(devices):
    fox, owl = pair(devices)
    ask(fox, "Is 1 in the bottom row?")
    answer(owl, False)
    ask(owl, "Is 1 in the top row?")
    wait_for_duty(fox, "answer")
    expect(last_row(fox)).to_be_hidden()  # it would seem to be about the house on show
    moving(fox, button(fox.locator(".answering"), "Answer for me from now on").click)
    for text in ("Is 2 in the bottom row?", "Is 2 in the top row?"):
        ask(owl, text)
    expect(headline(fox)).to_have_text("Your turn")
    expect(last_row(fox)).to_be_in_viewport()
    button(fox, re.compile("Owl.* asked 3 questions. The last answer was No.")).click()
    expect(fox.locator("[data-panel=mine] .verdict:visible")).to_have_text(["Yes", "Yes", "No"])
    moving(fox, button(fox.locator("main"), "Let me answer").click)
    ask(fox, "Is 1 in the bottom left?")
    answer(owl, False)
    ask(owl, "Is 3 in the top row?")
    assert wait_for_duty(fox, "answer") == "answer"


@on_both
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
    expect(rows.filter(visible=True)).to_have_count(0)
    page.clock.run_for(1100)
    expect(rows.filter(visible=True)).to_have_count(1)
