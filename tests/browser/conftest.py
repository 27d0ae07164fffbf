import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import Devices, launch

expect.set_options(timeout=45_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def devices(browser, server):
    """`devices.new(size)` gives a page. Any error in any console fails the test."""
    made = Devices(browser, server.url)
    yield made
    errors = list(made.errors)
    made.close()
    assert errors == []
