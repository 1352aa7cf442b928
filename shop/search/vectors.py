"""The product vectors of one model, in a table of their own, since dimensions differ."""

import asyncio
import logging
import os
import time
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple, Self

import numpy as np
from pgvector import HalfVector
from pgvector.psycopg import register_vector_async

from shop.catalog.records import Listing
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.database.schema import SCHEMA_LOCK, exclusive
from shop.infra.errors import SetupError
from shop.infra.progress import Progress, no_progress
from shop.search.embeddings import Embeddings
from shop.search.hnsw import NO_AUTOMATIC_VACUUM, build_hnsw_index
from shop.search.index import digest, text_to_embed

EMBEDDING_LOCK = 0x5E0B_0003
BATCH = 128
THREADS = min(os.cpu_count() or 1, 8)
# The mean similarity of these is the model's baseline for unrelated texts.
UNRELATED_TEXTS = ["red wool coat", "espresso machine", "hdmi cable", "dog food", "garden hose"]
MOST_DIMENSIONS = 4000  # that pgvector can index
PAUSE_AFTER_FAILURE = 30  # seconds

log = logging.getLogger(__name__)


class TextModel(NamedTuple):
    name: str
    is_remote: bool = False


class TextVector(NamedTuple):
    """A query's vector, and where to compare it."""

    vector: HalfVector
    table: str
    unrelated: float  # the model's baseline similarity


class VectorIndex:
    def __init__(self, database: Database, model: TextModel, embeddings: Embeddings) -> None:
        self.model = model
        self.table = f"{'remote_' * model.is_remote}vectors_{digest(model.name)[:12]}"
        self._database = database
        self._embeddings = embeddings
        self.unrelated = 0.0
        self._paused_until = 0.0
        self._stale = f"""products p LEFT JOIN {self.table} e ON e.product = p.key
            WHERE NOT p.retired AND e.digest IS DISTINCT FROM p.passage_digest"""

    @classmethod
    async def open(cls, database: Database, model: TextModel, embeddings: Embeddings) -> Self:
        index = cls(database, model, embeddings)
        recorded = "SELECT unrelated FROM vector_indexes WHERE name = %s"
        row = await database.row(recorded, [index.table])
        index.unrelated = row["unrelated"] if row else await index._create()
        return index

    async def _create(self) -> float:
        probes = np.array(
            await asyncio.to_thread(self._embeddings.embed_documents, UNRELATED_TEXTS)
        )
        if (dimensions := probes.shape[1]) > MOST_DIMENSIONS:
            raise SetupError(f"{self.model.name} has more than {MOST_DIMENSIONS} dimensions")
        unrelated = min(fmean(a @ b for a, b in combinations(probes, 2)), 0.99)
        async with exclusive(self._database.url, SCHEMA_LOCK) as connection:
            await connection.execute(
                f"""CREATE TABLE IF NOT EXISTS {self.table} (
                    product integer PRIMARY KEY REFERENCES products ON DELETE CASCADE,
                    digest text NOT NULL,
                    embedding halfvec({dimensions}) STORAGE PLAIN NOT NULL)
                WITH ({NO_AUTOMATIC_VACUUM})"""
            )
            await connection.execute(
                "INSERT INTO vector_indexes VALUES (%s, %s, %s, %s) ON CONFLICT DO NOTHING",
                [self.table, *self.model, unrelated],
            )
        return unrelated

    async def embed(self, query: str) -> TextVector | None:
        """Returns None for a while after an endpoint fails, so that shoppers do not wait for it."""
        if time.monotonic() < self._paused_until:
            return None
        try:
            vector = await asyncio.to_thread(self._embeddings.embed_query, query)
        except SetupError as error:
            log.warning("%s. Search uses keywords only for %s s.", error, PAUSE_AFTER_FAILURE)
            self._paused_until = time.monotonic() + PAUSE_AFTER_FAILURE
            return None
        return TextVector(HalfVector(vector), self.table, self.unrelated)

    async def embed_all(self, texts: list[str]) -> list[HalfVector]:
        """Embeds texts other than products."""
        vectors = await asyncio.to_thread(self._embeddings.embed_documents, texts)
        return [HalfVector(vector) for vector in vectors]

    async def count_missing(self) -> int:
        [row] = await self._database.rows(f"SELECT count(*) FROM {self._stale}")
        return int(row["count"])

    async def catch_up(self, progress: Progress = no_progress) -> None:
        """Embed the products whose text is new or changed. Safe to cut off at any point."""
        async with exclusive(self._database.url, EMBEDDING_LOCK) as connection:
            await register_vector_async(connection)
            total, done, after = await self.count_missing(), 0, 0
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
            await build_hnsw_index(connection, self.table)
            if done:
                await connection.execute(f"ANALYZE {self.table}")
            await connection.execute(
                "UPDATE vector_indexes SET completed_at = now() WHERE name = %s", [self.table]
            )

    async def _store(self, connection: Connection, rows: list[dict[str, Any]]) -> None:
        shares = [rows[thread::THREADS] for thread in range(THREADS)]
        embedded = await asyncio.gather(*(asyncio.to_thread(self._embed, s) for s in shares))
        await connection.cursor().executemany(
            f"""INSERT INTO {self.table} SELECT key, %s, %s FROM products WHERE key = %s
            ON CONFLICT (product) DO UPDATE
            SET digest = excluded.digest, embedding = excluded.embedding""",
            [values for share in embedded for values in share],
        )

    def _embed(self, rows: list[dict[str, Any]]) -> list[tuple[str, HalfVector, int]]:
        passages = [text_to_embed(Listing(**row["listing"])) for row in rows]
        vectors = self._embeddings.embed_documents(passages) if passages else []
        return [
            (row["passage_digest"], HalfVector(vector), row["key"])
            for row, vector in zip(rows, vectors, strict=True)
        ]
