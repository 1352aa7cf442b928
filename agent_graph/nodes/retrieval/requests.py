"""Builds the request for a search act, and finds what that request leaves out as unsuitable."""

from collections.abc import Sequence
from contextlib import suppress

from agent_graph.acts import Act, Reference, Search
from agent_graph.context import Context
from agent_graph.nodes.retrieval.topics import next_topic, remembered_criteria
from agent_graph.state import Topic
from agent_graph.understanding.picks import Pick, names_beyond_doubt
from shop.catalog.products import Product
from shop.recommend.findings import Findings
from shop.recommend.matching import SearchRequest, find, find_unsuitable
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.shop import Shop
from tools.preferences import Preference

CARDS = 5
MOST_UNSUITABLE = 2  # to name in a reply
IN_STOCK = Criterion(facet="stock", source="inferred")


async def search_early(
    context: Context, act: Act, earlier: Topic, preferences: Sequence[Preference]
) -> None:
    """Search while a model is still reading. The tool reuses the result for the same request."""
    if isinstance(act, Search) and not (act.relation or act.products or earlier.image_id):
        topic = next_topic(earlier, act)
        request = request_for(act, topic, remembered_criteria(topic, preferences))
        with suppress(Exception):  # `retrieval` will meet the same fault, and report it
            context.found_early[request.model_dump_json()] = await find(context.shop, request)


async def unsuitable_matches(
    shop: Shop, request: SearchRequest, findings: Findings, message: str
) -> list[Product]:
    """Products left out as unsuitable that the shopper named, or that are the only matches."""
    unsuitable = [] if request.image_id or request.skip else await find_unsuitable(shop, request)
    words = [
        c for c in request.criteria if c.facet in ("kind", "brand", "feature") and not c.excluded
    ]
    return [
        product
        for product in unsuitable
        if findings.blocker
        or says(message, [product.title, *product.titles.values()])
        or (
            names_beyond_doubt(Pick(product), Reference(words=words, definite=False))
            # "Body lotion" is a whole category.
            and not all(says(" ".join(product.categories), c.wordings()) for c in words)
        )
    ][:MOST_UNSUITABLE]


def is_about_one(act: Search, anchors: Sequence[Product]) -> bool:
    """Whether it seeks an alternative to one product, or what goes with one."""
    return len(anchors) == 1 and act.relation in ("similar", "cheaper", "pricier", "goes_with")


def request_for(
    act: Search, topic: Topic, remembered: list[Criterion], anchors: Sequence[Product] = ()
) -> SearchRequest:
    is_similar = act.relation == "similar"
    compared = anchors if is_similar or is_about_one(act, anchors) else []
    # Whoever types a code wants to see that product, even if it is sold out.
    in_stock = [] if any(criterion.is_code for criterion in topic.criteria) else [IN_STOCK]
    return SearchRequest(
        criteria=[*in_stock, *topic.criteria, *remembered],
        sort="relevance" if is_similar else topic.sort,
        sort_by=topic.sort_by,
        limit=act.limit or CARDS,
        skip=[*topic.seen, *(product.id for product in compared)],
        similar_to=" ".join(product.title for product in compared),
        said="" if compared else topic.said,
        goes_with=topic.goes_with,
        need=topic.need,
        image_id=None if is_similar else topic.image_id,
    )
