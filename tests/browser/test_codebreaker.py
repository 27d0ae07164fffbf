"""Whole games of Codebreaker, played by tapping."""

import re
from itertools import permutations

import pytest
from playwright.sync_api import expect

from numbersleuth.games.codebreaker import score
from tests.support.browser import LAPTOP, PHONE
from tests.support.editions import on_both, on_both_by_size, pocket_every_time
from tests.support.playing import (
    button,
    choose_clue,
    give_clue,
    guess,
    headline,
    hide_code,
    join,
    last_clue,
    moving,
    start,
    take_device,
    wait_for_duty,
)


def pending_guess(page):
    return page.locator(".put .tiles").text_content().strip()


def crack(page, codes, secret=None):
    """Guess only codes that fit the clues, and give true clues, until the match ends."""
    while (duty := wait_for_duty(page, "ask", "answer")) != "finished":
        if duty == "answer":
            give_clue(page, *score(secret, pending_guess(page)))
        else:
            tried = codes[len(codes) // 2]
            guess(page, tried)
            codes = [code for code in codes if score(code, tried) == last_clue(page)]
    return codes[0]


@on_both
@pocket_every_time
def test_a_first_visitor_is_cracking_a_code_in_two_taps(devices):
    page = devices.new(PHONE)
    page.goto("/")
    button(page, "Play now: Codebreaker").click()
    button(page, "Skip, and just play").click()
    code = crack(page, [f"{number:03}" for number in range(1000)])
    expect(headline(page)).to_have_text("You solved it!")
    expect(page.locator(".reveal.turning .tiles")).to_have_text(code)
    expect(page.locator(".result")).to_contain_text("Perfect play averages 5.2 guesses.")


@on_both_by_size
def test_against_the_computer(devices, size):
    page = devices.new(size)
    start(page, "codebreaker", "Play the computer", preset="beginner", level="easy")
    # The computer's luck is real, so the player asks for rematches until one is won.
    for _ in range(12):
        hide_code(page, "425")
        crack(page, ["".join(code) for code in permutations("12345", 3)], "425")
        if headline(page).text_content() == "You win!":
            break
        button(page, "Play again").click()
        page.wait_for_selector("main[data-duty=hide]")
    expect(headline(page)).to_have_text("You win!")
    expect(page.locator(".reveal .tiles")).to_have_count(2)


@pytest.mark.parametrize("sizes", [(PHONE, LAPTOP), (LAPTOP, PHONE)], ids=["phone", "laptop"])
def test_on_two_devices_over_plain_http(devices, sizes):
    fox, owl = (devices.new(size, secure=False) for size in sizes)
    code = start(fox, "codebreaker", "Two devices", name="Fox")
    assert not fox.evaluate("isSecureContext")
    join(owl, f" {code[:2].lower()} {code[2:]}", "Owl")
    hide_code(fox, "123")
    hide_code(owl, "007")
    guess(fox, "007")
    wait_for_duty(owl, "answer")
    choose_clue(owl.locator(".answering form"), 1, 0)
    expect(owl.get_by_role("alert")).to_contain_text("Look again")
    expect(headline(fox)).to_have_text("Waiting for Owl’s clue")
    devices.forgive("409")
    give_clue(owl, 3, 0)
    guess(owl, "211")
    give_clue(fox, *score("123", "211"))
    guess(owl, "123")  # Fox has won by now, so the referee gives the clue
    expect(headline(fox)).to_have_text("You win!")
    expect(headline(owl)).to_have_text("Fox wins!")
    expect(owl.locator(".reveal .tiles")).to_have_text(["123", "007"])

    button(owl, "Play again").click()
    fox.get_by_role("link", name="Go to the next game").click()
    expect(headline(fox)).to_have_text("Hide your code")
    expect(fox.locator(".players b")).to_have_text(["score 1", "score 0"])


@on_both_by_size
def test_on_one_device_with_no_secret_behind_the_cover(devices, size):
    page = devices.new(size)
    start(page, "codebreaker", "One device", name="Fox", others="Owl")
    for name, code in (("Fox", "123"), ("Owl", "789")):
        page.wait_for_selector(".cover")
        take_device(page, name)
        hide_code(page, code)
    page.wait_for_selector(".cover")
    for name, tried in (("Fox", "789"), ("Owl", "456")):
        take_device(page, name)
        expect(page.locator(".own .tiles")).to_have_count(1)
        guess(page, tried)
        if name == "Fox":
            expect(page.locator(".own .tiles")).to_have_count(0)
            page.get_by_role("link", name="Pass it to Owl").click()
            page.wait_for_selector(".cover")
            assert not re.search("1 2 3|7 8 9", page.content())
    guess(page, "123")
    expect(headline(page)).to_have_text("Fox wins!")


def test_a_group_of_three_on_their_own_devices(devices):
    fox, owl, hare = devices.new(LAPTOP), devices.new(PHONE), devices.new(PHONE)
    code = start(fox, "codebreaker", "A group, own devices", name="Fox")
    join(owl, code, "Owl")
    join(hare, code, "Hare")
    hide_code(fox, "123")
    for page, tried in ((owl, "132"), (hare, "123")):
        guess(page, tried)
        give_clue(fox, *score("123", tried))
    expect(owl.locator(".latest")).to_have_text("Hare cracked it! It was 123.")
    hide_code(hare, "555")
    guess(fox, "000")
    leave(hare, "Leave the game")
    guess(owl, "555")
    hide_code(owl, "999")
    leave(fox, "End the game for everyone")
    expect(headline(owl)).to_have_text("It’s a draw!")


def leave(page, label):
    page.get_by_label("Menu").click()
    button(page, label).click()
    page.wait_for_timeout(400)
    moving(page, button(page, re.compile("Tap again")).click)


@on_both_by_size
def test_a_group_of_three_round_one_screen(devices, size):
    page = devices.new(size)
    start(page, "codebreaker", "A group, one screen", name="Fox", others="Owl, Hare")
    hide_code(page, "123")
    expect(page.locator(".code")).to_have_count(0)
    for name, tried in (("Owl", "456"), ("Hare", "321"), ("Owl", "123")):
        expect(headline(page)).to_have_text(f"{name}, your turn")
        guess(page, tried)
    expect(headline(page)).to_have_text("Owl, hide your code")
    hide_code(page, "000")
    leave(page, "End the game for everyone")
    expect(headline(page)).to_have_text("Owl wins!")


@on_both
def test_the_computer_finds_a_slip_in_the_clues_for_a_secret_on_paper(devices):
    page = devices.new(PHONE)
    start(page, "codebreaker", "Secret on paper", level="hard")
    moving(page, button(page, "It’s on paper").click)
    # No code has none of the digits, so these clues soon contradict each other.
    while wait_for_duty(page, "answer", "correct") == "answer":
        give_clue(page, 0, 0)
    expect(headline(page)).to_have_text("One clue needs correcting")
    secret = "012"
    while (duty := wait_for_duty(page, "answer", "correct")) != "finished":
        if duty == "answer":
            give_clue(page, *score(secret, pending_guess(page)))
            continue
        rows = [
            (row, row.locator(".asked").text_content().strip()) for row in page.locator(".dispute .row").all()
        ]
        row, tried = next(
            (r, g) for r, g in rows if r.locator(".clue-words").text_content() != str(score(secret, g))
        )
        row.get_by_text("Correct this").click()
        moving(page, lambda row=row, tried=tried: choose_clue(row.locator("form"), *score(secret, tried)))
    expect(headline(page)).to_have_text("Totbot worked it out!")
