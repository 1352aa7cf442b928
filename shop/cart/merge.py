"""Moves a guest's cart, coupon and address into those of the shopper they have signed in as."""

from typing import Literal

from pydantic import Field

from shop.cart.carts import (
    MOST_LINES,
    MOST_UNITS,
    Cart,
    CartLine,
    read_cart,
    read_pool,
    withdraw_quotes,
    withdraw_undo,
)
from shop.cart.lines import Line
from shop.infra.database.pool import Connection, fetch

Reason = Literal["unavailable", "cart_full", "not_enough_stock", "too_many_units"]

_MOVE = """
    WITH line AS (
        SELECT c.* FROM cart_lines c JOIN products p ON p.key = c.product
        WHERE (shopper_id, p.id, variant_id) = (%(guest)s, %(product)s, %(variant)s)),
    emptied AS (
        DELETE FROM cart_lines c USING line
        WHERE (c.shopper_id, c.position) = (%(guest)s, line.position) AND c.quantity = %(units)s),
    lessened AS (
        UPDATE cart_lines c SET quantity = c.quantity - %(units)s FROM line
        WHERE (c.shopper_id, c.position) = (%(guest)s, line.position) AND c.quantity > %(units)s)
    INSERT INTO cart_lines (shopper_id, product, variant_id, quantity)
    SELECT %(shopper)s, product, variant_id, %(units)s FROM line
    ON CONFLICT (shopper_id, product, variant_id)
    DO UPDATE SET quantity = cart_lines.quantity + excluded.quantity
"""
# The guest's coupon wins, since it was given for this cart. The account's address wins, since the
# guest's may be a stranger's on a shared browser.
_MOVE_COUPON_AND_ADDRESS = """
    UPDATE shoppers s SET coupon = coalesce(g.coupon, s.coupon),
        address = coalesce(s.address, g.address)
    FROM shoppers g WHERE (g.id, s.id) = (%s, %s)
"""


class LeftOut(Line):
    reason: Reason


class MergedCart(Cart):
    left_out: list[LeftOut] = Field(description="What did not fit")


async def move_cart(connection: Connection, guest_id: str, shopper_id: str) -> list[LeftOut]:
    """Both shoppers must be locked. Units are moved, not copied, so a repeat adds nothing."""
    before = {party: await _quote_inputs(connection, party) for party in (guest_id, shopper_id)}
    held = {line.key: line.quantity for line in (await read_cart(connection, shopper_id)).lines}
    left_out = []
    for line in (await read_cart(connection, guest_id)).lines:
        stock, taken = await read_pool(connection, shopper_id, *line.key)
        room, reason = _room_for(line, held, stock, taken)
        if units := min(room, line.quantity):
            goods = {"product": line.product_id, "variant": line.variant_id, "units": units}
            await connection.execute(_MOVE, {"guest": guest_id, "shopper": shopper_id, **goods})
            for party in before:
                await withdraw_undo(connection, party)
            held[line.key] = held.get(line.key, 0) + units
        if rest := line.quantity - units:
            left_out.append(LeftOut(**dict(line) | {"quantity": rest}, reason=reason))
    await connection.execute(_MOVE_COUPON_AND_ADDRESS, [guest_id, shopper_id])
    after = await _quote_inputs(connection, shopper_id)
    for party, quoted in before.items():
        if quoted != after:
            await withdraw_quotes(connection, party)
    return left_out


async def _quote_inputs(connection: Connection, shopper_id: str) -> object:
    lines = (await read_cart(connection, shopper_id)).lines
    query = "SELECT coupon, address FROM shoppers WHERE id = %s"
    return [(x.key, x.quantity) for x in lines], await fetch(connection, query, [shopper_id])


def _room_for(
    line: CartLine, held: dict[tuple[str, str], int], stock: int | None, taken: int
) -> tuple[int, Reason]:
    """How many more units of the line fit, and which limit stops the rest."""
    if not line.available:
        return 0, "unavailable"
    if line.key not in held and len(held) >= MOST_LINES:
        return 0, "cart_full"
    own = held.get(line.key, 0)
    if stock is not None and stock - taken < MOST_UNITS:
        return max(stock - taken - own, 0), "not_enough_stock"
    return MOST_UNITS - own, "too_many_units"
