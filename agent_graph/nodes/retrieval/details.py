"""Answers a question about a product from its own listing, or says that the listing doesn't say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agent_graph.acts import Ask, Choice, Reference
from agent_graph.nodes.references.products import chosen_products
from agent_graph.nodes.references.variants import narrowed_variants
from agent_graph.nodes.retrieval.results import send_card
from agent_graph.nodes.retrieval.tool_node import tool_call
from agent_graph.skills import Skill
from agent_graph.step import Handover, Step
from shop.catalog.products import Product, options_of
from shop.recommend.decision import poor_reviews
from shop.search import passages
from shop.search.conditions import option_name
from shop.search.criteria import Criterion
from tools.catalog import get_product

MOST_PRODUCTS = 5


@dataclass
class AskProgress:
    act: Ask
    skills: Sequence[Skill]
    rank: int = 1  # of the product being read, among those asked about


async def prepare_answer(step: Step, act: Ask) -> Handover:
    act.products = act.products or [Reference()]
    meant = [product for ref in act.products for product in await chosen_products(step, ref)]
    skills = step.choose_skills("retrieval", [path for p in meant for path in p.categories])
    step.memory.focus, step.memory.subject = [product.id for product in meant], "product"
    return Handover(AskProgress(act, skills), [tool_call(get_product, product_id=meant[0].id)])


async def present_answer(step: Step, asked: AskProgress, product: Product) -> Handover | None:
    """Answer for one product, and fetch the next if the question was about several."""
    act, product = asked.act, (await step.warner()).product(product)
    if act.topics or act.about:
        step.warn(product.warnings)
        _answer(step, act, product)
    else:
        send_card(step, asked.rank, product)
        step.say("price_is", title=product, price=step.voice.price(product))
        step.say_text(product.description_in(step.voice.language)[:600])
        step.say_text(step.voice.stock(product, product.variants))
    if remaining := step.memory.focus[asked.rank : MOST_PRODUCTS]:
        call = tool_call(get_product, product_id=remaining[0])
        return Handover(replace(asked, rank=asked.rank + 1), [call])
    if any(criterion.facet != "option" for criterion in act.about):
        step.say_cautions(asked.skills)
    return None


def _answer(step: Step, act: Ask, product: Product) -> None:
    options = [criterion for criterion in act.about if criterion.facet == "option"]
    subjects = [
        criterion for criterion in act.about if criterion.values and criterion not in options
    ]
    choices = [Choice(name=option.name, values=option.values) for option in options]
    variants = narrowed_variants(step, product, choices)
    if "price" in act.topics and not subjects:
        is_one = len(variants) == 1 and variants[0].price
        step.say(
            "price_is",
            title=product,
            price=variants[0].price if is_one else step.voice.price(product),
        )
    elif options or ("stock" in act.topics and not subjects):
        step.say_text(step.voice.stock(product, variants))
    elif subjects:
        _tell_what_is_said(step, product, subjects)
    elif not act.topics:
        step.say("listing_silent", title=product)
    for name in {"size", "color"}.intersection(act.topics if not options else []):
        _tell_options(step, product, name)
    if {"reviews", "complaints"}.intersection(act.topics):
        _tell_reviews(step, product, complaints="complaints" in act.topics)


def _tell_options(step: Step, product: Product, wanted: str) -> None:
    in_stock = options_of([variant for variant in product.variants if variant.in_stock])
    values = [v for name, values in in_stock.items() if option_name(name) == wanted for v in values]
    if values:
        step.say("comes_in", title=product, available=list(map(step.voice.term, values)))
    else:
        _tell_what_is_said(step, product, [Criterion(facet="feature", values=[wanted])])


def _tell_what_is_said(step: Step, product: Product, subjects: Sequence[Criterion]) -> None:
    topics = [subject.wordings() for subject in subjects]
    step.say_text(
        step.voice.listing(product, topics) or step.voice.say("listing_silent", title=product)
    )
    _tell_who_mentions(step, product, topics)


def _tell_who_mentions(step: Step, product: Product, topics: Sequence[Sequence[str]]) -> None:
    """Where reviewers disagree, both sides are counted and quoted."""

    def quoted(review: passages.Passage) -> str:
        return step.voice.quotation(passages.excerpt(review, topics))

    found = passages.most_relevant(passages.reviews_of(product), topics)
    all_poor = poor_reviews(product)
    poor, others = [r for r in found if r in all_poor], [r for r in found if r not in all_poor]
    counts = {"some": len(found), "count": product.review_count, "poor": len(poor)}
    if poor and others:
        step.say("reviews_differ", text=quoted(others[0]), other=quoted(poor[0]), **counts)
    elif found:
        step.say("reviews_mention", text=quoted(found[0]), **counts)


def _tell_reviews(step: Step, product: Product, *, complaints: bool) -> None:
    count, poor = product.review_count, poor_reviews(product)
    if not count:
        step.say("no_reviews", title=product)
        return
    if product.rating is None:
        text = step.voice.quotation(passages.reviews_of(product)[0])
        step.say("reviews_unrated", title=product, count=count, text=text)
        return
    step.say("reviews_are", title=product, rating=product.rating, count=count)
    if complaints and poor:
        text = step.voice.quotation(poor[0])
        step.say("complaints_are", title=product, some=len(poor), count=count, text=text)
    elif complaints:
        step.say("no_complaints", title=product, count=count)
    elif written := [review for review in passages.reviews_of(product) if review.text]:
        rating = product.rating
        typical = min(written, key=lambda review: abs((review.rating or 0) - rating))
        step.say("a_review_says", text=step.voice.quotation(typical))
