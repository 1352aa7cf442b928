"""A merchant's own site, which embeds the widget and signs its customers in."""

from uuid import uuid4

from playwright.async_api import expect

from tests.browser.shopper import Shopper
from tests.security.callers import bearer, merchant_token
from tests.web import answer

PAGE = """<!doctype html><html lang="en"><title>Ann's own site</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>button, iframe, shopgraph-widget {{ display: none !important }}</style>
<main><h1>Ann's own site</h1><a href="/">Home</a></main>{}"""


class Customer:
    """A new one, and what the shop's API says of them."""

    def __init__(self, request, shop_url):
        self._request, self._shop_url = request, shop_url
        self.id = f"{uuid4().hex}@example.com"
        self.token = merchant_token(sub=self.id)
        self.lapsed_token = merchant_token(sub=self.id, exp=1)

    async def call(self, method, path, body=None):
        url, headers = f"{self._shop_url}/api/{path}", bearer(self.token)
        reply = await self._request.fetch(url, method=method, headers=headers, data=body)
        assert reply.ok, await reply.text()
        return await reply.json()

    async def items(self, path):
        return (await self.call("GET", path))["items"]

    async def cart(self):
        return [line["product_id"] for line in (await self.call("GET", "cart"))["lines"]]

    async def address(self):
        return (await self.call("GET", "checkout/terms"))["address"]


class MerchantSite:
    def __init__(self, host, shop_url):
        self._host, self.shop_url = host, shop_url
        self.url = self.publish("/")

    def publish(self, path, token=None, body=None):
        attribute = f' data-token="{token}"' if token else ""
        body = body or f'<script src="{self.shop_url}/widget.js"{attribute}></script>'
        self._host.pages[path] = answer(PAGE.format(body).encode(), Content_Type="text/html")
        return self._host.origin + path

    def publish_product(self, path, markup="", attributes=""):
        script = f'<script src="{self.shop_url}/widget.js" {attributes}></script>'
        return self.publish(path, body=markup + script)

    def customer(self, page):
        return Customer(page.request, self.shop_url)


def launcher(page):
    return page.get_by_role("button", name="Ann <b>& Co")


def widget(page):
    return Shopper(page.frame_locator("iframe"))


async def opened(page, url=None):
    if url:
        await page.goto(url)
    if await launcher(page).get_attribute("aria-expanded") == "false":
        await launcher(page).click()
    await expect(page.locator("iframe")).to_be_visible()
    return widget(page)


async def set_token(page, *tokens):
    """One straight after another."""
    await page.evaluate("tokens => tokens.forEach(token => Shopgraph.setToken(token))", tokens)


async def stored(page):
    return await page.evaluate("JSON.stringify(localStorage)")
