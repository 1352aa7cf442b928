"""Presents a comparison: its table, and what differs or the answer to what was asked."""

import asyncio
from collections.abc import Sequence

from agent_graph.events import CompareCard
from agent_graph.nodes.aspects import Aspects, aspects_of
from agent_graph.replies.contrasts import Contrast, row_label
from agent_graph.replies.warner import AllergyWarner
from agent_graph.skills import Skill
from agent_graph.step import Step
from shop.catalog.products import Product
from shop.recommend.comparison import MAX_ITEMS, MIN_ITEMS, Comparison, Row, rows_of
from shop.recommend.prose import Prose
from shop.recommend.wishes import Wish
from shop.text.glossary import glossary
from tools.catalog import compare_products

MOST_ASPECTS = 3


async def tell_differences(
    step: Step, products: list[Product], skills: Sequence[Skill], warner: AllergyWarner
) -> None:
    if len(products) < MIN_ITEMS:
        raise step.give_up("need_two")
    language, vocabulary = step.voice.language, step.shop.vocabulary.last_read
    asked = aspects_of(step.message, products, rows_of(products, language), vocabulary)
    is_a_question = asked.asks_which and bool(asked.scales or asked.wishes)
    # "Which is lighter?" is answered for a whole list, and needs no table that is already there.
    is_on_show = [product.id for product in products] == step.memory.compared
    table: list[Row] = []
    if not (is_a_question and (is_on_show or len(products) > MAX_ITEMS)):
        if len(products) > MAX_ITEMS:
            step.say("compared_first", limit=MAX_ITEMS)
        products = products[:MAX_ITEMS]
        first_rows = [row for scale in asked.scales for row in scale.rows]
        first_rows += [row for skill in skills for row in skill.rows]
        table = await _send_table(step, products, first_rows)
    step.warn(warning for product in products for warning in product.warnings)
    said, leader = list[str](), None
    if len(suitable := list(filter(warner.allows, products))) >= MIN_ITEMS:
        prose = await Prose.open(step.shop, language, step.message, suitable[0])
        contrast = Contrast(step.voice, told_apart(step, suitable), prose)
        table = table if suitable == products else []
        said, leader = await asyncio.to_thread(_answer, contrast, asked, table)
    step.say_text(step.voice.prose(said) or step.voice.say("compared", titles=products))
    if leader and is_a_question:
        step.memory.focus, step.memory.subject = [leader.id], "product"


async def _send_table(step: Step, products: list[Product], first_rows: list[str]) -> list[Row]:
    ids = [product.id for product in products]
    table: Comparison = await step.use(
        compare_products, product_ids=ids, first_rows=first_rows, language=step.voice.language
    )
    for row in table.rows:
        row.label = row_label(step.voice, row.name)
    rows = [_translated(row, products, step.voice.language) for row in table.rows]
    step.emit(CompareCard(products=[product.summary() for product in products], rows=rows))
    step.memory.focus = step.memory.compared = ids
    step.memory.subject = "product"
    step.memory.note(step.voice.say("compared", titles=products))
    return table.rows


def _translated(row: Row, products: list[Product], language: str) -> Row:
    cells = zip(products, row.values, strict=True)
    values = [value and product.values_in(language, value) for product, value in cells]
    return row.model_copy(update={"values": values})


def _answer(
    contrast: Contrast, asked: Aspects, table: list[Row]
) -> tuple[list[str], Product | None]:
    """The sentences, and the product that leads on all that was asked."""
    answers = [contrast.on_scale(scale) for scale in asked.scales[:MOST_ASPECTS]]
    unranked = [
        Wish(scale.quality, glossary().wordings(scale.quality))
        for scale, (said, _) in zip(asked.scales, answers, strict=False)
        if scale.quality and not said
    ]
    pointed = [wish for wish in asked.wishes if not (wish.is_loose and asked.scales)]
    if wishes := [*unranked, *(pointed if asked.is_pointed else [])]:
        answers.append(contrast.on_wishes(wishes[:MOST_ASPECTS]))
    if said := [sentence for sentences, _ in answers for sentence in sentences]:
        leader, *others = (leader for sentences, leader in answers if sentences)
        return said, leader if all(other is leader for other in others) else None
    firm = [wish for wish in asked.wishes if not wish.is_loose][:MOST_ASPECTS]
    if not (asked.scales or (asked.asks_which and wishes)):
        return list(contrast.in_general(table, firm)), None
    in_general = contrast.in_general(table, firm) if table else ()
    return [contrast.voice.say("listings_silent"), *in_general], None


def told_apart(step: Step, products: Sequence[Product]) -> list[Product]:
    """Products of the same name are also called by their place in the list."""
    titles, shown = [product.title for product in products], step.memory.shown
    named = []
    for index, product in enumerate(products):
        place = 1 + (shown.index(product.id) if product.id in shown else index)
        title = step.voice.say("numbered", title=product, place=place)
        is_unique = titles.count(product.title) == 1
        named.append(
            product if is_unique else product.model_copy(update={"title": title, "titles": {}})
        )
    return named
