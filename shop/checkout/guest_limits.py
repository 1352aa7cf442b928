"""An order takes stock but no payment, and anyone can be a guest. So guests' orders are capped."""

from datetime import timedelta

from shop.accounts.shoppers import is_guest
from shop.cart.carts import Cart
from shop.infra.database.pool import Connection, fetch
from shop.infra.errors import ConflictError
from shop.infra.settings.access import Access

# Older orders do not count, or a shop that never marks orders as paid would cap a guest for good.
COUNTED_FOR = timedelta(days=1)
GUESTS_PER_ORIGIN = 10

# Queues the orders of one origin, as each shopper's are queued on their row.
_LOCK_ORIGIN = """
    SELECT origin, pg_advisory_xact_lock(hashtextextended(origin, 0)) FROM shoppers
    WHERE id = %s AND origin IS NOT NULL
"""
_UNPAID = """
    SELECT count(DISTINCT o.id) AS orders,
           coalesce(sum(l.quantity) FILTER (WHERE v.stock IS NOT NULL), 0) AS units
    FROM shoppers s JOIN orders o ON o.shopper_id = s.id JOIN order_lines l ON l.order_id = o.id
    LEFT JOIN products p ON p.id = l.product_id
    LEFT JOIN variants v ON (v.product, v.id) = (p.key, l.variant_id)
    WHERE s.{column} = %s AND o.status = 'placed' AND o.paid_at IS NULL
      AND (o.expires_at IS NOT NULL OR o.created_at > now() - %s)
"""


class GuestLimits:
    def __init__(self, settings: Access) -> None:
        self._settings = settings

    def unpaid_order_lifetime(self, shopper_id: str) -> timedelta | None:
        """Returns None if this shopper's orders never expire."""
        hours = self._settings.unpaid_order_hours
        return timedelta(hours=hours) if hours != "never" and is_guest(shopper_id) else None

    async def check(self, connection: Connection, shopper_id: str, cart: Cart) -> None:
        """Raises `ConflictError` if a guest may not order this cart."""
        if not is_guest(shopper_id):
            return
        if not self._settings.guest_orders:
            raise ConflictError("sign_in_required", "Sign in to order.")
        units = sum(line.quantity for line in cart.lines if line.stock is not None)
        await self._check_caps(connection, units, "id", shopper_id, 1)
        for row in await fetch(connection, _LOCK_ORIGIN, [shopper_id]):
            await self._check_caps(connection, units, "origin", row["origin"], GUESTS_PER_ORIGIN)

    async def _check_caps(
        self, connection: Connection, units: int, column: str, value: str, guests: int
    ) -> None:
        [unpaid] = await fetch(connection, _UNPAID.format(column=column), [value, COUNTED_FOR])
        who = "A guest" if guests == 1 else "The guests at one address"
        if unpaid["orders"] >= (limit := self._settings.guest_orders * guests):
            message = f"{who} may have up to {limit:,} unpaid orders. Sign in, or cancel one."
            raise ConflictError("too_many_unpaid_orders", message, limit=limit)
        limit = self._settings.guest_units * guests
        if units > (left := max(limit - unpaid["units"], 0)):
            message = f"{who} may have up to {limit:,} unpaid units. Sign in, or order fewer."
            raise ConflictError("too_many_unpaid_units", message, limit=limit, left=left)
