"""Compares the staged products with the stored ones, and lists each change in the report."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from shop.importing.options import CHANGES_LISTED, Change, ImportReport
from shop.infra.database.pool import Connection, fetch
from shop.infra.money import Money

VARIANTS_LISTED = 10  # of one product

_OFFER = """v.id, options, v.price, (sale_starts_at, sale_ends_at)::text AS sale_dates,
    CASE WHEN coalesce(sale_ends_at, 'infinity') > now() THEN sale_price END AS sale,
    (position, options::text, pool, image, sku, barcode, store_id, former_price)::text
        AS details"""

_COMPARE = f"""
    DELETE FROM gone g WHERE NOT EXISTS (SELECT FROM products WHERE id = g.id AND NOT retired);
    ANALYZE gone, new_products, new_variants, new_pools;

    -- Of the products that are on sale both before and after.
    CREATE TEMP TABLE variant_changes ON COMMIT DROP AS
    WITH before AS (
        SELECT p.id AS product_id, {_OFFER}, counted
        FROM variants v JOIN products p ON p.key = v.product
        LEFT JOIN stock_pools s ON (s.product, s.name) = (v.product, coalesce(v.pool, v.id))
        WHERE NOT (v.retired OR p.retired) AND p.id IN (SELECT product_id FROM new_variants)
    ), after AS (
        SELECT v.product_id, {_OFFER}, n.name IS NOT NULL AS is_counted,
            CASE WHEN n.name IS NULL THEN s.counted ELSE n.counted END AS counted
        FROM new_variants v JOIN products p ON p.id = v.product_id AND NOT p.retired
        LEFT JOIN stock_pools s ON (s.product, s.name) = (p.key, coalesce(v.pool, v.id))
        LEFT JOIN new_pools n ON (n.product_id, n.name) = (p.id, coalesce(v.pool, v.id))
    )
    SELECT product_id, id, coalesce(a.options, b.options) AS options,
        b.id IS NULL AS is_added, a.id IS NULL AS is_retired, is_counted,
        b.price AS former_price, a.price, b.counted AS former_count, a.counted,
        b.sale AS former_sale, a.sale, a.sale_dates <> b.sale_dates AS has_other_dates
    FROM before b FULL JOIN after a USING (product_id, id)
    WHERE is_counted OR (b.price, b.sale, b.sale_dates, b.details, b.counted) IS DISTINCT FROM
        (a.price, a.sale, a.sale_dates, a.details, a.counted);
    CREATE INDEX ON variant_changes (product_id);
    ANALYZE variant_changes;

    CREATE TEMP TABLE product_changes ON COMMIT DROP AS
    SELECT n.id, n.listing ->> 'title' AS title,
        CASE WHEN p.id IS NULL THEN 'added' ELSE 'changed' END AS kind
    FROM new_products n LEFT JOIN products p ON p.id = n.id AND NOT p.retired
    WHERE (p.digest, p.popularity) IS DISTINCT FROM (n.digest, n.popularity)
       OR n.id IN (SELECT product_id FROM variant_changes)
    UNION ALL SELECT id, title, 'retired' FROM products JOIN gone USING (id);
"""

_LEFT_OUT = """
    SELECT id, title, 'left_out' AS kind FROM products p
    WHERE NOT retired AND EXISTS (SELECT FROM mentions)
      AND NOT EXISTS (SELECT FROM mentions WHERE id = p.id)
      AND NOT EXISTS (SELECT FROM gone WHERE id = p.id)
"""
_LISTED = f"""
    SELECT listed.*, CASE kind WHEN 'changed' THEN p.listing END AS before, n.listing AS after,
        p.popularity <> n.popularity AS has_other_popularity,
        CASE WHEN kind = 'added' AND id IN (SELECT id FROM drafts WHERE record -> 'id' IS NOT NULL)
            THEN array(SELECT least(price, sale_price) FROM new_variants
                       WHERE product_id = listed.id ORDER BY 1 LIMIT 1) END AS lowest_if_published,
        (SELECT json_agg(v ORDER BY v.id) FROM variant_changes v
         WHERE product_id = listed.id) AS variants
    FROM (
        SELECT *, count(*) OVER (PARTITION BY kind) AS total,
            row_number() OVER (PARTITION BY kind ORDER BY title, id) AS number
        FROM (TABLE product_changes UNION ALL {_LEFT_OUT}) every_change) listed
    LEFT JOIN products p USING (id) LEFT JOIN new_products n USING (id)
    WHERE number <= {CHANGES_LISTED} ORDER BY kind, number
"""
_TOTALS = """
    SELECT count(*) FILTER (WHERE is_retired) AS retired_variants,
        (SELECT count(*) FROM products WHERE NOT retired) AS on_sale
    FROM variant_changes
"""


async def report_changes(connection: Connection, report: ImportReport) -> None:
    """Also makes the tables `product_changes` and `variant_changes`, for the steps that follow."""
    await connection.execute(_COMPARE)
    for row in await fetch(connection, _LISTED):
        setattr(report, row["kind"], row["total"])
        details = list(_details(row, report.currency or "USD"))
        report.changes.append(
            Change(kind=row["kind"], product_id=row["id"], title=row["title"], details=details)
        )
    [totals] = await fetch(connection, _TOTALS)
    report.retired_variants = totals["retired_variants"]
    report.on_sale = totals["on_sale"] + report.added - report.retired


def _details(row: dict[str, Any], currency: str) -> Iterator[str]:
    for price in row["lowest_if_published"] or ():
        yield f"was unpublished; its price is {price_text(price, currency)}"
    if not row["before"]:
        return
    before, after, variants = row["before"], row["after"], row["variants"] or []
    yield from (field for field in after | before if before.get(field) != after.get(field))
    if row["has_other_popularity"]:
        yield "popularity"
    for variant in variants[:VARIANTS_LISTED]:
        name = " ".join(variant["options"].values())
        changes = ", ".join(_variant_details(variant, currency)) or "variant details"
        yield f"{name}: {changes}" if name else changes
    if more := variants[VARIANTS_LISTED:]:
        yield f"{len(more):,} more variants"


def _variant_details(variant: dict[str, Any], currency: str) -> Iterator[str]:
    if variant["is_added"] or variant["is_retired"]:
        yield "variant added" if variant["is_added"] else "variant retired"
        return
    for label, name in (("price", "price"), ("sale price", "sale")):
        if (former_price := variant[f"former_{name}"]) != (price := variant[name]):
            yield f"{label} {price_text(former_price, currency)} to {price_text(price, currency)}"
    if variant["has_other_dates"]:
        yield "sale dates"
    counts = [variant["former_count"], variant["counted"]]
    former, count = ("not tracked" if units is None else f"{units:,}" for units in counts)
    if former != count:
        yield f"stock {former} to {count}"
    elif variant["is_counted"]:
        yield f"stock counted as {count}"


def price_text(amount: Decimal | float | None, currency: str) -> str:
    if amount is None:
        return "none"
    return Money(amount=Decimal(str(amount)), currency=currency).format()
