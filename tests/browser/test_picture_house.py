"""The picture house, played by taps alone on a phone, with all its text hidden."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.editions import on_both
from tests.support.pictured import EAR, NO_TEXT, at_hand, heard, tap_picture
from tests.support.playing import join, moving, start

NO_VOICE = "delete window.speechSynthesis"
GROWN_UP_WORDS = re.compile(r"column|in use|claim", re.IGNORECASE)
ALL_WORDS = """() => document.body.textContent + [...document.querySelectorAll("[aria-label], [placeholder]")]
  .map((part) => part.getAttribute("aria-label") + part.placeholder)"""


def child(devices, ears=EAR):
    page = devices.new(PHONE)
    page.add_init_script(NO_TEXT + ears)
    return page


def drawn(place):
    """A pictogram's pictures by name, with "not" after one that is ringed and barred."""
    return place.locator(".pictogram").last.evaluate(
        """row => [...row.querySelectorAll("img, .icon use")]
          .map((part) => part.src ?? part.getAttribute("href"))
          .map((address) => address.match(/(?:art\\/|#i-)([\\w-]+)/)[1]).join(" ")"""
    )


def hide(page, rooms):
    for room in rooms:
        tap_picture(at_hand(page, "place").locator(".room").nth(room))
    moving(page, lambda: tap_picture(at_hand(page, "hide")))


def pick(page, who, room):
    tap_picture(at_hand(page, "who").locator("button").nth(who))
    tap_picture(at_hand(page, "where").locator(".whole-room").nth(room))
    return at_hand(page, "ask")


def mark(page, how):
    face = at_hand(page, f"mark-{how}")
    cell = page.locator(".mark[data-tap]").get_attribute("data-cell")
    tap_picture(face)
    expect(page.locator(f"[data-cell='{cell}']")).to_have_attribute("data-mark", how)


def give(page, answer):
    moving(page, lambda: tap_picture(page.locator(f".answering .{answer}")))


def take_a_step(page, cue):
    """Follow the hand. With a choice, take the first that is open. Say Yes, unless the eyes appear."""
    if cue == "who":
        who = page.evaluate("document.querySelector('notes-sheet').answer().indexOf(null)")
        room = page.locator(f"[data-cell^='{who}:'][data-mark='']").first.get_attribute("data-cell")[-1]
        ask = pick(page, who, int(room))
        moving(page, lambda: tap_picture(ask))
    elif cue == "answer":
        seq = page.locator("main").get_attribute("data-seq")
        tap_picture(page.locator(".answering .yes"))
        page.wait_for_selector(f"main:not([data-seq='{seq}']), .look-again")
        if page.locator(".look-again").count():
            give(page, "no")
    elif cue == "know":
        tap_picture(at_hand(page, cue))
        moving(page, lambda: tap_picture(at_hand(page, "name-all")))
    else:
        mark(page, cue.removeprefix("mark-"))


@on_both
def test_from_the_home_page_to_a_rematch_with_no_text_and_no_voice(devices):
    page = child(devices, NO_VOICE)
    page.goto("/")
    tap_picture(page.locator("main a:has(img)"))
    page.wait_for_url("**/pictures")
    page.wait_for_selector("body:not(.unready)")
    tap_picture(at_hand(page))
    page.wait_for_url("**/m/*")
    expect(page.locator("house-placer .room")).to_have_count(4)
    hide(page, [3, 0, 3])
    for _ in range(200):
        page.evaluate("new Promise((done) => setTimeout(done))")
        cue = page.wait_for_selector("main:not([data-next=''])").get_attribute("data-next")
        assert not GROWN_UP_WORDS.search(page.evaluate(ALL_WORDS))
        if cue == "again":
            break
        if cue:
            take_a_step(page, cue)
    expect(page.locator(".podium .icon-cup")).to_be_in_viewport()
    first = page.url
    tap_picture(at_hand(page, "again"))
    page.wait_for_url(lambda url: url != first)
    at_hand(page, "place")
    devices.forgive("409")


def test_every_moment_is_both_drawn_and_spoken(devices):
    fox, owl = child(devices), child(devices)
    join(owl, start(fox, "where", "Two devices", name="Fox", preset="picture-small"), "Owl")
    hide(fox, [0, 1, 2])
    assert re.search("Fill your house.*Grandma.*the cat.*the dog.*yellow lock", heard(fox))
    expect(fox.locator(".turn .icon-wait")).to_be_visible()
    hide(owl, [1, 0, 0])

    # Is Grandma anywhere but the bathroom? She isn't, and Owl slips.
    pick(fox, 0, 1)
    assert re.search("Your turn.*above the roof.*Now tap a room.*Is Grandma in the bathroom", heard(fox))
    expect(fox.locator(".turn .icon-smiley")).to_be_visible()
    plain = drawn(fox.locator(".so-far"))
    tap_picture(fox.locator("[data-turn]"))
    expect(fox.locator(".so-far .icon-not")).to_be_visible()
    moving(fox, lambda: tap_picture(at_hand(fox, "ask")))
    expect(owl.locator("main")).to_have_attribute("data-next", "answer")
    assert drawn(owl.locator(".put")) == f"{plain} not"
    assert "Fox asks: Is Grandma anywhere but the bathroom? Look at your house." in heard(owl)
    assert all(owl.locator(f".answering .{word}").bounding_box()["height"] >= 80 for word in ("yes", "no"))
    tap_picture(owl.locator(".answering .yes"))
    expect(owl.locator(".toast")).to_have_css("background-image", re.compile("eyes.svg"))
    assert heard(owl).startswith("Look again at your house.")
    devices.forgive("409")
    give(owl, "no")

    ask = pick(owl, 0, 3)
    moving(owl, lambda: tap_picture(ask))
    give(fox, "no")
    at_hand(fox, "mark-yes")
    assert re.search("No. Owl’s turn.*Your turn. To ring Grandma in the bathroom", heard(fox))

    # A hint finds the same mark, and then one suggests a question.
    assert hint(fox) == ["bulb unknown", f"{plain} not", plain, plain]
    assert "Grandma must be in the bathroom" in heard(fox)
    mark(fox, "yes")
    assert hint(fox)[-1].split()[1] == "in"
    assert "You could ask “Is the cat upstairs?”" in heard(fox)
    at_hand(fox, "ask")
    assert drawn(fox.locator(".so-far")).split()[1] == "in"
    tap_picture(fox.locator("question-box [type=reset]"))

    # Fox has a hunch, and says where they all are.
    tap_picture(fox.locator("[data-naming=on]"))
    for name in "the cat", "the dog":
        expect(fox.locator(f".mark[data-tap][data-label^='{name}']")).to_have_count(4)
        assert f"Where is {name}?" in heard(fox)
        assert drawn(fox.locator(".named")).endswith("in unknown")
        tap_picture(at_hand(fox, "name").first)
    moving(fox, lambda: tap_picture(at_hand(fox, "name-all")))
    at_hand(fox, "again")
    expect(fox.locator(".podium .icon-smiley")).to_be_visible()
    assert re.search("Is the dog in the bedroom. Yes. You win!.*play again", heard(fox))


@on_both
def test_two_children_are_told_to_pass_one_device(devices):
    page = child(devices)
    page.goto("/rules/where/pictures")
    tap_picture(page.locator("main button").last)
    for _ in range(2):
        uncover(page)
        for room in range(3):
            tap_picture(at_hand(page, "place").locator(".room").nth(room))
        tap_picture(at_hand(page, "hide"))
    uncover(page)
    ask = pick(page, 0, 3)
    moving(page, lambda: tap_picture(ask))
    tap_picture(at_hand(page, "pass"))
    uncover(page)
    at_hand(page, "who")


def uncover(page):
    page.wait_for_selector("body:not(.unready) .cover")
    assert heard(page).startswith("Pass it to")
    tap_picture(page.locator(".cover a"))


def hint(page):
    """The last row of pictures in each step."""
    tap_picture(page.locator("[data-hint]"))
    expect(page.locator(".drawn-step")).to_be_visible()
    steps = []
    while page.locator(".helping").is_visible():
        steps.append(drawn(page.locator(".drawn-step")))
        tap_picture(page.locator(".helping .primary"))
    return steps
