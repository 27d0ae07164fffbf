"""Whole games of Digit Disguises, played by tapping."""

from itertools import permutations

from playwright.sync_api import expect

from numbersleuth.games import disguises
from tests.support.browser import LAPTOP, PHONE
from tests.support.editions import on_both, on_both_by_size
from tests.support.playing import (
    answer_sum,
    ask_sum,
    button,
    final_guess,
    headline,
    hide_code,
    join,
    moving,
    start,
    take_device,
    wait_for_duty,
)

FOX, OWL = "4072915836", "0123456789"


def best_sum(codes):
    sums = [left + sign + right for left, right in permutations("ABCDEF", 2) for sign in "+-"]
    answers = lambda asked: [disguises.answer(code, asked) for code in codes[:: 1 + len(codes) // 60]]  # noqa: E731
    return min(sums, key=lambda asked: max(map((told := answers(asked)).count, told)))


@on_both_by_size
def test_against_the_computer(devices, size):
    page = devices.new(size)
    start(page, "disguises", "Play the computer", preset="small")
    # The computer's luck is real, so the player asks for rematches until one is won.
    for _ in range(6):
        hide_code(page, "305142")
        codes = ["".join(code) for code in permutations("012345")]
        while (duty := wait_for_duty(page, "ask", "answer")) != "finished":
            if duty == "answer":
                answer_sum(page, disguises.answer("305142", page.locator(".answering .sum").text_content()))
            elif len(codes) == 1:
                final_guess(page, codes[0])
            else:
                ask_sum(page, asked := best_sum(codes))
                said = page.locator("[data-panel=log] .told").last.text_content().strip()
                codes = [
                    code
                    for code in codes
                    if disguises.answer(code, asked) == (said[1] if "=" in said else None)
                ]
        if headline(page).text_content() == "You win!":
            break
        button(page, "Play again").click()
        page.wait_for_selector("main[data-duty=hide]")
    expect(headline(page)).to_have_text("You win!")


def test_on_two_devices(devices):
    fox, owl = devices.new(PHONE), devices.new(LAPTOP)
    join(owl, start(fox, "disguises", "Two devices", name="Fox"), "Owl")
    hide_code(fox, FOX)
    hide_code(owl, OWL)
    ask_sum(fox, "G/C")
    answer_sum(owl, "D")
    wait_for_duty(owl, "ask")
    owl.get_by_label("Your sum").fill("a times a")
    owl.keyboard.press("Enter")
    expect(owl.locator(".toast")).to_contain_text("different")
    devices.forgive("422")
    owl.get_by_label("Your sum").fill("c times e")
    moving(owl, button(owl, "Ask").click)
    answer_sum(fox, None)
    wait_for_duty(fox, "ask")
    fox.get_by_label("Your sum").fill("g over c")
    button(fox, "Ask").click()
    expect(fox.locator(".toast")).to_contain_text("already tried “G ÷ C”")
    final_guess(fox, OWL)
    expect(headline(fox)).to_have_text("You win!")


@on_both
def test_on_one_device_a_wrong_final_guess_loses(devices):
    page = devices.new(PHONE)
    start(page, "disguises", "One device", name="Fox", others="Owl")
    for name in ("Fox", "Owl"):
        page.wait_for_selector(".cover")
        take_device(page, name)
        if name == "Fox":
            hide_code(page, FOX)
        else:
            button(page, "Shuffle").click()
            moving(page, button(page, "Hide it").click)
    page.wait_for_selector(".cover")
    take_device(page, "Fox")
    ask_sum(page, "A+B")
    take_device(page, "Owl")
    final_guess(page, OWL)
    expect(headline(page)).to_have_text("Fox wins!")
