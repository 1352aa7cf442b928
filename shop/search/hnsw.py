"""The HNSW indexes of text and picture vectors.

Before pgvector 0.8.4, vacuuming one beside an insert can corrupt it. So their tables are made with
automatic vacuuming off, and are vacuumed only under the advisory lock that their writers hold.
"""

from shop.infra.database.pool import Connection
from shop.infra.database.schema import exclusive

# The second option also applies to anti-wraparound vacuums, which ignore the first.
NO_AUTOMATIC_VACUUM = "autovacuum_enabled = false, vacuum_index_cleanup = off"


async def build_hnsw_index(connection: Connection, table: str) -> None:
    await connection.execute(
        f"""SET maintenance_work_mem = '512MB';
        SET max_parallel_maintenance_workers = 0;
        CREATE INDEX IF NOT EXISTS {table}_nearest
        ON {table} USING hnsw (embedding halfvec_ip_ops)"""
    )


async def vacuum_between_writes(url: str, writers_lock: int, table: str) -> None:
    async with exclusive(url, writers_lock) as connection:
        await connection.execute(f"VACUUM (INDEX_CLEANUP AUTO) {table}")
