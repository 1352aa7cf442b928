"""File locks. The kernel drops them when their holder dies, so none is ever stale."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self


class FileLock:
    def __init__(self, path: Path, *, create: bool = True) -> None:
        self.descriptor = os.open(path, os.O_RDWR | (os.O_CREAT if create else 0), 0o600)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # Closing leaves the lock with any child process that inherited the descriptor.
        os.close(self.descriptor)

    def acquire(self, *, shared: bool = False) -> None:
        fcntl.flock(self.descriptor, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)

    def release(self) -> None:
        fcntl.flock(self.descriptor, fcntl.LOCK_UN)

    @contextmanager
    def held(self) -> Iterator[None]:
        self.acquire()
        try:
            yield
        finally:
            self.release()


def is_locked(path: Path) -> bool:
    """Creates no file, since the folder may be in the middle of being deleted."""
    try:
        with FileLock(path, create=False) as probe:
            fcntl.flock(probe.descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False
