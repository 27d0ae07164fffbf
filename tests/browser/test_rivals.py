"""Choosing which computer character to play."""

import re

import pytest
from playwright.sync_api import expect

from numbersleuth.games.registry import GAMES
from tests.browser.test_keyboard import press, tab_to
from tests.support.browser import PHONE
from tests.support.playing import button


def seated(page, http):
    page.wait_for_url("**/m/*")
    view = http.get(f"/api/matches/{page.url.split('/m/')[1]}").json()
    return view["mode"], view["seats"][1]["name"], view["seats"][1]["level"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_two_taps_from_the_home_page_start_a_game_against_any_rival(devices, http, game):
    page = devices.new(PHONE)
    page.goto("/")
    page.get_by_role("radio", name="Totbot hard").tap()
    expect(page.get_by_role("region", name=game.title).get_by_text(game.styles["hard"])).to_be_visible()
    button(page, f"Play now: {game.title}").tap()
    assert seated(page, http) == ("versus", "Totbot", "hard")
    expect(page.locator(".turn .face")).to_have_attribute("src", "/static/faces/hard.svg")


def test_the_start_page_gives_the_styles_of_its_preset_and_takes_the_keyboard(devices, http):
    page = devices.new()
    page.goto("/play/where?preset=picture")
    quix = page.get_by_role("radio", name="Quix")
    expect(quix).to_have_accessible_name("Quix medium Loves people and pets")
    page.get_by_text("Settings").click()
    page.get_by_label("Size of game").select_option("small")
    expect(quix).to_have_accessible_name("Quix medium Loves primes and squares")
    tab_to(page, page.get_by_role("radio", name="Bimble"), "Shift+Tab")
    page.keyboard.press("ArrowRight")
    press(page, button(page, re.compile("Play the computer")))
    assert seated(page, http) == ("versus", "Quix", "medium")
