"""Install into a new environment, then play a game and print a sheet from outside the checkout.

python -m scripts.check_install wheel   from a wheel built here
python -m scripts.check_install git     from this repository's last commit, by its git URL
"""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.support import api
from tests.support.server import Server
from tests.support.waiting import eventually

PROJECT = Path(__file__).parents[1]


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
        package = {"wheel": lambda: build_wheel(folder), "git": lambda: f"git+{PROJECT.as_uri()}"}[source]()
        os.chdir(folder)
        subprocess.run(
            [python, "-m", "pip", "install", "-q", "-c", PROJECT / "requirements.txt", package], check=True
        )
        subprocess.run([command, "print", "where", "--output", "sheet.pdf"], check=True)
        assert (folder / "sheet.pdf").read_bytes().startswith(b"%PDF")
        stored = subprocess.check_output(
            [command, "strategy", "--preset", "advanced-4", "--method", "best", "--json"]
        )
        assert json.loads(stored)["total"] <= 55_900
        with Server(folder, python=python) as server, httpx.Client(base_url=server.url, timeout=120) as http:
            check_site(http)
        os.chdir(PROJECT)
    print(f"Installed from {source}: it served all three games and printed a sheet.")


if __name__ == "__main__":
    main(*sys.argv[1:])
