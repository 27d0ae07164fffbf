"""Custom rules in puzzles, sheets and lessons, and the starter's missing 0."""

from playwright.sync_api import expect

from tests.browser.test_puzzles import download
from tests.paper.reading import words
from tests.support.browser import PHONE
from tests.support.editions import on_both
from tests.support.lessons import choose_game, join_lesson
from tests.support.playing import ask_sum, button, start, wait_for_duty
from tests.support.puzzles import give_answer


def set_rules(part, rules):
    part.locator(".settings:visible summary").click()
    for label, value in rules.items():
        part.locator(".settings:visible").get_by_label(label).select_option(value)


@on_both
def test_a_puzzles_own_rules_are_put_right_in_place_and_kept_for_the_next(devices, records):
    page = devices.new(PHONE)
    page.goto("/puzzles?game=disguises")
    set_rules(page, {"Lowest digit": "1"})
    page.get_by_role("button", name="Easy").click()
    expect(page.get_by_role("alert")).to_contain_text("Use 9 letters or fewer")
    devices.forgive("422")
    page.get_by_label("How many letters").select_option("5")
    page.get_by_role("button", name="Easy").click()
    expect(page.locator(".task")).to_contain_text("A to E are the digits 1 to 5")
    link = page.url
    give_answer(page, records.puzzle(link).puzzle.solution)
    page.locator(".result").get_by_role("link", name="Another puzzle").click()
    page.wait_for_url(lambda url: "/p/" in url and url != link)
    assert records.puzzle(page.url).rules.digits == "12345"
    page.get_by_label("Menu").click()
    page.get_by_role("link", name="Choose a different kind").click()
    expect(page.locator("summary [data-chosen]")).to_have_text("How many letters: 5 · Lowest digit: 1")
    expect(page.get_by_label("How many letters")).to_be_hidden()


def test_sheets_take_rules_from_the_page_and_from_its_address(devices):
    page = devices.new()
    page.goto("/print?game=where&options=cap=25")
    set_rules(page, {"How many numbers": "5"})
    with page.expect_navigation():
        page.get_by_label("Size of game").select_option("small")
    assert "1 to 5 in 4 rooms, at most 25 questions a turn" in words(*download(page, "Fold-up stand"))
    assert "Grandma" in words(*download(page, "Picture house"))


@on_both
def test_a_class_game_starts_from_the_lessons_rules_and_can_change_them(devices, edition):
    page = devices.new()
    page.goto("/teach?game=codebreaker")
    set_rules(page, {"Digits in the code": "2", "Highest digit": "4"})
    button(page, "Open the lesson").click()
    if edition == "server":
        page.goto(page.get_by_role("link", name="Open the projector").get_attribute("href"))
    page.locator("[data-opens=class-game]").click()
    dialog = page.locator("#class-game")
    expect(dialog.locator(".settings:visible")).to_contain_text("Digits in the code: 2 · Highest digit: 4")
    choose_game(dialog, "disguises", "starter")
    set_rules(dialog, {"How many letters": "5"})
    button(page, "Start the class game").click()
    expect(page.locator(".region-status")).to_contain_text("1 to 5, disguised as A to E")


def test_a_rounds_rules_reach_the_teams_and_the_print_page(devices):
    desk, team = devices.new(), devices.new(PHONE)
    desk.goto("/teach?game=where&preset=small&options=numbers=3")
    button(desk, "Open the lesson").click()
    join_lesson(team, desk.locator(".desk-links .join-code").inner_text(), "Fox")
    expect(desk.locator(".bar")).to_contain_text("1 to 3 in 4 rooms · 1 team")
    button(desk, "Start round 1").click()
    set_rules(desk.locator("#round"), {"Columns of rooms": "3"})
    button(desk, "Start the round").click()
    wait_for_duty(team, "hide")
    expect(team.get_by_text("Put 1 to 3 in the 6 rooms")).to_be_attached()
    expect(desk.locator(".bar")).to_contain_text("1 to 3 in 6 rooms")
    desk.goto(desk.get_by_role("link", name="Print").get_attribute("href"))
    expect(desk.locator("[data-chosen]")).to_have_text("Columns of rooms: 3 · How many numbers: 3")


@on_both
def test_the_starter_shuffles_its_own_digits(devices):
    page = devices.new(PHONE)
    start(page, "disguises", "Play the computer", preset="starter")
    button(page, "Shuffle").click()
    assert sorted(page.get_by_label("The digits of A, B, C").input_value()) == list("1234")
    button(page, "Hide it").click()
    ask_sum(page, "A+B")
    expect(page.locator("[data-panel=log] .row")).to_contain_text("A")
