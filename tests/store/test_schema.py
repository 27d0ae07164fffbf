import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, inspect, text

from numbersleuth.store import schema, tables
from numbersleuth.store.errors import StoreError
from tests.support.waiting import together


def differences(database):
    with database.reading() as connection:
        return compare_metadata(MigrationContext.configure(connection), tables.metadata)


def test_the_migrations_make_exactly_the_tables(connect):
    assert differences(connect()) == []


@pytest.mark.parametrize("revision", schema.revisions()[:-1])
def test_every_earlier_schema_is_brought_up_to_date_with_its_rows(url, connect, revision):
    engine = create_engine(url)
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(schema.MIGRATIONS))
        command.upgrade(config, revision)
        connection.execute(text("INSERT INTO puzzles (id, puzzle, created_at) VALUES ('kept', '{}', 1)"))
    engine.dispose()
    database = connect()
    assert differences(database) == []
    with database.reading() as connection:
        assert connection.scalars(text("SELECT id FROM puzzles")).all() == ["kept"]


def test_servers_that_start_together_migrate_once(connect):
    opened = together(*[connect] * 6)
    assert [each for each in opened if isinstance(each, Exception)] == []
    with opened[0].reading() as connection:
        assert connection.scalars(text("SELECT * FROM alembic_version")).all() == schema.revisions()[-1:]


def test_a_database_from_a_newer_version_is_refused_and_left_alone(connect):
    database = connect()
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="newer Number Sleuth"):
        connect()
    with database.reading() as connection:
        assert connection.scalar(text("SELECT * FROM alembic_version")) == "9999"


def test_a_migration_that_fails_leaves_nothing_behind(url, connect):
    engine = create_engine(url)
    with engine.begin() as connection:
        connection.execute(text("CREATE TABLE notes (somebody_elses TEXT)"))
    with pytest.raises(StoreError, match="already exists"):
        connect()
    assert inspect(engine).get_table_names() == ["notes"]
    engine.dispose()
