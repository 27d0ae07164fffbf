import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
from sqlalchemy import delete, select

from numbersleuth.play import daily
from numbersleuth.server.app import create_app
from numbersleuth.server.guards import allowances
from numbersleuth.server.site import Settings
from numbersleuth.store import puzzles, tables
from numbersleuth.store.database import Database
from tests.support.puzzles import FROZEN, in_database


def test_a_day_is_stored_once_and_made_again_if_it_expires(server, http):
    its_rows = tables.puzzles.c.id.contains("2030-05-06")

    def forget(database):
        with database.writing() as connection:
            ids = connection.scalars(select(tables.puzzles.c.id).where(its_rows)).all()
            connection.execute(delete(tables.puzzles).where(its_rows))
        return ids

    with ThreadPoolExecutor() as class_of:
        replies = list(
            class_of.map(http.get, ["/daily/codebreaker/2030-05-06", "/daily/Codebreaker/2030-5-6"] * 2)
        )
    assert len({(reply.status_code, reply.text) for reply in replies}) == 1
    link = f"/p/{daily.id_of('codebreaker', '2030-05-06')}"
    solution = http.get(f"{link}/solution").json()
    assert in_database(server, forget) == [link.removeprefix("/p/")]
    assert http.get(f"{link}/solution").json() == solution


def test_only_a_new_day_uses_the_allowance(tmp_path, monkeypatch):
    monkeypatch.setitem(allowances.PER_HOUR, "puzzles", 1)
    with closing(Database(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        puzzles.keep(database, FROZEN | {"day": "2027-01-04"}, daily.id_of("codebreaker", "2027-01-04"))
        transport = httpx.ASGITransport(create_app(database, Settings()))
        client = httpx.AsyncClient(transport=transport, base_url="http://localhost")
        stored, new = "/daily/codebreaker/2027-01-04", "/daily/codebreaker/2027-01-05"
        paths = (stored, stored, "/puzzles/new?game=none", stored, new)
        assert [asyncio.run(client.get(path)).status_code for path in paths] == [200, 200, 422, 200, 429]
