"""The product vectors of one model, in a table of their own, since dimensions differ."""

import asyncio
import os
from typing import Any, Self

from pydantic_core import to_json

from shop.catalog.records import Listing
from shop.database.pool import Connection, Database, fetch
from shop.database.schema import SCHEMA_LOCK, exclusive
from shop.progress import Progress, no_progress
from shop.search.embeddings import Embeddings
from shop.search.index import digest, passage_of

EMBEDDING_LOCK = 0x5E0B_0003
BATCH = 128
THREADS = min(os.cpu_count() or 1, 8)


class VectorIndex:
    def __init__(self, database: Database, model: str, embeddings: Embeddings) -> None:
        self.model = model
        self.table = f"vectors_{digest(model)[:12]}"
        self._database = database
        self._embeddings = embeddings
        self._stale = f"""products p LEFT JOIN {self.table} e ON e.product = p.key
            WHERE NOT p.retired AND e.digest IS DISTINCT FROM p.passage_digest"""

    @classmethod
    async def open(cls, database: Database, model: str, embeddings: Embeddings) -> Self:
        index = cls(database, model, embeddings)
        dimensions = len(await asyncio.to_thread(embeddings.embed_query, "dimensions"))
        async with exclusive(database.url, SCHEMA_LOCK) as connection:
            await connection.execute(
                f"""CREATE TABLE IF NOT EXISTS {index.table} (
                    product integer PRIMARY KEY REFERENCES products ON DELETE CASCADE,
                    digest text NOT NULL,
                    embedding halfvec({dimensions}) STORAGE PLAIN NOT NULL)"""
            )
        return index

    async def embed(self, query: str) -> str:
        """As Postgres reads a vector."""
        return to_json(await asyncio.to_thread(self._embeddings.embed_query, query)).decode()

    async def missing(self) -> int:
        [row] = await self._database.rows(f"SELECT count(*) FROM {self._stale}")
        return int(row["count"])

    async def catch_up(self, progress: Progress = no_progress) -> None:
        """Embed the products whose text is new or changed. Safe to cut off at any point."""
        async with exclusive(self._database.url, EMBEDDING_LOCK) as connection:
            total, done, after = await self.missing(), 0, 0
            while rows := await fetch(
                connection,
                f"""SELECT p.key, p.passage_digest, p.listing FROM {self._stale}
                AND p.key > %s ORDER BY p.key LIMIT {BATCH}""",
                [after],
            ):
                await self._store(connection, rows)
                done, after = done + len(rows), rows[-1]["key"]
                progress("Embedding", done, total)
            # Built last: for a first load that is several times quicker than growing it.
            await connection.execute("SET maintenance_work_mem = '512MB'")
            await connection.execute("SET max_parallel_maintenance_workers = 0")
            await connection.execute(
                f"""CREATE INDEX IF NOT EXISTS {self.table}_nearest
                ON {self.table} USING hnsw (embedding halfvec_ip_ops)"""
            )
            if done:
                await connection.execute(f"ANALYZE {self.table}")

    async def _store(self, connection: Connection, rows: list[dict[str, Any]]) -> None:
        shares = [rows[thread::THREADS] for thread in range(THREADS)]
        embedded = await asyncio.gather(*(asyncio.to_thread(self._embed, s) for s in shares))
        await connection.cursor().executemany(
            f"""INSERT INTO {self.table} SELECT key, %s, %s::halfvec FROM products WHERE key = %s
            ON CONFLICT (product) DO UPDATE
            SET digest = excluded.digest, embedding = excluded.embedding""",
            [values for share in embedded for values in share],
        )

    def _embed(self, rows: list[dict[str, Any]]) -> list[tuple[str, str, int]]:
        passages = [passage_of(Listing(**row["listing"])) for row in rows]
        vectors = self._embeddings.embed_documents(passages) if passages else []
        return [
            (row["passage_digest"], to_json(vector).decode(), row["key"])
            for row, vector in zip(rows, vectors, strict=True)
        ]
