"""What a lesson has in place of a desk and a summary."""

from playwright.sync_api import expect

from numbersleuth.play.reviews import saved
from tests.support.lessons import choose_game, tap_twice
from tests.support.playing import ask, button


def test_a_class_game_is_found_again_saved_talked_about_and_played_again(pockets):
    page = pockets.new()
    page.goto("/teach?game=codebreaker")
    button(page, "Open the lesson").click()
    button(page, "Play as a whole class").click()
    choose_game(page.locator("#class-game"), "where", "small")
    page.get_by_label("Half against half").check()
    button(page, "Start the class game").click()
    ask(page, "is 1 upstairs")
    page.locator(".brand").click()
    page.get_by_role("link", name="Carry on with Which Number Where").click()
    tap_twice(page, button(page, "Give up"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Save to a file").click()
    assert len(saved.read_file(download.value.path()).state.history) == 1
    button(page, "Play again").click()
    expect(page.get_by_label("Half against half")).to_be_checked()
    page.keyboard.press("Escape")
    button(page.locator("header"), "Spotlight").click()
    page.get_by_label("A question for the spotlight").fill("is 2 in the top row")
    page.keyboard.press("Enter")
    expect(page.locator(".beam h2")).to_contain_text("2 in the top row")
