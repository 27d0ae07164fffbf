import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from numbersleuth.games.coaching.daily import Day
from numbersleuth.games.registry import GAMES
from numbersleuth.play import daily
from numbersleuth.play.puzzles import posed
from tests.support.browser import PHONE
from tests.support.editions import on_both, pocket_every_time
from tests.support.playing import button, cell
from tests.support.puzzles import from_menu, give_answer
from tests.support.steps import step_text

MONDAY = Day(2027, 1, 4)
# On these days, two ways of adding up the same floats would choose different clues for Codebreaker.
NEAR_TIES = [Day(2027, 7, 22), Day(2027, 11, 7), Day(2027, 11, 15), Day(2027, 12, 9)]


def players(page, call, *arguments):
    """Call a function of players/records.js."""
    script = """async ([call, given]) => {
        const { src } = document.querySelector(".who + script");
        return (await import(new URL("records.js", src)))[call](...given);
    }"""
    return page.evaluate(script, [call, arguments])


@pytest.mark.parametrize("edition", ["pocket"])
@pocket_every_time
def test_the_pocket_edition_makes_the_puzzles_that_a_server_does(devices, http, records, pytestconfig):
    devices.new()
    months = range(1, 13 if pytestconfig.getoption("long") else 2)
    days = [Day(2027, month, day) for month in months for day in range(4, 11)]
    wanted = [*((game, day) for game in GAMES for day in days), *(("codebreaker", day) for day in NEAR_TIES)]
    for game, day in wanted:
        assert http.get(f"/daily/{game}/{day}").is_success
        ours = json.loads(json.dumps(daily.invent(game, day)))
        assert records.puzzle(f"/p/{daily.id_of(game, str(day))}") == posed(ours), (game, day)


@pytest.mark.parametrize(("zone", "today"), [("Pacific/Auckland", "04"), ("America/Los_Angeles", "03")])
def test_today_is_the_devices_own_and_the_calendar_stops_there(devices, zone, today):
    page = devices.new(PHONE, timezone_id=zone)
    page.clock.set_fixed_time(datetime(2027, 1, 3, 20, tzinfo=UTC))
    page.goto("/puzzles?game=disguises")
    page.get_by_role("link", name="Today’s puzzle").click()
    page.wait_for_url(f"**/daily/disguises/2027-01-{today}")
    page.go_back()
    page.get_by_text("Past days").click()
    expect(page.locator(".days a")).to_have_count(int(today))
    button(page, "The month before").click()
    page.get_by_role("link", name="Thursday 31 December").click()
    page.wait_for_url("**/daily/disguises/2026-12-31")


@on_both
@pocket_every_time
def test_a_day_is_solved_copied_on_plain_http_and_ticked(devices):
    page, puzzle = devices.new(PHONE, secure=False), posed(daily.invent("codebreaker", Day(2026, 1, 5)))
    solution = puzzle.puzzle.solution
    page.goto("/daily/codebreaker/2026-01-05")
    button(page, "Hint").click()
    expect(step_text(page)).to_be_visible()
    give_answer(page, puzzle.puzzle.clues[0].question)
    expect(step_text(page)).to_contain_text("Not yet")
    page.reload()
    give_answer(page, solution)
    result = page.get_by_label("Your result")
    expect(result).to_be_visible()
    page.evaluate("addEventListener('copy', ({ target }) => (window.copied = target.value))")
    button(page, "Copy my result").click()
    expect(page.locator(".day-result [role=status]")).to_have_text("Copied.")
    said = ["Number Sleuth: Codebreaker", "Daily puzzle, 5 January 2026", "Solved in 2 tries, with 1 hint."]
    lines = page.evaluate("copied").split("\n")
    assert lines[:3] == said
    assert all(line.endswith("/daily/codebreaker/2026-01-05") for line in lines[3:])

    from_menu(page, "Start again")
    from_menu(page, "Show the solution")
    expect(result).to_have_value("\n".join(lines))
    page.get_by_role("link", name="Other days").click()
    expect(page.locator(".months")).to_be_visible()
    while "January 2026" not in page.locator(".months").inner_text():
        button(page, "The month before").press("Enter")
    expect(page.locator(".days .tick")).to_have_accessible_name("Monday 5 January: Solved")


def test_each_player_on_a_device_has_the_day_to_themselves(devices):
    page, address = devices.new(PHONE), f"/daily/codebreaker/{MONDAY}"
    page.goto(address)
    cell(page, "0:1").click()
    page.goto("/puzzles")
    carry_on = page.get_by_role("link", name="Codebreaker: the puzzle for 4 January 2027")
    expect(carry_on).to_be_visible()
    first = players(page, "playerId")
    players(page, "addPlayer")
    page.reload()
    expect(carry_on).to_be_hidden()
    page.goto(address)
    expect(cell(page, "0:1")).to_have_attribute("data-mark", "")
    from_menu(page, "Show the solution")
    page.get_by_role("link", name="Other days").click()
    page.wait_for_url("**/puzzles?*")
    assert players(page, "earned", "days") == {
        f"codebreaker {MONDAY}": {"hints": 0, "tries": 0, "shown": True}
    }
    players(page, "choosePlayer", first)
    assert players(page, "earned", "days") == {}
    page.reload()
    carry_on.click()
    expect(cell(page, "0:1")).to_have_attribute("data-mark", "no")


def test_a_phone_shows_four_clues_above_a_big_house(devices):
    page = devices.new(PHONE)
    page.goto(f"/daily/where/{MONDAY}")
    expect(page.locator(".clues .row").nth(3)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("house-board")).to_be_in_viewport(ratio=0.99)
