from contextlib import closing

import pytest
from sqlalchemy import func, select

from numbersleuth.store.backends import sqlite
from numbersleuth.store.database import Database, announce
from numbersleuth.store.tables import changes
from tests.support import stored
from tests.support.waiting import eventually


def listening(database):
    heard = []
    database.feed.listen(lambda topics: heard.extend([None] if topics is None else topics))
    return heard


def tell(database, *topics):
    with database.writing() as connection:
        announce(connection, *topics)


def test_each_process_hears_of_a_commit_once(connect):
    here, there = connect(), connect()
    near, far = listening(here), listening(there)
    tell(here, "match:AB2345")
    assert near == ["match:AB2345"]
    eventually(lambda: far)
    tell(there, "last")
    eventually(lambda: "last" in near)
    assert near == far == ["match:AB2345", "last"]


def test_what_is_told_has_been_saved(connect):
    here, there = connect(), connect()
    found = []

    def look(_topics):
        with there.reading() as connection:
            found.append(stored.read_puzzle(connection, "new"))

    here.feed.listen(look)
    there.feed.listen(look)
    with here.writing() as connection:
        announce(connection, "puzzle")
        stored.add_puzzle(connection, "new", {"saved": True})
    eventually(lambda: len(found) == 2)
    assert found == [{"saved": True}] * 2


def test_a_failed_transaction_saves_nothing_and_tells_nobody(connect):
    here, there = connect(), connect()
    near, far = listening(here), listening(there)

    def fail():
        with here.writing() as connection:
            stored.add_puzzle(connection, "undone", {})
            announce(connection, "undone")
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    tell(here, "last")
    eventually(lambda: far)
    assert near == far == ["last"]
    with there.reading() as connection:
        assert stored.read_puzzle(connection, "undone") is None


def test_more_topics_than_one_notification_holds_all_arrive(connect):
    far = listening(connect())
    topics = [f"match:AB-{number:05}" for number in range(2000)]
    tell(connect(), *topics)
    eventually(lambda: len(far) >= len(topics))
    assert sorted(far) == topics


def test_sqlite_prunes_its_feed_and_a_reader_left_behind_looks_at_everything(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "KEPT_CHANGES", 5)
    url = f"sqlite:///{tmp_path / 'games.db'}"
    with closing(Database(url)) as here, closing(Database(url)) as there:
        far = listening(there)
        with here.writing() as connection:
            for number in range(20):
                here.feed.record(connection, [str(number)])
            assert connection.scalar(select(func.count()).select_from(changes)) == 6
        eventually(lambda: "19" in far)
        assert far[0] is None


def test_a_dropped_listener_reconnects_and_catches_up(postgres):
    url = postgres.new_database()
    with closing(Database(url)) as here, closing(Database(url)) as there:
        far = listening(there)
        listeners = f"pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = '{url.rpartition('/')[2]}'"
        assert postgres.execute(f"SELECT pg_terminate_backend(pid) FROM {listeners}") == [(True,)]
        eventually(lambda: far)
        tell(here, "after")
        eventually(lambda: "after" in far)
        assert far == [None, "after"]
