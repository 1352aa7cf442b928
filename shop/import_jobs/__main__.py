"""The process of one import. Its settings, which hold secrets, come on standard input."""

import asyncio
import logging.config
import os
import pickle
import shutil
import sys
import threading
from pathlib import Path

from shop.import_jobs.running import execute_import
from shop.infra.logs import log_config
from shop.infra.settings import Settings
from shop.shop import open_shop

NICENESS = 5  # a lower priority than the server, which answers shoppers


def _exit_with_server(folder: Path) -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the server's end of the pipe is gone
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


async def _run(settings: Settings, import_id: str, folder: Path) -> None:
    async with open_shop(settings) as shop:
        await execute_import(shop, import_id, folder)


if __name__ == "__main__":
    os.nice(NICENESS)
    settings, import_id, folder = pickle.load(sys.stdin.buffer), sys.argv[1], Path(sys.argv[2])
    logging.config.dictConfig(log_config(settings))
    threading.Thread(target=_exit_with_server, args=[folder], daemon=True).start()
    asyncio.run(_run(settings, import_id, folder))
