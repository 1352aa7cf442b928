"""Finds products: hard conditions first, then BM25 and nearest vectors, fused by rank."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from shop.catalog.products import PRODUCT_COLUMNS, Product, product_from
from shop.database.pool import Database
from shop.search.conditions import Condition, Where
from shop.search.query import Query
from shop.search.vectors import VectorIndex

Sort = Literal["relevance", "price_asc", "price_desc", "rating", "popularity"]

FEW = 1000  # up to this many matches are all measured, not looked up in the vector index
SHALLOWEST = 40  # candidates from each channel
RANK_OFFSET = 60  # reciprocal rank fusion's usual constant
K1, B = 1.2, 0.75  # and BM25's

_ORDERS: dict[Sort, str] = {
    "relevance": "p.popularity DESC, p.key",
    "popularity": "p.popularity DESC, p.key",
    "price_asc": "p.price, p.key",
    "price_desc": "p.price DESC NULLS LAST, p.key",
    "rating": "p.rating DESC NULLS LAST, json_array_length(p.listing -> 'reviews') DESC, p.key",
}

_BM25 = f"""
    SELECT product, sum(q.weight * t.rarity * frequency * {K1 + 1}::real / (
        frequency + {K1}::real * ({1 - B}::real + {B}::real * length / (
            SELECT mean_length FROM catalog)))) AS score
    FROM unnest(%(terms)s::text[], %(weights)s::real[]) q (term, weight)
    JOIN terms t ON t.term = q.term COLLATE "C"
    CROSS JOIN LATERAL (SELECT * FROM postings WHERE postings.term = t.term OFFSET 0) postings
    GROUP BY product ORDER BY score DESC, product
"""


@dataclass(frozen=True)
class Spread:
    count: int
    lowest_price: Decimal | None
    highest_price: Decimal | None


class Search:
    def __init__(self, database: Database, vectors: VectorIndex | None) -> None:
        self._database = database
        self._vectors = vectors

    async def count(self, conditions: Sequence[Condition], up_to: int = FEW + 1) -> int:
        where = Where(conditions)
        [row] = await self._database.rows(
            f"SELECT count(*) FROM (SELECT FROM products p WHERE {where.sql} LIMIT {up_to:d}) few",
            where.parameters,
        )
        return int(row["count"])

    async def spread(self, conditions: Sequence[Condition]) -> Spread:
        where = Where(conditions)
        [row] = await self._database.rows(
            f"SELECT count(*), min(price), max(price) FROM products p WHERE {where.sql}",
            where.parameters,
        )
        return Spread(row["count"], row["min"], row["max"])

    async def browse(
        self, conditions: Sequence[Condition], sort: Sort, limit: int, offset: int = 0
    ) -> list[Product]:
        where = Where(conditions)
        return await self._products(
            f"""SELECT {PRODUCT_COLUMNS} FROM (
                SELECT * FROM products p WHERE {where.sql} ORDER BY {_ORDERS[sort]}
                LIMIT %(limit)s OFFSET %(offset)s) p ORDER BY {_ORDERS[sort]}""",
            {**where.parameters, "limit": limit, "offset": offset},
        )

    async def rank(
        self,
        query: Query,
        conditions: Sequence[Condition],
        limit: int,
        matches: int | None = None,
    ) -> list[Product]:
        """The best `limit` products that meet the conditions. `matches` is their known `count`."""
        if not query.terms:
            return await self.browse(conditions, "relevance", limit)
        matches = await self.count(conditions) if matches is None else matches
        where = Where(conditions)
        parameters: dict[str, Any] = {
            **where.parameters,
            "terms": list(query.terms),
            "weights": list(query.terms.values()),
            "vector": self._vectors and (await self._vectors.embed(query.passage)).to_text(),
        }
        products = await self._products(self._fusion(where, limit, matches <= FEW), parameters)
        if len(products) < min(limit, matches) and matches > FEW:
            # The approximate index gave up early.
            products = await self._products(self._fusion(where, limit, exact=True), parameters)
        return products

    def _fusion(self, where: Where, limit: int, exact: bool) -> str:
        depth = max(SHALLOWEST, 2 * limit)
        if exact:
            allowed = f"allowed AS MATERIALIZED (SELECT key FROM products p WHERE {where.sql}),"
            keep = "JOIN allowed ON allowed.key = product"
        else:
            # Lateral, so that candidates are tested best first, and only until there are enough.
            allowed = ""
            keep = f"""CROSS JOIN LATERAL (
                SELECT FROM products p WHERE p.key = product AND {where.sql} LIMIT 1) allowed"""
        channels = [
            f"SELECT product, -score AS cost FROM ({_BM25}) scored {keep} ORDER BY score DESC"
        ]
        if self._vectors:
            # Adding zero hides the distance from the approximate index.
            distance = "(embedding <#> %(vector)s::halfvec)" + (" + 0" if exact else "")
            channels.append(
                f"SELECT product, {distance} AS cost FROM {self._vectors.table} {keep} ORDER BY cost"
            )
        votes = [
            f"""SELECT product, 1.0 / ({RANK_OFFSET} + rank() OVER (ORDER BY cost)) AS vote
            FROM ({channel} LIMIT {depth}) ranked"""
            for channel in channels
        ]
        if exact and not self._vectors:
            # A product may meet every condition and share no term with the query.
            votes.append(f"(SELECT key, 0 FROM allowed LIMIT {depth * bool(where.parameters)})")
        return f"""WITH {allowed} best AS (
            SELECT product, sum(vote) AS score FROM ({" UNION ALL ".join(votes)}) votes
            GROUP BY product ORDER BY score DESC, product LIMIT {limit:d})
        SELECT {PRODUCT_COLUMNS} FROM best JOIN products p ON p.key = best.product
        ORDER BY best.score DESC, p.key"""

    async def _products(self, query: str, parameters: dict[str, Any]) -> list[Product]:
        return [product_from(row) for row in await self._database.rows(query, parameters)]
