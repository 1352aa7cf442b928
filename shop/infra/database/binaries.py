"""Installs conda-forge's PostgreSQL and pgvector into the cache, once."""

import asyncio
import logging
import os
from pathlib import Path

from shop.infra.database.locks import FileLock
from shop.infra.errors import SetupError

# A cluster opens only under the major version that made it.
MAJOR_VERSION = 18

log = logging.getLogger(__name__)


def ensure_binaries(cache: Path) -> Path:
    """Returns the folder of `postgres` and `initdb`. Raises `SetupError` if the install fails."""
    prefix = cache / f"postgresql-{MAJOR_VERSION}"
    complete = prefix / ".complete"
    if not complete.exists():
        # As root, the user that Postgres runs as must be able to read all of this.
        umask = os.umask(0o022)
        try:
            prefix.mkdir(parents=True, exist_ok=True)
            with FileLock(cache / "install.lock") as lock, lock.held():
                if not complete.exists():
                    asyncio.run(_install(prefix, cache / "downloads"))
                    complete.touch()
        finally:
            os.umask(umask)
    return prefix / "bin"


async def _install(prefix: Path, downloads: Path) -> None:
    import rattler

    log.info("Installing PostgreSQL %s and pgvector into %s (once)", MAJOR_VERSION, prefix)
    try:
        packages = await rattler.solve(
            ["conda-forge"],
            [f"postgresql {MAJOR_VERSION}.*", "pgvector >=0.8"],
            gateway=rattler.Gateway(cache_dir=downloads),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(packages, prefix, cache_dir=downloads, show_progress=False)
    except Exception as error:  # rattler's errors share no base class
        raise SetupError(
            f"Could not install PostgreSQL from conda-forge: {error}. Check the network, or set "
            "DATABASE_URL to a Postgres with pgvector."
        ) from error
