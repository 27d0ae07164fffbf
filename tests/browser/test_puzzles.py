import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.paper.reading import MM, pages, words
from tests.support.browser import LAPTOP, PHONE
from tests.support.editions import on_both, pocket_every_time
from tests.support.pictured import EAR
from tests.support.playing import button, cell, tap_board
from tests.support.puzzles import FROZEN, LONG_WINDED, from_menu, give_answer
from tests.support.steps import each_step, read_steps, step_text


@pytest.mark.parametrize(
    ("title", "preset", "size"),
    [
        ("Codebreaker", "beginner", LAPTOP),
        ("Which Number Where", "small", PHONE),
        ("Digit Disguises", "small", PHONE),
    ],
)
@on_both
def test_a_puzzle_is_picked_got_wrong_and_solved(devices, records, title, preset, size):
    page = devices.new(size)
    page.goto("/puzzles")
    page.get_by_role("link", name=title).click()
    expect(page.locator("[aria-current]")).to_contain_text(title)
    page.get_by_label("Size of game").select_option(preset)
    page.get_by_role("button", name="Easy").click()
    page.wait_for_url("**/p/*")
    link, posed = page.url, records.puzzle(page.url)
    assert (posed.game.title, posed.preset) == (title, preset)
    expect(page.locator(".clues .row")).to_have_count(len(posed.puzzle.clues))
    for part in (button(page, "Answer"), page.locator(".task"), page.locator("notes-sheet")):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".clues .row").first).to_be_in_viewport()

    secrets = (posed.game.random_secret(posed.rules, Random(seed)) for seed in range(99))
    wrong = next(secret for secret in secrets if secret != posed.puzzle.solution)
    give_answer(page, wrong)
    broken = posed.check(wrong).clue
    expect(step_text(page)).to_contain_text(f"Look again at clue {broken}")
    expect(page.locator(".row.pointed")).to_have_attribute("data-seq", str(broken))
    expect(page.locator(".row.pointed")).to_be_in_viewport(ratio=0.9)
    page.reload()
    expect(page.locator("[name=answer]")).to_have_value(wrong)

    give_answer(page, posed.puzzle.solution)
    expect(page.get_by_role("heading", name="You solved it!")).to_be_focused()
    page.reload()
    button(page, "How to work it out").click()
    assert read_steps(page) == [step.text for each in posed.puzzle.steps for step in each.steps]
    button(page, "Got it").click()
    page.locator(".result").get_by_role("link", name="Another puzzle").click()
    page.wait_for_url(lambda url: "/p/" in url and url != link)
    assert records.puzzle(page.url).preset == preset


@on_both
def test_notes_and_hints_survive_a_reload_and_the_solution_waits(devices, records):
    page, asked = devices.new(PHONE, secure=False), []
    page.on("request", lambda request: asked.append(request.url))
    link = records.keep_puzzle(FROZEN)
    page.goto(link)
    page.locator("[data-cell='0:1']").click()
    button(page, "Hint").click()
    expect(step_text(page)).to_contain_text("the second digit")
    expect(page.locator(".row.pointed")).to_have_count(0)
    button(page, "Show me where").click()
    expect(page.locator(".row.pointed")).to_have_count(2)

    page.goto("/puzzles")
    page.get_by_role("link", name="Codebreaker: an easy puzzle").click()
    expect(page.locator("[data-cell='0:1']")).to_have_attribute("data-mark", "no")
    button(page, "Tell me more").click()
    expect(step_text(page)).to_have_text("The second digit is 7.")
    button(page, "Hint").click()
    expect(step_text(page)).to_contain_text("something new")
    expect(page.locator(".given li")).to_have_text(["The second digit is 7."])

    button(page, "Answer").click()
    cell(page, "1:7").click()
    button(page, "Check it").click()
    expect(page.locator(".toast")).to_contain_text("Still to do: the first digit, the third digit.")
    assert not [url for url in asked if url.endswith("/solution")]

    from_menu(page, "Show the solution")
    expect(page.locator(".result").get_by_role("img")).to_have_accessible_name("0 7 1")
    button(page, "How to work it out").click()
    lit = {text: page.locator(".row.pointed .count").all_inner_texts() for text in each_step(page)}
    assert lit["The first digit is 0."] == ["2", "4"]
    from_menu(page, "Start again")
    expect(button(page, "Hint")).to_be_visible()
    expect(page.locator("[data-cell='0:1']")).to_have_attribute("data-mark", "")


@on_both
def test_the_answer_follows_the_notes_even_after_it_was_changed_by_hand(devices, records):
    page = devices.new(PHONE)
    page.goto(records.keep_puzzle(FROZEN))
    for name in ("0:0", "1:7", "2:5"):
        cell(page, name).click(click_count=2)
    button(page, "Answer").click()
    expect(page.locator("[name=answer]")).to_have_value("075")
    cell(page, "2:3").click()
    button(page, "Back").click()
    cell(page, "2:5").click()
    cell(page, "2:1").click(click_count=2)
    page.reload()
    button(page, "Answer").click()
    button(page, "Check it").click()
    expect(page.get_by_role("heading", name="You solved it!")).to_be_visible()


@on_both
@pocket_every_time
def test_progress_that_an_earlier_release_kept_still_opens(devices, records):
    page, link = devices.new(PHONE), records.keep_puzzle(FROZEN)
    kept = {
        "id": link.removeprefix("/p/"),
        "name": "Codebreaker: an easy puzzle",
        "marks": {"0:1": "no", "2:1": "yes"},
        "draft": ["0", "7"],
        "hint": {"stages": ["Think.", "Look.", "1 is in the code."], "clues": [3], "step": 2},
        "stage": 2,
        "given": ["The second digit is 7."],
        "start": 2,
        "outcome": None,
    }
    page.goto("/puzzles")
    page.evaluate(
        "kept => localStorage.setItem(`${document.documentElement.dataset.root}puzzles`, kept)",
        json.dumps([kept]),
    )
    page.goto(link)
    expect(cell(page, "0:1")).to_have_attribute("data-mark", "no")
    expect(page.locator(".given li")).to_have_text(kept["given"])
    expect(page.locator("[name=answer]")).to_have_value("071")
    button(page, "Hint").click()
    assert read_steps(page)[-1] == "The first digit is 0."


@on_both
def test_a_puzzle_keeps_tags_links_ticks_and_jottings_and_still_gives_hints(devices):
    page = devices.new(PHONE)
    page.goto("/puzzles/new?game=where&preset=small")
    tap_board(page, "", "01")
    button(page, "even").click()
    button(page, "Done").click()
    tap_board(page, "12")
    button(page, "Apart").click()
    button(page, "Tick off clue 1").click()
    button(page, "Jot").click()
    page.get_by_label("Your jottings").fill("try <b>3</b> upstairs")
    page.reload()
    expect(page.locator("[data-tags='01']")).to_have_text("even")
    expect(page.get_by_label("1 and 2: apart")).to_be_visible()
    expect(button(page, "Tick off clue 1")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("[data-jot]")).to_have_value("try <b>3</b> upstairs")
    button(page, "Hint").click()
    expect(step_text(page)).to_contain_text("Can you see how?")


@pytest.mark.parametrize("record", LONG_WINDED, ids=lambda record: record["game"])
@on_both
def test_a_supposition_is_pencilled_in_and_rubbed_out(devices, records, record):
    page = devices.new(PHONE)
    page.goto(records.keep_puzzle(FROZEN | record))
    from_menu(page, "Show the solution")
    button(page, "How to work it out").click()
    look = """panel => [panel.dataset.stage, document.querySelectorAll(".mark:not([data-pencil=''])").length,
        panel.getBoundingClientRect().bottom - innerHeight]"""
    seen = [page.locator(".helping").evaluate(look) for _ in each_step(page)]
    assert any(pencilled for stage, pencilled, _ in seen if stage == "clash")
    assert {pencilled for stage, pencilled, _ in seen if stage == "rub out"} == {0}
    assert max(hidden for *_, hidden in seen) <= 0
    rings = page.locator("[data-auto=yes]").evaluate_all("marks => marks.map(mark => mark.dataset.cell)")
    assert set(rings) == {f"{slot}:{value}" for slot, value in enumerate(record["solution"])}


@on_both
def test_a_puzzle_can_be_read_aloud(devices, records):
    page = devices.new(PHONE)
    page.add_init_script(EAR)
    page.goto(records.keep_puzzle(FROZEN))
    page.get_by_label("Menu").click()
    page.get_by_label("Read things aloud").check()
    page.get_by_label("Menu").click()
    page.locator(".row[data-seq='2'] .asked").click()
    button(page, "Hint").click()
    expect(step_text(page)).to_be_visible()
    assert page.evaluate("said")[-2:] == ["569: no match.", step_text(page).inner_text()]


@on_both
def test_a_step_stays_text(devices, records):
    page = devices.new()
    steps = [{"text": "A <b> B", "clues": [], "facts": [[0, "1", False]]}]
    page.goto(records.keep_puzzle(FROZEN | {"steps": steps}))
    button(page, "Hint").click()
    assert read_steps(page)[-1] == "A <b> B"
    expect(page.locator(".given li")).to_have_text("A <b> B")


def test_a_shared_link_opens_the_same_clues_without_the_notes(devices, records):
    mine, theirs = devices.new(), devices.new()
    mine.goto(records.keep_puzzle(FROZEN))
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


@on_both
@pocket_every_time
def test_sheets_download_on_the_chosen_paper(devices):
    page = devices.new(locale="en-US", secure=False)
    page.goto("/print?game=where&preset=small")
    page.wait_for_function("() => document.images[0].naturalWidth > 0")
    (stand,) = download(page, "Fold-up stand")
    assert round(stand.mediabox.width / MM) == 216
    assert "1 to 4 in four rooms" in words(stand)
    assert "Grandma" in words(*download(page, "Picture house"))

    page.get_by_label("A4").check()
    page.get_by_role("link", name="Codebreaker").click()
    page.wait_for_url("**game=codebreaker")
    page.get_by_label("Size of game").select_option("beginner")
    page.wait_for_url("**preset=beginner")
    slips, *_, key = download(page, "Class set of puzzles")
    assert round(slips.mediabox.width / MM) == 210
    assert "three of 1 to 5, no repeats" in words(key)


def test_sheets_are_made_with_a_heading_and_options(devices):
    page = devices.new(locale="en-US", secure=False)
    page.goto("/print?game=where&preset=small")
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
