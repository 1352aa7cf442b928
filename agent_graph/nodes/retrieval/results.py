"""Presents what a search found, or why it found nothing."""

from collections.abc import Iterator, Sequence

from agent_graph.acts import Choice, Search
from agent_graph.events import ProductCard
from agent_graph.nodes.retrieval.needs import say_nothing_helps, say_what_helps
from agent_graph.nodes.retrieval.openings import goods_namer, opening
from agent_graph.nodes.retrieval.overview import what_is_sold
from agent_graph.nodes.retrieval.reasons import plain_evidence, reason_from
from agent_graph.nodes.retrieval.requests import CARDS, is_about_one
from agent_graph.nodes.retrieval.substitutes import offer_instead, substitutes_for
from agent_graph.replies.goods import is_stray
from agent_graph.skills import Skill, in_language
from agent_graph.step import Step
from agent_graph.understanding.picks import variants_with
from shop.catalog.products import Product
from shop.infra.money import Money
from shop.recommend.findings import Blocker, Findings
from shop.recommend.matching import SearchRequest, find
from shop.search.conditions import option_name
from shop.search.criteria import Criterion
from shop.search.passages import Passage, says
from shop.text.atoms import key_of
from shop.text.glossary import glossary
from shop.text.plurals import plural_of


def send_card(
    step: Step,
    rank: int,
    product: Product,
    criteria: Sequence[Criterion] = (),
    evidence: list[Passage] | None = None,
) -> None:
    step.warn(product.warnings)
    wanted = [c for c in criteria if c.facet in ("feature", "option") and not c.excluded]
    evidence = evidence or plain_evidence(step, product)
    summary = product.summary()
    for color in (c for c in wanted if c.name == "color"):
        variants = variants_with(
            product, product.variants, Choice(name="color", values=color.wordings())
        )
        summary.image = next((v.image for v in variants if v.image), summary.image)
    reason = reason_from(step, evidence)
    step.emit(ProductCard(rank=rank, product=summary, reason=reason, evidence=evidence))


def _labels(step: Step, criteria: Sequence[Criterion]) -> str:
    """As in "jackets (red, under $80.00)"."""
    voice, gap = step.voice, step.voice.say("list_gap")
    named = [c for c in criteria if c.facet not in ("stock", "product") and c.strength != "hint"]
    kinds = [c for c in criteria if c.is_code or (c in named and c.facet == "kind")]
    kind = gap.join(voice.criterion(c, step.currency) for c in kinds)
    rest = gap.join(voice.criterion(c, step.currency) for c in named if c.facet != "kind")
    return voice.say("item", title=kind, options=rest) if kind and rest else kind or rest


def _quoted(step: Step, criteria: Sequence[Criterion]) -> str:
    voice = step.voice
    labels = (voice.criterion(criterion, step.currency) for criterion in criteria)
    return voice.listed((voice.say("quotation", text=label) for label in labels), "or_gap")


def show_products(
    step: Step,
    act: Search,
    anchors: Sequence[Product],
    request: SearchRequest,
    findings: Findings,
    skills: Sequence[Skill],
) -> None:
    products, is_more = findings.products, act.relation == "more"
    for rank, product in enumerate(products, 1):
        send_card(step, rank, product, request.criteria, findings.evidence.get(product.id))
    step.memory.show([product.id for product in products])
    not_by_all = [*findings.unmet, *findings.partly_met]
    met = [_as_met(c, products) for c in request.criteria if c not in not_by_all]
    unmet = [c for c in findings.unmet if c.source == "said" and not is_stray(c)]
    if any(criterion.asks_for_new for criterion in unmet):
        step.say("no_dates")
        unmet = [criterion for criterion in unmet if not criterion.asks_for_new]
    if findings.help and not is_more:
        say_what_helps(step, findings.help, products)
    elif any(criterion.is_kind for criterion in unmet):
        step.say("unlisted", what=_labels(step, [c for c in unmet if c.is_kind]))
        unmet = []
    else:
        step.say_text(opening(step, act, anchors, request, findings, met))
    namer, titles = goods_namer(step), (p.title_in(step.voice.language) for p in products)
    step.memory.note(namer.phrase(met) if namer.noun(met) else step.voice.listed(titles))
    if missing := [criterion for criterion in unmet if not _mentioned(criterion, products)]:
        step.say("unmet", what=_quoted(step, missing))
    elif partly_met := [c for c in findings.partly_met if not is_stray(c)]:
        step.say("partly_met", what=_quoted(step, partly_met))
    if remembered := [criterion for criterion in met if _was_used(criterion, products)]:
        step.say("remembered", what=_labels(step, remembered))
    step.say_cautions(skills)
    if findings.matches > len(products) and not (is_more or request.goes_with):
        _offer_refinement(step, request.criteria, products, skills)


def _as_met(criterion: Criterion, products: Sequence[Product]) -> Criterion:
    """A rough budget that only cheaper goods meet is told as a ceiling."""
    floor = criterion.minimum if criterion.is_rough else None
    is_below = floor and any(p.price and p.price.amount < floor for p in products)
    return criterion.model_copy(update={"minimum": None}) if is_below else criterion


def _mentioned(criterion: Criterion, products: Sequence[Product]) -> bool:
    texts = (p.description_in(code) for p in products for code in ("", *p.translations))
    return any(says(text, criterion.wordings()) for text in texts)


def _was_used(criterion: Criterion, products: Sequence[Product]) -> bool:
    has_sizes = any("size" in map(key_of, product.options) for product in products)
    return criterion.source == "remembered" and (criterion.excluded or has_sizes)


def _offer_refinement(
    step: Step, criteria: Sequence[Criterion], products: Sequence[Product], skills: Sequence[Skill]
) -> None:
    settled = {option_name(criterion.name or criterion.facet) for criterion in criteria}
    differing = {option_name(name): name.lower() for name in _what_differs(products)}
    open_names = [name for key, name in differing.items() if key not in settled]
    for question in (question for skill in skills for question in skill.questions):
        if question.about in open_names:
            step.say_text(in_language(question.text, step.voice.language))
            return
    # A merchant's own names, such as "Tags" or "Title", mean nothing to a shopper.
    if known := [name for name in open_names if glossary().concept(option_name(name), "property")]:
        terms = (step.voice.term(name, is_name=True) for name in known[:3])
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


async def report_nothing(
    step: Step, act: Search, anchors: Sequence[Product], request: SearchRequest, findings: Findings
) -> None:
    blocker, namer = findings.blocker, goods_namer(step)
    if is_about_one(act, anchors) and (not blocker or blocker.criterion.source == "inferred"):
        what = namer.phrase([c for c in request.criteria if c.facet != "price"])
        step.say(f"found_no_{act.relation}", what=what, title=anchors[0])
        return
    if findings.help and not step.memory.topic.kind:
        say_nothing_helps(step, findings.help)
        await _say_what_is_sold(step)
        return
    if blocker is None:
        step.say("no_pictures" if findings.matches and not step.memory.topic.seen else "no_more")
        return
    step.memory.focus = []
    blocking = blocker.criterion
    screened = (c for c in request.criteria if c.excluded and c not in (blocking, *blocker.met))
    met = [*blocker.met, *screened]
    if findings.help:
        kinds = [goods.criterion(step.voice.language) for goods in findings.help.goods]
        met = [*kinds, *(criterion for criterion in met if not criterion.is_inferred_kind)]
    if not blocker.count:
        step.say("shop_empty")
    elif blocking.facet == "kind" and not blocking.excluded:
        step.say("not_sold", what=plural_of(blocking.label) if blocking.goods() else blocking.label)
        await _say_what_is_sold(step)
    elif blocking.facet == "stock":
        await _report_all_sold_out(step, request, namer.phrase(met))
    elif blocking.facet == "promotion" and not namer.noun(met) and len(met) < 2:
        step.say("nothing_reduced")
    else:
        _say_what_blocks(step, act, blocking, met)
        _offer_to_relax(step, blocker, namer.phrase(met))


def _say_what_blocks(step: Step, act: Search, blocking: Criterion, met: list[Criterion]) -> None:
    namer = goods_namer(step)
    # With a remembered allergy left unsaid, "I found no granola" would be untrue.
    stated = [c.model_copy(update={"source": "said"}) if c.excluded else c for c in met]
    rest, whole = namer.phrase(stated), namer.phrase([*stated, blocking])
    if whole != rest:
        has_rejected = any(c.facet == "product" and c.excluded for c in met)
        step.say("found_no_other" if has_rejected else "found_none", what=whole)
    elif blocking.facet == "price" and act.relation in ("cheaper", "pricier"):
        step.say(f"none_{act.relation}", what=rest)
    else:
        step.say("blocked", blocker=step.voice.criterion(blocking, step.currency), rest=rest)


async def _report_all_sold_out(step: Step, request: SearchRequest, what: str) -> None:
    step.say("sold_out_all", what=what)
    criteria = [criterion for criterion in request.criteria if criterion.facet != "stock"]
    gone = await find(step.shop, request.model_copy(update={"criteria": criteria, "limit": 1}))
    for product in gone.products:
        variants = product.variants
        for option in (c for c in criteria if c.facet == "option" and not c.excluded):
            choice = Choice(name=option.name, values=option.wordings())
            variants = variants_with(product, variants, choice) or variants
        await offer_instead(step, product, variants)


async def _say_what_is_sold(step: Step) -> None:
    step.memory.focus = []
    if len(step.memory.shown) == 1:
        step.memory.show([])  # or "add it" would go back to that product
    if departments := await what_is_sold(step, with_examples=False):
        step.say("we_sell", what=departments)


async def report_sold_out(step: Step, products: Sequence[Product]) -> None:
    """Their cards come first, and then those of what could be had instead."""
    warner = await step.warner()
    others = await substitutes_for(step, products[0], CARDS - len(products) - 1)
    shown = [*products, *map(warner.product, others)]
    for rank, product in enumerate(shown, 1):
        send_card(step, rank, product)
    for product in products:
        step.say("sold_out", item=product.title_in(step.voice.language))
    if others:
        step.say("instead", what=list(others))
    step.memory.show([product.id for product in shown])
    if len(products) == 1:
        step.memory.focus, step.memory.subject = [products[0].id], "product"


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


def _offer_to_relax(step: Step, blocker: Blocker, rest: str) -> None:
    blocking, low, high = blocker.criterion, blocker.lowest_price, blocker.highest_price
    also = [c for c in blocker.others if not c.excluded and c.facet != "stock"]
    offer = Search(lifted=[blocking, *also])
    if blocking.facet == "price" and low is not None and high is not None:
        is_too_high = blocking.minimum is not None and blocking.minimum > high
        price = Money(amount=high if is_too_high else low, currency=step.currency)
        step.say("priciest_is" if is_too_high else "cheapest_is", price=price)
        offer.sort = "price_desc" if is_too_high else "price_asc"
    if blocking.source != "remembered":
        is_vague = offer.sort or rest == step.voice.say("products")
        step.say("offer_to_see" if is_vague else "offer_without", what=rest)
        step.memory.offer = offer
