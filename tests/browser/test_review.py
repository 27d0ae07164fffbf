"""Looking back: the replay, its projector form, trying from a move, and saved files."""

import pytest
from playwright.sync_api import expect

from numbersleuth.games.registry import GAMES
from numbersleuth.play.reviews.saved import MOST_BYTES
from tests.support.browser import PHONE, PROJECTOR
from tests.support.editions import on_both, pocket_every_time
from tests.support.playing import button, guess, start
from tests.support.reviews import OPENINGS, group_rounds, note, opened, played_out, solo, upload
from tests.support.steps import read_steps, step_text
from tests.support.table import Table


@pytest.mark.parametrize("key", GAMES)
@on_both
def test_a_match_is_replayed_tried_again_saved_and_opened(devices, http, tmp_path, key):
    _, question, cell, left = OPENINGS[key]
    page, link = devices.new(PHONE), f"/r/{upload(http, opened(key))}"
    page.goto(link)
    expect(page.locator(".praise")).to_contain_text(f"down to {left:,}")
    expect(page.locator(".turning")).to_contain_text(f"down to {left:,}")
    for part in (".turning", "[data-played]", ".gauges", "[data-by='1']"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    expect(note(page, cell)).to_have_attribute("data-mark", "")

    button(page, "Next").click()
    expect(page.locator("[data-left]")).to_contain_text(f"{left:,}")
    expect(page.locator(".rating")).to_contain_text("Already known")
    for part in (button(page, "Next"), page.locator("[data-played]"), page.locator(".verdicts")):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".better")).to_be_visible()
    expect(page.locator(".turning")).to_be_hidden()
    note(page, cell).click()
    expect(step_text(page)).to_contain_text("can’t be")
    button(page, "Show me why").click()
    expect(step_text(page)).to_contain_text(question.replace("+", " + "))
    expect(page.locator(".moves .row").first).to_contain_class("pointed")
    for part in (step_text(page), page.locator("notes-sheet")):
        expect(part).to_be_in_viewport(ratio=0.99)
    read_steps(page)
    expect(note(page, cell).first).to_have_attribute("data-auto", "no")
    button(page, "Got it").click()
    expect(note(page, cell).first).to_have_attribute("data-mark", "no")

    button(page, "Try it from here").click()
    expect(page.locator("main[data-duty=ask] [data-panel=log] .row")).to_have_count(1)

    page.goto(link)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save to a file").click()
    file = tmp_path / download.value.suggested_filename
    file.write_text(download.value.path().read_text(), encoding="utf-16", newline="\r\n")
    page.goto("/")
    page.get_by_role("link", name="Open a saved game").click()
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.locator(".praise")).to_contain_text(f"down to {left:,}")
    assert not page.url.endswith(link)


@on_both
def test_finding_out_and_keeping_the_turn_are_drawn_apart(devices, http):
    table = Table("where").hide("01234501", "01234501")
    table.ask(0, "is the sum of the top row even")
    table.play(0, "resign")
    page = devices.new(PHONE)
    page.goto(f"/r/{upload(http, table)}")
    expect(page.locator(".verdicts")).to_have_text("A fine question")
    expect(page.locator(".gauge")).to_have_text(["Finds out the most there is to find", "Risks the turn"])
    assert [gauge.locator(".icon").count() for gauge in page.locator(".gauge").all()] == [4, 2]
    expect(page.locator(".ideas")).to_have_text("New ideas: sums, odd or even")
    expect(page.locator(".better b")).to_have_text("Is the sum of the top row not a multiple of 5?")
    lit = page.locator(".known .room.lit")
    assert [room.get_attribute("data-value") for room in lit.all()] == ["0", "1", "2"]
    button(page, "Next").click()
    expect(lit).to_have_count(0)


@on_both
def test_a_final_guess_that_breaks_a_clue_is_labelled_so(devices, http):
    table = solo("disguises", "012345", "A+B", "102345", preset="small")
    page = devices.new(PHONE)
    page.goto(f"/r/{upload(http, table)}?move={table.last.seq}")
    expect(page.locator(".verdicts")).to_have_text("Didn’t fit the clues")


def test_a_played_game_leads_to_a_review_that_anyone_with_the_link_can_open(devices):
    player, friend = devices.new(secure=False), devices.new(secure=False)
    start(player, "codebreaker", "On your own")
    guess(player, "123")
    if player.locator("main[data-phase=play]").count():
        player.get_by_label("Menu").click()
        button(player, "Give up").click()
        player.wait_for_timeout(400)
        button(player, "Tap again to give up").click()
    player.get_by_role("link", name="Look back").click()
    button(player, "Copy link").click()
    expect(player.locator("copy-link [role=status]")).not_to_be_empty()
    friend.goto(player.get_by_label("Link to this review").input_value())
    friend.locator(".moves").scroll_into_view_if_needed()
    expect(friend.locator(".moves .stars")).not_to_be_empty()
    expect(friend.locator(".ending")).to_have_count(0)
    friend.keyboard.press("ArrowRight")
    expect(friend.locator(".ending .tile")).to_have_count(3)
    expect(button(friend, "Try it from here")).to_be_hidden()


@pytest.mark.parametrize("key", GAMES)
@on_both
def test_the_projector_hides_each_moment_until_it_is_asked_for(devices, http, key):
    table = played_out(key, levels=("hard", "hard"))
    third = [row for row in table.state.history if row.seat == 0][2]
    page = devices.new(PROJECTOR)
    page.goto(f"/r/{upload(http, table)}?show=projector&move={third.seq}")
    expect(page.locator(".moves .row:visible")).to_have_count(2)
    expect(page.locator("notes-sheet")).to_be_hidden()
    expect(page.locator(".moment")).to_be_hidden()

    button(page, "What did they know here?").click()
    for part in ("[data-left]", "notes-sheet", ".verdicts", ".advice"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".moves .row:visible")).to_have_count(1)
    expect(page.locator("notes-sheet")).to_be_hidden()
    page.keyboard.press("PageDown")
    expect(page.locator("notes-sheet")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.locator("[data-title]")).to_contain_text(" 3 of ")
    button(page, "Owl").click()
    expect(button(page, "Owl")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("document.documentElement.scrollHeight") == PROJECTOR[1]


@on_both
def test_a_groups_rounds_are_links_and_its_guesses_are_named(devices, http):
    page = devices.new()
    page.goto(f"/r/{upload(http, group_rounds())}")
    expect(page.locator(".moves .by")).to_have_text(["Seat 1", "Seat 2"])
    page.get_by_role("link", name="Round 2").click()
    expect(page.locator(".moves .by")).to_have_text(["Seat 0"])


@on_both
@pocket_every_time
def test_a_bad_file_gets_its_message_and_another_can_be_chosen(devices):
    page = devices.new(PHONE)
    page.goto("/open")
    newer = b'{"format": "numbersleuth-match", "version": 99}'
    for content, words in ((newer, "newer Number Sleuth"), (b"\0" * (MOST_BYTES + 1), "too big")):
        page.get_by_label("Choose a file").set_input_files(
            {"name": "a.json", "mimeType": "", "buffer": content}
        )
        expect(page.get_by_role("alert")).to_contain_text(words)
    devices.forgive("422")
