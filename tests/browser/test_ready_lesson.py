"""A ready lesson from its first step to next week, and handicaps at home."""

import re
import subprocess

from playwright.sync_api import expect

from tests.support.browser import PHONE, PROJECTOR, Devices
from tests.support.editions import on_both, pocket_every_time
from tests.support.lessons import Lesson, join_lesson, team_dialog
from tests.support.playing import (
    answer,
    ask,
    button,
    claim,
    disguise_of,
    headline,
    hide_house,
    name_on_board,
    so_far,
    start,
    take_device,
    tap_board,
    type_question,
    wait_for_duty,
)
from tests.support.server import Server

SENTENCE = "It’s not <b>upstairs</b>, and not bottom left"


def press_next(desk, words):
    control = desk.locator(".bar .primary")
    expect(control).to_contain_text(words)
    desk.locator(".tap-shield").wait_for(state="detached")
    control.click()
    # It asks first if the desk, which may be a moment behind, thinks that a game is going on.
    if desk.locator("[data-confirming]").count():
        desk.wait_for_timeout(600)
        desk.locator("[data-confirming]").click()


def test_a_ready_lesson_runs_by_next_alone_and_the_class_resumes_after_a_restart(browser, tmp_path):
    with Server(tmp_path) as server:
        devices = Devices(browser, server.url)
        desk, wall, fox, owl = devices.new(), devices.new(PROJECTOR), devices.new(PHONE), devices.new(PHONE)
        desk.goto("/teach")
        button(desk, re.compile("Open it: Turn it round")).click()
        code = desk.locator(".desk-links .join-code").inner_text()
        wall.goto(desk.get_by_role("link", name="Open the projector").get_attribute("href"))
        join_lesson(fox, code, "Fox")
        join_lesson(owl, code, "Owl")
        dialog = team_dialog(desk, "Owl")
        dialog.get_by_text("Support").click()
        dialog.get_by_label("Bigger").check()
        dialog.get_by_label("Notes fill themselves in").check()
        expect(dialog.locator("[data-supported]")).to_have_text("bigger, notes")
        button(dialog, "Close").click()

        press_next(desk, "Ask anything")
        expect(desk.get_by_text("The class game is played on")).to_be_visible()  # the socket has redrawn it
        expect(desk.get_by_label("Link to the projector")).to_have_value(wall.url)
        ask(wall, "is 1 upstairs")
        press_next(desk, "Two questions")
        expect(wall.get_by_text("Talk it over!")).to_have_count(2)
        press_next(desk, "reveal")
        expect(wall.get_by_text("192")).to_have_count(2)

        press_next(desk, "The class asks")
        expect(fox.locator(".row")).to_contain_text("Is 1 in the top row?")
        for team in fox, owl:
            team.wait_for_selector("body:not(.unready) .proposing")
        type_question(fox, "is 2 not in the top left")
        tap_board(owl, "3", "01")
        so_far(owl).wait_for()
        for team in fox, owl:
            button(team, "Send").click()
            expect(team.get_by_text("Your team suggests")).to_be_visible()
        expect(desk.locator(".region-responses .chip")).to_have_count(2)
        press_next(desk, "start the vote")
        for team in fox, owl:
            button(team, re.compile("Is 3 in the top row")).click()
        expect(wall.get_by_text("2 of 2 teams have voted")).to_be_visible()
        press_next(desk, "close the vote")
        expect(wall.get_by_text("2 votes, and we tried it")).to_be_visible()

        press_next(desk, "Team against team")
        hide_house(fox, "01234501")  # for Owl, who hunts a bigger house
        hide_house(owl, "3210")
        if "Owl" in desk.locator(".who .name").first.inner_text():
            ask(owl, "is 8 on the bottom")
            answer(fox, False)
        ask(fox, "is 1 on top")
        answer(owl, False)
        ask(owl, "is 7 on the bottom")
        answer(fox, False)
        expect(owl.locator("[data-cell='6:3']")).to_have_attribute("data-auto", "no")
        claim(fox, "3210")
        expect(headline(fox)).to_have_text("You win!")

        press_next(desk, "How do you know?")
        fox.wait_for_selector("body:not(.unready) .picks")
        for clue in "Is 3 in the top row?", "anywhere but":
            fox.get_by_text(clue).first.click()
        fox.get_by_label("Your sentence").fill(SENTENCE)
        fox.reload()
        expect(fox.get_by_label("Your sentence")).to_have_value(SENTENCE)
        button(fox, "Send it to your teacher").click()
        expect(desk.locator(".explanations")).to_contain_text("clues 1 and 3: just enough")
        button(desk, re.compile("Show: Fox’s answer")).click()
        expect(wall.locator("blockquote")).to_have_text(SENTENCE)
        expect(wall.locator("body")).not_to_contain_text("Fox")
        press_next(desk, "show the proof")
        expect(wall.get_by_text("One way to see it")).to_be_visible()
        press_next(desk, "finish the lesson")
        expect(owl.get_by_text("the end of today’s lesson")).to_be_visible()
        assert devices.errors == []
        desk_path = desk.url.removeprefix(server.url)
        devices.close()

        server.kill()
        server.start()
        devices = Devices(browser, server.url)
        desk, fox, owl = devices.new(), devices.new(PHONE), devices.new(PHONE)
        desk.goto(desk_path)
        press_next(desk, "Start the next lesson")
        expect(desk.locator("#meeting .primary")).to_have_accessible_name("Start Many at once")
        desk.locator("#meeting .primary").click()
        expect(desk.get_by_role("heading", name="Not here yet")).to_be_visible()
        for page, name in (fox, "Fox"), (owl, "Owl"):
            page.goto(f"/l/{code}")
            button(page, name).click()
            expect(page.get_by_role("heading", level=1)).to_contain_text(name)
        expect(team_dialog(desk, "Owl").locator("[data-supported]")).to_have_text("bigger, notes")
        button(desk.locator("#team"), "Close").click()
        press_next(desk, "Sums")
        expect(fox.locator(".tutor")).to_contain_text("add up to 5")
        desk.goto(f"{desk_path}/summary")
        expect(desk.get_by_role("heading", name="How their reasoning has widened")).to_have_count(2)
        desk.pdf(path=tmp_path / "summary.pdf")
        printed = subprocess.run(["pdftotext", tmp_path / "summary.pdf", "-"], capture_output=True, text=True)
        assert "<b>upstairs</b>" in printed.stdout
        assert devices.errors == []
        devices.close()


def test_a_wrong_answer_to_the_classs_puzzle_names_a_clue_and_the_right_one_reaches_the_desk(devices, http):
    lesson, page, desk = Lesson(http, "disguises", "starter"), devices.new(PHONE), devices.new()
    join_lesson(page, lesson.code, "Fox")
    desk.goto(lesson.desk)
    button(desk, "Start round 1").click()
    desk.get_by_label("Solve a puzzle").check()
    button(desk, "Start the round").click()
    wait_for_duty(page, "ask")
    right = disguise_of(page)
    button(page, "Answer").click()
    name_on_board(page, right[1:] + right[0])
    button(page, "Check it").click()
    expect(page.get_by_role("alert")).to_contain_text("doesn’t fit clue")
    expect(desk.locator(".tables")).to_contain_text("1 wrong answer")
    name_on_board(page, right)
    button(page, "Check it").click()
    expect(page.locator(".tutor")).to_contain_text("You solved it")
    expect(desk.locator(".tables")).to_contain_text("solved")
    for _ in range(2):  # half an answer to one puzzle is no part of the next
        earlier = page.url
        lesson.start(kind="puzzle")
        expect(page).not_to_have_url(earlier)
        button(page, "Answer").click()
        expect(page.locator(".naming strong")).to_contain_text("A, B, C")
        name_on_board(page, "1")


@on_both
@pocket_every_time
def test_a_small_child_races_a_big_one_on_one_device_and_each_looks_back_at_their_own_house(devices):
    page = devices.new(PHONE)
    start(page, "where", "One device", name="Ten", others="Six", handicap="4 pieces in four rooms")
    for name, house in ("Ten", "0123"), ("Six", "01234501"):
        page.wait_for_selector(".cover")
        take_device(page, name)
        hide_house(page, house)
    page.wait_for_selector(".cover")
    take_device(page, "Ten")
    ask(page, "is 8 on the bottom")
    take_device(page, "Six")
    wait_for_duty(page, "ask")
    tap_board(page, "4", "23")
    so_far(page).wait_for()
    button(page, "Ask").click()
    expect(page.locator("[data-panel=log] .row")).to_contain_text("Yes")
    claim(page, "0123")
    expect(headline(page)).to_contain_text("Six")
    page.get_by_role("link", name="Look back").click()
    for name, cells in ("Ten", 48), ("Six", 16):
        page.locator("[data-trail]").filter(has_text=name).click()
        expect(page.locator("match-replay notes-sheet .mark")).to_have_count(cells)
