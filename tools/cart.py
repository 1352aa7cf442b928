"""Tools for the cart and its quote."""

from shop.cart import Cart, CartChange, Edit
from shop.checkout import Quote
from shop.orders import Order
from tools.visit import Runtime, shop_tool, visit_of


async def _edit(runtime: Runtime, edits: list[Edit]) -> tuple[str, CartChange]:
    visit = visit_of(runtime)
    change = await visit.shop.carts.edit(visit.actor, edits)
    lines = (f"{c.line.variant_id}: {c.before} → {c.after}" for c in change.changes)
    return ", ".join(lines) or "no change", change


@shop_tool("read")
async def view_cart(runtime: Runtime) -> tuple[str, Cart]:
    """Get the shopper's cart at today's prices."""
    visit = visit_of(runtime)
    cart = await visit.shop.carts.view(visit.actor.shopper_id)
    return f"lines: {len(cart.lines)}, total: {cart.total.format()}", cart


@shop_tool("write")
async def add_to_cart(
    product_id: str, runtime: Runtime, variant_id: str | None = None, quantity: int = 1
) -> tuple[str, CartChange]:
    """Add units to the cart. A product with several variants needs a variant_id."""
    line = {"product_id": product_id, "variant_id": variant_id, "quantity": quantity}
    return await _edit(runtime, [Edit(action="add", **line)])


@shop_tool("write")
async def update_cart(
    product_id: str, quantity: int, runtime: Runtime, variant_id: str | None = None
) -> tuple[str, CartChange]:
    """Set the quantity of a line that is in the cart."""
    line = {"product_id": product_id, "variant_id": variant_id, "quantity": quantity}
    return await _edit(runtime, [Edit(action="set", **line)])


@shop_tool("write")
async def remove_from_cart(
    product_id: str, runtime: Runtime, variant_id: str | None = None, quantity: int | None = None
) -> tuple[str, CartChange]:
    """Take a line out of the cart, or only some units of it."""
    line = {"product_id": product_id, "variant_id": variant_id, "quantity": quantity}
    return await _edit(runtime, [Edit(action="remove", **line)])


@shop_tool("write")
async def edit_cart(edits: list[Edit], runtime: Runtime) -> tuple[str, CartChange]:
    """Make several edits, such as a swap, so that all of them happen or none."""
    return await _edit(runtime, edits)


@shop_tool("write")
async def quote_cart(runtime: Runtime) -> tuple[str, Quote]:
    """Price the cart for the shopper to approve. This orders nothing."""
    visit = visit_of(runtime)
    quote = await visit.shop.checkout.quote(visit.actor)
    return quote.total.format(), quote


@shop_tool("read")
async def list_orders(runtime: Runtime) -> tuple[str, list[Order]]:
    """List the shopper's orders, newest first."""
    visit = visit_of(runtime)
    orders = await visit.shop.orders.of(visit.actor.shopper_id)
    return ", ".join(order.order_id for order in orders) or "no orders", orders
