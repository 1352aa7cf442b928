"""One embedded Postgres cluster: create it, start it, stop it."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from shop.infra.database.locks import FileLock, is_locked

UNPRIVILEGED_USER = "nobody"
# A quarter of the memory, up to what a large catalogue's indexes need. It is taken only as used.
BUFFERS_MB = min(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 4 // 2**20, 1024)
SERVER_OPTIONS = (
    "listen_addresses=",
    "max_connections=200",
    f"shared_buffers={BUFFERS_MB}MB",
    "jit=off",
    "default_toast_compression=lz4",
)


class Cluster:
    def __init__(self, folder: Path, binaries: Path) -> None:
        self.folder = folder
        self.binaries = binaries
        self.log = folder / "server.log"
        self.gate_lock = folder / "gate.lock"  # held while any lock below changes hands
        self.users_lock = folder / "users.lock"  # shared by all who need the server
        self.keeper_lock = folder / "keeper.lock"
        self._server_lock = folder / "server.lock"  # inherited by every Postgres process
        self._storage = folder / "cluster"
        self._pid_file = self._storage / "data" / "postmaster.pid"
        self._socket_link = folder / "socket"
        self._owner = pwd.getpwnam(UNPRIVILEGED_USER) if os.geteuid() == 0 else None

    @property
    def socket_folder(self) -> Path:
        return self._socket_link.readlink()

    @property
    def running(self) -> bool:
        return is_locked(self._server_lock)

    def start(self) -> subprocess.Popen[bytes]:
        self._create()
        self._make_socket_folder()
        # No Postgres process is alive, so these are left from a crash, whatever id they name.
        for stale in (self._pid_file, *self.socket_folder.glob(".s.PGSQL.*")):
            stale.unlink(missing_ok=True)
        options = [f"--{option}" for option in SERVER_OPTIONS]
        return self._spawn("postgres", "data", "-k", str(self.socket_folder), *options)

    def stop(self) -> None:
        signalled = False
        while self.running:
            if not signalled:
                # A server that is just starting has not written its id yet.
                with suppress(FileNotFoundError, ValueError, ProcessLookupError):
                    os.kill(int(self._pid_file.read_text().partition("\n")[0]), signal.SIGINT)
                    signalled = True
            time.sleep(0.02)
        if self._has_socket_folder():
            shutil.rmtree(self.socket_folder)
        self._socket_link.unlink(missing_ok=True)

    def _create(self) -> None:
        if (self._storage / "data").exists():
            return
        self._storage.mkdir(mode=0o700, exist_ok=True)
        self._give_to_owner(self._storage)
        # Made under another name, so that an interrupted start leaves no half-made cluster.
        shutil.rmtree(self._storage / "new", ignore_errors=True)
        options = ("--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale")
        if self._spawn("initdb", "new", *options).wait() != 0:
            raise OSError(f"initdb failed, see {self.log}")
        (self._storage / "new").rename(self._storage / "data")

    def _make_socket_folder(self) -> None:
        if self._has_socket_folder():
            return
        # Not under the home: a socket's path is limited to about 100 bytes.
        folder = Path(tempfile.mkdtemp(prefix="shopgraph-", dir="/tmp"))
        self._give_to_owner(folder)
        self._socket_link.unlink(missing_ok=True)
        self._socket_link.symlink_to(folder)

    def _has_socket_folder(self) -> bool:
        # After a reboot, anyone could have made a folder of the remembered name.
        owner = self._owner.pw_uid if self._owner else os.geteuid()
        return self._socket_link.exists() and self.socket_folder.lstat().st_uid == owner

    def _give_to_owner(self, folder: Path) -> None:
        if self._owner:
            os.chown(folder, self._owner.pw_uid, self._owner.pw_gid)

    def _spawn(self, program: str, data: str, *options: str) -> subprocess.Popen[bytes]:
        storage = os.open(self._storage, os.O_RDONLY)
        # Through an open descriptor, the unprivileged user reaches its own folder even below
        # one that only root may enter, so nobody's rights need loosening.
        root = f"/proc/self/fd/{storage}" if self._owner else self._storage
        try:
            with FileLock(self._server_lock) as alive, self.log.open("ab") as log:
                alive.acquire()
                return subprocess.Popen(
                    [self.binaries / program, "-D", f"{root}/{data}", *options],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    cwd="/",
                    env={"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC"},
                    pass_fds=(storage, alive.descriptor),
                    user=self._owner.pw_uid if self._owner else None,
                    group=self._owner.pw_gid if self._owner else None,
                    extra_groups=[] if self._owner else None,
                    start_new_session=True,
                )
        finally:
            os.close(storage)
