"""Products are analysed into temporary tables while the shop goes on, then published at once."""

import json
from collections import defaultdict
from statistics import fmean
from typing import Any, Self

from psycopg import sql

from shop.catalog.records import Listing, ProductRecord
from shop.catalog.stock import REFRESH_PRODUCTS
from shop.catalog.vocabulary import VocabularyBuilder
from shop.database.pool import Connection
from shop.progress import Progress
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
        price numeric, stock integer, image text) ON COMMIT DROP;
    CREATE TEMP TABLE new_postings (product_id text, term text, frequency real) ON COMMIT DROP;
    CREATE TEMP TABLE new_images (name text, content bytea) ON COMMIT DROP;
"""

# None of this touches a row that an order needs, so it runs beside orders.
_INDEX = """
    CREATE TEMP TABLE reworded ON COMMIT DROP AS
    SELECT n.id, n.length FROM new_products n LEFT JOIN products p USING (id)
    WHERE p.digest IS DISTINCT FROM n.digest;
    ANALYZE reworded;

    INSERT INTO products
        (id, rating, popularity, digest, passage_digest, length, tags, measures, listing,
         price, in_stock)
    SELECT n.*, offer.price, offer.in_stock FROM new_products n JOIN (
        SELECT product_id AS id, min(price) AS price, bool_or(stock IS DISTINCT FROM 0) AS in_stock
        FROM new_variants GROUP BY product_id) offer USING (id)
    WHERE NOT EXISTS (SELECT FROM products p WHERE p.id = n.id);
    ANALYZE products;

    DELETE FROM postings WHERE product IN (SELECT key FROM products JOIN reworded USING (id));
    INSERT INTO postings
    SELECT n.term, p.key, n.frequency, r.length
    FROM new_postings n JOIN reworded r ON r.id = n.product_id JOIN products p ON p.id = r.id
    ORDER BY n.term COLLATE "C", p.key;

    DELETE FROM terms;
    INSERT INTO terms
    SELECT term, ln(1 + ((SELECT count(*) FROM products) - count(*) + 0.5) / (count(*) + 0.5))
    FROM postings GROUP BY term;

    INSERT INTO images SELECT * FROM new_images ON CONFLICT DO NOTHING;
"""

# Readers go on. Orders wait, since they would lock the same rows in another order.
LOCK_OUT_ORDERS = "LOCK TABLE products IN EXCLUSIVE MODE"

_MERGE = f"""
    {LOCK_OUT_ORDERS};

    UPDATE products p SET
        (retired, rating, popularity, digest, passage_digest, length, tags, measures, listing) = (
            false, n.rating, n.popularity, n.digest, n.passage_digest,
            n.length, n.tags, n.measures, n.listing)
    FROM new_products n
    WHERE p.id = n.id AND (p.retired OR (p.digest, p.popularity) <> (n.digest, n.popularity));

    -- Retired, not deleted: a cart that holds one stays readable.
    UPDATE variants v SET retired = true FROM products p JOIN new_products USING (id)
    WHERE v.product = p.key
      AND NOT EXISTS (SELECT FROM new_variants n WHERE (n.product_id, n.id) = (p.id, v.id));

    INSERT INTO variants (product, id, position, options, option_tags, price, stock, image)
    SELECT p.key, n.id, n.position, n.options, n.option_tags, n.price, n.stock, n.image
    FROM new_variants n JOIN products p ON p.id = n.product_id
    ON CONFLICT (product, id) DO UPDATE SET
        (retired, position, options, option_tags, price, stock, image) = (
            false, excluded.position, excluded.options, excluded.option_tags,
            excluded.price, excluded.stock, excluded.image);
    ANALYZE variants;

    {REFRESH_PRODUCTS.format(ids="SELECT id FROM new_products")};

    UPDATE catalog SET (product_count, mean_length) = (
        SELECT count(*), greatest(avg(length), 1) FROM products WHERE NOT retired);
"""


class Staging:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)

    @classmethod
    async def open(cls, connection: Connection) -> Self:
        await connection.execute(_CREATE)
        return cls(connection)

    def add_image(self, name: str, content: bytes) -> None:
        self._rows["new_images"].append((name, content))

    async def add(self, record: ProductRecord) -> None:
        listing = record.model_dump_json(include=set(Listing.model_fields))
        ratings = [review.rating for review in record.reviews if review.rating is not None]
        frequencies = term_frequencies(record)
        self._rows["new_products"].append(
            (
                record.id,
                round(fmean(ratings), 1) if ratings else None,
                record.popularity,
                digest(index_version() + listing),
                digest(passage_of(record)),
                sum(frequencies.values()),
                tags_of(record),
                json.dumps(measures_of(record)),
                listing,
            )
        )
        for position, variant in enumerate(record.variants):
            options = json.dumps(variant.options), option_tags(variant.options)
            offer = variant.price, variant.stock, variant.image
            self._rows["new_variants"].append((record.id, variant.id, position, *options, *offer))
        self._rows["new_postings"] += [(record.id, *posting) for posting in frequencies.items()]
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


async def publish(
    connection: Connection, currency: str, progress: Progress, *, replace: bool, is_demo: bool
) -> None:
    progress("Indexing", 0, 3)
    await connection.execute("ANALYZE new_products, new_variants, new_postings")
    if replace:
        await connection.execute(LOCK_OUT_ORDERS)
        await connection.execute("DELETE FROM products; DELETE FROM postings; DELETE FROM images")
    vocabulary = await _vocabulary(connection, currency)
    progress("Indexing", 1, 3)
    await connection.execute(_INDEX)
    progress("Indexing", 2, 3)
    await connection.execute(_MERGE)
    await connection.execute(
        """UPDATE catalog SET revision = revision + 1,
        (currency, is_demo, index_version, vocabulary) = (%s, %s, %s, %s)""",
        [currency, is_demo, index_version(), vocabulary],
    )
    progress("Indexing", 3, 3)


async def _vocabulary(connection: Connection, currency: str) -> str:
    builder = VocabularyBuilder()
    async with connection.cursor("listings") as cursor:
        await cursor.execute(
            """SELECT listing, (SELECT json_agg(options) FROM variants v
                               WHERE v.product = p.key AND NOT v.retired) AS options
            FROM products p
            WHERE NOT retired AND NOT EXISTS (SELECT FROM new_products n WHERE n.id = p.id)
            UNION ALL
            SELECT listing, options FROM new_products JOIN (
                SELECT product_id AS id, json_agg(options) AS options FROM new_variants GROUP BY 1
            ) variants USING (id)"""
        )
        async for row in cursor:
            builder.add(Listing(**row["listing"]), row["options"])
    return builder.build(currency).model_dump_json()
