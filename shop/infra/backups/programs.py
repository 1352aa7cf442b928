"""Runs the embedded PostgreSQL's client programs, against any server."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from shop.infra.database.binaries import ensure_binaries
from shop.infra.errors import SetupError


@contextmanager
def running(
    cache: Path, program: str, url: str, *options: str, stdout: int = subprocess.DEVNULL
) -> Iterator[subprocess.Popen[bytes]]:
    """Leaving closes its input and waits for its end. If it failed, its own words say why."""
    address = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    # Anyone on the machine can read a command line.
    secret = {"PGPASSWORD": address.pop("password")} if "password" in address else {}
    path = ensure_binaries(cache.expanduser().resolve()) / program
    command = [str(path), "--no-password", f"--dbname={make_conninfo(**address)}", *options]
    with tempfile.TemporaryFile("w+", errors="replace") as complaints:
        with (
            suppress(BrokenPipeError),  # it gave up before it had read everything
            subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=stdout,
                stderr=complaints,
                env=os.environ | secret,
            ) as process,
        ):
            yield process
        if process.wait():
            complaints.seek(0)
            raise SetupError(f"{program} failed: {' '.join(complaints.read(500).split())}")
