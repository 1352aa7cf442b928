"""Commands whose database goes away under them."""

import asyncio

import psycopg
import pytest

from tests.catalog import write_catalog
from tests.support import eventually


@pytest.mark.parametrize(
    ("command", "table"),
    [
        ("import {catalog}", "variants"),
        pytest.param("import {catalog}", "alembic_version", marks=pytest.mark.slow),
        pytest.param("documents list", "documents", marks=pytest.mark.slow),
    ],
)
async def test_a_command_says_so_in_one_line(shopgraph, settings, tmp_path, command, table):
    url = settings.database_url.get_secret_value()
    catalog = write_catalog(tmp_path / "products.jsonl")
    arguments = [word.format(catalog=catalog) for word in command.split()]
    environment = {"DATABASE_URL": url, "SHOPGRAPH_TEXT_MODEL": "off"}
    async with await psycopg.AsyncConnection.connect(url) as blocker:
        await blocker.execute(f"LOCK TABLE {table}")
        running = asyncio.create_task(shopgraph(*arguments, environment=environment))

        async def cut_off():
            cursor = await blocker.execute(
                """SELECT pg_terminate_backend(pid) FROM pg_locks
                WHERE relation = %s::regclass AND NOT granted""",
                [table],
            )
            return await cursor.fetchall()

        await eventually(cut_off, 60)
        status, output = await running
    [line] = [line for line in output.splitlines() if "%" not in line]  # but for the progress bar
    assert status == 1
    assert line.startswith("Error: The database is not answering: terminating connection")
