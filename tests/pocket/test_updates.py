"""A new version on the host is taken up between games, and only once it is whole."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.pocket.finishing import begin, rows
from tests.support.playing import guess

NEWER = "0123456789abcdef"
WATCH = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target }) => (document.body.dataset.update = target.state);
    };
}"""


def version_on_show(page):
    return page.tab.locator("meta[name=version]").get_attribute("content")


@pytest.fixture
def playing(pockets):
    page = pockets.new()
    page.goto("/")
    expect(page.get_by_text("Works offline")).to_be_visible()
    page.reload()
    begin(page, "codebreaker")
    return page


def publish(page, host, folder, *names):
    """Put a later version's number in those files, and let the page come back to the front."""
    page.tab.evaluate(WATCH)
    shutil.copytree(host.folder, folder, ignore=shutil.ignore_patterns("number-sleuth.html"))
    (old,) = re.findall(r'name="version" content="(\w+)"', (folder / "index.html").read_text())
    for name in names:
        (folder / name).write_text((folder / name).read_text().replace(old, NEWER))
    host.folder = folder
    page.tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_game_goes_on_and_the_new_version_starts_at_the_home_page(playing, host, tmp_path):
    publish(playing, host, tmp_path / "newer", "index.html", "service-worker.js")
    expect(playing.tab.locator("body")).to_have_attribute("data-update", "activated")
    playing.context.set_offline(True)
    guess(playing, "123")
    assert version_on_show(playing) != NEWER
    playing.get_by_label("Menu").click()
    playing.get_by_role("link", name="Home").click()
    expect(playing.tab.locator("meta[name=version]")).to_have_attribute("content", NEWER)
    playing.locator(".resume a").click()
    expect(rows(playing)).to_have_count(1)


def test_half_an_upload_is_not_taken_up(playing, host, tmp_path):
    publish(playing, host, tmp_path / "newer", "service-worker.js")
    expect(playing.tab.locator("body")).to_have_attribute("data-update", "redundant")
    playing.context.set_offline(True)
    playing.reload()
    guess(playing, "123")
    assert version_on_show(playing) != NEWER
