"""Presents a plan: its card, what changed, and what is in doubt."""

from collections.abc import Sequence

from agent_graph.acts import EditPlan
from agent_graph.events import PlanCard, PlanItem, UnmetNeed
from agent_graph.nodes.plan.choosing import Shortlist
from agent_graph.nodes.plan.fit import room_of
from agent_graph.nodes.plan.lacks import lack_of, lacks_by_reason, money, name_of
from agent_graph.nodes.retrieval.topics import with_exclusions
from agent_graph.plan import Need, Plan, planned_price
from agent_graph.state import Topic
from agent_graph.step import Step
from shop.catalog.products import Product

EDITS = ("cheaper", "swap", "up", "drop")


async def show_plan(step: Step, plan: Plan) -> None:
    products = await step.shop.products.by_ids(plan.product_ids, retired_too=True)
    warner = await step.warner(plan.criteria)
    items = [
        PlanItem(
            need=_heading(step, need),
            product=warner.summary(product),
            quantity=need.quantity,
            price=money(step, (planned_price(product) or 0) * need.quantity),
            edits={edit: step.voice.say(f"edit_{edit}", position=position) for edit in EDITS},
        )
        for position, (need, product) in enumerate(zip(plan.met, products, strict=True), 1)
    ]
    total = money(step, sum(item.price.amount for item in items))
    reasons = {lack_of(step, n, why): n for why, n in lacks_by_reason(plan, total.amount).items()}
    card = PlanCard(
        items=items,
        total=total,
        budget=None if plan.budget is None else money(step, plan.budget),
        to_cart=step.voice.say("edit_to_cart"),
        unmet=[
            UnmetNeed(need=_heading(step, need), lack=need.lack, reason=reason)
            for reason, needs in reasons.items()
            for need in needs
            if need.lack
        ],
    )
    was_owed = plan.owes_card
    plan.owes_card = isinstance(step.act, EditPlan) and step.is_followed_by("edit_plan")
    if not plan.owes_card:
        step.emit(card)
    memory = step.memory
    # After an edit, only what is new is said. The card has the rest.
    is_edited = isinstance(step.act, EditPlan) and (step.act.verb != "view" or was_owed)
    earlier = memory.plan if is_edited else None
    told, plan.told = earlier.told if earlier else [], list(reasons)
    # A size that was given for the plan then holds when it goes into the cart.
    options = [criterion for criterion in plan.criteria if criterion.facet == "option"]
    memory.plan, memory.topic = plan, Topic(criteria=with_exclusions(options, plan.criteria))
    memory.show(plan.product_ids)
    memory.subject = "list"
    if items and plan.people != (earlier.people if earlier else 1):
        step.say("plan_people", people=plan.people)
    had = {need.product_id: need.quantity for need in earlier.met} if earlier else {}
    if counted := [_counted(step, i) for i in items if i.quantity != had.get(i.product.id, 1)]:
        step.say("plan_counts", items=counted)
    if (items or not reasons) and not plan.owes_card:
        reply = "plan_is_empty" if not items else "plan_is_within" if card.budget else "plan_is"
        memory.note(step.say(reply, total=card.total, budget=card.budget))
    if any(item.product.price_varies and item.product.id not in had for item in items):
        step.say("plan_varies")
    for reason in (reason for reason in reasons if reason not in told):
        step.say_text(reason)
    step.warn(warning for item in items for warning in item.product.warnings)


def _heading(step: Step, need: Need) -> str:
    name = name_of(step, need)
    return name[:1].upper() + name[1:]


def _counted(step: Step, item: PlanItem) -> str:
    return step.voice.say("plan_count", quantity=item.quantity, title=item.product)


async def tell_changes(step: Step, earlier: Plan, plan: Plan) -> None:
    before, after = earlier.product_ids, plan.product_ids
    for reply, ids, others in (("plan_out", before, after), ("plan_in", after, before)):
        if changed := [product_id for product_id in ids if product_id not in others]:
            step.say(reply, titles=await step.shop.products.by_ids(changed, retired_too=True))


def tell_doubts(step: Step, plan: Plan, shortlists: Sequence[Shortlist]) -> None:
    """What the listings leave open, and what was assumed."""
    is_new = not isinstance(step.act, EditPlan)
    silent: dict[str, list[Product]] = {}
    for shortlist in shortlists:
        if not (product := shortlist.products.get(shortlist.need.product_id or "")):
            continue
        is_shared = shortlist.need.use == "shared" and plan.people > 1
        if is_shared and shortlist.sorts and not room_of(product):  # said once, when it is chosen
            step.say("plan_room_unknown", title=product)
        for wish in (c for c in shortlist.unmet if c.source == "said" and c.facet == "feature"):
            silent.setdefault(wish.label, []).append(product)
    for label, products in silent.items():
        step.say("plan_unmet", titles=products, what=label)
    is_refilled = is_new or (isinstance(step.act, EditPlan) and step.act.verb == "limit")
    essentials = [s for s in shortlists if s.need.essential and s.products]
    if is_refilled and any(shortlist.need.lack for shortlist in essentials):
        least = sum(shortlist.least_cost for shortlist in essentials)
        step.say("lack_least_budget", total=money(step, least))
    if is_new:
        for guess in (c for c in plan.criteria if (c.facet, c.source) == ("audience", "inferred")):
            step.say(f"plan_for_{guess.label}")
        step.say("plan_help" if plan.met else "plan_help_if_empty")
