from pathlib import Path

import pytest

from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.browser.conftest import browser  # noqa: F401
from tests.support.browser import Devices
from tests.support.server import Server

STAND_IN_AT_ONCE = "import numbersleuth.play.matches.permissions as matches\nmatches.PATIENCE_SECONDS = 0"


@pytest.fixture(scope="session")
def server(tmp_path_factory, pytestconfig):
    prelude, data = STAND_IN_AT_ONCE, tmp_path_factory.mktemp("impatient")
    if folder := pytestconfig.getoption("against"):
        source = Path(folder, "src", "numbersleuth").resolve(strict=True).parent
        # Its modules may have other names, so it runs as it is.
        prelude = f"import sys\nsys.path.insert(0, {str(source)!r})"
    with Server(data, prelude=prelude, warm=bool(folder)) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="session")
def matches(server):
    database = Database(f"sqlite:///{server.folder / 'numbersleuth.db'}")
    yield Matches(database)
    database.close()


@pytest.fixture
def browsers(browser, server):  # noqa: F811
    made = Devices(browser, server.url)
    yield made
    made.close()
