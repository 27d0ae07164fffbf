"""What a player does on the screen."""

import re
import time

from playwright.sync_api import expect

from numbersleuth.games import disguises
from tests.support.browser import PHONE

ROOMS = ("top left", "top middle", "top right", "bottom left", "bottom middle", "bottom right")


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def start(page, game, way, **settings):
    """Start a match from the game's own page. Settings are by field name."""
    page.goto(f"/play/{game}")
    if settings.keys() - {"level"}:
        page.get_by_text("Settings").click()
    for name, value in settings.items():
        field = page.locator(f"[name='{name}']")
        if name == "level":
            page.get_by_role("radio", name=value).check()
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)
    button(page, re.compile(way)).click()
    page.wait_for_url("**/m/*")
    return page.url.split("/m/")[1]


def start_stage(page, game, stage):
    page.goto(f"/learn/{game}")
    page.locator(f".track [data-stage='{game}/{stage}']").click()
    page.wait_for_selector(".tutor")


def join(page, code, name):
    page.goto("/")
    page.get_by_label("Join code").fill(code)
    button(page, "Join").click()
    page.get_by_label("Your name").fill(name)
    button(page, "Join the game").click()
    page.wait_for_url("**/m/*")


def headline(page):
    return page.locator(".headline:visible")


def wait_for_duty(page, *duties):
    """Wait until the page owes one of these moves or the match is over, and say which."""
    wanted = ", ".join(["main[data-phase=finished]", *(f"main[data-duty={duty}]" for duty in duties)])
    found = page.wait_for_selector(wanted, state="attached")
    return found.evaluate("main => main.dataset.duty || 'finished'")


def moving(page, action):
    """Do something that makes a move, and wait until the page shows it."""
    before = page.locator("main").get_attribute("data-seq")
    action()
    expect(page.locator(f"main[data-seq='{before}']")).to_have_count(0)


def take_device(page, name):
    """Pass a shared device on, through its cover."""
    if not page.locator(".cover").count():
        page.get_by_role("link", name=f"Pass it to {name}").click()
    page.get_by_role("link", name=f"I’m {name}").click()
    page.wait_for_selector("main[data-duty]", state="attached")


def players(page):
    return page.locator(".players .name")


def pieces(page):
    return page.locator("house-placer:visible .squares .piece")


def tap_digits(page, digits):
    for digit in digits:
        page.locator(f"[data-digit='{digit}']:visible").click()


def hide_code(page, code):
    wait_for_duty(page, "hide")
    tap_digits(page, code)
    moving(page, button(page, "Hide it").click)


def guess(page, code):
    wait_for_duty(page, "ask")
    tap_digits(page, code)
    moving(page, button(page, "Guess").click)


def last_clue(page):
    row = page.locator("[data-panel=log] .row").last
    return row.locator(".icon-smiley").count(), row.locator(".icon-circle").count()


def choose_clue(form, exact, misplaced):
    form.locator(f"[name=exact][value='{exact}']").check()
    form.locator(f"[name=misplaced][value='{misplaced}']").check()
    form.get_by_role("button").click()


def give_clue(page, exact, misplaced):
    wait_for_duty(page, "answer")
    moving(page, lambda: choose_clue(page.locator(".answering form"), exact, misplaced))


def place_house(page, house):
    placer = page.locator("house-placer:visible")
    for number, room in enumerate(house, start=1):
        placer.locator(f".tray [data-number='{number}']").click()
        placer.locator(f"[data-room='{room}']").click()


def hide_house(page, house):
    wait_for_duty(page, "hide")
    place_house(page, house)
    moving(page, button(page, "Hide it").click)


def type_question(page, text):
    page.get_by_label("Your question").fill(text)
    page.wait_for_selector("question-box:not(.reading) .read-back > *", state="attached")


def tap_board(page, numbers="", *places):
    """Pick some numbers, then some rooms, rows or columns, each named by its rooms' digits."""
    for number in numbers:
        page.locator(f"house-board [data-number='{number}']").click()
    for rooms in places:
        page.locator(f"house-board [data-rooms='{rooms}']").click()


def so_far(page):
    """The question that taps have made."""
    return page.locator("question-box:not(.reading) .so-far")


def cell(page, name):
    """The mark for "slot:value", brought close up first if the grid is too small to tap."""
    if page.locator(".close-up:visible").count():
        page.locator(f".notes-row[data-slot='{name.split(':')[0]}'] .row-name").click()
    return page.locator(f"[data-cell='{name}']:enabled")


def name_on_board(page, secret):
    for slot, value in enumerate(secret):
        cell(page, f"{slot}:{value}").click()


def ask(page, text):
    wait_for_duty(page, "ask")
    type_question(page, text)
    moving(page, button(page, "Ask").click)


def answer(page, yes):
    wait_for_duty(page, "answer")
    moving(page, button(page.locator(".answering"), "Yes" if yes else "No").click)


def claim(page, house):
    wait_for_duty(page, "ask")
    button(page, "Claim").click()
    name_on_board(page, house)
    moving(page, button(page, "Ask them all").click)


def ask_sum(page, text):
    wait_for_duty(page, "ask")
    left, sign, right = text
    for name in (left, {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}[sign], right):
        page.locator(f"[data-letter='{name}'], sum-pad [aria-label='{name}']").click()
    moving(page, button(page, "Ask").click)


def answer_sum(page, letter):
    wait_for_duty(page, "answer")
    moving(page, button(page.locator(".answering"), letter or "Not a letter").click)


def final_guess(page, digits):
    wait_for_duty(page, "ask")
    button(page, "Final guess").click()
    name_on_board(page, digits)
    moving(page, button(page, "Make my guess").click)


def disguise_of(page):
    """The one that fits the clues on show."""
    rows = page.locator("[data-panel=log] .row").evaluate_all("rows => rows.map(row => row.innerText)")
    clues = (re.sub(r"^\d+|\s", "", row).replace("notaletter", "none") for row in rows)
    return (
        disguises.Position("starter")
        .read("\n".join(f"{clue[:3]}={clue[3:].lstrip('=')}" for clue in clues))
        .solution
    )


def double_tap(control):
    """Two taps on one spot, each with a `detail` of 1, and stamped 0.15 s apart however late they come."""
    page = control.page
    expect(control.locator("xpath=ancestor::body").locator(".tap-shield")).to_have_count(0)
    control.scroll_into_view_if_needed()
    box, touched, browser = control.bounding_box(), time.time(), page.context.new_cdp_session(page)
    tap = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    for when, pause in (touched, 150), (touched + 0.15, 600):
        for kind in "mousePressed", "mouseReleased":
            browser.send(
                "Input.dispatchMouseEvent", {**tap, "type": kind, "clickCount": 1, "timestamp": when}
            )
        page.wait_for_timeout(pause)


def houses_face_to_face(devices, **settings):
    """Fox and Owl on phones, with the houses 0123 and 3210, and Fox to ask."""
    fox, owl = devices.new(PHONE), devices.new(PHONE)
    join(owl, start(fox, "where", "Two devices", preset="small", name="Fox", **settings), "Owl")
    hide_house(fox, "0123")
    hide_house(owl, "3210")
    wait_for_duty(fox, "ask")
    return fox, owl
