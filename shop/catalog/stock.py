"""What can be sold is the merchant's last count, less what orders have taken since.

A count is taken to include every order that was deducted before it: shipped, or accepted by the
merchant's webhook. Other orders are taken off it for as long as they stand. Counts are kept in
`stock_pools`, and `variants.stock` repeats the result, so that reading it is quick.
"""

from collections.abc import Iterable

from shop.catalog.prices import REFRESH_PRODUCTS
from shop.infra.database.pool import Connection

# Each pool, with the units `deducted` since its count, and those that other orders have `reserved`.
# An ordered variant may since have changed its pool, or been split into sizes. Then nobody knows
# which pool its units come from, so they count against each.
STOCK_LEVELS = """
    SELECT p.id AS product_id, s.*, deducted, reserved
    FROM stock_pools s JOIN products p ON p.key = s.product, LATERAL (
        SELECT coalesce(sum(quantity) FILTER (WHERE deducted_at > counted_at), 0) AS deducted,
            coalesce(sum(quantity) FILTER (WHERE deducted_at IS NULL), 0) AS reserved
        FROM order_lines l JOIN orders o ON o.id = l.order_id
        LEFT JOIN variants v ON (v.product, v.id) = (p.key, l.variant_id)
        WHERE l.product_id = p.id AND o.status NOT IN ('cancelled', 'expired') AND (
            s.name IN (l.pool, coalesce(v.pool, v.id)) OR v.retired AND EXISTS (
                SELECT FROM variants heir
                WHERE (heir.product, coalesce(heir.pool, heir.id)) = (s.product, s.name)
                  AND heir.options::jsonb @> v.options::jsonb))) taken
"""

_SELLABLE_UNITS = f"""(
    SELECT counted - least(deducted + reserved, counted) FROM ({STOCK_LEVELS}) levels
    WHERE (levels.product, levels.name) = (v.product, coalesce(v.pool, v.id)))"""
# A subquery for each variant. As a join, it is planned for a few rows and takes quadratic time.
REFRESH_STOCK = f"""
    UPDATE variants v SET stock = {_SELLABLE_UNITS} FROM products p
    WHERE v.product = p.key AND p.id IN ({{ids}}) AND stock IS DISTINCT FROM {_SELLABLE_UNITS}
"""

_POOL_OF = """
    SELECT product, coalesce(pool, v.id) AS name FROM variants v JOIN products p ON p.key = product
    WHERE (p.id, v.id) = (%(product_id)s, %(variant_id)s)
"""
# Subtracts rather than recomputes, so that the check constraint on `variants.stock` stops
# overselling.
_TAKE = f"""
    UPDATE variants v SET stock = stock - %(units)s FROM ({_POOL_OF}) own
    WHERE v.product = own.product AND coalesce(v.pool, v.id) = own.name RETURNING own.name
"""
_COUNT = f"""
    INSERT INTO stock_pools (product, name, counted, counted_at)
    SELECT product, name, %(units)s, clock_timestamp() FROM ({_POOL_OF}) own
    ON CONFLICT (product, name) DO UPDATE
    SET (counted, counted_at) = (excluded.counted, excluded.counted_at)
"""
_GIVEN_IDS = "SELECT unnest(%(ids)s::text[])"


async def lock_products(connection: Connection, product_ids: Iterable[str]) -> None:
    """Keep their prices and stock from changing. Locking in a fixed order prevents deadlocks."""
    # Time out behind a long import, or waiters would fill the connection pool. Callers retry.
    await connection.execute("SET LOCAL lock_timeout = '3s'")
    await connection.execute(
        "SELECT FROM products WHERE id = ANY(%s) ORDER BY key FOR NO KEY UPDATE",
        [list(product_ids)],
    )


async def take_stock(connection: Connection, product_id: str, variant_id: str, units: int) -> str:
    """Take units of a locked product for an order. Returns the pool, for the order to record."""
    line = {"product_id": product_id, "variant_id": variant_id, "units": units}
    [pool, *_] = await (await connection.execute(_TAKE, line)).fetchall()
    await connection.execute(REFRESH_PRODUCTS.format(ids="%s"), [product_id])
    return str(pool["name"])


async def record_count(
    connection: Connection, product_id: str, variant_id: str, units: int | None
) -> None:
    """Record a count of the variant's pool. It takes effect at `refresh_stock_and_prices`."""
    count = {"product_id": product_id, "variant_id": variant_id, "units": units}
    await connection.execute(_COUNT, count)


async def refresh_stock_and_prices(connection: Connection, product_ids: Iterable[str]) -> None:
    """Call it after changing these products' counts, orders or prices, with them locked."""
    ids = {"ids": list(product_ids)}
    await connection.execute(REFRESH_STOCK.format(ids=_GIVEN_IDS), ids)
    await connection.execute(REFRESH_PRODUCTS.format(ids=_GIVEN_IDS), ids)
