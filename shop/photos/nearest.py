"""Ranks products by their most similar picture, within hard conditions."""

from collections.abc import Sequence

from pgvector import HalfVector

from shop.infra.database.pool import Database, fetch
from shop.photos.pictures import MOST_PICTURES
from shop.search.conditions import Condition, Where

EXACT_LIMIT = 5000  # up to this many products are all scored, without the approximate index
# Wide, since a photo is often far from every catalogue picture, and then many are nearly as close.
EF_SEARCH = 800
MAX_SCAN_TUPLES = 20_000  # pictures that the index offers to a filter

_DISTANCE = "embedding <#> %(vector)s"


async def nearest_products(
    database: Database,
    table: str,
    vector: Sequence[float],
    conditions: Sequence[Condition],
    limit: int,
) -> list[tuple[int, float]]:
    where = Where(conditions)
    parameters = where.parameters | {"vector": HalfVector(list(vector))}
    allowed = f"SELECT key FROM products p WHERE {where.sql}"
    depth = limit * MOST_PICTURES
    async with database.transaction() as connection:
        # Each filter gets the plan that suits its values.
        await connection.execute("SET LOCAL plan_cache_mode = force_custom_plan")
        rows = []
        if await fetch(connection, f"{allowed} OFFSET {EXACT_LIMIT} LIMIT 1", parameters):
            await connection.execute(
                f"""SET LOCAL hnsw.ef_search = {EF_SEARCH};
                SET LOCAL hnsw.max_scan_tuples = {MAX_SCAN_TUPLES}"""
            )
            closest = f"""SELECT product, {_DISTANCE} AS distance FROM {table}
                CROSS JOIN LATERAL ({allowed} AND key = product LIMIT 1) allowed
                WHERE embedding IS NOT NULL ORDER BY distance LIMIT {depth:d}"""
            rows = await fetch(connection, _by_product(closest, limit), parameters)
        # The index stops early when a filter rejects most of what it finds, so scan instead.
        if len(rows) < limit:
            every = f"""SELECT product, {_DISTANCE} AS distance FROM {table}
                WHERE embedding IS NOT NULL AND product IN ({allowed})"""
            rows = await fetch(connection, _by_product(every, limit), parameters)
    return [(row["product"], row["similarity"]) for row in rows]


def _by_product(pictures: str, limit: int) -> str:
    return f"""SELECT product, -min(distance) AS similarity FROM ({pictures}) pictures
        GROUP BY product ORDER BY similarity DESC, product LIMIT {limit:d}"""
