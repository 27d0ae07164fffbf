"""The one page behaves as many pages do."""

from playwright.sync_api import expect

from tests.pocket.finishing import begin
from tests.support.browser import PHONE
from tests.support.playing import button, tap_digits


def test_back_and_forward_and_the_title(pockets):
    page = pockets.new(PHONE)
    page.goto("/")
    page.get_by_role("link", name="Solve a puzzle").click()
    button(page, "Easy One small step at a time").click()
    expect(button(page, "Answer")).to_be_visible()
    puzzle = page.url
    assert "puzzle" in page.title()
    page.go_back()
    expect(page.get_by_role("heading", name="Solve a puzzle")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("link", name="Solve a puzzle")).to_be_in_viewport()  # as it had been scrolled
    page.go_forward()
    page.go_forward()
    expect(button(page, "Answer")).to_be_visible()
    assert page.url == puzzle
    expect(page.tab.locator("iframe")).to_have_count(1)


def test_the_rules_lead_back_to_the_game(pockets):
    page = pockets.new(PHONE)
    begin(page, "codebreaker")
    tap_digits(page, "12")
    page.get_by_label("Menu").click()
    page.get_by_role("link", name="How to play").click()
    page.get_by_role("link", name="Back to your game").click()
    expect(page.get_by_label("Your guess")).to_have_value("12")


def test_an_address_that_leads_nowhere_has_a_way_home(pockets):
    page = pockets.new()
    for path in (
        "/m/ZZ22",
        "/r/ZZ22?move=x",
        "/p/none",
        "/desk/2222CD",
        "/play/chess",
        "/puzzles/new",
        "/l/22",
    ):
        page.goto(path)
        expect(page.get_by_role("heading")).to_have_text("That didn’t work")
        assert "your fault" not in page.content()
        page.get_by_role("link", name="Go to the home page").click()
        expect(button(page, "Play now: Codebreaker")).to_be_visible()


def test_whatever_needs_a_server_says_so_and_offers_no_button(pockets):
    page = pockets.new()
    for path in ("/play/codebreaker", "/teach", "/print"):
        page.goto(path)
        expect(page.get_by_text("running on a server")).to_be_visible()
        expect(page.get_by_text("Two devices", exact=True).or_(page.get_by_label("Heading"))).to_have_count(0)
    page.get_by_role("link", name="What is that?").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the licences").click()
    licences = download.value.path().read_text("utf-8")
    assert all(name in licences for name in ("Pyodide", "NumPy", "Open Font License", "jinja2", "rapidfuzz"))


def test_pages_that_have_been_left_are_let_go(pockets):
    page = pockets.new()
    code, devtools = begin(page, "where"), page.context.new_cdp_session(page.tab)

    def documents_after(visits):
        for _ in range(visits):
            for path in ("/", f"/m/{code}"):
                page.tab.evaluate("path => { location.hash = path }", path)
                page.tab.wait_for_function(
                    "path => document.querySelector('#page')?.site.here === path", arg=path
                )
        page.wait_for_timeout(1000)
        devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters")["documents"]

    assert documents_after(1) + 4 > documents_after(10)
