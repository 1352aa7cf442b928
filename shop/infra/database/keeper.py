"""A small process that runs the embedded server for as long as anyone uses it.

It outlives its starter, so the server stops even when its last user is killed.
"""

import os
import sys
import time
from pathlib import Path

from shop.infra.database.cluster import Cluster
from shop.infra.database.locks import FileLock, is_locked

CHECK_SECONDS = 0.25


def keep(cluster: Cluster, keeper_lock: int) -> None:
    with FileLock(cluster.gate_lock, create=False) as gate:
        while True:
            with gate.held():
                if not is_locked(cluster.users_lock):
                    cluster.stop()
                    # Released while the gate is held, so that the next user starts a new keeper.
                    os.close(keeper_lock)
                    return
                if not cluster.running:
                    cluster.start()
            time.sleep(CHECK_SECONDS)


if __name__ == "__main__":
    folder, binaries, descriptor = sys.argv[1:]
    keep(Cluster(Path(folder), Path(binaries)), int(descriptor))
