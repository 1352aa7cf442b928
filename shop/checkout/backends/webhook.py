"""Makes the order here, and tells the merchant's system of it."""

from shop.checkout.backends.built_in import BuiltIn
from shop.checkout.checkout import Quote
from shop.infra.database.pool import Connection
from shop.orders.orders import Order, queue_order_webhook


class Webhook(BuiltIn):
    async def complete(self, connection: Connection, shopper_id: str, quote: Quote) -> Order:
        order = await super().complete(connection, shopper_id, quote)
        await queue_order_webhook(connection, order.order_id)
        return order
