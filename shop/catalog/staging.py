"""Products are analysed into temporary tables while the shop goes on."""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from statistics import fmean
from typing import Any, Literal, Self

from psycopg import sql

from shop.catalog.records import Listing, ProductRecord, Review
from shop.database.pool import Connection
from shop.search.conditions import option_tags
from shop.search.index import digest, index_version, passage_of, term_frequencies
from shop.search.measures import measures_of
from shop.search.tags import tags_of

ROWS_A_BATCH = 20_000
IMAGES_A_BATCH = 20

_CREATE = """
    SET LOCAL idle_in_transaction_session_timeout = 0;
    CREATE TEMP TABLE new_products (
        id text, rating real, popularity float8, digest text, passage_digest text, length real,
        tags tsvector, measures jsonb, listing json) ON COMMIT DROP;
    CREATE TEMP TABLE new_variants (
        product_id text, id text, position integer, options json, option_tags text[],
        price numeric, stock integer, image text, sku text, store_id text) ON COMMIT DROP;
    CREATE TEMP TABLE new_postings (product_id text, term text, frequency real) ON COMMIT DROP;
    CREATE TEMP TABLE new_images (name text, content bytea) ON COMMIT DROP;
    CREATE TEMP TABLE new_reviews (
        position integer, names text[], review json, file text, place text) ON COMMIT DROP;
    CREATE TEMP TABLE mentions (
        position integer, id text, state text, file text, place text) ON COMMIT DROP;
    CREATE TEMP TABLE gone (id text) ON COMMIT DROP;  -- to be retired
"""


class Staging:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
        self._positions = count()

    @classmethod
    async def open(cls, connection: Connection) -> Self:
        await connection.execute(_CREATE)
        return cls(connection)

    def add_image(self, name: str, content: bytes) -> None:
        self._rows["new_images"].append((name, content))

    async def add(self, record: ProductRecord) -> None:
        for position, variant in enumerate(record.variants):
            options = json.dumps(variant.options), option_tags(variant.options)
            offer = variant.price, variant.stock, variant.image, variant.sku, variant.store_id
            self._rows["new_variants"].append((record.id, variant.id, position, *options, *offer))
        await self.add_listing(record, record.popularity)

    async def add_listing(self, listing: Listing, popularity: float) -> None:
        """On its own, this leaves the product's prices and stock as they are."""
        document = listing.model_dump_json(include=set(Listing.model_fields))
        ratings = [review.rating for review in listing.reviews if review.rating is not None]
        frequencies = term_frequencies(listing)
        self._rows["new_postings"] += [(listing.id, *posting) for posting in frequencies.items()]
        await self._add_row(
            "new_products",
            listing.id,
            round(fmean(ratings), 1) if ratings else None,
            popularity,
            digest(index_version() + document),
            digest(passage_of(listing)),
            sum(frequencies.values()),
            tags_of(listing),
            json.dumps(measures_of(listing)),
            document,
        )

    async def add_review(self, names: Sequence[str], review: Review, file: str, place: str) -> None:
        position = next(self._positions)
        await self._add_row(
            "new_reviews", position, list(names), review.model_dump_json(), file, place
        )

    async def mention(
        self,
        product_id: str,
        state: Literal["listed", "unpublished", "skipped"],
        file: str,
        place: str,
    ) -> None:
        """Record that a file speaks of a product, and where."""
        await self._add_row("mentions", next(self._positions), product_id, state, file, place)

    async def _add_row(self, table: str, *row: Any) -> None:
        self._rows[table].append(row)
        if (
            sum(map(len, self._rows.values())) > ROWS_A_BATCH
            or len(self._rows["new_images"]) > IMAGES_A_BATCH
        ):
            await self.flush()

    async def flush(self) -> None:
        for table, rows in self._rows.items():
            statement = sql.SQL("COPY {} FROM STDIN").format(sql.Identifier(table))
            async with self._connection.cursor().copy(statement) as copy:
                for row in rows:
                    await copy.write_row(row)
        self._rows.clear()
