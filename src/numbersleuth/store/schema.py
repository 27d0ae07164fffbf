"""Bringing a database up to this version's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from .errors import StoreError

MIGRATIONS = Path(__file__).with_name("migrations")


def revisions() -> list[str]:
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def upgrade(connection: Connection) -> None:
    """Run the migrations that are missing, inside the caller's transaction."""
    current = None
    if inspect(connection).has_table("alembic_version"):
        current = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if current == revisions()[-1]:
        return
    if current is not None and current not in revisions():
        raise StoreError("This database was made by a newer Number Sleuth. Upgrade, then start again.")
    # Alembic is slow to import, and most starts don't need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
