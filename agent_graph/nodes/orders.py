"""Lists orders, and asks before cancelling one."""

from agent_graph.acts import CancelOrder, ListOrders, Reference
from agent_graph.events import Confirmation
from agent_graph.questions import Confirm
from agent_graph.replies.voice import Voice
from agent_graph.step import Step, handles_act
from agent_graph.understanding.picks import at_position
from shop.orders.orders import Order
from shop.search.passages import says
from tools.cart import list_orders

MOST_LISTED = 10
NOT_ENDED = ("placed", "shipped", "delivered")


@handles_act
async def orders(step: Step, act: ListOrders | CancelOrder) -> None:
    newest_first: list[Order] = await step.use(list_orders)
    if not newest_first:
        store = step.shop.checkout.hand_off_to
        raise step.give_up("orders_elsewhere" if store else "no_orders", store=store)
    step.memory.subject = "order"
    if isinstance(act, ListOrders):
        for listed in newest_first[:MOST_LISTED]:
            step.say_text(_report(step.voice, listed))
        return
    meant = _meant(newest_first, act.products[0] if act.products else Reference())
    order = next((order for order in meant if order.status in NOT_ENDED), None)
    if order is None:
        if meant and meant[0].status == "expired":
            step.say_text(_report(step.voice, meant[0]))
        raise step.give_up("nothing_to_cancel")
    if order.status != "placed":
        step.say("order_shipped")
        step.say_text(_report(step.voice, order))
        return
    step.question = Confirm(
        prompt=Confirmation(
            action="cancel_order",
            question=step.voice.say("confirm_cancel", **dict(order)),
            quote=await step.shop.checkout.quote_of_order(order),
            order_id=order.order_id,
        )
    )


def _report(voice: Voice, order: Order) -> str:
    status = voice.say(f"status_{order.status}")
    sentences = [voice.say("order_is", **{**dict(order), "status": status})]
    if order.expires_at:
        sentences.append(voice.held_until(order.expires_at))
    if order.status == "expired":
        sentences.append(voice.say("order_expired"))
    known = ((name, value) for name, value in order.tracking or () if value)
    sentences += [voice.say(f"tracking_{name}", value=value) for name, value in known]
    return voice.prose(sentences)


def _meant(newest_first: list[Order], reference: Reference) -> list[Order]:
    """The likeliest first. The confirmation names it, so a wrong guess cancels nothing."""
    if position := reference.position:
        return at_position(newest_first[::-1], position)

    def text(order: Order) -> str:
        titles = (title for line in order.lines for title in (line.title, *line.titles.values()))
        return " | ".join([order.order_id, *titles])

    return sorted(
        newest_first,
        key=lambda order: -sum(says(text(order), w.wordings()) for w in reference.words),
    )
