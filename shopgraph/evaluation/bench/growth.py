"""Whether a turn costs more late in a thread than early."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median

import httpx

from shop.infra.database.pool import Database
from shopgraph.evaluation.bench.shoppers import Shopper, Timing
from shopgraph.evaluation.bench.speed import milliseconds, take_turns
from shopgraph.evaluation.bench.table import Row

EARLY_TURN = 20
WINDOW = 20  # this many turns around each are measured, since queries differ in cost

_TABLES = """SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = current_schema
      AND (column_name = 'thread_id' OR (table_name, column_name) = ('threads', 'id'))"""


@dataclass
class Costs:
    timings: list[Timing] = field(default_factory=list)
    stored: list[int] = field(default_factory=list)

    async def add_turn_of(self, shopper: Shopper, database: Database, size_query: str) -> None:
        [before] = await database.rows("SELECT pg_current_xact_id()::xid AS since")
        self.timings.append(await shopper.turn())
        [row] = await database.rows(size_query, {**before, "thread": shopper.client.thread_id})
        self.stored.append(row["sum"])


async def measure_growth(
    http: httpx.AsyncClient, database: Database, messages: Iterator[str], late: int, threads: int
) -> list[Row]:
    size_query, young, old = await _size_query(database), Costs(), Costs()
    for _ in range(threads):
        short_thread, long_thread = [await Shopper.create(http, messages) for _ in range(2)]
        await take_turns(long_thread, late - WINDOW // 2)
        await take_turns(short_thread, EARLY_TURN - WINDOW // 2)
        for _ in range(WINDOW):
            await young.add_turn_of(short_thread, database, size_query)
            await old.add_turn_of(long_thread, database, size_query)
    what, target = f"Turn {late} beside turn {EARLY_TURN}, median", "at most 1.2 ×"
    return [
        Row(f"{what} ms", milliseconds(old.timings), milliseconds(young.timings), target),
        Row(f"{what} bytes", round(median(old.stored)), round(median(young.stored)), target),
    ]


async def _size_query(database: Database) -> str:
    """SQL for the size of every row of a thread that was added or changed since a transaction."""
    sizes = (
        f"""SELECT pg_column_size(stored.*) AS size FROM {table["table_name"]} stored
        WHERE {table["column_name"]} = %(thread)s AND age(xmin) < age(%(since)s::xid)"""
        for table in await database.rows(_TABLES)
    )
    return f"SELECT sum(size) FROM ({' UNION ALL '.join(sizes)}) sizes"
