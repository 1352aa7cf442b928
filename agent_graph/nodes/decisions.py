"""Presents a decision: the winner, why it won, and whom it does not suit."""

from collections.abc import Iterator, Sequence

from agent_graph.events import FinalDecision
from agent_graph.skills import Skill
from agent_graph.step import Step
from shop.catalog.products import Product
from shop.recommend.decision import Decision, poor_reviews


def cheapest_of(products: Sequence[Product]) -> Product | None:
    """Returns None for a tie, or a single product."""
    amounts = [(product.price.amount, product) for product in products if product.price]
    lowest = [product for amount, product in amounts if amount == min(a for a, _ in amounts)]
    return lowest[0] if len(lowest) == 1 and len(products) > 1 else None


def tell_decision(
    step: Step, decision: Decision, products: list[Product], skills: Sequence[Skill]
) -> None:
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
    step.say_text(not_for)
    step.say_cautions(skills)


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
    if cheapest_of([winner, *others]) is winner:
        yield say("why_cheapest", price=step.voice.price(winner))


def _drawbacks(step: Step, winner: Product, others: list[Product]) -> Iterator[str]:
    say = step.voice.say
    if poor := poor_reviews(winner):
        text = step.voice.quotation(poor[0])
        yield say("not_for_critics", some=len(poor), count=winner.review_count, text=text)
    if (cheapest := cheapest_of([winner, *others])) and cheapest is not winner:
        yield say("not_for_budget", title=cheapest, price=step.voice.price(cheapest))
    if winner.rating is None:
        yield say("not_for_unproven")
    for other in others:
        if (other.rating or 0) > (winner.rating or 0):
            yield say("not_for_ratings", title=other, rating=other.rating)
