"""Finds the stored product that a row is about, when the file gives it another id."""

from shop.infra.database.pool import Connection

# Each name that a file may use for a stored product. A lower rank is more reliable.
_NAMES = """
    CREATE TEMP TABLE known_names ON COMMIT DROP AS
    SELECT lower(name) AS name, product, rank FROM (
        SELECT id, id, 0 FROM products
        UNION ALL
        SELECT unnest(ARRAY[v.id, sku]), p.id, 1
        FROM variants v JOIN products p ON p.key = v.product WHERE NOT (v.retired OR p.retired)
        UNION ALL
        SELECT id, id, 2 FROM drafts
        UNION ALL
        SELECT unnest(ARRAY[variant ->> 'id', variant ->> 'sku']), id, 2
        FROM drafts, json_array_elements(record -> 'variants') variant
        UNION ALL  -- such as a parent's SKU
        SELECT json_array_elements_text(listing -> 'codes'), id, 3 FROM products WHERE NOT retired
    ) names (name, product, rank) WHERE name IS NOT NULL;
    ANALYZE known_names;
"""

# A product that the files list under its own id is not looked for under another.
_NOT_LISTED = "NOT EXISTS (SELECT FROM mentions own WHERE own.id = product AND NOT own.is_update)"

_FIND = f"""
    WITH unknown AS (
        SELECT position, id, skus, variant_ids, title, brand FROM mentions m
        WHERE skus IS NOT NULL AND NOT EXISTS (SELECT FROM products WHERE id = m.id)
    ), titles AS (
        SELECT id, title, listing ->> 'brand' AS brand FROM products WHERE NOT retired
        UNION SELECT id, record ->> 'title', record ->> 'brand' FROM drafts
    ), by_variants AS (  -- its id has changed, or comes from another platform
        SELECT DISTINCT position, product FROM unknown, unnest(skus || variant_ids) code
        JOIN known_names ON name = lower(code) AND rank IN (1, 2)
    ), candidates AS (
        SELECT position, product, rank FROM unknown JOIN known_names ON name = lower(id)
        WHERE rank < 3 OR id = ANY(skus)
        UNION ALL
        SELECT min(position), product, 4 FROM by_variants GROUP BY product HAVING count(*) = 1
        UNION ALL
        SELECT position, t.id, 5 FROM unknown u JOIN titles t ON lower(t.title) = lower(u.title)
        WHERE u.brand IS NULL OR u.brand = t.brand
    ), found AS (
        SELECT DISTINCT ON (position) position, min(product) AS product,
            count(DISTINCT product) AS products
        FROM candidates GROUP BY position, rank ORDER BY position, rank
    )
    UPDATE mentions m SET id = product FROM found f
    WHERE f.position = m.position AND products = 1 AND {_NOT_LISTED};
"""

# Marks rows whose id is one product's and whose SKU is another's, as when `ID` only numbers rows.
_MARK_CONFLICTS = f"""
    UPDATE mentions m SET other_owner = product FROM (
        SELECT position, min(product) AS product
        FROM mentions m JOIN products USING (id), unnest(skus) sku
        JOIN known_names ON name = lower(sku) AND rank = 1
        GROUP BY position HAVING NOT bool_or(product = m.id OR sku = m.id)) owners
    WHERE owners.position = m.position AND {_NOT_LISTED};
"""


async def match_products(connection: Connection) -> None:
    """Gives each of the `mentions` the id of its product, or an `other_owner` of its SKU."""
    await connection.execute(_NAMES + _MARK_CONFLICTS + _FIND)
