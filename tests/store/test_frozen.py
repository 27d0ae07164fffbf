"""Databases that earlier releases wrote must open whole. Never change the fixtures: add new ones."""

import json
import re
import shutil
from pathlib import Path

import httpx
import pytest

from numbersleuth.store.schema import revisions
from tests.support.api import Seat
from tests.support.lessons import accepted, post
from tests.support.server import Server

FIXTURES = Path(__file__).parents[1] / "fixtures/databases"


def known_part(now, then):
    """What is there now, less any fields that have been added since."""
    if isinstance(then, dict):
        return {name: known_part(now[name], value) for name, value in then.items()}
    if isinstance(then, list):
        return [known_part(*pair) for pair in zip(now, then, strict=True)]
    return now


def test_the_latest_schema_has_been_frozen():
    assert (FIXTURES / f"{revisions()[-1]}.db").exists()


@pytest.mark.parametrize("frozen", sorted(FIXTURES.glob("*.db")), ids=lambda path: path.stem)
def test_a_frozen_database_opens_whole_and_play_goes_on(frozen, tmp_path):
    held = json.loads(frozen.with_suffix(".json").read_text("utf-8"))
    shutil.copy(frozen, tmp_path / "numbersleuth.db")
    with Server(tmp_path, warm=False) as server, httpx.Client(base_url=server.url, timeout=120) as http:
        for path, words in held["pages"].items():
            assert words in http.get(path).text
        for path, solution in held["puzzles"].items():
            assert http.post(f"{path}/check", json={"answer": solution}).json()["right"]
        for match in held["matches"]:
            view = match["view"]
            seat = Seat(http, view["code"], match["token"])
            assert known_part(seat.view(), view) == view, match["about"]
            assert (
                http.get(f"/api/matches/{seat.code}/notes", headers=seat.headers).json()["cells"]
                == match["notes"]
            )
            if view["finished"]:
                assert http.get(f"/r/{view['review']}").status_code == 200
            else:
                assert seat.send(match["next_move"]).json()["seq"] > view["seq"]


def test_a_lesson_from_the_first_release_becomes_a_class_that_lasts(tmp_path):
    desk, projector, _ = json.loads((FIXTURES / "0003.json").read_text("utf-8"))["pages"]
    shutil.copy(FIXTURES / "0003.db", tmp_path / "numbersleuth.db")
    with Server(tmp_path, warm=False) as server, server.client() as http:
        code = re.search('name="lesson" content="(.*?)"', page := http.get(desk).text)[1]
        assert projector in page
        accepted(post(http, code, desk.removeprefix("/desk/"), "meetings", {"ready": "suppose"}))
        assert "Owl" in http.get(f"/l/{code}").text
        assert "Day 1 (1 game)" in http.get(f"{desk}/summary").text
        assert "Which Number Where" in http.get(f"{desk}/questions.csv").text
