"""The tools that other agents get, and as much of their results as an agent should see."""

from datetime import datetime

from pydantic import BaseModel, Field

from api.mcp.searching import Query, search
from api.mcp.tool import McpTool, ToolCall
from shop.cart.carts import Cart, CartChange
from shop.cart.charges import Charges
from shop.cart.coupons import UnusedCoupon
from shop.cart.lines import Line
from shop.catalog.products import ProductSummary, Variant
from shop.catalog.records import Faq
from shop.checkout.checkout import Quote
from shop.checkout.quotes import Standing, Status
from shop.infra.money import Money
from shop.orders.orders import Payment, Tracking
from shop.orders.orders import Status as OrderStatus
from shop.recommend.comparison import Comparison
from tools import cart
from tools.catalog import compare_products, get_product, search_products
from tools.evidence import read_reviews

MOST_REVIEWS = 10

NEXT_STEPS: dict[Status, str] = {
    "waiting": "Nothing is ordered yet. Give the person approval_url, to open in the browser in "
    "which they connected you. The quote also waits under Account in the shop's assistant.",
    "ordered": "The person approved, and the order is placed. Do not order it again.",
    "handed_off": "The person went on to the store's own checkout. Ask them if they finished it.",
    "declined": "The person declined. Ask what they want changed before you quote again.",
    "expired": "It was not answered in time. If it is still wanted, call quote_cart again.",
    "changed": "It no longer holds. Look at view_cart, and call quote_cart again.",
}
RENEWED = "A later quote has taken its place. Call check_quote with renewed_as."
# What the agent should do next, by error code.
REMEDIES = {
    "invalid_request": "Correct the arguments by the tool's input schema.",
    "product_not_found": "Use an id from search_products.",
    "variant_required": "Ask the person which they want, unless they have said.",
    "variant_not_found": "get_product lists the variants, with their options and stock.",
    "not_in_cart": "view_cart lists the lines.",
    "not_enough_stock": "Take fewer, or another variant: get_product has the stock of each.",
    "unavailable": "Take it out with remove_from_cart.",
    "cart_empty": "Call add_to_cart first.",
    "address_required": "Ask the person where to deliver, and call quote_cart with `address`.",
    "quote_not_found": "Use a quote_id from quote_cart.",
    "database_unavailable": "Try again shortly. After a change to the cart, view_cart first.",
}


class Detail(ProductSummary):
    description: str
    attributes: dict[str, list[str]]
    variants: list[Variant] = Field(description="A stock of null is not counted, and can be had")
    faq: list[Faq]


class Review(BaseModel):
    rating: float | None
    title: str
    text: str


class Reviews(BaseModel):
    reviews: list[Review]


class Placed(BaseModel):
    order_id: str
    status: OrderStatus
    payment: Payment
    tracking: Tracking | None


class Quoted(BaseModel):
    """The person's address is left out: they see it on the approval page."""

    quote_id: str
    status: Status
    next_step: str
    approval_url: str
    lines: list[Line]
    warnings: list[str]
    charges: Charges | None
    total: Money
    coupon: str | None
    unused_coupon: UnusedCoupon | None
    hand_off_to: str | None = Field(description="A store that adds its own delivery and tax")
    expires_at: datetime
    reason: str | None
    renewed_as: str | None
    order: Placed | None


async def _detail(call: ToolCall) -> Detail:
    return Detail(**dict(call.warner.product(await call.run())))


async def _reviews(call: ToolCall) -> Reviews:
    sample = (await call.run())[:MOST_REVIEWS]
    return Reviews(reviews=[Review(**dict(passage), title=passage.name) for passage in sample])


async def _comparison(call: ToolCall) -> Comparison:
    return await call.warner.comparison(await call.run())


async def _cart(call: ToolCall) -> Cart:
    return await call.warner.cart(await call.run())


async def _change(call: ToolCall) -> CartChange:
    change: CartChange = await call.run()
    return change.model_copy(update={"cart": await call.warner.cart(change.cart)})


async def _new_quote(call: ToolCall) -> Quoted:
    quote: Quote = await call.run()
    # Looked up, since a retry may be handed a quote that has been answered meanwhile.
    return await _describe_quote(
        call, await call.shop.quotes.status_of(call.actor.shopper_id, quote.quote_id)
    )


async def _existing_quote(call: ToolCall) -> Quoted:
    return await _describe_quote(call, await call.run())


async def _describe_quote(call: ToolCall, standing: Standing) -> Quoted:
    return Quoted(
        **dict(await call.warner.quote(standing.quote)),
        **standing.model_dump(),
        next_step=RENEWED if standing.renewed_as else NEXT_STEPS[standing.status],
        approval_url=f"{call.approval_page}?quote={standing.quote.quote_id}",
    )


_TOOLS = (
    McpTool(search_products, search, "Say the criteria in plain words. All are in stock.", Query),
    McpTool(get_product, _detail, "For the reviews' words, call read_reviews."),
    McpTool(read_reviews, _reviews),
    McpTool(compare_products, _comparison),
    McpTool(cart.view_cart, _cart, "Delivery and tax come with quote_cart."),
    McpTool(cart.add_to_cart, _change),
    McpTool(cart.update_cart, _change, is_destructive=True),
    McpTool(cart.remove_from_cart, _change, is_destructive=True),
    McpTool(
        cart.quote_cart,
        _new_quote,
        "Give them its approval_url. Any later change to the cart ends the quote.",
    ),
    McpTool(cart.check_quote, _existing_quote, "Call it once they have had time to answer."),
)
MCP_TOOLS = {each.tool.name: each for each in _TOOLS}
