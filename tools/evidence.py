"""Tools that give a product's texts as passages, the most relevant first."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from shop.search.passages import Passage, reviews_of, says
from shop.search.statements import listing_passages
from shop.text.glossary import glossary
from tools.base import Runtime, context_of, shop_tool

GOLDEN_RATIO = 1.618034

Topics = Annotated[list[Annotated[str, Field(max_length=60)]], Field(max_length=8)]


def _relevant_first(passages: Sequence[Passage], topics: Sequence[str]) -> list[Passage]:
    wordings = [glossary().wordings(topic, covered=True) for topic in topics]
    return sorted(passages, key=lambda p: -sum(says(f"{p.name} . {p.text}", w) for w in wordings))


@shop_tool("read")
async def read_listing(
    product_id: str, runtime: Runtime, about: Topics | None = None
) -> tuple[str, list[Passage]]:
    """Read a product's attributes, FAQs and description, starting with the words in `about`."""
    product = await context_of(runtime).shop.products.get(product_id)
    return product.title, _relevant_first(listing_passages(product, ""), about or [])


@shop_tool("read")
async def read_reviews(
    product_id: str, runtime: Runtime, about: Topics | None = None
) -> tuple[str, list[Passage]]:
    """Read a fair sample of a product's reviews, starting with the words in `about`."""
    product = await context_of(runtime).shop.products.get(product_id)
    return product.title, _relevant_first(_in_sample_order(reviews_of(product)), about or [])


def _in_sample_order(passages: Sequence[Passage]) -> list[Passage]:
    """Order reviews so that the first few have about the same spread of ratings as all of them."""
    by_rating = sorted(passages, key=lambda review: review.rating or 0)
    # The middle one, and then steps of the golden ratio, which leave the smallest gaps.
    middle = len(by_rating) // 2
    places = sorted(range(len(by_rating)), key=lambda place: (place - middle) * GOLDEN_RATIO % 1)
    return [by_rating[place] for place in places]
