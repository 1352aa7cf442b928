"""Restores a backup, into the embedded database or an outside one, in one transaction."""

import asyncio
import shutil
from pathlib import Path
from zipfile import ZipFile

from shop.infra.backups.archive import HOME, SCRIPT, Manifest, home_files, open_verified
from shop.infra.backups.programs import run_client_program
from shop.infra.database.pool import Connection, fetch
from shop.infra.database.schema import (
    SCHEMA_LOCK,
    exclusive,
    migrate,
    require_pgvector,
    stored_revision,
)
from shop.infra.database.startup import database_at
from shop.infra.errors import SetupError
from shop.infra.settings import Settings

# Not the schema itself: pgvector lies in it, and only a superuser could put that back.
_DROP_THE_SHOP = b"""
    DO $$ DECLARE thing record; BEGIN
        FOR thing IN
            SELECT upper(type) AS kind, identity
            FROM pg_depend d, pg_identify_object(classid, objid, 0)
            WHERE refclassid = 'pg_namespace'::regclass
              AND refobjid = current_schema()::regnamespace
              AND type IN ('table', 'view', 'sequence', 'function', 'type')
              AND NOT EXISTS (SELECT FROM pg_depend
                              WHERE (classid, objid, deptype) = (d.classid, d.objid, 'e'))
            ORDER BY type <> 'table'  -- a table takes its own sequences with it
        LOOP
            EXECUTE format('DROP %s IF EXISTS %s CASCADE', thing.kind, thing.identity);
        END LOOP;
    END $$;
"""
_DATABASE_USAGE = """
    SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema()) AS has_tables,
        EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database()
                AND backend_type = 'client backend' AND pid <> pg_backend_pid()) AS is_in_use
"""


def restore(settings: Settings, path: Path, *, replace: bool = False) -> Manifest:
    """Raises `SetupError` for a bad backup, or a database or home that it may not overwrite."""
    home = settings.home.expanduser()
    with open_verified(path) as (archive, manifest), database_at(settings) as url:
        asyncio.run(_restore_database(archive, settings, url, replace=replace))
        try:
            for name in home_files(archive):
                (home / name).parent.mkdir(parents=True, exist_ok=True)
                (home / name).touch(mode=0o600)
                (home / name).write_bytes(archive.read(f"{HOME}/{name}"))
        except OSError as error:
            raise SetupError(f"The database is restored, but not the home: {error}") from None
    return manifest


async def _restore_database(
    archive: ZipFile, settings: Settings, url: str, *, replace: bool
) -> None:
    async with exclusive(url, SCHEMA_LOCK) as connection:  # a server that starts now waits for it
        await _check_database(connection, replace=replace)
        if not replace:
            _check_home(archive, settings.home.expanduser())
        await require_pgvector(connection)
        _load(archive, settings.cache, url)
        await connection.execute("ANALYZE")
    await migrate(url)


async def _check_database(connection: Connection, *, replace: bool) -> None:
    [found] = await fetch(connection, _DATABASE_USAGE)
    if not found["has_tables"]:
        return
    if not await stored_revision(connection):
        raise SetupError("This database holds tables that are not a shop's. Use an empty one.")
    if not replace:
        raise SetupError("There is a shop here already. To overwrite it, add --replace.")
    if found["is_in_use"]:
        raise SetupError("The shop's database is in use. Stop its servers, then restore.")


def _check_home(archive: ZipFile, home: Path) -> None:
    for name in home_files(archive):
        if (home / name).is_file() and (home / name).read_bytes() != archive.read(f"{HOME}/{name}"):
            raise SetupError(f"The backup has another {home / name}. To overwrite, add --replace.")


def _load(archive: ZipFile, cache: Path, url: str) -> None:
    options = "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"
    with archive.open(SCRIPT) as script, run_client_program(cache, "psql", url, *options) as psql:
        assert psql.stdin
        # Not --single-transaction, which would commit half a script if this process died.
        psql.stdin.write(b"BEGIN; SET client_min_messages = error;" + _DROP_THE_SHOP)
        shutil.copyfileobj(script, psql.stdin)
        psql.stdin.write(b"\nCOMMIT;\n")
