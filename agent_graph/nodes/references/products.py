"""Turns a reference into a product. An ambiguous one becomes a question."""

from collections.abc import Sequence

from agent_graph.acts import Ask, Reference, Search
from agent_graph.events import Clarification
from agent_graph.questions import WhichProduct
from agent_graph.state import UNKNOWN_PRODUCT
from agent_graph.step import Step, StopAct
from agent_graph.understanding.picks import (
    Pick,
    at_position,
    fitting,
    mentioned,
    names_beyond_doubt,
    score,
)
from shop.catalog.products import Product
from shop.search.conditions import Mentions
from shop.search.criteria import Criterion
from shop.search.query import parse_query
from shop.search.ranking import Probe
from shop.search.tags import Place

MOST_OPTIONS = 8
NAMESAKES = 30


async def picks_of(step: Step, ids: Sequence[str], *, retired_too: bool = False) -> list[Pick]:
    """Where places are counted, a retired product must keep its own, or its neighbour gets it."""
    products = await step.shop.products.by_ids(ids)
    on_sale = {product.id for product in products}
    if retired_too and not on_sale.issuperset(ids):
        products = await step.shop.products.by_ids(ids, retired_too=True)
    return [Pick(product, is_retired=product.id not in on_sale) for product in products]


async def one_product(step: Step, reference: Reference) -> Product:
    return only_one(step, reference, await products_meant(step, reference)).product


async def chosen_products(step: Step, reference: Reference) -> list[Product]:
    """One product, unless the reference is to several."""
    picks = await products_meant(step, reference)
    is_plural = reference.how_many == "all" or (reference.how_many == "both" and len(picks) == 2)
    is_plural |= reference.how_many == "them" and bool(step.memory.focus) and not reference.words
    if isinstance(step.act, Ask) and len(mentioned(picks, step.message)) == len(picks) == 2:
        is_plural = True  # answering for both is quicker than asking which
    return [pick.product for pick in (picks if is_plural else [only_one(step, reference, picks)])]


async def products_meant(step: Step, reference: Reference) -> list[Pick]:
    """All that the reference may mean and that is on sale: at least one."""
    picks = await _referred_to(step, reference)
    retired = [pick.product for pick in picks if pick.is_retired]
    if len(retired) == len(picks) or reference.how_many != "one":
        for product in retired:
            step.say("retired", title=product)
    if len(retired) == len(picks):
        raise StopAct
    return [pick for pick in picks if not pick.is_retired]


async def _referred_to(step: Step, reference: Reference) -> list[Pick]:
    """What was shown is still meant once it is retired, and nothing else takes its place."""
    if reference.position:
        return await _by_position(step, reference, reference.position)
    if step.memory.focus == [UNKNOWN_PRODUCT] and _may_be_in_view(reference):
        raise step.give_up("unknown_in_view")
    if reference.product_ids or reference.words:
        return await _by_name(step, reference)
    for pool in _pools(step, reference):
        if found := fitting(await picks_of(step, pool, retired_too=True), reference):
            return found
    is_at_hand = len(step.memory.focus) == 1 and reference.among != "others"
    if is_at_hand and (focused := await picks_of(step, step.memory.focus, retired_too=True)):
        return focused  # so that the shopper hears what it does come in
    raise step.give_up("no_such_item" if step.memory.shown else "nothing_shown")


def _may_be_in_view(reference: Reference) -> bool:
    """True for "this" and "this shirt", which name no product."""
    if not reference.identifies:
        return True
    is_kind = bool(reference.words) and all(word.facet == "kind" for word in reference.words)
    is_one = reference.definite and reference.how_many == "one" and not reference.extreme
    return is_kind and is_one and not any(reference.product_ids)


def _pools(step: Step, reference: Reference) -> list[list[str]]:
    """Where to look for what has no name, nearest first. It is never in an earlier list."""
    memory = step.memory
    if reference.among == "others":
        pool = memory.compared or memory.shown
        return [[product_id for product_id in pool if product_id not in memory.focus]]
    if reference.how_many == "all":
        return [memory.compared, memory.shown, memory.focus]
    if reference.how_many == "both" or reference.extreme:
        return [memory.focus if len(memory.focus) > 1 else [], memory.compared, memory.shown]
    is_described = reference.choices and reference.definite and not reference.is_pronoun
    is_picked_out = is_described and memory.subject != "cart"
    if len(memory.focus) == 1 and not (is_picked_out and memory.focus[0] in memory.shown):
        return [memory.focus]
    return [memory.focus, memory.shown]


async def _by_position(step: Step, reference: Reference, position: int) -> list[Pick]:
    memory = step.memory
    lists = memory.lists if any(w.facet == "kind" for w in reference.words) else memory.lists[:1]
    if reference.among == "compared" and memory.compared:
        lists = [memory.compared]
    candidates: list[tuple[bool, list[Pick]]] = []
    for shown in lists:
        picks = await picks_of(step, shown, retired_too=True)
        if len(picks) < len(shown):  # deleted outright, so nothing is known of what stood there
            raise step.give_up("product_not_found")
        if found := fitting(picks, reference):
            candidates.append((len(found) * 2 > len(picks), found))
    if not candidates:
        raise step.give_up("no_such_item" if lists else "nothing_shown")
    # "The first belt" is in the latest list of belts, not in a later one that holds a belt.
    _, found = max(candidates, key=lambda candidate: candidate[0])
    # "Serum number 3" may count all the cards, and not only the serums.
    placed = at_position(found, position) or [
        pick for pick in found if [pick.product.id] == at_position(memory.shown, position)
    ]
    if not placed:
        raise step.give_up("no_such_position", position=abs(position), count=len(found))
    return placed


async def _by_name(step: Step, reference: Reference) -> list[Pick]:
    """The best fit anywhere. Among equals, what was seen last."""
    memory = step.memory
    pools = [
        memory.compared if reference.extreme else [],
        memory.shown,
        memory.focus,
        *memory.lists[1:],
    ]
    is_focused = len(memory.focus) == 1 and not reference.extreme and reference.how_many == "one"
    if is_focused:
        pools.insert(0, memory.focus)
    listed = [await picks_of(step, pool, retired_too=True) for pool in pools]
    seen = [found for picks in listed if (found := fitting(picks, reference))]
    if is_focused and reference.is_pronoun and (at_hand := fitting(listed[0], reference)):
        return at_hand  # the words only describe "it"
    if reference.product_ids and seen:  # and not a namesake that was never shown
        return max(seen, key=lambda found: score(found[0], reference) or 0)
    unseen = fitting(await _in_catalog(step, reference), reference)
    best = max([*seen, unseen], key=lambda found: score(found[0], reference) or 0 if found else -1)
    if best is not unseen or (reference.product_ids and unseen):
        return best
    is_named = bool(unseen) and names_beyond_doubt(unseen[0], reference)
    is_sure = len(unseen) == 1 and (is_named or reference.among != "named")
    if is_sure or (is_named and reference.definite and len(unseen) <= MOST_OPTIONS):
        return unseen
    if not reference.words:
        raise step.give_up("product_not_found")
    raise StopAct(instead=[search_for(reference)])


async def _in_catalog(step: Step, reference: Reference) -> list[Pick]:
    if reference.product_ids:
        return await picks_of(step, reference.product_ids, retired_too=True)
    wordings = [wording for word in reference.words for wording in word.wordings()]
    named = Mentions(phrases=wordings, places=[Place.TITLE, Place.CATEGORY])
    text = " ".join(value for word in reference.words for value in word.values)
    query = parse_query(text, step.shop.vocabulary.last_read)
    allowed = await step.shop.search.allowed([named])
    ranking = await step.shop.ranker.rank(Probe(query), allowed, NAMESAKES)
    return [Pick(product) for product in ranking.products]


def search_for(reference: Reference) -> Search:
    words = [word.model_copy(update={"strength": "preferred"}) for word in reference.words]
    kinds = [word for word in words if word.facet == "kind"] or words
    for word in words:
        word.facet = "kind" if word is kinds[-1] else "feature"
    kinds[-1].strength = "required"
    options = [
        Criterion(facet="option", name=choice.name, values=choice.values, label=choice.values[0])
        for choice in reference.choices
        if choice.name
    ]
    return Search(criteria=[*words, *options], sort=reference.extreme, scope="fresh")


def slot_of(step: Step, reference: Reference) -> int:
    return next(slot for slot, other in enumerate(step.act.references) if other is reference)


def only_one(step: Step, reference: Reference, picks: Sequence[Pick]) -> Pick:
    # In "the ukulele sounds nice. Is it loud?", another sentence says which. A write needs more.
    if len(picks) > 1 and isinstance(step.act, Ask | Search):
        picks = mentioned(picks, step.message)
    if len(picks) == 1:
        return picks[0]
    picks, voice = picks[:MOST_OPTIONS], step.voice
    labels = [
        voice.item(p.product.title, p.product.titles, p.variant.options if p.variant else {})
        for p in picks
    ]
    if len(set(labels)) < len(labels):
        labels = [f"{n}. {labels[n - 1]}, {voice.price(p.product)}" for n, p in enumerate(picks, 1)]
    raise StopAct(
        WhichProduct(
            prompt=Clarification(question=voice.say("which_product"), options=labels),
            act=step.act,
            slot=slot_of(step, reference),
            candidates=[pick.key for pick in picks],
        )
    )
