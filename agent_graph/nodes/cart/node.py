"""Shows and edits the cart. The reply reports what the database did, not what was asked."""

from typing import Literal

from agent_graph.acts import EditCart, ViewCart
from agent_graph.events import CartAction
from agent_graph.nodes.cart.edits import plan_edits
from agent_graph.nodes.retrieval.substitutes import offer_instead
from agent_graph.replies.warner import AllergyWarner
from agent_graph.step import Step, StopAct, handles_act
from shop.cart.carts import Cart, CartChange, Edit
from shop.cart.lines import total_of
from shop.infra.errors import ShopError
from shop.infra.money import Money
from tools.cart import add_to_cart, edit_cart, remove_from_cart, update_cart, view_cart

REMOVALS_KEPT = 5
TOOL_FOR_ACTION = {"add": add_to_cart, "set": update_cart, "remove": remove_from_cart}


@handles_act
async def cart(step: Step, act: EditCart | ViewCart) -> None:
    warner = await step.warner()
    if isinstance(act, ViewCart):
        _show(step, await warner.cart(await step.use(view_cart)))
        return
    change = await step.replayed_result(CartChange) or await _edit(step, act, warner)
    change.cart = await warner.cart(change.cart)
    _report(step, change)
    if act.from_plan:
        _tell_if_over_budget(step, change)


def _show(step: Step, cart: Cart) -> None:
    step.emit(CartAction(action="view", cart=cart))
    step.say("cart_holds" if cart.lines else "cart_empty", lines=cart.lines, total=cart.total)
    _tell_what_cannot_be_ordered(step, cart)
    step.warn(cart.warnings)
    memory = step.memory
    memory.subject, memory.cart_listed = "cart", True
    memory.focus = list(dict.fromkeys(line.product_id for line in cart.lines))
    memory.lines = [line.key for line in cart.lines]


def _tell_what_cannot_be_ordered(step: Step, cart: Cart) -> None:
    for line in cart.lines:
        item = step.voice.item(line.title, line.titles, line.options)
        if not line.available:
            step.say("line_retired", item=item)
        elif line.stock is not None and line.stock < line.quantity:
            step.say("line_short" if line.stock else "line_sold_out", item=item, stock=line.stock)


def _tell_if_over_budget(step: Step, change: CartChange) -> None:
    """Prices may have risen since the plan was made, and a size may cost more than was planned."""
    added = (c.line.model_copy(update={"quantity": c.after - c.before}) for c in change.changes)
    cost = total_of(added, change.cart.total.currency)
    budget = step.memory.plan.budget if step.memory.plan else None
    if budget is not None and cost.amount > budget:
        step.say(
            "plan_over_budget",
            total=cost,
            budget=Money(amount=budget, currency=cost.currency),
            excess=Money(amount=cost.amount - budget, currency=cost.currency),
        )


async def _edit(step: Step, act: EditCart, warner: AllergyWarner) -> CartChange:
    if any(edit.verb in ("undo", "restore") for edit in act.edits):
        await _forget_what_is_stale(step)
    edits = await plan_edits(step, act, warner)
    try:
        if len(edits) == 1:
            arguments = edits[0].model_dump(exclude={"action"}, exclude_none=True)
            change: CartChange = await step.use(TOOL_FOR_ACTION[edits[0].action], **arguments)
        else:
            change = await step.use(edit_cart, edits=edits)
    except ShopError as refusal:
        step.say_text(step.voice.refusal(refusal))
        step.say("cart_same")
        if refusal.facts.get("stock") == 0:
            await _offer_substitutes(step, edits)
        raise StopAct from None
    if any(edit.verb == "restore" for edit in act.edits):
        for removal in step.memory.removed:
            removal[:] = [line for line in removal if line not in edits]
    return change


async def _offer_substitutes(step: Step, edits: list[Edit]) -> None:
    wanted = {(edit.product_id, edit.variant_id) for edit in edits if edit.action != "remove"}
    for product in await step.shop.products.by_ids(sorted({id_ for id_, _ in wanted})):
        variants = [v for v in product.variants if (product.id, v.id) in wanted]
        await offer_instead(step, product, variants or product.variants)


async def _forget_what_is_stale(step: Step) -> None:
    """A button or another thread may have changed the cart, or undone this thread's change."""
    memory, now = step.memory, await step.shop.carts.view(step.actor.shopper_id)
    if now.change_id != memory.change_id:
        held = {line.key for line in now.lines}
        memory.undo = []
        for removal in memory.removed:
            removal[:] = [e for e in removal if (e.product_id, e.variant_id) not in held]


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
    _tell_what_cannot_be_ordered(step, change.cart)
    grown = {c.line.key for c in change.changes if c.after > c.before}
    step.warn(w for line in change.cart.lines if line.key in grown for w in line.warnings)

    memory = step.memory
    touched = [c.line for c in change.changes if c.after] or [c.line for c in change.changes]
    memory.subject, memory.lines = "cart", [line.key for line in touched]
    memory.focus = list(dict.fromkeys(line.product_id for line in touched))
    memory.undo, memory.change_id = change.inverse, change.cart.change_id
    if removed := [edit for edit in memory.undo if edit.action == "add"]:
        memory.removed = [removed, *memory.removed][:REMOVALS_KEPT]


def _action(change: CartChange) -> Literal["add", "update", "remove", "clear"]:
    if all(line.after > line.before for line in change.changes):
        return "add"
    if any(line.after for line in change.changes):
        return "update"
    return "clear" if len(change.changes) > 1 and not change.cart.lines else "remove"
