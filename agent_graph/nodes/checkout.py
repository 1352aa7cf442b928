"""Quotes the cart, and places or cancels an order once the shopper has confirmed it."""

from agent_graph.acts import Amend, CheckOut, Verdict
from agent_graph.events import Confirmation, HandedOff, OrderChanged
from agent_graph.nodes.terms import (
    amend,
    confirmation_question,
    explain_unused_coupon,
)
from agent_graph.questions import Confirm
from agent_graph.step import Step, handles_act
from shop.checkout.checkout import Handoff, Quote
from shop.infra.errors import ConflictError
from tools.cart import quote_cart

# After these refusals the cart is quoted again.
WORTH_A_NEW_QUOTE = ("price_changed", "quote_expired", "quote_withdrawn", "terms_changed")


@handles_act
async def checkout(step: Step, act: CheckOut | Amend) -> None:
    if isinstance(act, Amend):
        await amend(step, act)
        return
    try:
        quote: Quote = await step.use(quote_cart)
    except ConflictError as refusal:
        if refusal.code != "address_required":
            raise
        await amend(step, Amend(lacks="address", checks_out=True))
        return
    quote = await (await step.warner()).quote(quote)
    step.warn(quote.warnings)
    explain_unused_coupon(step, quote)
    step.question = Confirm(
        prompt=Confirmation(
            action="place_order", question=confirmation_question(step, quote), quote=quote
        )
    )
    step.memory.subject, step.memory.cart_listed = "cart", True


@handles_act
async def place(step: Step, verdict: Verdict) -> None:
    match verdict.on, verdict.answer:
        case "place_order", "approved":
            await _place_order(step, verdict.subject_id)
        case "place_order", answer:
            await step.shop.checkout.decline(step.actor, verdict.subject_id)
            if answer == "declined":
                step.say("declined")
            elif not step.is_followed_by("amend", "check_out"):  # those go on with the order
                step.say("not_ordered")
        case "cancel_order", "approved":
            order = await step.shop.orders.cancel(step.actor, verdict.subject_id)
            step.emit(OrderChanged(order=order))
            step.memory.note(step.say("cancelled", order_id=order.order_id))
        case _:
            step.say("kept_order")


async def _place_order(step: Step, quote_id: str) -> None:
    try:
        order = await step.shop.checkout.approve(step.actor, quote_id)
    except ConflictError as refusal:
        step.say("not_ordered")
        step.say_text(step.voice.refusal(refusal))
        if refusal.code in WORTH_A_NEW_QUOTE:
            step.queue_next(CheckOut())
        return
    if isinstance(order, Handoff):
        step.emit(HandedOff(handoff=order))
        step.say("handed_off", store=order.hand_off_to, url=order.url)
        return
    step.emit(OrderChanged(order=order))
    memory = step.memory
    memory.note(step.say("ordered", order_id=order.order_id, total=order.total))
    if order.expires_at:
        step.say_text(step.voice.held_until(order.expires_at))
    memory.subject = "order"
    memory.undo, memory.lines, memory.cart_listed = [], [], False
