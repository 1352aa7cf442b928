"""Chromium, and real server processes for it to visit."""

import os
import shutil
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from shop.infra.settings import Settings
from shop.shop import open_shop
from shopgraph.evaluation.scratch import new_database, stock
from shopgraph.evaluation.server import COMMAND, Server
from tests.browser.checks import ADMIN_KEY, Guard
from tests.browser.merchant import MerchantSite
from tests.browser.small_shop import write_small_catalog
from tests.pictures import disc, saved
from tests.security.callers import AUDIENCE, ISSUER, SECRET
from tests.web import answer, website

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

    def make(settings, command=COMMAND, **environment):
        return Server(
            {
                "DATABASE_URL": settings.database_url.get_secret_value(),
                "SHOPGRAPH_HOME": str(tmp_path_factory.mktemp("home")),
                "SHOPGRAPH_ADMIN_KEY": ADMIN_KEY,
                "SHOPGRAPH_TEXT_MODEL": "off",
                "SHOPGRAPH_RATE_LIMIT": "off",
                "SHOPGRAPH_LEASE_SECONDS": "2",
                **environment,
            },
            command,
        )

    return make


@pytest.fixture(scope="session")
async def site(server_for, postgres):
    """The demo shop, shared by all tests. Each page is a new shopper."""
    server = server_for(await new_database(postgres, Settings()), SHOPGRAPH_DEMO="true")
    async with server.running():
        yield server


@pytest.fixture(scope="session")
async def host():
    """A merchant's own site. To a browser, `localhost` is another site than 127.0.0.1."""
    async with website() as host:
        host.origin = f"http://localhost:{host.port}"
        host.pages["/favicon.ico"] = answer(status=204)
        yield host


@pytest.fixture(scope="session")
async def small_shop(postgres, tmp_path_factory):
    """The shop behind `small_site`, for a test to meddle with."""
    settings = await new_database(postgres, Settings(text_model="off"))
    await stock(settings, [write_small_catalog(tmp_path_factory.mktemp("catalog"))])
    async with open_shop(settings) as shop:
        yield shop


@pytest.fixture(scope="session")
async def small_site(server_for, small_shop, host):
    """A branded shop with photo search, sign-in and the widget."""
    server = server_for(
        small_shop.settings,
        (sys.executable, "-m", "tests.browser.small_shop"),
        SHOPGRAPH_SHOP_NAME="Ann <b>& Co",
        SHOPGRAPH_SHOP_COLOR="#ffdd00",
        SHOPGRAPH_GREETING="Welcome to Ann's",
        SHOPGRAPH_SHOP_LOGO=f"{host.origin}/logo.png",
        SHOPGRAPH_CONTACT_URL="mailto:ann@example.com",
        SHOPGRAPH_WIDGET_ORIGINS=host.origin,
        SHOPGRAPH_JWT_SECRET=SECRET,
        SHOPGRAPH_JWT_ISSUER=ISSUER,
        SHOPGRAPH_JWT_AUDIENCE=AUDIENCE,
    )
    host.pages["/logo.png"] = answer(saved(disc("gold")), Content_Type="image/png")
    async with server.running():
        yield server


@pytest.fixture
def merchant(host, small_site):
    return MerchantSite(host, small_site.url)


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
