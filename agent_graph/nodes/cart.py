"""Shows and edits the cart. The reply reports what the database did, not what was asked."""

from typing import Literal

from agent_graph.events import CartAction
from agent_graph.reading.acts import EditCart, ViewCart
from agent_graph.resolving.cart_edits import plan_edits
from agent_graph.step import Step, handles_act
from shop.cart import Cart, CartChange, Edit, LineChange
from shop.errors import ShopError
from tools.cart import add_to_cart, edit_cart, remove_from_cart, update_cart, view_cart

REMOVALS_KEPT = 5
TOOL_FOR_ACTION = {"add": add_to_cart, "set": update_cart, "remove": remove_from_cart}


@handles_act
async def cart(step: Step, act: EditCart | ViewCart) -> None:
    if isinstance(act, ViewCart):
        _show(step, await step.use(view_cart))
    else:
        _report(step, await step.earlier_result(CartChange) or await _edit(step, act))


def _show(step: Step, cart: Cart) -> None:
    step.emit(CartAction(action="view", cart=cart))
    step.say("cart_holds" if cart.lines else "cart_empty", lines=cart.lines, total=cart.total)
    memory = step.memory
    memory.subject, memory.cart_listed = "cart", True
    memory.focus = list(dict.fromkeys(line.product_id for line in cart.lines))
    memory.lines = [line.key for line in cart.lines]


async def _edit(step: Step, act: EditCart) -> CartChange:
    edits = await plan_edits(step, act)
    try:
        if len(edits) == 1:
            arguments = edits[0].model_dump(exclude={"action"}, exclude_none=True)
            change: CartChange = await step.use(TOOL_FOR_ACTION[edits[0].action], **arguments)
        else:
            change = await step.use(edit_cart, edits=edits)
    except ShopError as refusal:
        step.tell(step.voice.refusal(refusal))
        raise step.give_up("cart_same") from None
    if any(edit.verb == "restore" for edit in act.edits):
        for removal in step.memory.removed:
            removal[:] = [line for line in removal if line not in edits]
    return change


def _report(step: Step, change: CartChange) -> None:
    if not change.changes:
        step.say("cart_same")
        return
    step.emit(CartAction(action=_action(change), cart=change.cart))
    for line in change.changes:
        reply = "now_holds" if line.before and line.after else "added" if line.after else "removed"
        step.memory.note(
            step.say(reply, line=step.voice.line(line.line, line.after or line.before))
        )
    step.say("cart_total" if change.cart.lines else "cart_empty", total=change.cart.total)

    memory = step.memory
    touched = [c.line for c in change.changes if c.after] or [c.line for c in change.changes]
    memory.subject, memory.lines = "cart", [line.key for line in touched]
    memory.focus = list(dict.fromkeys(line.product_id for line in touched))
    memory.undo = list(map(_inverse, change.changes))
    if removed := [edit for edit in memory.undo if edit.action == "add"]:
        memory.removed = [removed, *memory.removed][:REMOVALS_KEPT]


def _action(change: CartChange) -> Literal["add", "update", "remove", "clear"]:
    if all(line.after > line.before for line in change.changes):
        return "add"
    if any(line.after for line in change.changes):
        return "update"
    return "clear" if len(change.changes) > 1 and not change.cart.lines else "remove"


def _inverse(change: LineChange) -> Edit:
    return Edit(
        action="add" if change.after < change.before else "remove",
        product_id=change.line.product_id,
        variant_id=change.line.variant_id,
        quantity=abs(change.after - change.before),
    )
