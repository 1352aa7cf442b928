"""`shopgraph serve`."""

import asyncio
import logging.config
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import uvicorn

from agent_graph.llm.profiles import load_routes
from agent_graph.skills import Skills
from api.auth.admin_key import WEAK_KEY_WARNING, admin_key, is_weak, key_file
from api.auth.secrets import build_redactor
from api.limits.connections import raise_open_file_limit
from api.turns.runner import DRAIN_SECONDS
from shop.infra.database.schema import migrate
from shop.infra.database.startup import database_at
from shop.infra.errors import SetupError
from shop.infra.logs import log_config
from shop.infra.settings import Settings, load_settings

log = logging.getLogger(__name__)


def serve(host: str, port: int, workers: int) -> None:
    # Validated before the workers start, so a fault is one message, not a traceback from each.
    settings = load_settings()
    Skills(settings.skills_folder)
    load_routes(settings)
    logging.config.dictConfig(log_config(settings))
    raise_open_file_limit()
    with database_at(settings) as url, _shared_metrics(workers):
        asyncio.run(migrate(url))
        _log_admin_key_location(settings)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # uvicorn raises it after draining
        uvicorn.run(
            "api.app:create_app",
            factory=True,
            host=host,
            port=port,
            timeout_graceful_shutdown=DRAIN_SECONDS + 1,  # or a stuck request blocks the exit
            workers=workers,
            http="api.limits.connections:GuardedProtocol",
            access_log=False,
            log_config=log_config(settings, build_redactor(settings)),
            timeout_worker_healthcheck=60,
        )


@contextmanager
def _shared_metrics(workers: int) -> Iterator[None]:
    """Workers keep their metrics in files, so that whichever is asked can add them all up."""
    if workers == 1:
        yield
        return
    with TemporaryDirectory(prefix="shopgraph-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield


def _log_admin_key_location(settings: Settings) -> None:
    try:
        key = admin_key(settings)
    except SetupError as error:
        log.warning("The admin routes are off. %s", error)
    else:
        place = "SHOPGRAPH_ADMIN_KEY" if settings.admin_key else key_file(settings)
        log.info("The admin key is in %s", place)
        if is_weak(key):
            log.warning(WEAK_KEY_WARNING)
