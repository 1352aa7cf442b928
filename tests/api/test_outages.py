"""A database that is full, read-only or away for long."""

import asyncio
from contextlib import asynccontextmanager

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from api.turns import outage
from shopgraph.client import ProblemError
from tests.support import collect, eventually, named, stalled

REFUSE_EVENTS = """
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
    CREATE TRIGGER refuse BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION refuse()
"""


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(outage, "RESTART_SECONDS", 0)
    monkeypatch.setattr(outage, "REFUSAL_SECONDS", 1)


@pytest.fixture
def settings(settings):
    return settings.model_copy(update={"text_model": "off"})


@pytest.fixture
def altered(postgres, settings):
    """Changes the database for new sessions, and ends the old ones."""
    name = conninfo_to_dict(settings.database_url.get_secret_value())["dbname"]

    @asynccontextmanager
    async def alter(change, undo):
        async with await psycopg.AsyncConnection.connect(postgres, autocommit=True) as server:
            await server.execute(f"ALTER DATABASE {name} {change}")
            await server.execute(
                """SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s
                ORDER BY state = 'idle in transaction'""",
                [name],
            )
            yield
            await server.execute(f"ALTER DATABASE {name} {undo}")

    return alter


async def health_becomes(http, status):
    async def has_status():
        return (await http.get("/health")).status_code == status

    await eventually(has_status)


async def assert_fails(turn):
    events = await asyncio.wait_for(turn, 60)
    assert [event["event"] for event in events[-2:]] == ["error", "done"]
    assert events[-1]["status"] == "failed"


async def assert_stays_failed(http, client, shop):
    await health_becomes(http, 200)
    await eventually(lambda: shop.database.rows("SELECT FROM threads WHERE running_turn IS NULL"))
    [done] = await shop.database.rows("SELECT data::json FROM events WHERE name = 'done'")
    assert done["data"]["status"] == "failed"
    assert (await client.call("GET", "/api/cart"))["lines"] == []
    assert named(await collect(client.say("mugs")), "done")[0]["status"] == "completed"


async def test_a_turn_that_fills_the_disk_fails_and_is_not_run_later(http, client, shop):
    async with stalled(shop, "variants") as is_waiting:
        turn = asyncio.create_task(collect(client.say("show me mugs")))
        await is_waiting()
        await shop.database.execute(REFUSE_EVENTS)
    await assert_fails(turn)
    await health_becomes(http, 503)
    await shop.database.execute("DROP TRIGGER refuse ON events")
    await assert_stays_failed(http, client, shop)


@pytest.mark.parametrize(
    "change",
    [
        ("SET default_transaction_read_only = on", "RESET ALL"),
        pytest.param(("ALLOW_CONNECTIONS false", "ALLOW_CONNECTIONS true"), marks=pytest.mark.slow),
    ],
)
async def test_a_lasting_outage_fails_health_and_turns(http, client, shop, altered, change):
    async with await psycopg.AsyncConnection.connect(shop.database.url) as blocker:
        await blocker.execute("LOCK TABLE cart_lines")
        turn = asyncio.create_task(collect(client.say("add the Speckled Mug to my cart")))
        await eventually(lambda: shop.database.rows("SELECT FROM pg_locks WHERE NOT granted"))
        async with altered(*change):
            await blocker.close()
            await assert_fails(turn)
            await health_becomes(http, 503)
            with pytest.raises(ProblemError) as refusal:
                await collect(client.say("hello"))
            assert refusal.value.problem["code"] == "database_unavailable"
    await assert_stays_failed(http, client, shop)
