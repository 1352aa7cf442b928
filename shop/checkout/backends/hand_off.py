"""Makes no order, but a link that opens the same lines in the checkout of the merchant's store."""

import logging
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote as escaped

from pydantic import HttpUrl

from shop.cart.carts import Cart
from shop.cart.lines import Line
from shop.checkout.checkout import Handoff, Quote
from shop.infra.database.pool import Connection, fetch
from shop.infra.errors import ConflictError
from shop.infra.settings.selling import Store

log = logging.getLogger(__name__)


class LinkFormat(NamedTuple):
    path: str
    coupon: str
    remedy: str  # logged when a product has no id in the store


FORMATS: dict[Store, LinkFormat] = {
    # https://shopify.dev/docs/apps/build/checkout/create-cart-permalinks
    "shopify": LinkFormat(
        "/cart/{items}",
        "?discount={code}",
        "Import the store's products.json: Shopify's CSV has no variant ids.",
    ),
    # https://developer.woocommerce.com/docs/best-practices/urls-and-routing/checkout-urls
    "woocommerce": LinkFormat(
        "/checkout-link/?products={items}",
        "&coupon={code}",
        'Import an export with its ID column. A variation for "any" value has no id of its own.',
    ),
}

_STORE_IDS = """
    SELECT p.id AS product_id, v.id, store_id FROM variants v JOIN products p ON p.key = v.product
    WHERE p.id = ANY(%s) AND starts_with(store_id, %s)
"""


class HandOff:
    def __init__(self, store: Store, url: HttpUrl) -> None:
        self.hand_off_to = url.unicode_host()
        self._prefix = f"{store}:"
        self._format = FORMATS[store]
        self._url = str(url).partition("#")[0].partition("?")[0].rstrip("/")

    async def check(self, connection: Connection, shopper_id: str, cart: Cart) -> None:
        await self._items(connection, cart.lines)

    async def complete(self, connection: Connection, shopper_id: str, quote: Quote) -> Handoff:
        """The cart and the stock stay as they are, since the shopper may yet leave the store."""
        url = self._url + self._format.path.format(items=await self._items(connection, quote.lines))
        if quote.coupon:
            url += self._format.coupon.format(code=escaped(quote.coupon, safe=""))
        await connection.execute(
            "UPDATE quotes SET answer = 'handed_off' WHERE id = %s", [quote.quote_id]
        )
        return Handoff(**dict(quote), url=url)

    async def _items(self, connection: Connection, lines: Sequence[Line]) -> str:
        products = [line.product_id for line in lines]
        rows = await fetch(connection, _STORE_IDS, [products, self._prefix])
        ids = {(r["product_id"], r["id"]): r["store_id"].removeprefix(self._prefix) for r in rows}
        for line in lines:
            if line.key not in ids:
                log.warning("%r has no id in the store. %s", line.variant_id, self._format.remedy)
                message = (
                    f"{line.title} can't be sent to the checkout of {self.hand_off_to}, since its "
                    "id there is not known. Remove it, or buy it in that store."
                )
                raise ConflictError("no_store_id", message, item=line.item, store=self.hand_off_to)
        return ",".join(f"{ids[line.key]}:{line.quantity}" for line in lines)
