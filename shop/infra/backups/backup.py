"""Writes a backup, while the shop runs. It migrates nothing, so it can come before an upgrade."""

import asyncio
import os
import shutil
import subprocess
from collections.abc import Iterator
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from shop.infra.backups.archive import CLUSTER, FORMAT, HOME, MANIFEST, SCRIPT, Manifest, is_backup
from shop.infra.backups.programs import run_client_program
from shop.infra.database.schema import SCHEMA_LOCK, exclusive, stored_revision
from shop.infra.database.startup import database_at
from shop.infra.errors import SetupError
from shop.infra.settings import Settings

# Leave out whatever only a superuser, or a role of this server, could restore.
PORTABLE = ("--no-owner", "--no-acl", "--no-comments", "--no-tablespaces", "--exclude-extension=*")
DRAFT_PREFIX = ".shopgraph-"
UNKNOWN_TO_POSTGRES_16 = b"SET transaction_timeout = 0;\n"


def back_up(settings: Settings, path: Path, *, replace: bool = False) -> None:
    """Raises `SetupError` if the file exists or cannot be written, or if there is no shop."""
    if path.exists() and not replace:
        raise SetupError(f"{path} exists. Choose another name, or add --replace.")
    with database_at(settings) as url:
        manifest = asyncio.run(_manifest_of(url))
        try:
            files = dict(_home_files(settings, path))
            # Written under another name first, so that a partial backup never appears.
            with TemporaryDirectory(dir=path.parent, prefix=DRAFT_PREFIX) as folder:
                draft = Path(folder) / path.name
                draft.touch(mode=0o600)
                with draft.open("wb") as file:
                    _write(file, manifest, files, settings.cache, url)
                    file.flush()
                    os.fsync(file)
                draft.replace(path)
        except OSError as error:
            raise SetupError(f"Cannot write the backup {path}: {error}") from None


async def _manifest_of(url: str) -> Manifest:
    async with exclusive(url, SCHEMA_LOCK) as connection:
        revision = await stored_revision(connection)
    if revision is None:
        raise SetupError("There is no shop to back up. Check SHOPGRAPH_HOME and DATABASE_URL.")
    return Manifest(
        format=FORMAT, version=version("shopgraph"), revision=revision, created_at=datetime.now(UTC)
    )


def _home_files(settings: Settings, backup: Path) -> Iterator[tuple[str, Path]]:
    home = settings.home.expanduser().resolve()
    left_out = home / CLUSTER, settings.cache.expanduser().resolve(), backup.resolve()
    for path in home.rglob("*"):
        if any(map(path.is_relative_to, left_out)) or not path.is_file():
            continue
        is_draft = path.parent != home and path.parent.name.startswith(DRAFT_PREFIX)
        if not (is_draft or is_backup(path)):
            yield f"{HOME}/{path.relative_to(home).as_posix()}", path


def _write(
    file: IO[bytes], manifest: Manifest, files: dict[str, Path], cache: Path, url: str
) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
        for name, path in files.items():
            archive.write(path, name)
        with (
            archive.open(SCRIPT, "w", force_zip64=True) as script,
            run_client_program(cache, "pg_dump", url, *PORTABLE, stdout=subprocess.PIPE) as dump,
        ):
            assert dump.stdout
            script.write(dump.stdout.read(1000).replace(UNKNOWN_TO_POSTGRES_16, b""))
            shutil.copyfileobj(dump.stdout, script)
