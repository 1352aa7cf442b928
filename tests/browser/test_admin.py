import json
import re

import pytest
from playwright.async_api import expect

from api.observer.reports import record_report
from shopgraph.client import ShopClient
from tests.browser.checks import ADMIN_KEY, assert_accessible
from tests.provider import reads
from tests.support import collect

MARKUP = "<img src=x onerror=alert(1)>"
TITLE = f"雨衣 Raincoat {MARKUP}"
VAGUE = "my sister is moving flat and I have no idea what she would want, honestly"
PHONE = {"width": 390, "height": 844}


@pytest.fixture
async def server(server_for, settings, provider, tmp_path, monkeypatch):
    monkeypatch.setenv("SHOPGRAPH_HOME", home := str(tmp_path))
    (profiles := tmp_path / "models.toml").write_text("[read]\ninput_price = 2\noutput_price = 20")
    provider.script(reads())
    server = server_for(
        settings,
        SHOPGRAPH_HOME=home,
        SHOPGRAPH_MODEL="small",
        SHOPGRAPH_MODEL_PROFILES=str(profiles),
        OPENAI_BASE_URL=provider.url,
    )
    async with server.running() as server.http:
        yield server


def panel(page, name):
    return page.get_by_role("region", name=name, exact=True)


async def sign_in(page, key):
    await page.get_by_label("Admin key").fill(key)
    await page.get_by_role("button", name="Sign in").click()


async def go_to(page, tab):
    await page.get_by_role("navigation", name="Sections").get_by_role("link", name=tab).click()
    await expect(page.get_by_role("heading", level=1)).to_have_text(tab)


async def assert_sound(page):
    await assert_accessible(page)
    await expect(page.locator("main img")).to_have_count(0)
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def upload(page, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content.encode()}
    await page.get_by_label("Files").first.set_input_files(file)
    await page.get_by_role("button", name="Import", exact=True).click()
    return page.locator("import-run", has_text=name)


async def test_a_merchant_follows_a_product_from_upload_to_order(server, page, guard):
    guard.allow("status of 401")
    await page.goto(f"{server.url}/admin")
    await sign_in(page, "错误")
    await expect(page.get_by_role("alert")).to_contain_text("not the admin key")
    await assert_sound(page)
    await sign_in(page, ADMIN_KEY)

    await go_to(page, "Catalogue")
    product = {"id": "r", "title": TITLE, "price": "75.00", "currency": "USD", "brand": "Zorblat"}
    run = await upload(page, "目录.jsonl", json.dumps(product))
    await expect(run.get_by_role("progressbar")).to_be_visible()
    await expect(run).to_contain_text(re.compile("succeeded.*Added1"), timeout=60_000)
    await assert_sound(page)

    shopper = await ShopClient.guest(server.http)
    for message in ("a Zorblat raincoat", "add it to my cart", "check out", "yes", "a lawn mower"):
        await collect(shopper.say(message))
    for message in (VAGUE, f"你好 {MARKUP}"):
        await collect((await ShopClient.guest(server.http)).say(message))
    with record_report("eval search"):
        print(f"nDCG {MARKUP}")

    await go_to(page, "Overview")
    await expect(page.locator(".figures")).to_contain_text(re.compile(r"Turns7.*Orders1\$75.00"))
    await expect(panel(page, "Searches that found nothing")).to_contain_text("lawn mower")
    await assert_sound(page)
    await look_into_turns(page)

    await go_to(page, "Orders")
    await page.get_by_role("button", name="Mark paid").click()
    await expect(page.get_by_text("paid", exact=True)).to_be_visible()
    await assert_sound(page)
    page.once("dialog", lambda dialog: dialog.accept())
    await page.get_by_role("button", name="Cancel").click()
    await expect(page.locator("order-status")).to_have_text("cancelled")

    await page.set_viewport_size(PHONE)
    await page.emulate_media(color_scheme="dark")
    for tab, content in {
        "Audit trail": re.compile(f"order cancelled.*order paid.*order placed.*{re.escape(TITLE)}"),
        "Turns": f"你好 {MARKUP}",
        "Searches": "lawn mower",
        "Model spend": "0.003",
        "Evaluations": f"nDCG {MARKUP}",
    }.items():
        await go_to(page, tab)
        await expect(page.get_by_role("main")).to_contain_text(content)
        await assert_sound(page)

    await page.get_by_role("button", name="Sign out").click()
    await page.reload()
    await expect(page.get_by_label("Admin key")).to_be_visible()


async def test_a_merchant_answers_a_held_import_and_takes_it_back(server, page):
    async def product():
        return (await server.http.get("/api/products/c")).json()

    await page.goto(f"{server.url}/admin")
    await sign_in(page, ADMIN_KEY)
    await go_to(page, "Catalogue")
    await page.get_by_label("Retire products").check()
    runs = await upload(page, "candles.csv", f"id,name,price,{MARKUP},EK\nc,Candle,5,Cotton,1\n")
    await expect(runs).to_contain_text(re.compile("held.*15 of 15 products"), timeout=60_000)
    await runs.get_by_text("15 products retired").click()
    await expect(runs).to_contain_text("Dawn Watch")
    await runs.get_by_label(MARKUP).check()
    await assert_sound(page)

    await runs.get_by_role("button", name="Import anyway").click()
    await expect(runs.first).to_contain_text("succeeded", timeout=60_000)
    assert (await product())["attributes"] == {MARKUP: ["Cotton"]}
    await assert_sound(page)

    page.once("dialog", lambda dialog: dialog.accept())
    await page.get_by_role("button", name="Undo it").click()
    await expect(page.locator("import-run").first).to_contain_text(
        re.compile("Undo.*succeeded"), timeout=60_000
    )
    assert (await product())["code"] == "product_not_found"


async def look_into_turns(page):
    async def open_turn(words):
        await go_to(page, "Turns")
        await page.get_by_role("searchbox").fill(words)
        await page.keyboard.press("Enter")
        await expect(page.locator("tbody tr")).to_have_count(1)
        await page.get_by_role("link", name=words).click()
        await expect(page.get_by_role("heading", level=1)).to_contain_text(words)

    await open_turn("Zorblat")
    await page.reload()
    for name, content in {
        "Path through the graph": re.compile(r"intent.* ms.*retrieval.*search_products.*respond"),
        "Reading": re.compile("search.*Zorblat"),
        "Tool calls": "search_products",
        "Retrieval": f"{TITLE} shown",
        "Evidence": TITLE,
        "Events": "product_card",
    }.items():
        await expect(panel(page, name)).to_contain_text(content)
    await assert_sound(page)

    await open_turn("add it")
    await expect(panel(page, "Cart and order changes")).to_contain_text("0 → 1")
    await open_turn("sister")
    await expect(panel(page, "Model calls")).to_contain_text(re.compile("small.*1,000.*0.003"))
