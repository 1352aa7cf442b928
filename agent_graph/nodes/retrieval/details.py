"""Answers a question on products: from stock and prices, the listing, or else the documents."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from agent_graph.acts import Ask, Consult, Reference
from agent_graph.nodes.references.products import chosen_products
from agent_graph.nodes.retrieval.availability import tell_options, tell_price, tell_stock
from agent_graph.nodes.retrieval.ingredients import answer_from_label
from agent_graph.nodes.retrieval.opinions import tell_reviews
from agent_graph.nodes.retrieval.results import send_card
from agent_graph.nodes.retrieval.several import answer_for_each
from agent_graph.nodes.retrieval.sources import (
    Source,
    choices_in,
    options_in,
    overlooked_options,
    question_of,
    source_for,
)
from agent_graph.nodes.retrieval.substitutes import offer_instead
from agent_graph.nodes.retrieval.tool_node import tool_call
from agent_graph.replies.answers import ask_the_shop, worded_answer
from agent_graph.skills import Skill
from agent_graph.step import Handover, Step, StopAct
from shop.answers.listings import answer_from
from shop.answers.phrases import has_phrase, listed
from shop.answers.questions import asking_part
from shop.catalog.products import Product
from shop.search.boilerplate import fingerprint
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.text.atoms import has_han
from shop.text.glossary import glossary
from shop.text.sentences import split_sentences
from tools.catalog import get_product

MOST_PRODUCTS = 8
LONGEST_READ_OUT, MOST_READ_OUT = 300, 3  # characters and sentences of a description
LONGEST_OVERVIEW = 450  # characters of the description


@dataclass
class AskProgress:
    act: Ask
    skills: Sequence[Skill]
    is_at_hand: bool  # then the reply need not name the product


async def prepare_answer(step: Step, act: Ask) -> Handover:
    act.products = act.products or [Reference()]
    for reference in act.products:
        # Beside a list, "are they waterproof?" is about all of it.
        if reference.how_many == "them" and not (reference.identifies or step.memory.focus):
            reference.how_many = "all"
    meant = [product for ref in act.products for product in await chosen_products(step, ref)]
    await answer_from_label(step, act, meant[:MOST_PRODUCTS])
    skills = step.choose_skills("retrieval", [path for p in meant for path in p.categories])
    ids = list(dict.fromkeys(product.id for product in meant))[:MOST_PRODUCTS]
    is_at_hand = ids == step.memory.focus and not act.products[0].identifies
    step.memory.focus, step.memory.subject = ids, "product"
    act.about += [] if choices_in(act) else overlooked_options(act, step.shop.vocabulary.last_read)
    calls = [tool_call(get_product, product_id=product_id) for product_id in ids]
    return Handover(AskProgress(act, skills, is_at_hand and len(ids) == 1), calls)


async def present_answer(step: Step, asked: AskProgress, found: Sequence[Product]) -> None:
    act, warner = asked.act, await step.warner()
    products = [warner.product(product) for product in found]
    source = source_for(act, products, step.shop.vocabulary.last_read)
    step.warn(warning for product in products for warning in product.warnings)
    if source == "overview":
        for rank, product in enumerate(products, 1):
            _introduce(step, rank, product)
    elif len(products) > 1 and (source == "listing" or choices_in(act) or "stock" in act.topics):
        await answer_for_each(step, act, products, from_listing=source == "listing")
    else:
        for product in products:
            if source == "catalogue" or not await _from_listing(step, asked, product, source):
                _from_catalogue(step, act, product)
    is_on_stock = source == "overview" or "stock" in act.topics or choices_in(act)
    if is_on_stock and len(products) == 1 and not products[0].in_stock:
        await offer_instead(step, products[0])
    if any(criterion.facet != "option" for criterion in act.about):
        step.say_cautions(asked.skills)


def _introduce(step: Step, rank: int, product: Product) -> None:
    send_card(step, rank, product)
    tell_price(step, product, [])
    step.say_text(_description(step, product))
    if product.rating is not None:
        step.say("it_is_rated", rating=product.rating, count=product.review_count)
    tell_stock(step, product, [])


def _description(step: Step, product: Product) -> str:
    """Its first sentences, but none that many listings share. An item of a list becomes one."""
    voice, shared = step.voice, step.shop.vocabulary.last_read.boilerplate
    parts = split_sentences(product.description_in(voice.language))
    parts = [part for part in parts if fingerprint(part) not in shared] or parts
    ends = accumulate(map(len, parts))
    kept = [part for part, end in zip(parts, ends, strict=True) if end <= LONGEST_OVERVIEW]
    kept = kept or [f"{part[:LONGEST_OVERVIEW]}…" for part in parts[:1]]
    stops = ("" if part[-1] in ".!?。！？…:：" else "。" if has_han(part) else "." for part in kept)
    return voice.prose(part + stop for part, stop in zip(kept, stops, strict=True))


def _from_catalogue(step: Step, act: Ask, product: Product) -> None:
    choices, names = choices_in(act), options_in(act, product)
    is_priced_by_option = product.price_varies and len(names) == len(product.options) == 1
    if "price" in act.topics and not is_priced_by_option:
        tell_price(step, product, choices)
    for name in names:
        tell_options(step, product, name, choices)
    if not names and ("stock" in act.topics or (choices and "price" not in act.topics)):
        tell_stock(step, product, choices)
    elif not (names or choices) and {"size", "color"}.intersection(act.topics):
        step.say("no_choice", title=product)
    if {"reviews", "complaints"}.intersection(act.topics):
        tell_reviews(step, product, complaints="complaints" in act.topics)


async def _from_listing(step: Step, asked: AskProgress, product: Product, source: Source) -> bool:
    """Returns False if the catalogue is to answer. Raises `StopAct` to try the documents."""
    act, question = asked.act, question_of(asked.act)
    answer = await answer_from(product, question, step.voice.language, step.shop.answers)
    if source == "either" and not answer.is_sure:
        return False
    if not answer.is_sure:
        await _from_label(step, act, product)
    # A manual tells how to pair a speaker better than "connection: Bluetooth" does.
    is_terse = answer.is_sure and answer.passages[0].source == "attribute"
    is_enough = answer.is_sure and not (is_terse and has_phrase(question, listed("how_to")))
    if source == "listing" and not (is_enough or act.has_consulted):
        again = act.model_copy(update={"products": [], "has_consulted": True})
        fields = {"products": [Reference(product_ids=[product.id])], "otherwise": [again]}
        raise StopAct(
            instead=[Consult(question=asking_part(question), is_tentative=True, **fields)]
        )
    for sentence in worded_answer(step.voice, None if asked.is_at_hand else product, answer):
        step.say_text(sentence)
    if not answer.is_sure:
        # It does not say which length suits the shopper, but there are only these.
        for name in options_in(act, product):
            tell_options(step, product, name, [])
        if not (answer.passages or options_in(act, product)):
            _read_out_if_short(step, product)
        if not step.is_followed_by("ask"):
            step.say_text(ask_the_shop(step.voice, step.shop.settings))
    return True


def _read_out_if_short(step: Step, product: Product) -> None:
    """Once in a thread. It may answer in words that the scorer did not know for an answer."""
    text = product.description_in(step.voice.language)
    if text and len(text) <= LONGEST_READ_OUT and 1 < len(split_sentences(text)) <= MOST_READ_OUT:
        quoted = step.voice.say("quotation", text=_description(step, product))
        if (
            sentence := step.voice.say("whole_description", text=quoted)
        ) not in step.memory.warnings:
            step.warn([sentence])


async def _from_label(step: Step, act: Ask, product: Product) -> None:
    """However it is put, a question that names what the shopper avoids is one for the label."""
    avoided = (thing.name for thing in (await step.warner()).avoided if thing.is_allergy)
    named = [name for name in avoided if says(question_of(act), glossary().wordings(name))]
    ingredients = [Criterion(facet="feature", values=[name]) for name in named]
    # With `asks_if_suits` it gives no bare yes or no, which could be misread.
    on_label = act.model_copy(update={"ingredients": ingredients, "asks_if_suits": True})
    if ingredients:
        await answer_from_label(step, on_label, [product])
