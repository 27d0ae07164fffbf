import httpx
import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Postgres
from tests.support.server import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    long = "Run the kill, Schemathesis and impatient-player tests at full length."
    parser.addoption("--long", action="store_true", help=long)
    impatient = parser.getgroup("the impatient player").addoption
    impatient("--seeds", default="1", help="Play each run with each of these seeds, as in 1,2,3.")
    impatient("--steps", type=int, help="How many random steps to take in each run.")
    impatient("--against", metavar="FOLDER", help="Serve the copy of the project in this folder.")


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


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, timeout=60, verify=False) as client:
        yield client
