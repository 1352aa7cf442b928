import os
from pathlib import Path

# Before LangGraph is imported: state must survive the serialiser that revives no custom classes.
os.environ["LANGGRAPH_STRICT_MSGPACK"] = "true"
for name in list(os.environ):
    if name.startswith(("SHOPGRAPH_", "DATABASE_URL", "OPENAI_")) and name != "SHOPGRAPH_CACHE":
        del os.environ[name]
os.environ["SHOPGRAPH_RATE_LIMIT"] = "off"
# The same tests run with and without the `models` extra.
os.environ["SHOPGRAPH_PHOTO_MODEL"] = "off"
os.environ["SHOPGRAPH_TEXT_MODEL"] = "Xenova/all-MiniLM-L6-v2"

import psycopg
import pytest
from hypothesis import settings as hypothesis
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from pydantic import SecretStr

from agent_graph.storage import set_up_storage
from api.jobs import JOBS
from shop.accounts.shoppers import add_guest
from shop.answers.scorer import AnswerScorer
from shop.infra.idempotency import Actor, new_id
from shop.infra.settings import Settings
from shop.search.encoders import ENCODERS, Encoders
from shop.shop import open_shop
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process, new_database, scratch_server, stock
from tests.catalog import write_catalog
from tests.provider import scripted_provider

hypothesis.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """Outside catalogues and requests, which are not part of this repository."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs the outside data in ../shared")
    return folder


@pytest.fixture(scope="session")
async def encoders():
    """A shop does not wait for a download, and tests expect its vectors."""
    for model in ENCODERS.values():
        await Encoders(Settings()).ready(model)
    await AnswerScorer(Settings()).ready()


@pytest.fixture(scope="session")
async def postgres(encoders):
    async with scratch_server(Settings()) as url:
        yield url


@pytest.fixture
async def empty(postgres):
    """Settings for a database with nothing in it."""
    return await new_database(postgres, Settings())


@pytest.fixture(scope="session")
async def template(postgres, tmp_path_factory):
    settings = await new_database(postgres, Settings())
    await stock(settings, [write_catalog(tmp_path_factory.mktemp("catalog") / "products.jsonl")])
    await set_up_storage(settings.database_url.get_secret_value())
    return conninfo_to_dict(settings.database_url.get_secret_value())["dbname"]


@pytest.fixture
async def settings(postgres, template):
    """Settings for this test's own copy of the small shop."""
    name = new_id("test")
    async with await psycopg.AsyncConnection.connect(postgres, autocommit=True) as connection:
        await connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        yield Settings(
            database_url=SecretStr(make_conninfo(postgres, dbname=name)), lease_seconds=1
        )
        await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
async def provider():
    """An OpenAI-compatible server on loopback, which answers as the test scripts it."""
    async with scripted_provider() as provider:
        yield provider


@pytest.fixture
def no_periodic_jobs(monkeypatch):
    """Else a server runs at its start whichever fell due in the last ten minutes."""
    monkeypatch.setattr("api.service.JOBS", [job for job in JOBS if not job.cron])


@pytest.fixture
async def shop(settings):
    async with open_shop(settings) as shop:
        yield shop


@pytest.fixture
async def actor(shop):
    return Actor(await add_guest(shop.database), may_approve=True)


@pytest.fixture
async def http(settings):
    async with in_process(settings) as (http, _):
        yield http


@pytest.fixture
async def client(http):
    return await ShopClient.guest(http)
