"""Reads a message that gives a measurement or a foreign size as if it gave the shop's own."""

from collections.abc import Awaitable, Callable, Sequence
from copy import deepcopy
from dataclasses import replace

from agent_graph.acts import Act, Ask, Consult, EditCart, ReadAct, Reading, Reference, Search
from agent_graph.questions import WhichOption
from agent_graph.understanding.keyless.exclusions import allergies_among
from agent_graph.understanding.picks import at_position
from agent_graph.understanding.reader import Message
from agent_graph.understanding.slots.choices import size_choice
from agent_graph.understanding.slots.moods import asks
from agent_graph.understanding.slots.references import references_in
from agent_graph.understanding.slots.tagger import spans_of
from shop.documents.sizes.fitting import Fit, sizes_of
from shop.documents.sizes.stated import sizes_in, with_local_system, with_size
from shop.documents.terms import goods_in
from shop.search.criteria import Criterion
from shop.shop import Shop


async def read_by_size_guide(
    message: Message, shop: Shop, read: Callable[[Message], Awaitable[Reading]]
) -> Reading | None:
    """None if no chart has the size. If the guide leaves it open, the cart is not changed."""
    said, is_bare = message.text, not sizes_in(message.text)
    if is_bare:
        said = with_local_system(said, message.situation.vocabulary.currency)
    if message.fields is not None or not sizes_in(said):
        return None
    ids = _at_hand(message)
    fits = await shop.sizes.fits(said, await shop.products.by_ids(ids))
    if not fits or (is_bare and not _is_foreign(said, fits)):
        return None
    size, *others = dict.fromkeys(size for fit in fits for size in fit.sizes)
    text = with_size(said, None if others else size)
    spans = spans_of(text, message.situation.vocabulary)
    # "What is a US 8 here?" chooses no size.
    question = None if others or asks(message.spans) else deepcopy(message.question)
    reading = await read(replace(message, text=text, spans=spans, question=question))
    goes_on = any(_goes_on(act, message, is_settled=not others) for act in reading.acts)
    acts: list[ReadAct] = [a for a in reading.acts if goes_on and a.act not in ("remember", "chat")]
    acts = [act for act in acts if not (others and Reading(acts=[act]).writes)]
    for search in (act for act in acts if isinstance(act, Search) and not others):
        if all(criterion.name != "size" for criterion in search.criteria):  # "I'm a ..." is a story
            values = size_choice(size).values
            search.criteria.append(
                Criterion(facet="option", name="size", values=values, label=size)
            )
    conversion = Consult(question=said, products=[Reference(product_ids=ids)] if ids else [])
    conversion.converts = "in_passing" if acts else "size"
    is_news = not acts or any(fit.converts for fit in fits)
    return Reading.exact(*allergies_among(reading.acts), *[conversion] * is_news, *acts)


def _is_foreign(said: str, fits: Sequence[Fit]) -> bool:
    """Whether the goods are known, and are not sold in the size that was given."""
    figures = {f"{size.value:g}" for size in sizes_in(said)}
    sold = {size for fit in fits for product in fit.products for size in sizes_of(product)}
    is_known = bool(sold or goods_in(said))
    return is_known and figures.isdisjoint(sold) and all(fit.converts for fit in fits)


def _at_hand(message: Message) -> list[str]:
    if isinstance(message.question, WhichOption):
        return [item.product_id for item in message.question.items]
    memory = message.memory
    for reference in references_in(message.spans):
        if ids := reference.product_ids or at_position(memory.shown, reference.position or 0):
            return ids
    return memory.focus or memory.shown


def _goes_on(act: Act, message: Message, is_settled: bool) -> bool:
    """Whether the shopper wants more than to hear their size."""
    if isinstance(act, Search):
        is_refining = is_settled and message.situation.subject == "list"
        return is_refining or any(criterion.is_kind for criterion in act.criteria)
    is_named = isinstance(act, Ask) and any(reference.words for reference in act.products)
    return is_settled and (is_named or isinstance(act, EditCart))
