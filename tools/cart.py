"""Tools for the cart and its quote."""

from typing import Annotated

from pydantic import Field

from shop.cart.carts import Cart, CartChange, Edit
from shop.catalog.products import Product, options_of
from shop.checkout.checkout import Quote
from shop.checkout.quotes import Standing
from shop.infra.errors import InvalidError, NotFoundError
from shop.orders.orders import Order
from tools.base import Runtime, context_of, shop_tool

IF_OMITTED = 'Left out, the last one given holds; "" removes it'


async def _edit(runtime: Runtime, edits: list[Edit]) -> tuple[str, CartChange]:
    context = context_of(runtime)
    change = await context.shop.carts.edit(context.actor, edits)
    lines = (f"{c.line.variant_id}: {c.before} → {c.after}" for c in change.changes)
    return ", ".join(lines) or "no change", change


def _variant_with(product: Product, options: dict[str, str], variant_id: str | None) -> str:
    def folded(options: dict[str, str]) -> set[tuple[str, str]]:
        return {(name.casefold(), value.casefold()) for name, value in options.items()}

    named = (variant for variant in product.variants if variant_id in (None, variant.id))
    fitting = [variant for variant in named if folded(options) <= folded(variant.options)]
    if not fitting:
        message = f"{product.title} has no such variant."
        raise NotFoundError("variant_not_found", message, options=product.options)
    if len(fitting) > 1:
        message = f"{product.title} has several such variants: give each option."
        raise InvalidError("variant_required", message, options=options_of(fitting))
    return fitting[0].id


@shop_tool("read")
async def view_cart(runtime: Runtime) -> tuple[str, Cart]:
    """Get the shopper's cart at today's prices."""
    context = context_of(runtime)
    cart = await context.shop.carts.view(context.actor.shopper_id)
    return f"lines: {len(cart.lines)}, total: {cart.total.format()}", cart


@shop_tool("write")
async def add_to_cart(
    product_id: str,
    runtime: Runtime,
    variant_id: str | None = None,
    options: dict[str, str] | None = None,
    quantity: int = 1,
) -> tuple[str, CartChange]:
    """Add units to the cart. Of several variants, give a variant_id, or options: {"size": "M"}."""
    if options:
        product = await context_of(runtime).shop.products.get(product_id)
        variant_id = _variant_with(product, options, variant_id)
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
async def quote_cart(
    runtime: Runtime,
    coupon: Annotated[str | None, Field(description=f"A code. {IF_OMITTED}")] = None,
    address: Annotated[str | None, Field(description=f"For delivery, whole. {IF_OMITTED}")] = None,
) -> tuple[str, Quote]:
    """Price the cart for the shopper to approve. This orders nothing."""
    context = context_of(runtime)
    quote = await context.shop.checkout.quote(context.actor, coupon=coupon, address=address)
    return quote.total.format(), quote


@shop_tool("read")
async def check_quote(quote_id: str, runtime: Runtime) -> tuple[str, Standing]:
    """Learn whether the shopper has approved a quote, and how its order is getting on."""
    context = context_of(runtime)
    standing = await context.shop.quotes.status_of(context.actor.shopper_id, quote_id)
    return standing.status, standing


@shop_tool("read")
async def list_orders(runtime: Runtime) -> tuple[str, list[Order]]:
    """List the shopper's orders, newest first."""
    context = context_of(runtime)
    orders = await context.shop.orders.for_shopper(context.actor.shopper_id)
    return ", ".join(order.order_id for order in orders) or "no orders", orders
