"""What to get instead of a product, or a size or colour, that is sold out."""

from collections.abc import Sequence

from agent_graph.acts import Reference, Search
from agent_graph.nodes.retrieval.requests import request_for
from agent_graph.nodes.retrieval.topics import remembered_criteria
from agent_graph.state import Topic
from agent_graph.step import Step
from shop.catalog.products import Product, Variant, options_of
from shop.recommend.alternatives import same_audience, same_kind
from shop.recommend.matching import find

MOST_NAMED = 2


async def offer_instead(step: Step, product: Product, wanted: Sequence[Variant] = ()) -> None:
    """Names other sizes or colours, or else other products. Silent if `wanted` can be had."""
    if any(variant.in_stock for variant in wanted):
        return
    if product.in_stock:
        say_what_is_left(step, product, wanted)
    elif others := await substitutes_for(step, product, MOST_NAMED):
        voice = step.voice
        named = [voice.say("priced", title=other, price=voice.price(other)) for other in others]
        step.say("closest_in_stock", what=named)
        step.memory.offer = Search(
            relation="similar", products=[Reference(product_ids=[product.id])]
        )


async def substitutes_for(step: Step, product: Product, limit: int) -> list[Product]:
    """Of its kind, in stock, and with nothing that the shopper must avoid."""
    if not (kind := same_kind(product)):
        return []
    topic = Topic(criteria=[*kind, *same_audience(product), *step.memory.topic.lasting_exclusions])
    remembered = remembered_criteria(topic, await step.preferences())
    request = request_for(Search(relation="similar", limit=limit), topic, remembered, [product])
    return (await find(step.shop, request)).products


def say_what_is_left(step: Step, product: Product, wanted: Sequence[Variant]) -> None:
    """Changes one option at a time: other colours in that size, and other sizes in that colour."""
    voice = step.voice
    left = [variant for variant in product.variants if variant.in_stock]
    chosen = {name: values[0] for name, values in options_of(wanted).items() if len(values) == 1}
    sentences = []
    for name in chosen:
        kept = {other: value for other, value in chosen.items() if other != name}
        near = [variant for variant in left if kept.items() <= variant.options.items()]
        if values := options_of(near).get(name):
            item = voice.item(product.title, product.titles, kept)
            available = voice.listed(map(voice.term, values), "or_gap")
            sentences.append(voice.say("comes_in", item=item, available=available))
    if not sentences:
        nearest = (voice.item(product.title, product.titles, v.options) for v in left[:MOST_NAMED])
        sentences = [voice.say("we_sell", what=list(nearest))]
    step.say_text(voice.prose(sentences))
