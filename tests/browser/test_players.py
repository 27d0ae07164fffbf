"""Children who share a device each keep a name, a picture and what they have earned."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support import api
from tests.support.browser import PHONE
from tests.support.editions import on_both
from tests.support.playing import button, cell, guess, players, start, start_stage

FROZEN = Path(__file__).parents[1] / "fixtures/players/1.json"


def stored(page):
    return page.evaluate("JSON.parse(localStorage['#players'] ?? localStorage.players).players")


def bring(page, file):
    page.get_by_label("Open a file of players").set_input_files(file)


def win_a_stage(page):
    start_stage(page, "codebreaker", "compare")
    cell(page, "1:2").click(click_count=2)
    page.wait_for_selector("[data-goal=done]")


@on_both
def test_each_child_keeps_their_own_name_stars_and_bests(devices, records):
    page = devices.new(PHONE, secure=False)
    start(page, "codebreaker", "On your own")
    first = players(page).inner_text()
    code = start(page, "codebreaker", "On your own")
    expect(players(page)).to_have_text(first)
    guess(page, records.get(code).state.secrets[1])
    expect(page.locator(".feats")).to_have_text("Your best so far: 1 guess.")
    win_a_stage(page)

    page.goto("/players")
    page.get_by_label("Your name").fill("Fox")
    button(page, "New player").click()
    page.get_by_label("Your name").fill("fox")
    expect(page.get_by_role("alert")).to_contain_text("Fox is here already")
    page.get_by_label("Your name").fill("Owl")
    button(page, "lion").click()
    card = page.get_by_role("region", name="Codebreaker")
    expect(card).to_contain_text("0 of 36 stars")
    page.goto(f"/m/{code}")  # looking at Fox's win earns Owl nothing
    page.goto("/players")
    expect(card.get_by_text("Best at Classic")).to_be_hidden()
    button(page, "Fox").click()
    expect(card).to_contain_text("3 of 36 stars")
    expect(card.get_by_text("Best at Classic: 1 guess")).to_be_visible()
    assert [(each["name"], each["chosen"]) for each in stored(page)] == [("Fox", True), ("Owl", True)]
    assert stored(page)[1]["picture"] == "lion"

    start(page, "codebreaker", "A group, one screen", players="2")
    expect(players(page)).to_have_text(["Fox", "Owl"])
    start(page, "codebreaker", "On your own", name="OWL")
    page.goto("/")
    expect(page.get_by_role("link", name="Playing as Owl")).to_be_visible()


def test_a_win_against_a_rival_is_kept_and_a_guest_joins_by_their_own_name(devices, records, http):
    page = devices.new(PHONE)
    code = start(page, "disguises", "Play the computer", name="Fox", level="hard", preset="starter")
    fox = api.own_seat(page, http)
    fox.play("hide", digits="1234")
    fox.play("guess", digits=records.get(code).state.secrets[1])
    expect(page.locator(".feats")).to_contain_text("Your first win against this rival!")
    page.goto("/players")
    expect(page.locator(".beaten .won")).to_have_text(["Totbot beaten"])
    page.goto(f"/j/{api.create(http, mode='versus').code}")
    expect(page.get_by_label("Your name")).to_have_value("Fox")


@on_both
def test_players_go_to_another_device_and_are_never_the_worse_for_it(devices, tmp_path):
    page = devices.new(PHONE, secure=False)
    page.goto("/players")
    bring(page, FROZEN)
    expect(page.get_by_role("status")).to_have_text("Welcome, Zoë <b> and Tiger!")
    assert stored(page) == json.loads(FROZEN.read_text())["players"]
    expect(page.get_by_role("region", name="Which Number Where")).to_contain_text("5 of 36 stars")
    expect(page.get_by_text("Daily puzzles solved: 1")).to_be_visible()
    win_a_stage(page)
    page.goto("/daily/codebreaker/2027-01-04")
    cell(page, "0:1").click()
    page.goto("/players")
    assert "11-22-33" in page.evaluate("localStorage['#puzzles'] ?? localStorage.puzzles")
    before = stored(page)
    bring(page, FROZEN)  # an older file
    expect(page.get_by_role("status")).to_contain_text("Welcome")
    assert stored(page) == before

    with page.expect_download() as download:
        button(page, "Save players to a file").click()
    text, file = download.value.path().read_text("ascii"), tmp_path / "players.json"
    page.locator("[data-delete]").click()
    page.wait_for_timeout(600)
    page.locator("[data-delete]").click()
    expect(page.get_by_role("status")).to_have_text("Zoë <b> has been deleted.")
    assert "11-22-33" not in page.evaluate("localStorage['#puzzles'] ?? localStorage.puzzles")
    file.write_text(text.replace('find-one": 3', 'find-one": 30'))
    bring(page, file)
    expect(page.get_by_role("alert")).to_contain_text("Player 1, who starts on line 5, is not right.")
    assert stored(page) == before[1:]
    file.write_text(text, encoding="utf-16", newline="\r\n")
    bring(page, file)
    expect(page.get_by_role("status")).to_contain_text("Welcome")
    assert before[0] in stored(page)
    devices.forgive("/players/read")


def test_stars_go_to_whoever_began_the_stage_whatever_they_are_called_by_then(devices):
    page = devices.new(PHONE)
    start_stage(page, "codebreaker", "compare")
    stage = page.url
    page.goto("/players")
    page.get_by_label("Your name").fill("Fox")
    button(page, "New player").click()
    page.get_by_label("Your name").fill("Owl")
    page.goto(stage)
    cell(page, "1:2").click(click_count=2)
    page.wait_for_selector("[data-goal=done]")
    assert {each["name"]: each.get("stars") for each in stored(page)} == {
        "Fox": {"codebreaker compare": 3},
        "Owl": None,
    }
