"""Both forms play with no host, in a browser that has been closed and started again."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.pocket.finishing import PRESETS, begin, finish
from tests.support.browser import PHONE, lasting_browser
from tests.support.playing import button
from tests.support.pocket import Host, PocketPage


@contextmanager
def opened(playwright, profile, url, *, offline):
    """It must ask for nothing but its own files, and show no error."""
    with lasting_browser(playwright, profile, PHONE) as context:
        asked, errors = [], []
        context.set_offline(offline)
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        page = PocketPage(context.pages[0], url)
        page.goto("/")
        expect(page.get_by_text("Works offline")).to_be_visible()
        yield page
    assert asked
    assert [each for each in asked if not each.startswith((url, "blob:", "data:"))] == []
    assert errors == []


def finish_each_game(page):
    """The first was begun before the browser was closed."""
    page.get_by_role("link", name="Carry on with Codebreaker").click()
    for game in PRESETS:
        if game != "codebreaker":
            begin(page, game)
        button(page, "Hint").click()
        page.locator("[data-step=close]").click()
        finish(page, game)
    page.goto("/print?game=where")
    with page.expect_download() as download:
        button(page, "Download").first.click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_the_site_is_installed_from_a_sub_folder_and_outlasts_its_host(playwright, pocket_build, tmp_path):
    with Host(pocket_build) as host, opened(playwright, tmp_path, host.url, offline=False) as page:
        devtools = page.context.new_cdp_session(page.tab)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        devtools.send("Network.clearBrowserCache")
        begin(page, "codebreaker")
    with opened(playwright, tmp_path, host.url, offline=True) as page:
        finish_each_game(page)


def test_the_single_file_needs_nothing_beside_it(playwright, pocket_build, tmp_path):
    file = tmp_path / "Year 5’s games.html"
    shutil.copy(pocket_build / "number-sleuth.html", file)
    with opened(playwright, tmp_path / "profile", file.as_uri(), offline=True) as page:
        begin(page, "codebreaker")
    with opened(playwright, tmp_path / "profile", file.as_uri(), offline=True) as page:
        finish_each_game(page)


def test_on_plain_http_it_plays_and_does_not_claim_to_work_offline(pockets, host):
    page = PocketPage(pockets.new().tab, host.url.replace("127.0.0.1", "school.test"))
    begin(page, "codebreaker")
    finish(page, "codebreaker")
    page.goto("/")
    assert not page.evaluate("isSecureContext")
    expect(page.get_by_text("Needs a signal")).to_be_visible()
    expect(page.get_by_text("Works offline")).to_be_hidden()


def test_the_home_page_is_there_before_python_and_a_failed_download_carries_on(pockets):
    page = pockets.new(PHONE)
    page.context.route("**/runtime-*.bin", lambda route: route.abort())
    page.goto("/")
    expect(page.get_by_text("Not offline yet")).to_be_visible()
    button(page, "Play now: Digit Disguises").click()
    button(page, "Skip, and just play").click()
    button(page, "Close").click()  # and thinks better of it
    page.get_by_role("link", name="Learn to play Codebreaker").click()
    page.at_rest()
    expect(page.tab.get_by_text("Getting ready")).to_be_hidden()
    page.locator(".brand").click()
    button(page, "Play now: Codebreaker").click()
    button(page, "Skip, and just play").click()
    expect(page.tab.get_by_role("alert")).to_contain_text("hasn’t finished downloading")
    expect(page.tab.get_by_role("progressbar", name="Getting ready")).to_be_visible()
    page.context.unroute_all()
    expect(button(page, "Guess")).to_be_visible()
    for part in (page.tab.get_by_role("alert"), page.tab.get_by_role("progressbar", name="Getting ready")):
        expect(part).to_be_hidden()
    page.goto("/")
    expect(page.locator(".resume strong")).to_have_text(["Codebreaker"])
    pockets.forgive("ERR_FAILED")


@pytest.mark.parametrize("lacking", ["DecompressionStream", "WebAssembly"])
def test_a_browser_that_is_too_old_is_told_so(pockets, host, lacking):
    tab = pockets.new(PHONE).tab
    tab.add_init_script(f"delete window.{lacking}")
    tab.goto(host.url)
    expect(tab.get_by_text("This browser is too old")).to_be_visible()
    expect(tab.get_by_role("progressbar")).to_have_count(0)


def test_the_sites_own_page_says_which_file_to_open_from_a_folder(pockets, pocket_build):
    tab = pockets.new().tab
    tab.goto((pocket_build / "index.html").as_uri())
    expect(tab.get_by_role("alert")).to_contain_text("open number-sleuth.html")
    pockets.forgive("file:")
