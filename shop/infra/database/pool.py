"""The connection pool."""

import selectors
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any

from pgvector.psycopg import register_vector_async
from psycopg import AsyncConnection
from psycopg.abc import QueryNoTemplate
from psycopg.rows import DictRow, dict_row
from psycopg_pool import AsyncConnectionPool, PoolTimeout
from pydantic import SecretStr

Connection = AsyncConnection[DictRow]
Parameters = Mapping[str, Any] | Sequence[Any] | None

# poll takes one system call where epoll takes four. Windows has neither.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)

SESSION_SETTINGS = (
    "SET hnsw.iterative_scan = relaxed_order",  # else a filtered vector search comes back short
    "SET idle_in_transaction_session_timeout = '15s'",  # a frozen process gives up its locks
    "SET jit = off",
    "SET max_parallel_workers_per_gather = 0",  # starting one takes longer than most searches
    "SET random_page_cost = 1.1",  # the default is for spinning disks, and avoids indexes
)


class _Pool(AsyncConnectionPool[Connection]):
    _served = 0

    async def getconn(self, timeout: float | None = None) -> Connection:  # noqa: ASYNC109
        """Raises `PoolTimeout` only if nobody got a connection meanwhile, not for a long queue."""
        while True:
            served = self._served
            try:
                connection = await super().getconn(timeout)
            except PoolTimeout:
                if served == self._served:
                    raise
            else:
                self._served += 1
                return connection


class Database:
    def __init__(self, url: str, size: int, pooler: SecretStr | None = None) -> None:
        """`url` bypasses the pooler, for work that needs a session of its own."""
        self.url = url
        self.pool = _Pool(
            pooler.get_secret_value() if pooler else url,
            min_size=min(size, 2),
            max_size=size,
            timeout=10,
            # Retry every second. With backoff, the pool could stay down minutes after an outage.
            reconnect_timeout=1,
            reconnect_failed=AsyncConnectionPool.check,
            open=False,
            kwargs={"autocommit": True, "row_factory": dict_row},
            configure=self._configure_for_a_pooler if pooler else self._configure,
            check=self._check,
        )

    def reserve(self) -> "Database":
        """A pool of one more connection, for work that must not queue behind the rest."""
        return Database(self.url, 1)

    async def rows(self, query: QueryNoTemplate, parameters: Parameters = None) -> list[DictRow]:
        async with self.pool.connection() as connection:
            return await fetch(connection, query, parameters)

    async def rows_planned_afresh(
        self, query: QueryNoTemplate, parameters: Parameters = None
    ) -> list[DictRow]:
        """For a query whose best plan depends on its values, which a prepared one would ignore."""
        async with self.pool.connection() as connection:
            return await (await connection.execute(query, parameters, prepare=False)).fetchall()

    async def row(self, query: QueryNoTemplate, parameters: Parameters = None) -> DictRow | None:
        return next(iter(await self.rows(query, parameters)), None)

    async def execute(self, query: QueryNoTemplate, parameters: Parameters = None) -> None:
        async with self.pool.connection() as connection:
            await connection.execute(query, parameters)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self.pool.connection() as connection, connection.transaction():
            yield connection

    @staticmethod
    async def _configure(connection: Connection) -> None:
        await connection.execute(";".join(SESSION_SETTINGS))
        await register_vector_async(connection)

    @staticmethod
    async def _configure_for_a_pooler(connection: Connection) -> None:
        """A pooler keeps no session, so `prepare_for_pooler` has given the settings to the role."""
        connection.prepare_threshold = None
        await register_vector_async(connection)

    async def _check(self, connection: Connection) -> None:
        # An idle connection has something to read only when the server has hung up,
        # so the usual round trip per checkout is needed only then.
        with _Selector() as selector:
            selector.register(connection.fileno(), selectors.EVENT_READ)
            if not selector.select(timeout=0):
                return
        await self.pool.drain()
        await AsyncConnectionPool.check_connection(connection)


async def fetch(
    connection: Connection, query: QueryNoTemplate, parameters: Parameters = None
) -> list[DictRow]:
    return await (await connection.execute(query, parameters)).fetchall()
