import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import launch
from tests.support.pocket import Host, PocketDevices

expect.set_options(timeout=45_000)


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def host(pocket_build):
    with Host(pocket_build) as running:
        yield running


@pytest.fixture
def pockets(browser, host):
    """`pockets.new(size)` gives a page in a browser of its own. Any error in any console fails the test."""
    made = PocketDevices(browser, host.url)
    yield made
    errors = list(made.errors)
    made.close()
    assert errors == []
