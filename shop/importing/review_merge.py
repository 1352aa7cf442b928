"""Gives the staged listings their reviews: those that the shop has, and those of review files."""

from collections import Counter

from shop.catalog.records import Listing, Review
from shop.importing.options import ImportReport
from shop.importing.publishing import UNTOUCHED
from shop.importing.staging import Staging
from shop.infra.database.pool import Connection
from shop.infra.errors import InvalidError

_MATCHES = "CREATE TEMP TABLE matches (position integer, id text, products integer) ON COMMIT DROP"

# A review goes to the product with that id; failing that, with that SKU; failing that, that title.
_MATCH = f"""
    INSERT INTO matches
    WITH staying AS (
        SELECT key, id, listing FROM {UNTOUCHED}
    ), listings AS (
        SELECT id, listing FROM new_products UNION ALL SELECT id, listing FROM staying
    ), names (name, rank, id) AS (
        SELECT id, 0, id FROM listings
        UNION SELECT json_array_elements_text(listing -> 'codes'), 1, id FROM listings
        UNION SELECT id, 1, product_id FROM new_variants
        UNION SELECT v.id, 1, p.id FROM variants v JOIN staying p ON p.key = v.product
        UNION SELECT listing ->> 'title', 2, id FROM listings
    ), known AS (
        SELECT name, rank, min(id) AS id, count(*) AS products FROM names GROUP BY name, rank
    )
    SELECT DISTINCT ON (position) position, id, products
    FROM new_reviews r, unnest(r.names) WITH ORDINALITY wanted (name, choice)
    JOIN known USING (name)
    ORDER BY position, products > 1, choice, rank;
    ANALYZE matches;
"""

_UNMATCHED = """
    SELECT file, place, names[1] AS name, products
    FROM new_reviews LEFT JOIN matches USING (position)
    WHERE products IS DISTINCT FROM 1 ORDER BY position
"""

_REVISED = """
    CREATE TEMP TABLE revised ON COMMIT DROP AS
    WITH from_files AS (
        SELECT id, json_agg(review ORDER BY position) AS reviews
        FROM new_reviews JOIN matches USING (position) WHERE products = 1 GROUP BY id
    ), stored AS NOT MATERIALIZED (
        SELECT * FROM products p WHERE NOT EXISTS (SELECT FROM gone WHERE id = p.id)
    ), ids AS (
        SELECT id FROM from_files
        UNION SELECT id FROM new_products n JOIN stored p USING (id)
        WHERE json_array_length(p.listing -> 'reviews') > 0
          AND json_array_length(n.listing -> 'reviews') = 0
    )
    SELECT id, n.listing AS staged, p.listing AS stored, f.reviews AS from_files,
           coalesce(n.popularity, p.popularity) AS popularity
    FROM ids LEFT JOIN new_products n USING (id) LEFT JOIN stored p USING (id)
    LEFT JOIN from_files f USING (id);

    DELETE FROM new_products USING revised WHERE new_products.id = revised.id;
    DELETE FROM new_postings USING revised WHERE product_id = revised.id;
"""


async def merge_reviews(
    connection: Connection, staging: Staging, report: ImportReport, *, afresh: bool
) -> None:
    """With `afresh`, the files' reviews replace a product's. Raises `InvalidError` if none fits."""
    await connection.execute(_MATCHES)
    if report.reviews:
        await connection.execute(_MATCH)
        await _report_unmatched(connection, report)
    await connection.execute(_REVISED)
    async with connection.cursor("revised") as cursor:
        await cursor.execute("TABLE revised")
        async for row in cursor:
            listing = Listing(**(row["staged"] or row["stored"]))
            own = listing.reviews if row["staged"] else []
            added = [Review(**review) for review in row["from_files"] or []]
            if not own and row["stored"] and not (afresh and added):
                own = Listing(**row["stored"]).reviews
            # As multisets: a file imported twice adds nothing, yet many may say just "5 stars".
            listing.reviews = [*own, *(Counter(added) - Counter(own)).elements()]
            await staging.add_listing(listing, row["popularity"])
    await staging.flush()


async def _report_unmatched(connection: Connection, report: ImportReport) -> None:
    first = None
    async with connection.cursor("unmatched") as cursor:
        await cursor.execute(_UNMATCHED)
        async for row in cursor:
            products = row["products"]
            count = f"{products} products go" if products else "no product on sale goes"
            cause = f"{count} by {row['name']!r}"
            first = first or f"{row['file']}, {row['place']}: {cause}"
            report.skip(row["file"], row["place"], cause)
            report.reviews -= 1
    if not report.reviews:
        raise InvalidError("bad_catalog", f"No review is about a product of this shop. {first}.")
