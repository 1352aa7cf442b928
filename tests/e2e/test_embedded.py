"""The embedded database starts, is shared and stops by itself, whatever is killed."""

import os
import signal
import stat
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import psycopg
import pytest

from shop.infra.database.locks import is_locked

USER = """
import sys
from shop.infra.database.startup import database_at
from shop.infra.settings import Settings
with database_at(Settings()) as url:
    print(url, flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def join(tmp_path):
    """Starts a process that uses the database until its input is closed."""
    with ExitStack() as processes:

        def join(home="home"):
            environment = {**os.environ, "SHOPGRAPH_HOME": str(tmp_path / home)}
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            command = [sys.executable, "-c", USER]
            return processes.enter_context(subprocess.Popen(command, env=environment, **pipes))

        yield join


def url_of(user):
    return user.stdout.readline().strip()


def query(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def wait_until(check):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        with suppress(psycopg.OperationalError):
            if check():
                return True
        time.sleep(0.05)
    return False


def is_running(tmp_path):
    return is_locked(tmp_path / "home/postgres/server.lock")


def test_simultaneous_starts_share_one_server_and_the_last_to_leave_stops_it(join, tmp_path):
    users = [join() for _ in range(3)]
    [url] = set(map(url_of, users))
    for user in users:
        assert query(url, "SELECT 1") == 1
        user.communicate()
    assert not is_running(tmp_path)


def test_two_homes_run_side_by_side_in_private(join, tmp_path):
    rights = tmp_path.stat().st_mode
    first, second = url_of(join()), url_of(join("a/very" + "/long" * 30))
    assert first != second
    assert query(second, "SHOW listen_addresses") == ""
    socket_folder = (tmp_path / "home/postgres/socket").stat()
    assert (stat.S_IMODE(socket_folder.st_mode), tmp_path.stat().st_mode) == (0o700, rights)
    assert socket_folder.st_uid != 0


def test_it_stops_when_its_last_user_is_killed_and_keeps_its_data(join, tmp_path):
    user = join()
    query(url_of(user), "CREATE TABLE kept AS SELECT 42")
    user.kill()
    assert wait_until(lambda: not is_running(tmp_path))
    assert query(url_of(join()), "TABLE kept") == 42


def test_a_killed_server_is_started_again_under_its_users(join, tmp_path):
    url = url_of(join())
    query(url, "CREATE TABLE kept AS SELECT 42")
    pid_file = tmp_path / "home/postgres/cluster/data/postmaster.pid"
    started = query(url, "SELECT pg_postmaster_start_time()")
    os.kill(int(pid_file.read_text().split()[0]), signal.SIGKILL)
    assert wait_until(lambda: query(url, "SELECT pg_postmaster_start_time()") > started)
    assert query(url, "TABLE kept") == 42


def test_a_pid_file_left_by_a_power_cut_is_no_obstacle(join, tmp_path):
    user = join()
    url_of(user)
    pid_file = tmp_path / "home/postgres/cluster/data/postmaster.pid"
    rest = pid_file.read_text().partition("\n")[2]
    user.communicate()
    pid_file.write_text(f"{os.getpid()}\n{rest}")
    assert query(url_of(join()), "SELECT 1") == 1


def test_a_server_that_cannot_start_says_why(join, tmp_path, capfd):
    user = join()
    url_of(user)
    user.communicate()
    (tmp_path / "home/postgres/cluster/data/postgresql.conf").write_text("no_such_setting = 1")
    assert url_of(join()) == ""
    assert wait_until(lambda: "no_such_setting" in capfd.readouterr().err)
