"""Checks a database and brings its schema up to date."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import psycopg
from psycopg.rows import dict_row

from shop.infra.database.pool import Connection, fetch
from shop.infra.errors import SetupError

SCHEMA_LOCK = 0x5E0B_0001
OLDEST_PGVECTOR = (0, 8)
MIGRATIONS = "migrations:."


async def connect(url: str, setting: str = "DATABASE_URL") -> Connection:
    """Raises `SetupError` if the address is malformed or the server cannot be reached."""
    try:
        return await Connection.connect(
            url, autocommit=True, row_factory=dict_row, connect_timeout=5
        )
    except psycopg.ProgrammingError:  # its text would repeat the password
        raise SetupError(
            f"{setting} is not a Postgres address such as postgresql://user:password@host/name."
        ) from None
    except psycopg.OperationalError as error:
        reason = str(error).strip().splitlines()[0]
        raise SetupError(f"Cannot reach the database in {setting}: {reason}") from None


@asynccontextmanager
async def exclusive(url: str, lock: int) -> AsyncIterator[Connection]:
    """A connection of its own, which holds `lock` against all other processes."""
    async with await connect(url) as connection:
        # A blocking wait would deadlock with the holder's CREATE INDEX CONCURRENTLY.
        while not await _try_lock(connection, lock):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        yield connection


async def _try_lock(connection: Connection, lock: int) -> bool:
    [row] = await fetch(connection, "SELECT pg_try_advisory_lock(%s) AS locked", [lock])
    return bool(row["locked"])


async def stored_revision(connection: Connection) -> str | None:
    """None if the database holds no shop."""
    try:
        [row] = await fetch(connection, "SELECT version_num FROM alembic_version, catalog")
    except psycopg.errors.UndefinedTable:
        return None
    return str(row["version_num"])


def known_revisions() -> set[str]:
    from alembic import script, util

    scripts = script.ScriptDirectory(util.coerce_resource_to_filename(MIGRATIONS))
    return {each.revision for each in scripts.walk_revisions()}


async def migrate(url: str) -> None:
    """Raises `SetupError` if pgvector is missing, or the tables cannot be made or are newer."""
    async with exclusive(url, SCHEMA_LOCK) as connection:
        await require_pgvector(connection)
        await asyncio.to_thread(_upgrade, url)


async def require_pgvector(connection: Connection) -> None:
    """Enables the extension. Raises `SetupError` if it cannot, or if it is too old."""
    try:
        await connection.execute("CREATE EXTENSION IF NOT EXISTS vector")
    except psycopg.errors.InsufficientPrivilege:
        raise SetupError(
            "pgvector is not enabled in the database in DATABASE_URL, and this user may not "
            "enable it. Have a superuser run: CREATE EXTENSION vector;"
        ) from None
    except (psycopg.errors.FeatureNotSupported, psycopg.errors.UndefinedFile):
        raise SetupError(
            "The Postgres in DATABASE_URL lacks the pgvector extension. Install pgvector 0.8 or "
            "newer there, or unset DATABASE_URL to use the embedded database."
        ) from None
    [row] = await fetch(connection, "SELECT extversion FROM pg_extension WHERE extname = 'vector'")
    if tuple(map(int, row["extversion"].split("."))) < OLDEST_PGVECTOR:
        raise SetupError(
            f"The database in DATABASE_URL has pgvector {row['extversion']}; 0.8 or newer is "
            "needed. Install it, then run: ALTER EXTENSION vector UPDATE;"
        )


def _upgrade(url: str) -> None:
    import sqlalchemy
    from alembic import command, config, util

    engine = sqlalchemy.create_engine(
        "postgresql+psycopg://", creator=lambda: psycopg.connect(url), poolclass=sqlalchemy.NullPool
    )
    alembic = config.Config(attributes={"engine": engine})
    alembic.set_main_option("script_location", MIGRATIONS)
    try:
        command.upgrade(alembic, "head")
    except util.CommandError as error:
        raise SetupError(f"The database was made by a newer Shopgraph: {error}") from None
    except sqlalchemy.exc.ProgrammingError as error:
        raise SetupError(
            f"Cannot create Shopgraph's tables: {str(error.orig).splitlines()[0]}. It needs a "
            "database of its own, in which its user may create tables."
        ) from None
