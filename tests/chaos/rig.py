"""Two servers on one Postgres, and all that can befall them. It signals only its own children."""

import asyncio
import signal
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from psycopg.conninfo import make_conninfo
from psycopg_pool import AsyncConnectionPool
from pydantic import SecretStr

from shop.infra.database.binaries import ensure_binaries
from shop.infra.database.cluster import Cluster
from shop.infra.database.pool import Database
from shop.infra.settings import Settings
from shopgraph.evaluation.scratch import stock
from shopgraph.evaluation.server import Server
from tests.catalog import write_catalog

LEASE_SECONDS = 2
IDLE_TRANSACTION_SECONDS = 15  # after which Postgres frees a frozen process's locks
ENVIRONMENT = {
    "SHOPGRAPH_LEASE_SECONDS": str(LEASE_SECONDS),
    "SHOPGRAPH_RATE_LIMIT": "off",
    "SHOPGRAPH_TEXT_MODEL": "off",
    "SHOPGRAPH_PHOTO_MODEL": "off",
    "SHOPGRAPH_MODEL": "",
    "SHOPGRAPH_POOLER_URL": "",
}


class Rig:
    def __init__(self, home):
        self.cluster = Cluster(home, ensure_binaries(Settings().cache))
        self.postgres = self.cluster.start()
        self.url = make_conninfo(host=str(self.cluster.socket_folder), port=5432, user="postgres")
        self.database = Database(self.url, 2)
        where = {"DATABASE_URL": self.url, "SHOPGRAPH_HOME": str(home)}
        self.servers = [Server(ENVIRONMENT | where) for _ in range(2)]

    async def kill_a_server(self, server):
        await _restart(server, signal.SIGKILL)

    async def kill_both_servers(self, _):
        await asyncio.gather(*map(self.kill_a_server, self.servers))

    async def stop_a_server(self, server):
        await _restart(server, signal.SIGTERM)

    async def pause_past_the_lease(self, server, seconds=LEASE_SECONDS + 1.5):
        server.process.send_signal(signal.SIGSTOP)
        try:
            await asyncio.sleep(seconds)
        finally:
            server.process.send_signal(signal.SIGCONT)

    async def pause_past_its_locks(self, server):
        await self.pause_past_the_lease(server, IDLE_TRANSACTION_SECONDS + 2)

    async def restart_postgres(self, _, how=signal.SIGINT):
        self.postgres.send_signal(how)
        await asyncio.to_thread(self.postgres.wait)
        self.postgres = await asyncio.to_thread(self.cluster.start)
        await self.database.pool.drain()
        await self.database.execute("SELECT")

    async def crash_postgres(self, _):
        await self.restart_postgres(_, signal.SIGQUIT)

    async def drop_connections(self, _):
        await self.database.execute(
            """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"""
        )


async def _restart(server, how):
    server.process.send_signal(how)
    await server.process.wait()
    await server.start()


@asynccontextmanager
async def open_rig(products):
    async with AsyncExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="shopgraph-chaos-")))
        rig = await asyncio.to_thread(Rig, home)
        stack.callback(rig.cluster.stop)
        # The shop's own pool needs pgvector, so it cannot open until the shop is stocked.
        async with AsyncConnectionPool(rig.url, min_size=1, open=False) as first:
            await first.wait()
        settings = Settings(database_url=SecretStr(rig.url), text_model="off", photo_model="off")
        await stock(settings, [write_catalog(home / "products.jsonl", products)])
        await stack.enter_async_context(rig.database.pool)
        for server in rig.servers:
            await stack.enter_async_context(server.running())
        yield rig
