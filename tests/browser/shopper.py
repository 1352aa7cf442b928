"""Uses a page, or the widget's frame, as a shopper does: by roles and names."""

from playwright.async_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


class Shopper:
    def __init__(self, page, message="Message"):
        self.page = page
        self.input = page.get_by_role("textbox", name=message)
        self.log = page.get_by_role("log", include_hidden=True)
        self.turns = self.log.locator("shop-exchange")
        self.latest = self.turns.last
        self.cards = self.latest.locator(".product-card").get_by_role("link")
        self.dialog = page.get_by_role("dialog").last

    @classmethod
    async def visiting(cls, page, url, **words):
        await page.goto(url)
        return cls(page, **words)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    async def press(self, name):
        await self.button(name).click()

    async def send(self, message):
        await self.settle()
        await self.input.fill(message)
        await self.input.press("Enter")

    async def say(self, message):
        await self._take_turn(self.send(message))

    async def choose(self, name):
        """Presses a button that starts a turn."""
        await self._take_turn(self.press(name))

    async def settle(self):
        await expect(self.log).to_have_attribute("aria-busy", "false")

    async def _take_turn(self, action):
        await self.settle()
        before = await self.turns.count()
        await action
        await expect(self.turns).to_have_count(before + 1)
        await self.settle()
