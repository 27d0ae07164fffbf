from random import Random

import pytest
from playwright.sync_api import expect

from tests.paper.reading import MM, pages, words
from tests.support.browser import LAPTOP, PHONE
from tests.support.playing import button, tap_digits
from tests.support.puzzles import from_menu, frozen_link, give_answer, stored


@pytest.mark.parametrize(
    ("title", "preset", "size"),
    [
        ("Codebreaker", "beginner", LAPTOP),
        ("Which Number Where", "small", PHONE),
        ("Digit Disguises", "small", PHONE),
    ],
)
def test_a_puzzle_is_picked_got_wrong_and_solved(devices, server, title, preset, size):
    page = devices.new(size)
    page.goto("/puzzles")
    page.get_by_role("link", name=title).click()
    expect(page.locator("[aria-current]")).to_contain_text(title)
    page.get_by_label("Size of game").select_option(preset)
    page.get_by_role("button", name="Easy").click()
    page.wait_for_url("**/p/*")
    link, posed = page.url, stored(server, page.url)
    assert (posed.game.title, posed.preset) == (title, preset)
    expect(page.locator(".clues .row")).to_have_count(len(posed.puzzle.clues))
    expect(button(page, "My answer")).to_be_in_viewport(ratio=1)

    secrets = (posed.game.random_secret(posed.rules, Random(seed)) for seed in range(99))
    wrong = next(secret for secret in secrets if secret != posed.puzzle.solution)
    give_answer(page, wrong)
    broken = posed.check(wrong).clue
    expect(page.locator("#answer .message")).to_contain_text(f"Look again at clue {broken}")
    expect(page.locator(".row.pointed")).to_have_attribute("data-seq", str(broken))
    page.reload()
    button(page, "My answer").click()
    expect(page.locator("#answer [name=answer]")).to_have_value(wrong)

    give_answer(page, posed.puzzle.solution)
    expect(page.get_by_role("heading", name="You solved it!")).to_be_focused()
    page.reload()
    page.get_by_text("How to work it out").click()
    expect(page.locator(".working li")).to_have_count(len(posed.puzzle.steps))
    page.locator(".result").get_by_role("link", name="Another puzzle").click()
    page.wait_for_url(lambda url: "/p/" in url and url != link)
    assert stored(server, page.url).preset == preset


def test_notes_and_hints_survive_a_reload_and_the_solution_waits(devices, server):
    page, asked = devices.new(PHONE, secure=False), []
    page.on("request", lambda request: asked.append(request.url))
    link = frozen_link(server)
    page.goto(link)
    page.locator("[data-cell='0:1']").click()
    button(page, "Hint").click()
    expect(page.locator(".nudge")).to_contain_text("the second digit")
    expect(page.locator(".row.pointed")).to_have_count(0)
    button(page, "Tell me more").click()
    expect(page.locator(".row.pointed")).to_have_count(2)

    page.goto("/puzzles")
    page.get_by_role("link", name="Codebreaker: an easy puzzle").click()
    expect(page.locator("[data-cell='0:1']")).to_have_attribute("data-mark", "no")
    button(page, "Tell me more").click()
    expect(page.locator(".nudge")).to_contain_text("The second digit is 7.")
    button(page, "Next hint").click()
    expect(page.locator(".nudge")).to_contain_text("something new")
    expect(page.locator(".given li")).to_have_text(["The second digit is 7."])

    page.locator("[data-cell='0:0']").click(click_count=2)
    button(page, "My answer").click()
    tap_digits(page, "7")
    expect(page.locator("#answer input")).to_have_value("07")
    button(page, "Check it").click()
    expect(page.locator("#answer .message")).to_contain_text("needs 3 digits")
    devices.forgive("422")
    button(page, "Close").click()
    assert not [url for url in asked if url.endswith("/solution")]

    from_menu(page, "Show the solution")
    expect(page.locator(".result").get_by_role("img")).to_have_accessible_name("0 7 1")
    page.get_by_role("button", name="The first digit is 0.").click()
    expect(page.locator(".row.pointed .count")).to_have_text(["2", "4"])
    from_menu(page, "Start again")
    expect(button(page, "Hint")).to_be_visible()
    expect(page.locator("[data-cell='0:1']")).to_have_attribute("data-mark", "")


def test_a_shared_link_opens_the_same_clues_without_the_notes(devices, server):
    mine, theirs = devices.new(), devices.new()
    mine.goto(frozen_link(server))
    mine.locator("[data-cell='0:1']").click()
    mine.get_by_label("Menu").click()
    button(mine, "Share this puzzle").click()
    theirs.goto(mine.get_by_label("Link to this puzzle").input_value())
    assert theirs.locator(".clues").inner_text() == mine.locator(".clues").inner_text()
    expect(theirs.locator("[data-cell='0:1']")).to_have_attribute("data-mark", "")


def download(page, sheet):
    with page.expect_download() as started:
        button(page.get_by_role("form", name=sheet, exact=True), "Download").click()
    return pages(started.value.path().read_bytes())


def test_sheets_download_with_the_chosen_paper_and_options(devices):
    page = devices.new(locale="en-US", secure=False)
    page.goto("/print?game=where&preset=small")
    page.wait_for_function("() => document.images[0].naturalWidth > 0")
    (stand,) = download(page, "Fold-up stand")
    assert round(stand.mediabox.width / MM) == 216
    assert "1 to 4 in four rooms" in words(stand)
    assert "Grandma" in words(*download(page, "Picture house"))

    page.get_by_label("A4").check()
    page.get_by_text("Add a heading").click()
    page.get_by_label("Heading").fill("Owls & <Foxes>")
    page.get_by_role("link", name="Codebreaker").click()
    page.wait_for_url("**game=codebreaker")
    with page.expect_navigation():
        page.get_by_label("Size of game").select_option("beginner")
    page.get_by_text("Options").click()
    page.get_by_label("How many").fill("2")
    page.get_by_label("Set number").fill("0")
    page.get_by_label("Worked solutions").check()
    slips, key, working = download(page, "Class set of puzzles")
    assert round(slips.mediabox.width / MM) == 210
    assert "three of 1 to 5, no repeats · Owls & <Foxes>" in words(key)
    assert "Set 0" in words(working)

    page.get_by_label("Heading").fill("四")
    button(page, "Download").first.click()
    expect(page.get_by_role("alert")).to_contain_text("can’t draw that heading")
    devices.forgive("422")
