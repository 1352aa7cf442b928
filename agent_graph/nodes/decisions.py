"""Picks one of a few products, and presents it with its reasons and its main drawback."""

import asyncio
from collections.abc import Sequence

from agent_graph.acts import Decide, Search
from agent_graph.events import FinalDecision
from agent_graph.nodes.aspects import aspects_of
from agent_graph.nodes.differences import told_apart
from agent_graph.nodes.merits import Case
from agent_graph.nodes.retrieval.requests import CARDS
from agent_graph.nodes.retrieval.topics import remembered_criteria
from agent_graph.nodes.sizes_in_stock import has_size, size_wanted, sizes_in_stock
from agent_graph.replies.contrasts import Contrast
from agent_graph.skills import Skill
from agent_graph.step import Step, StopAct
from agent_graph.understanding.slots.party import people_in, room_in
from shop.catalog.products import Product
from shop.recommend.decision import Decision, decide
from shop.recommend.prose import Prose
from shop.recommend.wishes import wishes_in
from shop.search.criteria import Criterion


async def tell_decision(
    step: Step, act: Decide, products: list[Product], skills: Sequence[Skill]
) -> Decision:
    """`products` are all suitable. The decision scores those that can be had."""
    topic, voice = step.memory.topic, step.voice
    remembered = remembered_criteria(topic, await step.preferences())
    size = size_wanted(act.criteria, topic.criteria, remembered)
    available = _available(step, told_apart(step, products), size)
    case = await _case(step, _roomy_enough(step, available))
    by_id = {product.id: product for product in case.contrast.products}
    feedback = await step.shop.feedback.for_shopper(step.actor.shopper_id)
    merits, criteria = await asyncio.to_thread(case.merits), [*topic.criteria, *act.criteria]
    decision = decide(case.contrast.products, criteria, feedback, step.memory.shown, merits)
    winner, *others = (by_id[score.product_id] for score in decision.scores)
    reasons, not_for = await asyncio.to_thread(
        lambda: ([*case.reasons(winner)], case.drawback(winner))
    )
    if size and has_size(winner, size):
        reasons.append(voice.say("why_size", size=size.label))
    if decision.scores[0].feedback == 1:
        reasons.append(voice.say("why_liked"))
    why = voice.prose(reasons) or voice.say("why_ranked")
    fields = {"confidence": decision.confidence, "scores": decision.scores}
    step.emit(FinalDecision(product_id=winner.id, why=why, not_for=not_for, **fields))
    step.memory.focus, step.memory.subject = [winner.id], "product"
    step.memory.note(step.say("decided", title=winner, why=why))
    if not_for:
        step.say_text(not_for)
    if others and decision.confidence == "low":
        step.say("close_call", title=others[0])
    step.say_cautions(skills)
    return decision


def _available(step: Step, products: list[Product], size: Criterion | None) -> list[Product]:
    """Those in stock in the shopper's size. With none, the rest of the shop is searched."""
    if not (in_stock := [product for product in products if product.in_stock]):
        raise step.give_up("none_in_stock", titles=products)
    if not size:
        return in_stock
    if lacking := [product for product in in_stock if has_size(product, size) is False]:
        step.say("lacks_size", titles=lacking, size=size.label)
    if lacking == in_stock:
        may_have_more = step.memory.topic.kind and len(step.memory.shown) >= CARDS
        if not may_have_more:
            step.say("sizes_on_offer", sizes=sizes_in_stock(lacking))
        raise StopAct(instead=[Search(criteria=[size])] if may_have_more else [])
    return [product for product in in_stock if product not in lacking]


def _roomy_enough(step: Step, products: list[Product]) -> list[Product]:
    """A tent for two is no choice for four, if another holds them."""
    topic = step.memory.topic
    people = people_in(step.message) or people_in(topic.need or topic.said) or 1
    rooms = [room_in(f"{product.title}. {product.description}") for product in products]
    if not any(room and room >= people for room in rooms):
        return products
    fitting = [p for p, room in zip(products, rooms, strict=True) if not room or room >= people]
    if too_small := [product for product in products if product not in fitting]:
        step.say("lacks_room", titles=too_small, people=people)
    return fitting


async def _case(step: Step, products: list[Product]) -> Case:
    topic, vocabulary = step.memory.topic, step.shop.vocabulary.last_read
    prose = await Prose.open(step.shop, step.voice.language, step.message, products[0])
    contrast = Contrast(step.voice, products, prose)
    asked = aspects_of(step.message, products, contrast.rows, vocabulary)
    # What the search asked for still counts: "a light tent" is best met by the lightest.
    story = topic.need or topic.said
    before = aspects_of(story, products, contrast.rows, vocabulary)
    scales = [scale for scale in before.scales if scale.name not in ("price", "other", "size")]
    loose = [wish for wish in before.wishes if wish.is_loose]
    asked = asked._replace(scales=asked.scales or scales)
    return Case(contrast, asked, [*wishes_in(topic.criteria), *loose])
