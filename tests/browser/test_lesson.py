"""A whole lesson, with a desk, a projector and a class, on a school's plain HTTP."""

import re
from itertools import permutations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from numbersleuth.games.codebreaker import score
from tests.support.browser import LAPTOP, PHONE, PROJECTOR
from tests.support.editions import in_pocket, on_both, pocket_every_time, saving_notes
from tests.support.lessons import (
    Lesson,
    choose_game,
    class_setting,
    join_lesson,
    join_team,
    open_desk,
    open_lesson,
    start_round,
    tap_twice,
    team_dialog,
)
from tests.support.playing import (
    answer,
    ask,
    ask_sum,
    button,
    cell,
    claim,
    guess,
    headline,
    hide_code,
    hide_house,
    moving,
    players,
    tap_board,
    wait_for_duty,
)


def tap_on_arrival(page, name):
    """A button shows before the scripts of a new page have run, and a test is quicker than a child."""
    button(page, name).wait_for()
    page.wait_for_load_state()
    button(page, name).click()


def crack_together(wall):
    """Guess the first code that fits the clues on the screen, until it is cracked."""
    codes = ["".join(digits) for digits in permutations("12345", 3)]
    while wait_for_duty(wall, "ask") == "ask":
        guess(wall, tried := codes[0])
        clue = wall.locator(".row .clue-words").last.inner_text()
        codes = [code for code in codes if str(score(code, tried)) == clue]


def test_the_lesson_runs_from_start_to_finish(devices):
    def device(size=LAPTOP):
        return devices.new(size, secure=False)

    desk, wall = device(), device(PROJECTOR)
    code, projector = open_lesson(desk, "where", "small")
    wall.goto(projector)
    expect(wall.locator(".join-code")).to_have_text(code)
    expect(wall.get_by_role("img", name="QR code")).to_be_visible()

    # The class cracks a beginner code together, from the projector's page alone.
    button(wall, "New class game").click()
    choose_game(wall.locator("#class-game"), "codebreaker", "beginner")
    button(wall, "Start the class game").click()
    crack_together(wall)
    expect(headline(wall)).to_have_text("The class solved it!")

    # Five teams join, and are paired. The odd one out plays the computer.
    button(desk, "Join code").click()
    teams = {name: device(PHONE if name == "Fox" else LAPTOP) for name in ("Fox", "Owl", "Hare", "Newt")}
    for name, page in teams.items():
        join_lesson(page, code, name)
        expect(page.get_by_role("heading", level=1)).to_contain_text(name)
    join_lesson(unnamed := device(), code)
    expect(wall.locator(".roll li")).to_have_count(5)
    teams[wall.locator(".roll li").last.inner_text()] = unnamed
    start_round(desk, "where", "small")
    for page in teams.values():
        page.wait_for_url("**/m/*")
    expect(desk.locator(".tables > li")).to_have_count(3)
    line_ups = {name: players(page).all_inner_texts() for name, page in teams.items()}
    odd = next(name for name, line_up in line_ups.items() if "Bimble" in line_up)
    first, second = next(line_up for line_up in line_ups.values() if "Bimble" not in line_up)
    asker, hider = teams[first], teams[second]

    # A latecomer takes the computer's place.
    join_lesson(late := device(), code, "Late")
    for page in late, teams[odd]:
        expect(players(page)).to_have_text([odd, "Late"])

    # A team-mate joins on a second device, proposes a question, and the first device asks it.
    hide_house(asker, "0123"), hide_house(hider, "3210")
    button(asker, "Team ideas").click()
    asker.get_by_text("Add a device").click()
    join_team(mate := device(), code, asker.locator(".team-code .join-code").inner_text())
    tap_on_arrival(mate, "Team ideas")
    mate.get_by_label("Your idea").fill("is 3 anywhere but the bottom right")
    button(mate, "Save it").click()
    button(asker, re.compile("Use it")).click()
    asker.wait_for_selector("question-box:not(.reading) .read-back > *", state="attached")
    assert "anywhere but" not in hider.content()
    moving(asker, button(asker, "Ask").click)
    answer(hider, True)
    expect(mate.locator(".ideas li")).to_have_count(0)
    button(mate, "Close").click()
    mate.locator("[data-cell='0:0']").click()
    expect(asker.locator("[data-cell='0:0']")).to_have_attribute("data-mark", "no")
    expect(hider.locator("[data-cell='0:0']")).to_have_attribute("data-mark", "")
    mate.close()

    # The teacher pauses everyone, and puts two questions side by side.
    button(desk, "Pause everyone").click()
    for page in (*teams.values(), late):
        expect(headline(page)).to_have_text("Paused: eyes on your teacher")
    desk.get_by_label("A question for the spotlight").fill("Is 3 in the bottom right?")
    desk.keyboard.press("Enter")
    expect(wall.locator(".beam")).to_have_count(1)
    button(desk, "Spotlight is 3 anywhere but the bottom right").click()
    expect(wall.locator(".beam .wonder")).to_have_count(2)
    desk.get_by_role("switch", name="Show what each would reveal").click()
    expect(wall.locator(".beam .left b")).to_have_text(["64", "192", "192", "64"])
    expect(wall.locator("body")).not_to_contain_text(first)
    button(desk, "Carry on").click()

    # A tablet dies. Its team carries on from another, with joining locked.
    class_setting(desk, "Joining").click()
    expect(desk.locator(".class-settings summary")).to_contain_text("joining off")
    desk.get_by_role("heading", level=1).click()
    expect(desk.get_by_role("switch", name="Joining")).to_be_hidden()
    dialog = team_dialog(desk, second)
    tap_twice(desk, button(dialog, "Move to another device"))
    expect(dialog).to_contain_text("no device now")
    expect(hider.get_by_role("heading", level=1)).to_have_text("Your team has moved")
    join_team(hider := device(), code, dialog.locator(".join-code").inner_text())
    button(dialog, "Close").click()
    ask(asker, "is 1 on the bottom row")
    answer(hider, True)

    # They finish early. One solves a puzzle, and is fetched from it by a pause and by the next round.
    claim(asker, "3210")
    expect(headline(asker)).to_have_text("You win!")
    hider.get_by_role("link", name="Back to the lesson").click()
    hider.get_by_role("link", name="Solve a puzzle").click()
    hider.wait_for_selector("main.puzzle")
    button(desk, "Pause everyone").click()
    expect(hider.locator("#paused")).to_be_visible()

    # The class replays one moment, just after the turning point.
    button(desk, f"Replay {first} and {second} on the projector").click()
    tap_on_arrival(wall, "Next")
    button(wall, "What did they know here?").click()
    expect(wall.locator("[data-left]")).to_contain_text("12 houses")

    # The next round is another game, and nobody rejoins. A removed team is taken out.
    start_round(desk, "codebreaker", "classic")
    for page in (*(teams | {second: hider}).values(), late):
        page.wait_for_selector("main.game-codebreaker[data-duty=hide]")
    hide_code(late, "007")
    tap_twice(desk, button(team_dialog(desk, "Late"), "Remove the team"))
    expect(late.get_by_text("Your teacher has taken your team out")).to_be_visible()
    expect(late.get_by_text("has locked this lesson")).to_be_visible()

    # Afterwards: the summary, its spreadsheet, and deleting it all.
    desk.get_by_role("link", name="Summary").click()
    sheet = desk.locator(".sheets section").filter(has=desk.get_by_role("heading", name=first, exact=True))
    expect(sheet).to_contain_text(f"Round 1, against {second}: won")
    expect(sheet.locator(".kinds")).to_contain_text("Negation")
    with desk.expect_download() as download:
        desk.get_by_role("link", name="Every question (CSV)").click()
    assert "is 3 anywhere but the bottom right,Yes" in Path(download.value.path()).read_text("utf-8-sig")
    desk.goto("/teach")
    desk.get_by_role("link", name=code).click()
    tap_on_arrival(desk, "More")
    tap_twice(desk, button(desk, "Delete this lesson"))
    desk.wait_for_url("**/teach")
    expect(desk.get_by_role("link", name=code)).to_have_count(0)
    for page, heading in (wall, "That didn’t work"), (asker, "The lesson has ended"):
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        page.close()
    for page in (*teams.values(), hider, late):
        page.close()
    devices.forgive("404")


@on_both
@pocket_every_time
def test_a_class_game_is_played_talked_over_and_replayed(devices):
    wall = devices.new(PROJECTOR)
    if in_pocket(wall):  # the desk's controls are on the projector's page
        open_desk(desk := wall, "codebreaker", "beginner")
        button(wall, "Play as a whole class").click()
    else:
        wall.goto(open_lesson(desk := devices.new(), "codebreaker", "beginner")[1])
        button(wall, "New class game").click()
    button(wall, "Start the class game").click()
    wait_for_duty(wall, "ask")

    for count, text in enumerate(("123", "345"), start=1):
        if in_pocket(wall) and not wall.locator("dialog[open]").count():
            wall.locator("[data-opens=spotlight]").click()
        desk.get_by_label("A question for the spotlight").fill(text)
        desk.keyboard.press("Enter")
        expect(wall.locator(".beam .wonder")).to_have_count(count)
    desk.keyboard.press("Escape")
    desk.get_by_role("switch", name="Show what each would reveal").click()
    expect(wall.locator(".beam .wonder")).to_have_count(0)
    for beam in wall.locator(".beam").all():
        assert sum(map(int, beam.locator(".left b").all_inner_texts())) == 60

    button(desk, "Class game").click()
    crack_together(wall)
    expect(headline(wall)).to_have_text("The class solved it!")
    desk.locator("[data-opens=replays]").click()
    button(desk.locator("#replays"), re.compile("Replay .*The class")).click()
    wall.wait_for_selector("match-replay")
    wall.reload()
    button(wall, "What did they know here?").click()
    expect(wall.locator("[data-left]")).to_contain_text("code")
    expect(wall.locator(".verdicts")).to_be_visible()


@on_both
def test_half_plays_half_on_the_projector_each_with_its_own_notes(devices, http):
    wall, lesson = devices.new(PROJECTOR), Lesson(http)
    wall.goto(lesson.projector)
    lesson.do("class-games", game="disguises", preset="small", way="halves", level="easy")
    expect(headline(wall)).to_have_text("Left half’s turn")
    wait_for_duty(wall, "ask")
    wall.get_by_label("Your sum").fill("A+B")
    moving(wall, button(wall, "Ask").click)
    expect(headline(wall)).to_have_text("Right half’s turn")

    mark = wall.locator("[data-cell='0:0']")
    with saving_notes(wall, seat=0):
        mark.click()
    wall.locator("[data-letter=C]").click()
    expect(button(wall, "Right half’s notes")).to_have_attribute("aria-pressed", "true")
    expect(mark).to_have_attribute("data-mark", "")
    wall.reload()
    button(wall, "Left half’s notes").click()
    expect(mark).to_have_attribute("data-mark", "no")
    for control in button(wall, "Ask"), wall.locator("[data-cell='5:5']"):
        expect(control).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", ["where", "disguises"])
@on_both
def test_a_half_notes_its_answer_in_its_own_notes_after_its_turn(devices, http, game):
    wall, lesson = devices.new((1280, 720)), Lesson(http)
    lesson.do("class-games", game=game, preset="classic", way="halves", level="easy")
    wall.goto(lesson.projector)
    if game == "where":
        ask(wall, "are there 3 empty rooms and no empty rooms")
    else:
        ask_sum(wall, "A+B")
    expect(headline(wall)).to_have_text("Right half’s turn")
    with saving_notes(wall, seat=0):
        if game == "where":
            tap_board(wall, "1", "012")
            button(wall, "Cross off").click()
        else:
            cell(wall, "6:3").click()
    expect(button(wall, "Left half’s notes")).to_have_attribute("aria-pressed", "true")


def test_pairing_by_hand_and_a_rematch_reach_pages_that_can_only_poll(devices, http):
    lesson = Lesson(http)
    desk, fox, owl = (devices.new() for _ in range(3))
    for page, name in (fox, "Fox"), (owl, "Owl"):
        page.route_web_socket("**/live*", lambda socket: socket.close())
        join_lesson(page, lesson.code, name)
    desk.goto(lesson.desk)
    start_round(desk, "codebreaker", "classic", "By hand")
    expect(desk.get_by_text("Tap a team, then the team that it will play.")).to_be_visible()
    button(team_dialog(desk, "Owl"), "Fox").click()
    expect(players(fox)).to_have_text(["Owl", "Fox"])

    wait_for_duty(fox, "hide")
    fox.get_by_label("Menu").click()
    tap_twice(fox, button(fox, "Give up"))
    fox.get_by_role("link", name="Back to the lesson").click()
    tap_on_arrival(fox, "Rematch with Owl")
    button(owl, "Yes, let’s play").click()
    for page in fox, owl:
        expect(players(page)).to_have_text(["Fox", "Owl"])

    tap_twice(desk, button(team_dialog(desk, "Owl"), "The computer"))
    expect(players(owl)).to_have_text(["Owl", "Bimble"])
    expect(fox.get_by_text("Your game will start here by itself.")).to_be_visible()
