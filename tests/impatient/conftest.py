from pathlib import Path

import pytest

from tests.browser.conftest import browser, devices_for, edition, http, pocket_host, records  # noqa: F401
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


@pytest.fixture
def devices(browser, edition, request):  # noqa: F811
    """A run judges the errors in its consoles for itself."""
    made = devices_for(browser, edition, request)
    yield made
    made.close()
