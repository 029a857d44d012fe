"""Bringing the database's schema up to date."""

import sqlalchemy
from sqlalchemy import Connection, text

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.store.database import blocking_engine
from movekeeper.store.tables import REVISION, metadata

# Any number will do, so long as every instance takes the same lock.
_MIGRATION_LOCK = 0x6D6F7665
# Where Alembic notes the last migration that a database has had.
_REVISIONS = sqlalchemy.Table(
    "alembic_version",
    sqlalchemy.MetaData(),
    sqlalchemy.Column("version_num", sqlalchemy.String(32), nullable=False),
    sqlalchemy.PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def _check_encoding(connection: Connection) -> None:
    """SQL_ASCII stores whatever bytes it is given, and so will do."""
    encoding = connection.scalar(text("SHOW server_encoding"))
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise Refusal(
            Code.UNAVAILABLE,
            f"The database is in {encoding}, which cannot hold all that players type. "
            "Make one with: CREATE DATABASE movekeeper ENCODING 'UTF8' TEMPLATE template0",
        )


def _revision(connection: Connection) -> str | None:
    if not sqlalchemy.inspect(connection).has_table(_REVISIONS.name):
        return None
    return connection.scalar(sqlalchemy.select(_REVISIONS))


def _create(connection: Connection) -> None:
    """All that the migrations would make of an empty database."""
    metadata.create_all(connection, checkfirst=False)
    _REVISIONS.create(connection, checkfirst=True)
    connection.execute(_REVISIONS.insert().values(version_num=REVISION))


def upgrade(connection: Connection, revision: str | None) -> None:
    # Alembic is slow to import, and only this needs it.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "movekeeper.store:migrations")
    known = {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}
    # In a rolling upgrade, an instance of the old release may restart on the new schema.
    if revision in (None, *known):
        command.upgrade(config, "head")


def migrate(url: str) -> None:
    """Apply the migrations that are missing, in one transaction. Other instances wait for it."""
    engine = blocking_engine(url)
    try:
        with engine.begin() as connection:
            if engine.dialect.name == "postgresql":
                connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
            else:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            if (revision := _revision(connection)) is None:
                if engine.dialect.name == "postgresql":
                    _check_encoding(connection)
                _create(connection)
            elif revision != REVISION:
                upgrade(connection, revision)
    finally:
        engine.dispose()
