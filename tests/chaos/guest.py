"""A guest who shops by every way there is, and keeps account of what they asked and were told."""

from collections import Counter

from tests.catalog import product
from tests.chaos.line import ViolationError
from tests.support import named

SCARCE = "comet"
PRODUCTS = [
    product("dawn", "Dawn Watch", "Watches", "43.00", stock=100_000),
    product("mug", "Speckled Mug", "Mugs", "7.10", stock=100_000),
    product("granola", "Crunch Granola", "Granola", "9.50", stock=100_000),
    product(SCARCE, "Comet Lamp", "Lamps", "120.00", stock=0),
]
SHORT = "not_enough_stock"


class Guest:
    def __init__(self, line, chance):
        self.line, self._chance = line, chance
        self.id = self._thread_id = None
        self.turns = 0
        self.cart = Counter()
        self.approved = {}  # quotes, by id
        self.orders = {}  # as last told, by id

    async def shop(self):
        guest = await self.line.call("/api/shoppers")
        self.id, self.line.headers = guest["shopper_id"], _bearer(guest["token"])
        for _ in range(self._chance.randint(1, 3)):
            for _ in range(self._chance.randint(1, 2)):
                await self._add(self._chance.choice(PRODUCTS), self._chance.randint(1, 3))
            if self.cart and not await self._check_out():
                break

    async def _add(self, item, units):
        events = await self._say(f"add {units} {item['title']}")
        if not (told := named(events, "cart_action")) and item["id"] == SCARCE:
            return
        self.cart[item["id"]] += units
        if [units_in(event["cart"]) for event in told] != [self.cart]:
            raise ViolationError(f"The cart should be {self.cart}, but the turn said {events}")

    async def _check_out(self):
        """Whether the guest shops on."""
        ask = self._chance.choice([self._ask_in_chat, self._ask_in_chat, self._ask_by_button])
        while offer := await ask():
            quote, interrupt_id = offer
            if units_in(quote) != self.cart:
                raise ViolationError(f"The cart should be {self.cart}, but was quoted as {quote}")
            if self._chance.random() < 0.05:
                if interrupt_id:
                    await self._answer(interrupt_id, approve=False)
                return False
            self.approved[quote["quote_id"]] = quote
            if order := await self._approve(quote, interrupt_id):
                await self._take(order)
                return True
        if SCARCE not in self.cart:
            raise ViolationError(f"No quote was given for {self.cart}")
        # This withdraws the quote, so that an approval still on its way can make no order.
        await self.line.call("/api/cart/remove", {"product_id": SCARCE}, ["not_in_cart"])
        del self.cart[SCARCE]
        return False

    async def _ask_in_chat(self):
        for question in named(await self._say("check out"), "confirmation"):
            return question["quote"], question["interrupt_id"]
        return None

    async def _ask_by_button(self):
        quote = await self.line.call("/api/checkout/quote", refusals=[SHORT])
        return (quote, None) if "quote_id" in quote else None

    async def _approve(self, quote, interrupt_id):
        if interrupt_id:
            by_word = self._chance.random() < 0.3
            events = await (self._say("yes") if by_word else self._answer(interrupt_id, True))
            return next((event["order"] for event in named(events, "order")), None)

        async def press():
            body = {"quote_id": quote["quote_id"]}
            reply = await self.line.call("/api/checkout", body, [SHORT, "price_changed"])
            return reply if "order_id" in reply else None

        return await self.line.perhaps_twice(press)

    async def _take(self, order):
        self.cart.clear()
        if SCARCE not in units_in(order) and self._chance.random() < 0.1:
            path = f"/api/orders/{order['order_id']}/cancel"
            order = await self.line.perhaps_twice(lambda: self.line.call(path))
        self.orders[order["order_id"]] = order

    async def _say(self, message):
        return await self._turn("stream", message=message, message_id=str(self.turns))

    async def _answer(self, interrupt_id, approve):
        return await self._turn("resume", interrupt_id=interrupt_id, answer={"approve": approve})

    async def _turn(self, route, **body):
        self.turns += 1
        events = await self.line.turn(f"/api/chat/{route}", {**body, "thread_id": self._thread_id})
        self._thread_id = events[0]["thread_id"]
        return events


def units_in(document):
    return Counter({line["product_id"]: line["quantity"] for line in document["lines"]})


def _bearer(token):
    return {"Authorization": f"Bearer {token}"}
