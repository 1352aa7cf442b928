"""Searches, then shows the products, asks what would narrow them, or says why there are none."""

from collections.abc import Sequence
from decimal import Decimal
from statistics import median_high, median_low

from agent_graph.acts import Ask, Search
from agent_graph.events import CriteriaCard
from agent_graph.nodes.retrieval.details import answer_question
from agent_graph.nodes.retrieval.narrowing import narrowing_question
from agent_graph.nodes.retrieval.photos import with_description
from agent_graph.nodes.retrieval.results import report_nothing, report_unsuitable, show_products
from agent_graph.state import Topic
from agent_graph.step import Step, handles_act
from agent_graph.understanding.resolving.products import chosen_products, picks_of
from agent_graph.understanding.resolving.searching import request_for, searched, withheld
from agent_graph.understanding.resolving.topics import (
    next_topic,
    remembered_criteria,
    with_exclusions,
)
from shop.catalog.products import Product
from shop.infra.money import smallest_unit
from shop.recommend.matching import Findings, SearchRequest
from shop.search.criteria import Criterion


@handles_act
async def retrieval(step: Step, act: Search | Ask) -> None:
    await (answer_question(step, act) if isinstance(act, Ask) else _search(step, act))


async def _search(step: Step, act: Search) -> None:
    act = await with_description(step, act)
    anchors = await _anchors(step, act)
    earlier, topic = step.memory.topic, next_topic(step.memory.topic, act)
    topic = _relative_to(step, act, topic, anchors)
    for rejected in anchors if act.relation == "rejected" else []:
        await step.shop.feedback.record(step.actor.shopper_id, rejected.id, "dislike")
    words = (value for criterion in topic.criteria for value in criterion.values)
    skills = step.choose_skills("retrieval", [*words, *topic.occasions])
    remembered = remembered_criteria(topic, await step.preferences())

    request, findings = await _find(step, act, topic, remembered, anchors)
    if findings.blocker and (
        wider := _without_earlier_wishes(act, topic, findings.blocker.criterion)
    ):
        topic = wider
        request, findings = await _find(step, act, topic, remembered, anchors)
    step.memory.topic = topic
    _send_criteria(step, request, findings)
    if not (act.no_questions or act.relation or topic.image_id):
        step.question = await narrowing_question(step, findings, skills)
    step.memory.questions_in_a_row = step.memory.questions_in_a_row + 1 if step.question else 0
    if step.question:
        return
    warner = await step.warner()
    unsuitable = await withheld(step.shop, request, findings, step.message)
    step.warn(warning for product in unsuitable for warning in warner.warnings(product))
    if findings.products:
        findings.products = list(map(warner.product, findings.products))
        is_new = topic.kind != earlier.kind
        show_products(step, request, findings, skills if is_new else [], act.relation == "more")
        if act.singles_out:
            step.memory.focus = step.memory.shown[:1]
    else:
        if unsuitable:
            report_unsuitable(step, findings, list(map(warner.product, unsuitable)))
        else:
            await report_nothing(step, findings)
        step.drop_acts_needing_results()
        if len(unsuitable) == 1:
            step.memory.focus, step.memory.subject = [unsuitable[0].id], "product"
        if findings.blocker and findings.blocker.criterion.facet == "kind":
            earlier.criteria = with_exclusions(earlier.criteria, topic.criteria)
            step.memory.topic = earlier


async def _find(
    step: Step, act: Search, topic: Topic, remembered: list[Criterion], anchors: Sequence[Product]
) -> tuple[SearchRequest, Findings]:
    request = request_for(act, topic, remembered, anchors)
    return request, await searched(step, request)


def _without_earlier_wishes(act: Search, topic: Topic, blocking: Criterion) -> Topic | None:
    """The topic without earlier wishes, where the message reads as well without them."""
    if act.relation or topic.image_id:
        return None
    # What was ruled out is never let back in unasked.
    alone = next_topic(Topic(criteria=[c for c in topic.criteria if c.excluded]), act)
    if blocking.facet == "price" and blocking not in alone.criteria and act.sort:
        return next_topic(topic, Search(lifted=[blocking]))  # "what's the cheapest, then?"
    # "Red jackets" after "jackets under $20" is a new request, if together they fit nothing.
    is_whole = alone.kind and act.scope == "refine" and blocking.facet != "kind"
    return alone if is_whole and len(alone.criteria) < len(topic.criteria) else None


async def _anchors(step: Step, act: Search) -> list[Product]:
    """The products that the search is relative to."""
    if act.products:
        return [product for ref in act.products for product in await chosen_products(step, ref)]
    if act.relation in (None, "more"):
        return []
    return [pick.product for pick in await picks_of(step, step.memory.focus or step.memory.shown)]


def _relative_to(step: Step, act: Search, topic: Topic, anchors: Sequence[Product]) -> Topic:
    if act.relation == "rejected":
        rejected = Criterion(facet="product", values=[p.id for p in anchors], excluded=True)
        return next_topic(topic, Search(criteria=[rejected]))
    if act.relation not in ("cheaper", "pricier") or any(c.facet == "price" for c in act.criteria):
        return topic
    # A cheaper jacket need not be cheaper than the socks on show.
    is_comparable = act.products or step.memory.topic.kind in (None, topic.kind)
    prices = sorted(product.price.amount for product in anchors if product.price)
    if not (is_comparable and prices):
        return topic
    bound = _price_beyond(prices, act.relation, smallest_unit(step.currency))
    return next_topic(topic, Search(criteria=[bound]))


def _price_beyond(prices: list[Decimal], relation: str, unit: Decimal) -> Criterion:
    """Cheaper than a whole list means cheaper than its middle: its cheapest may be the shop's."""
    if relation == "cheaper":
        return Criterion(facet="price", maximum=median_high(prices) - unit, source="inferred")
    return Criterion(facet="price", minimum=median_low(prices) + unit, source="inferred")


def _send_criteria(step: Step, request: SearchRequest, findings: Findings) -> None:
    labelled = [
        criterion.model_copy(update={"label": step.voice.criterion(criterion, step.currency)})
        for criterion in request.criteria
    ]
    asked = request.model_dump(include={"sort", "image_id"})
    step.emit(CriteriaCard(criteria=labelled, search_id=findings.search_id, **asked))
