"""The product in view, on the shop's page and on a merchant's."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.merchant import launcher, opened, widget
from tests.browser.shopper import PHONE, Shopper

CANONICAL = '<link rel="canonical" href="/shop/calm">'


def json_ld(data):
    return f'<script type="application/ld+json">{json.dumps(data)}</script>'


def described(name, sku):
    return {"@type": "Product", "name": name, "sku": sku}


async def test_the_chat_is_used_beside_an_open_product(small_site, page):
    shopper = await Shopper.visiting(page, f"{small_site.url}/?product=harbor")
    for option in ("M", "Black"):
        await shopper.dialog.get_by_text(option, exact=True).click()
    await shopper.say("add this")
    await expect(shopper.latest).to_contain_text("M · Black")
    await expect(shopper.dialog).to_be_visible()
    await assert_accessible(page)

    await shopper.say("show me sunscreens")
    await shopper.say("tell me about the first")
    await shopper.choose("Ask about this")
    await expect(shopper.cards).to_have_text(["Harbor Jacket"])

    await page.get_by_role("searchbox").fill("mug")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_on_a_phone_the_chat_opens_over_the_product(small_site, new_page):
    page = await new_page(**PHONE)
    shopper = await Shopper.visiting(page, small_site.url)
    await page.get_by_role("link", name="Calm Sunscreen").tap()
    await expect(shopper.dialog).to_be_visible()
    await shopper.input.tap()
    await shopper.say("add this")
    await expect(shopper.latest).to_contain_text("Calm Sunscreen")

    await page.go_back()
    await shopper.dialog.press("Escape")
    await expect(page.get_by_role("link", name="Calm Sunscreen")).to_be_visible()


@pytest.mark.parametrize(
    ("query", "markup", "attributes", "added"),
    [
        ("", json_ld({"@graph": [described("Lotion", "SUN-2")]}), "", "Calm Sunscreen"),
        ("", json_ld([described("A", "dawn"), described("B", "mug")]) + CANONICAL, "", "Calm"),
        ("?variant=harbor-S-Red", json_ld(described("Coat", "harbor-M-Black")), "", "S · Red"),
        ("", CANONICAL, 'data-product-id="harbor" data-variant-id="harbor-M-Red"', "M · Red"),
    ],
    ids=["json-ld", "canonical", "variant", "attributes"],
)
async def test_the_widget_finds_the_product(merchant, page, query, markup, attributes, added):
    url = merchant.publish_product(f"/item{query}", markup, attributes)
    merchant.publish_product("/item", markup, attributes)
    shopper = await opened(page, url)
    await shopper.say("add this")
    await expect(shopper.latest.locator(".cart-card")).to_contain_text(added)


async def test_the_widget_follows_navigation_within_a_page(merchant, page):
    url = merchant.publish_product("/mug", json_ld(described("Mug", "mug")))
    shopper = await opened(page, url)
    for step, price in [
        ("history.pushState(null, '', '/shop/fresh')", "$19.00"),  # the markup is left behind
        ("Shopgraph.setProduct('dusk')", "$55.00"),
        ("history.pushState(null, '', '/shop/calm')", "$26.00"),
        ("history.pushState(null, '', '/mug')", "$0.10"),
    ]:
        await page.evaluate(step)
        await shopper.say("how much is this?")
        await expect(shopper.latest).to_contain_text(price)


async def test_a_card_leads_to_the_merchants_page_and_the_widget_stays_open(merchant, page):
    url = merchant.publish_product("/shop/calm", CANONICAL)
    shopper = await opened(page, merchant.url)
    await shopper.say("sunscreens")
    await shopper.cards.get_by_text("Calm Sunscreen").click()
    await expect(page).to_have_url(url)

    await expect(shopper.turns).to_have_count(1)
    await expect(page.locator("body")).to_be_focused()
    await shopper.say("add this")
    await expect(shopper.latest.locator(".cart-card")).to_contain_text("Calm Sunscreen")

    await launcher(page).click()
    await page.reload()
    await expect(launcher(page)).to_have_attribute("aria-expanded", "false")


async def test_on_a_phone_the_widget_does_not_cover_the_next_page(merchant, new_page):
    page = await new_page(**PHONE)
    await opened(page, merchant.url)
    await page.reload()
    await expect(launcher(page)).to_have_attribute("aria-expanded", "false")


async def test_a_product_opened_in_the_widget_takes_over_from_the_pages(merchant, page):
    await opened(page, merchant.publish_product("/shop/calm", CANONICAL))
    shopper = widget(page)
    await shopper.say("show me watches")
    await shopper.cards.get_by_text("Dusk Watch").click()
    await shopper.choose("Ask about this")
    await shopper.say("add it")
    await expect(shopper.latest.locator(".cart-card")).to_contain_text("Dusk Watch")
