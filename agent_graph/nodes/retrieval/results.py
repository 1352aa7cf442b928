"""Presents what a search found, or why it found nothing."""

from collections.abc import Iterator, Sequence

from agent_graph.acts import Choice, Search
from agent_graph.events import ProductCard
from agent_graph.nodes.retrieval.needs import say_nothing_helps, say_what_helps
from agent_graph.skills import Skill, in_language
from agent_graph.step import Step
from agent_graph.understanding.picks import variants_with
from shop.catalog.products import Product
from shop.infra.money import Money
from shop.recommend.matching import Blocker, Findings, SearchRequest
from shop.search.criteria import Criterion
from shop.search.passages import evidence_for, says
from shop.search.splits import best_split
from shop.text.atoms import key_of


def send_card(step: Step, rank: int, product: Product, criteria: Sequence[Criterion] = ()) -> None:
    step.warn(product.warnings)
    wanted = [c for c in criteria if c.facet in ("feature", "option") and not c.excluded]
    topics = [criterion.wordings() for criterion in wanted]
    evidence = evidence_for(product, topics, step.voice.language)
    summary = product.summary()
    for color in (c for c in wanted if c.name == "color"):
        variants = variants_with(
            product, product.variants, Choice(name="color", values=color.wordings())
        )
        summary.image = next((v.image for v in variants if v.image), summary.image)
    reason = step.voice.prose(map(step.voice.passage, evidence))
    step.emit(ProductCard(rank=rank, product=summary, reason=reason, evidence=evidence))


def _labels(step: Step, criteria: Sequence[Criterion]) -> str:
    """As in "jackets (red, under $80.00)"."""
    voice, gap = step.voice, step.voice.say("list_gap")
    named = [c for c in criteria if c.facet not in ("stock", "product") and c.strength != "hint"]
    kinds = [c for c in criteria if c.is_code or (c in named and c.facet == "kind")]
    kind = gap.join(voice.criterion(c, step.currency) for c in kinds)
    rest = gap.join(voice.criterion(c, step.currency) for c in named if c.facet != "kind")
    return voice.say("item", title=kind, options=rest) if kind and rest else kind or rest


def show_products(
    step: Step, request: SearchRequest, findings: Findings, skills: Sequence[Skill], is_more: bool
) -> None:
    products = findings.products
    for rank, product in enumerate(products, 1):
        send_card(step, rank, product, request.criteria)
    step.memory.show([product.id for product in products])
    not_by_all = [*findings.unmet, *findings.partly_met]
    met = [criterion for criterion in request.criteria if criterion not in not_by_all]
    unmet = [criterion for criterion in findings.unmet if criterion.source == "said"]
    what = _labels(step, [criterion for criterion in met if criterion.source != "remembered"])
    if findings.help and not is_more:
        say_what_helps(step, findings.help, products)
    elif any(criterion.is_kind for criterion in unmet):
        step.say("unlisted", what=_labels(step, unmet))
        unmet = []
    else:
        step.say("found_more" if is_more else _opening(step, request, findings, what), what=what)
    step.memory.note(
        what or step.voice.listed(product.title_in(step.voice.language) for product in products)
    )
    if missing := [criterion for criterion in unmet if not _mentioned(criterion, products)]:
        step.say("unmet", what=_labels(step, missing))
    elif findings.partly_met:
        step.say("partly_met", what=_labels(step, findings.partly_met))
    if remembered := [criterion for criterion in met if _was_used(criterion, products)]:
        step.say("remembered", what=_labels(step, remembered))
    step.say_cautions(skills)
    if findings.matches > len(products) and not is_more:
        _offer_refinement(step, request.criteria, products, skills)


def _opening(step: Step, request: SearchRequest, findings: Findings, what: str) -> str:
    if request.need:
        return "closest_to_need"
    if not request.image_id:
        return "found" if what else "found_any"
    if findings.likeness < step.shop.photo_index().min_similarity:
        return "nothing_alike"
    return "found_by_photo_and" if what else "found_by_photo"


def _mentioned(criterion: Criterion, products: Sequence[Product]) -> bool:
    texts = (p.description_in(code) for p in products for code in ("", *p.translations))
    return any(says(text, criterion.wordings()) for text in texts)


def _was_used(criterion: Criterion, products: Sequence[Product]) -> bool:
    has_sizes = any("size" in map(key_of, product.options) for product in products)
    return criterion.source == "remembered" and (criterion.excluded or has_sizes)


def _offer_refinement(
    step: Step, criteria: Sequence[Criterion], products: Sequence[Product], skills: Sequence[Skill]
) -> None:
    settled = {key_of(criterion.name or criterion.facet) for criterion in criteria}
    open_names = [name for name in _what_differs(products) if key_of(name) not in settled]
    for question in (question for skill in skills for question in skill.questions):
        if question.about in open_names:
            step.say_text(in_language(question.text, step.voice.language))
            return
    if open_names:
        terms = (step.voice.term(name, is_name=True) for name in open_names[:3])
        step.say("refine", what=step.voice.listed(terms, "or_gap"))


def _what_differs(products: Sequence[Product]) -> Iterator[str]:
    if len({product.price for product in products}) > 1:
        yield "price"
    if len({product.brand for product in products}) > 1:
        yield "brand"
    yield from dict.fromkeys(name for product in products for name in product.options)
    for name in products[0].attributes:
        if len({tuple(product.attributes.get(name, [])) for product in products}) > 1:
            yield name


async def report_nothing(step: Step, findings: Findings) -> None:
    blocker = findings.blocker
    if findings.help and not step.memory.topic.kind:
        say_nothing_helps(step, findings.help)
        await _say_what_is_sold(step)
        return
    if blocker is None:
        step.say("no_pictures" if findings.matches and not step.memory.topic.seen else "no_more")
        return
    step.memory.focus = []
    blocking = blocker.criterion
    met = blocker.met
    if findings.help:
        kinds = [goods.criterion(step.voice.language) for goods in findings.help.goods]
        met = [*kinds, *(criterion for criterion in met if not criterion.is_inferred_kind)]
    among = _labels(step, met) or step.voice.say("everything")
    if not blocker.count:
        step.say("shop_empty")
    elif blocking.facet == "kind" and not blocking.excluded:
        step.say("not_sold", what=blocking.label)
        await _say_what_is_sold(step)
    elif blocking.facet == "stock":
        step.say("sold_out_all", rest=among)
    else:
        step.say("blocked", blocker=step.voice.criterion(blocking, step.currency), rest=among)
        _offer_to_relax(step, blocker)


async def _say_what_is_sold(step: Step) -> None:
    step.memory.focus = []
    if len(step.memory.shown) == 1:
        step.memory.show([])  # or "add it" would go back to that product
    if split := await best_split(step.shop.database, []):
        step.say("we_sell", what=[step.voice.term(value) for value in split.values])


def report_sold_out(step: Step, products: Sequence[Product]) -> None:
    for rank, product in enumerate(products, 1):
        send_card(step, rank, product)
        step.say("sold_out", item=product.title_in(step.voice.language))
    step.memory.show([product.id for product in products])


def report_unsuitable(step: Step, findings: Findings, products: Sequence[Product]) -> None:
    """Every match has something that the shopper must avoid. Only those they named get a card."""
    titles = [product.title_in(step.voice.language) for product in products]
    step.say("not_recommended", titles=titles)
    named = [p for p in products if says(step.message, [p.title, *p.titles.values()])]
    for rank, product in enumerate(named, 1):
        send_card(step, rank, product)
    step.memory.focus = []
    if named:
        step.memory.show([product.id for product in named])
    blocker = findings.blocker
    if blocker and not blocker.criterion.excluded and blocker.criterion.facet != "kind":
        step.say("offer_instead", count=blocker.count)
        step.memory.offer = Search(lifted=[blocker.criterion])


def _offer_to_relax(step: Step, blocker: Blocker) -> None:
    blocking, low, high = blocker.criterion, blocker.lowest_price, blocker.highest_price
    offer = Search(lifted=[blocking])
    if blocking.facet == "price" and low is not None and high is not None:
        is_too_high = blocking.minimum is not None and blocking.minimum > high
        price = Money(amount=high if is_too_high else low, currency=step.currency)
        step.say("priciest_is" if is_too_high else "cheapest_is", price=price)
        offer.sort = "price_desc" if is_too_high else "price_asc"
    if blocking.source != "remembered":
        step.say("offer_without", count=blocker.count)
        step.memory.offer = offer
