"""Takes units out of stock, and puts them back."""

from collections.abc import Iterable

from shop.database.pool import Connection

# A product repeats its variants' lowest price and whether any is left, so that filters are quick.
REFRESH_PRODUCTS = """
    UPDATE products p SET price = v.price, in_stock = v.in_stock
    FROM (SELECT product, min(variants.price) AS price,
                 bool_or(stock IS DISTINCT FROM 0) AS in_stock
          FROM variants JOIN products ON key = product
          WHERE NOT variants.retired AND products.id IN ({ids}) GROUP BY product) v
    WHERE p.key = v.product AND (p.price, p.in_stock) IS DISTINCT FROM (v.price, v.in_stock)
"""


async def lock_products(connection: Connection, product_ids: Iterable[str]) -> None:
    """Hold their prices and stock still. The fixed order rules out deadlocks."""
    # Behind a long import, give the connection back: callers retry, and the pool must not fill.
    await connection.execute("SET LOCAL lock_timeout = '3s'")
    await connection.execute(
        "SELECT FROM products WHERE id = ANY(%s) ORDER BY key FOR NO KEY UPDATE",
        [list(product_ids)],
    )


async def move_stock(connection: Connection, product_id: str, variant_id: str, units: int) -> None:
    """The product must be locked. Stock that is not tracked stays so."""
    await connection.execute(
        """UPDATE variants v SET stock = stock + %s FROM products p
        WHERE v.product = p.key AND p.id = %s AND v.id = %s""",
        [units, product_id, variant_id],
    )
    await connection.execute(REFRESH_PRODUCTS.format(ids="%s"), [product_id])
