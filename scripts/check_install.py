"""Install into a new environment, then play a game and print a sheet from outside the checkout.

python -m scripts.check_install wheel   from a wheel built here
python -m scripts.check_install git     from this repository's last commit, by its git URL
python -m scripts.check_install oldest  a wheel with each dependency at its minimum, and run tests there too
"""

import json
import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.support import api
from tests.support.server import Server
from tests.support.waiting import eventually

PROJECT = Path(__file__).parents[1]
TEST_TOOLS = ["httpx", "hypothesis", "pexpect", "playwright", "psutil", "pypdf", "pytest"]
# Between them, these use every dependency.
TESTS = [
    *(f"tests/{folder}" for folder in ("cli", "paper", "play", "present", "store", "server")),
    *("tests/faults/test_other_machines.py", "tests/faults/test_starting.py"),
    *("tests/games/test_conformance.py", "tests/games/where/english/test_english.py"),
    "--ignore=tests/server/test_schemathesis.py",
]


def minimums() -> list[str]:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = project["dependencies"] + project["optional-dependencies"]["postgres"]
    return [need.replace(">=", "==") for need in needs]


def build_wheel(folder: Path) -> str:
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--outdir", folder, PROJECT],
        check=True,
        capture_output=True,
    )
    return str(next(folder.glob("*.whl")))


def check_site(http: httpx.Client) -> None:
    for path in (
        "/",
        "/static/js/match.js",
        "/static/art/cast-1.svg",
        "/rules/where",
        "/print/where/stand.pdf",
    ):
        http.get(path).raise_for_status()
    for game, hidden in (
        ("codebreaker", {"code": "007"}),
        ("where", {"house": "01234501"}),
        ("disguises", {"digits": "0123456789"}),
    ):
        player = api.create(http, game, mode="stump", answers="automatic")
        player.play("hide", **hidden)
        eventually(lambda player=player: player.view()["winner"] == 1)


def main(source: str) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "environment", with_pip=True)
        python = folder / "environment/bin/python"
        command = python.with_name("numbersleuth")
        package = f"git+{PROJECT.as_uri()}" if source == "git" else build_wheel(folder)
        versions = [*minimums(), *TEST_TOOLS] if source == "oldest" else ["-c", PROJECT / "requirements.txt"]
        os.chdir(folder)
        os.environ.pop("PYTHONPATH", None)  # it could put the checkout in front of what is installed
        subprocess.run([python, "-m", "pip", "install", "-q", *versions, package], check=True)
        subprocess.run([command, "print", "where", "--output", "sheet.pdf"], check=True)
        assert (folder / "sheet.pdf").read_bytes().startswith(b"%PDF")
        stored = subprocess.check_output(
            [command, "strategy", "--preset", "advanced-4", "--method", "best", "--json"]
        )
        assert json.loads(stored)["total"] <= 55_900
        with Server(folder, python=python) as server, httpx.Client(base_url=server.url, timeout=120) as http:
            check_site(http)
        os.chdir(PROJECT)
        if source == "oldest":
            subprocess.run([python, "-m", "pytest", "-q", *TESTS], check=True)
    print(f"Installed ({source}): it served all three games and printed a sheet.")


if __name__ == "__main__":
    if sys.argv[1:] not in (["wheel"], ["git"], ["oldest"]):
        sys.exit(__doc__)
    main(sys.argv[1])
