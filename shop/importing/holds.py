"""Holds an import that looks like an accident, until the merchant confirms it."""

from shop.importing.changes import price_text
from shop.importing.options import Hold, ImportReport
from shop.infra.database.pool import Connection, fetch
from shop.infra.errors import ConflictError

LARGE_SHARE = 0.2
# In a very small shop, any change is a large share.
FEWEST_PRODUCTS, FEWEST_VARIANTS = 3, 10
EXAMPLES = 3

_SHOP = """
    SELECT count(DISTINCT key) AS products, count(*) AS variants,
        (SELECT count(*) FILTER (WHERE is_retired) - count(*) FILTER (WHERE is_added)
         FROM variant_changes) AS lost_variants
    FROM products p JOIN variants v ON v.product = key WHERE NOT (p.retired OR v.retired)
"""
_PRICES = f"""
    SELECT *, count(*) OVER () AS total FROM (
        SELECT title, least(former_price, former_sale) AS former_price, least(price, sale) AS price
        FROM variant_changes JOIN product_changes p ON p.id = product_id) lowest
    WHERE former_price > 0 AND ({{condition}}) ORDER BY title LIMIT {EXAMPLES}
"""
# Looks like a lost digit, or a price in cents. A single one holds the import.
_WILD = _PRICES.format(condition="price < former_price / 5 OR price > former_price * 9")
_STEEP_DROPS = _PRICES.format(condition="price IS NULL OR price < former_price / 2")
_NEWLY_FREE = """
    SELECT count(*) FROM new_variants n WHERE price = 0 AND NOT EXISTS (
        SELECT FROM variants v JOIN products p ON p.key = v.product
        WHERE (p.id, v.id, v.price) = (n.product_id, n.id, 0) AND NOT p.retired)
"""


async def find_holds(connection: Connection, report: ImportReport) -> None:
    """Adds to the holds that were found while the files were read."""
    if report.added <= report.products / 2:
        report.holds = [hold for hold in report.holds if not hold.if_new]
    [shop] = await fetch(connection, _SHOP)
    if _are_many(report.retired, shop["products"], min(FEWEST_PRODUCTS, shop["products"])):
        detail = f"It would take {report.retired:,} of {shop['products']:,} products off sale."
        report.holds.append(Hold(code="feed_shrank", detail=detail))
    if _are_many(lost := shop["lost_variants"], shop["variants"], FEWEST_VARIANTS):
        detail = f"It would take {lost:,} of {shop['variants']:,} variants off sale."
        report.holds.append(Hold(code="feed_shrank", detail=detail))
    if cause := await _steep_prices(connection, report) or await _zero_prices(connection, report):
        report.holds.append(Hold(code="suspect_prices", detail=cause))


async def _steep_prices(connection: Connection, report: ImportReport) -> str | None:
    if not (suspects := await fetch(connection, _WILD)):
        suspects = await fetch(connection, _STEEP_DROPS)
        if not (suspects and _are_many(suspects[0]["total"], report.variants, FEWEST_PRODUCTS)):
            return None
    currency = report.currency or "USD"
    examples = (
        f"{row['title']} from {price_text(row['former_price'], currency)} "
        f"to {price_text(row['price'], currency)}"
        for row in suspects
    )
    return f"Prices would change steeply ({suspects[0]['total']:,}): {'; '.join(examples)}."


async def _zero_prices(connection: Connection, report: ImportReport) -> str | None:
    [free] = await fetch(connection, _NEWLY_FREE)
    if free["count"] > report.variants * LARGE_SHARE:
        return f"{free['count']:,} of {report.variants:,} prices are zero."
    return None


def _are_many(part: int, whole: int, fewest: int) -> bool:
    return part > whole * LARGE_SHARE and part >= fewest


def held_error(report: ImportReport) -> ConflictError:
    """Its code is that of the first reason, and its `report` says what would have changed."""
    reasons = " ".join(hold.detail for hold in report.holds)
    return ConflictError(
        report.holds[0].code,
        f"The import is held, and nothing was changed. {reasons}",
        report=report.model_copy(update={"dry_run": True}),
    )
