"""Decides which of an import's stock figures are a new count.

A source that repeats its last figure does not know what was shipped since, so a repeated figure may
lower the stock, but never raises it.
"""

from shop.catalog.stock import STOCK_LEVELS
from shop.importing.options import ImportReport
from shop.importing.staging import STATED_AT
from shop.infra.database.pool import Connection, fetch

_DROP_UNCHANGED = f"""
    WITH dropped AS (
        DELETE FROM new_pools n
        USING (SELECT *, counted - deducted AS on_hand FROM ({STOCK_LEVELS}) levels) s
        WHERE (n.product_id, n.name) = (s.product_id, s.name) AND (
            s.counted_at > {STATED_AT}  -- there has been a later count
            OR coalesce(n.stated, s.stated, s.counted) IS NULL  -- not tracked, as before
            OR n.stated = s.stated
               AND (n.stated = on_hand OR n.stated > on_hand AND NOT %(recount)s))
        RETURNING n.stated = s.stated AND n.stated > on_hand AS is_outdated)
    SELECT count(*) FILTER (WHERE is_outdated) AS outdated FROM dropped
"""
# A figure also counts as repeated if its variants have only gained an option, or begun to share it.
_CARRY_OVER = """
    UPDATE new_pools n SET counted_at = s.counted_at
    FROM products p JOIN stock_pools s ON s.product = p.key
    JOIN variants was ON was.product = p.key AND coalesce(was.pool, was.id) = s.name
    JOIN new_variants v ON v.product_id = p.id
        AND (v.id = was.id OR v.options::jsonb @> was.options::jsonb)
    WHERE (n.product_id, n.name, n.stated) = (p.id, coalesce(v.pool, v.id), s.stated)
      AND NOT was.retired AND s.counted = s.stated
      AND NOT EXISTS (SELECT FROM stock_pools WHERE (product, name) = (p.key, n.name))
"""
_DROP_NEVER_TRACKED = """
    DELETE FROM new_pools n WHERE stated IS NULL AND NOT EXISTS (
        SELECT FROM stock_pools s JOIN products p ON p.key = s.product
        WHERE (p.id, s.name) = (n.product_id, n.name))
"""
_RESERVED = f"""
    SELECT coalesce(sum(reserved), 0) AS units FROM ({STOCK_LEVELS}) s
    JOIN new_pools n USING (product_id, name) WHERE n.stated IS NOT NULL
"""


async def keep_new_counts(connection: Connection, report: ImportReport, *, recount: bool) -> None:
    """Removes from `new_pools` the figures that would change nothing."""
    await connection.execute("ANALYZE new_pools, new_variants")
    [reserved] = await fetch(connection, _RESERVED)
    if reserved["units"]:
        report.note(f"Units held back for orders that are not shipped yet: {reserved['units']:,}.")
    [dropped] = await fetch(connection, _DROP_UNCHANGED, {"recount": recount})
    report.repeated_figures = dropped["outdated"]
    await connection.execute(_DROP_NEVER_TRACKED)
    if not recount:
        await connection.execute(_CARRY_OVER)
    await connection.execute(f"UPDATE new_pools SET counted_at = coalesce(counted_at, {STATED_AT})")
