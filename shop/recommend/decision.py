"""Scores a few products to recommend one. docs/conversation.md describes the score."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from pydantic import BaseModel

from shop.accounts.feedback import Signal
from shop.catalog.products import Product
from shop.search.criteria import Criterion
from shop.search.passages import Passage, reviews_of
from shop.search.statements import has

WEIGHTS = {"relevance": 0.15, "fit": 0.35, "feedback": 0.2, "evidence": 0.3, "risks": -0.5}
# A Bayesian average: each product starts with these reviews, so that one rave proves little.
PRIOR_REVIEWS, PRIOR_RATING = 3, 3.5
POOR_RATING = 2
HIGH_LEAD, MEDIUM_LEAD = 0.1, 0.03  # over the runner-up, for each level of confidence


class Score(BaseModel):
    """Each part runs from 0 to 1."""

    product_id: str
    relevance: float
    fit: float
    feedback: float
    evidence: float
    risks: float
    total: float


class Merit(NamedTuple):
    """How well a product meets one wish."""

    support: float  # 1 in full, 0 if the listing is silent, and below 0 if it says otherwise
    weight: float = 1


class Decision(BaseModel):
    scores: list[Score]  # best first
    confidence: Literal["high", "medium", "low"]


def decide(
    products: Sequence[Product],
    criteria: Sequence[Criterion],
    feedback: Mapping[str, Signal],
    ranking: Sequence[str],
    merits: Mapping[str, Sequence[Merit]] | None = None,
) -> Decision:
    """`products` are all suitable, and `ranking` is the order in which search showed them.

    `merits`, by product id, take the place of looking for the words of the features asked for.
    """
    facets = ("brand", "option") if merits else ("feature", "brand", "option")
    wishes = [c for c in criteria if c.facet in facets and not c.excluded]
    cheapest = min((p.price.amount for p in products if p.price), default=0)
    scores = []
    for product in products:
        place = ranking.index(product.id) if product.id in ranking else len(ranking)
        cheapness = float((cheapest + 1) / (product.price.amount + 1)) if product.price else 0
        own = [Merit(has(product, wish.wordings())) for wish in wishes]
        own += merits[product.id] if merits else []
        met, asked = sum(m.support * m.weight for m in own), sum(m.weight for m in own)
        parts = {
            "relevance": 1 / (1 + place / 4),
            "fit": max(1 + 2 * met + cheapness, 0) / (2 + 2 * asked),
            "feedback": {"like": 1, "dislike": 0, None: 0.5}[feedback.get(product.id)],
            "evidence": _rating(product) / 5,
            "risks": _risks(product),
        }
        parts["total"] = sum(WEIGHTS[name] * part for name, part in parts.items())
        scores.append(Score(product_id=product.id, **{n: round(p, 3) for n, p in parts.items()}))
    scores.sort(key=lambda score: (-score.total, score.product_id))
    margin = scores[0].total - scores[1].total if len(scores) > 1 else 0
    return Decision(
        scores=scores,
        confidence="high" if margin >= HIGH_LEAD else "medium" if margin >= MEDIUM_LEAD else "low",
    )


def _rating(product: Product) -> float:
    ratings = [review.rating for review in product.reviews if review.rating is not None]
    return (sum(ratings) + PRIOR_REVIEWS * PRIOR_RATING) / (len(ratings) + PRIOR_REVIEWS)


def poor_reviews(product: Product) -> list[Passage]:
    return [r for r in reviews_of(product) if r.rating is not None and r.rating <= POOR_RATING]


def _risks(product: Product) -> float:
    if not (product.in_stock and product.price):
        return 1
    return len(poor_reviews(product)) / (len(product.reviews) + PRIOR_REVIEWS) / 3
