"""Choosing which computer character to play."""

import re

import pytest
from playwright.sync_api import expect

from numbersleuth.games.registry import GAMES
from tests.browser.test_keyboard import press, tab_to
from tests.support.browser import PHONE
from tests.support.editions import file_address, on_both
from tests.support.playing import button


def seated(page, records):
    page.wait_for_url("**/m/*")
    state = records.get(page.url.split("/m/")[1]).state
    return state.setup.mode, state.seats[1].name, state.seats[1].level


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@on_both
def test_two_taps_from_the_home_page_start_a_game_against_any_rival(devices, records, game):
    page = devices.new(PHONE)
    page.goto("/")
    page.get_by_role("radio", name="Totbot hard").tap()
    expect(page.get_by_role("region", name=game.title).get_by_text(game.styles["hard"])).to_be_visible()
    button(page, f"Play now: {game.title}").tap()
    assert seated(page, records) == ("versus", "Totbot", "hard")
    expect(page.locator(".turn .face")).to_have_attribute("src", file_address(page, "/faces/hard.svg"))


@on_both
def test_the_start_page_gives_the_styles_of_its_preset_and_takes_the_keyboard(devices, records):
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
    assert seated(page, records) == ("versus", "Quix", "medium")
