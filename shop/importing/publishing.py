"""Puts what is staged on sale, all at once."""

from shop.catalog import images
from shop.catalog.prices import PRICE_NOW, REFRESH_PRODUCTS
from shop.catalog.records import Listing
from shop.catalog.stock import REFRESH_STOCK
from shop.importing.staging import STATED_AT
from shop.infra.database.pool import Connection, fetch
from shop.infra.progress import Progress
from shop.search.index import index_version
from shop.search.vocabulary import VocabularyBuilder

# The products that stay on sale untouched.
UNTOUCHED = """products p WHERE NOT p.retired
    AND NOT EXISTS (SELECT FROM new_products WHERE id = p.id)
    AND NOT EXISTS (SELECT FROM gone WHERE id = p.id)"""

# None of this locks a row that an order needs, so orders go on meanwhile.
_INDEX = f"""
    CREATE TEMP TABLE reworded ON COMMIT DROP AS
    SELECT n.id, n.length FROM new_products n LEFT JOIN products p USING (id)
    WHERE p.retired OR p.digest IS DISTINCT FROM n.digest;
    ANALYZE reworded;

    INSERT INTO products
        (id, rating, popularity, digest, passage_digest, length, tags, measures, listing, price)
    SELECT n.*, offer.price FROM new_products n JOIN (
        SELECT product_id AS id, min({PRICE_NOW}) AS price
        FROM new_variants v GROUP BY product_id) offer USING (id)
    WHERE NOT EXISTS (SELECT FROM products p WHERE p.id = n.id);
    ANALYZE products;

    DELETE FROM postings WHERE product IN (
        SELECT key FROM products WHERE id IN (SELECT id FROM reworded UNION ALL TABLE gone));
    INSERT INTO postings
    SELECT n.term, p.key, n.frequency, r.length
    FROM new_postings n JOIN reworded r ON r.id = n.product_id JOIN products p ON p.id = r.id
    ORDER BY n.term COLLATE "C", p.key;

    DELETE FROM terms;
    INSERT INTO terms
    WITH on_sale AS MATERIALIZED (
        SELECT (SELECT count(*) FROM new_products) + (SELECT count(*) FROM {UNTOUCHED}) AS products)
    SELECT term, ln(1 + ((TABLE on_sale) - count(*) + 0.5) / (count(*) + 0.5))
    FROM postings GROUP BY term;

    INSERT INTO images SELECT * FROM new_images ON CONFLICT DO NOTHING;
"""

# Only what differs is written, since most runs of a feed change no code.
_INDEX_CODES = """
    ANALYZE new_codes;
    CREATE TEMP TABLE staged_codes ON COMMIT DROP AS
    SELECT n.key, p.key AS product, variant_id, code, grade, part_grade
    FROM new_codes n JOIN products p ON p.id = n.product_id;
    ANALYZE staged_codes;

    DELETE FROM product_codes c
    WHERE product IN (
        SELECT key FROM products
        WHERE id IN (SELECT product_id FROM new_variants UNION ALL TABLE gone))
      AND NOT EXISTS (
        SELECT FROM staged_codes s
        WHERE (s.key, s.product, s.variant_id, s.code, s.grade, s.part_grade)
            = (c.key, c.product, c.variant_id, c.code, c.grade, c.part_grade));
    INSERT INTO product_codes
    TABLE staged_codes
    EXCEPT SELECT * FROM product_codes WHERE product IN (SELECT product FROM staged_codes)
    ORDER BY key;
    ANALYZE product_codes;
"""

# Blocks orders, which would lock the same rows in another order and deadlock. Reads go on.
LOCK_OUT_ORDERS = "LOCK TABLE products IN EXCLUSIVE MODE"

_PRICES = "price, sale_price, sale_starts_at, sale_ends_at, former_price"
_VARIANT = f"position, options, option_tags, {_PRICES}, pool, image, sku, barcode, store_id"
_STAGED_VARIANT = ", ".join(f"excluded.{column}" for column in _VARIANT.split(", "))

_MERGE = f"""
    {LOCK_OUT_ORDERS};

    UPDATE products p SET
        (retired, rating, popularity, digest, passage_digest, length, tags, measures, listing) = (
            false, n.rating, n.popularity, n.digest, n.passage_digest,
            n.length, n.tags, n.measures, n.listing)
    FROM new_products n
    WHERE p.id = n.id AND (p.retired OR (p.digest, p.popularity) <> (n.digest, n.popularity));

    -- Retired, not deleted: a cart that holds one stays readable.
    UPDATE products SET retired = true WHERE id IN (TABLE gone);
    UPDATE variants v SET retired = true FROM products p
    WHERE v.product = p.key AND p.id IN (SELECT product_id FROM new_variants)
      AND NOT EXISTS (SELECT FROM new_variants n WHERE (n.product_id, n.id) = (p.id, v.id));

    -- A price that the merchant has set by hand since the files were read wins.
    UPDATE new_variants n
    SET ({_PRICES}) = (v.price, v.sale_price, v.sale_starts_at, v.sale_ends_at, v.former_price)
    FROM variants v JOIN products p ON p.key = v.product
    WHERE (n.product_id, n.id) = (p.id, v.id) AND priced_at > {STATED_AT};

    INSERT INTO variants (product, id, {_VARIANT})
    SELECT key, id, {_VARIANT}
    FROM new_variants JOIN (SELECT key, id AS product_id FROM products) p USING (product_id)
    ON CONFLICT (product, id) DO UPDATE SET
        (retired, {_VARIANT}) = (false, {_STAGED_VARIANT});

    INSERT INTO stock_pools (product, name, stated, counted, counted_at)
    SELECT key, name, stated, counted, counted_at
    FROM new_pools JOIN products p ON p.id = product_id
    ON CONFLICT (product, name) DO UPDATE SET
        (stated, counted, counted_at) = (excluded.stated, excluded.counted, excluded.counted_at)
    WHERE stock_pools.counted_at <= {STATED_AT};
    ANALYZE variants, stock_pools;

    {REFRESH_STOCK.format(ids="SELECT id FROM new_products")};
    {REFRESH_PRODUCTS.format(ids="SELECT id FROM new_products")};

    DELETE FROM drafts WHERE id IN (SELECT id FROM new_drafts);
    INSERT INTO drafts SELECT * FROM new_drafts WHERE record IS NOT NULL;

    UPDATE catalog SET (product_count, mean_length) = (
        SELECT count(*), greatest(avg(length), 1) FROM products WHERE NOT retired);
"""

# A retired product, a draft and an undo may all bring a picture back.
_DROP_UNUSED_IMAGES = f"""
    DELETE FROM images WHERE NOT EXISTS (
        SELECT FROM (
            SELECT json_array_elements_text(listing -> 'images') FROM products
            UNION ALL SELECT image FROM variants
            UNION ALL
            SELECT (regexp_matches(kept, '{images.ROUTE}[0-9a-z.]+', 'g'))[1] FROM (
                SELECT record::text FROM drafts
                UNION ALL SELECT concat(record, draft) FROM former_products) records (kept)
        ) used (url) WHERE url = '{images.ROUTE}' || name)
"""

# A product whose reviews alone are new is staged without its variants.
_LISTINGS = f"""
    SELECT listing, coalesce(staged.options, (
        SELECT json_agg(options) FROM variants v JOIN products p ON p.key = v.product
        WHERE p.id = listings.id AND NOT v.retired)) AS options
    FROM (SELECT id, listing FROM {UNTOUCHED}
          UNION ALL SELECT id, listing FROM new_products) listings
    LEFT JOIN (
        SELECT product_id AS id, json_agg(options) AS options FROM new_variants GROUP BY 1
    ) staged USING (id)
"""

# Most runs of a feed change only prices and stock, which leaves the vocabulary as it is.
# Counted, since EXISTS is planned to find a row at once, and is very slow when there is none.
_SAME_WORDS = """
    SELECT FROM catalog WHERE currency = %s AND NOT EXISTS (TABLE gone) AND 0 = (
        SELECT count(*) FROM new_products n LEFT JOIN products p USING (id)
        WHERE p.retired OR p.digest IS DISTINCT FROM n.digest
    ) AND 0 = (
        SELECT count(*) FROM (SELECT product_id, id, options::text FROM new_variants) staged
        FULL JOIN (
            SELECT p.id AS product_id, v.id, options::text
            FROM variants v JOIN products p ON p.key = v.product
            WHERE NOT v.retired AND p.id IN (SELECT product_id FROM new_variants)
        ) stored USING (product_id, id) WHERE staged.options IS DISTINCT FROM stored.options)
"""


async def publish(
    connection: Connection, currency: str, progress: Progress, *, is_demo: bool
) -> None:
    progress("Indexing", 0, 3)
    await connection.execute("ANALYZE new_products, new_variants, new_postings, new_pools")
    has_same_words = await fetch(connection, _SAME_WORDS, [currency])
    vocabulary = None if has_same_words else await _vocabulary(connection, currency)
    progress("Indexing", 1, 3)
    await connection.execute(_INDEX)
    await connection.execute(_INDEX_CODES)
    progress("Indexing", 2, 3)
    await connection.execute(_MERGE)
    await connection.execute(_DROP_UNUSED_IMAGES)
    await connection.execute(
        """UPDATE catalog SET revision = revision + 1,
        (currency, is_demo, index_version, vocabulary) = (%s, %s, %s, coalesce(%s, vocabulary))""",
        [currency, is_demo, index_version(), vocabulary],
    )
    progress("Indexing", 3, 3)


async def _vocabulary(connection: Connection, currency: str) -> str:
    builder = VocabularyBuilder()
    async with connection.cursor("listings") as cursor:
        await cursor.execute(_LISTINGS)
        async for row in cursor:
            builder.add(Listing(**row["listing"]), row["options"])
    return builder.build(currency).model_dump_json()
