"""Makes the order here, and takes its stock."""

from psycopg.types.json import Json

from shop.cart.carts import Cart, withdraw_quotes, withdraw_undo
from shop.catalog.stock import take_stock
from shop.checkout.checkout import Quote
from shop.checkout.guest_limits import GuestLimits
from shop.infra.database.pool import Connection
from shop.infra.idempotency import new_id
from shop.orders.orders import Order, read_own_order

_ORDER = """
    INSERT INTO orders
        (id, shopper_id, quote_id, total, currency, charges, coupon, address, expires_at)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, now() + %s::interval)
"""


class BuiltIn:
    hand_off_to: str | None = None

    def __init__(self, guest_limits: GuestLimits) -> None:
        self._guest_limits = guest_limits

    async def check(self, connection: Connection, shopper_id: str, cart: Cart) -> None:
        await self._guest_limits.check(connection, shopper_id, cart)

    async def complete(self, connection: Connection, shopper_id: str, quote: Quote) -> Order:
        order_id, lifetime = new_id("ord"), self._guest_limits.unpaid_order_lifetime(shopper_id)
        total = quote.total.amount, quote.total.currency
        terms = quote.charges and quote.charges.model_dump_json(), quote.coupon, quote.address
        await connection.execute(
            _ORDER, [order_id, shopper_id, quote.quote_id, *total, *terms, lifetime]
        )
        for position, line in enumerate(quote.lines):
            pool = await take_stock(connection, *line.key, line.quantity)
            described = line.title, Json(line.titles), Json(line.options)
            sold = line.quantity, line.unit_price.amount, line.sku, pool
            await connection.execute(
                "INSERT INTO order_lines VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s)",
                [order_id, position, *line.key, *described, *sold],
            )
        await connection.execute("DELETE FROM cart_lines WHERE shopper_id = %s", [shopper_id])
        await withdraw_undo(connection, shopper_id)
        if quote.coupon or quote.unused_coupon:
            await connection.execute(
                "UPDATE shoppers SET coupon = NULL WHERE id = %s", [shopper_id]
            )
        await connection.execute(
            "UPDATE quotes SET status = 'ordered' WHERE id = %s", [quote.quote_id]
        )
        await withdraw_quotes(connection, shopper_id)
        return await read_own_order(connection, shopper_id, "id", order_id)
