"""Whatever stops a start is told in one line, with exit status 2, and harms nothing."""

import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from numbersleuth.cli import main
from numbersleuth.games.registry import GAMES
from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.support.crowd import Pair
from tests.support.server import free_port

PAGE = 4096


@pytest.fixture
def refusal(capsys, monkeypatch, tmp_path):
    """What `serve` says, given these options."""
    monkeypatch.setenv("NUMBERSLEUTH_DATA", str(tmp_path))
    monkeypatch.setattr("numbersleuth.server.listening.run", lambda *_: pytest.fail("It started."))

    def serve(*options):
        assert main(["serve", "--no-browser", "--port", "0", *options]) == 2
        out, error = capsys.readouterr()
        assert (out, error.count("\n")) == ("", 1)
        return error

    return serve


@pytest.fixture
def file(tmp_path):
    """The default database, with some matches in it."""
    path = tmp_path / "numbersleuth.db"
    with closing(Database(f"sqlite:///{path}")) as database, database.writing() as connection:
        for seed in range(5):
            Pair(GAMES["codebreaker"], 0, seed).store(Matches(database), connection, moves=20)
    return path


def test_a_busy_port_is_named_and_another_suggested(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert refusal("--port", str(port)).startswith(
            f"Port {port} is in use. Choose another, such as --port "
        )


DAMAGE = {
    "one byte": lambda _: b"x",
    "some other file": lambda _: b"Dear diary,\n" * 1000,
    "a broken header": lambda data: bytes(16) + data[16:],
    "a broken schema": lambda data: data[:100] + b"\xff" * 400 + data[500:],
    "a broken last page": lambda data: data[:-PAGE] + b"\xff" * PAGE,
    "cut short": lambda data: data[: len(data) // 2],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_corrupt_file_is_never_overwritten(refusal, file, damage):
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)
    assert refusal().startswith(f"The database {file} is damaged, or is not a database. It has been left as")
    assert file.read_bytes() == damaged


def test_a_file_from_a_newer_version_is_not_touched(refusal, file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    assert "made by a newer Number Sleuth. Upgrade" in refusal()
    assert file.read_bytes() == before


@pytest.mark.parametrize("locked", ["file", "folder"])
def test_a_read_only_database_is_refused_at_the_start(file, locked):
    # Root may write anywhere, until it gives up the right to.
    as_anyone = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []
    command = [*as_anyone, sys.executable, "-m", "numbersleuth", "serve", "--no-browser", "--port", "0"]
    path = file if locked == "file" else file.parent
    path.chmod(0o555)
    try:
        options = ["--database", f"sqlite:///{file}"]
        done = subprocess.run([*command, *options], capture_output=True, text=True, timeout=120)
    finally:
        path.chmod(0o755)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "read-only" in done.stderr


def test_a_data_folder_that_cannot_be_made(refusal, file, monkeypatch):
    monkeypatch.setenv("NUMBERSLEUTH_DATA", str(file / "inside"))
    assert "Set NUMBERSLEUTH_DATA to another folder" in refusal()


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("", "not a database URL"),
        ("games.db", "not a database URL"),
        ("mysql://me:hunter2@127.0.0.1/games", "not a database URL"),
        ("postgresql+psycopg://me:hunter2@127.0.0.1:port/games", "not a database URL"),
        ("postgresql+psycopg://me:hunter2@127.0.0.1:{closed}/games", "that PostgreSQL is running"),
        ("postgresql+psycopg://me@127.0.0.1:{closed}/games?password=hunter2&what=1", 'option "what"'),
        ("sqlite://", "names a file"),
        ("sqlite:///:memory:", "names a file"),
        ("sqlite://host/games.db", "names a file"),
        ("sqlite:///{folder}/games.db?mode=ro", "names a file"),
        ("sqlite:///{folder}/" + "long" * 100, "can’t be opened"),
        ("sqlite:///{folder}/missing?/games.db", "missing?/games.db can’t be opened"),
        ("sqlite:///{folder}/missing/games.db", "Check that its folder exists"),
        ("sqlite:///{folder}", "can’t be opened"),
    ],
)
def test_a_bad_database_url_is_explained_without_its_password(refusal, tmp_path, url, words):
    message = refusal("--database", url.format(closed=free_port(), folder=tmp_path))
    assert words in message
    assert "hunter2" not in message


def test_an_old_sqlite_is_named_before_any_file_is_made(refusal, monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert refusal().startswith("This Python has SQLite 3.34.1, and Number Sleuth needs 3.35 or newer.")
    assert list(tmp_path.iterdir()) == []


def test_postgresql_says_what_it_objects_to(refusal, postgres):
    assert 'database "nowhere" does not exist' in refusal("--database", postgres.url("nowhere"))
    wrong = refusal("--database", postgres.url("postgres").replace(postgres.password, "hunter2"))
    assert "password authentication failed" in wrong
    assert "hunter2" not in wrong


def test_postgresql_without_its_extra_says_how_to_install_it(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "[postgres]" in refusal("--database", f"postgresql+psycopg://127.0.0.1:{free_port()}/games")


@pytest.mark.parametrize(
    "url",
    ["sleuth.example", "ftp://sleuth.example", "https://sleuth.example/my games", "https://sleuth.example:x"],
)
def test_a_bad_public_url(refusal, url):
    assert refusal("--public-url", url).startswith("--public-url needs a scheme and a host")
