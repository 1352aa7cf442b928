"""Finds the passages that the cards of a search give as their reasons."""

import asyncio
from collections.abc import Sequence

from agent_graph.step import Step
from shop.answers.overlap import keywords
from shop.catalog.products import Product
from shop.recommend.matching import SearchRequest
from shop.recommend.prose import Prose
from shop.recommend.reasons import Request, evidence_for
from shop.search.passages import Passage

BY_MEANING = 2  # the first cards; the rest go by shared words, to keep a search quick
FILLER_WORDS = 3  # that a plain request has beside its criteria: "I am looking for", "under"


async def search_evidence(
    step: Step, search: SearchRequest, products: Sequence[Product]
) -> dict[str, list[Passage]]:
    """By product id."""
    if not products:
        return {}
    tells_more = len(keywords(search.said)) > len(search.criteria) + FILLER_WORDS
    story = search.need or (search.said if tells_more else "")
    request = Request(search.criteria, search.sort_by, story)
    prose = await Prose.open(step.shop, step.voice.language, story, products[0])

    def choose() -> dict[str, list[Passage]]:
        return {
            product.id: evidence_for(
                product, request, prose if rank < BY_MEANING else prose.by_words
            )
            for rank, product in enumerate(products)
        }

    return await asyncio.to_thread(choose)


def plain_evidence(step: Step, product: Product) -> list[Passage]:
    """For a card that no search asked for. It runs no model."""
    prose = Prose(step.voice.language, step.shop.vocabulary.last_read.boilerplate)
    return evidence_for(product, Request(), prose)


def reason_from(step: Step, evidence: Sequence[Passage]) -> str:
    """The items of a description's list have no full stops to keep them apart."""
    *most, last = map(step.voice.passage, evidence)
    closed = (
        text if text[-1:] in ".!?。！？”" else step.voice.say("full_stop", text=text)
        for text in most
    )
    return step.voice.prose([*closed, last])
