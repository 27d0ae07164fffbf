"""What goes into the build, and what it leaves in its folder."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from numbersleuth.pocket.build import __main__ as building
from numbersleuth.pocket.build import packages

PROJECT = Path(__file__).parents[2]


def pins(path):
    return dict(re.findall(r"^([\w-]+)==(\S+)", path.read_text(), re.MULTILINE))


def test_its_libraries_are_the_servers():
    """NumPy has no browser's wheel at the server's version."""
    own, servers = pins(packages.REQUIREMENTS), pins(PROJECT / "requirements.txt")
    assert {name for name in own if own[name] != servers[name]} == {"numpy"}


def test_a_library_with_another_hash_stops_the_build(tmp_path, monkeypatch, capfd):
    (line,) = re.findall("^cachetools.*sha256:", packages.REQUIREMENTS.read_text(), re.MULTILINE)
    monkeypatch.setattr(packages, "REQUIREMENTS", tmp_path / "requirements.txt")
    packages.REQUIREMENTS.write_text(line + "0" * 64)
    with pytest.raises(subprocess.CalledProcessError):
        packages.install(tmp_path / "libraries")
    assert "DO NOT MATCH THE HASHES" in capfd.readouterr().err


@pytest.mark.parametrize(("folder", "words"), [(".", "would be lost"), ("index.html", "can’t be used")])
def test_someone_elses_page_is_not_written_over(tmp_path, folder, words):
    (tmp_path / "index.html").write_text("My class")
    command = [sys.executable, "-m", "numbersleuth.pocket.build", folder]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.returncode, words in done.stderr) == (2, True)
    assert (tmp_path / "index.html").read_text() == "My class"


def test_building_again_clears_away_old_packs_and_nothing_else(tmp_path):
    for name in ("python-0123456789ab.bin", "my-school.bin", "notes.txt"):
        (tmp_path / name).touch()
    building.write(tmp_path, {"python-ba9876543210.bin": b""})
    assert {path.name for path in tmp_path.iterdir()} == {
        "python-ba9876543210.bin",
        "my-school.bin",
        "notes.txt",
    }
