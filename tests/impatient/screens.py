"""All that the impatient player knows of the screens. The rest of it finds controls by looking."""

import json

from tests.support.lessons import choose_game

OVERLAYS = ".menu[open] > .card, .toast, .notice"
# The ways to put away whatever has the place of the way to ask.
IN_THE_DOCKS_PLACE = (
    "[data-step=close], [data-unfold][aria-pressed=true], [data-pencil=done], [data-naming=off]"
)
PARTS = {
    # What offers the move that a seat owes.
    "hide": "form.hide .primary",
    "ask": f"main[data-duty=ask] :is(.asking .entry button, {IN_THE_DOCKS_PLACE})",
    "answer": ".answering button",
    "correct": ".dispute summary",
    "pass": "a[data-replace]",
    "result": ".result .headline",
    "overlay": OVERLAYS,
    "closer": "dialog [data-closes]",
    "paced": "[data-pace]:not(:has([value='0']:checked))",
    "pause cover": "#paused",
    "spared the pause": ".lobby, form[action$='/join']",
    "way back": "a[href^='/l/']",
    "puzzle": "header [data-naming=on], main.puzzle[data-outcome] [data-step=close]",
    # The projector's scenes. A review has a replay too.
    "replay": "match-replay [data-by]",
    "join": ".welcome",
    "game": "main.class-game",
    "spotlight": ".beams",
}
ROLES = {
    "field": "textarea, input:read-write",
    "opener": "summary, [data-opens]",
    "dialog opener": "[data-opens]",
    "piece": "[data-room], [data-digit]",
    "armed": "[data-confirming]",
    # A tap on one of these has no business with what has been typed or placed.
    "harmless": "summary, [data-opens], [data-closes], [data-unfold], [data-tick], [data-hint], [data-step]",
}
KNOWN = {
    "main": "main[data-code]",  # its data says which match it shows, and as of which move
    "lasting": "form.hide input, .asking input",  # kept even while the player is elsewhere
    "resting": "body:has(.menu[open]) notes-sheet *",  # a tap there only closes the menu
    "shield": ".tap-shield",
    "overlays": OVERLAYS,
    "parts": PARTS,
    "roles": ROLES,
}


def clear_the_way(device):
    """Close whatever is open over the page."""
    page = device.page
    while page.locator("dialog[open] [data-closes]").count():
        device.press("dialog[open] [data-closes]")
    for overlay in (".menu[open] > summary", ".toast", ".notice"):
        device.press(overlay, needed=False)


def take_the_device(device):
    """Go through the cover, on a device that is passed round."""
    while device.press(PARTS["pass"], needed=False):
        pass


def take_a_seat(device):
    """From an invitation: join if there is room, or else watch."""
    if "/j/" in device.page.url:
        device.press("main form :is(.primary, a)")
    device.press(""".news [data-move*='"return"']""", needed=False)


def play_again(device):
    device.press(".result .primary")


def from_the_menu(device, move):
    device.press(".menu > summary")
    device.confirm(f""".menu [data-move*='"{move}"']""")


def put_secret(device, place, secret):
    """Fill in the house, or the digits, inside `place`."""
    page = device.page
    if not page.locator(f"{place} house-placer").count():
        return page.locator(f"{place} digit-pad input").fill(secret)
    placed = page.locator(f"{place} house-placer > input").get_attribute("data-draft")
    for number, (was, room) in enumerate(zip(placed, secret, strict=True), start=1):
        if was != room:
            device.press(f"{place} .tray [data-number='{number}'][aria-pressed=false]", needed=False)
            device.press(f"{place} [data-room='{room}']")
    return None


def hide(device, secret):
    """With None, it is kept on paper."""
    if secret is None:
        return device.press("form.hide [data-move*=paper]")
    put_secret(device, "form.hide", secret)
    return device.press("form.hide .primary")


def bring_up_the_dock(device):
    while device.press(f":is({IN_THE_DOCKS_PLACE})", needed=False):
        pass


def ask(device, words):
    bring_up_the_dock(device)
    device.page.locator(".asking .entry input").first.fill(words)
    device.page.wait_for_selector("question-box.reading", state="detached")
    device.press(".asking .entry .primary")


def name_on_the_board(device, secret):
    for slot, value in enumerate(secret):
        if device.page.locator(".close-up:visible").count():
            device.press(f".notes-row[data-slot='{slot}'] .row-name")
        device.press(f"[data-cell='{slot}:{value}']:enabled:not(.chosen)", needed=False)


def name_the_secret(device, game, secret):
    if game == "codebreaker":
        return ask(device, secret)
    bring_up_the_dock(device)
    device.press(".asking [type=reset]", needed=False)
    device.press("[data-naming=on]")
    name_on_the_board(device, secret)
    return device.press(".naming .primary")


def answer(device, fields, place=".answering"):
    """`fields` are those of the answering move."""
    if "exact" in fields:
        for mark, count in fields.items():
            device.press(f"{place} label:has([name={mark}][value='{count}'])")
        return device.press(f"{place} .primary")
    move = json.dumps({name: value for name, value in fields.items() if value is not None})
    return device.press(f"{place} [data-move='{move}']")


def correct(device, seq, fields):
    row = f".dispute [data-seq='{seq}']"
    device.press(f"{row} details:not([open]) summary", needed=False)
    answer(device, fields, row)


def solve_the_puzzle(device, secret):
    bring_up_the_dock(device)  # this also leaves a worked solution
    if device.press("header [data-naming=on]", needed=False):
        name_on_the_board(device, secret)
        device.press(".naming .primary")


def try_from_the_review(device):
    device.press("[data-try]")


def join_the_lesson(device):
    device.press("details:not([open]):has([data-post=teams]) summary", needed=False)
    for name in device.page.locator("form[data-post=teams] input:visible").all():
        name.clear()
    device.press("button[data-post=teams], form[data-post=teams] button")


def join_a_team(device, team_code):
    device.press("details:not([open]):has([name=team_code]) summary", needed=False)
    device.page.locator("[name=team_code]").fill(team_code)
    device.press("form[data-post=devices] button")


def flip(desk, switch):
    desk.press(f".bar [data-key={switch}]")


def start_a_round(desk, game, preset):
    desk.press("[data-opens=round]")
    choose_game(desk.page.locator("#round"), game, preset)
    desk.press("#round label:has([name=pairing][value*=automatic])")
    desk.press("#round .primary")


def start_a_class_game(desk, game, preset, way):
    desk.press(":is([data-key=scene-game], .welcome [data-opens=class-game])")
    if desk.sight.modal:  # otherwise the last one has been brought back
        choose_game(desk.page.locator("#class-game"), game, preset)
        desk.press(f"#class-game label:has([name=way][value*={way}])")
        desk.press("#class-game .primary")


def remove_a_team(desk, team):
    desk.press(f"[data-team='{team}']")
    desk.confirm("#team [data-route=remove]")
