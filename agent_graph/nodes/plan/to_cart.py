"""Hands a plan to the cart, in the sizes and colours that the shopper gave."""

from agent_graph.acts import CartEdit, Choice, EditCart, EditPlan, Reference
from agent_graph.nodes.plan.fit import has_sizes_like, lacks_size, same_kind
from agent_graph.plan import Need, Plan
from agent_graph.step import Step
from agent_graph.understanding.picks import option_for, variants_with
from shop.catalog.products import Product


async def to_cart(step: Step, act: EditPlan, plan: Plan) -> None:
    needs = [need for need in plan.met if not any(same_kind(need.kind, k) for k in act.lifted)]
    if not needs:
        raise step.give_up("plan_is_empty")
    products = {
        product.id: product for product in await step.shop.products.by_ids(plan.product_ids)
    }
    edits = []
    for need in needs:
        item = Reference(product_ids=[need.product_id or ""])
        if product := products.get(item.product_ids[0]):
            choices = _choices_for(need, product, act)
            if size := next((c for c in choices if lacks_size(product, c)), None):
                step.say("left_out_size", title=product, size=size.values[0].upper())
                continue
            item.answers[product.id] = choices
        edits.append(CartEdit(verb="add", item=item, quantity=need.quantity))
    if edits:
        step.queue_next(EditCart(edits=edits, from_plan=True, asks_first=act.asks_first))


def _choices_for(need: Need, product: Product, act: EditPlan) -> list[Choice]:
    """Those given for these goods, or else those given for everything that can apply to them."""
    chosen: dict[str, Choice] = {}
    for target in sorted(act.targets, key=lambda target: bool(target.words)):
        for choice in (choice for choice in target.choices if option_for(product, choice)):
            if target.words:
                applies = same_kind(need.kind, target.words[0])
            elif choice.name == "size":
                applies = has_sizes_like(product, choice)
            else:
                applies = bool(variants_with(product, product.variants, choice))
            chosen |= {choice.name: choice} if applies else {}
    return list(chosen.values())
