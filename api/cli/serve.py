"""`shopgraph serve`."""

import asyncio
import signal
import sys

import uvicorn

from agent_graph.skills import Skills
from shop.database.schema import migrate
from shop.database.startup import database_at
from shop.settings import load_settings


def serve(host: str, port: int, workers: int) -> None:
    # Checked out here, where a fault is one message instead of a traceback from each worker.
    settings = load_settings()
    Skills(settings.skills_folder)
    with database_at(settings) as url:
        asyncio.run(migrate(url))
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # uvicorn passes it on once drained
        uvicorn.run(
            "api.app:create_app",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            access_log=False,
            timeout_worker_healthcheck=60,
        )
