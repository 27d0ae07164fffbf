from contextlib import ExitStack, closing

import pytest

from numbersleuth.store.database import Database


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def connect(url):
    """Each call opens the database as another process would: with connections and a feed of its own."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(Database(url)))
