"""The table of one model's vectors: a row for each picture that a product shows."""

from collections import Counter

from pgvector import HalfVector
from psycopg import AsyncServerCursor
from psycopg.rows import DictRow

from shop.infra.database.pool import Connection, Database
from shop.infra.database.schema import SCHEMA_LOCK, exclusive
from shop.search.hnsw import NO_AUTOMATIC_VACUUM, build_hnsw_index

MOST_PICTURES = 8  # of a product

# A product's own pictures and its variants' take turns, so that neither crowds out the other.
_SHOWN = f"""
    SELECT p.key AS product, md5(reference)::uuid AS digest, reference
    FROM products p, LATERAL (
        SELECT reference FROM (
            SELECT * FROM json_array_elements_text(p.listing -> 'images') WITH ORDINALITY
            UNION ALL
            SELECT image, rank() OVER (ORDER BY min(position)) FROM variants v
            WHERE v.product = p.key AND NOT v.retired AND image IS NOT NULL GROUP BY image
        ) pictures (reference, turn)
        GROUP BY reference ORDER BY min(turn), reference LIMIT {MOST_PICTURES}) first
    WHERE NOT p.retired"""


class Pictures:
    def __init__(self, database: Database, table: str, allow_private: bool) -> None:
        self.table = table
        self._database = database
        self._allow_private = allow_private
        newly_allowed = "NOT allowed_private" if allow_private else "false"
        self._due = f"embedding IS NULL AND (due_at <= now() OR {newly_allowed})"

    async def create(self, dimensions: int) -> None:
        async with exclusive(self._database.url, SCHEMA_LOCK) as connection:
            # Not IF NOT EXISTS: for an index, that waits for whoever is writing to the table.
            if await self._database.rows("SELECT FROM photo_tables WHERE name = %s", [self.table]):
                return
            await connection.execute(
                f"""CREATE TABLE {self.table} (
                    product integer NOT NULL REFERENCES products ON DELETE CASCADE,
                    digest uuid NOT NULL,  -- of the reference, which may be too long for a key
                    reference text NOT NULL,
                    embedding halfvec({dimensions}) STORAGE PLAIN,
                    failure text,
                    attempts integer NOT NULL DEFAULT 0,
                    allowed_private boolean,  -- at the time of the failure
                    due_at timestamptz NOT NULL DEFAULT now(),
                    PRIMARY KEY (product, digest))
                WITH ({NO_AUTOMATIC_VACUUM});
                CREATE INDEX ON {self.table} (digest);
                CREATE INDEX ON {self.table} (due_at) WHERE embedding IS NULL;
                INSERT INTO photo_tables VALUES ('{self.table}')"""
            )

    async def sync_with_catalog(self, connection: Connection) -> None:
        """Add a row for each new picture, and drop those that are no longer shown."""
        async with connection.transaction():
            # This makes an import's last step, which may delete products, wait.
            await connection.execute("LOCK TABLE products IN ROW SHARE MODE")
            await connection.execute(
                f"""WITH shown AS ({_SHOWN}), dropped AS (
                    DELETE FROM {self.table} WHERE (product, digest) IN (
                        SELECT product, digest FROM {self.table}
                        EXCEPT SELECT product, digest FROM shown))
                INSERT INTO {self.table} (product, digest, reference)
                SELECT * FROM shown ON CONFLICT DO NOTHING;

                UPDATE photo_tables SET revision = (SELECT revision FROM catalog)
                WHERE name = '{self.table}';
                ANALYZE {self.table}"""
            )

    async def is_current(self) -> bool:
        query = "SELECT FROM photo_tables JOIN catalog USING (revision) WHERE name = %s"
        return bool(await self._database.rows(query, [self.table]))

    async def count_due(self) -> int:
        pictures = f"{self.table} WHERE {self._due}"
        if not await self.is_current():
            pictures = f"""({_SHOWN}) s LEFT JOIN {self.table} t USING (product, digest)
                WHERE t.product IS NULL OR {self._due}"""
        [row] = await self._database.rows(f"SELECT count(DISTINCT digest) FROM {pictures}")
        return int(row["count"])

    async def select_due(self, cursor: AsyncServerCursor[DictRow]) -> None:
        # Links that failed before come last, so that they do not get their host skipped first.
        await cursor.execute(
            f"""SELECT digest, reference FROM {self.table} WHERE {self._due}
            GROUP BY digest, reference ORDER BY max(attempts), min(product)"""
        )

    async def store(self, connection: Connection, digest: str, vector: list[float]) -> None:
        await connection.execute(
            f"""UPDATE {self.table} SET embedding = %s, failure = NULL
            WHERE digest = %s AND embedding IS NULL""",
            [HalfVector(vector), digest],
        )

    async def postpone(self, connection: Connection, digest: str, why: str, tried: bool) -> None:
        """Due again after an hour, then four times as long each time, up to six weeks."""
        await connection.execute(
            f"""UPDATE {self.table} SET failure = %s, allowed_private = %s,
                due_at = now() + interval '1 hour' * 4 ^ least(attempts, 5),
                attempts = attempts + %s
            WHERE digest = %s AND embedding IS NULL""",
            [why, self._allow_private, int(tried), digest],
        )

    async def failures(self) -> Counter[str]:
        rows = await self._database.rows(
            f"""SELECT failure, count(DISTINCT digest) FROM {self.table}
            WHERE embedding IS NULL AND failure IS NOT NULL GROUP BY failure"""
        )
        return Counter({row["failure"]: row["count"] for row in rows})

    async def build_index(self, connection: Connection) -> None:
        await build_hnsw_index(connection, self.table)
        await connection.execute(f"ANALYZE {self.table}")
