from pathlib import Path

import httpx
import pytest
from hypothesis import HealthCheck, settings

from tests.support.pocket import build_once
from tests.support.postgres import Postgres
from tests.support.server import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    long = "Run the kill, Schemathesis and impatient-player tests at full length, and the slow proofs."
    parser.addoption("--long", action="store_true", help=long)
    both = "Repeat in the pocket edition every test that can run there."
    parser.addoption("--both-editions", action="store_true", help=both)
    parser.addoption(
        "--pocket", metavar="FOLDER", help="Test this build of the pocket edition, not a new one."
    )
    impatient = parser.getgroup("the impatient player").addoption
    impatient("--seeds", default="1", help="Play each run with each of these seeds, as in 1,2,3.")
    impatient("--steps", type=int, help="How many random steps to take in each run.")
    impatient("--against", metavar="FOLDER", help="Serve the copy of the project in this folder.")


def pytest_collection_modifyitems(config, items):
    if config.getoption("both_editions") or config.getoption("long"):
        return

    def is_repeat(item):
        in_pocket = hasattr(item, "callspec") and item.callspec.params.get("edition") == "pocket"
        return in_pocket and not item.get_closest_marker("pocket_every_time")

    config.hook.pytest_deselected(items=list(filter(is_repeat, items)))
    items[:] = [item for item in items if not is_repeat(item)]


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for every test that needs no server of its own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="session")
def pocket_build(tmp_path_factory, pytestconfig):
    """The folder that the pocket edition was built in. Parallel workers share one."""
    if folder := pytestconfig.getoption("pocket"):
        return Path(folder).resolve(strict=True)
    own = tmp_path_factory.getbasetemp()
    return build_once((own.parent if hasattr(pytestconfig, "workerinput") else own) / "pocket")


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, timeout=60, verify=False) as client:
        yield client
