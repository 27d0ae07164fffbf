"""A child who can't read, in the picture house: all text is hidden, and they tap where the hand points."""

from playwright.sync_api import expect

from tests.support.editions import file_address

# Text keeps its space, but can't be seen. Icons are strokes in the current colour, which this leaves alone.
NO_TEXT = """
const sheet = new CSSStyleSheet();
sheet.replaceSync(`*, ::before, ::after, ::placeholder {
  -webkit-text-fill-color: transparent !important; text-decoration: none !important }
  text { visibility: hidden }`);
document.adoptedStyleSheets = [sheet];
"""
# Headless Chromium has no voices, so this notes what it is asked to say.
EAR = r"""
window.said = [];
speechSynthesis.speak = ({ text }) => text && said.push(text.replace(/[\u2068\u2069]/g, ""));
"""

_HANDS = """(hand) => [...document.querySelectorAll("main *")].filter((part) => {
  const { content, backgroundImage } = getComputedStyle(part, "::before");
  return part.offsetParent && content !== "none" && backgroundImage.includes(hand);
}).map((part) => (part.dataset.handAt = window.hands = (window.hands ?? 0) + 1))"""


def at_hand(page, cue=None):
    """Whatever the hand is on, once the page has come to that cue."""
    if cue:
        expect(page.locator("main")).to_have_attribute("data-next", cue)
    marked = page.evaluate(_HANDS, file_address(page, "/games/where/hand.svg"))
    assert marked, f"No hand is on show for {cue}"
    return page.locator(", ".join(f"[data-hand-at='{each}']" for each in marked))


def tap_picture(control):
    """Tap a control, which must be on the screen without scrolling, and have a picture."""
    expect(control).to_be_in_viewport(ratio=0.95)
    drawn = control.locator("xpath=..") if "whole-room" in (control.get_attribute("class") or "") else control
    expect(drawn.locator("img:visible, svg:visible").first).to_be_visible()
    control.tap()


def heard(page):
    """All that has been said since the last time of asking."""
    return " ".join(page.evaluate("said.splice(0)"))
