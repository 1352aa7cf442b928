"""One pass over the pictures that are due: fetch and embed each, and store the vector or error."""

import asyncio
import os

from psycopg import AsyncServerCursor
from psycopg.rows import DictRow

from shop.infra.database.pool import Connection
from shop.infra.errors import ShopError
from shop.infra.fetching import FetchError
from shop.infra.progress import Progress
from shop.photos.encoders import Encoder
from shop.photos.pictures import Pictures
from shop.photos.sources import DeadHostError, Sources, read_picture

WORKERS = 8
# Half of the cores are left to the shop, since a large catalogue takes hours.
THREADS = max((os.cpu_count() or 1) // 2, 1)


class Indexing:
    def __init__(
        self, connection: Connection, pictures: Pictures, sources: Sources, encoder: Encoder
    ) -> None:
        self._connection = connection
        self._pictures = pictures
        self._sources = sources
        self._encoder = encoder
        self._threads = asyncio.Semaphore(THREADS)
        self._done = 0

    async def run(self, progress: Progress) -> None:
        total = await self._pictures.count_due()
        # A vector lost in a crash is computed again, so writes need not wait for the disk.
        await self._connection.execute("SET synchronous_commit = off")

        async def work(due: AsyncServerCursor[DictRow]) -> None:
            while row := await due.fetchone():
                await self._index(row["digest"], row["reference"])
                self._done += 1
                progress("Embedding pictures", self._done, total)

        async with self._connection.cursor("due", withhold=True) as due:
            await self._pictures.select_due(due)
            try:
                async with asyncio.TaskGroup() as workers:
                    for _ in range(WORKERS):
                        workers.create_task(work(due))
            except ExceptionGroup as group:
                raise group.exceptions[0] from None

    async def _index(self, digest: str, reference: str) -> None:
        try:
            content = await self._sources.content(reference)
            async with self._threads:
                vector = await asyncio.to_thread(self._embed, reference, content)
        except (FetchError, ShopError) as error:
            tried = not isinstance(error, DeadHostError)
            await self._pictures.postpone(self._connection, digest, str(error), tried)
        else:
            await self._pictures.store(self._connection, digest, vector)

    def _embed(self, reference: str, content: bytes) -> list[float]:
        return self._encoder.embed(read_picture(reference, content))
