"""Finds, counts and sorts the products that meet hard conditions."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from shop.catalog.products import PRODUCT_COLUMNS, Product, product_from_row
from shop.infra.database.pool import Database
from shop.search.conditions import ADDED_ON, Condition, Where

ListSort = Literal["relevance", "price_asc", "price_desc", "rating", "popularity", "newest"]
Sort = Literal[ListSort, "most", "least"]  # the last two sort by a measure, such as weight

EXACT_LIMIT = 1000  # up to this many products are all scored, without the approximate index

_MEASURED = """(SELECT max(amount::float8) FROM unnest(%(measures)s::text[]) name,
    jsonb_array_elements(p.measures -> name) amount)"""
_ORDERS: dict[Sort, str] = {
    "relevance": "p.popularity DESC, p.key",
    "popularity": "p.popularity DESC, p.key",
    "newest": f"{ADDED_ON} DESC NULLS LAST, p.popularity DESC, p.key",
    "price_asc": "p.price, p.key",
    "price_desc": "p.price DESC NULLS LAST, p.key",
    "most": f"{_MEASURED} DESC NULLS LAST, p.key",
    "least": f"{_MEASURED}, p.key",
    "rating": "p.rating DESC NULLS LAST, json_array_length(p.listing -> 'reviews') DESC, p.key",
}


@dataclass(frozen=True)
class Allowed:
    """The products that meet the conditions."""

    conditions: Sequence[Condition]
    count: int  # capped at one more than the limit
    keys: str | list[int] | None  # a Postgres array, or a list; None if over the limit


@dataclass(frozen=True)
class PriceRange:
    count: int
    lowest_price: Decimal | None
    highest_price: Decimal | None


class Search:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def allowed(self, conditions: Sequence[Condition], most: int = EXACT_LIMIT) -> Allowed:
        where = Where(conditions)
        [row] = await self._database.rows_planned_afresh(
            f"""SELECT count(*), coalesce(array_agg(key), '{{}}')::text AS keys
            FROM (SELECT key FROM products p WHERE {where.sql} LIMIT {most + 1:d}) few""",
            where.parameters,
        )
        return Allowed(conditions, row["count"], row["keys"] if row["count"] <= most else None)

    async def exists(self, conditions: Sequence[Condition]) -> bool:
        # Asked for a single row, the planner would gamble on a scan of the whole table.
        return (await self.allowed(conditions)).count > 0

    async def ids(self, conditions: Sequence[Condition]) -> set[str]:
        """Of every product that passes, so one condition should leave only a few."""
        where = Where(conditions)
        statement = f"SELECT id FROM products p WHERE {where.sql}"
        return {row["id"] for row in await self._database.rows(statement, where.parameters)}

    async def price_range(self, conditions: Sequence[Condition]) -> PriceRange:
        where = Where(conditions)
        [row] = await self._database.rows(
            f"SELECT count(*), min(price), max(price) FROM products p WHERE {where.sql}",
            where.parameters,
        )
        return PriceRange(row["count"], row["min"], row["max"])

    async def browse(
        self,
        conditions: Sequence[Condition],
        sort: Sort,
        limit: int,
        offset: int = 0,
        measures: Sequence[str] = (),
    ) -> list[Product]:
        where = Where(conditions)
        rows = await self._database.rows(
            f"""SELECT {PRODUCT_COLUMNS} FROM (
                SELECT * FROM products p WHERE {where.sql} ORDER BY {_ORDERS[sort]}
                LIMIT %(limit)s OFFSET %(offset)s) p ORDER BY {_ORDERS[sort]}""",
            {**where.parameters, "limit": limit, "offset": offset, "measures": list(measures)},
        )
        return [product_from_row(row) for row in rows]

    def for_one_request(self) -> "Search":
        return _CachedSearch(self._database)


class _CachedSearch(Search):
    """Remembers results for one request, since relaxing criteria tests the same ones again."""

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        # Keyed by the conditions' ids, which stay unique since each result keeps its conditions
        # alive.
        self._tested: dict[tuple[frozenset[int], int], Allowed] = {}

    async def allowed(self, conditions: Sequence[Condition], most: int = EXACT_LIMIT) -> Allowed:
        if (key := (frozenset(map(id, conditions)), most)) not in self._tested:
            self._tested[key] = await super().allowed(conditions, most)
        return self._tested[key]
