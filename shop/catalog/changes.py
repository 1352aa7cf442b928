"""Compares what is staged with what the shop has, before anything is published."""

from shop.catalog.options import ImportReport
from shop.database.pool import Connection, fetch
from shop.errors import InvalidError

_REPEATED = """
    SELECT * FROM (
        SELECT *, lag(file) OVER uses AS first_file, lag(place) OVER uses AS first_place
        FROM mentions WHERE state <> 'skipped' WINDOW uses AS (PARTITION BY id ORDER BY position)
    ) mention WHERE first_place IS NOT NULL ORDER BY position LIMIT 1
"""

_UPDATES = """
    WITH offers_before AS (
        SELECT p.id AS product_id, v.id, position, options::text, v.price, stock, image,
            sku, store_id
        FROM variants v JOIN products p ON p.key = v.product
        WHERE NOT v.retired AND p.id IN (SELECT product_id FROM new_variants)
    ), offers_after AS (
        SELECT product_id, id, position, options::text, price, stock, image, sku, store_id
        FROM new_variants
    ), other_offers AS (
        SELECT DISTINCT product_id AS id FROM (
            (TABLE offers_before EXCEPT TABLE offers_after)
            UNION ALL (TABLE offers_after EXCEPT TABLE offers_before)) differences
    )
    SELECT count(*) FILTER (WHERE p.id IS NULL) AS added,
           count(*) FILTER (WHERE p.id IS NOT NULL AND (
               o.id IS NOT NULL OR (p.digest, p.popularity) <> (n.digest, n.popularity))) AS changed
    FROM new_products n LEFT JOIN products p ON p.id = n.id AND NOT p.retired
    LEFT JOIN other_offers o ON o.id = n.id
"""


async def refuse_repeated_ids(connection: Connection) -> None:
    await connection.execute("ANALYZE mentions, new_products, new_variants, new_reviews")
    for use in await fetch(connection, _REPEATED):
        elsewhere = "" if use["first_file"] == use["file"] else f" of {use['first_file']}"
        raise InvalidError(
            "bad_catalog",
            f"{use['file']}, {use['place']}: id {use['id']!r} was already used, "
            f"on {use['first_place']}{elsewhere}",
        )


async def plan_replacement(connection: Connection, report: ImportReport) -> None:
    if not report.products:
        raise InvalidError("bad_catalog", "None of the products is published.")
    report.added = report.products
    if (await connection.execute("INSERT INTO gone SELECT id FROM products")).rowcount:
        report.note("The demo shop makes way for these products.")


async def plan_retirement(
    connection: Connection, report: ImportReport, *, missing_too: bool
) -> None:
    retired = await connection.execute(
        """INSERT INTO gone SELECT DISTINCT id FROM products LEFT JOIN mentions USING (id)
        WHERE NOT retired AND (state = 'unpublished' OR (state IS NULL AND %s))""",
        [missing_too],
    )
    report.retired = retired.rowcount
    await connection.execute("ANALYZE gone")


async def refuse_mixed_currencies(connection: Connection, former: str) -> None:
    for kept in await fetch(
        connection,
        """SELECT id FROM products WHERE NOT retired
        EXCEPT SELECT id FROM new_products EXCEPT SELECT id FROM gone LIMIT 1""",
    ):
        message = f"Rows were skipped, so {kept['id']!r} would keep its price in {former}."
        raise InvalidError("bad_currency", f"{message} See them with --dry-run and no --currency.")


async def count_updates(connection: Connection, report: ImportReport) -> None:
    [counts] = await fetch(connection, _UPDATES)
    report.added, report.changed = counts["added"], counts["changed"]
