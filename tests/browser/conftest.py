"""Chromium, and real server processes for it to visit."""

import os
import shutil
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from api.evaluation.scratch import new_database
from api.evaluation.server import Server
from shop.settings import Settings
from tests.browser.checks import ADMIN_KEY, Guard

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
DESKTOP = {"width": 1440, "height": 900}
PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
async def browser():
    if not (chromium := shutil.which("chromium")):
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up("needs `chromium` on PATH")
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=chromium, args=QUIET) as browser,
    ):
        yield browser


@pytest.fixture(scope="session")
def server_for(browser, tmp_path_factory):
    """Makes a `Server`, not yet started, for the database of these settings."""

    def make(settings, **environment):
        return Server(
            {
                "DATABASE_URL": settings.database_url.get_secret_value(),
                "SHOPGRAPH_HOME": str(tmp_path_factory.mktemp("home")),
                "SHOPGRAPH_ADMIN_KEY": ADMIN_KEY,
                "SHOPGRAPH_TEXT_MODEL": "off",
                "SHOPGRAPH_RATE_LIMIT": "off",
                "SHOPGRAPH_LEASE_SECONDS": "2",
                **environment,
            }
        )

    return make


@pytest.fixture(scope="session")
async def site(server_for, postgres):
    """The demo shop, shared by all tests. Each page is a new shopper."""
    server = server_for(await new_database(postgres, Settings()), SHOPGRAPH_DEMO="true")
    async with server.running():
        yield server


@pytest.fixture
def guard():
    guard = Guard()
    yield guard
    assert guard.faults == []


@pytest.fixture
async def new_page(browser, guard):
    """Opens a guarded page in a profile of its own. It takes Playwright's context options."""
    async with AsyncExitStack() as contexts:

        async def open_page(**options):
            defaults = {"viewport": DESKTOP, "locale": "en-US", "reduced_motion": "reduce"}
            context = await browser.new_context(**defaults | options)
            await contexts.enter_async_context(context)
            context.set_default_timeout(PATIENCE_MS)
            guard.watch(context)
            return await context.new_page()

        yield open_page


@pytest.fixture
async def page(new_page):
    return await new_page()
