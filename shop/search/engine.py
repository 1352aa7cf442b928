"""Finds products: hard conditions first, then BM25 and nearest vectors, fused by rank."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from shop.catalog.products import PRODUCT_COLUMNS, Product, product_from
from shop.catalog.vocabulary import Vocabulary
from shop.database.pool import Database
from shop.search.conditions import Condition, Where
from shop.search.fusion import among_keys, through_indexes
from shop.search.query import Query, parse_query
from shop.search.vectors import VectorIndex

ListSort = Literal["relevance", "price_asc", "price_desc", "rating", "popularity"]
Sort = Literal[ListSort, "most", "least"]  # of something that listings measure

FEW = 1000  # up to this many candidates are each scored, not looked up in the approximate index
SHALLOWEST = 40  # results from each channel

_MEASURED = """(SELECT max(amount::float8) FROM unnest(%(measures)s::text[]) name,
    jsonb_array_elements(p.measures -> name) amount)"""
_ORDERS: dict[Sort, str] = {
    "relevance": "p.popularity DESC, p.key",
    "popularity": "p.popularity DESC, p.key",
    "price_asc": "p.price, p.key",
    "price_desc": "p.price DESC NULLS LAST, p.key",
    "most": f"{_MEASURED} DESC NULLS LAST, p.key",
    "least": f"{_MEASURED}, p.key",
    "rating": "p.rating DESC NULLS LAST, json_array_length(p.listing -> 'reviews') DESC, p.key",
}


@dataclass(frozen=True)
class Candidates:
    conditions: Sequence[Condition]
    count: int  # stops just past `FEW`
    keys: str | None  # an array literal, passed back unread; None where there are many


@dataclass(frozen=True)
class Spread:
    count: int
    lowest_price: Decimal | None
    highest_price: Decimal | None


class Search:
    def __init__(self, database: Database, vectors: VectorIndex | None) -> None:
        self._database = database
        self._vectors = vectors

    async def query(self, text: str, vocabulary: Vocabulary) -> Query:
        query = parse_query(text, vocabulary)
        if self._vectors and query.terms:
            query.vector = await self._vectors.embed(query.passage)
        return query

    async def candidates(self, conditions: Sequence[Condition], most: int = FEW) -> Candidates:
        where = Where(conditions)
        [row] = await self._database.rows(
            f"""SELECT count(*), coalesce(array_agg(key), '{{}}')::text AS keys
            FROM (SELECT key FROM products p WHERE {where.sql} LIMIT {most + 1:d}) few""",
            where.parameters,
        )
        return Candidates(conditions, row["count"], row["keys"] if row["count"] <= most else None)

    async def exists(self, conditions: Sequence[Condition]) -> bool:
        # Asked for a single row, the planner would gamble on a scan of the whole table.
        return (await self.candidates(conditions)).count > 0

    async def spread(self, conditions: Sequence[Condition]) -> Spread:
        where = Where(conditions)
        [row] = await self._database.rows(
            f"SELECT count(*), min(price), max(price) FROM products p WHERE {where.sql}",
            where.parameters,
        )
        return Spread(row["count"], row["min"], row["max"])

    async def browse(
        self,
        conditions: Sequence[Condition],
        sort: Sort,
        limit: int,
        offset: int = 0,
        measures: Sequence[str] = (),
    ) -> list[Product]:
        where = Where(conditions)
        return await self._products(
            f"""SELECT {PRODUCT_COLUMNS} FROM (
                SELECT * FROM products p WHERE {where.sql} ORDER BY {_ORDERS[sort]}
                LIMIT %(limit)s OFFSET %(offset)s) p ORDER BY {_ORDERS[sort]}""",
            {**where.parameters, "limit": limit, "offset": offset, "measures": list(measures)},
        )

    async def rank(self, query: Query, candidates: Candidates, limit: int) -> list[Product]:
        if not query.terms:
            return await self.browse(candidates.conditions, "relevance", limit)
        table = self._vectors.table if self._vectors and query.vector else None
        depth = max(SHALLOWEST, 2 * limit)
        parameters = {
            "terms": list(query.terms),
            "weights": list(query.terms.values()),
            "vector": query.vector,
        }
        if candidates.keys is None:
            where = Where(candidates.conditions)
            statement = through_indexes(where.sql, table, depth, limit)
            products = await self._products(statement, parameters | where.parameters)
            if len(products) == limit:
                return products
            # The approximate index gave up early, so every candidate is scored after all.
            candidates = await self.candidates(candidates.conditions, most=2**31)
        statement = among_keys(table, depth, limit)
        return await self._products(statement, parameters | {"keys": candidates.keys})

    async def _products(self, query: str, parameters: dict[str, Any]) -> list[Product]:
        return [product_from(row) for row in await self._database.rows(query, parameters)]
