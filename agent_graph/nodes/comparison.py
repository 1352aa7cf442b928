"""Compares products, and decides between them."""

from collections.abc import Iterator, Sequence

from agent_graph.events import CompareCard, FinalDecision
from agent_graph.reading.acts import Compare, Decide, Reference, Search
from agent_graph.resolving.picks import fitting
from agent_graph.resolving.products import one_product, picks_of, products_meant
from agent_graph.skills import Skill, in_language
from agent_graph.step import Step, Unresolved, handles_act
from shop.catalog.products import Product
from shop.comparison import FEWEST, MOST, Comparison
from shop.decision import Decision, decide, poor_reviews
from tools.catalog import compare_products


@handles_act
async def comparison(step: Step, act: Compare | Decide) -> None:
    products = await _candidates(step, act)
    subjects = [text for product in products for text in product.categories or [product.title]]
    skills = step.skills("comparison", subjects)
    if isinstance(act, Compare):
        await _compare(step, products, skills)
    else:
        await _decide(step, act, products, skills)


async def _candidates(step: Step, act: Compare | Decide) -> list[Product]:
    memory = step.memory
    try:
        if len(act.products) == 1:
            products = [pick.product for pick in await products_meant(step, act.products[0])]
        else:
            products = [await one_product(step, reference) for reference in act.products]
    except Unresolved as outcome:
        if outcome.instead and len(act.products) == 1:  # "compare your tents" finds them first
            outcome.instead = [*outcome.instead, act.model_copy(update={"products": []})]
        raise
    if len(products) == 1 and isinstance(act, Compare):  # "and how does the third compare?"
        products = [*(pick.product for pick in await picks_of(step, memory.focus)), *products]
    if not products:
        products = await _on_show(step, act)
    return list({product.id: product for product in products}.values())


async def _on_show(step: Step, act: Compare | Decide) -> list[Product]:
    picks = await picks_of(step, step.memory.compared or step.memory.shown)
    if isinstance(act, Decide):
        kinds = [criterion for criterion in act.criteria if criterion.facet == "kind"]
        has_budget = any(criterion.facet == "price" for criterion in act.criteria)
        if has_budget or (kinds and not fitting(picks, Reference(words=kinds))):
            raise Unresolved(instead=[Search(criteria=act.criteria), Decide()])
    if not picks or step.memory.offer:
        raise step.give_up("nothing_shown")
    return [pick.product for pick in picks]


async def _compare(step: Step, products: list[Product], skills: Sequence[Skill]) -> None:
    if len(products) < FEWEST:
        raise step.give_up("need_two")
    if len(products) > MOST:
        step.say("compared_first", limit=MOST)
    products = products[:MOST]
    ids = [product.id for product in products]
    rows = [row for skill in skills for row in skill.rows]
    table: Comparison = await step.use(compare_products, product_ids=ids, first_rows=rows)
    for row in table.rows:
        row.label = step.voice.term(row.name, is_name=True)
    step.emit(CompareCard(products=table.products, rows=table.rows))
    step.memory.focus = step.memory.compared = ids
    step.memory.subject = "product"
    step.memory.note(step.say("compared", titles=products))
    if cheapest := _cheapest(products):
        step.say("cheapest_of", title=cheapest, price=step.voice.price(cheapest))


def _cheapest(products: Sequence[Product]) -> Product | None:
    """None in a tie."""
    amounts = [(product.price.amount, product) for product in products if product.price]
    lowest = [product for amount, product in amounts if amount == min(a for a, _ in amounts)]
    return lowest[0] if len(lowest) == 1 and len(products) > 1 else None


async def _decide(
    step: Step, act: Decide, products: list[Product], skills: Sequence[Skill]
) -> None:
    feedback = await step.shop.feedback.of(step.actor.shopper_id)
    criteria = [*step.memory.topic.criteria, *act.criteria]
    decision = decide(products, criteria, feedback, step.memory.shown)
    by_id = {product.id: product for product in products}
    winner, *others = (by_id[score.product_id] for score in decision.scores)
    why = step.voice.prose(_merits(step, decision, winner, others)) or step.voice.say("why_ranked")
    not_for = next(_drawbacks(step, winner, others), step.voice.say("not_for_nobody"))
    step.emit(
        FinalDecision(
            product_id=winner.id,
            why=why,
            not_for=not_for,
            confidence=decision.confidence,
            scores=decision.scores,
        )
    )
    step.memory.focus, step.memory.subject = [winner.id], "product"
    step.memory.note(step.say("decided", title=winner, why=why))
    if others and decision.confidence == "low":
        step.say("close_call", title=others[0])
    step.tell(not_for)
    for caution in (caution for skill in skills for caution in skill.cautions):
        step.tell(in_language(caution, step.voice.language))


def _merits(
    step: Step, decision: Decision, winner: Product, others: list[Product]
) -> Iterator[str]:
    say = step.voice.say
    if decision.met:
        yield say("why_fits", what=[criterion.label for criterion in decision.met])
    if decision.scores[0].feedback == 1:
        yield say("why_liked")
    if winner.rating is not None:
        yield say("why_rated", rating=winner.rating, count=winner.review_count)
    if _cheapest([winner, *others]) is winner:
        yield say("why_cheapest", price=step.voice.price(winner))


def _drawbacks(step: Step, winner: Product, others: list[Product]) -> Iterator[str]:
    say = step.voice.say
    if poor := poor_reviews(winner):
        text = step.voice.quotation(poor[0])
        yield say("not_for_critics", some=len(poor), count=winner.review_count, text=text)
    if (cheapest := _cheapest([winner, *others])) and cheapest is not winner:
        yield say("not_for_budget", title=cheapest, price=step.voice.price(cheapest))
    if winner.rating is None:
        yield say("not_for_unproven")
    for other in others:
        if (other.rating or 0) > (winner.rating or 0):
            yield say("not_for_ratings", title=other, rating=other.rating)
