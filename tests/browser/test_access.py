"""Every screen, for every child: WCAG 2.2 AA in both themes, big targets, and room at every size."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, PROJECTOR
from tests.support.editions import in_pocket
from tests.support.tour import POCKET_TOURS, TOURS

AXE = (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
WCAG = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
COLOURS = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}
ZOOMED = (LAPTOP[0] // 2, LAPTOP[1] // 2)  # a laptop at 200%

VIOLATIONS = """async runOnly =>
    (await axe.run({ runOnly, preload: false, resultTypes: ["violations"] })).violations
    .map(({ id, nodes }) => `${id}: ${nodes[0].target} ${nodes[0].any[0]?.message ?? ""}`)"""
# A link inside a sentence is as big as its words, as WCAG allows.
# A disabled mark lets taps through to its room or card.
SMALL_TARGETS = """() => [...document.querySelectorAll("button, summary, select, input, a")]
    .filter(target => target.checkVisibility() && !target.matches(".mark:disabled"))
    .filter(target => !target.matches("a") || getComputedStyle(target).display !== "inline")
    .filter(target => {
        const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
    }).map(target => target.outerHTML.slice(0, 90))"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".panel, .answering")]
    .some(box => box.scrollWidth > box.clientWidth)"""
# A grid of notes takes its shape for a new size in the frame after it is told.
REDRAWN = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
IN_SIGHT = """control => {
    scrollTo(0, 0);
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && bottom <= innerHeight && control.contains(over);
}"""


def faults(page, main_action):
    # For a moment after a tap, the guard against double taps covers the control that was tapped.
    expect(page.locator(".tap-shield")).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    for size in (PROJECTOR, ZOOMED, PHONE[::-1], LAPTOP, PHONE):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.evaluate(REDRAWN)
        if page.evaluate(TOO_WIDE):
            yield f"scrolls sideways at {size}"
        if main_action and size != ZOOMED and not main_action.evaluate(IN_SIGHT):
            yield f"the main action is out of sight at {size}"
        if size in (LAPTOP, PHONE):
            yield from (f"small target at {size}: {target}" for target in page.evaluate(SMALL_TARGETS)[:2])
        if size == LAPTOP:
            page.emulate_media(color_scheme="dark")
            yield from (f"dark: {violation}" for violation in page.evaluate(VIOLATIONS, COLOURS))
            page.emulate_media(color_scheme="light")
    yield from page.evaluate(VIOLATIONS, WCAG)


@pytest.mark.parametrize(
    ("edition", "tour"), [*(("server", tour) for tour in TOURS), *(("pocket", tour) for tour in POCKET_TOURS)]
)
def test_every_screen_is_open_to_everyone(devices, http, tour):
    page = devices.new(PHONE, secure=False)
    screens = (POCKET_TOURS if in_pocket(page) else TOURS)[tour](page, http)
    found = [f"{name}: {fault}" for name, action in screens for fault in faults(page, action)]
    if in_pocket(page):
        page.tab.evaluate(AXE)
        found += [f"round the page: {fault}" for fault in page.tab.evaluate(VIOLATIONS, WCAG)]
    devices.forgive("/j/ZZ22")
    assert not found, "\n".join(found)


def test_the_checks_notice_a_bad_page(devices):
    page = devices.new(PHONE)
    page.set_content("<p style='width: 900px; height: 700px; color: #ddd'>Faint</p><button>Far down</button>")
    found = " ".join(faults(page, page.locator("button")))
    for fault in ("sideways", "out of sight", "small target", "dark: color-contrast", "document-title"):
        assert fault in found
