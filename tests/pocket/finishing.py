"""Whole games against the computer's secret, found from the clues on the screen."""

from itertools import permutations

from playwright.sync_api import expect

from numbersleuth.games import codebreaker, disguises
from tests.support.playing import (
    ask,
    ask_sum,
    claim,
    final_guess,
    guess,
    headline,
    last_clue,
    start,
    wait_for_duty,
)

PRESETS = {"codebreaker": "beginner", "where": "small", "disguises": "small"}


def rows(page):
    return page.locator("[data-panel=log] .row")


def last_answer(page):
    return rows(page).last.locator(".told").inner_text().strip()


def begin(page, game):
    return start(page, game, "On your own", preset=PRESETS[game])


def crack_the_code(page):
    codes = ["".join(code) for code in permutations("12345", 3)]
    while wait_for_duty(page, "ask") == "ask":
        guess(page, tried := codes[0])
        codes = [code for code in codes if codebreaker.score(code, tried) == last_clue(page)]


def find_the_house(page):
    def is_in(number, place):
        ask(page, f"is {number} in the {place}")
        return last_answer(page) == "Yes"

    claim(page, "".join(str(2 * is_in(n, "bottom row") + is_in(n, "right column")) for n in range(1, 5)))


def unmask_the_digits(page):
    codes = ["".join(code) for code in permutations("012345")]
    sums = [f"{left}{sign}{right}" for left, right in permutations("ABCDEF", 2) for sign in "+-*"]
    while codes[1:]:
        ask_sum(
            page,
            asked := max(
                sums, key=lambda each: len({disguises.answer(c, each) for c in codes[::7] + codes[:9]})
            ),
        )
        (told,) = rows(page).last.locator(".told .tile").all_inner_texts() or [None]
        codes = [code for code in codes if disguises.answer(code, asked) == told]
    final_guess(page, codes[0])


def finish(page, game):
    {"codebreaker": crack_the_code, "where": find_the_house, "disguises": unmask_the_digits}[game](page)
    expect(headline(page)).to_have_text("You solved it!")
