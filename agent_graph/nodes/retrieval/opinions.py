"""Tells what reviewers think of a product as a whole."""

from agent_graph.replies.answers import quoted
from agent_graph.step import Step
from shop.answers.listings import POOR_RATING
from shop.catalog.products import Product
from shop.search.passages import GOOD_RATING, reviews_of


def tell_reviews(step: Step, product: Product, *, complaints: bool) -> None:
    voice, count, rating = step.voice, product.review_count, product.rating
    reviews = reviews_of(product, voice.language)
    if not reviews:
        step.say("no_reviews", title=product)
        return
    if rating is None:
        step.say("reviews_unrated", title=product, count=count, text=quoted(voice, reviews[0]))
        return
    step.say("reviews_are", title=product, rating=rating, count=count)
    rated = [(review.rating, review) for review in reviews if review.rating is not None]
    written = [pair for pair in rated if pair[1].text or pair[1].name]
    poor = sum(stars <= POOR_RATING for stars, _ in rated)
    praise = [(abs(stars - rating), review) for stars, review in written if stars >= GOOD_RATING]
    if complaints:
        step.say("complaints_are" if poor else "no_complaints", some=poor, count=count)
    elif praise:
        step.say("a_review_says", text=quoted(voice, min(praise, key=lambda pair: pair[0])[1]))
    if critical := [pair for pair in written if pair[0] < GOOD_RATING]:
        step.say("most_critical", text=quoted(voice, min(critical, key=lambda pair: pair[0])[1]))
