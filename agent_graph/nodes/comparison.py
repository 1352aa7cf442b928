"""Compares products, and decides between them."""

from collections.abc import Sequence

from agent_graph.acts import Advise, Compare, Decide, Reference, Search
from agent_graph.nodes.decisions import tell_decision
from agent_graph.nodes.differences import tell_differences
from agent_graph.nodes.references.products import one_product, picks_of, products_meant
from agent_graph.nodes.retrieval.topics import remembered_criteria, with_exclusions
from agent_graph.skills import Skill
from agent_graph.step import Step, StopAct, handles_act
from agent_graph.understanding.picks import fitting
from shop.catalog.products import Product
from shop.recommend.comparison import MAX_ITEMS
from shop.recommend.decision import Decision, decide
from shop.search.criteria import Criterion
from shop.text.comparatives import comparatives_in


@handles_act
async def comparison(step: Step, act: Compare | Decide) -> None:
    products = await _candidates(step, act)
    subjects = [text for product in products for text in product.categories or [product.title]]
    skills = step.choose_skills("comparison", subjects)
    topic, stated = step.memory.topic, act.criteria if isinstance(act, Decide) else []
    criteria = [*topic.criteria, *stated]
    topic.criteria = with_exclusions(topic.criteria, stated)
    warner = await step.warner(criteria)
    products = list(map(warner.product, products))
    if isinstance(act, Compare):
        await tell_differences(step, products, skills, warner)
        suitable, is_hard = list(filter(warner.allows, products[:MAX_ITEMS])), True
        decision = None
    else:
        step.warn(warning for product in products for warning in product.warnings)
        if not (suitable := list(filter(warner.allows, products))):
            step.memory.focus, step.memory.subject = [p.id for p in products], "product"
            raise step.give_up("not_recommended", titles=products)
        decision = await tell_decision(step, act, suitable, skills)
        suitable = [p for p in suitable if any(s.product_id == p.id for s in decision.scores)]
        is_hard = decision.confidence != "high"
    # A message that goes on to something else has no use for advice.
    if is_hard and len(suitable) > 1 and step.context.gateway and step.is_last:
        decision = decision or await _scored(step, suitable, criteria)
        step.queue_next(await _advice_request(step, suitable, decision, criteria, skills))


async def _scored(step: Step, products: list[Product], criteria: list[Criterion]) -> Decision:
    feedback = await step.shop.feedback.for_shopper(step.actor.shopper_id)
    return decide(products, criteria, feedback, step.memory.shown)


async def _advice_request(
    step: Step,
    products: list[Product],
    decision: Decision,
    criteria: list[Criterion],
    skills: Sequence[Skill],
) -> Advise:
    best = [score.product_id for score in decision.scores[:MAX_ITEMS]]
    remembered = remembered_criteria(step.memory.topic, await step.preferences())
    return Advise(
        question=step.message,
        candidates=[product.summary() for product in products if product.id in best],
        winner_id=best[0],
        criteria=[*criteria, *remembered],
        skills=[skill.name for skill in skills],
        needs_care=any(skill.cautions or skill.compatibility for skill in skills),
    )


async def _candidates(step: Step, act: Compare | Decide) -> list[Product]:
    if sum(reference.position is not None for reference in act.products) > 1:
        # In "which is warmer, the first or the second?", "warmer" is no third product.
        act.products = [r for r in act.products if not _is_a_quality(r)]
    try:
        if len(act.products) == 1:
            products = [pick.product for pick in await products_meant(step, act.products[0])]
        else:
            products = [await one_product(step, reference) for reference in act.products]
    except StopAct as outcome:
        if outcome.instead and len(act.products) == 1:  # "compare your tents" finds them first
            outcome.instead = [*outcome.instead, act.model_copy(update={"products": []})]
        raise
    if len(products) == 1 and isinstance(act, Compare):
        products = await _with_rivals(step, products[0])
    if not products:
        products = await _last_shown(step, act)
    return list({product.id: product for product in products}.values())


def _is_a_quality(reference: Reference) -> bool:
    said = " ".join(word.label for word in reference.words)
    return reference.position is None and bool(comparatives_in(said))


async def _with_rivals(step: Step, product: Product) -> list[Product]:
    """One product is set against those under discussion, or else against the rest of its list."""
    discussed = [other for other in step.memory.focus if other != product.id]
    listed = [other for other in step.memory.shown if other != product.id][: MAX_ITEMS - 1]
    rivals = [pick.product for pick in await picks_of(step, discussed or listed)]
    return [*rivals, product] if discussed else [product, *rivals]


async def _last_shown(step: Step, act: Compare | Decide) -> list[Product]:
    picks = await picks_of(step, step.memory.compared or step.memory.shown)
    if isinstance(act, Decide):
        kinds = [criterion for criterion in act.criteria if criterion.facet == "kind"]
        has_budget = any(criterion.facet == "price" for criterion in act.criteria)
        if has_budget or (kinds and not fitting(picks, Reference(words=kinds))):
            raise StopAct(instead=[Search(criteria=act.criteria), Decide()])
    if not picks or step.memory.offer:
        raise step.give_up("nothing_shown")
    return [pick.product for pick in picks]
