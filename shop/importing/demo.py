"""The demo shop's catalogue, and its removal at the merchant's first import."""

from pathlib import Path

from shop.importing.options import ImportReport
from shop.importing.publishing import LOCK_OUT_ORDERS
from shop.infra.database.pool import Connection, fetch
from shop.infra.errors import InvalidError

DEMO_FILES = sorted((Path(__file__).parents[1] / "demo").glob("*.jsonl"))

# Nothing that was tried on the demo may count among the real shop's sales or searches.
_CLEAR = f"""
    {LOCK_OUT_ORDERS};
    DELETE FROM orders;
    DELETE FROM quotes WHERE status = 'ordered';
    UPDATE quotes SET status = 'withdrawn' WHERE status = 'open';
    DELETE FROM searches;
    DELETE FROM simulated_orders;
    DELETE FROM simulated_searches;
    DELETE FROM document_versions WHERE is_demo;
    DELETE FROM products;
    DELETE FROM postings;
    DELETE FROM audit;
"""


async def clear_demo(connection: Connection, report: ImportReport) -> None:
    """Call it for a shop's first products. Raises `InvalidError` if none is published."""
    if not report.products:
        raise InvalidError("bad_catalog", "None of the products is published.")
    if await fetch(connection, "SELECT FROM catalog WHERE is_demo"):
        report.note("The demo shop makes way for these products, with its orders and searches.")
        await connection.execute(_CLEAR)
