"""`shopgraph serve`."""

import asyncio
import logging
import signal
import sys

import uvicorn

from agent_graph.llm.profiles import load_routes
from agent_graph.skills import Skills
from api.admin_key import admin_key, key_file
from shop.database.schema import migrate
from shop.database.startup import database_at
from shop.errors import SetupError
from shop.settings import Settings, load_settings

log = logging.getLogger(__name__)


def serve(host: str, port: int, workers: int) -> None:
    # Checked out here, where a fault is one message instead of a traceback from each worker.
    settings = load_settings()
    Skills(settings.skills_folder)
    load_routes(settings)
    with database_at(settings) as url:
        asyncio.run(migrate(url))
        _say_where_the_admin_key_is(settings)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # uvicorn passes it on once drained
        uvicorn.run(
            "api.app:create_app",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            http="api.connections:GuardedProtocol",
            access_log=False,
            timeout_worker_healthcheck=60,
        )


def _say_where_the_admin_key_is(settings: Settings) -> None:
    try:
        admin_key(settings)
    except SetupError as error:
        log.warning("The admin routes are off. %s", error)
    else:
        place = "SHOPGRAPH_ADMIN_KEY" if settings.admin_key else key_file(settings)
        log.info("The admin key is in %s", place)
