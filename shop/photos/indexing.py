"""One pass over the pictures that are due: fetch and embed each, and store the vector or error."""

import asyncio
import os
from itertools import count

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


async def index_due_pictures(
    connection: Connection,
    pictures: Pictures,
    sources: Sources,
    encoder: Encoder,
    progress: Progress,
) -> None:
    total, done, threads = await pictures.count_due(), count(1), asyncio.Semaphore(THREADS)
    # A vector lost in a crash is computed again, so writes need not wait for the disk.
    await connection.execute("SET synchronous_commit = off")

    def embed(reference: str, content: bytes) -> list[float]:
        return encoder.embed(read_picture(reference, content))

    async def work(due: AsyncServerCursor[DictRow]) -> None:
        while row := await due.fetchone():
            try:
                content = await sources.content(row["reference"])
                async with threads:
                    vector = await asyncio.to_thread(embed, row["reference"], content)
            except (FetchError, ShopError) as error:
                tried = not isinstance(error, DeadHostError)
                await pictures.postpone(connection, row["digest"], str(error), tried)
            else:
                await pictures.store(connection, row["digest"], vector)
            progress("Embedding pictures", next(done), total)

    async with connection.cursor("due", withhold=True) as due:
        await pictures.select_due(due)
        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(WORKERS):
                    workers.create_task(work(due))
        except ExceptionGroup as group:
            raise group.exceptions[0] from None
