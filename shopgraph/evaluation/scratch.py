"""Throw-away shops, so that no report touches a real one."""

import tempfile
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import httpx
import psycopg
from fastapi import FastAPI
from psycopg.conninfo import make_conninfo
from pydantic import SecretStr

from api.app import create_app
from api.service import Service
from shop.answers.scorer import AnswerScorer
from shop.importing.importer import import_files
from shop.infra.database.startup import migrated_database
from shop.infra.idempotency import new_id
from shop.infra.progress import Progress, no_progress
from shop.infra.settings import Settings
from shop.search.encoders import ENCODERS, Encoders, encoder_language
from shop.shop import open_shop

# Nothing of a scratch shop may reach the merchant's database or store.
ISOLATION = {
    "pooler_url": None,
    "checkout": "built-in",
    "webhook_url": None,
    "demo": False,
    "rate_limit": "off",
}


@asynccontextmanager
async def scratch_server(settings: Settings) -> AsyncIterator[str]:
    """A temporary embedded Postgres."""
    with tempfile.TemporaryDirectory(prefix="shopgraph-scratch-") as home:
        changes = {**ISOLATION, "database_url": None, "home": Path(home)}
        async with migrated_database(settings.model_copy(update=changes)) as url:
            yield url


async def fetch_encoders(settings: Settings, messages: Iterable[str]) -> None:
    """A shop does not wait for a download, but a report must not depend on how far it has got."""
    for language in set(map(encoder_language, messages)) if settings.text_model != "off" else ():
        await Encoders(settings).ready(ENCODERS[language])
    await AnswerScorer(settings).ready()


async def new_database(server_url: str, settings: Settings) -> Settings:
    name = new_id("scratch")
    async with await psycopg.AsyncConnection.connect(server_url, autocommit=True) as connection:
        await connection.execute(f"CREATE DATABASE {name}")
    url = SecretStr(make_conninfo(server_url, dbname=name))
    return settings.model_copy(update={**ISOLATION, "database_url": url})


async def stock(
    settings: Settings, files: Sequence[Path], progress: Progress = no_progress
) -> None:
    async with open_shop(settings) as shop:
        await import_files(shop.database.url, files, None, progress)
        await shop.embed_products(progress)


class AppClient(httpx.AsyncClient):
    """Calls an application directly, without a socket."""

    def __init__(self, app: FastAPI) -> None:
        super().__init__(transport=httpx.ASGITransport(app), base_url="http://shop")
        self.app = app


@asynccontextmanager
async def in_process(settings: Settings) -> AsyncIterator[tuple[AppClient, Service]]:
    """The whole HTTP application, running in this process."""
    app = create_app(settings)
    async with app.router.lifespan_context(app), AppClient(app) as http:
        yield http, app.state.service
