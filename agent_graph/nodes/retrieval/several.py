"""Answers "which of these…?": which do, which do not, and which don't say."""

from collections import defaultdict
from collections.abc import Sequence

from agent_graph.acts import Ask, Search
from agent_graph.nodes.retrieval.sources import choices_in, question_of
from agent_graph.replies.answers import ask_the_shop, quoted, worded_lack, worded_passage
from agent_graph.replies.voice import Voice
from agent_graph.step import Step
from agent_graph.understanding.picks import variants_with
from shop.answers.listings import answer_from
from shop.catalog.products import Product
from shop.search.passages import Passage

# In the order in which they are told. Each is the key of its reply.
GROUPS = (
    "which_yes",
    "which_in_stock",
    "which_quoted",
    "which_sold_out",
    "which_no",
    "which_silent",
)


async def answer_for_each(
    step: Step, act: Ask, products: Sequence[Product], *, from_listing: bool
) -> None:
    groups: dict[str, list[Product]] = defaultdict(list)
    quotations: dict[str, list[tuple[Product, Passage]]] = defaultdict(list)
    voice, missing = step.voice, ""
    for product in products:
        if not from_listing:
            groups[_by_stock(act, product)].append(product)
            continue
        answer = await answer_from(product, question_of(act), voice.language, step.shop.answers)
        if answer.is_yes is not None:
            groups["which_yes" if answer.is_yes else "which_no"].append(product)
        elif answer.is_sure:
            groups["which_quoted"].append(product)
            first = answer.passages[0]
            key = first.text if first.source == "description" else product.id
            quotations[key].append((product, first))
        else:
            groups["which_silent"].append(product)
            missing = answer.missing
    for group in filter(groups.get, GROUPS):
        titles = [voice.say("the_product", title=product) for product in groups[group]]
        if group == "which_quoted":
            step.say_text(voice.prose(_quotation(voice, same) for same in quotations.values()))
            continue
        whom = voice.say("all_of_them") if len(titles) == len(products) > 2 else titles
        said = voice.say(group, titles=whom)
        step.say_text(worded_lack(voice, said, missing) if group == "which_silent" else said)
    _follow_up(step, act, groups)


def _quotation(voice: Voice, same: Sequence[tuple[Product, Passage]]) -> str:
    """A sentence that several listings share is quoted once."""
    if len(same) == 1:
        return worded_passage(voice, *same[0])
    titles = [voice.say("the_product", title=product) for product, _ in same]
    return voice.say("each_says", titles=titles, text=quoted(voice, same[0][1]))


def _by_stock(act: Ask, product: Product) -> str:
    variants = product.variants
    for choice in choices_in(act):
        variants = variants_with(product, variants, choice)
    if not variants:
        return "which_no"
    return "which_in_stock" if any(v.in_stock for v in variants) else "which_sold_out"


def _follow_up(step: Step, act: Ask, groups: dict[str, list[Product]]) -> None:
    """If just one will do, "it" is that one. If none will, others are offered."""
    fitting = groups["which_yes"] or groups["which_in_stock"]
    if act.of_each:
        step.memory.focus = [product.id for product in fitting]
        step.memory.subject = "product" if len(fitting) == 1 else "list"
    if fitting or groups["which_quoted"]:
        return
    wishes = [c for c in act.about if c.facet in ("feature", "option") and c.strength == "required"]
    if wishes and step.memory.topic.kind and (groups["which_no"] or groups["which_sold_out"]):
        step.say("offer_others")
        step.memory.offer = Search(criteria=wishes)
    elif groups["which_silent"] and not step.is_followed_by("ask"):
        step.say_text(ask_the_shop(step.voice, step.shop.settings))
