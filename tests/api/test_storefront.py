"""The pages' files, and the routes that only pages need."""

import re

import pytest

from shop.infra.errors import SetupError
from shop.infra.settings import load_settings
from shopgraph.evaluation.scratch import in_process
from tests.security.callers import bearer
from tests.support import collect


async def test_a_page_names_its_files_by_release_and_only_those_are_kept(http):
    page = await http.get("/")
    assert page.headers["cache-control"] == "no-cache"
    assert "unsafe" not in page.headers["content-security-policy"]
    [script] = re.findall(r'<script type="module" src="(static/@\w+/.*?)"', page.text)
    assert "immutable" in (await http.get(script)).headers["cache-control"]
    assert (await http.get("/static/@other/shop.js")).headers["cache-control"] == "no-store"
    assert (await http.get("/widget.js")).headers["cache-control"] == "no-cache"
    for path in ("nothing.js", "%2e%2e/app.py", "lib", "%00"):
        assert (await http.get(f"/static/{path}")).status_code == 404


async def test_only_the_allowed_origins_are_named(settings):
    changes = {"widget_origins": ["https://a.example"], "shop_name": "<Ann> & $Co"}
    async with in_process(settings.model_copy(update=changes)) as (http, _):
        frame = await http.get("/embed")
        assert "frame-ancestors https://a.example;" in frame.headers["content-security-policy"]
        assert "<title>&lt;Ann&gt; &amp; $Co</title>" in frame.text
        assert "frame-ancestors 'none'" in (await http.get("/")).headers["content-security-policy"]
        for origin, may_read in [("https://a.example", True), ("https://a.example.org", False)]:
            reply = await http.get("/api/storefront", headers={"Origin": origin})
            assert ("access-control-allow-origin" in reply.headers) == may_read
            asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
            assert (
                await http.options("/api/shoppers/merge", headers=asking)
            ).is_success == may_read
            assert (await http.options("/api/checkout", headers=asking)).is_error


@pytest.mark.parametrize(
    ("page", "kept"),
    [
        ("https://a.example/mugs?key=1#top", "https://a.example/mugs"),
        ("https://a.example.org/", ""),
        ("https://a.example@b.example/", ""),
    ],
)
async def test_an_approval_link_leads_only_to_a_site_with_the_widget(settings, page, kept):
    changes = {"widget_origins": ["https://a.example"]}
    async with in_process(settings.model_copy(update=changes)) as (http, _):
        http.headers.update(bearer((await http.post("/api/shoppers")).json()["token"]))
        await http.post("/api/agents", json={"page": page})
        await http.post("/api/cart/add", json={"product_id": "mug"})
        quote_id = (await http.post("/api/checkout/quote")).json()["quote_id"]
        assert f'data-agents-page="{kept}"' in (await http.get(f"/approve?quote={quote_id}")).text
        assert 'data-agents-page=""' in (await http.get("/approve?quote=%00")).text


def test_origins_are_written_as_a_browser_writes_them(monkeypatch):
    monkeypatch.setenv("SHOPGRAPH_WIDGET_ORIGINS", "https://A.example:443/, http://localhost:3000")
    assert load_settings().widget_origins == ["https://a.example", "http://localhost:3000"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WIDGET_ORIGINS", "*"),
        ("WIDGET_ORIGINS", "a.example"),
        ("WIDGET_ORIGINS", "https://a.example/shop"),
        ("WIDGET_ORIGINS", "https://a.example;sandbox"),
        ("CONTACT_URL", "javascript:void(0)"),
        ("SHOP_COLOR", "greenish"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"SHOPGRAPH_{name}", value)
    with pytest.raises(SetupError, match=name):
        load_settings()


async def test_facets_narrow_with_the_category(http):
    whole = (await http.get("/api/facets")).json()
    assert (whole["category"][0], whole["brand"][0]) == ("Gear", "Norra")
    gear = (await http.get("/api/facets", params={"category": "gear"})).json()
    assert gear == {
        "category": ["Gear/Watches", "Gear/Shoes"],
        "brand": ["Norra", "On"],
        "color": ["Blue"],
        "size": ["41", "42"],
    }


async def test_the_catalogues_words_are_translated(http):
    terms = (await http.get("/api/terms", params={"language": "zh-CN"})).json()
    assert (terms["Watches"], terms["Red"], terms["color"]) == ("手表", "红色", "颜色")


async def test_threads_are_found_by_what_was_said_or_shown(client):
    await collect(client.say("hello"))
    await collect(client.say("watches under $50"))
    watches, client.thread_id = client.thread_id, None
    await collect(client.say("mugs"))

    for words, found in [
        ("UNDER", [watches]),
        ("dawn", [watches]),
        ("晨光", [watches]),
        ("%25", []),
    ]:
        threads = await client.call("GET", f"/api/threads?q={words}")
        assert [thread["thread_id"] for thread in threads["items"]] == found


async def test_a_shopper_reads_back_their_likes(client):
    await collect(client.say("watches"))
    like = {"thread_id": client.thread_id, "product_id": "dawn", "signal": "like"}
    await client.call("POST", "/api/feedback", like)
    assert await client.call("GET", "/api/feedback") == {"dawn": "like"}
