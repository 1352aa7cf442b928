"""Analyses products into temporary tables, while the shop goes on serving."""

import json
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import count
from statistics import fmean
from typing import Any, Self

from psycopg import sql

from shop.catalog.records import Listing, ProductRecord, Review
from shop.importing.patches import Fields, Patch
from shop.importing.stored import fields_of
from shop.infra.database.pool import Connection
from shop.search.code_index import code_entries
from shop.search.conditions import option_tags
from shop.search.index import digest, index_version, term_frequencies, text_to_embed
from shop.search.measures import measures_of
from shop.search.tags import tags_of

ROWS_A_BATCH = 20_000
IMAGES_A_BATCH = 20
PATCHES_A_BATCH = 500

# The time at which the staged prices and stock figures were true.
STATED_AT = "(TABLE stated_at)"

_CREATE = """
    SET LOCAL idle_in_transaction_session_timeout = 0;
    CREATE TEMP TABLE new_products (
        id text, rating real, popularity float8, digest text, passage_digest text, length real,
        tags tsvector, measures jsonb, listing json) ON COMMIT DROP;
    CREATE TEMP TABLE new_variants (
        product_id text, id text, position integer, options json, option_tags text[],
        price numeric, sale_price numeric, sale_starts_at timestamptz, sale_ends_at timestamptz,
        former_price numeric, pool text, image text, sku text, barcode text, store_id text
    ) ON COMMIT DROP;
    CREATE TEMP TABLE new_codes (
        product_id text, key text COLLATE "C", variant_id text, code text,
        grade smallint, part_grade smallint) ON COMMIT DROP;
    CREATE TEMP TABLE new_pools (
        product_id text, name text, stated integer, counted integer, counted_at timestamptz
    ) ON COMMIT DROP;
    CREATE TEMP TABLE new_drafts (id text, record json) ON COMMIT DROP;  -- null: it has none
    CREATE TEMP TABLE new_postings (product_id text, term text, frequency real) ON COMMIT DROP;
    CREATE TEMP TABLE new_images (name text, content bytea) ON COMMIT DROP;
    CREATE TEMP TABLE new_reviews (
        position integer, names text[], review json, file text, place text) ON COMMIT DROP;
    CREATE TEMP TABLE mentions (  -- each place where the files name a product
        position integer, id text, file text, place text,
        patch json,  -- null: the row was skipped
        is_update boolean,  -- it has no title, so it makes no product
        -- To find its product by, if the id does not. Null: only the id may.
        skus text[], variant_ids text[], title text, brand text,
        other_owner text  -- the product that has its SKU, if that is not the one with its id
    ) ON COMMIT DROP;
    CREATE TEMP TABLE stated_at (moment timestamptz) ON COMMIT DROP;
    CREATE TEMP TABLE gone (id text) ON COMMIT DROP;  -- to be retired
"""


class Staging:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
        self._positions = count()

    @classmethod
    async def open(cls, connection: Connection, stated_at: datetime | None = None) -> Self:
        await connection.execute(_CREATE)
        await connection.execute("INSERT INTO stated_at VALUES (coalesce(%s, now()))", [stated_at])
        return cls(connection)

    def add_image(self, name: str, content: bytes) -> None:
        self._rows["new_images"].append((name, content))

    async def add(self, record: ProductRecord) -> None:
        for position, variant in enumerate(record.variants):
            options = json.dumps(variant.options), option_tags(variant.options)
            sale = variant.sale
            sale_columns = (sale.price, sale.starts_at, sale.ends_at) if sale else (None,) * 3
            prices = variant.price, *sale_columns, variant.former_price
            rest = variant.pool, variant.image, variant.sku, variant.barcode, variant.store_id
            row = record.id, variant.id, position, *options, *prices, *rest
            self._rows["new_variants"].append(row)
        self._rows["new_codes"] += [(record.id, *entry) for entry in code_entries(record)]
        await self.add_listing(record, record.popularity)

    async def add_stored(self, query: str) -> None:
        """Stages and flushes each `record` that the query selects, which is a `STORED_RECORD`."""
        async with self._connection.cursor("stored") as cursor:
            await cursor.execute(query)
            async for row in cursor:
                await self.add(ProductRecord(**fields_of(row["record"])))
        await self.flush()

    async def add_stock(self, record: ProductRecord) -> None:
        """Without this, the product's stock stays as it is."""
        stated = (variant for variant in record.variants if "stock" in variant.model_fields_set)
        for pool, units in {v.pool or v.id: v.stock for v in stated}.items():
            await self._add_row("new_pools", record.id, pool, units, units, None)

    async def add_draft(self, product_id: str, draft: Fields | None) -> None:
        await self._add_row("new_drafts", product_id, draft and json.dumps(draft))

    async def retire(self, product_id: str) -> None:
        await self._add_row("gone", product_id)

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
            digest(text_to_embed(listing)),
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

    async def add_patch(self, patch: Patch, file: str, place: str, *, by_title: bool) -> None:
        product, ids = patch.product, [variant["id"] for variant in patch.variants]
        skus = [variant["sku"] for variant in patch.variants if variant.get("sku")]
        codes = (skus, ids) if ids and not patch.is_native else (None, None)
        names = (product["title"], product.get("brand")) if by_title else (None, None)
        fields, is_update = json.dumps(vars(patch)), "title" not in product
        await self._mention(product["id"], file, place, fields, is_update, *codes, *names)

    async def add_skipped(self, product_id: str, file: str, place: str) -> None:
        await self._mention(product_id, file, place, None, True, [product_id], [], None, None)

    async def _mention(self, *row: Any) -> None:
        await self._add_row("mentions", next(self._positions), *row, None)

    async def _add_row(self, table: str, *row: Any) -> None:
        self._rows[table].append(row)
        if (
            sum(map(len, self._rows.values())) > ROWS_A_BATCH
            or len(self._rows["new_images"]) > IMAGES_A_BATCH
            or len(self._rows["mentions"]) > PATCHES_A_BATCH
        ):
            await self.flush()

    async def flush(self) -> None:
        for table, rows in self._rows.items():
            statement = sql.SQL("COPY {} FROM STDIN").format(sql.Identifier(table))
            async with self._connection.cursor().copy(statement) as copy:
                for row in rows:
                    await copy.write_row(row)
        self._rows.clear()
