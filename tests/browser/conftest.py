import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from numbersleuth.store.database import Database
from tests.support.browser import Devices, launch
from tests.support.editions import PocketRecords, ServerRecords
from tests.support.pocket import Host, PocketDevices

expect.set_options(timeout=45_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def edition():
    """The marks in tests/support/editions.py run a test on "pocket" too."""
    return "server"


@pytest.fixture(scope="session")
def pocket_host(pocket_build):
    with Host(pocket_build) as host:
        yield host


def devices_for(browser, edition, request):
    kind, site = (PocketDevices, "pocket_host") if edition == "pocket" else (Devices, "server")
    return kind(browser, request.getfixturevalue(site).url)


@pytest.fixture
def devices(browser, edition, request):
    """`devices.new(size)` gives a page. Any error in any console fails the test."""
    made = devices_for(browser, edition, request)
    yield made
    errors = list(made.errors)
    made.close()
    assert errors == []


@pytest.fixture
def http(devices, edition):
    """A client for setting a test up. The pocket edition answers it in the first device's browser."""
    way = {"transport": httpx.MockTransport(devices.answer)} if edition == "pocket" else {}
    with httpx.Client(base_url=httpx.URL(devices.url).join("/"), timeout=60, verify=False, **way) as client:
        yield client


@pytest.fixture
def records(devices, edition, request):
    if edition == "pocket":
        yield PocketRecords(devices)
        return
    database = Database(f"sqlite:///{request.getfixturevalue('server').folder / 'numbersleuth.db'}")
    yield ServerRecords(database)
    database.close()
