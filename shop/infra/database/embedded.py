"""The embedded database, shared by every process of one home. The last to leave stops it."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psycopg
from psycopg.conninfo import make_conninfo

from shop.infra.database.binaries import ensure_binaries
from shop.infra.database.cluster import Cluster
from shop.infra.database.locks import FileLock, is_locked
from shop.infra.errors import SetupError

START_SECONDS = 300  # recovery after a crash can be long
MOST_DEAD_CHECKS = 150  # times that the server is found dead, not merely starting


@contextmanager
def embedded_database(home: Path, cache: Path) -> Iterator[str]:
    """Yields the server's address, starting it if need be. Raises `SetupError` if it cannot."""
    with ExitStack() as stack:
        try:
            folder = home.expanduser().resolve() / "postgres"
            binaries = ensure_binaries(cache.expanduser().resolve())
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            cluster = Cluster(folder, binaries)
            stack.enter_context(_using(cluster))
        except OSError as error:
            raise SetupError(
                f"Cannot start the embedded database: {error}. SHOPGRAPH_HOME ({home}) must be "
                f"writable, and SHOPGRAPH_CACHE ({cache}) writable and open to all to read."
            ) from error
        yield _wait_until_ready(cluster)


@contextmanager
def _using(cluster: Cluster) -> Iterator[None]:
    with FileLock(cluster.gate_lock) as gate, FileLock(cluster.users_lock) as user:
        try:
            with gate.held():
                user.acquire(shared=True)
                if not is_locked(cluster.keeper_lock):
                    _spawn_keeper(cluster)
                if not cluster.running:
                    cluster.start()
            yield
        finally:
            with gate.held():
                user.release()
                if not is_locked(cluster.users_lock):
                    cluster.stop()


def _spawn_keeper(cluster: Cluster) -> None:
    with FileLock(cluster.keeper_lock) as lock, cluster.log.open("ab") as log:
        lock.acquire()
        arguments = (cluster.folder, cluster.binaries, lock.descriptor)
        subprocess.Popen(
            [sys.executable, "-m", "shop.infra.database.keeper", *map(str, arguments)],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            cwd=Path(__file__).parents[3],
            pass_fds=(lock.descriptor,),
            start_new_session=True,
        )


def _wait_until_ready(cluster: Cluster) -> str:
    url = make_conninfo(
        host=str(cluster.socket_folder), port=5432, user="postgres", dbname="postgres"
    )
    deadline, dead_checks = time.monotonic() + START_SECONDS, 0
    while time.monotonic() < deadline and dead_checks < MOST_DEAD_CHECKS:
        try:
            psycopg.connect(url).close()
        except psycopg.OperationalError:
            dead_checks += not cluster.running
            time.sleep(0.02)
        else:
            return url
    last_lines = " ".join(cluster.log.read_text(errors="replace").splitlines()[-2:])
    raise SetupError(f"The embedded database did not start: {last_lines} (from {cluster.log})")
