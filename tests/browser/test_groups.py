"""People come and go, and the rest play on."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import api
from tests.support.browser import PHONE, Devices
from tests.support.editions import in_pocket, on_both
from tests.support.lessons import tap_twice
from tests.support.playing import button, guess, headline, hide_code, join, players, start, wait_for_duty
from tests.support.server import Server


def three(devices):
    pages = [devices.new(PHONE) for _ in range(3)]
    code = start(pages[0], "codebreaker", "A group, own devices", name="Fox", answers="automatic")
    join(pages[1], code, "Owl"), join(pages[2], code, "Hare")
    return code, *pages


def test_a_long_wait_offers_a_way_on_and_whoever_was_dropped_can_come_back(devices):
    code, fox, owl, hare = three(devices)
    hide_code(fox, "123")
    wait_for_duty(owl, "ask")
    owl.goto("/")
    hare.clock.install()
    hare.reload()
    offer = button(hare.locator("main"), "Go on without Owl")
    expect(headline(hare)).to_have_text("Owl’s turn")
    expect(offer).to_be_hidden()
    hare.clock.fast_forward(21_000)
    tap_twice(hare, offer)
    guess(hare, "123")
    hide_code(hare, "456")
    expect(fox.locator(".latest")).to_have_text("There is a new code to find.")
    owl.goto(f"/m/{code}")
    button(owl, "Come back").click()
    expect(players(fox)).to_have_text(["Fox", "Owl", "Hare"])


def test_leaving_and_rejoining_keeps_the_seat_and_its_score(devices):
    code, fox, owl, _ = three(devices)
    hide_code(fox, "123")
    guess(owl, "123")
    owl.get_by_label("Menu").click()
    tap_twice(owl, button(owl, "Leave the game"))
    expect(players(fox)).to_have_text(["Fox", "Hare"])
    owl.goto(f"/j/{code}")
    button(owl, "Come back").click()
    expect(fox.locator(".players li")).to_have_text(
        [re.compile(r"Fox.*0", re.S), re.compile(r"Owl\s+score 1"), re.compile("Hare")]
    )


def test_someone_who_had_left_follows_the_group_to_its_next_game_by_name(devices, http):
    fox, owl = api.create(http, mode="group", name="Fox"), devices.new(PHONE)
    join(owl, fox.code, "Owl")
    owl.get_by_label("Menu").click()
    tap_twice(owl, button(owl, "Leave the game"))
    button(owl, "Come back").wait_for()
    fox.play("stop"), fox.post("rematch")
    owl.get_by_role("link", name="Go to the next game").click()
    expect(owl.get_by_label("Your name")).to_have_value("Owl")


@on_both
def test_round_one_screen_anyone_is_added_or_dropped_at_any_time(devices):
    page = devices.new(PHONE)
    code = start(page, "codebreaker", "A group, one screen", name="Fox", others="Owl, Hare")
    hide_code(page, "123")
    guess(page, "456")
    page.get_by_label("Menu").click()
    button(page, "Add or drop players").click()
    page.get_by_label("The new player’s name").fill("Newt")
    button(page, "Add").click()
    button(page, "Drop Fox").click()
    expect(button(page, "Bring back Fox")).to_be_visible()
    button(page, "Close").click()
    expect(players(page)).to_have_text(["Owl", "Hare", "Newt"])
    if in_pocket(page):  # no other device can join
        guess(page, "123")
        expect(headline(page)).to_contain_text("hide your code")
        return
    join(other := devices.new(PHONE), code, "Toad")
    expect(players(page)).to_have_text(["Owl", "Hare", "Newt", "Toad"])
    guess(page, "789"), guess(page, "780")
    expect(page.locator(".players .busy")).to_be_in_viewport(ratio=0.9)
    guess(other, "123")
    wait_for_duty(other, "hide")


@pytest.mark.parametrize(
    ("way", "settings", "names"),
    [
        ("A group, one screen", {"name": "Fox", "others": "Owl"}, ["Fox", "Owl"]),
        ("A group, one screen", {"others": "Fox, Owl"}, ["Fox", "Owl"]),
        ("A group, one screen", {"others": ", ".join("ABCDEFGHIJKL")}, list("ABCDEFGHIJKL")),
        ("A group, one screen", {"name": "Fox", "players": "3"}, ["Fox", re.compile("."), re.compile(".")]),
        ("One device", {"others": "Fox, Owl"}, ["Fox", "Owl"]),
    ],
)
@on_both
def test_the_players_at_one_screen_are_those_who_were_named(devices, way, settings, names):
    page = devices.new()
    page.goto(f"/m/{start(page, 'codebreaker', way, **settings)}?seat=0")
    expect(players(page)).to_have_text(names)


@on_both
def test_the_settings_say_what_was_chosen_and_too_many_names_get_plain_words(devices):
    page = devices.new()
    page.goto("/play/codebreaker")
    page.get_by_text("Settings").click()
    page.get_by_label("Digits in the code").select_option("5")
    expect(page.locator("[data-chosen]")).to_have_text("Your own rules · Digits in the code: 5")
    page.get_by_label("Your name").fill("Fox")
    page.get_by_label("Others on this device").fill(", ".join("ABCDEFGHIJKL"))
    button(page, re.compile("A group, one screen")).click()
    expect(page.get_by_role("alert")).to_contain_text(
        "That makes 13 players, and this way to play has room for 12."
    )
    devices.forgive("422")


def test_the_computer_stands_in_for_a_rival_who_has_gone_until_they_come_back(browser, tmp_path):
    prelude = "import numbersleuth.play.matches.permissions as m\nm.PATIENCE_SECONDS = 0"
    with Server(tmp_path, warm=False, prelude=prelude) as server:
        devices = Devices(browser, server.url)
        fox, owl = devices.new(PHONE), devices.new(PHONE)
        code = start(fox, "codebreaker", "Two devices", name="Fox", preset="advanced-4", answers="automatic")
        join(owl, code, "Owl")
        hide_code(fox, "1234"), hide_code(owl, "5678")
        guess(fox, "0000")
        tap_twice(fox, button(fox.locator("main"), "Let the computer play for Owl"))
        expect(players(fox)).to_have_text(["Fox", "Quix"])
        wait_for_duty(fox, "ask")
        expect(owl.locator("[data-panel=log] .row[data-computer]")).to_have_count(1)
        button(owl, "Come back").click()
        expect(fox.locator(".news p").first).to_have_text("Owl is back.")
        guess(fox, "5678")
        wait_for_duty(owl, "ask")
        assert devices.errors == []
        devices.close()
