"""The database's file: where it is, a disk that fills, and a file that goes bad while games are going on."""

from contextlib import closing

import psutil
import pytest

from numbersleuth.store.database import Database
from numbersleuth.store.errors import StoreError
from tests.support import api, stored
from tests.support.server import Server


def test_a_server_that_cannot_write_says_so_and_carries_on_when_it_can(tmp_path):
    with Server(tmp_path, warm=False) as server, server.client() as http:
        process = psutil.Process(server.process.pid)
        fox, owl = api.codebreaker_pair(http)
        guess = {"type": "guess", "code": "456"}
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "numbersleuth.db-wal").stat().st_size, usual[1]))

        for response in (fox.send(guess, "once"), http.post("/api/matches", json={"game": "codebreaker"})):
            assert (response.status_code, response.json()["error"]) == (503, "storage")
            assert str(tmp_path) not in response.text
        assert owl.view()["history"] == []
        assert server.log.read_text().count("Check that its disk isn’t full") == 1

        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert fox.send(guess, "once").status_code == 200
        assert [row["guess"] for row in owl.view()["history"]] == ["456"]


def test_a_full_disk_is_named_and_the_transaction_is_undone(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as database:

        def overfill():
            with database.writing() as connection:
                stored.add_puzzle(connection, "small", {})
                connection.exec_driver_sql("PRAGMA max_page_count = 1")  # SQLite's error for a full disk
                stored.add_puzzle(connection, "big", {"words": "x" * 100_000})

        with pytest.raises(StoreError, match="its disk is full"):
            overfill()
        with database.reading() as connection:
            assert stored.read_puzzle(connection, "small") is None


def test_damage_that_comes_after_the_start_is_reported_when_it_is_met(tmp_path):
    file = tmp_path / "games.db"
    with closing(Database(f"sqlite:///{file}")) as database:
        database.engine.dispose()
        damaged = file.read_bytes()[:4096].ljust(file.stat().st_size, b"\xff")
        file.write_bytes(damaged)
        with pytest.raises(StoreError, match="is damaged"), database.writing() as connection:
            stored.add_puzzle(connection, "new", {})
    assert file.read_bytes() == damaged


def test_a_write_goes_past_the_drive_cache_of_a_mac(tmp_path):
    with (
        closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as database,
        database.writing() as connection,
    ):
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def save_a_puzzle(url):
    with closing(Database(url)) as database, database.writing() as connection:
        stored.add_puzzle(connection, "kept", {})


def has_the_puzzle(url):
    with closing(Database(url)) as database, database.reading() as connection:
        return stored.read_puzzle(connection, "kept") is not None


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *[(name, name) for name in ("who?.db", "class #3.db", "100%.db", "50%fee.db", "me@home:é.db")],
        *[(name, name) for name in ("who?/games.db", "a?b=c/games.db", "#3/games.db", "a%20b/games.db")],
        ("my%20class/who%3F.db", "my class/who?.db"),
    ],
)
def test_the_whole_path_names_the_file(tmp_path, written, meant):
    file = tmp_path / meant
    file.parent.mkdir(exist_ok=True)
    save_a_puzzle(f"sqlite:///{tmp_path}/{written}")
    assert list(tmp_path.rglob("*.db")) == [file]
    assert has_the_puzzle(f"sqlite:///{tmp_path}/{written}")


def test_a_data_folder_may_have_any_name(tmp_path, monkeypatch):
    folder = tmp_path / "who? #1 %20"
    monkeypatch.setenv("NUMBERSLEUTH_DATA", str(folder))
    save_a_puzzle(None)
    assert has_the_puzzle(f"sqlite:///{folder}/numbersleuth.db")


def test_games_that_were_saved_under_a_cut_path_still_open(tmp_path):
    save_a_puzzle(f"sqlite:///{tmp_path}/who")
    assert has_the_puzzle(f"sqlite:///{tmp_path}/who?.db")
