import asyncio

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from agent_graph.storage import set_up_storage
from shop.infra.database.pool import fetch
from shop.infra.database.schema import migrate
from shop.infra.errors import SetupError
from shop.infra.idempotency import new_id
from shop.shop import open_shop


async def test_pitfall_9_simultaneous_starts_set_up_one_database(empty):
    url = empty.database_url.get_secret_value()

    async def start():
        await migrate(url)
        await set_up_storage(url)

    await asyncio.wait_for(asyncio.gather(*(start() for _ in range(4))), 60)
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT count(*) FROM catalog").fetchone() == (1,)
        assert connection.execute("SELECT count(*) FROM checkpoints").fetchone() == (0,)


async def test_a_user_who_cannot_enable_pgvector_is_told_what_to_run(empty):
    url, role = empty.database_url.get_secret_value(), new_id("role")
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE ROLE {role} LOGIN")
    with pytest.raises(SetupError, match="CREATE EXTENSION vector"):
        await migrate(make_conninfo(url, user=role))


async def test_a_server_without_pgvector_is_named(empty, tmp_path):
    url = make_conninfo(
        empty.database_url.get_secret_value(), options="-c extension_control_path=/nonexistent"
    )
    with pytest.raises(SetupError, match="lacks the pgvector extension"):
        await migrate(url)


async def test_a_malformed_address_does_not_repeat_its_password():
    with pytest.raises(SetupError, match="not a Postgres address") as error:
        await migrate("mysql://shop:hunter2@127.0.0.1/shop")
    assert "hunter2" not in str(error.value)


async def test_a_database_from_a_newer_version_is_refused(shop):
    await shop.database.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SetupError, match="newer Shopgraph"):
        await migrate(shop.database.url)


async def test_the_pool_outlives_its_connections(shop):
    await asyncio.gather(*(shop.database.execute("SELECT pg_sleep(0.1)") for _ in range(5)))
    with psycopg.connect(shop.database.url, autocommit=True) as connection:
        connection.execute(
            """SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
            WHERE datname = current_database() AND pid <> pg_backend_pid()"""
        )
    assert (await shop.products.get("dawn")).title == "Dawn Watch"


async def test_for_a_pooler_the_role_has_the_settings_and_nothing_is_prepared(settings, empty):
    pooled = settings.model_copy(update={"pooler_url": settings.database_url})
    async with open_shop(pooled) as shop, shop.database.pool.connection() as connection:
        for _ in range(10):
            found = await fetch(
                connection,
                """SELECT current_setting('hnsw.iterative_scan') AS scan,
                    (SELECT count(*) FROM pg_prepared_statements) AS prepared""",
            )
        assert found == [{"scan": "relaxed_order", "prepared": 0}]
    with pytest.raises(SetupError, match="same database"):
        async with open_shop(settings.model_copy(update={"pooler_url": empty.database_url})):
            pass
