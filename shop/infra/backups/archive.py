"""A backup is a zip file of a manifest, an SQL script and the files of the home."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from pydantic import BaseModel

from shop.infra.database.schema import known_revisions
from shop.infra.errors import SetupError

FORMAT = 1
MANIFEST = "manifest.json"
SCRIPT = "database.sql"
HOME = "home"
CLUSTER = "postgres"  # the embedded database's folder, which the SQL script replaces


class Manifest(BaseModel):
    format: int
    version: str  # of Shopgraph
    revision: str  # of the schema
    created_at: datetime


@contextmanager
def open_verified(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """Check the whole file first. Raises `SetupError` if it is unreadable, damaged or too new."""
    try:
        archive = ZipFile(path)
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except (BadZipFile, NotImplementedError, ValueError):
        raise _damaged(path) from None
    with archive:
        try:
            manifest = Manifest.model_validate_json(archive.read(MANIFEST))
            is_newer = manifest.format > FORMAT or manifest.revision not in known_revisions()
            is_whole = is_newer or (SCRIPT in archive.namelist() and not archive.testzip())
        except (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error):
            is_whole = False
        if not is_whole or not all(map(_stays_in_the_home, home_files(archive))):
            raise _damaged(path)
        if is_newer:
            raise SetupError(
                f"{path} was made by a newer Shopgraph ({manifest.version}, with schema "
                f"{manifest.revision}). Upgrade, then restore it. Nothing was changed."
            )
        yield archive, manifest


def is_backup(path: Path) -> bool:
    """By its content, since a backup can have any name."""
    try:
        with ZipFile(path) as archive:
            return {MANIFEST, SCRIPT} <= set(archive.namelist())
    except (BadZipFile, NotImplementedError, ValueError):
        return False


def home_files(archive: ZipFile) -> list[str]:
    """The archived files of the home folder, as paths relative to it."""
    names = (name for name in archive.namelist() if not name.endswith("/"))
    return [name.removeprefix(f"{HOME}/") for name in names if name.startswith(f"{HOME}/")]


def _stays_in_the_home(name: str) -> bool:
    path = PurePosixPath(name)
    return not (path.is_absolute() or ".." in path.parts or path.is_relative_to(CLUSTER))


def _damaged(path: Path) -> SetupError:
    return SetupError(f"{path} is damaged, or is not a backup of Shopgraph. Nothing was changed.")
