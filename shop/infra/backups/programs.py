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
def run_client_program(
    cache: Path, program: str, url: str, *options: str, stdout: int = subprocess.DEVNULL
) -> Iterator[subprocess.Popen[bytes]]:
    """On exit, waits for the program. Raises `SetupError` with its error output if it failed."""
    address = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    # The password goes in the environment, since anyone on the machine can read a command line.
    secret = {"PGPASSWORD": address.pop("password")} if "password" in address else {}
    path = ensure_binaries(cache.expanduser().resolve()) / program
    command = [str(path), "--no-password", f"--dbname={make_conninfo(**address)}", *options]
    with tempfile.TemporaryFile("w+", errors="replace") as errors:
        with (
            suppress(BrokenPipeError),  # it gave up before it had read everything
            subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=stdout,
                stderr=errors,
                env=os.environ | secret,
            ) as process,
        ):
            yield process
        if process.wait():
            errors.seek(0)
            raise SetupError(f"{program} failed: {' '.join(errors.read(500).split())}")
