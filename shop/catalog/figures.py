"""Decides which of an import's stock figures are a new count.

A source that repeats its last figure has not heard of what was shipped since, so a repeated figure
may lower the stock, but never raises it.
"""

from shop.catalog.options import ImportReport
from shop.catalog.staging import STATED_AT
from shop.catalog.stock import STOCK_LEVELS
from shop.database.pool import Connection, fetch

_DROP_NO_NEWS = f"""
    WITH dropped AS (
        DELETE FROM new_pools n USING ({STOCK_LEVELS}) s
        WHERE (n.product_id, n.name) = (s.product_id, s.name) AND (
            s.counted_at > {STATED_AT}
            OR n.stated IS NULL AND s.stated IS NULL AND s.counted IS NULL
            OR n.stated = s.stated AND n.stated >= s.counted - deducted
               AND NOT (%(recount)s AND n.stated > s.counted - deducted))
        RETURNING n.stated = s.stated AND n.stated > s.counted - deducted AS is_outdated)
    SELECT count(*) FILTER (WHERE is_outdated) AS outdated FROM dropped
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


async def settle_figures(connection: Connection, report: ImportReport, *, recount: bool) -> None:
    """Leaves in `new_pools` only those that change something."""
    await connection.execute("ANALYZE new_pools")
    [reserved] = await fetch(connection, _RESERVED)
    if reserved["units"]:
        report.note(f"Units held back for orders that are not shipped yet: {reserved['units']:,}.")
    [dropped] = await fetch(connection, _DROP_NO_NEWS, {"recount": recount})
    report.repeated_figures = dropped["outdated"]
    await connection.execute(_DROP_NEVER_TRACKED)
    await connection.execute(f"UPDATE new_pools SET counted_at = {STATED_AT}")
