"""The current price: the sale price between the sale's dates, and otherwise the regular one."""

# For a variant `v`. Whatever shows or charges a price reads this, so a sale ends to the second.
PRICE_NOW = """least(v.price, CASE WHEN now() BETWEEN coalesce(v.sale_starts_at, '-infinity')
    AND coalesce(v.sale_ends_at, 'infinity') THEN v.sale_price END)"""
# What it cost before. Null unless it is reduced now.
FORMER_PRICE = f"""CASE WHEN greatest(v.price, v.former_price) > {PRICE_NOW}
    THEN greatest(v.price, v.former_price) END"""

# Copies the variants' lowest price and availability to the product, so that filters are quick.
REFRESH_PRODUCTS = f"""
    UPDATE products p SET price = v.price, in_stock = v.in_stock
    FROM (SELECT product, min({PRICE_NOW}) AS price, bool_or(stock IS DISTINCT FROM 0) AS in_stock
          FROM variants v JOIN products ON key = product
          WHERE NOT v.retired AND products.id IN ({{ids}}) GROUP BY product) v
    WHERE p.key = v.product AND (p.price, p.in_stock) IS DISTINCT FROM (v.price, v.in_stock)
"""
