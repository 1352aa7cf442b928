"""Lists orders, and asks before cancelling one."""

from agent_graph.events import Confirmation
from agent_graph.questions import Confirm
from agent_graph.reading.acts import CancelOrder, ListOrders, Reference
from agent_graph.step import Step, handles_act
from shop.catalog.passages import says
from shop.orders import Order
from tools.cart import list_orders

MOST_LISTED = 10


@handles_act
async def orders(step: Step, act: ListOrders | CancelOrder) -> None:
    newest_first: list[Order] = await step.use(list_orders)
    if not newest_first:
        raise step.give_up("no_orders")
    step.memory.subject = "order"
    if isinstance(act, ListOrders):
        for listed in newest_first[:MOST_LISTED]:
            status = step.voice.say(f"status_{listed.status}")
            step.say("order_is", **{**dict(listed), "status": status})
        return
    meant = _meant(newest_first, act.products[0] if act.products else Reference())
    order = next((order for order in meant if order.status == "placed"), None)
    if order is None:
        raise step.give_up("nothing_to_cancel")
    step.question = Confirm(
        prompt=Confirmation(
            action="cancel_order",
            question=step.voice.say("confirm_cancel", **dict(order)),
            quote=await step.shop.checkout.quote_behind(order),
            order_id=order.order_id,
        )
    )


def _meant(newest_first: list[Order], reference: Reference) -> list[Order]:
    """The likeliest first. The confirmation names it, so a wrong guess cancels nothing."""
    if position := reference.position:
        return newest_first[::-1][position - 1 if position > 0 else position :][:1]

    def text(order: Order) -> str:
        titles = (title for line in order.lines for title in (line.title, *line.titles.values()))
        return " | ".join([order.order_id, *titles])

    return sorted(
        newest_first,
        key=lambda order: -sum(says(text(order), w.wordings()) for w in reference.words),
    )
