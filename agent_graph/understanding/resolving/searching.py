"""Turns a search act into a request, and runs that on a back end that may fail."""

import logging
from collections.abc import Sequence
from contextlib import suppress

import psycopg

from agent_graph.acts import Act, Reference, Search
from agent_graph.context import Context
from agent_graph.state import Topic
from agent_graph.step import Step
from agent_graph.understanding.resolving.picks import Pick, names_beyond_doubt
from agent_graph.understanding.resolving.topics import next_topic, remembered_criteria
from shop.catalog.products import Product
from shop.infra.errors import ShopError
from shop.recommend.matching import Findings, SearchRequest, find, find_unsuitable
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.shop import Shop
from tools.catalog import search_products
from tools.preferences import Preference

CARDS = 5
MOST_WITHHELD = 2  # to name in a reply
IN_STOCK = Criterion(facet="stock", source="inferred")

log = logging.getLogger(__name__)


async def searched(step: Step, request: SearchRequest) -> Findings:
    try:
        findings: Findings = await step.use(search_products, request=request)
    except (ShopError, psycopg.OperationalError):  # after an outage, the whole turn is run again
        raise
    except Exception:  # the back end may be a model, an index or a server
        log.exception("A search failed")
        raise step.failure("search") from None
    return findings


async def search_early(
    context: Context, act: Act, earlier: Topic, preferences: Sequence[Preference]
) -> None:
    """Run a search that may be wanted. The tool takes its result if the request is the same."""
    if isinstance(act, Search) and not (act.relation or act.products or earlier.image_id):
        topic = next_topic(earlier, act)
        request = request_for(act, topic, remembered_criteria(topic, preferences), [])
        with suppress(Exception):  # the search proper will meet the fault again, and report it
            context.found_early[request.model_dump_json()] = await find(context.shop, request)


async def withheld(
    shop: Shop, request: SearchRequest, findings: Findings, message: str
) -> list[Product]:
    """What a search left out as unsuitable, though it was named, or is all that would fit."""
    unsuitable = [] if request.image_id or request.skip else await find_unsuitable(shop, request)
    words = [
        c for c in request.criteria if c.facet in ("kind", "brand", "feature") and not c.excluded
    ]
    return [
        product
        for product in unsuitable
        if findings.blocker
        or says(message, [product.title, *product.titles.values()])
        or names_beyond_doubt(Pick(product), Reference(words=words, definite=False))
    ][:MOST_WITHHELD]


def request_for(
    act: Search, topic: Topic, remembered: list[Criterion], anchors: Sequence[Product]
) -> SearchRequest:
    is_similar = act.relation == "similar"
    return SearchRequest(
        criteria=[IN_STOCK, *topic.criteria, *remembered],
        sort="relevance" if is_similar else topic.sort,
        sort_by=topic.sort_by,
        limit=act.limit or CARDS,
        skip=[*topic.seen, *(product.id for product in anchors if is_similar)],
        similar_to=" ".join(product.title for product in anchors if is_similar),
        image_id=None if is_similar else topic.image_id,
    )
