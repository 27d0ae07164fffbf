"""Each game won with the keyboard alone, from the home page on. Owl plays through the API."""

import re

import pytest
from playwright.sync_api import expect

from numbersleuth.games.registry import GAMES
from tests.support import api
from tests.support.editions import on_both
from tests.support.playing import button, headline, moving, wait_for_duty

MOST_TABS = 150


def tab_to(page, control, key="Tab"):
    control.wait_for(state="attached")
    for _ in range(MOST_TABS):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{control} can’t be reached by keyboard")


def press(page, control, key="Tab"):
    tab_to(page, control, key)
    page.keyboard.press("Enter")


def enter(page, duty, label, text):
    """The field that is wanted next has the focus already."""
    wait_for_duty(page, duty)
    expect(page.get_by_label(label)).to_be_focused()
    page.keyboard.type(text)
    moving(page, lambda: page.keyboard.press("Enter"))


def begin(devices, title, way):
    page = devices.new()
    page.goto("/")
    press(page, page.get_by_label(f"More ways to play {title}"))
    press(page, button(page, re.compile(way)))
    page.wait_for_url("**/m/*")
    return page


def invite(devices, http, title):
    page = begin(devices, title, "Two devices")
    return page, api.join(http, page.url.split("/m/")[1], "Owl")


def reply(page, owl, kind, **answer):
    expect(headline(page)).to_contain_text("Waiting for Owl")
    owl.play(kind, to=owl.view()["history"][-1]["seq"], **answer)


def test_codebreaker(devices, http):
    page, owl = invite(devices, http, "Codebreaker")
    owl.play("hide", code="007")
    enter(page, "hide", "Your code", "123")
    enter(page, "ask", "Your guess", "007")
    reply(page, owl, "clue", exact=3, misplaced=0)
    owl.play("guess", code="145")
    expect(page.locator(".put p")).to_be_focused()
    tab_to(page, page.locator("[name=exact]:checked"))
    page.keyboard.press("ArrowRight")
    moving(page, lambda: press(page, button(page, "Give the clue")))
    owl.play("guess", code="123")
    expect(headline(page)).to_have_text("You win!")
    expect(page.locator("[data-announce]")).to_contain_text("You win!")


def test_which_number_where(devices, http):
    page, owl = invite(devices, http, "Which Number Where")
    owl.play("hide", house="00001111")
    press(page, page.locator(".hide [data-room='5']"))
    for _ in range(7):
        page.keyboard.press("Enter")
    moving(page, lambda: press(page, button(page, "Hide it")))
    expect(page.get_by_label("Your question")).to_be_focused()
    page.keyboard.type("is 1 downstairs")
    expect(page.locator(".read-back")).to_contain_text("Is 1 in the bottom row?")
    moving(page, lambda: page.keyboard.press("Enter"))
    reply(page, owl, "answer", answer=False)
    owl.play("ask", text="is 1 upstairs")
    expect(page.locator("[data-announce]")).to_contain_text("Give your answer")
    moving(page, lambda: press(page, button(page, "No")))
    tab_to(page, page.locator("[data-cell='0:0']"), "Shift+Tab")
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(button(page, "5 in the top left: crossed off")).to_be_focused()
    press(page, page.locator("house-board [data-number='5']"), "Shift+Tab")
    press(page, button(page, "the top middle"))
    moving(page, lambda: press(page, button(page, "Ask")))
    reply(page, owl, "answer", answer=True)
    wait_for_duty(page, "ask")
    press(page, button(page, "Claim"))
    for number, room in enumerate("00001111", start=1):
        press(page, page.locator(f"house-board [data-number='{number}']"))
        press(page, page.locator(f"[data-rooms='{room}']"))
    press(page, button(page, "Ask them all"))
    expect(headline(page)).to_have_text("You win!")


def test_digit_disguises(devices, http):
    page, owl = invite(devices, http, "Digit Disguises")
    owl.play("hide", digits="0123456789")
    enter(page, "hide", "The digits of A, B, C and so on", "9876543210")
    enter(page, "ask", "Your sum", "g/c")
    reply(page, owl, "answer", letter="D")
    owl.play("ask", sum="A+B")
    moving(page, lambda: press(page, button(page, "Not a letter")))
    press(page, button(page, "Final guess"))
    page.keyboard.type("0123456789\n")
    expect(headline(page)).to_have_text("You win!")


@on_both
@pytest.mark.parametrize("key", GAMES)
def test_each_game_on_your_own(devices, records, key):
    page = begin(devices, GAMES[key].title, "On your own")
    secret = records.get(page.url.split("/m/")[1]).state.secrets[1]
    if key == "codebreaker":
        enter(page, "ask", "Your guess", secret)
    elif key == "disguises":
        enter(page, "ask", "Your sum", "g/c")
        press(page, button(page, "Final guess"))
        page.keyboard.type(f"{secret}\n")
    else:
        expect(page.get_by_label("Your question")).to_be_focused()
        page.keyboard.type("is 1 downstairs")
        expect(page.locator(".read-back")).to_contain_text("Is 1 in the bottom row?")
        moving(page, lambda: page.keyboard.press("Enter"))
        press(page, button(page, "Claim"))
        for number, room in enumerate(str(secret), start=1):
            press(page, page.locator(f"house-board [data-number='{number}']"), "Shift+Tab")
            press(page, page.locator(f"[data-rooms='{room}']"))
        press(page, button(page, "Ask them all"))
    expect(page.locator("[data-announce]")).to_contain_text("You solved it!")


@on_both
def test_the_menu_opens_and_lets_the_keyboard_go_on(devices):
    page = begin(devices, "Codebreaker", "Play the computer")
    press(page, page.get_by_label("Menu"), "Shift+Tab")
    tab_to(page, page.get_by_label("Sounds"))
    page.keyboard.press("Space")
    expect(page.get_by_label("Sounds")).not_to_be_checked()
    page.keyboard.press("Escape")
    expect(page.get_by_label("Menu")).to_be_focused()
    tab_to(page, page.get_by_label("Your code"))
