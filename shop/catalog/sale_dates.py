"""Updates products' stored prices when a sale starts or ends."""

from shop.catalog.prices import PRICE_NOW
from shop.catalog.stock import lock_products, refresh_stock_and_prices
from shop.infra.database.pool import fetch
from shop.infra.jobs import Resources, job

_OUTDATED_PRICES = f"""
    SELECT p.id FROM products p JOIN variants v ON v.product = key
    WHERE NOT v.retired AND key IN (
        SELECT product FROM variants WHERE coalesce(sale_starts_at, sale_ends_at) IS NOT NULL)
    GROUP BY key HAVING min({PRICE_NOW}) IS DISTINCT FROM p.price
"""


@job(cron="* * * * *")
async def follow_sale_dates(shop: Resources) -> None:
    """Sorting and filtering use the stored price, which must match the one that is shown."""
    async with shop.database.transaction() as connection:
        if products := [row["id"] for row in await fetch(connection, _OUTDATED_PRICES)]:
            await lock_products(connection, products)
            await refresh_stock_and_prices(connection, products)
