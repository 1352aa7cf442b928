"""Searches that are relative to products: like one, cheaper than those, to go with this."""

from collections.abc import Sequence
from decimal import Decimal
from statistics import median_high, median_low

from agent_graph.acts import Search
from agent_graph.nodes.references.products import chosen_products, picks_of
from agent_graph.nodes.retrieval.requests import is_about_one
from agent_graph.nodes.retrieval.topics import next_topic
from agent_graph.state import Topic
from agent_graph.step import Step
from shop.catalog.products import Product
from shop.infra.money import smallest_unit
from shop.recommend.alternatives import same_audience, same_kind
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.text.atoms import key_of
from shop.text.glossary import glossary


async def anchors_of(step: Step, act: Search) -> list[Product]:
    """The products that the search is relative to."""
    memory = step.memory
    is_bare = not (memory.focus or any(reference.identifies for reference in act.products))
    if act.relation == "goes_with" and memory.topic.goes_with and is_bare:
        return await step.shop.products.by_ids([memory.topic.goes_with])  # "and shoes for it?"
    if act.products:
        return [product for ref in act.products for product in await chosen_products(step, ref)]
    if act.relation in (None, "more"):
        return []
    return [pick.product for pick in await picks_of(step, memory.focus or memory.shown)]


def topic_for(step: Step, act: Search, anchors: Sequence[Product]) -> Topic:
    earlier = step.memory.topic
    if act.relation == "goes_with" and anchors:
        return _complements(earlier, act, anchors[0])
    if is_about_one(act, anchors) or (act.relation == "similar" and anchors):
        earlier = _alternatives(earlier, act, anchors[0])
    topic = next_topic(earlier, act)
    if act.relation == "cheaper":  # a rough budget's floor would hide what is cheaper
        topic.criteria = [_without_floor(c) if c.is_rough else c for c in topic.criteria]
    if is_about_one(act, anchors) and not act.singles_out:
        topic.sort = "relevance"  # the most alike comes first, and not the cheapest
    if act.relation == "rejected":
        rejected = Criterion(facet="product", values=[p.id for p in anchors], excluded=True)
        return next_topic(topic, Search(criteria=[rejected]))
    if act.relation not in ("cheaper", "pricier") or any(c.facet == "price" for c in act.criteria):
        return topic
    # A cheaper jacket need not be cheaper than the socks on show.
    is_comparable = act.products or earlier.kind in (None, topic.kind)
    prices = sorted(product.price.amount for product in anchors if product.price)
    if not (is_comparable and prices):
        return topic
    bound = _price_beyond(prices, act.relation, smallest_unit(step.currency))
    return next_topic(topic, Search(criteria=[bound]))


def _without_floor(budget: Criterion) -> Criterion:
    return budget.model_copy(update={"minimum": None, "is_rough": False})


def _alternatives(earlier: Topic, act: Search, product: Product) -> Topic:
    """The search that led to the product still holds, but for the words that only named it."""
    if Topic(criteria=act.criteria).kind:
        return earlier
    is_its_search = (
        earlier.kind and not earlier.kind.is_inferred_kind and product.id in earlier.seen
    )
    if is_its_search and not says(earlier.said, [product.title, *product.titles.values()]):
        kept = [c for c in earlier.criteria if not _only_names(c, product)]
        return earlier.model_copy(update={"criteria": kept})
    likeness = [*same_kind(product), *same_audience(product)]
    return Topic(criteria=[*likeness, *earlier.lasting_exclusions])


def _only_names(criterion: Criterion, product: Product) -> bool:
    is_a_word = criterion.facet in ("feature", "brand") and not criterion.excluded
    is_known = glossary().concepts[key_of(criterion.label)]
    return is_a_word and not is_known and says(product.title, criterion.values)


def _complements(earlier: Topic, act: Search, product: Product) -> Topic:
    """Neither "accessories" nor the product's own name says what is wanted with it."""
    own = " . ".join([product.title, *product.titles.values()])
    wanted = [
        criterion
        for criterion in act.criteria
        if not criterion.is_kind
        or not (says(own, criterion.values) or "accessory" in (g.name for g in criterion.goods()))
    ]
    start = Topic(criteria=[*same_audience(product), *earlier.lasting_exclusions])
    topic = next_topic(start, Search(criteria=wanted, sort=act.sort))
    return topic.model_copy(update={"goes_with": product.id})


def _price_beyond(prices: list[Decimal], relation: str, unit: Decimal) -> Criterion:
    """The bound is the list's median, since the shop may have nothing below its cheapest."""
    if relation == "cheaper":
        return Criterion(facet="price", maximum=median_high(prices) - unit, source="inferred")
    return Criterion(facet="price", minimum=median_low(prices) + unit, source="inferred")
