"""What may run, by the guard alone and by the database alone."""

import asyncio

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.sql import running
from agent_graph.analyst.sql.guard import validate_sql
from agent_graph.analyst.sql.results import QueryError
from agent_graph.analyst.sql.role import reader_role
from agent_graph.analyst.sql.running import MOST_ROWS, run_query, run_unchecked
from shop.infra.database.pool import Database
from shop.infra.idempotency import new_id

WRITES = [
    "DELETE FROM orders",
    "UPDATE variants SET price = 0",
    "INSERT INTO simulated_searches VALUES ('a', 'b', true, now())",
    "DROP VIEW report_sales",
    "WITH gone AS (DELETE FROM simulated_orders RETURNING id) SELECT * FROM gone",
    "SELECT * INTO copied FROM report_sales",
    "SELECT nextval('search_numbers')",
]
SEVERAL = ["SELECT 1; SELECT 2", "SELECT 1) a) b; COMMIT; DELETE FROM orders; --"]
OTHER_TABLES = [
    "SELECT * FROM orders",
    "SELECT * FROM numbered_orders",
    "SELECT * FROM public.shoppers",
    "SELECT (SELECT max(address) FROM orders) FROM report_orders",
    "SELECT status FROM report_orders UNION SELECT title FROM threads",
    "WITH orders AS (SELECT * FROM orders) SELECT * FROM orders",
    "WITH a AS (SELECT * FROM orders), orders AS (SELECT 1) SELECT * FROM a",
    'WITH "Orders" AS (SELECT 1) SELECT * FROM Orders',
    "SELECT * FROM (WITH orders AS (SELECT 1) SELECT * FROM orders) a, orders",
]
ONLY_THE_GUARD_STOPS = [
    "SELECT pg_sleep(1)",
    "SELECT pg_read_file('PG_VERSION')",
    "SELECT pg_catalog.pg_advisory_lock(1)",
    "SELECT set_config('role', 'none', true)",
    "SELECT query_to_xml('SELECT * FROM orders', true, true, '')",
    "SELECT current_setting('data_directory')",
    "SELECT repeat('x', 1000000000)",
    "SELECT * FROM generate_series(1, 1000000000)",
    "SELECT * FROM pg_stat_activity",
    "SELECT 'orders'::regclass",
    "SELECT * FROM report_orders FOR UPDATE",
    "WITH RECURSIVE r AS (SELECT 1 UNION ALL SELECT 1 FROM r) SELECT * FROM r",
    "SELECT date_trunc('day'', version(), ''', day) FROM report_orders",
    "EXPLAIN ANALYZE DELETE FROM orders",
    "SET ROLE NONE",
    f"SELECT {'(' * 3000}1{')' * 3000}",
    f"SELECT {'1, ' * 3000}1",
    "",
]


@pytest.mark.parametrize(
    "sql", WRITES + SEVERAL + OTHER_TABLES + ONLY_THE_GUARD_STOPS, ids=lambda sql: sql[:60]
)
def test_the_guard_refuses(sql):
    with pytest.raises(QueryError):
        validate_sql(sql)


async def test_without_the_guard_the_database_still_refuses(database):
    for sql in WRITES + SEVERAL + OTHER_TABLES:
        with pytest.raises(QueryError):
            await run_unchecked(database, sql)


async def test_a_query_is_bounded_in_rows_width_and_time(database, monkeypatch):
    result = await run_query(database, "SELECT order_number FROM report_sales; -- all of them")
    assert (len(result.rows), result.is_cut) == (MOST_ROWS, True)
    with pytest.raises(QueryError, match="too long"):
        await run_query(database, f"SELECT '{'x' * 3000}'")
    monkeypatch.setattr(running, "TIMEOUT", "50ms")
    with pytest.raises(QueryError, match="timeout"):
        await run_query(database, "SELECT count(*) FROM report_sales a, report_sales b")


async def test_the_views_hold_what_the_model_says_and_nobodys_data(database):
    for name, view in semantics().views.items():
        result = await run_query(database, f"SELECT * FROM {name}")
        assert all(column in view.columns for column in result.columns)
        query = f"SELECT FROM {name} v WHERE v::text ~ 'usr_|sim_|ord_|Secret Lane'"
        assert not await database.rows(query)


async def test_each_join_leads_to_one_row(database):
    for name, view in semantics().views.items():
        for other, key in view.joins.items():
            counts = f"""SELECT (SELECT count(*) FROM {name}) AS alone,
                (SELECT count(*) FROM {name} JOIN {other} USING ({key})) AS joined"""
            [found] = await database.rows(counts)
            assert found["alone"] == found["joined"] > 0


async def test_the_role_is_granted_again_after_a_restore_has_dropped_its_rights(database):
    role = await reader_role(database)
    await database.execute(f"REVOKE ALL ON report_sales FROM {role}")
    queries = (run_query(database, "SELECT 1 FROM report_sales LIMIT 1") for _ in range(3))
    assert [result.rows for result in await asyncio.gather(*queries)] == [[[1]]] * 3


@pytest.mark.parametrize("right", ["NOCREATEROLE", "CREATEROLE"])
async def test_a_user_who_is_no_superuser(settings, right):
    url, user = settings.database_url.get_secret_value(), new_id("merchant")
    async with await psycopg.AsyncConnection.connect(url, autocommit=True) as connection:
        await connection.execute(f"CREATE ROLE {user} LOGIN {right}")
        await connection.execute(f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {user}")
        for view in semantics().views:
            await connection.execute(f"ALTER VIEW {view} OWNER TO {user}")
    database = Database(make_conninfo(url, user=user), 1)
    async with database.pool:
        assert bool(await reader_role(database)) == (right == "CREATEROLE")
        assert (await run_query(database, "SELECT count(*) FROM report_products")).rows[0][0] > 0
        with pytest.raises(QueryError, match="not one of"):
            await run_query(database, "SELECT * FROM orders")
        with pytest.raises(QueryError, match=r"read-only|permission"):
            await run_unchecked(database, "SELECT nextval('search_numbers')")
