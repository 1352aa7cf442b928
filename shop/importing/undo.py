"""Keeps what the last import replaced, and puts it back."""

import json
from datetime import datetime

from shop.importing.changes import report_changes
from shop.importing.options import FileReport, ImportReport
from shop.importing.publishing import publish
from shop.importing.staging import STATED_AT, Staging
from shop.importing.stored import STORED_RECORD
from shop.infra.database.pool import Connection, fetch
from shop.infra.errors import ConflictError
from shop.infra.progress import Progress

_CHANGED = """
    SELECT id FROM product_changes UNION SELECT product_id FROM new_pools
    UNION SELECT id FROM new_drafts n LEFT JOIN drafts d USING (id)
    WHERE n.record::text IS DISTINCT FROM d.record::text
"""
_FORGET = "DELETE FROM last_import; DELETE FROM former_products"
_KEEP = f"""
    INSERT INTO former_products
    SELECT id, p.retired IS FALSE, CASE WHEN p.id IS NOT NULL THEN {STORED_RECORD} END,
        (SELECT json_agg(s) FROM stock_pools s WHERE product = p.key), d.record
    FROM ({_CHANGED}) changed LEFT JOIN products p USING (id) LEFT JOIN drafts d USING (id)
"""

# Stock is computed from counts and orders, so what was ordered since the import stays sold.
_STAGE_THE_REST = """
    INSERT INTO gone SELECT id FROM former_products WHERE NOT was_on_sale;
    INSERT INTO new_drafts SELECT id, draft FROM former_products;
    INSERT INTO new_pools
    SELECT p.id, s.name, was.stated, was.counted, coalesce(was.counted_at, '-infinity')
    FROM former_products f JOIN products p USING (id) JOIN stock_pools s ON s.product = p.key
    LEFT JOIN json_populate_recordset(NULL::stock_pools, f.pools) was ON was.name = s.name
    WHERE f.record IS NOT NULL AND s.counted_at IS DISTINCT FROM was.counted_at;
"""
# Deleted rather than retired, since they may be a customer list that was imported by mistake.
_DELETE_ADDED = """
    DELETE FROM products p USING former_products f WHERE f.id = p.id AND f.record IS NULL
    AND NOT EXISTS (SELECT FROM cart_lines WHERE product = p.key)
    AND NOT EXISTS (SELECT FROM order_lines WHERE product_id = p.id)
"""


async def save_for_undo(connection: Connection, report: ImportReport, *, was_demo: bool) -> None:
    """Call it before publishing. An import that changes nothing keeps the earlier snapshot."""
    if await fetch(connection, f"{_CHANGED} LIMIT 1"):
        await connection.execute(f"{_FORGET}; {_KEEP}")
        await connection.execute(
            f"""INSERT INTO last_import
            SELECT %s, {STATED_AT}, currency, accepted_columns, %s FROM catalog""",
            [json.dumps([file.model_dump() for file in report.files]), was_demo],
        )


async def undo(
    connection: Connection, progress: Progress, stated_at: datetime | None
) -> tuple[ImportReport, bool]:
    """The report, and whether the demo had been replaced. Refuses as `undo_import` does."""
    query = "SELECT last_import.*, is_demo FROM last_import, catalog"
    if not (found := await fetch(connection, query)):
        raise ConflictError("nothing_to_undo", "There is no import to undo.")
    [last] = found
    if stated_at not in (None, last["stated_at"]):
        raise ConflictError("nothing_to_undo", "Another import has changed the catalogue since.")
    files = [FileReport(**file) for file in last["files"]]
    report = ImportReport(is_undo=True, files=files, currency=last["currency"])
    staging = await Staging.open(connection, last["stated_at"])
    await staging.add_stored("SELECT record FROM former_products WHERE was_on_sale")
    await connection.execute(_STAGE_THE_REST)
    await report_changes(connection, report)
    await publish(connection, last["currency"], progress, is_demo=last["is_demo"])
    await connection.execute("UPDATE catalog SET accepted_columns = %s", [last["accepted_columns"]])
    await connection.execute(f"{_DELETE_ADDED}; {_FORGET}")
    return report, last["was_demo"]
