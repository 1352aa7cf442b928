"""Presents a plan: its card, what changed, and which needs the shop cannot meet."""

from collections.abc import Iterable
from decimal import Decimal

from agent_graph.events import PlanCard, PlanItem, UnmetNeed
from agent_graph.nodes.plan.choosing import Shortlist
from agent_graph.nodes.retrieval.topics import with_exclusions
from agent_graph.plan import Need, Plan, planned_price
from agent_graph.state import Topic
from agent_graph.step import Step
from shop.catalog.products import Product
from shop.infra.money import Money

EDITS = ("cheaper", "swap", "up", "drop")


def _money(step: Step, amount: Decimal | int | None) -> Money:
    return Money(amount=Decimal(amount or 0), currency=step.currency)


def _label(step: Step, need: Need) -> str:
    voice = step.voice
    kind = voice.listed(map(voice.term, need.kind.label.split(" / ")), "or_gap")
    wishes = (c.label for c in need.criteria if c.facet == "feature" and not c.excluded)
    label = voice.prose([*map(voice.term, wishes), kind])
    return label[:1].upper() + label[1:]


def lack_of(step: Step, need: Need) -> str:
    price = _money(step, need.cheapest)
    return step.voice.say(f"lack_{need.lack}", need=_label(step, need), price=price)


async def show_plan(step: Step, plan: Plan) -> None:
    products = await step.shop.products.by_ids(plan.product_ids, retired_too=True)
    warner = await step.warner(plan.criteria)
    items = [
        PlanItem(
            need=_label(step, need),
            product=warner.summary(product),
            price=_money(step, planned_price(product)),
            edits={edit: step.voice.say(f"edit_{edit}", position=position) for edit in EDITS},
        )
        for position, (need, product) in enumerate(zip(plan.met, products, strict=True), 1)
    ]
    card = PlanCard(
        items=items,
        total=_money(step, sum(item.price.amount for item in items)),
        budget=None if plan.budget is None else _money(step, plan.budget),
        to_cart=step.voice.say("edit_to_cart"),
        unmet=[
            UnmetNeed(need=_label(step, need), lack=need.lack, reason=lack_of(step, need))
            for need in plan.needs
            if need.lack
        ],
    )
    step.emit(card)
    memory = step.memory
    # A size that was given for the plan then holds when it goes into the cart.
    options = [criterion for criterion in plan.criteria if criterion.facet == "option"]
    memory.plan, memory.topic = plan, Topic(criteria=with_exclusions(options, plan.criteria))
    memory.show(plan.product_ids)
    memory.subject = "list"
    reply = "plan_is_empty" if not items else "plan_is_within" if card.budget else "plan_is"
    memory.note(step.say(reply, total=card.total, budget=card.budget))
    if any(item.product.price_varies for item in items):
        step.say("plan_varies")
    step.warn(warning for item in items for warning in item.product.warnings)


async def tell_changes(step: Step, earlier: Plan, plan: Plan) -> None:
    before, after = earlier.product_ids, plan.product_ids
    for reply, ids, others in (("plan_out", before, after), ("plan_in", after, before)):
        if changed := [product_id for product_id in ids if product_id not in others]:
            step.say(reply, titles=await step.shop.products.by_ids(changed, retired_too=True))


def tell_what_is_missing(step: Step, shortlists: Iterable[Shortlist]) -> None:
    silent: dict[str, list[Product]] = {}
    for shortlist in shortlists:
        need = shortlist.need
        if need.lack:
            step.say_text(lack_of(step, need))
        for wish in (c for c in shortlist.unmet if c.source == "said" and c.facet == "feature"):
            if need.product_id:
                silent.setdefault(wish.label, []).append(shortlist.products[need.product_id])
    for label, products in silent.items():
        step.say("plan_unmet", titles=products, what=label)
