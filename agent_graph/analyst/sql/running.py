"""Runs a checked query: read-only, briefly, for a few rows, and as a role that sees only views."""

import asyncio

import psycopg
from psycopg.rows import tuple_row

from agent_graph.analyst.sql.results import QueryError, Result, to_cell
from agent_graph.analyst.sql.role import reader_role
from shop.infra.database.pool import Database

MOST_ROWS = 1000
WIDEST_ROW = 2000  # bytes
TIMEOUT = "10s"

_RESTRICT_TRANSACTION = """
    SELECT set_config('transaction_read_only', 'on', true),
        set_config('statement_timeout', %s, true),
        set_config('timezone', 'UTC', true),
        set_config('standard_conforming_strings', 'on', true),
        set_config('search_path', quote_ident(current_schema()), true),
        set_config('role', coalesce(%s, 'none'), true)
"""
# Plain SQL has no way to raise an error but a cast that fails.
_BOUNDED = f"""
    SELECT * FROM (SELECT * FROM ({{sql}}) asked LIMIT {{rows}}) answer
    WHERE CASE WHEN octet_length(ROW(answer.*)::text) > {WIDEST_ROW}
        THEN 'a row is too long' ELSE 'true' END::boolean
"""
_OUTAGE_SQLSTATES = ("08", "57P")  # prefixes


async def run_query(database: Database, sql: str) -> Result:
    """Raises `QueryError` if the guard refuses the query, or it fails."""
    return await run_unchecked(database, await asyncio.to_thread(_validate, sql))


def _validate(sql: str) -> str:
    from agent_graph.analyst.sql.guard import validate_sql  # most processes never need sqlglot

    return validate_sql(sql)


async def run_unchecked(database: Database, sql: str) -> Result:
    """Skips the guard, relying on the database's restrictions. Raises `QueryError` if it fails."""
    role = await reader_role(database)
    async with (
        database.pool.connection() as connection,
        connection.transaction(force_rollback=True),
        # Binary results take the extended protocol, which carries a single statement.
        connection.cursor(binary=True, row_factory=tuple_row) as cursor,
    ):
        await connection.execute(_RESTRICT_TRANSACTION, [TIMEOUT, role])
        try:
            await cursor.execute(_BOUNDED.format(sql=sql, rows=MOST_ROWS + 1), prepare=False)
            rows = await cursor.fetchall()
        except psycopg.Error as error:
            if connection.broken or (error.sqlstate or "").startswith(_OUTAGE_SQLSTATES):
                raise
            raise QueryError((error.diag.message_primary or str(error))[:300]) from None
        return Result(
            columns=[column.name for column in cursor.description or []],
            rows=[list(map(to_cell, row)) for row in rows[:MOST_ROWS]],
            sql=sql,
            is_cut=len(rows) > MOST_ROWS,
        )
