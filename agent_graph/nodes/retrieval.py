"""Searches, then shows the products, asks what would narrow them, or says why there are none."""

from collections.abc import Sequence
from decimal import Decimal
from statistics import median_high

from agent_graph.events import Clarification, CriteriaCard
from agent_graph.nodes.details import answer_question
from agent_graph.nodes.results import report_nothing, show_products
from agent_graph.questions import WhatKind
from agent_graph.reading.acts import Ask, Search
from agent_graph.resolving.products import chosen_products, picks_of
from agent_graph.skills import Skill, in_language
from agent_graph.state import Topic
from agent_graph.step import Step, handles_act
from agent_graph.topics import next_topic, remembered_criteria
from shop.catalog.products import Product
from shop.money import smallest_unit
from shop.search.criteria import Criterion
from shop.search.matching import MOST_CRITERIA, Findings, SearchRequest
from shop.search.splits import best_split
from tools.catalog import search_products

CARDS = 5
MOST_QUESTIONS_IN_A_ROW = 2
IN_STOCK = Criterion(facet="stock", source="inferred")


@handles_act
async def retrieval(step: Step, act: Search | Ask) -> None:
    await (answer_question(step, act) if isinstance(act, Ask) else _search(step, act))


async def _search(step: Step, act: Search) -> None:
    anchors = await _anchors(step, act)
    earlier, topic = step.memory.topic, next_topic(step.memory.topic, act)
    topic = await _relative_to(step, act, topic, anchors)
    words = (value for criterion in topic.criteria for value in criterion.values)
    skills = step.skills("retrieval", [*words, *topic.occasions])
    remembered = remembered_criteria(topic, await step.preferences())

    request, findings = await _find(step, act, topic, remembered, anchors)
    if findings.blocker and (freed := _freed(act, topic, findings.blocker.criterion)):
        topic = freed
        request, findings = await _find(step, act, topic, remembered, anchors)
    step.memory.topic = topic
    _send_criteria(step, request)
    if await _asks_first(step, act, findings, skills):
        return
    step.memory.questions_in_a_row = 0
    if findings.products:
        is_new = topic.kind != earlier.kind
        show_products(step, request, findings, skills if is_new else [], act.relation == "more")
        if act.sort and not act.relation:  # "that one" is now the cheapest, or the lightest
            step.memory.focus = step.memory.shown[:1]
    else:
        await report_nothing(step, findings)
        if findings.blocker and findings.blocker.criterion.facet == "kind":
            step.memory.topic = earlier


async def _find(
    step: Step, act: Search, topic: Topic, remembered: list[Criterion], anchors: Sequence[Product]
) -> tuple[SearchRequest, Findings]:
    is_similar = act.relation == "similar"
    request = SearchRequest(
        criteria=[IN_STOCK, *topic.criteria, *remembered][:MOST_CRITERIA],
        sort="relevance" if is_similar else topic.sort,
        sort_by=topic.sort_by,
        limit=act.limit or CARDS,
        skip=[*topic.seen, *(product.id for product in anchors if is_similar)],
        similar_to=" ".join(product.title for product in anchors if is_similar),
    )
    return request, await step.use(search_products, request=request)


def _freed(act: Search, topic: Topic, blocking: Criterion) -> Topic | None:
    """The topic without earlier criteria, where the message reads as well without them."""
    alone = next_topic(Topic(), act)
    if (
        blocking.facet == "price"
        and blocking not in alone.criteria
        and act.sort
        and not act.relation
    ):
        return next_topic(topic, Search(lifted=[blocking]))  # "what's the cheapest, then?"
    # "Red jackets" after "jackets under $20" is a new request, if together they fit nothing.
    is_whole = alone.kind and act.scope == "refine" and blocking.facet != "kind"
    return alone if is_whole and alone.criteria != topic.criteria and not act.relation else None


async def _anchors(step: Step, act: Search) -> list[Product]:
    """The products that the search is relative to."""
    if act.products:
        return [product for ref in act.products for product in await chosen_products(step, ref)]
    if act.relation in (None, "more"):
        return []
    return [pick.product for pick in await picks_of(step, step.memory.focus or step.memory.shown)]


async def _relative_to(step: Step, act: Search, topic: Topic, anchors: Sequence[Product]) -> Topic:
    has_own_budget = any(criterion.facet == "price" for criterion in act.criteria)
    is_same_kind = topic.kind == step.memory.topic.kind or not step.memory.topic.kind
    if act.relation == "rejected":
        ids = [product.id for product in anchors]
        for product_id in ids:
            await step.shop.feedback.record(step.actor.shopper_id, product_id, "dislike")
        return next_topic(
            topic, Search(criteria=[Criterion(facet="product", values=ids, excluded=True)])
        )
    prices = sorted(product.price.amount for product in anchors if product.price)
    if (
        act.relation in ("cheaper", "pricier")
        and prices
        and (is_same_kind or act.products)
        and not has_own_budget
    ):
        unit = smallest_unit(step.currency)
        return next_topic(topic, Search(criteria=[_price_beyond(prices, act.relation, unit)]))
    return topic


def _price_beyond(prices: list[Decimal], relation: str, unit: Decimal) -> Criterion:
    """Cheaper than a whole list means cheaper than its middle: its cheapest may be the shop's."""
    if relation == "cheaper":
        return Criterion(facet="price", maximum=median_high(prices) - unit, source="inferred")
    return Criterion(
        facet="price", minimum=prices[(len(prices) - 1) // 2] + unit, source="inferred"
    )


async def _asks_first(step: Step, act: Search, findings: Findings, skills: Sequence[Skill]) -> bool:
    """A question helps only while it is unclear what kind of product is wanted."""
    memory = step.memory
    if not _is_vague(memory.topic, findings) or act.no_questions or act.relation:
        return False
    if findings.matches <= CARDS or memory.questions_in_a_row >= MOST_QUESTIONS_IN_A_ROW:
        return False
    questions = {q.about: q for skill in skills for q in skill.questions}
    split = await best_split(step.shop.database, findings.conditions, list(questions))
    if split is None:
        return False
    voice = step.voice
    if split.name in questions:
        text = in_language(questions[split.name].text, voice.language)
    else:
        text = voice.say("ask_narrower" if memory.questions_in_a_row else "ask_kind")
        text = voice.say("ask_brand") if split.facet == "brand" else text
    options = [voice.term(value) for value in split.values]
    step.question = WhatKind(
        prompt=Clarification(question=text, options=[*options, voice.say("dont_mind")]),
        criteria=[
            split.criterion(value, label)
            for value, label in zip(split.values, options, strict=True)
        ],
    )
    memory.questions_in_a_row += 1
    return True


def _is_vague(topic: Topic, findings: Findings) -> bool:
    telling = [
        criterion
        for criterion in topic.criteria
        if criterion.facet in ("kind", "brand", "feature", "measure")
        and not criterion.excluded
        and criterion not in findings.unmet
        and (criterion.strength != "hint" or len(topic.criteria) > 1)
    ]
    return not telling and topic.sort == "relevance"


def _send_criteria(step: Step, request: SearchRequest) -> None:
    labelled = [
        criterion.model_copy(update={"label": step.voice.criterion(criterion, step.currency)})
        for criterion in request.criteria
    ]
    step.emit(CriteriaCard(criteria=labelled, sort=request.sort))
